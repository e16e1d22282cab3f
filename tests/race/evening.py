"""Run in a copy of the project that has the race as its third game."""

from pathlib import Path

from referee.games import GAMES
from referee.pages import router
from tests.journal.backups import archived
from tests.tables import open_journal
from tests.ui.tester import Tester

journal = open_journal(Path("data"))
tablet = Tester(journal).tap("new:race", "start", "run:hare:3", "run:tortoise:4")
assert "more than a stride" in tablet.text()
assert "A runner goes no further" in tablet.tap("rule:race.run.stride").text()
tablet.tap("rule-sheet:close", "held:overrule", "undo", "redo", "menu", "menu:match", "hare:more", "match:save")
game = tablet.device.route["game"]
assert journal.open(game).table.position.spaces == {"hare": 4, "tortoise": 4}
for page in router.OPEN_PAGES | router.TABLE_PAGES | router.GAME_PAGES:
    assert Tester(journal, game=game, page=page, title="race").controls()
    assert Tester(journal, page=page, title="race").controls()
Tester(journal, page="past", title="race").tap("past:enter", "won:hare").tap("player:hare", value="Anna").tap(
    "result:save"
)
past = Tester(journal, page="past")
assert "Anna 1 1 100%" in past.text() and "Anna,1" in past.download("past:export")
assert "Anna" in Tester(journal).tap("new:race", "person:Anna", "start", "menu", "menu:seats").text()
elsewhere = Tester(open_journal(Path("elsewhere"))).upload("restore", archived(journal, GAMES)).work()
assert "3 games have been restored" in elsewhere.text()
Path("race.yaml").write_text(Tester(journal, game=game, page="files").download("record"), "utf-8")
