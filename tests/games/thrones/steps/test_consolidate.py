from tests.games.thrones.scene import Scene


def test_a_starred_order_in_winterfell_gives_two_power_and_musters_nothing():
    scene = Scene(step="marches", winterfell="stark F consolidate-star").do("march", origin="the-arbor")
    assert (scene.power("stark"), scene["winterfell"], scene.step) == (7, "stark F", "westeros")


def test_everyones_power_is_one_entry_whether_their_orders_are_known_or_not():
    scene = Scene(step="consolidate").do("name-orders", orders={"pyke": "consolidate"})
    scene.do("consolidate", areas=["winterfell", "white-harbor", "highgarden"])
    assert [scene.power(house) for house in ("stark", "tyrell", "greyjoy", "lannister")] == [8, 6, 7, 5]
    assert scene.story == "Power is consolidated: Stark 3, Greyjoy 2 and Tyrell 1"
    assert (scene.checklist[0], scene.checklist[-1]) == ("Take all orders off the board", "Move the round marker to 2")


def test_with_more_to_come_the_step_stays_open():
    scene = Scene(step="consolidate").do("consolidate", areas=["winterfell"], more=True)
    assert (scene.power("stark"), scene.step) == (7, "consolidate")
    assert scene.refused("consolidate", areas=["winterfell"]) == {"round.action"}


def test_as_you_go_a_third_order_needs_a_star_and_none_lies_at_sea():
    held = dict.fromkeys(("highgarden", "oldtown", "starfall"), "tyrell F unknown")
    scene = Scene(step="consolidate", redwyne_straits="tyrell S unknown", **held)
    assert scene.refused("consolidate", areas=list(held)) == {"orders.stars"}
    assert scene.refused("consolidate", areas=["redwyne-straits"]) == {"consolidate.sea"}


def test_at_the_end_of_the_round_orders_come_off_and_routed_units_and_the_blade_recover():
    scene = Scene(step="marches", karhold="stark Fk defence").set(blade_used=True).do("march", origin="the-arbor")
    assert (scene["karhold"], scene.position.blade_used, scene.position.houses["stark"].placed) == (
        "stark FK",
        False,
        (),
    )
    assert "Stark: stand 1 knight up in Karhold" in scene.checklist
