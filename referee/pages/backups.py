"""The automatic backups: what each file holds, restoring a game from one, and earlier recoveries."""

from functools import partial

from referee.core.model import Model
from referee.journal.backup import restore_copy
from referee.journal.copies import WHOLE_JOURNAL, BackupFile, Copy, backup_files
from referee.journal.game_list import shown_name
from referee.journal.journal import new_id
from referee.journal.reports import reports
from referee.journal.store import BACKUPS
from referee.pages.frame import Content
from referee.pages.mishaps import news, told
from referee.pages.names import game_name, when
from referee.text import say
from referee.ui.device import Device
from referee.ui.kit import Node, badge, button, fold, grid, h, note, panel, paragraph, row, sheet
from referee.ui.seat_view import AnySeatView


class Browsing(Model):
    file: str = ""
    place: int | None = None  # of the game that is about to be restored


def page(device: Device, _view: AnySeatView | None) -> Content:
    store, browsing = device.journal.store, device.keep(Browsing()).value
    files = backup_files(store.folder)
    opened = next((file for file in files if file.path.name == browsing.file), files[0] if files else None)
    unseen = reports(store, only_unseen=True)
    body = (
        news(device),
        paragraph(say("ui.backups.hint")),
        row([_file(device, file, chosen=file is opened) for file in files]) if files else None,
        _games(device, opened) if opened else panel(None, paragraph(say("ui.backups.none"))),
        [
            fold(say("ui.recovery.earlier", when=when(device, report.when)), told(device, report))
            for number, report in reports(store).items()
            if number not in unseen
        ],
        note(say("ui.backups.folder", folder=str(store.folder / BACKUPS))) if store.reachable else None,
    )
    chosen = [copy for copy in opened.copies if copy.place == browsing.place] if opened else []
    return Content(say("ui.backups"), h("div.column.report", body), over=[_sheet(device, copy) for copy in chosen])


def _file(device: Device, file: BackupFile, *, chosen: bool) -> Node:
    label = when(device, file.copies[-1].taken) if file.copies else say("ui.backups.empty")
    hint = say("ui.backups.older") if file.path.match(WHOLE_JOURNAL) else file.path.name.removesuffix(".sqlite")
    damaged = badge(say("ui.backups.damaged"), look="bad") if file.damaged or file.path.match("damaged-*") else None
    turn_to = partial(device.keep(Browsing()).set, Browsing(file=file.path.name))
    return button(f"file:{file.path.name}", label, turn_to, hint=damaged or hint, look="chip", chosen=chosen)


def _games(device: Device, file: BackupFile) -> Node:
    cards = [
        button(
            f"copy:{copy.place}",
            game_name(copy.title, shown_name(copy.name)),
            partial(device.keep(Browsing()).set, Browsing(file=file.path.name, place=copy.place)),
            symbol="undo",
            hint=say("ui.backups.played", when=when(device, copy.played)),
            look="card",
        )
        for copy in sorted(file.copies, key=lambda copy: copy.played.isoformat(), reverse=True)
    ]
    return grid(cards, width=300) if cards else panel(None, paragraph(say("ui.backups.no-games")))


def _sheet(device: Device, copy: Copy) -> Node:
    close = partial(device.keep(Browsing()).update, place=None)
    name = game_name(copy.title, shown_name(copy.name))

    def restore() -> None:
        close()
        device.go(game=restore_copy(device.journal, copy, new_id(device.tap_id), device.words(name)))
        device.tell(say("ui.restored", count=1))

    there = device.journal.version(copy.game) is not None
    ways = (
        button("copy:cancel", say("ui.cancel"), close),
        button("copy:restore", say("ui.backups.restore"), restore, look="primary"),
    )
    words = say("ui.backups.beside" if there else "ui.backups.back", when=when(device, copy.taken))
    return sheet("copy", name, close, paragraph(words), row(ways, look="fill"))
