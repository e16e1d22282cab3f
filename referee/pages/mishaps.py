"""Telling the table what a recovery could not bring back, and that the automatic backups are failing."""

from functools import partial

from referee.core.model import Model
from referee.journal.reports import CopyLoss, GameLoss, Report, mark_seen, reports
from referee.pages.names import game_name, when
from referee.text import Text, say
from referee.ui.device import Device
from referee.ui.kit import Child, Children, Node, button, fold, h, icon, note, panel, paragraph, row, sheet

GRAVEST_FIRST = ("lost", "unreadable", "set-back", "gaps", "unsure")
LISTED = 6  # more games than these go into a fold


class Leaving(Model):
    report: int | None = None


def banner(device: Device) -> Node | None:
    """For the pages that do not tell all of it. It stays for as long as its cause does."""
    store = device.journal.store
    lossy = any(not report.lossless for report in reports(store, only_unseen=True).values())
    if not lossy and not store.backup_error:
        return None
    words = say("ui.recovery.banner" if lossy else "ui.backups.failing")
    more = button("go:backups", say("ui.details"), partial(device.go, "backups"))
    return h("div.notice.trouble.lasting", icon("reminder"), h("span", words), more, role="status")


def news(device: Device) -> Children:
    store = device.journal.store
    if store.backup_error:
        yield panel(say("ui.backups.failing"), paragraph(store.backup_error), look="warning.report")
    for number, report in reports(store, only_unseen=True).items():
        if report.lossless:
            way = button(f"recovery:{number}", say("ui.close"), partial(mark_seen, store, number))
        else:
            ask = partial(device.keep(Leaving()).update, report=number)
            way = button(f"recovery:{number}", say("ui.recovery.go-on"), ask)
        title = say("ui.recovery" if report.set_aside else "ui.recovery.missing")
        yield panel(title, told(device, report), row(way), look="warning.report")


def leaving_sheet(device: Device) -> Node | None:
    leaving = device.keep(Leaving())
    if (number := leaving.value.report) is None:
        return None

    def go_on() -> None:
        mark_seen(device.journal.store, number)
        leaving.clear()

    ways = (
        button("leaving:cancel", say("ui.cancel"), leaving.clear),
        button("leaving:go", say("ui.recovery.go-on"), go_on, look="primary"),
    )
    body = (paragraph(say("ui.recovery.sure.hint")), row(ways, look="fill"))
    return sheet("leaving", say("ui.recovery.sure"), leaving.clear, body)


def told(device: Device, report: Report) -> Children:
    if report.lossless:
        yield paragraph(say("ui.recovery.lossless"))
    elif report.whole:
        yield paragraph(say("ui.recovery.whole", count=report.whole))
    games = sorted(report.games, key=lambda game: GRAVEST_FIRST.index(game.fate))
    lines = [_line(_game_name(device, game), _game_loss(device, game)) for game in games]
    copies = [_line(_copy_name(copy), _copy_loss(device, copy)) for copy in report.my_copy]
    if lines or copies:
        yield h("ul.losses", lines[:LISTED], copies)
    if lines[LISTED:]:
        yield fold(say("ui.recovery.more", count=len(lines) - LISTED), h("ul.losses", lines[LISTED:]))
    if report.list_lost:
        yield paragraph(say("ui.recovery.list-lost"))
    for name in report.set_aside if device.journal.store.reachable else ():
        yield note(say("ui.recovery.set-aside", file=str(device.journal.store.folder / name)))


def _game_name(device: Device, game: GameLoss) -> Child:
    return game_name(game.title, game.name), f" · {when(device, game.played)}" if game.played else None


def _line(name: Child, words: Child) -> Node:
    return h("li", h("b", name), h("span", words))


def _game_loss(device: Device, game: GameLoss) -> Children:
    if game.fate in ("lost", "unreadable"):
        yield say(f"ui.recovery.{game.fate}")
        return
    if game.backed_up:
        yield say("ui.recovery.from-backup", when=when(device, game.backed_up)), " "
    elif game.fate == "unsure":
        yield say("ui.recovery.from-rows"), " "
    if game.entries:
        yield say("ui.recovery.gaps" if game.fate == "gaps" else "ui.recovery.entries", count=game.entries), " "
    if game.fate != "gaps" and game.stands_at:
        yield say("ui.recovery.stands-at", story=game.stands_at)


def _copy_name(copy: CopyLoss) -> Text:
    return say("ui.recovery.my-copy", game=game_name(copy.title, "")) if copy.title else say("ui.my-copy")


def _copy_loss(device: Device, copy: CopyLoss) -> Text:
    return say(f"ui.recovery.my-copy.{copy.fate}", when=when(device, copy.backed_up) if copy.backed_up else "")
