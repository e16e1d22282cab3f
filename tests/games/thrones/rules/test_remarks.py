"""Whatever the referee does by itself comes with its reason and its rule, and no line tells what did not happen."""

from referee.core.ruling import CHANGES, tell
from referee.games.thrones.game import GAME
from referee.games.thrones.model.position import Task
from referee.games.thrones.rules.victory import grounds
from referee.text import render
from tests.games.thrones.scene import Scene


def beaten(army, *variants, supply=6, card="aeron-damphair", **areas):
    """Karhold borders Winterfell, where the attack comes from, and Castle Black."""
    scene = Scene(*variants, step="marches", winterfell="greyjoy KKK march", karhold=f"stark {army}", **areas)
    return scene.set("stark", supply=supply).march("winterfell", "karhold").cards(card, "maester-luwin")


def starved():
    return beaten("F", supply=0, castle_black="stark FF")


def test_an_army_that_supply_destroys_in_retreat_gets_the_reason():
    assert starved().story.endswith("Stark loses 1 footman, with no supply for the retreat.")
    assert starved().remarks == {
        "retreat.supply": "Stark loses 1 footman for lack of supply in Castle Black: level 0 allows armies of 2 and 2."
    }


def test_a_retreat_that_nobody_survives_is_not_told_as_a_retreat():
    scene = starved().do("retreat-instead", to="castle-black")
    assert scene.story == "Stark loses 1 footman, with no supply for the retreat."
    assert list(scene.remarks) == ["retreat.supply"]


def test_the_table_can_let_them_arrive_all_the_same():
    scene = starved()
    assert "no supply for one more unit" in scene.said("retreat-instead", to="castle-black", lose={})[0]
    assert scene.overrule("retreat-instead", to="castle-black", lose={})["castle-black"] == "stark FFf"


def test_the_same_retreat_again_is_not_told_as_another():
    assert beaten("F").do("retreat-instead", to="castle-black").story == "Stark retreats to Castle Black."


def test_each_loss_in_a_battle_has_its_own_rule():
    scene = beaten("FFEk*#", "siege-engines", "fortifications", card="theon-greyjoy")
    assert set(scene.remarks) == {
        *("casualties.swords", "retreat.defender", "siege-engine.retreat", "routed.retreat"),
        *("control.enemy-token", "fortification.loss"),
    }
    assert list(beaten("F", castle_black="lannister F").remarks) == ["retreat.nowhere"]


def test_a_beaten_attacker_goes_back_or_is_cut_off():
    def attack(**fields):
        scene = Scene(step="marches", lannisport="stark F march", riverrun="lannister KK")
        return scene.march("lannisport", "riverrun", **fields).cards("catelyn-stark", "tyrion-lannister").remarks

    assert "goes back to Lannisport" in attack(token=True)["retreat.attacker"]
    assert "Stark loses 1 footman" in attack()["retreat.attacker"]


def test_ships_that_a_full_port_turns_away_are_not_blamed_on_supply():
    board = {"bay_of_ice": "stark SS", "port_of_winterfell": "stark SS", "winterfell": "stark F"}
    scene = Scene("ports", step="marches", sunset_sea="greyjoy SSS march", **board)
    assert list(scene.march("sunset-sea", "bay-of-ice").cards("aeron-damphair", "maester-luwin").remarks) == [
        "retreat.defender",
        "port.capacity",
    ]


def test_last_cards_a_compulsory_ability_and_a_returning_hand():
    scene = Scene(step="marches", harrenhal="tyrell KK march", riverrun="stark F")
    for house, card in (("tyrell", "ser-loras-tyrell"), ("stark", "maester-luwin")):
        scene.set(house, discards=tuple(one for one in scene.hand(house) if one != card))
    assert {"house-cards.play", "house-cards.loras"} <= set(scene.march("harrenhal", "riverrun").remarks)
    scene = Scene(step="marches", harrenhal="tyrell KK march", riverrun="stark F")
    scene.set("tyrell", discards=tuple(scene.hand("tyrell")[1:]))
    scene.march("harrenhal", "riverrun").cards("mace-tyrell", "maester-luwin")
    assert scene.remarks["house-cards.refresh"].startswith("Tyrell")


