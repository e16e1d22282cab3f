"""Mending the past: one entry is changed, inserted or removed, and the later ones are carried forward. Pure."""

from typing import Literal

from referee.core.model import Model
from referee.core.patch import Patch


class Decision(Model):
    """The table's word on one line of the log. The first is the mend itself; the others settle its conflicts."""

    do: Literal["change", "insert", "remove", "keep"]
    line: int
    entry: Patch | None = None  # of a change or an insertion; None until it has been entered
