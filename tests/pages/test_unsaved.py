"""Match the board's unsaved edits stay until they are saved or given up on purpose."""

import pytest

from tests.tables import enter, start_game
from tests.ui.tester import Tester

MARCHING = [{"do": "reveal-orders"}, {"do": "no-more-raids"}]


@pytest.fixture
def game(journal):
    return start_game(journal, "thrones", MARCHING, players=["stark", "lannister", "baratheon"])


def editing(journal, game):
    """Winterfell starts with a footman and a knight, and gets a second knight."""
    return Tester(journal, game=game, page="match").tap("area:winterfell", "units:knight:2")


def position(journal, game):
    return journal.open(game).table.position


def march(unit):
    return {"do": "march", "from": "winterfell", "to": {"moat-cailin": {unit: 1}}, "order": "march"}


def test_discard_asks_first(journal, game):
    tablet = editing(journal, game).tap("match:discard")
    assert "Winterfell" in tablet.text().partition("Discard your edits?")[2]
    assert "match:save" in tablet.tap("discard:keep").controls()
    assert "match:save" not in tablet.tap("match:discard", "discard:go").controls()


def test_edits_outlast_an_entry_an_undo_and_a_reload(journal, game):
    tablet = editing(journal, game).tap("go:game", "undo", "redo", "no-more")
    tablet = Tester(journal, game=game, page="match", memory=tablet.frame["memory"])
    assert "laid over the game" in tablet.text()
    tablet.tap("match:save")
    assert position(journal, game).areas["winterfell"].units == {"footman": 1, "knight": 2}
    assert position(journal, game).phase != "marches"
    assert "match:save" not in tablet.tap("menu", "menu:match").controls()


def test_an_edit_and_a_move_of_other_units_both_count(journal, game):
    tablet = editing(journal, game)
    enter(journal, game, march("footman"))
    tablet.refresh().tap("match:save")
    areas = position(journal, game).areas
    assert (areas["winterfell"].units, areas["moat-cailin"].units) == ({"knight": 2}, {"footman": 1})


@pytest.mark.parametrize(("side", "units"), [("mine", {"footman": 1, "knight": 2}), ("game", {"footman": 1})])
def test_the_table_is_asked_where_both_changed_one_value(journal, game, side, units):
    tablet = editing(journal, game).tap("area:lannisport", "units:footman:2")
    enter(journal, game, march("knight"))
    assert "match:save" not in tablet.refresh().controls()
    tablet.tap(f"clash:areas.winterfell.units.knight:{side}", "match:save")
    areas = position(journal, game).areas
    assert (areas["winterfell"].units, areas["lannisport"].units["footman"]) == (units, 2)


def test_edited_units_are_not_handed_to_an_areas_new_owner(journal, game):
    tablet = editing(journal, game)
    enter(journal, game, {"do": "correct", "position": {"areas": {"winterfell": {"house": "lannister"}}}})
    tablet.refresh().tap("clash:areas.winterfell:mine", "match:save")
    winterfell = position(journal, game).areas["winterfell"]
    assert (winterfell.house, winterfell.units) == ("stark", {"footman": 1, "knight": 2})
