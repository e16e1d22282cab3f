ring.things.hobbit: Hobbits
ring.things.figure: Figures
ring.things.card: Cards
ring.things.foe: Foes
ring.things.event: Events
ring.things.tile: Tiles
ring.things.place: Boards and stops
ring.figure.sauron: Sauron
ring.figure.black-rider: The Black Rider
ring.thing.hobbit: Hobbit
ring.thing.figure: Figure
ring.thing.own-cards: His cards in the expansions
ring.thing.known-cards: Cards that he is known to hold
ring.thing.token.heart: a Heart
ring.thing.token.sun: a Sun
ring.thing.token.ring: a Ring token
ring.thing.lacks: "{hobbit} lacks {tokens}."
ring.thing.lacks.some: "{hobbit} needs {count} more of these: {tokens}."
ring.thing.lacks.nothing: "{hobbit} has all the life tokens that he needs."
ring.thing.eliminated: "{hobbit} is eliminated."
ring.thing.from-sauron:
  one: "On space {space}, 1 step from Sauron."
  other: "On space {space}, {count} steps from Sauron."
ring.thing.bearer: "{hobbit} bears the Ring."
ring.thing.on-space: "On space {space}."
ring.thing.saurons-hand: "Sauron cards in hand: {hand}. Nazgûl cards: {nazgul}."
ring.thing.rider.coming: He is riding toward the Ring-bearer.
ring.thing.rider.returning: He is on his way back to Mordor.
ring.thing.card.hobbit: Hobbit card
ring.thing.card.feature: Feature card
ring.thing.card.gandalf: Gandalf card
ring.thing.card.ability: Once-a-game card
ring.thing.card.special: Special card
ring.thing.card.resource: Resource card
ring.thing.card.nazgul: Nazgûl card
ring.thing.colour.white: White
ring.thing.colour.grey: Grey
ring.thing.colour.yellow: Yellow
ring.thing.won-in: Comes from
ring.thing.owner: Belongs to
ring.thing.moves:
  one: "It moves the {line} marker 1 space."
  other: "It moves the {line} marker {count} spaces."
ring.thing.moves.any:
  one: It moves any one marker 1 space.
  other: "It moves any one marker {count} spaces."
ring.thing.card.held: "{hobbit} has it."
ring.thing.card.unused: Not used yet.
ring.thing.card.in-a-hand: It may be in a hobbit's hand. The referee does not know whose.
ring.thing.card.gone: Used, or out of the game.
ring.thing.card.not-won: No hobbit has got it yet.
ring.thing.foe: Foe
ring.thing.foe.black: Comes back through the Black Gate
ring.thing.foe.cost: "To defeat it: {cost}."
ring.thing.foe.leftmost: It is the leftmost foe in the line.
ring.thing.foe.in-line: "It is number {place} from the left in the line."
ring.thing.foe.defeated: "Defeated by {hobbit}."
ring.thing.foe.in-deck: Still in the deck.
ring.thing.tile: Event tile
ring.thing.copies: "{box}: {count}"
ring.thing.copies.unknown: "{box}: number not known"
ring.thing.tile.left: "Drawn on this board: {drawn}. Still to come: {left}."
ring.thing.tile.drawn: "Drawn on this board: {drawn}. How many are left is not known."
ring.thing.board: Scenario board
ring.thing.stop: Stop on the master board
ring.thing.main-line: "{line}, the main line: {count} spaces"
ring.thing.line: "{line}: {count} spaces"
ring.thing.events: Events, in order
ring.thing.cards: Cards to be had here
ring.thing.place.here: "The hobbits are here now: {place}."
ring.thing.place.ahead: "{place} is still ahead."
ring.thing.place.behind: "{place} lies behind the hobbits."
ring.thing.event: "Event {number} of {place}"
ring.thing.happens-in: Happens in
ring.thing.event.off:
  one: It is the next event.
  other: "It is {count} events off."
ring.thing.event.done: It has happened.
ring.thing.card.also: "Whoever plays it must also: {effect}."
ring.thing.space: "{line}, space {steps}: {does}."
ring.thing.price: "Costs {price}"
