"""`python -m tests.formats.make` writes the sample of the present format. Never run it for one that is released."""

import lzma
import shutil
import tempfile
from datetime import date
from pathlib import Path

from referee.core.formats import FORMAT
from referee.files.copy_file import write_copy
from referee.games import GAMES, load_game
from referee.journal import erased
from referee.journal.deleting import delete, erase
from referee.journal.notes import Result, TimePlayed, note_game
from referee.journal.players import name_players
from referee.journal.store import BACKUPS, FILE
from referee.journal.upkeep import Upkeep
from tests.bench.scenes import MORDOR, SIX_HOUSES
from tests.journal.backups import archived
from tests.journal.harm import keep_up
from tests.tables import enter, open_journal, start_game, start_recorded
from tests.ui.tester import Tester


def make(folder, sample):
    def save(name, data):
        (sample / f"{name}.xz").write_bytes(lzma.compress(data))

    journal = open_journal(folder)
    for title, record in (("ring", MORDOR), ("thrones", SIX_HOUSES)):
        game = start_recorded(journal, record)
        with journal.store.transaction() as db:
            last = db.execute("SELECT entry FROM rows ORDER BY id DESC").fetchone()["entry"]
        name_players(journal.store, game, {"frodo": "Anna", "stark": "Zoë"})
        Tester(journal, game=game).tap("undo")
        enter(journal, game, load_game(title).entry_adapter.validate_json(last))
        save(f"{title}.backup.json", Tester(journal, game=game, page="files").download("backup").encode())
    copy = write_copy(load_game("thrones"), journal.my_copy.patch("thrones"))
    (sample / "my-copy-thrones.yaml").write_text(copy, "utf-8")
    result = Result(
        day=date(2024, 3, 1), winners=("frodo", "sam"), score=71, time_played=TimePlayed(minutes=40, whole=False)
    )
    note_game(journal.store, start_game(journal, "ring", name="Entered"), result=result, left_out=True)
    delete(journal.store, start_game(journal, "ring", name="Deleted"))
    (sample / "everything.zip").write_bytes(archived(journal, GAMES))
    delete(journal.store, doomed := start_game(journal, "ring", name="Erased"))
    keep_up(journal)
    save("games-1.sqlite", (folder / BACKUPS / "games-1.sqlite").read_bytes())  # it still has the erased game
    erase(journal.store, doomed)
    shutil.copyfile(folder / erased.FILE, sample / erased.FILE)
    Upkeep(journal).finish()
    save(FILE, (folder / FILE).read_bytes())


if __name__ == "__main__":
    target = Path(__file__).with_name(str(FORMAT))
    target.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        make(Path(scratch), target)
