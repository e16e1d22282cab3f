"""A game's backup as the bytes of its file, and back."""

from io import BytesIO

from referee.journal.backup import back_up, restore
from referee.journal.backup_file import read_backup, write_backup
from referee.journal.journal import new_id


def saved(journal, game):
    write_backup(back_up(journal, game), file := BytesIO())
    return file.getvalue()


def restored(journal, data, tap_id=""):
    return restore(journal, read_backup(BytesIO(data), journal.load_game).game, new_id(tap_id))
