"""A blade spent in vain, unconfirmed neutral forces, and the rarer turns of a battle."""

import pytest
from pydantic import ValidationError

from referee.core.patch import combine
from referee.games.thrones.engine.jumps import call_off
from referee.games.thrones.game import GAME
from referee.games.thrones.model.position import Secret, Task
from referee.games.thrones.queries.my_copy import card_patch
from referee.games.thrones.queries.outlook import battle_outlook
from referee.games.thrones.rules.start_position import start_fix
from referee.games.thrones.rules.stock import in_play
from referee.games.thrones.steps.battle.support import expected_support
from rulebook.thrones.cards import Ability
from tests.games.thrones.scene import Scene
from tests.games.thrones.steps.battle.field import units


def attack(attacker, defender, *variants, **more):
    """From Riverrun on Harrenhal."""
    scene = Scene(*variants, step="marches", riverrun=f"{attacker} march", harrenhal=defender, **more)
    return scene.march("riverrun", "harrenhal")


def new_cards(scene, attacker, defender, **fields):
    """Each card is its id, a made-up strength and its abilities."""
    facts = combine(*(card_patch(card, strength, abilities=more) for card, strength, *more in (attacker, defender)))
    return scene.do("cards", attacker=attacker[0], defender=defender[0], facts=facts, **fields)


@pytest.mark.parametrize("defenders", ["F", "KK"])
def test_a_blade_that_would_change_nothing_can_be_spent_after_the_result(defenders):
    scene = attack("greyjoy K", f"stark {defenders}").cards("balon-greyjoy", "catelyn-stark")
    step, board = scene.step, scene.position.areas
    assert len(scene.reminded("blade")) == 1
    assert not scene.do("blade", use=False).position.blade_used
    scene = attack("greyjoy K", f"stark {defenders}").cards("balon-greyjoy", "catelyn-stark").do("blade")
    assert (scene.position.blade_used, scene.step, scene.position.areas) == (True, step, board)
    assert scene.refused("blade")


def test_a_blade_that_was_kept_cannot_turn_the_battle_afterwards():
    scene = attack("greyjoy K", "stark KF").cards("balon-greyjoy", "catelyn-stark").do("blade", use=False)
    assert scene.impossible("blade") == {"round.step"}


def test_a_bystander_spends_no_blade():
    assert attack("lannister F", "stark KK").cards("vargo-hoat", "catelyn-stark").impossible("blade") == {"round.step"}


def test_a_blade_that_the_opposing_card_bars_is_not_used_up():
    scene = attack("stark F", "greyjoy F", "new-house-cards")
    new_cards(scene, ("stark-new-1", 1, Ability(does="block-blade")), ("greyjoy-new-1", 0), blade=True)
    assert (scene.winner, scene.position.blade_used) == ("stark", False)


def before_kings_landing(players):
    scene = Scene(players=players).jump("marches")
    return scene, {"origin": "kingswood", "order": "march", "to": {"kings-landing": units("F")}}


@pytest.mark.parametrize("players", [3, 4])
def test_with_fewer_than_five_a_neutral_force_too_strong_for_the_march_is_a_question(players):
    scene, march = before_kings_landing(players)
    assert scene.question("march", **march).rule == "thrones.neutral.attack"
    assert scene.overrule("march", **march)["kings-landing"] == "baratheon F"


def test_a_confirmed_neutral_force_refuses_and_an_absent_houses_is_still_a_question():
    scene, march = before_kings_landing(5)
    assert scene.refused("march", **march) == {"neutral.attack"}
    scene, march = before_kings_landing(4)
    scene.do("answer", facts=start_fix(scene.facts, scene.position.setup, neutral={"kings-landing": 5}))
    assert scene.refused("march", **march) == {"neutral.attack"}
    fleet = {"origin": "the-golden-sound", "order": "march", "to": {"ironmans-bay": units("S")}}
    scene.set(orders={"the-golden-sound": "unknown"})
    assert scene.question("march", **fleet).rule == "thrones.neutral.attack"
    assert scene.refused("march", **fleet | {"order": "march-minus"}) == {"neutral.attack"}  # 0 beats no force


