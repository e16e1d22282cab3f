from tests.games.thrones.scene import Scene

SUMMER = "last-days-of-summer"
ROWS = {
    "i": ["mustering", SUMMER, "supply"],
    "ii": ["clash-of-kings", "game-of-thrones", SUMMER],
    "iii": ["winter-is-coming", "storm-of-swords", "wildling-attack"],
}


def second_round():
    return Scene("westeros-queue").do("fill-queue", cards=ROWS).set(round=2).jump("westeros")


def test_nine_cards_lie_open_before_the_first_planning_and_their_icons_do_not_count_yet():
    scene = Scene("westeros-queue")
    assert scene.do("fill-queue", cards={"i": ROWS["i"]}).step == "fill-queue"
    assert scene.refused("fill-queue", cards={"i": ["supply"]}) == {"westeros-queue.rows"}
    scene.do("fill-queue", cards={"ii": ROWS["ii"], "iii": ROWS["iii"]})
    assert (scene.step, scene.position.wildlings) == ("planning", 0)


def test_the_rulebooks_example():
    scene = second_round().do("westeros").do("no-more-mustering")
    for _ in range(3):
        scene.do("bids", ties=scene.position.turn_order)
    scene.do("redraw", card=SUMMER)
    assert (scene.position.wildlings, scene.step) == (2, "fill-queue")
    scene.do("fill-queue", cards={"i": ["supply"], "ii": [SUMMER], "iii": ["sea-of-storms"]})
    assert [row[0] for row in scene.position.queue.values()] == [SUMMER, "game-of-thrones", "storm-of-swords"]
    assert scene.position.queue["iii"] == ("storm-of-swords", "wildling-attack", "sea-of-storms")
    assert scene.step == "planning"


def test_only_the_first_cards_of_the_rows_are_resolved():
    assert second_round().refused("westeros", cards=["supply", SUMMER, SUMMER]) == {"westeros-queue.rows"}


def test_nobody_is_asked_for_a_card_that_would_come_after_the_last_round():
    for round_number, step in ((7, "fill-queue"), (8, "planning")):
        scene = second_round().set(round=round_number, queue=dict.fromkeys(ROWS, (SUMMER,) * 3))
        assert scene.do("westeros").step == step


def test_a_card_that_our_deck_lacks_is_asked_about_once_when_it_is_turned_up():
    scene = Scene("westeros-queue").overrule("fill-queue", cards=ROWS | {"i": ["game-of-thrones"] * 3})
    assert scene.set(round=2).jump("westeros").offered("icons") == {0, 1}
    assert scene.said("westeros", icons=0) == []
