# A battle in a tracked game: its questions
question.thrones.battle.support: Who supports in the battle for {area}?
question.thrones.battle.support-and-defence: Who supports in the battle for {area}, and does it have a Defence order?
question.thrones.battle.defence: Does {area} have a Defence order?
question.thrones.battle.cards: Which house cards do {attacker} and {defender} play for {area}?
question.thrones.battle.drawn-cards: "{attacker} and {defender} each offer three cards for {area}. Which are drawn?"
question.thrones.battle.read-cards:
  one: This card is new to the referee. What does {cards} show?
  other: These cards are new to the referee. What do {cards} show?
question.thrones.battle.ability: "{house} played {card}. {ability}"
question.thrones.battle.blade: The Valyrian Steel Blade would win this battle. Does {house} use it?
question.thrones.battle.casualties:
  one: Which unit does {house} lose?
  other: Which {count} units does {house} lose?
thrones.fight.retreat.supply: Why a retreat can cost units
question.thrones.battle.retreat:
  zero: Where does {house} retreat with {units}?
  one: Where does {house} retreat with {units}, and which unit is lost on the way?
  other: Where does {house} retreat with {units}, and which {count} units are lost on the way?

# Ways to use an ability
thrones.choice.nothing: do nothing
thrones.choice.use: use the ability
thrones.choice.destroy-unit: destroy {units}
thrones.choice.upgrade-footman: turn a footman into a knight
thrones.choice.recover-card: take {card} back
thrones.choice.discard-card: discard {card}
thrones.choice.remove-order: remove the order in {area}
thrones.choice.remove-one-time: remove the one-time order in {area}
thrones.choice.take-token.iron-throne: take the Iron Throne
thrones.choice.take-token.fiefdoms: take the Valyrian Steel Blade
thrones.choice.take-token.kings-court: take the Messenger Raven
thrones.choice.spend-power: spend {count} power
thrones.choice.by-hand:
  zero: carry out the ability by hand
  other: change the strength by {count}

# The log
story.thrones.battle.and-then: "{first} {second}"
story.thrones.battle.goes-on: The battle goes on.
story.thrones.support: {one: "{areas} supports {house}.", other: "{areas} support {house}."}
story.thrones.support.declined: Support from {areas} is declined.
story.thrones.support.none: Nobody supports in the battle for {area}.
story.thrones.pick-card: {one: "{house} has chosen a card.", other: "{house} has chosen {count} cards."}
story.thrones.card: "{house} plays {card}."
story.thrones.read-cards: The table reads out a new card.
story.thrones.use-ability: "{house} uses {card} to {choice}."
story.thrones.skip-ability: "{house} leaves the ability of {card} unused."
story.thrones.blade.used: "{house} uses the Valyrian Steel Blade."
story.thrones.blade.announced: "{house} means to use the Valyrian Steel Blade."
story.thrones.blade.kept: "{house} keeps the Valyrian Steel Blade."
story.thrones.casualties: "{house} gives up {units} to the swords."
story.thrones.battle.strength: "{winner} beats {loser} in {area}, {high} to {low}."
story.thrones.battle.fiefdoms: "{winner} beats {loser} in {area} at {high} each, being higher on Fiefdoms."
story.thrones.battle.last-unit: "{winner} wins in {area}, where {loser} has no unit left."
story.thrones.battle.neutral: "{winner} overcomes the neutral force in {area}, {high} to {low}."
story.thrones.battle.lost: "{house} loses {units} in all."
story.thrones.battle.lost.supply: "{house} loses {units}, with no supply for the retreat."
story.thrones.battle.lost.partly-supply: "{house} loses {units} in all, {unsupplied} for lack of supply."
story.thrones.battle.retreat: "{house} retreats to {area}."
story.thrones.battle.retreat-instead: "{house} retreats to {area} instead."
story.thrones.fortify: "{house} builds a fortification in {area}."