def test_a_weaker_neutral_force_becomes_a_fact_and_stays_open_to_question():
    scene, march = before_kings_landing(4)
    scene.do("march", facts=scene.question("march", **march).fix, **march)
    assert (scene["kings-landing"], scene.totals()) == ("baratheon F", (1, 1))
    assert GAME.start(scene.facts, scene.position.setup).neutral["kings-landing"] == 1
    assert scene.position.neutral["the-eyrie"] == 6 and "neutral" in scene.facts.starts["four"].unconfirmed


def test_a_known_support_order_counts_towards_a_march_on_a_neutral_force():
    scene = Scene(step="marches", kingswood="stark KF march", blackwater="stark K support")
    scene.march("kingswood", "kings-landing").do("support", attacker=["blackwater"])
    assert (scene["kings-landing"], scene.position.verdict.by) == ("stark FK", "neutral")


@pytest.mark.parametrize(("defender", "by"), [("stark KK", "strength"), ("stark F", "fiefdoms")])
def test_the_verdict_says_what_decided(defender, by):
    assert attack("lannister F", defender).cards("cersei-lannister", "catelyn-stark").position.verdict.by == by


def test_an_order_of_another_kind_gives_no_bonus_in_defence():
    assert attack("lannister F", "stark F march-star").totals() == (1, 1)


def test_the_attacker_has_none_of_the_defenders_routed_units():
    scene = attack("lannister F", "stark KKf")
    assert in_play(scene.position, "stark") == units("FKK")
    scene.cards("cersei-lannister", "catelyn-stark")
    assert (scene["riverrun"], scene["harrenhal"], scene.position.verdict.lost) == ("lannister f", "stark KKf", {})


def test_who_is_asked_for_support_and_whose_is_expected():
    scene = attack("stark F", "lannister F", blackwater="tyrell F support", stoney_sept="stark F support")
    assert scene.status.awaited == ("stark", "tyrell")
    assert expected_support(scene.facts, scene.position).backing == {"stoney-sept": "attacker"}
    assert scene.impossible("support", attacker=["blackwater"], defender=["blackwater"]) == {"support.declare"}
    assert scene.impossible("support", attacker=["crackclaw-point"]) == {"support.adjacent"}


def test_a_secret_card_is_one_card_from_the_hand():
    scene = attack("stark F", "lannister F").set("stark", discards=("robb-stark",))
    assert scene.refused("pick-card", house="stark", cards=["robb-stark"]) == {"house-cards.discard"}
    for cards in (["eddard-stark"] * 2, ["eddard-stark", "catelyn-stark"]):
        assert scene.refused("pick-card", house="stark", cards=cards) == {"house-cards.play"}


@pytest.mark.parametrize(("held", "asked"), [(1, False), (2, True)])
def test_last_cards_are_played_unasked(held, asked):
    scene = Scene(step="marches", riverrun="stark F march", harrenhal="lannister KK")
    for house in ("stark", "lannister"):
        scene.set(house, discards=tuple(scene.hand(house)[held:]))
    scene.march("riverrun", "harrenhal")
    assert (scene.step == "battle-cards", scene.position.verdict is None) == (asked, asked)
    assert not asked or scene.status.awaited == ("stark", "lannister")


def test_only_the_house_with_an_unread_card_is_asked_to_read_it():
    scene = attack("stark F", "lannister F", "new-house-cards")
    scene.do("cards", attacker="stark-new-1", defender="lannister-new-2", facts=card_patch("stark-new-1", 1))
    assert scene.status.awaited == ("lannister",)


def test_melisandre_may_spend_the_last_power_token():
    scene = attack("baratheon KK", "stark F").set("baratheon", power=1).cards("melisandre", "catelyn-stark")
    assert scene.do("use-ability", card="eddard-stark").power("baratheon") == 0


def test_the_new_tywin_may_spend_all_of_lannisters_power():
    scene = attack("lannister F", "stark F", "new-house-cards")
    new_cards(scene, ("tywin-lannister-new", 0, Ability(does="spend-power")), ("stark-new-1", 1))
    assert scene.refused("use-ability", power=6) == {"house-cards.tywin"}
    assert scene.do("use-ability", power=5).totals() == (6, 2)


def test_cersei_cannot_skip_a_known_order_for_an_unknown_one():
    scene = attack("lannister KK", "stark F", karhold="stark F defence", winterfell="stark F unknown")
    assert scene.cards("cersei-lannister", "catelyn-stark").refused("skip-ability") == {"house-cards.cersei"}
    assert scene.impossible("use-ability", area="essos") == {"setup.start"}


