ring.story.and-then: "{first} {second}"
ring.story.event: "Event: {event}."
ring.story.eliminated: "{hobbit} is eliminated."
ring.story.ending: "{ending}."
ring.story.place: "On to {place}."
ring.story.tile: "{hobbit} reveals a tile: {tile}."
ring.story.reject: "{hobbit} rejects a tile: {tile}."
ring.story.advance: "{hobbit} moves the {line} marker."
ring.story.play: "{hobbit} plays: {card}."
ring.story.play.line: "{hobbit} plays on {line}: {card}."
ring.story.draw: "{hobbit} draws 2 cards."
ring.story.heal: "{hobbit} heals."
ring.story.end-turn: "{hobbit} ends his turn."
ring.story.roll: "{hobbit} rolls: {face}."
ring.story.shield: "{hobbit} turns over {what}."
ring.story.pay: "{hobbit} gives up {what}."
ring.story.pay.deed: "{hobbit} takes it on: {what}."
ring.story.pay.group: "The players give up {what}."
ring.story.pay.group.deed: "The players accept: {what}."
ring.story.pay.one: "One player gives up {what}."
ring.story.pay.one.deed: "One player takes it on: {what}."
ring.story.decline.one: "Nobody gives up {what}."
ring.story.decline.one.deed: "Nobody takes it on: {what}."
ring.story.pay.everyone.deed: "Each remaining player takes it on: {what}."
ring.story.decline.everyone.deed: "No remaining player takes it on: {what}."
ring.story.pay.everyone: "Each remaining player gives up {what}."
ring.story.decline: "{hobbit} does not give up {what}."
ring.story.decline.deed: "{hobbit} declines: {what}."
ring.story.decline.group: "The players do not give up {what}."
ring.story.decline.group.deed: "The players decline: {what}."
ring.story.decline.everyone: "No remaining player gives up {what}."
ring.story.give.collect: "{hobbit} gives {what}."
ring.story.give.hand-over: "{hobbit} is handed {what}."
ring.story.choose: "{question} {answer}."
ring.story.accept: Nobody acts.
ring.story.effect: "The table enters an effect: {effect}."
ring.story.done: "The table's copy says: {what}."
ring.story.card: "{card} is used."
ring.story.gandalf: "Gandalf is called: {card}."
ring.story.gandalf.for-cost: "Gandalf is called: {card}, toward a cost."
ring.story.ring: "{hobbit} puts on the Ring."
ring.story.discard: "{card} is discarded."
ring.story.differs: The table's board differs from ours here.
ring.story.foe: "A foe appears: {foe}."
ring.story.fight: "{hobbit} pays to defeat {foe}."
ring.story.defeat: "{hobbit} spends his action defeating {foe}."
ring.story.skip: "The group passes {place} by."
ring.story.enter: "The group chooses to enter {place}."
ring.story.sauron-card: "Sauron plays a card on {hobbit}: {symbols}."
ring.story.symbol: "Sauron's card shows: {symbol}."
ring.story.sauron-draws: Sauron draws a card.
ring.story.sauron-draws.refill: Sauron refills his hand.
ring.story.nazgul: "Sauron plays a Nazgûl card on {hobbit}."
ring.story.push-back: "{hobbit} pushes the Black Rider back."
ring.recap.event: "Just now: {event}"
ring.recap.scenario-end: "{place} is over"
ring.recap.steps: "{hobbit} {count}"
ring.recap.tokens-missing: "Steps for missing life tokens: {steps}. {hobbit} bears the Ring."
ring.recap.tokens-complete: "Nobody moves for missing life tokens. {hobbit} bears the Ring."

ring.outcome.won: {one: "{ending}. The hobbits win with 1 point.", other: "{ending}. The hobbits win with {count} points."}
ring.outcome.lost: {one: "{ending}. The hobbits lose, with 1 point.", other: "{ending}. The hobbits lose, with {count} points."}

