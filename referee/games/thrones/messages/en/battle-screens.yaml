# A battle on the tablet and on phones
thrones.fight.wins-ties.attacker: Attacker, wins ties
thrones.fight.wins-ties.defender: Defender, wins ties
thrones.fight.go-on: Go on
thrones.fight.order-in: The order in {area}
thrones.fight.no-defence: No Defence
thrones.fight.support.backs: "{area} supports {house}"
thrones.fight.support.star: With a star, +1
thrones.fight.support.declined: "{house} declines it"
thrones.fight.support.unknown: Where a neighbour has a Support order, tap the house that it backs.
thrones.fight.support.done:
  zero: Nobody supports
  one: Go on with {count} supporter
  other: Go on with {count} supporters
thrones.fight.show: Reveal the cards
thrones.fight.your-card:
  one: Which card do you play against {house}?
  other: Which {count} cards do you offer against {house}?
thrones.fight.lay: {one: Lay it face down, other: Lay them face down}
thrones.fight.lay.for: Face down for {house}
thrones.fight.face-down: A card that lies face down
thrones.fight.choosing: Waiting for {house}
thrones.fight.chosen: "{house} has chosen"
thrones.fight.choose-again: Choose again here
thrones.fight.keep-face-down: "Keep what lies face down"
thrones.fight.draw: "{house} draws one of these."
thrones.fight.draw.place: Draw card {place} of {house}
thrones.fight.three-cards: Tap the card that was drawn. To draw on the screen, tap three and lay them face down.
thrones.fight.blank-cards: For a card that is not entered yet, tap any blank one. You enter it once it is revealed.
thrones.fight.discards: {one: "{count} card in the discards", other: "{count} cards in the discards"}
thrones.fight.new-card: "{house} played a card that is new to the referee. What does it show?"
thrones.fight.new-card.kept: My copy keeps the card, so you enter it only once.
thrones.fight.ability: How does {house} use {card}?
thrones.fight.skip: Leave it unused
thrones.fight.power: Power to spend
thrones.fight.by-hand: If the ability changes the board, enter that after the battle with “Match the board”.
thrones.fight.by-hand.strength: What it adds to the strength
thrones.fight.blade.with: Uses the blade
thrones.fight.blade.use: Use the blade
thrones.fight.blade.keep: Keep it
thrones.fight.blade.late: Blade used?
thrones.fight.retreat.hint: Tap a lit area. Any other area says why it is closed.
thrones.fight.retreat.late: "Other retreat?"
thrones.fight.retreat.instead: "Where did {house} retreat to from {area}?"
thrones.fight.retreat.instead.hint: "Tap that area on the map, even if it is not lit."
thrones.fight.retreat.nowhere: "Nowhere, all lost"
thrones.fight.retreat.losses:
  one: Which unit is lost on the way to {area}?
  other: Which {count} units are lost on the way to {area}?

# House cards
thrones.cards.strength: Strength
thrones.cards.strength-of: Strength {strength}
thrones.cards.swords: {one: "{count} sword", other: "{count} swords"}
thrones.cards.swords.label: Swords
thrones.cards.fortifications: {one: "{count} fortification icon", other: "{count} fortification icons"}
thrones.cards.fortifications.label: Fortification icons
thrones.cards.blank: Not entered yet
thrones.cards.name: Name, if you like
thrones.cards.add-ability: Add an ability
thrones.cards.remove: Remove this ability
thrones.cards.any-unit: Any unit
thrones.cards.always: In any battle
thrones.cards.field.amount: How many
thrones.cards.field.price: Power to pay
thrones.cards.field.unit: Which units
thrones.cards.field.orders: Which orders (none chosen means any)
thrones.cards.field.reach: Whose order
thrones.cards.field.when: When it acts
thrones.cards.field.only: In which battles
thrones.cards.field.optional: Its owner may leave it unused
thrones.cards.save: Save the card
thrones.cards.forget: Forget our changes
thrones.cards.discard: "Drop the changes"
thrones.cards.agree: "Our card is the same"
thrones.cards.unsaved: "Begun, and not yet saved: {cards}."
thrones.cards.set: Set of cards
thrones.cards.set.base: Base game
thrones.cards.set.new: New cards
thrones.cards.box.base: Tap a card to correct it. A question mark means that only one source gives its values.
thrones.cards.box.new: The values of these cards are not known to us. Tap a blank one to enter a card from your box, now or when it is first played.