@pytest.mark.parametrize("order", ["support", "march-star"])
def test_brienne_removes_no_other_order(order):
    scene = attack("tyrell F", f"stark KK {order}").cards("brienne-of-tarth", "eddard-stark")
    assert scene["harrenhal"] == f"stark KK {order}"


def test_brienne_in_defence_leaves_tyrells_own_order():
    scene = attack("stark F", "tyrell K defence").cards("catelyn-stark", "brienne-of-tarth")
    assert scene["harrenhal"] == "tyrell K defence"


def test_the_first_house_on_the_tracks_counts_as_known():
    """Baratheon is first on the Iron Throne track."""
    bonus = Ability(does="add-strength", amount=2, only="behind-on-throne")
    scene = attack("lannister F", "baratheon F", "new-house-cards")
    assert new_cards(scene, ("lannister-new-2", 0, bonus), ("baratheon-new-2", 0, bonus)).totals() == (3, 1)


def test_a_card_that_keeps_its_march_order_does_so_only_on_a_win():
    again = ("tyrell-new-1", 0, Ability(does="march-again"))
    won = new_cards(attack("tyrell KK", "stark f", "new-house-cards"), again, ("stark-new-1", 0))
    lost = new_cards(attack("tyrell F", "stark KK", "new-house-cards"), again, ("stark-new-1", 0))
    assert (won["harrenhal"], lost["riverrun"], lost["harrenhal"]) == ("tyrell KK march", "tyrell f", "stark KK")


def test_where_a_retreat_is_beyond_overruling():
    around = {"blackwater": "tyrell F", "stoney_sept": "tyrell *", "crackclaw_point": "stark FFF"}
    scene = attack("lannister KK", "stark FK", **around).cards("cersei-lannister", "catelyn-stark")
    assert scene.impossible("retreat", to="harrenhal") == {"retreat.defender"}
    assert scene.impossible("retreat", to="essos") == scene.impossible("retreat", to="") == {"setup.start"}
    assert scene.impossible("retreat", to="crackclaw-point", lose=units("KK")) == {"retreat.supply"}
    assert scene.overrule("retreat", to="stoney-sept")["stoney-sept"] == "stark fk"


def test_a_beaten_attacker_that_must_choose_its_loss_still_goes_nowhere_but_home():
    board = {"riverrun": "stark FFKK march", "harrenhal": "lannister KKK", "seagard": "stark F", "karhold": "stark FF"}
    scene = Scene(step="marches", **board)
    scene.do("march", origin="riverrun", to={"harrenhal": units("FKK"), "seagard": units("F")}).set("stark", supply=0)
    scene.cards("catelyn-stark", "tyrion-lannister")
    assert "retreat.attacker" in scene.refused("retreat", to="blackwater", lose=units("FK"))
    assert scene.do("retreat", to="riverrun", lose=units("FK"))["riverrun"] == "stark k"


def test_a_full_port_is_no_retreat():
    board = {"sunset_sea": "greyjoy SSS march", "bay_of_ice": "stark S", "port_of_winterfell": "stark SSS"}
    scene = Scene("ports", step="marches", **board).march("sunset-sea", "bay-of-ice")
    scene.cards("aeron-damphair", "catelyn-stark")
    assert (scene.position.verdict.lost, scene.position.verdict.retreat) == ({"defender": {"ship": 1}}, None)


def test_there_is_no_outlook_once_the_cards_are_shown():
    scene = attack("lannister KK", "stark F").cards("cersei-lannister", "catelyn-stark")
    assert (scene.step, battle_outlook(scene.facts, scene.position)) == ("battle-retreat", None)


def test_a_battle_that_is_called_off_leaves_the_marches_open_and_the_attackers_at_home():
    position = call_off(attack("stark K", "lannister F").position)
    assert ([task.step for task in position.stack], position.areas["riverrun"].units) == (["marches"], units("K"))


@pytest.mark.parametrize(
    "change",
    [
        {"origin": "essos"},
        {"attacker": {"house": "martell"}},
        {"attacker": {"house": "lannister"}},
        {"attacker": {"card": "hodor"}},
        {"defender": None},
        {"winner": "attacker"},
    ],
)
def test_a_correction_cannot_leave_a_battle_that_could_not_be_fought(change):
    assert [finding.rule for finding in attack("stark F", "lannister F").correct(battle=change).refusals] == [
        "thrones.combat.steps"
    ]


