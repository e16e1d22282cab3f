"""What the long run has found."""

from referee.core.ruling import rule_on
from referee.games.thrones.game import GAME
from tests.games.thrones.setups import setup_with
from tests.random_play import open_table


def test_a_neutral_force_has_no_defence_order_even_where_a_correction_left_a_unit_beside_it():
    footman = {"house": "baratheon", "units": {"footman": 1}}
    areas = {"blackwater": footman, "kings-landing": footman, "the-reach": footman | {"units": {"knight": 2}}}
    table = open_table(GAME, setup_with())
    for entry in (
        {"do": "correct", "position": {"areas": areas, "houses": {"baratheon": {"supply": 6}}}},
        {"do": "reveal-orders"},
        {"do": "no-more-raids"},
        {"do": "march", "from": "blackwater", "to": {"kings-landing": {"footman": 1}}, "order": "march"},
    ):
        table = rule_on(table, GAME.entry_adapter.validate_python(entry)).after
    assert GAME.status(table.facts, table.position).awaited == ("baratheon",)