def test_a_barred_blade_is_not_told_as_used():
    scene = Scene(step="marches", harrenhal="greyjoy K march", riverrun="stark F").march("harrenhal", "riverrun")
    barring = {"cards": {"catelyn-stark": {"abilities": [{"does": "block-blade"}]}}}  # made up
    scene.do("cards", attacker="euron-crows-eye", defender="catelyn-stark", blade=True, facts=barring)
    assert "uses the Valyrian" not in scene.story and "blade.use" in scene.remarks


def test_the_westeros_cards_say_what_they_did_and_the_log_keeps_it():
    scene = Scene(step="westeros", karhold="stark FFFF", dornish_marches="tyrell F").set("stark", power=20)
    entry, ruling = scene.rule("westeros", cards=["supply", "game-of-thrones", "last-days-of-summer"])
    assert [remark.rule.removeprefix("thrones.") for remark in ruling.remarks] == [
        *("wildlings.track", "westeros.supply", "supply.reconcile"),
        *("westeros.game-of-thrones", "setup.power-limit", "westeros.game-of-thrones"),
    ]
    assert tell(scene.table, entry, ruling).values[CHANGES] == tuple(one.text for one in ruling.remarks)


def test_wildlings_that_meet_no_power_and_no_choice():
    scene = Scene(step="westeros", karhold="stark F")
    for house in scene.position.houses:
        scene.set(house, power=0)
    assert "bidding.bid" in scene.draw(third="wildling-attack", icons=2).remarks
    assert "1 footman" in scene.do("break-tie", ties=["tyrell"]).remarks["wildlings.penalty"]


def test_an_idle_raid_and_the_power_that_is_collected_unasked():
    scene = Scene(karhold="stark F", seagard="greyjoy F")
    scene.do("reveal-orders", orders={"karhold": "raid", "seagard": "consolidate"})
    assert list(scene.remarks) == ["raid.no-target", "consolidate.power"]


def test_what_follows_a_correction_is_explained_too():
    ruling = Scene(karhold="stark FFFF").correct(stack=[{"step": "planning"}, {"step": "supply"}])
    assert "thrones.supply.reconcile" in [remark.rule for remark in ruling.remarks]


def test_an_upgrade_and_a_new_footman_elsewhere_are_no_move_in_either_direction():
    scene = Scene(step="mustering")
    start = scene.position
    recruits = [{"at": "winterfell", "unit": "knight", "upgrade": True}, {"at": "white-harbor", "unit": "footman"}]
    scene.do("muster", house="stark", recruits=recruits)
    assert scene.story == "Stark musters 1 footman and 1 knight in place of a footman"
    assert scene.checklist == [
        "Stark: replace 1 footman with 1 knight in Winterfell",
        "Stark: put 1 footman in White Harbor",
    ]
    assert [render(line) for line in GAME.checklist(scene.facts, scene.position, start)] == [
        "Stark: replace 1 knight with 1 footman in Winterfell",
        "Stark: remove 1 footman from White Harbor",
    ]


def test_a_knight_that_steps_down_is_neither_lost_nor_a_footman_that_moved():
    scene = Scene(options={"knight_may_step_down": True}, karhold="stark K", winterfell="stark FF")
    scene.set(stack=(Task(step="planning"), Task(step="wildling-losses", house="tyrell", houses=("stark",))))
    scene.do("disband", house="stark", units={"winterfell": {"footman": 1}}, step_down={"karhold": 1})
    assert scene.story == "Stark loses 1 footman to the wildlings, and turns 1 knight into a footman"
    assert not [line for line in scene.checklist if ": move" in line]


def test_an_order_that_was_never_there_is_not_to_be_removed():
    assert Scene(step="raids").do("name-orders", orders={"pyke": "none"}).checklist == ["No order lies in Pyke"]


def test_a_win_names_its_rule_and_how_firm_that_is():
    scene = Scene(step="game-over", karhold="stark F")  # each house has its empty home, supply 6 and 5 power
    assert grounds(scene.facts, scene.position) == ("thrones.victory.tie", "our-reading")
    assert grounds(scene.facts, scene.set("stark", power=6).position) == ("thrones.victory.tie", "recalled")
    ahead = Scene(step="game-over", riverrun="stark F")
    assert grounds(ahead.facts, ahead.position) == ("thrones.victory.final", "reported")
