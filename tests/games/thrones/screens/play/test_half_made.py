"""What has been tapped stays until it is entered or given up, and the later of two choices counts."""

import pytest

from referee.journal.access import give_seat
from tests.games.thrones.screens.battlefield import at_the_cards, position_of
from tests.games.thrones.screens.moments import acting, at, between_rounds
from tests.games.thrones.screens.table import Tablet
from tests.tables import enter, open_journal
from tests.ui.tester import Tester, walk, words

ARRIVED, MISSED = "A later choice of Stark has come in", "did not count"
LANNISTERS = ("card:tywin-lannister", "card:kevan-lannister", "card:vargo-hoat")
STARKS = ("card:eddard-stark", "card:robb-stark", "card:catelyn-stark")
# The moment, a first choice, a second one, and the button that sends either.
CHOICES = {
    "a bid": (lambda: between_rounds("wildlings", wildlings=6), "bid:3", "bid:1", "send"),
    "orders": (lambda: between_rounds("planning"), "token:march", "token:raid", "send"),
    "a card": (at_the_cards, "card:eddard-stark", "card:robb-stark", "lay-face-down"),
}


def phone(tablet, house="stark"):
    journal = tablet.device.journal
    return Tester(journal, seat=give_seat(journal.store, tablet.game, house))


def now(tablet):
    return position_of(tablet.device.journal, tablet.game)


def pressed(screen, group):
    controls = screen.controls().items()
    return [name for name, about in controls if name.startswith(group) and about.get("aria-pressed") == "true"]


def test_a_knight_for_dragonstone_outlasts_other_houses_tabs_and_musters(journal):
    tablet = at(journal, "muster").tap(
        "castle:dragonstone", "recruit:knight", "musterer:baratheon", "musterer:lannister"
    )
    assert "not yet entered: Baratheon" in tablet.text() and "no-more" not in tablet.controls()
    tablet.tap("recruit:footman", "muster", "undo", "redo", "muster")
    assert now(tablet).areas["dragonstone"].units == {"footman": 1, "knight": 2}
    assert now(tablet).areas["lannisport"].units == {"footman": 2, "knight": 2}


def test_an_overruled_muster_uses_up_only_its_own_house(journal):
    tablet = at(journal, "muster").tap(
        "castle:dragonstone", "recruit:knight", "musterer:lannister", "recruit:knight", "castle:lannisport"
    )
    tablet.tap("recruit:footman", "muster", "held:overrule", "muster")
    assert now(tablet).areas["dragonstone"].units == {"footman": 1, "knight": 2}


@pytest.mark.parametrize(
    ("moment", "first", "other", "left"),
    [
        (
            "wildling-losses",
            ["dragonstone:knight"],
            ("lannister", ["lannisport:knight"]),
            ("dragonstone", {"footman": 1}),
        ),
        (
            "reconcile",
            ["kingswood:knight"],
            ("stark", ["karhold:knight"]),
            ("kingswood", {"footman": 2}),
        ),
    ],
)
def test_losses_outlast_another_houses_tab_and_entry(journal, moment, first, other, left):
    tablet = at(journal, moment).tap(*(f"lose:{unit}" for unit in first), f"loser:{other[0]}")
    tablet.tap(*(f"lose:{unit}" for unit in other[1]), "disband", "disband")
    assert now(tablet).areas[left[0]].units == left[1]


def test_a_loss_that_a_correction_has_taken_away_is_no_longer_chosen(journal):
    tablet = at(journal, "wildling-losses").tap("lose:dragonstone:knight")
    enter(
        journal,
        tablet.game,
        {"do": "correct", "position": {"areas": {"dragonstone": {"units": {"knight": 0, "footman": 2}}}}},
    )
    assert "0 chosen" in tablet.refresh().text()


def test_one_sides_three_cards_outlast_the_other_side_going_face_down(journal):
    tablet = at(journal, at_the_cards("random-cards")).tap(*STARKS, *LANNISTERS, "lay-face-down")
    assert sorted(pressed(tablet, "card:")) == sorted(STARKS)
    tablet.tap("draw:attacker:2", "lay-face-down")
    assert pressed(tablet, "draw:") == ["draw:attacker:2"]


def test_naming_an_order_leaves_the_cards_chosen(journal):
    tablet = at(journal, at_the_cards(seagard="stark F unknown")).tap(
        "card:tywin-lannister", "area:seagard", "name:raid"
    )
    assert pressed(tablet, "card:") == ["card:tywin-lannister"]


