# Shared
ring.ui.hobbits: Hobbits
ring.ui.seating: Seating, clockwise
ring.ui.swap: "Swap {first} and {second}"
ring.ui.bearer: Ring-bearer
ring.ui.space: Space
ring.ui.rings: Rings
ring.ui.token.heart: Heart
ring.ui.token.sun: Sun
ring.ui.token.ring: Ring token
ring.ui.token.any: Life token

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
ring.ui.spared: Spared by a card
ring.ui.afterwards: Afterwards
ring.ui.game-lost: The game is lost
ring.ui.start-again: Start again
ring.ui.how-ended: How did the game end?
ring.ui.shields-left: Unspent shields, all players
ring.ui.foes-defeated: Foes defeated
ring.ui.last-board: Last board played
ring.ui.main-marker: Number at the main line's marker
