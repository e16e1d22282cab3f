from tests.games.thrones.scene import Scene

LOSING_BIDS = {"baratheon": 2, "lannister": 1, "stark": 1, "tyrell": 1, "greyjoy": 0}


def test_places_go_by_bid_and_every_bid_is_lost():
    scene = Scene(step="auction-fiefdoms").do("bids", bids={"stark": 5, "tyrell": 1, "lannister": 3, "greyjoy": 2})
    assert scene.position.tracks["fiefdoms"] == ("stark", "lannister", "greyjoy", "tyrell", "baratheon")
    assert [scene.power(house) for house in ("stark", "tyrell", "baratheon")] == [0, 4, 5]
    assert "Hand the Valyrian Steel Blade to Stark" in scene.checklist


def test_a_house_cannot_bid_more_than_it_has():
    scene = Scene(step="auction-fiefdoms")
    assert scene.refused("bids", bids={"stark": 6}) == scene.refused("bid", house="stark", power=6) == {"bidding.bid"}


def test_the_old_throne_holder_rules_on_the_throne_and_the_new_one_on_the_rest():
    scene = Scene(step="auction-iron-throne").do("bids", bids={"stark": 3, "tyrell": 3, "lannister": 2, "greyjoy": 1})
    assert (scene.step, scene.status.awaited) == ("tie", ("baratheon",))
    assert scene.refused("break-tie", ties=["lannister"]) == {"bidding.ties"}
    scene.do("break-tie", ties=["tyrell"])
    assert scene.position.turn_order == ("tyrell", "stark", "lannister", "greyjoy", "baratheon")
    assert scene.do("bids").status.awaited == ("tyrell",)


def test_ties_can_come_with_the_bids():
    ties = ["greyjoy", "tyrell", "stark", "lannister"]
    assert Scene(step="auction-kings-court").do("bids", ties=ties).position.tracks["kings-court"] == (
        *ties,
        "baratheon",
    )


def test_a_borrowed_token_goes_back_with_its_auction():
    scene = Scene(step="auction-fiefdoms").set(borrowed={"fiefdoms": "stark"})
    assert scene.do("bids", ties=scene.position.turn_order).position.holder("fiefdoms") == "baratheon"


def test_when_nobody_has_power_the_throne_is_asked_at_once():
    scene = Scene(step="westeros")
    for house in scene.position.houses:
        scene.set(house, power=0)
    assert scene.draw(second="clash-of-kings").step == "tie"


def test_wildlings_at_zero_are_beaten_by_no_bids_and_the_throne_picks_who_takes_a_card_back():
    scene = Scene(step="wildlings").set("stark", discards=("robb-stark",)).do("bids")
    assert (scene.step, scene.status.awaited) == ("tie", ("baratheon",))
    assert "robb-stark" in scene.do("break-tie", ties=["stark"]).hand("stark")


def test_bids_that_equal_the_wildlings_win_and_the_highest_bidder_chooses_a_card():
    scene = Scene(step="wildlings").set(wildlings=4).set("stark", discards=("robb-stark", "eddard-stark"))
    scene.do("bids", bids={"stark": 3, "tyrell": 1})
    assert scene.refused("take-back", card="catelyn-stark") == {"wildlings.reward"}
    scene.do("take-back", card="eddard-stark")
    assert (scene.position.houses["stark"].discards, scene.position.wildlings) == (("robb-stark",), 0)


def beaten(*variants, **options):
    return Scene(*variants, step="wildlings", options=options).set(wildlings=6).do("bids", bids=LOSING_BIDS)


def test_winning_wildlings_take_four_points_from_the_lowest_bidder_and_two_from_the_others():
    scene = beaten()
    assert scene.position.wildlings == 0
    assert scene.refused("disband", house="greyjoy", units={"pyke": {"knight": 1}}) == {"wildlings.penalty"}
    scene.do("disband", house="greyjoy", units={"pyke": {"knight": 1}, "ironmans-bay": {"ship": 2}})
    assert scene.refused("disband", house="stark", units={"winterfell": {"knight": 1, "footman": 1}}) == {
        "wildlings.penalty"
    }
    scene.do("disband", house="stark", units={"winterfell": {"knight": 1}})
    assert scene.status.awaited == ("baratheon", "lannister", "tyrell")


def test_second_edition_the_lowest_bidder_does_not_lose_first():
    assert beaten().status.awaited == ("baratheon", "lannister", "stark", "tyrell", "greyjoy")


def test_a_knight_steps_down_only_where_the_table_allows_it():
    losses = {"house": "stark", "units": {"white-harbor": {"footman": 1}}, "step_down": {"winterfell": 1}}
    assert beaten().refused("disband", **losses) == {"wildlings.penalty"}
    assert beaten(knight_may_step_down=True).do("disband", **losses)["winterfell"] == "stark FF"


def test_the_throne_picks_the_lowest_of_equal_bidders_and_a_house_without_a_choice_is_not_asked():
    scene = Scene("siege-engines", step="westeros", karhold="stark FE", pyke="greyjoy FK", oldtown="tyrell F")
    scene.draw(third="wildling-attack", icons=1).do("bids").do("break-tie", ties=["greyjoy"])
    assert (scene["karhold"], scene["pyke"], scene["oldtown"], scene.step) == ("stark F", "", "", "planning")


def holding_a_home(home, occupier, port, **more):
    """The wildlings have won. Greyjoy bid least."""
    areas = {home: f"{occupier} K", port: f"{occupier} S", "karhold": f"{occupier} FF"} | more
    return Scene("ports", **areas).jump("wildlings").set(wildlings=6).do("bids", bids=LOSING_BIDS)


def test_a_home_with_ships_in_its_port_is_not_given_back_before_its_earlier_owner_has_paid():
    scene = holding_a_home("lannisport", "stark", "port_of_lannisport", harrenhal="lannister FFK")
    leaving = {"house": "stark", "units": {"lannisport": {"knight": 1}}}
    assert scene.refused("disband", **leaving) == {"wildlings.penalty"}
    assert scene.said("disband", house="stark", units={"karhold": {"footman": 2}}) == []
    scene.do("disband", house="lannister", units={"harrenhal": {"knight": 1}}).do("disband", **leaving)
    assert scene.status.awaited == ("lannister",) and scene.step == "port-capture"


def test_a_later_house_without_a_choice_waits_for_the_ship_that_it_may_capture():
    scene = holding_a_home("winterfell", "lannister", "port_of_winterfell", white_harbor="stark FF")
    assert scene.reminded("disband", house="stark", units={"white-harbor": {"footman": 2}})
    scene.do("disband", house="lannister", units={"winterfell": {"knight": 1}}).do("capture-port", ships=1)
    scene.do("disband", house="stark", units={"white-harbor": {"footman": 1}, "port-of-winterfell": {"ship": 1}})
    assert (scene["white-harbor"], scene.step) == ("stark F", "planning")
