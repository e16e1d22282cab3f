import random

import pytest

from referee.games.thrones.engine.flow import as_if_made
from referee.games.thrones.game import GAME
from referee.games.thrones.queries.outlook import battle_outlook
from referee.games.thrones.steps.battle.support import DeclareSupport
from referee.games.thrones.steps.march import March
from tests.games.thrones.steps.battle.field import Field, units
from tests.random_play import assert_reads


def ahead(field, support=None):
    march = March(origin="riverrun", order="march", to={"harrenhal": units("K")})
    marched = as_if_made(field.facts, field.position, march)
    return battle_outlook(field.facts, marched, support)


def board(**more):
    return Field(riverrun="stark K unknown", harrenhal="lannister F unknown", **more)


def test_before_a_march_it_counts_the_open_discards_and_known_own_support_and_says_what_it_leaves_out():
    field = board(blackwater="lannister F support", stoney_sept="tyrell KK unknown")
    view = ahead(field.set("lannister", discards=("tywin-lannister",)))
    # 2 against 2, Stark wins ties, and Lannister's best card is now a 2.
    assert view.sure_winners("attacker") == ["eddard-stark", "robb-stark", "greatjon-umber"]
    assert [note.key for note in view.notes] == ["thrones.outlook.uncounted", "thrones.outlook.unknown-order"]
    assert_reads(*view.notes)
    assert ahead(field, DeclareSupport(defender=("blackwater", "stoney-sept"))).needed("attacker") == 3


def test_a_table_can_switch_it_off():
    assert ahead(board(options={"outlook": False})) is None


def test_a_secret_choice_does_not_show_in_it():
    field = Field(riverrun="stark K march", harrenhal="lannister F").march("riverrun", "harrenhal")
    before = battle_outlook(field.facts, field.position)
    field.do("pick-card", house="lannister", cards=["tywin-lannister"])
    assert battle_outlook(field.facts, field.position) == before


@pytest.mark.parametrize(("attacker", "defender"), [("tyrell", "martell"), ("stark", "greyjoy"), ("martell", "tyrell")])
def test_every_cell_is_what_the_tracker_makes_of_those_two_cards(attacker, defender):
    field = Field("martell", riverrun=f"{attacker} FK march", harrenhal=f"{defender} FF defence")
    opened, rng = field.march("riverrun", "harrenhal").table, random.Random(0)
    for (mine, theirs), cell in battle_outlook(field.facts, field.position).cells.items():
        field.table = opened
        field.cards(mine, theirs)
        while field.position.battle:
            offers = [one for one in GAME.offers(field.facts, field.position) if one.do != "skip-ability"]
            field.do(**rng.choice([one for one in offers if getattr(one, "use", True)]).model_dump())
        verdict = field.position.verdict
        assert (verdict.winner, field.totals()) == (cell.winner, tuple(cell.totals.values())), (mine, theirs)
        assert {role: sum(verdict.lost.get(role, {}).values()) for role in cell.losses} == cell.losses, (mine, theirs)
