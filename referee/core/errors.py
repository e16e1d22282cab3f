"""What can go wrong with storing a game, in words for the table."""

from referee.text import Text, render


class Trouble(Exception):
    """Nothing was written, and `text` says why."""

    def __init__(self, text: Text) -> None:
        super().__init__(text.key)
        self.text = text

    def __str__(self) -> str:
        return render(self.text)


class Stale(Trouble):
    """The entry answers a step that is no longer open, or was entered before."""


class DamagedGame(Trouble):
    """One game cannot be read. The others can."""


class NewerFormat(Trouble):
    """Written by a later release, and left untouched."""


class Mended(Trouble):
    """The journal was found damaged, and has been recovered. Trying again will work."""
