"""Where the app and its games live in the browser: how safe they are there, copies of them, and new versions."""

from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

from referee.core.errors import TableError
from referee.journal.notes import note_game
from referee.pages.names import when
from referee.text import Text, say
from referee.ui.device import Device
from referee.ui.host import Installation
from referee.ui.kit import Children, Node, button, h, icon, note, panel, paragraph, row
from referee.ui.seat_view import AnySeatView


def nothing_is_kept(device: Device) -> Node | None:
    """Over every page."""
    if not (here := device.host.installation) or here.stores:
        return None
    return h("div.notice.trouble.lasting", icon("reminder"), h("span", say("ui.keep.none.short")), _details(device))


def keeping_news(device: Device) -> Children:
    """For the home screen."""
    if not (here := device.host.installation) or not here.stores:
        return
    if here.update_ready:
        yield _strip(say("ui.update.ready"), _update_button(here))
    if here.wants_home_screen:
        yield panel(say("ui.keep.home-screen"), paragraph(say("ui.keep.home-screen.how")), look="warning")
    elif not here.persistent:
        yield _strip(say("ui.keep.evictable.short"), _details(device, "keep:details"))
    if not here.offline:
        yield _strip(say("ui.keep.online-only"), None)


def keeping_panel(device: Device, here: Installation) -> Node:
    """For the settings."""
    return panel(
        say("ui.keep"),
        paragraph(_safety(here)),
        paragraph(say("ui.keep.home-screen.how"), " ", say("ui.keep.home-screen.move"))
        if here.wants_home_screen
        else None,
        paragraph(say("ui.keep.offline" if here.offline else "ui.keep.online-only")),
        note(say("ui.version", version=here.version)),
        # Starting anew would lose games that are only in memory.
        row(say("ui.update.ready"), _update_button(here), look="spread") if here.update_ready and here.stores else None,
    )


def note_copy(device: Device, game_id: str) -> None:
    """That the player has a copy. Where there is no room even for this, the copy matters all the more."""
    if device.host.installation:
        with suppress(TableError):
            note_game(device.journal.store, game_id, saved=datetime.now(UTC))


def last_copy(view: AnySeatView) -> Text:
    saved = view.open_game.notes.saved
    return say("ui.copy.saved", when=when(view.device, saved)) if saved else say("ui.copy.never")


def _safety(here: Installation) -> Text:
    if not here.stores:
        return say("ui.keep.none" if here.secure else "ui.keep.insecure")
    return say("ui.keep.persistent" if here.persistent else "ui.keep.evictable")


def _strip(words: Text, way: Node | None) -> Node:
    return h("div.strip", h("span", words), way)


def _details(device: Device, tap: str = "go:settings") -> Node:
    return button(tap, say("ui.details"), partial(device.go, "settings"))


def _update_button(here: Installation) -> Node:
    return button("update", say("ui.update"), here.take_update, look="primary")
