thrones.units.footman: {one: "{count} footman", other: "{count} footmen"}
thrones.units.knight: {one: "{count} knight", other: "{count} knights"}
thrones.units.siege_engine: {one: "{count} siege engine", other: "{count} siege engines"}
thrones.units.ship: {one: "{count} ship", other: "{count} ships"}
thrones.units.list: "{units}"
thrones.units.none: no units
finding.thrones.supply.limits.armies:
  one: "Supply {level} feeds armies of {limits}, not of {armies}. That is {count} unit too many."
  other: "Supply {level} feeds armies of {limits}, not of {armies}. That is {count} units too many."

# The supply calculator
thrones.supply.allows: Supply {level} allows armies of {limits}.
thrones.supply.remove:
  zero: The armies fit.
  one: "{count} unit must go."
  other: "{count} units must go."
thrones.supply.way: Keep {remains}.
thrones.supply.more-ways: {one: "There is {count} more way.", other: "There are {count} more ways."}

# Strength
term.thrones.neutral.forces: the neutral force
term.thrones.routed.strength: "{units}, routed"
term.thrones.house-cards.timing.slain: "{units}, destroyed by a card"
term.thrones.siege-engine.strength.walls: "{units}, against walls"
term.thrones.siege-engine.strength.idle: "{units}, with no walls to attack"
term.thrones.fortification.knights:
  one: the fortification holds up {count} knight
  other: the fortification holds up {count} knights
term.thrones.fortification.defence: the fortification
term.thrones.fortification.card-bonus: "{card}: the fortification voids the bonus for knights"
term.thrones.march.modifier: the March order
term.thrones.orders.defence: the Defence order
term.thrones.westeros.rains-of-autumn: "{units}, stopped by the Rains of Autumn"
term.thrones.support.strength.order: the starred Support order
term.thrones.support.strength.units: "{units} in support"
term.thrones.support.strength.from: "{units} in support from {area}"
term.thrones.house-cards.play: the house card
term.thrones.house-cards.tywin: "{card}, with {count} power spent"
term.thrones.house-cards.new-abilities.by-hand: "{card}: the ability, as the table works it out"
term.thrones.blade.use: the Valyrian Steel Blade
thrones.by-card.cancel-ability: "{card} cancels this card's ability"
thrones.by-card.cancel-strength: "{victim}, brought to 0 by {card}"
thrones.by-card.add-strength: "{card}: the ability"
thrones.by-card.double-defence: "{card}: the Defence order once more"
thrones.by-card.unit-bonus: "{card}: the bonus for {units}"
thrones.by-card.silence-support: "{units}, stopped by {card}"
thrones.by-card.block-blade: "the Valyrian Steel Blade, stopped by {card}"

# Abilities in words
thrones.ability.of: "{card}: {ability}"
thrones.ability.optional: "{effect} This is optional."
thrones.ability.only.attacking: "{effect} Only when attacking."
thrones.ability.only.defending: "{effect} Only when defending."
thrones.ability.only.behind-on-throne: "{effect} Only against a house higher on the Iron Throne track."
thrones.ability.when.win: "On a win: {effect}"
thrones.ability.when.loss: "On a loss: {effect}"
thrones.ability.cancel-ability: The opposing card's ability has no effect.
thrones.ability.cancel-strength: The opposing card's strength counts 0.
thrones.ability.add-strength: Add {count} strength.
thrones.ability.add-swords: {one: "Add {count} sword.", other: "Add {count} swords."}
thrones.ability.add-fortifications: {one: "Add {count} fortification icon.", other: "Add {count} fortification icons."}
thrones.ability.unit-bonus: Each of your fighting units counts {count} more.
thrones.ability.unit-bonus.footman: Each of your fighting footmen counts {count} more.
thrones.ability.unit-bonus.knight: Each of your fighting knights counts {count} more.
thrones.ability.unit-bonus.siege_engine: Each of your fighting siege engines counts {count} more.
thrones.ability.unit-bonus.ship: Each of your fighting ships counts {count} more.
thrones.ability.double-defence: Your Defence order counts twice.
thrones.ability.silence-support: Your opponent's support counts 0.
thrones.ability.silence-support.footman: Footmen that support your opponent count 0.
thrones.ability.silence-support.knight: Knights that support your opponent count 0.
thrones.ability.silence-support.siege_engine: Siege engines that support your opponent count 0.
thrones.ability.silence-support.ship: Ships that support your opponent count 0.
thrones.ability.block-blade: Your opponent cannot use the Valyrian Steel Blade.
thrones.ability.spend-power: Spend any amount of power. The card's strength is that amount.
thrones.ability.remove-defence: Remove your opponent's Defence order from the embattled area.
thrones.ability.destroy-unit: Destroy one of your opponent's fighting units.
thrones.ability.destroy-unit.footman: Destroy one of your opponent's fighting footmen.
thrones.ability.destroy-unit.knight: Destroy one of your opponent's fighting knights.
thrones.ability.destroy-unit.siege_engine: Destroy one of your opponent's fighting siege engines.
thrones.ability.destroy-unit.ship: Destroy one of your opponent's fighting ships.
thrones.ability.upgrade-footman: Turn one of your fighting footmen into a knight.
thrones.ability.gain-power: Gain {count} power.
thrones.ability.recover-card: Take another card back from your discards.
thrones.ability.discard-card:
  zero: Discard a card of your choice from your opponent's hand.
  other: Pay {count} power to discard a card of your choice from your opponent's hand.