def test_naming_the_victims_order_leaves_the_raid_open(journal):
    tablet = at(journal, acting("raids")).tap("area:harrenhal", "area:riverrun", "name:support", "raid")
    assert "riverrun" not in now(tablet).orders


def test_a_later_bid_from_the_phone_holds_the_wildlings(journal):
    tablet = at(journal, "wildlings").tap("bid:3", "bidder:stark", "bid:0")
    phone(tablet).tap("bid:3", "send")
    assert ARRIVED in tablet.refresh().text()
    assert now(tablet.tap("reveal")).houses["stark"].power == 2 and now(tablet).task.step != "wildling-losses"


@pytest.mark.parametrize(("more", "power"), [((), 4), (("bidder:stark", "clear"), 2)])
def test_a_later_bid_on_the_tablet_counts_unless_it_is_cleared(journal, more, power):
    tablet = at(journal, "wildlings")
    phone(tablet).tap("bid:3", "send")
    assert "The one tapped here takes its place" in tablet.refresh().tap("bidder:stark", "bid:1").text()
    assert now(tablet.tap(*more, "reveal")).houses["stark"].power == power


def test_a_cleared_bid_is_missing_again(journal):
    assert "5 houses have no bid" in at(journal, "auction").tap("bid:2", "bidder:baratheon", "clear").text()


def test_a_bid_goes_to_the_house_that_the_pad_showed(journal):
    tablet = at(journal, "wildlings")
    phone(tablet, "baratheon").tap("bid:1", "send")
    houses = now(tablet.tap("bid:4", "reveal")).houses
    assert (houses["baratheon"].power, houses["lannister"].power) == (1, 5)


@pytest.mark.parametrize("form", [("done",), ()])
def test_later_orders_from_the_phone_count(journal, form):
    tablet = Tablet(journal, variants=["one-time-orders"]).tap(
        "area:winterfell", "token:raid", "one-time:recruit", *form
    )
    tablet.phone("stark").tap("one-time:young-wolf", "token:march", "send")
    assert ARRIVED in tablet.refresh().text()
    position = tablet.tap("reveal").position
    assert (position.orders["winterfell"], position.one_time) == ("march", {"winterfell": "young-wolf"})


@pytest.mark.parametrize(("tap", "order"), [("cancel", "raid"), ("clear", "unknown")])
def test_cancel_takes_back_only_this_visit_to_a_houses_orders(journal, tap, order):
    tablet = Tablet(journal).tap("area:winterfell", "token:raid", "done", "area:winterfell", "token:march", tap)
    assert tablet.tap("reveal").position.orders["winterfell"] == order


def test_a_later_card_from_the_phone_counts(journal):
    tablet = at(journal, at_the_cards()).tap("card:catelyn-stark", "card:tywin-lannister")
    phone(tablet).tap("card:eddard-stark", "lay-face-down")
    assert ARRIVED in tablet.refresh().text()
    assert now(tablet.tap("show-cards")).verdict.cards == {"attacker": "tywin-lannister", "defender": "eddard-stark"}


def test_the_tablet_can_go_back_to_a_face_down_card(journal):
    tablet = at(journal, at_the_cards()).tap("card:tywin-lannister")
    phone(tablet).tap("card:eddard-stark", "lay-face-down")
    tablet.refresh().tap("choose-again:defender", "card:catelyn-stark", "put-away:defender", "show-cards")
    assert now(tablet).verdict.cards["defender"] == "eddard-stark"


@pytest.fixture
def passed_round(journal):
    return Tablet(journal, variants=["one-time-orders"]).tap("face-down", "planner:stark", "one-time:young-wolf")


@pytest.mark.parametrize(
    "taps",
    [
        ("cancel",),
        ("send", "planner:stark", "withdraw", "cancel"),
        ("token:raid",) * 3 + ("send", "held:back", "cancel"),
    ],
)
def test_a_face_down_one_time_order_can_be_taken_back(passed_round, taps):
    position = passed_round.tap(*taps, "reveal").position
    assert (position.one_time, position.houses["stark"].spent, position.orders["winterfell"]) == ({}, (), "unknown")