ring.check.event: "Move the event marker to {event}"
ring.check.event-start: Put the event marker back above the first event
ring.check.marker-on: "Move the {line} marker {count} on, to space {space}"
ring.check.marker-back: "Move the {line} marker {count} back, to space {space}"
ring.check.tiles-back: "Return to the unrevealed tiles: {tiles}"
ring.check.stop: "Move the marker on the master board to {place}"
ring.check.scenario: "Set up {place}: markers on the start spaces, life tokens out, all tiles shuffled"
ring.check.scenario-again: "Lay out {place} as it stood"
ring.check.hobbit: "Move {hobbit} from {old} to {space}"
ring.check.sauron: "Move Sauron from {old} to {space}"
ring.check.eliminated: "Take {hobbit} off the line, and discard his cards and life tokens"
ring.check.revived: "Put {hobbit} back on {space}, with his cards"
ring.check.bearer: "Give the Ring to {hobbit}"
ring.check.no-bearer: Put the Ring on Mount Doom
ring.check.tokens-back: Everyone returns their life tokens
ring.check.takes: "{hobbit} takes {what}"
ring.check.returns: "{hobbit} returns {what}"
ring.check.discards: {one: "{who} discards {what}", other: "{who} each discard {what}"}
ring.check.takes-back: {one: "{who} takes back {what}", other: "{who} each take back {what}"}
ring.check.draw: {one: "Deal 1 Hobbit card to {hobbits}", other: "Deal {count} Hobbit cards to {hobbits}"}
ring.check.undraw: {one: "Take 1 drawn Hobbit card back from {hobbits}", other: "Take {count} drawn Hobbit cards back from {hobbits}"}
ring.check.takes-card: "{hobbit} takes the card {card}"
ring.check.cards-gone: "Put out of the game: {cards}"
ring.check.cards-back: "Bring back into the game: {cards}"
ring.check.cards-laid-out: "Lay beside the board again: {cards}"
ring.check.black-gate: "The Black Gate opens: shuffle the defeated foes with a black symbol ({count}) into a new deck"
ring.check.foe-appears: "Lay {foe} at the left end of the foes"
ring.check.foe-defeated: "Put {foe} face down in front of {hobbit}"
ring.check.foes-to-deck: "Return to the foe deck: {foes}"
ring.check.rider: "Move the Black Rider to {space}"
ring.check.rider-returns: Turn the Black Rider to face 15
ring.check.rider-hunts: Turn the Black Rider to face the hobbits
ring.check.sauron-hand: {one: "Sauron draws 1 card, and holds {hand}", other: "Sauron draws {count} cards, and holds {hand}"}
ring.check.nazgul: {one: "Sauron draws 1 Nazgûl card, and has {hand}", other: "Sauron draws {count} Nazgûl cards, and has {hand}"}
ring.check.sauron-as-before: "Put Sauron's cards back as they were: {hand} in his hand, and Nazgûl cards: {nazgul}"
ring.check.resources-away: Discard the resource tokens that nobody reached
ring.check.resources: Lay a resource token on the 4th and on the last space of each side line

ring.chore.preparations: "{hobbit} turns up 4 Hobbit cards and hands them out as he likes"
ring.chore.deal-rivendell: "Shuffle the Rivendell cards and deal them out, starting with {hobbit}"
ring.chore.deal-lothlorien: "Shuffle the Lothlórien cards and deal them out, starting with {hobbit}"
ring.chore.council: "Starting with {hobbit}, each player passes 1 card face down to the left"
ring.chore.lothlorien-gifts: "{hobbit} gives each player 1 Lothlórien card of his choosing"
ring.chore.miruvor: One player hands 1 card to another
ring.chore.lembas: One player draws Hobbit cards until he holds 6 cards
ring.chore.foresight: One player looks at the top 3 tiles and puts them in any order
ring.chore.reshuffle: No tile is left, so shuffle them all again
ring.amended.length: {one: "1 space instead of {old}", other: "{count} spaces instead of {old}"}
ring.amended.space: "space {count} ({gives})"
ring.amended.number: "space {count} has the number {number}"