thrones.ability.remove-order.opponent: Remove one of your opponent's orders, anywhere.
thrones.ability.remove-order.opponent.kinds: "Remove one of your opponent's orders, anywhere. It works on {kinds} orders."
thrones.ability.remove-order.adjacent: Remove one order next to the battle.
thrones.ability.remove-order.adjacent.kinds: "Remove one order next to the battle. It works on {kinds} orders."
thrones.ability.remove-order.anywhere: Remove one order, anywhere.
thrones.ability.remove-order.anywhere.kinds: "Remove one order, anywhere. It works on {kinds} orders."
thrones.ability.order.march: March
thrones.ability.order.defence: Defence
thrones.ability.order.support: Support
thrones.ability.order.raid: Raid
thrones.ability.order.consolidate: Consolidate Power
thrones.ability.take-token: Take the throne, the blade or the raven from your opponent, until the next Clash of Kings.
thrones.ability.march-again: Your March order goes along with the army, and can be used again.
thrones.ability.by-hand: The table carries out this ability itself.

# The battle calculator
thrones.battle.own-words: "{words}"
thrones.battle.attacker: the attacker
thrones.battle.defender: the defender
thrones.battle.title.attacker: Attacker
thrones.battle.title.defender: Defender
thrones.battle.title.neutral: Neutral force
thrones.battle.verdict.tie: It is {attack} against {defence}. The house higher on the Fiefdoms track wins.
thrones.battle.verdict.strength.attacker: The attacker wins, {attack} against {defence}.
thrones.battle.verdict.strength.defender: The defender wins, {defence} against {attack}.
thrones.battle.verdict.fiefdoms.attacker: It is {attack} against {defence}. The attacker is higher on Fiefdoms, and wins.
thrones.battle.verdict.fiefdoms.defender: It is {attack} against {defence}. The defender is higher on Fiefdoms, and wins.
thrones.battle.verdict.last-unit.attacker: The defender has no unit left, so the attacker wins.
thrones.battle.verdict.last-unit.defender: The attacker has no unit left, so the defender wins.
thrones.battle.verdict.neutral.attacker: "{attack} against {defence} is enough. The neutral force is destroyed."
thrones.battle.verdict.neutral.defender: "{attack} against {defence} is not enough. The march may not be made."
thrones.battle.casualties.attacker:
  zero: The attacker loses no unit to swords.
  one: The attacker loses {count} unit to swords.
  other: The attacker loses {count} units to swords.
thrones.battle.casualties.defender:
  zero: The defender loses no unit to swords.
  one: The defender loses {count} unit to swords.
  other: The defender loses {count} units to swords.
thrones.battle.destroyed:
  one: "{count} unit cannot retreat, and is destroyed."
  other: "{count} units cannot retreat, and are destroyed."
