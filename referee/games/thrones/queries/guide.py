"""What lookup can tell of Thrones."""

from referee.core.guide import Guide
from referee.games.thrones.queries.questions import areas, cards, houses, moves, printed_map, tracks
from referee.games.thrones.queries.things import own_names, profile, things

QUESTIONS = (
    *printed_map.QUESTIONS,
    *cards.QUESTIONS,
    *tracks.QUESTIONS,
    *areas.QUESTIONS,
    *houses.QUESTIONS,
    *moves.QUESTIONS,
)
GUIDE = Guide(things, profile, QUESTIONS, own_names)
