"""A position that is no game: the pieces that a table has put down to ask about."""

from referee.core.model import Model
from referee.games.thrones.model.ids import House, Track
from referee.games.thrones.model.position import Position


class Sketch(Model):
    """The position has a value for everything. The other fields list those that nobody has stated."""

    position: Position
    open_supply: tuple[House, ...] = ()
    open_tracks: tuple[Track, ...] = ()
