ring.sheet.road: The journey
ring.sheet.place: Place
ring.sheet.reached: Number reached on the last board
ring.sheet.space: space {space}
ring.sheet.steps:
  one: '{count} space from the start'
  other: '{count} spaces from the start'
ring.sheet.at-start: on the start space
ring.sheet.tokens-ahead: "resource tokens, counted from the start: {steps}"
ring.sheet.events: Event marker
ring.sheet.event: on event {number}
ring.sheet.no-event: above the first event
ring.sheet.ring-used: The Ring
ring.sheet.ring-used.yes: already worn in this scenario
ring.sheet.turn: The turn
ring.sheet.active: Active player
ring.sheet.now: Now
ring.sheet.played: Played in this turn
ring.sheet.rejected: Last tile
ring.sheet.rejected.yes: rejected
ring.sheet.options: Table options
ring.sheet.option.on: '{option}: yes'
ring.sheet.option.off: '{option}: no'
ring.sheet.began: began on {space}
ring.sheet.corruption: Corruption line
ring.sheet.eliminated: eliminated
ring.sheet.holds: Has
ring.sheet.the-ring: the Ring
ring.sheet.cards: Known cards
ring.sheet.trophies: Defeated foes
ring.sheet.rider.coming: facing the hobbits
ring.sheet.rider.returning: riding back
ring.sheet.hand: Sauron cards in hand
ring.sheet.nazgul: Nazgûl cards face up
ring.sheet.nazgul-deck: Nazgûl cards in the pile
ring.sheet.token-boards: Boards that have had resource tokens
ring.sheet.tiles: Tiles already revealed
ring.sheet.named: Named cards
ring.sheet.gone: Out of the game
ring.sheet.someone: In somebody's hand
ring.sheet.foes: Foes
ring.sheet.foe-line: From the left
ring.sheet.gate: The Black Gate
ring.sheet.gate.opened: has opened, and {foes} came back
ring.sheet.piles: Feature cards
ring.pack.hand: Cards in hand
ring.pack.discards: Discard pile
ring.pack.discards.what: Hobbit cards that have been used
ring.pack.hobbit-cards: Tap each Hobbit card, once for every copy
ring.pack.named-cards: Named cards in your hand
ring.pack.take-out: 'One fewer: {card}'
ring.pack.count:
  one: '{count} card'
  other: '{count} cards'
ring.pack.sauron-holds:
  one: "By the referee's count, you hold {count} Sauron card."
  other: "By the referee's count, you hold {count} Sauron cards."
ring.pack.sauron-card: Card {number}
ring.pack.symbols: Tap the symbols on card {number}
ring.pack.another: Next card
ring.pack.clear: Take out card {number}
ring.pack.nazgul: Names of your face-up Nazgûl cards
ring.lesson.before: Before
ring.lesson.after: After
finding.ring.scenario-end.life-tokens.soon: 'The scenario may end soon. Missing life tokens would cost steps: {hobbits}.'
ring.lesson.steps: '{hobbit} {steps}'