# The outlook
thrones.odds.title: Outlook
thrones.odds.for: The outlook for {area}
thrones.odds.suppose: "Other orders count only if you suppose them here."
thrones.odds.with-march: "Counted with {order}."
thrones.odds.any-card: "{house} is sure to win with any card."
thrones.odds.sure:
  one: "{house} is sure to win with {cards}."
  other: "{house} is sure to win with any of these: {cards}."
thrones.odds.needed:
  one: "{house} has no sure win. With {more} more strength, {cards} would be certain to win."
  other: "{house} has no sure win. With {more} more strength, {cards} would each be certain to win."
thrones.odds.never: "{house} has no sure win, and we cannot say how much strength would bring one."
thrones.odds.last-unit: "No strength makes a win certain for {house}, since a card can destroy its last unit."
thrones.odds.certain: sure
thrones.odds.against: If {house} plays
thrones.odds.win: A win
thrones.odds.loss: A loss
thrones.odds.open: A tie
thrones.odds.blade: With the blade
thrones.odds.slays: destroys {count}
thrones.odds.loses: loses {count}
thrones.odds.key: Each row is a card of {house}, and each column one of {opponent}. A tick is a win for {house} and a cross a loss, beside both totals and the units that it destroys or loses.
thrones.odds.key.short: † counts the units destroyed, and − those lost.
thrones.odds.chances: The chance of a win, when one of three cards is drawn
thrones.odds.best-offer: "The best offer: {cards}"
thrones.odds.own-offer: "Your offer: {cards}"
thrones.odds.percent: "{percent}%"
thrones.odds.try: Tap any three of your cards below to see their chance.
thrones.odds.no-chances: The chances of the three-card draw can be given once the cards have been entered.

# The battle calculator
thrones.calc.battle: Battle
thrones.calc.begin: Tap the units on both sides.
thrones.calc.wins: wins
thrones.calc.reset: Start again
thrones.calc.ground: Where the battle is fought
thrones.calc.castle: City or stronghold
thrones.calc.fortification: Fortification
thrones.calc.sea: At sea
thrones.calc.neutral-force: Neutral force
thrones.calc.rains: Rains of Autumn
thrones.calc.units: Units
thrones.calc.routed: Routed
thrones.calc.one-more: "{what}: {count}. Add one"
thrones.calc.no-order: None
thrones.calc.support: Support
thrones.calc.from.land: Land
thrones.calc.from.sea: Sea
thrones.calc.from.port: Port
thrones.calc.support.land: Support from land
thrones.calc.support.sea: Support from the sea
thrones.calc.support.port: Support from a port
thrones.calc.support.remove: Remove this support
thrones.calc.card: House card
thrones.calc.card.attacker: The attacker's card
thrones.calc.card.defender: The defender's card
thrones.calc.by-name: By name
thrones.calc.no-card: Take the card away
thrones.calc.icons: Its icons
thrones.calc.blank-cards: Tap a blank card to enter it from your box.
thrones.calc.tracks: Tracks
thrones.calc.blade: Blade
thrones.calc.higher.fiefdoms: Higher on Fiefdoms
thrones.calc.higher.throne: Higher on the Iron Throne
thrones.calc.hands: Which cards are in hand, and how they are played
thrones.calc.three-cards: Each side offers three cards, and one is drawn

# The supply calculator
thrones.calc.supply: Supply
thrones.calc.barrels: Barrels (more than {most} count as {most})
thrones.calc.supply-train: Barrels beside a supply train
thrones.calc.lone-units: A unit on its own is no army, and needs no supply.
thrones.calc.armies: Your armies
thrones.calc.armies.hint: Add each of your armies to see whether they fit, and what would have to go.
thrones.calc.add-army: Add an army of
thrones.calc.take-away: Take away this army of {count}
thrones.calc.take-away.hint: Tap an army to take it away.
thrones.calc.ways: {one: "The way to fit", other: "{count} ways to fit"}
thrones.calc.ways.key: Each group is one way. A cross is a unit that goes.