thrones.battle.slain.attacker: The attacker loses {units} to the opposing card's ability.
thrones.battle.slain.defender: The defender loses {units} to the opposing card's ability.
finding.thrones.support.land-and-sea: "Land units cannot support a battle at sea: {supporter}."
finding.thrones.port.support: "Ships in a port support only a battle in the port's own sea: {supporter}."
finding.thrones.neutral.attack.too-weak: A strength of {attack} is not enough against a neutral force of {neutral}.
finding.thrones.fortification.where.sea-battle: There are no fortifications at sea.
finding.thrones.march.terrain.castle-at-sea: A sea area has no city or stronghold.
finding.thrones.march.terrain.at-sea: "Only ships can be at sea or in a port, but {side} has {units} there."
finding.thrones.march.terrain.on-land: "Ships cannot be on land, but {side} has {units} there."
finding.thrones.routed.march.attack: "Routed units cannot march, so they cannot attack: {units}."
finding.thrones.march.modifier.value: A March order gives −1, 0 or +1, not {value}.
finding.thrones.orders.defence.value: A Defence order gives +1 or +2, not {value}.
finding.thrones.support.strength.value: A Support order gives 0 or +1, not {value}.
finding.thrones.tracks.fiefdoms.place: The Fiefdoms track has at most {last} places, so {side} cannot be in place {place}.
finding.thrones.tracks.fiefdoms.shared: Two houses cannot share place {place} on the Fiefdoms track.
finding.thrones.supply.limits.largest: No supply feeds an army of more than {largest}, and {side} has {count} units.
finding.thrones.combat.steps.no-units: A battle needs units on both sides, and {side} has none.
finding.thrones.port.capacity.supporting: A port holds at most {most} ships, not {count}.
finding.thrones.neutral.no-cards.card: No house card is played against a neutral force.
finding.thrones.neutral.no-cards.blade: The Valyrian Steel Blade cannot be used against a neutral force.
finding.thrones.neutral.no-cards.support: Nobody can support a neutral force.
finding.thrones.neutral.forces.alone: A neutral force stands alone, with no units, order or fortification beside it.
finding.thrones.blade.use.both: There is one Valyrian Steel Blade, so only one side can use it.
finding.thrones.house-cards.play.one-house: Both cards belong to one house, and a house cannot fight itself.
finding.thrones.house-cards.new-set.mixed: The old and the new house cards are never mixed.

# The outlook
thrones.outlook.blade: The holder of the blade uses it wherever it changes the result.
thrones.outlook.unknown-cards:
  one: "This card has not been entered yet, so nothing is certain against it: {cards}."
  other: "These cards have not been entered yet, so nothing is certain against them: {cards}."
thrones.outlook.spend-power: "{card} counts as if all {count} available power were spent."
thrones.outlook.by-hand: The ability of {card} is worked out by the table, and is left out here.
thrones.outlook.left-out: "Not counted here, so enter what it changes yourself: {card}. {ability}"
thrones.outlook.no-throne: "Not counted until you say who is higher on the Iron Throne track: {card}."
thrones.outlook.no-retreat: Units lost for want of a retreat, or of supply on the way, are not counted.
thrones.outlook.unconfirmed-cards: "Counted with values that are not confirmed: {cards}."
thrones.outlook.hearsay: "One review gives {card} strength {strength}, and this ability: {abilities}"
thrones.outlook.game-over: The other moves of this march win the game for {house}, so the battle is not fought.
thrones.outlook.ties: The places on Fiefdoms are not given, so a tie counts as no win.
thrones.outlook.at-random: If the opponent offers any three of its cards, each as likely as the next
thrones.outlook.at-worst: If the opponent knew your three, and offered its best three against them
thrones.outlook.uncounted: "Support from these areas is possible, and is not counted: {areas}."
thrones.outlook.unknown-order: The order in {area} has not been named, and is not counted as a Defence order.

# The effects that an ability can be put together from
thrones.effect.add-strength: More strength
thrones.effect.add-swords: More swords
thrones.effect.add-fortifications: More fortification icons
thrones.effect.unit-bonus: A bonus for each unit
thrones.effect.spend-power: Strength bought with power
thrones.effect.double-defence: The Defence order counts twice
thrones.effect.cancel-ability: Cancel the opposing ability
thrones.effect.cancel-strength: Cancel the opposing card's strength
thrones.effect.silence-support: Stop the opponent's support
thrones.effect.block-blade: Stop the blade
thrones.effect.remove-defence: Remove the Defence order
thrones.effect.destroy-unit: Destroy a unit
thrones.effect.upgrade-footman: Turn a footman into a knight
thrones.effect.gain-power: Gain power
thrones.effect.recover-card: Take a card back
thrones.effect.discard-card: Discard an opposing card
thrones.effect.remove-order: Remove an order
thrones.effect.take-token: Take the throne, blade or raven
thrones.effect.march-again: March again
thrones.effect.by-hand: Something else, done by hand
thrones.moment.reveal: When it is shown
thrones.moment.win: On a win
thrones.moment.loss: On a loss
thrones.condition.attacking: When attacking
thrones.condition.defending: When defending
thrones.condition.behind-on-throne: Against a house higher on the Iron Throne track
thrones.reach.opponent: The opponent's, anywhere
thrones.reach.adjacent: Next to the battle
thrones.reach.anywhere: Any other house's, anywhere