# Findings
finding.thrones.support.declare.both-sides: "{area} cannot support both sides."
finding.thrones.support.declare.against-itself: "{house} cannot support its own opponent from {area}."
finding.thrones.support.adjacent.itself: "{area} cannot support the battle that is fought in it."
finding.thrones.support.adjacent.empty: There are no units in {area} to give support.
finding.thrones.support.adjacent.no-order: "{area} has no Support order."
finding.thrones.support.adjacent.apart: "{one} does not border {other}, so it cannot support there."
finding.thrones.neutral.attack.at-best: With all the support that it could get, the march has {attack}. The neutral force has {neutral}.
finding.thrones.neutral.attack.unsupported: A strength of {attack} is not enough against a neutral force of {neutral}. Without more support the march may not be made, so undo it.
finding.thrones.neutral.attack.unconfirmed: "We have this neutral force at {neutral}, unconfirmed, and the march has {attack}. Is yours {attack} or less?"
finding.thrones.house-cards.play.no-such-card: There is no house card “{card}”.
finding.thrones.house-cards.play.not-own: "{card} is not one of the cards of {house}."
finding.thrones.house-cards.play.not-fighting: "{house} is not fighting this battle, so it plays no card."
finding.thrones.house-cards.play.number: Each side plays exactly one house card.
finding.thrones.house-cards.play.missing: "{house} has not chosen a house card, and must play one."
finding.thrones.house-cards.new-set.other-set: "{card} belongs to the set of house cards that is not in this game."
finding.thrones.house-cards.new-set.unread: The referee needs the strength, swords and fortifications of {cards}.
finding.thrones.house-cards.discard.discarded: "{card} lies in the discards of {house}."
finding.thrones.house-cards.timing.not-allowed: "{card} does not let {house} {choice}. The card says: {ability}"
finding.thrones.house-cards.timing.which: "Say how {house} uses {card}. The choices are: {choices}."
finding.thrones.house-cards.timing.compulsory: "{house} must use the ability of {card}. The card says: {ability}"
finding.thrones.random-cards.draw.number: Each side offers exactly three different house cards.
finding.thrones.random-cards.draw.which: Say which of the {count} cards of {house} is drawn.
finding.thrones.blade.use.not-fighting: "{house} holds the Valyrian Steel Blade, and is not fighting this battle."
finding.thrones.blade.use.in-vain: The Valyrian Steel Blade changes nothing in this battle, and is used up for the round all the same.
finding.thrones.blade.use.spent: "{house} has already used the Valyrian Steel Blade this round."
finding.thrones.casualties.choice.not-there: "{house} has only {units} in this battle."
finding.thrones.casualties.swords:
  one: "{house} must lose {count} unit to swords, not {chosen}."
  other: "{house} must lose {count} units to swords, not {chosen}."
finding.thrones.routed.casualties: "Routed units cannot be chosen as casualties: {units}."
finding.thrones.siege-engine.casualties: A siege engine cannot be chosen as a casualty.
finding.thrones.retreat.nowhere: "{house} has somewhere to retreat, and must go: {areas}."
finding.thrones.retreat.nowhere.unconfirmed: "By our map, unconfirmed here, {area} borders {others}, where the retreat would cost fewer units. Does yours lack that way?"
finding.thrones.retreat.attacker.elsewhere: A beaten attacker goes back to where it came from, which is {origin}.
finding.thrones.retreat.defender.stays: The loser cannot stay in {area}.
finding.thrones.retreat.defender.terrain: Land units retreat over land and ships by water, so not to {area}.
finding.thrones.retreat.defender.apart: "{other} cannot be reached from {one}, over a border or by ship."
finding.thrones.retreat.defender.origin: The attack came from {area}, so the defender cannot retreat there.
finding.thrones.retreat.defender.neutral: A neutral force stands in {area}.
finding.thrones.retreat.defender.held: "{area} is held by {house}."
finding.thrones.retreat.defender.manned: "{house} has units in {area}. Overruling takes them off the board."
finding.thrones.retreat.supply.not-there: "These are all the units that retreat: {units}."
finding.thrones.retreat.supply.dearer:
  one: A retreat to {area} costs {count} unit. It must go where it costs only {least}, and {others} would do.
  other: A retreat to {area} costs {count} units. It must go where it costs only {least}, and {others} would do.
finding.thrones.retreat.supply.losses:
  zero: A retreat to {area} costs no unit, so none may be given up.
  one: A retreat to {area} costs {count} unit, not {chosen}. Say which.
  other: A retreat to {area} costs {count} units, not {chosen}. Say which.
finding.thrones.combat.steps.no-battle: This step belongs to a battle, and none is being fought.
finding.thrones.combat.steps.unfinished: A battle is being fought. Finish it or call it off before going to another step.
finding.thrones.combat.steps.misfit: The battle does not fit this position. Call it off, and enter the march again.
finding.thrones.fortification.build.no-units: There are no units in {area} to build a fortification.
finding.thrones.fortification.build.no-order: A fortification takes a Consolidate Power order, and {area} has none.
finding.thrones.fortification.where.water: Fortifications stand on land, so {area} cannot have one.
finding.thrones.fortification.where.second: "{area} has a fortification already."
finding.thrones.fortification.limit: All {most} fortifications are on the board.
finding.thrones.fortification.limit.too-many: There are {most} fortifications in the box, and {count} on the board.
finding.thrones.fortification.limit.turn-order:
  one: "{count} fortification is left, and turn order lets {houses} choose first."
  other: "{count} fortifications are left, and turn order lets {houses} choose first."
finding.thrones.fortification.loss: The fortification in {area} should have gone with the last unit.

# The steps
thrones.step.battle-support: Support for a battle
thrones.step.battle-cards: House cards
thrones.step.battle-reveal: Reading a new house card
thrones.step.battle-ability: A house card's ability
thrones.step.battle-blade: The Valyrian Steel Blade
thrones.step.battle-result: The result of a battle
thrones.step.battle-casualties: Casualties
thrones.step.battle-retreat: Retreat
thrones.step.battle-end: End of a battle