def test_a_battle_must_be_the_open_step_with_cards_that_exist():
    assert attack("stark F", "lannister F").set(stack=(Task(step="marches"),)).doubts() == {"combat.steps"}
    secret = {"stark": Secret(cards=("hodor",))}
    assert attack("stark F", "lannister F").set(secrets=secret).doubts() == {"combat.steps"}


def test_the_audit_passes_a_verdict_and_an_ability_after_the_result_and_not_half_a_verdict():
    scene = attack("baratheon KK", "stark F").cards("melisandre", "catelyn-stark")
    assert (scene.step, scene.doubts()) == ("battle-ability", set())
    verdict = scene.position.verdict
    assert scene.set(verdict=verdict.but(houses={})).doubts() == {"combat.steps"}
    assert scene.set(verdict=verdict.but(tallies={})).doubts() == {"combat.steps"}


def test_a_used_blade_stays_used_through_the_next_battle():
    scene = Scene(step="marches", riverrun="lannister F march", harrenhal="stark KK").set(blade_used=True)
    assert scene.march("riverrun", "harrenhal").cards("vargo-hoat", "catelyn-stark").position.blade_used


@pytest.mark.parametrize(
    ("attacker", "defender", "cards"),
    [
        ("greyjoy F", "stark F", ("balon-greyjoy", "catelyn-stark")),
        ("greyjoy F", "tyrell F", ("euron-crows-eye", "ser-loras-tyrell")),
    ],
)
def test_the_blade_is_in_vain_after_a_tie_that_was_won_and_against_ser_loras(attacker, defender, cards):
    assert attack(attacker, defender).cards(*cards).do("blade").position.blade_used


def test_a_blade_that_turns_the_battle_is_not_in_vain():
    assert attack("greyjoy F", "stark K").cards("balon-greyjoy", "catelyn-stark").said("blade") == []


def test_no_blade_is_spent_on_a_neutral_force_or_on_last_rounds_battle():
    scene = Scene(step="marches", kingswood="greyjoy KKF march").march("kingswood", "kings-landing")
    assert scene.impossible("blade") == {"round.step"}
    scene = Scene(step="marches", riverrun="greyjoy F march", harrenhal="stark KK", the_arbor="greyjoy F")
    scene.march("riverrun", "harrenhal").cards("balon-greyjoy", "catelyn-stark")
    assert (scene.position.round, scene.impossible("blade")) == (2, {"round.step"})


def test_a_retreat_cannot_be_split():
    scene = attack("lannister KK", "stark FK").cards("vargo-hoat", "catelyn-stark")
    with pytest.raises(ValidationError):
        scene.rule("retreat", to={"blackwater": units("F"), "stoney-sept": units("K")})
    assert scene.do("retreat", to="blackwater")["blackwater"] == "stark fk"


def test_nobody_is_asked_where_to_retreat_if_supply_takes_everyone_anywhere():
    full = {"blackwater": "stark FF", "stoney_sept": "stark FF", "crackclaw_point": "lannister *"}
    scene = attack("lannister KK", "stark F", **full).set("stark", supply=0).cards("vargo-hoat", "catelyn-stark")
    assert (scene.step, scene.position.verdict.lost) == ("marches", {"defender": {"footman": 1}})


def test_a_third_unknown_support_order_is_the_starred_one():
    scene = attack("stark F", "lannister F", blackwater="stark F unknown").set("stark", placed=("support", "support"))
    assert scene.do("support", attacker=["blackwater"]).totals() == (3, 1)


def test_against_a_neutral_force_the_last_support_token_is_supposed_where_it_does_most():
    """One token is left for two unknown orders, and it must go to the knight: 2 + 2 + 1."""
    board = {"kingswood": "stark K march", "blackwater": "stark F unknown", "the_reach": "stark K unknown"}
    scene = Scene(step="marches", **board).set("stark", placed=("march", "support", "support"))
    assert scene.march("kingswood", "kings-landing").step == "battle-support"


def test_cersei_in_defence_may_take_no_order_but_the_attackers():
    scene = attack("stark F", "lannister KK defence", karhold="stark F support")
    scene.cards("catelyn-stark", "cersei-lannister")
    assert (scene["karhold"], scene["harrenhal"]) == ("stark F", "lannister KK defence")
