"""A game's backup as the bytes of its file, and back."""

from io import BytesIO

from referee.core.steps import at_once
from referee.journal.archive import write_archive
from referee.journal.arrivals import restore_file
from referee.journal.backup import back_up, restore
from referee.journal.backup_file import reading_backup, write_backup
from referee.journal.journal import new_id
from referee.journal.returning import continue_with
from referee.journal.rows import read_game


def saved(journal, game):
    write_backup(back_up(journal, game), file := BytesIO())
    return file.getvalue()


def read(journal, data):
    return at_once(reading_backup(BytesIO(data), len(data), journal.load_game)).game


def restored(journal, data, tap_id=""):
    """As a game of its own, whether or not it is here already."""
    return restore(journal, read(journal, data), new_id(tap_id))


def archived(journal, titles=("race",)):
    at_once(write_archive(journal, titles, file := BytesIO()))
    return file.getvalue()


def arrive(journal, data):
    """As Restore takes a file."""
    return at_once(restore_file(journal, BytesIO(data), ""))


def continued(journal, data):
    (returned,) = arrive(journal, data).returned
    return at_once(continue_with(journal, returned.game, returned.stored()))


def rows_of(journal, game):
    """But for which of them are on the present line."""
    with journal.store.transaction() as db:
        return {row_id: row | {"on_line": None} for row_id, row in read_game(db, game).rows.items()}
