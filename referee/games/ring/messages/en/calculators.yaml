ring.end.moves:
  one: "{hobbit} lacks 1 life token and moves to space {space}."
  other: "{hobbit} lacks {count} life tokens and moves to space {space}."
ring.end.stays: "{hobbit} stays on space {space}."
ring.end.eliminated: "{hobbit} meets Sauron and is eliminated."
ring.end.lost: The Ring-bearer is eliminated, so the game is lost.
ring.end.mount-doom: >-
  If the main line is complete, nobody bears the Ring any more and the active player tries to destroy it.
  If the last event came first, the game is lost.
ring.end.mount-doom-sauron: At Mount Doom, Sauron refills his hand to 6 and may play no more Nazgûl cards.
ring.end.sauron: Sauron draws a Nazgûl card, and the Black Rider goes back to space 15.
ring.end.bearer: "{hobbit} bears the Ring and draws {count} Hobbit cards."
ring.end.fatty: "{hobbit} draws {count} Hobbit cards for his power."
ring.end.clean-up: Put all life tokens back, reshuffle the event tiles and go on to the next place.
ring.end.resources: Discard the resource tokens that nobody reached.
ring.end.new-resources: Lay 4 new resource tokens on the next board, on the 4th and the last space of each side line. The 12 tokens serve three boards, and Mordor gets none.

finding.ring.journey.route.box: "{place} is played only with Friends & Foes."
finding.ring.setup.players.left: "Between 1 and 5 hobbits can be left in the game, not {count}."
finding.ring.setup.players.twice: Each hobbit can be in the game only once.
finding.ring.corruption.line: "The corruption line ends at 15, so nobody can stand on {space}."
finding.ring.corruption.elimination: "{hobbit} on space {space} has already met Sauron, who is on {sauron}."
finding.ring.ending.bearer-eliminated: "{hobbit} bears the Ring but is no longer in the game, so the game is already lost."
finding.ring.the-ring.bearer.nobody: Nobody is named as the Ring-bearer.
finding.ring.the-ring.bearer.unnamed: Nobody is named as the Ring-bearer. So a tie for the Ring goes to the hobbit listed first, and the game counts as lost only if all are eliminated.
finding.ring.score.other: "The main lines end at 60, so there is no space {space}."
finding.ring.score.other.no-space: No space is given, so the marker counts as standing on 0.
finding.ring.foes.trophies: "There are only 30 foes, not {count}."
finding.ring.ending.isengard-lost.elsewhere: "This ending happens only in {place}, where the main line runs from {first} to {last}. The marker cannot be on {space}."
finding.ring.ending.last-event.elsewhere: "This ending happens only in {place}, where the main line runs from {first} to {last}. The marker cannot be on {space}."
finding.ring.score.ring-not-destroyed: >-
  This ending needs space 60 to have been reached. On space {space} the game scores like any other loss.

term.ring.score.ring-destroyed: The Ring is destroyed
term.ring.score.ring-destroyed.shields: Shields still held
term.ring.score.ring-destroyed.foes: Foes defeated
term.ring.score.ring-not-destroyed: Mount Doom was reached
term.ring.score.ring-not-destroyed.foes: Foes defeated
term.ring.score.all-foes-defeated: Every foe is defeated
term.ring.score.all-foes-defeated.space: Space reached on the main line
term.ring.score.all-foes-defeated.shields: Shields still held
term.ring.score.other: Space reached on the main line
term.ring.score.other.foes: Foes defeated
