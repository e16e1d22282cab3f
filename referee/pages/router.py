"""Who may see what, and which page an address leads to."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from referee.core.errors import DamagedGame, Recovered, TableError
from referee.games import screens_of
from referee.journal.access import BIG_SCREEN, opens_table, seat_of
from referee.journal.sketches import sketches_edition
from referee.pages import (
    aid,
    backups,
    big_screen,
    calculators,
    deleted,
    files,
    finished_games,
    home,
    lay_out,
    learn,
    log,
    lookup,
    match,
    mend,
    my_copy,
    pack_up,
    play,
    rebuild,
    result_form,
    seats,
    settings,
    setup,
    sketch,
)
from referee.pages.frame import Content, framed
from referee.pages.thing import thing_sheet, writing_sheet
from referee.pages.writing_down import release_withheld
from referee.text import Text, say
from referee.ui.device import Device
from referee.ui.kit import Node, Words, button, h, icon, panel, paragraph, row
from referee.ui.seat_view import AnySeatView, SeatView

# For every device that is let in; then for the tablet; then those of a game, for its seats and for the tablet.
OPEN_PAGES: dict[str, Callable[[Device, AnySeatView | None], Content]] = {
    "rules": lookup.page,
    "calculators": calculators.page,
    "sketch": sketch.page,
    "aid": aid.page,
    "learn": learn.page,
    "settings": settings.page,
}
TABLE_PAGES: dict[str, Callable[[Device, AnySeatView | None], Content]] = {
    "new": setup.page,
    "my-copy": my_copy.page,
    "past": finished_games.page,
    "result": result_form.page,
    "backups": backups.page,
}
SEAT_PAGES: dict[str, Callable[[AnySeatView], Content]] = {"": play.page, "log": log.page, "pack": pack_up.page}
GAME_PAGES = SEAT_PAGES | {
    "match": match.page,
    "seats": seats.page,
    "big-screen": big_screen.page,
    "files": files.page,
    "lay-out": lay_out.page,
    "sheet": pack_up.sheet_page,
    "rebuild": rebuild.page,
}
PAST_PAGES = {"": play.page, "match": match.page}  # during a mend, these show the moment at which it waits
ASKING_PAGES = ("rules", "calculators", "sketch")  # and these answer for that moment
PRESENT_PAGES = GAME_PAGES.keys() - {*PAST_PAGES, "log"}  # from these, only Continue leads back to it


@dataclass(frozen=True)
class Page:
    title: Words
    screen: Node
    stamp: str  # a tap counts only on the page and step that it was made on


@dataclass(frozen=True)
class Admission:
    game: str | None
    seat: str | None


def admission(device: Device) -> Admission | None:
    if "seat" in device.route:
        seated = seat_of(device.journal.store, device.route["seat"])
        return Admission(*seated) if seated else None
    if device.host.keyed and not opens_table(device.journal.store.folder, device.route.get("key", "")):
        return None
    return Admission(device.route.get("game"), None)


def watched(device: Device) -> object:
    """Changes whenever the device's screen may have."""
    try:
        admitted = admission(device)
        if admitted is None:
            return None
        journal = device.journal
        version = (
            journal.version(admitted.game)
            if admitted.game
            else (journal.changes(), sketches_edition(journal.store.folder))
        )
        return admitted, version, journal.my_copy.edition(), journal.store.recoveries, journal.store.backup_error
    except (TableError, OSError) as error:
        return str(error)


def page_for(device: Device, *, again: bool = False) -> Page:
    try:
        admitted = admission(device)
        return _admitted_page(device, admitted) if admitted else _shut_out(device)
    except TableError as error:
        if isinstance(error, Recovered) and not again:
            return page_for(device, again=True)
        mendable = isinstance(error, DamagedGame) and "seat" not in device.route
        ways = [home.backups_button(device)] if mendable else []
        told = device.notice.text if device.notice else error.text
        return _notice("reminder", say("ui.trouble"), told, *ways, _way_home(device))


def fault_page(device: Device) -> Page:
    """A fault of ours must not be a dead end, nor show a traceback."""
    device.drop_drafts()
    ways = [button("fault:again", say("ui.fault.again"), device.forget, look="primary")]
    if "game" in device.route:
        ways += [button("go:log", say("ui.log"), partial(device.go, "log"), symbol="list")]
        ways += [button("go:match", say("ui.match"), partial(device.go, "match"), symbol="edit")]
    return _notice("reminder", say("ui.trouble"), say("ui.fault.screen"), *ways, _way_home(device))


def _admitted_page(device: Device, admitted: Admission) -> Page:
    view: AnySeatView | None = None
    if admitted.game:
        open_game = device.journal.open(admitted.game)
        view = SeatView(device, open_game, admitted.seat, screens_of(open_game.game.id).questions)
        if admitted.seat == BIG_SCREEN:
            return Page(view.status.chapter, big_screen.watched(view), "watching")
        device.drop_old_drafts(open_game.id, but_for=view.question)
        release_withheld(view)
    if device.route.get("page") in PRESENT_PAGES:
        device.turn_to(mend="")
    moment = mend.in_the_past(view) if view else None
    name = device.route.get("page", "")
    anywhere = OPEN_PAGES if admitted.seat else OPEN_PAGES | TABLE_PAGES
    if view and view.open_game.notes.deleted:
        if admitted.seat:
            return _shut_out(device)
        content = anywhere[name](device, None) if name in anywhere else deleted.page(device, view.open_game)
        view = None
    elif moment and name in ASKING_PAGES:
        view, content = moment, mend.asked_in_the_past(moment, anywhere[name](device, moment))
    elif name in anywhere:
        content = anywhere[name](device, view)
    elif moment and name in PAST_PAGES:
        view, content = moment, mend.past_page(moment, PAST_PAGES[name])
    elif view and not (name or view.seat) and (result := result_form.entered_result(view)):
        view, content = None, result
    elif view:
        name = name if _has_page(view, name) else ""
        content = (SEAT_PAGES if admitted.seat else GAME_PAGES).get(name, play.page)(view)
    else:
        content = home.page(device)
    content = replace(content, over=(content.over, thing_sheet(device, view), writing_sheet(device, view)))
    # Only these pages are untouched by the game moving on, so only there does a late tap still count.
    step = view.step if view and name not in OPEN_PAGES else ""
    return Page(content.title, framed(device, view, content), f"{name} {step}")


def _has_page(view: AnySeatView, name: str) -> bool:
    screens = screens_of(view.game.id)
    needs = {
        **dict.fromkeys(("seats", "big-screen"), view.device.host.phones),
        **dict.fromkeys(("pack", "sheet", "rebuild"), screens.packing),
        "lay-out": screens.teaching,
    }
    return bool(needs.get(name, True))


def _shut_out(device: Device) -> Page:
    return _notice("lock", say("ui.shut-out"), say("ui.shut-out.seat" if "seat" in device.route else "ui.shut-out.key"))


def _way_home(device: Device) -> Node:
    return button("go:home", say("ui.home"), partial(device.go, game=""), symbol="home")


def _notice(symbol: str, title: Text, text: Text, *ways: Node) -> Page:
    screen = h("main.alone", h("h1", icon(symbol), title), panel(None, paragraph(text), row(ways)), key="notice")
    return Page(title, screen, "notice")