def test_every_house_can_lay_its_one_time_order_first(passed_round):
    tablet = passed_round.tap("send", "area:pyke", "one-time:iron-fleet", "send")
    assert "young-wolf" not in str(tablet.frame["memory"]) + str(tablet.frame["tree"])
    position = tablet.tap("planner:stark", "token:march", "send", "reveal").position
    assert position.one_time == {"winterfell": "young-wolf", "pyke": "iron-fleet"}
    assert (position.orders["winterfell"], position.orders["pyke"]) == ("march", "unknown")


def test_a_phone_hides_its_one_time_order_without_handing_in_a_round_of_no_orders(journal):
    tablet = Tablet(journal, variants=["one-time-orders"])
    stark = tablet.phone("stark").tap("one-time:young-wolf", "send")
    assert "Young Wolf" not in str(stark.frame["tree"]) and tablet.position.secrets["stark"].orders is None
    stark.tap("change", "token:march", "send", "change", "plan:winterfell", "one-time:recruit", "put-away")
    assert tablet.position.secrets["stark"].one_time == {"winterfell": "young-wolf"}
    stark.tap("change", "plan:winterfell", "one-time:recruit", "send")
    assert tablet.position.secrets["stark"].one_time == {"winterfell": "recruit"} and "change" in stark.controls()


def changing(stark, second):
    return stark.tap("change", *(["plan:riverrun"] if second.startswith("token") else []), second)


def reveal(tablet):
    tablet.refresh()
    return tablet.tap("reveal") if "reveal" in tablet.controls() else tablet.tap("card:tywin-lannister", "show-cards")


@pytest.mark.parametrize("kind", CHOICES)
def test_look_or_change_can_be_closed(journal, kind):
    field, first, second, send = CHOICES[kind]
    tablet = at(journal, field())
    stark = phone(tablet).tap(first, send, "change", "put-away")
    sent = now(tablet)
    assert "not sent yet" in changing(stark, second).text()
    assert "Your choice is in" in stark.tap("put-away").text() and now(tablet) == sent
    reveal(tablet)
    assert MISSED not in stark.refresh().text()


@pytest.mark.parametrize("kind", CHOICES)
def test_a_phone_says_that_a_change_missed_the_reveal(journal, kind):
    field, first, second, send = CHOICES[kind]
    tablet = at(journal, field())
    stark = changing(phone(tablet).tap(first, send), second)
    reveal(tablet)
    assert MISSED in stark.reload().text() and MISSED not in stark.tap("missed:close").text()


@pytest.mark.parametrize(
    ("kind", "counted", "not_counted"),
    [("a bid", "Stark 3", "Stark 1"), ("orders", "March", "Raid"), ("a card", "Eddard Stark", "Robb Stark")],
)
def test_and_what_counted_instead(journal, kind, counted, not_counted):
    field, first, second, send = CHOICES[kind]
    tablet = at(journal, field())
    stark = changing(phone(tablet).tap(first, send), second)
    reveal(tablet)
    assert counted in what_counted(stark) and not_counted not in what_counted(stark)


def test_even_if_the_tablet_has_entered_a_third_bid(journal):
    tablet = at(journal, "auction")
    stark = phone(tablet).tap("bid:3", "send", "change", "bid:1")
    tablet.refresh().tap("bidder:stark", "bid:2", "reveal")
    assert "Stark 2" in what_counted(stark)


def what_counted(screen):
    texts = (" ".join(words(node).split()) for node in walk(screen.refresh().frame["tree"]))
    return next(text for text in texts if text.startswith("What counted"))


def test_a_phone_says_that_a_correction_has_moved_an_army_from_under_its_order(journal):
    tablet = Tablet(journal)
    stark = tablet.phone("stark").tap("token:march", "token:raid", "token:defence", "send")
    assert "will not count" not in stark.text()
    tablet.refresh().tap("menu", "menu:match", "tool:move", "area:winterfell", "area:castle-black", "match:save")
    assert "will not count: Winterfell" in stark.refresh().text() and "will not count" not in tablet.text()
    assert "which order in Castle Black" in stark.tap("change").text()
    assert "will not count" not in stark.tap("token:march", "send").text()
    orders = tablet.refresh().tap("reveal").position.orders
    assert (orders["castle-black"], orders["white-harbor"]) == ("march", "raid")


