"""The version of what is stored. Raise it when a stored name or shape changes; see `journal.upgrades`."""

from referee.core.errors import NewerFormat
from referee.text import say

FORMAT = 2


def refuse_newer(version: int) -> None:
    if version > FORMAT:
        raise NewerFormat(say("trouble.newer-format", found=version, known=FORMAT))
