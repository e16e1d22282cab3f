"""What lookup can tell of Thrones."""

from referee.core.guide import Guide
from referee.games.thrones.queries.things import profile, things

GUIDE = Guide(things, profile)
