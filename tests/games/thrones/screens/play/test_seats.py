"""Secret orders and bids: from phones, from a tablet that is passed round, and in any mix."""

import pytest

from tests.games.thrones.screens.table import QUIET_ROUND, REVEAL, Tablet
from tests.tables import open_journal

AUCTION = [*QUIET_ROUND, {"do": "westeros", "cards": ["supply", "clash-of-kings", "last-days-of-summer"]}]


@pytest.fixture
def journal(tmp_path):
    return open_journal(tmp_path)


def test_orders_from_a_phone_the_tablet_and_nobody_meet_at_the_reveal(journal):
    tablet = Tablet(journal, variants=["one-time-orders"])
    tablet.tap("area:dragonstone", "token:consolidate", "done")
    tablet.phone("stark").tap("token:march", "one-time:recruit", "token:defence", "token:support", "send")
    position = tablet.refresh().tap("reveal").position
    stark = {area: position.orders[area] for area in position.sizes("stark")}
    assert stark == {"winterfell": "march", "white-harbor": "defence", "the-shivering-sea": "support"}
    assert position.one_time == {"white-harbor": "recruit"}
    assert [position.orders.get(area) for area in ("dragonstone", "kingswood", "pyke")] == [
        "consolidate",
        None,
        "unknown",
    ]


@pytest.mark.parametrize(
    ("taps", "others"),
    [
        (("one-time:young-wolf", "token:raid", "token:march"), ("one-time:recruit", "token:defence")),
        (("token:support-star",), ("token:defence",)),
    ],
)
def test_other_screens_are_the_same_whatever_was_chosen(tmp_path, taps, others):
    def screens(folder, *choices):
        folder.mkdir()
        tablet = Tablet(open_journal(folder), variants=["one-time-orders"])
        tablet.phone("stark").tap(*choices, "send")
        return [(one.refresh().text(), one.controls()) for one in (tablet, tablet.phone("tyrell"))]

    assert screens(tmp_path / "one", *taps) == screens(tmp_path / "other", *others)


def test_every_screen_shows_where_a_face_down_one_time_order_lies(journal):
    tablet = Tablet(journal, variants=["one-time-orders"])
    stark = tablet.phone("stark").tap("one-time:young-wolf")
    assert "The Young Wolf" in stark.controls()["area:winterfell"]["aria-label"]
    for screen in (tablet.refresh(), tablet.phone("tyrell"), stark.tap("send")):
        assert "A face-down one-time order" in screen.controls()["area:winterfell"]["aria-label"]


def test_a_phone_hides_its_orders_until_asked_and_can_replace_them(journal):
    tablet = Tablet(journal)
    phone = tablet.phone("stark").tap("token:march", "send")
    assert "March" not in phone.controls()["area:winterfell"]["aria-label"]
    assert "March" in phone.tap("change").controls()["area:winterfell"]["aria-label"]
    phone.tap("plan:winterfell", "token:raid", "send")
    assert tablet.position.secrets["stark"].orders == {"winterfell": "raid"}


def test_a_tablet_that_is_passed_round_keeps_nothing(journal):
    tablet = Tablet(journal, variants=["one-time-orders"]).tap("face-down")
    tablet.tap("planner:stark", "one-time:young-wolf", "token:march", "send")
    assert "young-wolf" not in str(tablet.frame["memory"]) + str(tablet.frame["tree"])
    assert "March" not in tablet.controls()["area:winterfell"]["aria-label"]
    position = tablet.tap("reveal").position
    assert (position.orders["winterfell"], position.one_time) == ("march", {"winterfell": "young-wolf"})


def test_bids_from_a_phone_face_down_and_in_the_open(journal):
    tablet = Tablet(journal, AUCTION)
    tablet.phone("lannister").tap("bid:5", "send")
    tablet.refresh().tap("bid:1", "face-down", "bid:4", "face-down", "bid:2", "bid:3", "reveal")
    assert tablet.position.tracks["iron-throne"] == ("lannister", "stark", "greyjoy", "tyrell", "baratheon")


def test_a_phone_enters_nothing_for_the_table_or_another_house(journal):
    phone = Tablet(journal, [REVEAL]).phone("stark")
    assert "no-more" not in phone.controls()
    offered = phone.tap("area:lannisport").controls()
    assert {tap for tap in offered if not tap.startswith(("rule:", "thing:"))} == {"about:close", "about:outside"}


def test_a_phone_asks_for_its_own_bid(journal):
    assert "What do you bid for the Iron Throne track?" in Tablet(journal, AUCTION).phone("stark").text()
