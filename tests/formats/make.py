"""`python -m tests.formats.make` writes the sample of the present format. Never run it for one that is released."""

import lzma
import tempfile
from pathlib import Path

from referee.core.formats import FORMAT
from referee.files.copy_file import write_copy
from referee.games import load_game
from referee.journal.store import BACKUPS, FILE
from referee.journal.upkeep import Upkeep
from tests.bench.scenes import MORDOR, SIX_HOUSES
from tests.tables import enter, open_journal, start_recorded
from tests.ui.tester import Tester


def make(folder, sample):
    def save(name, data):
        (sample / f"{name}.xz").write_bytes(lzma.compress(data))

    journal = open_journal(folder)
    for title, record in (("ring", MORDOR), ("thrones", SIX_HOUSES)):
        game = start_recorded(journal, record)
        with journal.store.transaction() as db:
            last = db.execute("SELECT entry FROM rows ORDER BY id DESC").fetchone()["entry"]
        Tester(journal, game=game).tap("undo")
        enter(journal, game, load_game(title).entry_adapter.validate_json(last))
        save(f"{title}.backup.json", Tester(journal, game=game, page="files").download("backup").encode())
    copy = write_copy(load_game("thrones"), journal.my_copy.patch("thrones"))
    (sample / "my-copy-thrones.yaml").write_text(copy, "utf-8")
    Upkeep(journal).finish()
    journal.store.close()
    save(FILE, (folder / FILE).read_bytes())
    save("games-1.sqlite", (folder / BACKUPS / "games-1.sqlite").read_bytes())


if __name__ == "__main__":
    target = Path(__file__).with_name(str(FORMAT))
    target.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        make(Path(scratch), target)
