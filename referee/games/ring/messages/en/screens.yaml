# Shared
ring.ui.hobbits: Hobbits
ring.ui.seating: Seating, clockwise
ring.ui.swap: "Swap {first} and {second}"
ring.ui.bearer: Ring-bearer
ring.ui.space: Space
ring.ui.rings: Rings
ring.ui.token.heart: Heart
ring.ui.token.sun: Sun

# The corruption line
ring.ui.corruption-line: The corruption line
ring.ui.sauron-on: "Sauron on {space}"
ring.ui.on-space: "on space {space}"
ring.ui.rider.coming: "The Black Rider on {space}, hunting the Ring-bearer"
ring.ui.rider.returning: "The Black Rider on {space}, riding back to Mordor"

# Calculators
ring.ui.scenario-end: End of a scenario
ring.ui.final-score: Final score
ring.ui.sauron-space: Sauron's space
ring.ui.sauron-plays: A player is Sauron
ring.ui.in-mordor: The scenario is Mordor
ring.ui.spared: Spared
ring.ui.afterwards: Afterwards
ring.ui.game-lost: The game is lost
ring.ui.start-again: Start again
ring.ui.how-ended: How did the game end?
ring.ui.shields-left: Unspent shields, all players
ring.ui.foes-defeated: Foes defeated
ring.ui.last-board: Last board played
ring.ui.ends-only-in: "This ending happens only in {place}."
ring.ui.main-marker: Number at the main line's marker

# Setting up
ring.ui.how-many: How many hobbits?
ring.ui.sauron-is-extra: One more player takes the part of Sauron.
ring.ui.boxes: Expansions
ring.ui.box.friends-and-foes: Bree, Isengard and 30 foes
ring.ui.box.sauron: A player on the dark side, and the Black Rider
ring.ui.box.dark-tiles: 23 more harmful tiles, and the right to reject one
ring.ui.difficulty: Difficulty
ring.ui.difficulty.15: Easy
ring.ui.difficulty.12: Standard
ring.ui.difficulty.10: Hard
ring.ui.difficulty.from: "Sauron starts on {space}"
ring.ui.options: Options
ring.ui.extras: Extras
ring.ui.readings: Where the rules are unclear

# The table
ring.ui.journey: The journey
ring.ui.active: Active player
ring.ui.eliminated: Eliminated
ring.ui.power.frodo: White is wild
ring.ui.power.sam: Max. 1 damage
ring.ui.power.pippin: Any 2 cards
ring.ui.power.merry: Needs 2 tokens
ring.ui.power.fatty: "+2 per scenario"
ring.ui.main-line: {zero: "{line}, the main line: complete", one: "{line}, the main line: 1 space to go", other: "{line}, the main line: {count} spaces to go"}
ring.ui.side-line: {zero: "{line}: complete", one: "{line}: 1 space to go", other: "{line}: {count} spaces to go"}
ring.ui.space-gives: "Space {count}: {gives}"
ring.ui.next-event: "Next: {event}"
ring.ui.no-more-events: No more events will come on this board
ring.ui.foes-shown: Foes displayed
ring.ui.no-foes: No foe is displayed.
ring.ui.fight: "{hobbit} pays"
ring.ui.saurons-cards: "Sauron cards in hand: {hand}. Nazgûl cards: {nazgul}."

# The open question
ring.ui.source.tile: "Tile: {name}"
ring.ui.source.symbol: "A space on the {name} line"
ring.ui.source.foe: "Fighting {name}"
ring.ui.times: "×{count}"
ring.ui.reject: Reject the tile that was drawn
ring.ui.reject.not-again: A tile was just rejected, so this one counts
ring.ui.wild-hint: For a wild Hobbit card, tap the line that it moves.
ring.ui.detour-hint: "If its line is missing or complete, a tile moves another:"
ring.ui.timely: Could be played now
ring.ui.pays: Pays
ring.ui.pays-with: "With {cards}"
ring.ui.pays-not: Does not pay
ring.ui.ending-rule: This ending in the rules
ring.ui.colour.white: White
ring.ui.colour.grey: Grey
ring.ui.effect-self: The hobbit concerned
ring.ui.effect-one: Any one
ring.ui.effect-each: Everyone
ring.ui.effect-bearer: Bearer
ring.ui.effect-table: The table
ring.ui.big.group: the group
ring.ui.seat.waiting: "Waiting for {seats}."
ring.ui.seat.together: The group decides this, on the tablet.
ring.ui.seat.nobody: If nobody does, say so on the tablet.
ring.ui.seat.watching: Moves are entered on the tablet.

