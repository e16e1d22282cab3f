import pytest
from pydantic import ValidationError

from referee.core.patch import patched
from referee.games.thrones.engine.jumps import JUMPS
from referee.games.thrones.engine.registry import steps_in
from referee.games.thrones.game import GAME
from referee.games.thrones.model.ids import VARIANTS
from referee.games.thrones.rules.board import board_for, border_fix, distance
from referee.text import catalog
from tests.games.thrones.setups import setup_with

FACTS = GAME.components()


@pytest.mark.parametrize(("board", "lands", "seas"), [("base", 34, 11), ("six_player", 38, 12)])
def test_a_board_has_its_areas_and_each_border_runs_both_ways(board, lands, seas):
    areas = FACTS.boards[board].areas
    kinds = [area.kind for area in areas.values()]
    assert (kinds.count("land"), kinds.count("sea")) == (lands, seas)
    assert all(name in areas[other].neighbours for name, area in areas.items() for other in area.neighbours)


@pytest.mark.parametrize("board", FACTS.boards.values())
def test_each_of_the_eight_ports_lies_between_a_castle_and_its_sea(board):
    assert len(board.ports) == 8
    for port in board.ports.values():
        assert board.areas[port.land].castle != "none"
        assert board.areas[port.sea].kind == "sea" and port.sea in board.areas[port.land].neighbours


def test_an_area_is_marked_unconfirmed_exactly_where_its_evidence_is_weak():
    areas = [area for board in FACTS.boards.values() for area in board.areas.values()]
    assert all(bool(area.unconfirmed) == (area.evidence != "reported") for area in areas)


def test_a_house_has_three_tokens_of_each_kind_and_one_of_them_is_starred():
    for kind in ("raid", "march", "defence", "support", "consolidate"):
        orders = [order for order in FACTS.orders.values() if order.kind == kind]
        assert (sum(order.count for order in orders), sum(order.count for order in orders if order.star)) == (3, 1)


def test_everything_has_a_name():
    ids = {
        "area": [name for board in FACTS.boards.values() for name in (*board.areas, *board.ports)],
        "order": FACTS.orders,
        "one-time": FACTS.one_time_orders,
        "westeros": [card for deck in FACTS.decks.values() for card in deck],
        "variant": VARIANTS,
        "step": steps_in(VARIANTS),
        "jump": JUMPS,
    }
    assert not [key for kind in ids for name in ids[kind] if (key := f"thrones.{kind}.{name}") not in catalog("en")]


def test_a_border_can_be_rubbed_out():
    facts = patched(FACTS, border_fix(FACTS, "base", "winterfell", "moat-cailin", exists=False))
    assert distance(board_for(facts, setup_with()), "winterfell", "moat-cailin") == 2


@pytest.mark.parametrize(
    "patch",
    [
        {"boards": {"base": {"areas": {"karhold": None}}}},
        {"boards": {"base": {"areas": {"karhold": {"neighbours": ["braavos"]}}}}},
        {"orders": {"raid": None}},
        {"starts": {"five": {"neutral": {"salt-shore": 3}}}},
        {"cards": {"melisandre": None}},
    ],
)
def test_facts_that_lack_a_part_are_refused(patch):
    with pytest.raises(ValidationError, match="missing from the components"):
        patched(FACTS, patch)