LAST_AT_COURT = {"tracks": {"kings-court": ["lannister", "baratheon", "tyrell", "greyjoy", "stark"]}}
# The moment, Stark's choice, a correction that it still fits, one that it does not, and why.
OUTDATED = {
    "a bid": (
        lambda: between_rounds("wildlings", wildlings=6),
        {"do": "bid", "power": 3},
        {"houses": {"stark": {"power": 3}}},
        {"houses": {"stark": {"power": 2}}},
        "2 power",
    ),
    "a star": (
        lambda: between_rounds("planning"),
        {"do": "plan", "orders": {"winterfell": "march-star"}},
        {"wildlings": 4},
        LAST_AT_COURT,
        "star",
    ),
    "a card": (
        at_the_cards,
        {"do": "pick-card", "cards": ["robb-stark"]},
        {"houses": {"stark": {"discards": ["eddard-stark"]}}},
        {"houses": {"stark": {"discards": ["robb-stark"]}}},
        "Robb Stark",
    ),
}


@pytest.mark.parametrize("case", OUTDATED)
def test_a_choice_that_a_correction_makes_illegal_is_made_again_and_only_its_seat_learns_why(journal, case):
    moment, choice, harmless, fatal, why = OUTDATED[case]
    tablet = at(journal, moment())
    stark = phone(tablet)
    enter(journal, tablet.game, choice | {"house": "stark"}, {"do": "correct", "position": harmless})
    assert "stark" in now(tablet).secrets and "choose again" not in tablet.refresh().text()
    enter(journal, tablet.game, {"do": "correct", "position": fatal})
    assert "stark" not in now(tablet).secrets
    assert why in warning(stark.refresh())
    assert warning(tablet.refresh()) == "After that change, Stark must choose again."
    assert "choose again" not in tablet.tap("undo").text() and "stark" in now(tablet).secrets


def test_a_one_time_order_that_a_correction_marks_as_spent_is_taken_back(journal):
    tablet = at(journal, between_rounds("planning"))
    enter(journal, tablet.game, {"do": "plan-one-time", "house": "stark", "area": "winterfell", "order": "young-wolf"})
    enter(journal, tablet.game, {"do": "correct", "position": {"wildlings": 4}})
    assert now(tablet).secrets["stark"].one_time == {"winterfell": "young-wolf"}
    enter(journal, tablet.game, {"do": "correct", "position": {"houses": {"stark": {"spent": ["young-wolf"]}}}})
    assert "stark" not in now(tablet).secrets


def warning(screen):
    (panel,) = (node for node in walk(screen.frame["tree"]) if node[1].get("class") == "panel warning")
    return " ".join(words(panel).split())


def test_a_phone_says_that_a_first_choice_missed_the_reveal(journal):
    tablet = at(journal, "auction")
    stark = phone(tablet).tap("bid:2")
    reveal(tablet)
    assert MISSED in stark.refresh().text()


@pytest.mark.parametrize("restarted", [False, True])
@pytest.mark.parametrize("kind", CHOICES)
def test_a_choice_sent_again_goes_face_down(journal, kind, restarted):
    field, first, _, send = CHOICES[kind]
    tablet = at(journal, field())
    rows = journal.open(tablet.game).head.number
    stark = phone(tablet).tap(first).tap_unheard(send, open_journal(journal.store.folder) if restarted else None)
    assert "Your choice is in" in stark.text() and "changed nothing" not in stark.text()
    assert journal.open(tablet.game).head.number == rows + 1


@pytest.mark.parametrize("restarted", [False, True])
def test_orders_sent_again_leave_a_passed_tablet(journal, passed_round, restarted):
    tablet = passed_round.tap("token:march").tap_unheard(
        "send", open_journal(journal.store.folder) if restarted else None
    )
    assert "young-wolf" not in str(tablet.frame["memory"]) + str(tablet.frame["tree"])
    assert "reveal" in tablet.controls() and "changed nothing" not in tablet.text()


def test_a_house_card_that_is_half_typed_outlasts_its_sheet(journal):
    box = Tester(journal, page="my-copy", title="thrones").tap(
        "copy:cards", "card:robb-stark", "strength:0", "card:outside"
    )
    assert "not yet saved: Robb Stark" in box.text() and not journal.my_copy.patch("thrones")
    assert pressed(box.tap("card:robb-stark"), "strength:") == ["strength:0"]
    assert pressed(box.tap("card:discard", "card:robb-stark"), "strength:") == ["strength:2"]
