"""One game as a whole: its name and its players, backing it up, its result, and putting it away."""

import json
import re
import unicodedata
from functools import partial
from io import BytesIO

from referee.core.patch import difference, plain
from referee.files.record import write_record
from referee.journal.backup import back_up, entries_of
from referee.journal.backup_file import write_backup
from referee.journal.deleting import delete
from referee.journal.game_list import archive, list_games, rename
from referee.journal.notes import note_game
from referee.pages.frame import Content
from referee.pages.keeping import last_copy, note_copy
from referee.pages.players import players_panel
from referee.text import say
from referee.ui.kit import Children, Node, button, column, h, panel, paragraph, text_field, toggle
from referee.ui.seat_view import AnySeatView

SPELLED_OUT = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"})
MAX_FILE_NAME = 70  # in letters of up to three bytes, where systems allow 255 bytes


def page(view: AnySeatView) -> Content:
    store, game_id = view.device.journal.store, view.open_game.id
    archived = any(game.id == game_id and game.archived for game in list_games(store))
    downloads = (
        button(
            "backup",
            say("ui.backup"),
            partial(_save_backup, view),
            symbol="download",
            hint=(say("ui.backup.hint"), h("b.own-line", last_copy(view)) if view.device.host.installation else None),
            look="card",
        ),
        button(
            "record",
            say("ui.record"),
            partial(_save_record, view),
            symbol="list",
            hint=say("ui.record.hint"),
            look="card",
        ),
    )
    names = (
        text_field("name", say("ui.name"), view.open_game.name, partial(rename, store, game_id)),
        players_panel(view),
    )
    rest = (
        downloads,
        panel(None, paragraph(say("ui.backup.sealed")), look="warning") if view.status.sealed else None,
        panel(None, paragraph(say("ui.backup.hands")), look="warning") if view.open_game.notes.hands_wait else None,
        _putting_away(view, archived),
    )
    return Content(say("ui.files"), h("div.halves", column(names), column(rest)))


def _putting_away(view: AnySeatView, archived: bool) -> Children:
    device, store, game_id, notes = view.device, view.device.journal.store, view.open_game.id, view.open_game.notes

    def leave_out(left_out: bool) -> None:
        note_game(store, game_id, left_out=left_out)

    def delete_it() -> None:
        delete(store, game_id)
        device.go()

    if not (view.status.outcome or notes.result):
        hint, enter = say("ui.result.enter.hint"), partial(device.go, "result")
        yield button("go:result", say("ui.result.enter"), enter, symbol="chart", hint=hint, look="wide")
    yield toggle("archive", say("ui.archive"), archived, partial(archive, store, game_id), hint=say("ui.archive.hint"))
    yield toggle("left-out", say("ui.leave-out"), notes.left_out, leave_out, hint=say("ui.leave-out.hint"))
    hint = say("ui.delete.hint" if device.host.phones else "ui.delete.hint.alone")
    yield button("delete", say("ui.delete"), delete_it, symbol="bin", hint=hint, look="wide.danger")


def copy_offer(view: AnySeatView) -> Node | None:
    """For the end of a game whose only home is a browser's storage."""
    if not view.device.host.installation:
        return None
    save = partial(_save_backup, view)
    return button("backup", say("ui.copy.save"), save, symbol="download", hint=last_copy(view), look="wide")


def file_name(name: str, title: str, ending: str) -> str:
    bare = unicodedata.normalize("NFKD", name).casefold().translate(SPELLED_OUT)
    letters = "".join(letter for letter in bare if not unicodedata.combining(letter))
    return "-".join([title, *re.findall(r"[^\W_]+", letters)])[:MAX_FILE_NAME] + ending


def _save_backup(view: AnySeatView) -> None:
    write_backup(back_up(view.device.journal, view.open_game.id), file := BytesIO())
    name = file_name(view.open_game.name, view.game.id, ".backup.json")
    view.device.save_file(name, file.getvalue(), partial(note_copy, view.device, view.open_game.id))


def _save_record(view: AnySeatView) -> None:
    game, stored = view.game, back_up(view.device.journal, view.open_game.id).game
    facts = difference(plain(game.components()), json.loads(stored.header["facts"]))
    record = write_record(game, view.setup, facts, entries_of(game, stored))
    view.device.save_file(file_name(view.open_game.name, game.id, ".yaml"), record)
