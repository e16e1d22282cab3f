"""Forecasts and reasons, as the screens show them."""

from tests.games.thrones.screens.battlefield import game_at, position_of, totals
from tests.games.thrones.steps.battle.field import Field
from tests.ui.tester import Tester


def splitting(journal, field, origin, target, joined):
    """The footman is held back from the attack, and sent to `joined`."""
    field.marching(origin, target)
    tablet = Tester(journal, game=game_at(journal, field))
    return tablet.tap(f"area:{origin}", f"area:{target}", f"go:{target}:footman", f"area:{joined}")


def test_the_outlook_before_a_split_march_counts_the_column_that_supports(journal):
    board = {"ironmans_bay": "greyjoy S", "seagard": "greyjoy F support", "riverrun": "lannister K"}
    tablet = splitting(journal, Field(pyke="greyjoy FK march", **board), "pyke", "riverrun", "seagard")
    assert totals(tablet.tap("outlook")) == [4, 2]


def test_the_outlook_before_a_march_knows_of_the_power_token(journal):
    field = Field(lannisport="stark F march", riverrun="lannister KKK")
    field.marching("lannisport", "riverrun")
    game = game_at(journal, field.set("lannister", discards=tuple(set(field.hand("lannister")) - {"vargo-hoat"})))
    march = "area:lannisport", "area:riverrun"
    assert "loses 1" in Tester(journal, game=game).tap(*march, "outlook").text()
    assert "loses 1" not in Tester(journal, game=game).tap(*march, "leave-token", "outlook").text()


def test_the_totals_against_a_neutral_force_count_the_support_that_is_needed(journal):
    field = Field(blackwater="lannister FK march", crackclaw_point="lannister K support")
    assert totals(splitting(journal, field, "blackwater", "kings-landing", "crackclaw-point")) == [5, 5]


def test_an_army_lost_to_supply_has_its_rule_and_another_retreat_is_refused_until_overruled(journal):
    field = Field(winterfell="greyjoy KKK march", karhold="stark F", castle_black="stark FF").set("stark", supply=0)
    game = game_at(journal, field.march("winterfell", "karhold"))
    tablet = Tester(journal, game=game).tap("card:aeron-damphair", "card:maester-luwin", "show-cards")
    assert "for lack of supply" in tablet.text() and "rule:thrones.retreat.supply" in tablet.controls()
    assert "no supply for one more unit" in tablet.tap("late-retreat", "area:castle-black").text()
    tablet.tap("held:overrule")
    assert position_of(journal, game).areas["castle-black"].routed == {"footman": 1}


def test_a_final_tie_shows_the_iron_throne_its_rule_and_its_mark(journal):
    tablet = Tester(journal, game=game_at(journal, Field(step="game-over", karhold="stark F")))
    assert "Power Iron Throne" in tablet.text() and "No ruling is known" in tablet.text()
    assert "rule:thrones.victory.tie" in tablet.controls()
