"""What lookup can tell of The Lord of the Rings."""

from referee.core.guide import Guide
from referee.games.ring.queries.questions import board, cards, hobbits
from referee.games.ring.queries.things import profile, things

GUIDE = Guide(things, profile, (*hobbits.QUESTIONS, *cards.QUESTIONS, *board.QUESTIONS))
