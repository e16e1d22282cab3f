"""Correcting a value of My copy also confirms it. A tap that is taken back must take that back too."""

from collections.abc import Callable

from pydantic import Field

from referee.core.model import Model
from referee.core.patch import Patch, combine, difference, patched, plain
from referee.thrones.ids import Facts
from referee.ui.screens import CopyEditor


class Found(Model):
    """For each thing that is being corrected, the patch back to how it was found."""

    back: dict[str, Patch] = Field(default_factory=dict)


def amend(editor: CopyEditor[Facts], thing: str, patch: Patch, shown: Callable[[Facts], object]) -> None:
    """`shown` is the thing's value as the editor shows it, without its evidence."""
    slot, facts = editor.device.keep(Found()), editor.facts
    after = patched(facts, patch)
    back = combine(difference(plain(after), plain(facts)), slot.value.back.get(thing, {}))
    found = patched(after, back)
    if shown(found) != shown(after):
        editor.amend(patch)
        slot.update(back=slot.value.back | {thing: back})
        return
    if found != facts:
        editor.amend(difference(plain(facts), plain(found)))
    slot.update(back={other: patch for other, patch in slot.value.back.items() if other != thing})


def confirm(editor: CopyEditor[Facts], patch: Patch) -> None:
    """The table has agreed with the values as they stand, so no earlier state is returned to."""
    editor.amend(patch)
    editor.device.keep(Found()).clear()
