"""Run in a copy of the project that has the race as its third game."""

from pathlib import Path

from referee.pages import router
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
Path("race.yaml").write_text(Tester(journal, game=game, page="files").download("record"), "utf-8")
