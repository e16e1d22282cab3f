"""What can go wrong with storing a game, in words for the table."""

from referee.text import Text, render


class TableError(Exception):
    """Nothing was written, and `text` says why."""

    def __init__(self, text: Text) -> None:
        super().__init__(text.key)
        self.text = text

    def __str__(self) -> str:
        return render(self.text)


class Stale(TableError):
    """The entry answers a step that is no longer open, or was entered before."""


class DamagedGame(TableError):
    """One game cannot be read. The others can."""


class NewerFormat(TableError):
    """Written by a later release, and left untouched."""


class Recovered(TableError):
    """The journal was found damaged, and has been recovered. Trying again will work."""
