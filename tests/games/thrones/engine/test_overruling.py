"""Whatever can be carried out at all, the table may allow."""

from referee.games.thrones.engine.jumps import call_off
from referee.games.thrones.rules.stock import in_play
from tests.games.thrones.scene import Scene
from tests.games.thrones.steps.battle.field import units

TWO_WAYS = {"origin": "riverrun", "to": {"harrenhal": units("K"), "stoney-sept": units("KF")}}


def two_battles():
    scene = Scene(step="marches", riverrun="stark FKK march-star", harrenhal="tyrell KK", stoney_sept="lannister F")
    assert scene.refused("march", **TWO_WAYS) == {"march.one-battle"}
    return scene.overrule("march", **TWO_WAYS)


def test_two_battles_from_one_march_are_fought_one_after_another():
    scene = two_battles()
    assert "Stark: move 1 footman and 1 knight from Riverrun to Stoney Sept" in scene.checklist
    assert (in_play(scene.position, "stark"), scene.totals()) == (units("FKK"), (3, 4))
    scene.cards("catelyn-stark", "margaery-tyrell")
    assert scene.story.endswith("Tyrell beats Stark in Harrenhal, 5 to 3. Stark retreats to Riverrun.")
    assert (scene["riverrun"], scene.step, scene.totals()) == ("stark k", "battle-cards", (4, 1))
    scene.do("pick-card", house="stark", cards=["greatjon-umber"]).do("cards", defender="vargo-hoat")
    assert "Harrenhal" not in scene.story and "Stark beats Lannister in Stoney Sept, 6 to 1." in scene.story
    assert (scene["stoney-sept"], scene["harrenhal"], scene.step) == ("stark FK", "tyrell KK", "marches")


def test_calling_off_the_first_of_two_battles_brings_both_armies_home():
    assert call_off(two_battles().position).areas["riverrun"].units == units("FKK")


def test_a_ship_mustered_into_enemy_ships_takes_their_place():
    scene = Scene(winterfell="stark F", bay_of_ice="greyjoy S").jump("mustering")
    muster = {"house": "stark", "recruits": [{"at": "winterfell", "unit": "ship", "to": "bay-of-ice"}]}
    assert scene.refused("muster", **muster) == {"muster.ships"}
    assert scene.overrule("muster", **muster)["bay-of-ice"] == "stark S"
    assert "Greyjoy: remove 1 ship from Bay of Ice" in scene.checklist


def test_a_retreat_into_enemy_units_takes_their_place():
    scene = Scene(step="marches", riverrun="lannister KK march", harrenhal="stark FK", blackwater="tyrell F")
    scene.march("riverrun", "harrenhal").cards("vargo-hoat", "catelyn-stark")
    assert scene.overrule("retreat", to="blackwater")["blackwater"] == "stark fk"


def test_a_siege_engine_without_its_variant():
    scene = Scene(winterfell="stark F").jump("mustering")
    scene.overrule("muster", house="stark", recruits=[{"at": "winterfell", "unit": "siege_engine"}])
    assert (scene["winterfell"], scene.doubts()) == ("stark FE", {"muster.costs"})


def test_an_area_that_supports_its_own_defence():
    scene = Scene(step="marches", riverrun="lannister K march", harrenhal="stark K unknown")
    assert scene.march("riverrun", "harrenhal").overrule("support", defender=["harrenhal"]).totals() == (2, 4)


def test_units_sent_to_their_own_area_stay():
    scene = Scene(step="marches", riverrun="stark FK march")
    scene.overrule("march", origin="riverrun", to={"riverrun": units("F"), "seagard": units("K")})
    assert (scene["riverrun"], scene["seagard"]) == ("stark F", "stark K")


def test_a_westeros_phase_without_its_third_card():
    assert Scene(step="westeros").overrule("westeros", cards=["supply", "game-of-thrones"]).step == "planning"


def test_an_order_without_units_is_left_out():
    scene = Scene("one-time-orders", winterfell="stark F", karhold="stark *", pyke="greyjoy F")
    plan = {"house": "stark", "orders": {"winterfell": "march", "karhold": "raid", "pyke": "defence"}}
    scene.overrule("plan", **plan).overrule("plan-one-time", house="stark", area="karhold", order="recruit")
    scene.overrule("reveal-orders", orders={"seagard": "raid"}, one_time={"seagard": "recruit"})
    assert (scene.position.orders, scene.position.one_time) == ({"winterfell": "march", "pyke": "unknown"}, {})


def test_the_table_can_let_a_power_token_collect():
    scene = Scene(step="consolidate", karhold="stark *", pyke="greyjoy F unknown")
    assert scene.refused("consolidate", areas=["karhold"]) == {"orders.needs-unit"}
    assert scene.overrule("consolidate", areas=["karhold"]).power("stark") == 5 + 1 + 1  # Karhold has a crown
