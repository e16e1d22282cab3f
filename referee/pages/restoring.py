"""Restoring a backup, which adds a game and changes nothing else without asking."""

from contextlib import suppress
from functools import partial
from typing import IO

from pydantic import Field

from referee.core.amendments import Amendment, amendments
from referee.core.errors import TableError
from referee.core.model import Model
from referee.core.patch import Patch, combine, patched
from referee.journal.backup import restore
from referee.journal.backup_file import MAX_BACKUP_BYTES, read_backup
from referee.journal.journal import new_id
from referee.journal.rows import UNREADABLE
from referee.text import say
from referee.ui.device import Device
from referee.ui.kit import Node, button, h, large_file_field, note, paragraph, row, sheet

MAX_LISTED = 200


class Offer(Model):
    """The copy that came with a backup, until the table has said whether to take it in."""

    title: str = ""
    copied: Patch = Field(default_factory=dict)


def restore_field(device: Device) -> Node:
    return large_file_field("restore", say("ui.restore"), partial(_restore, device), limit=MAX_BACKUP_BYTES)


def offer_sheet(device: Device) -> Node | None:
    offer = device.keep(Offer())
    if not (changes := _changes(device, offer.value)):
        offer.clear()
        return None

    def take_in() -> None:
        device.journal.my_copy.replace(device.journal.load_game(offer.value.title), _joined(device, offer.value))
        offer.clear()
        device.tell(say("ui.my-copy.imported"))

    more = len(changes) - MAX_LISTED
    ways = (
        button("offer:leave", say("ui.offer.leave"), offer.clear),
        button("offer:take", say("ui.offer.take"), take_in, look="primary"),
    )
    body = (
        paragraph(say("ui.offer.hint", count=len(changes))),
        h("ul.aside.offered", [h("li", change.text) for change in changes[:MAX_LISTED]], tabindex=0),
        note(say("ui.offer.more", count=more)) if more > 0 else None,
        row(ways, look="fill"),
    )
    return sheet("offer", say("ui.offer"), offer.clear, body)


def _restore(device: Device, file: IO[bytes]) -> None:
    backup = read_backup(file, device.journal.load_game)
    device.go(game=restore(device.journal, backup.game, new_id(device.tap_id)))
    device.tell(say("ui.restored", count=1))
    device.keep(Offer()).set(Offer(title=backup.game.header["title"], copied=backup.my_copy))


def _joined(device: Device, offer: Offer) -> Patch:
    """My copy keeps its own values where they differ."""
    return combine(offer.copied, device.journal.my_copy.patch(offer.title))


def _changes(device: Device, offer: Offer) -> list[Amendment]:
    with suppress(TableError, *UNREADABLE):  # a copy that does not fit cannot be taken in
        if offer.copied:
            game = device.journal.load_game(offer.title)
            components = game.components()
            mine = patched(components, device.journal.my_copy.patch(offer.title))
            return amendments(game, mine, patched(components, _joined(device, offer)))
    return []