# At any time
ring.ui.now: Now
ring.ui.none: None
ring.ui.gandalf: Gandalf
ring.ui.gandalf.title: Call Gandalf
ring.ui.gandalf.who-pays: Who pays the 5 shields?
ring.ui.gandalf.you-pay: "It costs 5 shields, and you have {count}."
ring.ui.gandalf.none: Every Gandalf card has been used.
ring.ui.gandalf.rule: How Gandalf is called
ring.ui.cards: Cards
ring.ui.cards.title: Yellow cards and abilities
ring.ui.cards.you-have-none: You have no card that can be played out of turn.
ring.ui.cards.none: Nobody has a card that can be played out of turn.
ring.ui.cards.discard-hint: If one went toward a cost, tap it, and it will no longer be offered.
ring.ui.cards.rule: When yellow cards are played
ring.ui.ring: Ring
ring.ui.ring.title: The One Ring
ring.ui.ring.not-here: The Ring can be worn only by its bearer, during a scenario.
ring.ui.ring.used: "{hobbit} bears the Ring. It has already been worn in this scenario."
ring.ui.ring.unused: "{hobbit} bears the Ring, and may wear it once in this scenario."
ring.ui.ring.rule: How the Ring is worn
ring.ui.risk: Risk
ring.ui.risk.title: Risk at a glance
ring.ui.risk.switch: To play without the odds, switch them off under Match the board, Options.
ring.ui.risk.scenario-end: If the scenario ended now
ring.ui.risk.steps: {zero: "Stays on {space}", one: "1 step toward the dark, to {space}", other: "{count} steps toward the dark, to {space}"}
ring.ui.risk.eliminated: "Moves to {space} and is eliminated"
ring.ui.risk.bearer: "{hobbit} would bear the Ring."
ring.ui.percent: "{count}%"
ring.ui.stock: Stock
ring.ui.stock.title: What is left
ring.ui.stock.tiles: Tiles
ring.ui.stock.left: "{count} left"
ring.ui.stock.drawn: "{count} drawn"
ring.ui.stock.gone: Cards used up
ring.ui.stock.gandalf: Gandalf cards left
ring.ui.stock.held: "Held by {hobbit}"
ring.ui.stock.foes: "Foes defeated: {count}"
ring.ui.events: Events
ring.ui.events.rule: These events in the rules
ring.ui.unconfirmed-board: We could not check this board against a printed copy. Where yours differs, yours is right.
ring.ui.correct-board: Correct it in My copy

