"""Renaming, archiving, backing up and exporting a game."""

import re
import unicodedata
from functools import partial

from referee.core.journal.backup import Backup, back_up, present_line
from referee.core.journal.shelf import archive, rename, shelf
from referee.core.patch import difference, plain
from referee.core.text import say
from referee.ui.desk import AnyDesk
from referee.ui.kit import button, h, panel, paragraph, text_field, toggle
from referee.ui.pages.frame import Content


def page(desk: AnyDesk) -> Content:
    store, game_id = desk.device.journal.store, desk.sitting.id
    archived = any(game.id == game_id and game.archived for game in shelf(store))
    downloads = (
        button(
            "backup",
            say("ui.backup"),
            partial(_save_backup, desk),
            symbol="download",
            hint=say("ui.backup.hint"),
            look="card",
        ),
        button(
            "record",
            say("ui.record"),
            partial(_save_record, desk),
            symbol="list",
            hint=say("ui.record.hint"),
            look="card",
        ),
    )
    body = (
        text_field("name", say("ui.name"), desk.sitting.name, partial(rename, store, game_id)),
        downloads,
        panel(None, paragraph(say("ui.backup.sealed")), look="warning") if desk.status.sealed else None,
        toggle("archive", say("ui.archive"), archived, partial(archive, store, game_id), hint=say("ui.archive.hint")),
    )
    return Content(say("ui.files"), h("div.column.narrow", body))


def file_name(name: str, title: str, ending: str) -> str:
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return "-".join([title, *re.findall("[a-z0-9]+", letters.lower())]) + ending


def _backup(desk: AnyDesk) -> Backup:
    with desk.device.journal.store.transaction() as db:
        return back_up(db, desk.sitting.id, with_secrets=False)


def _save_backup(desk: AnyDesk) -> None:
    desk.device.save_file(file_name(desk.sitting.name, desk.game.id, ".backup.json"), _backup(desk).model_dump_json())


def _save_record(desk: AnyDesk) -> None:
    from referee.core.record import write_record

    backup, game = _backup(desk), desk.game
    entries = [game.entry_adapter.validate_python(row.entry) for row in present_line(backup)[1:]]
    facts = difference(plain(game.components()), backup.facts)
    desk.device.save_file(file_name(backup.name, game.id, ".yaml"), write_record(game, desk.setup, facts, entries))
