"""What the browser sends. It is checked like any other input."""

from pydantic import NonNegativeInt, ValidationError

from referee.core.model import Model


class Piece(Model):
    """Where a tap's value belongs in the file that is being sent; or how much of a download has arrived."""

    id: str = ""
    offset: NonNegativeInt = 0
    size: NonNegativeInt = 0


class Tap(Model):
    number: int
    name: str
    stamp: str  # the page and step that the screen showed when it was tapped
    value: str | None = None
    piece: Piece | None = None


class Post(Model):
    session: str
    client: str
    address: str = ""  # the query string
    taps: tuple[Tap, ...] = ()
    has: frozenset[str] = frozenset()  # assets that need not be sent again
    hello: dict[str, str] | None = None  # the device's memory, once in each session


def read_post(posted: object) -> Post | None:
    try:
        return Post.model_validate(posted)
    except ValidationError:
        return None
