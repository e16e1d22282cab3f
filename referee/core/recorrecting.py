"""Making a correction again after a mend has changed the position beneath it."""

from collections.abc import Iterable
from typing import Any

from referee.core.entries import Correct
from referee.core.patch import Patch, difference, patched, plain
from referee.core.rebase import Edit, edits, with_value
from referee.core.ruling import Table
from referee.text import Text, say


def corrected_again(correction: Correct, before: Any, table: Table) -> tuple[Correct, tuple[Text, ...]]:
    """What is left for it to do, and what of the mend that would cancel."""
    game = table.game
    was, now = game.view(before, None), game.view(table.position, None)
    left = list(edits(plain(was), plain(patched(was, correction.position)), plain(now)))
    whole, harmless = _patch(now, left), _patch(now, [edit for edit in left if not edit.clashes])
    again = correction.but(position=whole)
    if whole == harmless:
        return again, ()
    positions = patched(now, harmless), patched(now, whole)
    if any(finding.final for position in positions for finding in game.audit(table.facts, position)):
        return again, (say("mend.cancels"),)
    cancelled = game.bookkeeping.differences(table.facts, *positions)
    return again, (say("mend.cancels"), *cancelled) if cancelled else ()


def _patch(position: Any, changes: Iterable[Edit]) -> Patch:
    before = after = plain(position)
    for edit in changes:
        after = with_value(after, edit.path, edit.wanted)
    return difference(before, after)