# Match the board
ring.ui.numbered: "{count}. {name}"
ring.ui.holding.heart: Hearts
ring.ui.holding.sun: Suns
ring.ui.holding.ring: Ring tokens
ring.ui.holding.shield: Shields
ring.ui.holder.gone: Used up
ring.ui.holder.someone: In some hand
ring.ui.holder.unclaimed: Not in play yet
ring.ui.holder.unused: Not used
ring.ui.kind.gandalf: Gandalf cards
ring.ui.kind.ability: Once-a-game cards
ring.ui.kind.special: Special cards
ring.ui.kind.resource: Resource cards
ring.ui.kind.nazgul: Nazgûl cards
ring.ui.match.place: Board
ring.ui.match.figures: Figures
ring.ui.match.tiles: Tiles
ring.ui.match.cards: Cards
ring.ui.match.foes: Foes
ring.ui.match.options: Options
ring.ui.match.where: Place
ring.ui.match.step: Go on from
ring.ui.match.over: "The game is over ({place}): {question}"
ring.ui.match.goes-on: "Play goes on ({place}): {question}"
ring.ui.match.reached: Number reached on the last main line
ring.ui.match.open-step: Where play stands
ring.ui.match.markers: Tap the space that each marker is on.
ring.ui.match.events: The last event that has happened
ring.ui.match.ring-used: The Ring has been worn in this scenario
ring.ui.match.hand: Cards in hand
ring.ui.match.nazgul: Nazgûl cards
ring.ui.match.nazgul_deck: Nazgûl deck
ring.ui.match.rider: Rider's space
ring.ui.match.returning: The Rider has turned back
ring.ui.match.tiles-out: Tiles drawn in this scenario
ring.ui.match.tiles-back: Put them all back
ring.ui.match.rejected: The last tile was rejected
ring.ui.match.card-goes: Choose a place, then tap the cards that are there
ring.ui.match.card-again: A second tap takes the first one back, or the mark off a card.
ring.ui.match.foe-goes: Choose a place, then tap the foes that are there
ring.ui.match.foe-again: Tap the line from right to left, oldest first. A second tap takes the first one back, or puts a foe into the deck.
ring.ui.match.into-line: Displayed
ring.ui.match.defeated-by: "Defeated by {hobbit}"
ring.ui.match.line-up: The line, from the left
ring.ui.match.in-line: "No. {count} from the left"
ring.ui.match.in-deck: In the deck
ring.ui.match.gate-opened: The Black Gate has opened

# My copy
ring.ui.copy.spaces: Spaces
ring.ui.copy.spaces.hint: Tap a space that is different on your board.
ring.ui.copy.space: "{line}, space {count}"
ring.ui.copy.gives: On this space
ring.ui.copy.gives-card: Or take this card
ring.ui.copy.number: Printed number
ring.ui.copy.add-space: Add a space after it
ring.ui.copy.remove-space: Remove it
ring.ui.copy.confirmed: All of this matches my board
ring.ui.copy.confirmed.hint: The referee then relies on it, and stops asking.
ring.ui.copy.tiles.hint: We know how many tiles there are, but not of which kinds. Count yours, and the referee can follow the bag and give exact odds.
ring.ui.copy.tiles.listed: "{count} of {total} counted"
ring.ui.copy.sauron-cards: Sauron cards
ring.ui.copy.add-card: Add a card by its symbols
ring.ui.copy.other-cards: Cards with a text
ring.ui.copy.unread: Not read yet
ring.ui.copy.write: "Say what {name} does"
ring.ui.copy.remember: Remember it
ring.ui.copy.forget: Forget it
ring.ui.copy.target: To whom
ring.ui.copy.condition.hint: Tap the space that the marker must have reached.
ring.ui.copy.unsaved: Changes not remembered yet
ring.ui.copy.clear: Clear
ring.ui.copy.discard: Discard
ring.ui.copy.remove: "Remove: {what}"
ring.ui.copy.branch.all: What happens
ring.ui.copy.branch.then: If so
ring.ui.copy.branch.otherwise: If not
ring.ui.copy.branch.after: And then
ring.ui.copy.branch.hint: To add an effect, tap the heading with a + that it belongs under.
ring.ui.copy.may-pay: "{who} may give up {cost}"
ring.ui.copy.may-do: "{who} may take this on"
ring.ui.copy.add.cost: A cost or an offer
ring.ui.copy.add.choice: Either/or
ring.ui.copy.add.condition: A condition
ring.ui.copy.add.unknown: Ask us in play
ring.ui.copy.add.option: Another option
ring.ui.copy.unknown.hint: The referee asks about this in play. An effect that you add here takes its place. If nothing happens, remove it.
ring.ui.copy.who: Who
ring.ui.copy.count: How many
ring.ui.copy.earlier: Move up
ring.ui.copy.later: Move down
ring.ui.copy.matching: Like a card turned up
ring.ui.copy.any-token: Any life token
