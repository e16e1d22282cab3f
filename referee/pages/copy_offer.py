"""The corrections that came with a restored file, until the table has said whether to take them into My copy."""

from contextlib import suppress

from pydantic import Field

from referee.core.amendments import Amendment, amendments
from referee.core.errors import TableError
from referee.core.model import Model
from referee.core.patch import Patch, combine, patched
from referee.journal.rows import UNREADABLE
from referee.text import say
from referee.ui.device import Device
from referee.ui.kit import Node, button, h, note, paragraph, row, sheet

MAX_LISTED = 200


class Offer(Model):
    copies: dict[str, Patch] = Field(default_factory=dict)  # by title


def offer_sheet(device: Device) -> Node | None:
    offer = device.keep(Offer())
    by_title = {title: _changes(device, title, copied) for title, copied in offer.value.copies.items()}
    if not (changes := [change for changes in by_title.values() for change in changes]):
        offer.clear()
        return None

    def take_in() -> None:
        for title, copied in offer.value.copies.items():
            if by_title[title]:
                device.journal.my_copy.replace(device.journal.load_game(title), _joined(device, title, copied))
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


def _joined(device: Device, title: str, copied: Patch) -> Patch:
    """My copy keeps its own values where they differ."""
    return combine(copied, device.journal.my_copy.patch(title))


def _changes(device: Device, title: str, copied: Patch) -> list[Amendment]:
    with suppress(TableError, *UNREADABLE):  # a copy that does not fit cannot be taken in
        if copied:
            game = device.journal.load_game(title)
            components = game.components()
            mine = patched(components, device.journal.my_copy.patch(title))
            return amendments(game, mine, patched(components, _joined(device, title, copied)))
    return []
