"""Match the board: corrections, the audit, jumps, and the checklist of an undo."""

import pytest

from referee.games.thrones.engine.jumps import JUMPS
from referee.games.thrones.game import GAME
from referee.text import render
from tests.games.thrones.scene import Scene

FOOTMEN = {"house": "stark", "units": {"footman": 4}}


@pytest.mark.parametrize(
    ("patch", "rules"),
    [
        ({"areas": {"karhold": {"house": "stark", "units": {"footman": 1}}}}, set()),
        ({"areas": {"karhold": FOOTMEN}}, {"supply.reconcile"}),
        (
            {"areas": dict.fromkeys(("karhold", "castle-black", "the-twins"), FOOTMEN)},
            {"supply.reconcile", "setup.piece-limit"},
        ),
        ({"areas": {"karhold": {"house": "stark", "units": {"ship": 1}}}}, {"march.terrain"}),
        ({"areas": {"bay-of-ice": {"house": "stark", "units": {"knight": 1}}}}, {"march.terrain"}),
        ({"areas": {"karhold": {"house": "stark", "units": {"siege_engine": 1}}}}, {"muster.costs"}),
        ({"areas": {"bay-of-ice": {"house": "stark", "token": True}}}, {"control.power-token"}),
        ({"areas": {"the-eyrie": {"house": "stark", "token": True}}}, {"neutral.forces"}),
        ({"houses": {"stark": {"power": 21}}}, {"setup.power-limit"}),
        ({"houses": {"stark": {"supply": 7}}}, {"supply.level"}),
        ({"orders": {"highgarden": "march-star"}}, {"orders.stars"}),
        ({"wildlings": 5}, {"wildlings.track"}),
        ({"round": 11}, {"round.phases"}),
    ],
)
def test_the_audit_reminds_of_what_no_legal_play_leads_to(patch, rules):
    ruling = Scene(step="marches").correct(**patch)
    assert ruling.after and {finding.rule.removeprefix("thrones.") for finding in ruling.findings} == rules


@pytest.mark.parametrize(
    "patch",
    [
        {"tracks": {"fiefdoms": ["stark"]}},
        {"houses": {"stark": None}},
        {"areas": {"karhold": {"house": "martell", "token": True}}},
        {"areas": {"salt-shore": {"house": "stark", "token": True}}},
        {"houses": {"stark": {"discards": ["mace-tyrell"]}}},
        {"stack": []},
        {"stack": [{"step": "tie"}]},
        {"stack": [{"step": "planning"}, {"step": "auction"}]},
        {"stack": [{"step": "planning"}, {"step": "fill-queue"}]},
        {"stack": [{"step": "marches"}, {"step": "battle-cards"}]},
    ],
)
def test_a_position_that_cannot_be_played_is_refused(patch):
    ruling = Scene().correct(**patch)
    assert ruling.after is None and all(finding.final for finding in ruling.refusals)


def test_a_correction_drops_the_order_of_an_emptied_area_and_counts_a_new_one_as_placed():
    scene = Scene(step="marches")
    scene.correct(areas={"white-harbor": None}, orders={"winterfell": "march"})
    assert "white-harbor" not in scene.position.orders
    assert scene.refused("march", origin="the-shivering-sea", order="march") == {"orders.tokens"}


@pytest.mark.parametrize("step", JUMPS)
def test_a_table_can_jump_to_any_step_out_of_a_battle(step):
    scene = Scene(step="marches", riverrun="lannister K march", seagard="stark F")
    scene.do("march", origin="riverrun", to={"seagard": {"knight": 1}}).jump(step)
    assert scene["riverrun"].startswith("lannister K") and not GAME.audit(scene.facts, scene.position)
    assert bool(GAME.offers(scene.facts, scene.position)) == (step != "game-over")


def test_a_jump_into_the_westeros_phase_takes_the_cards_still_to_come():
    scene = Scene().jump("mustering", "winter-is-coming", "sea-of-storms").do("no-more-mustering")
    assert (scene.step, scene.position.task.deck) == ("winter", "ii")
    assert scene.do("redraw", card="game-of-thrones").do("reveal-orders").step == "marches"


def test_an_undo_has_a_checklist_too():
    scene = Scene(step="marches", karhold="stark F march")
    before = scene.position
    scene.do("march", origin="karhold", to={"castle-black": {"footman": 1}}, token=True)
    assert [render(line) for line in GAME.checklist(scene.facts, scene.position, before)] == [
        "Put this order in Karhold: March +0",
        "Remove the power token of Stark from Karhold",
        "Stark: move 1 footman from Castle Black to Karhold",
        "Stark: take 1 power, which makes 5",
    ]
