"""Correcting a value of My copy also confirms it. A tap that is taken back must take that back too."""

from collections.abc import Callable

from pydantic import Field

from referee.core.model import Model
from referee.core.patch import Patch, combine, difference, from_leaves, leaves, patched, plain
from referee.games import load_game
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.mappings import dropping
from referee.ui.screens import CopyEditor


class WayBack(Model):
    """Back to how a thing was found."""

    patch: Patch = Field(default_factory=dict)
    added: frozenset[tuple[str, ...]] = frozenset()  # the paths that My copy did not have


class WaysBack(Model):
    ways: dict[str, WayBack] = Field(default_factory=dict)


def amend(editor: CopyEditor[Facts], thing: str, patch: Patch, shown: Callable[[Facts], object]) -> None:
    """`shown` is the thing's value as the editor shows it, without its evidence."""
    slot, facts, copy = editor.device.keep(WaysBack()), editor.facts, editor.device.journal.my_copy
    game = load_game("thrones")
    way, after, had = slot.value.ways.get(thing, WayBack()), patched(facts, patch), dict(leaves(copy.patch(game.id)))
    back = combine(difference(plain(after), plain(facts)), way.patch)
    found = patched(after, back)
    is_back = shown(found) == shown(after)
    if change := difference(plain(facts), plain(found)) if is_back else patch:
        editor.amend(change)
    has = dict(leaves(copy.patch(game.id)))
    added = way.added | (has.keys() - had.keys())
    if not is_back:
        slot.update(ways=slot.value.ways | {thing: WayBack(patch=back, added=frozenset(added))})
        return
    if added:
        copy.replace(game, from_leaves(dropping(has, *added)))
    slot.update(ways=dropping(slot.value.ways, thing))


def confirm(editor: CopyEditor[Facts], patch: Patch) -> None:
    """The table has agreed with the values as they stand, so no earlier state is returned to."""
    editor.amend(patch)
    editor.device.keep(WaysBack()).clear()
