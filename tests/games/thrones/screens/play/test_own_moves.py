"""Each house enters its own moves on its phone, and nobody else's."""

from random import Random

import pytest

from referee.core.errors import TableError
from referee.games.thrones.game import GAME
from referee.games.thrones.queries.my_copy import card_patch
from referee.journal.access import give_seat
from referee.journal.notes import note_game
from tests.games.thrones.screens.battlefield import game_at, position_of
from tests.games.thrones.screens.moments import MOMENTS, acting, at
from tests.games.thrones.screens.monkey import monkey_tap
from tests.games.thrones.screens.play.test_changing import KINDS, samples
from tests.games.thrones.screens.table import FIVE, NO_RAIDS, REVEAL, Tablet
from tests.games.thrones.steps.battle.field import Field
from tests.tables import enter
from tests.ui.tester import Tester

SECRET = {"plan", "plan-one-time", "bid", "pick-card"}
OF_NO_SEAT = {
    *("westeros", "redraw", "fill-queue", "reveal-orders", "bids", "cards"),
    *("no-more-raids", "no-more-marches", "no-more-mustering"),
}
NO_PHONE_MOVES = ("westeros", "winter", "fill-queue", "planning", "auction", "wildlings", "battle-cards", "game-over")


def phone(journal, game, house):
    return Tester(journal, seat=give_seat(journal.store, game, house))


def call_for_support(**more):
    """Lannister attacks Stark in Riverrun. Every order around it but Lannister's own is unknown."""
    areas = {"stoney_sept": "lannister F support", "seagard": "greyjoy K unknown", "harrenhal": "baratheon F unknown"}
    return Field(lannisport="lannister KF march", riverrun="stark F unknown", **areas | more).march(
        "lannisport", "riverrun"
    )


def test_every_kind_of_entry_is_one_houses_or_the_tables():
    seats_kinds = set()
    for table, entry in samples():
        authors = () if entry.do in SECRET else GAME.seating.authors(table.facts, table.position, entry)
        for_all = entry.do in ("support", "consolidate") and entry.house is None
        assert len(authors) == (entry.do not in {*SECRET, *OF_NO_SEAT} and not for_all), entry
        if authors and entry.do not in ("name-orders", "blade", "retreat-instead") and not entry.overrule:
            assert authors[0] in GAME.status(table.facts, table.position).awaited, entry
        seats_kinds |= {entry.do} if authors else set()
    assert seats_kinds == set(KINDS) - SECRET - OF_NO_SEAT


@pytest.mark.parametrize(
    ("moment", "seat", "entry"),
    [
        ("marches", "stark", {"do": "march", "from": "lannisport"}),
        ("marches", "lannister", {"do": "march", "from": "lannisport", "orders": {"pyke": "none"}}),
        (
            "marches",
            "lannister",
            {"do": "march", "from": "lannisport", "to": {"riverrun": {"knight": 1}}, "orders": {"riverrun": "none"}},
        ),
        ("marches", "lannister", {"do": "no-more-marches"}),
        ("marches", "stark", {"do": "name-orders", "orders": {"riverrun": "defence", "pyke": "none"}}),
        ("marches", "baratheon", {"do": "raid", "from": "harrenhal"}),
        (
            "raids",
            "baratheon",
            {"do": "raid", "from": "harrenhal", "targets": ["stoney-sept"], "orders": {"riverrun": "none"}},
        ),
        ("raven", "stark", {"do": "raven"}),
        ("muster", "stark", {"do": "muster", "house": "tyrell"}),
        ("consolidate", "stark", {"do": "consolidate"}),
        ("consolidate", "stark", {"do": "consolidate", "house": "stark", "areas": ["pyke"]}),
        ("battle-support", "lannister", {"do": "support", "attacker": ["stoney-sept"]}),
        ("battle-support", "lannister", {"do": "support", "house": "lannister", "attacker": ["seagard"]}),
        ("battle-support", "lannister", {"do": "support", "house": "lannister", "orders": {"riverrun": "none"}}),
        ("battle-support", "stark", {"do": "support", "house": "stark", "declined": ["stoney-sept"]}),
        ("battle-reveal", "stark", {"do": "read-cards", "facts": card_patch("lannister-new-2", 0)}),
        ("battle-reveal", "stark", {"do": "read-cards", "facts": {"cards": {"stark-new-1": {"house": "tyrell"}}}}),
        ("battle-ability", "stark", {"do": "skip-ability"}),
        ("battle-ability", "lannister", {"do": "use-ability", "area": "karhold", "orders": {"winterfell": "none"}}),
        ("battle-blade", "stark", {"do": "blade", "use": False}),
        ("battle-casualties", "lannister", {"do": "casualties", "units": {"knight": 1}}),
        ("tie", "stark", {"do": "break-tie", "ties": ["stark", "greyjoy", "lannister"]}),
    ],
)
def test_the_journal_takes_nothing_from_a_seat_that_speaks_for_another(journal, moment, seat, entry):
    game = game_at(journal, MOMENTS[moment]())
    with pytest.raises(TableError):
        enter(journal, game, entry, seat=seat)


@pytest.mark.parametrize("moment", [moment for moment in MOMENTS if moment not in NO_PHONE_MOVES])
def test_an_awaited_phone_finds_a_way_to_answer_and_is_offered_nothing_that_is_not_its_own(journal, moment):
    game, rng = at(journal, moment).game, Random(moment)
    before = journal.open(game).head
    screen = phone(journal, game, before.status.awaited[-1])
    in_line = moment in ("raids", "marches") and before.status.awaited[1:]
    assert ("You may be next" if in_line else "Your move") in screen.text()
    for _ in range(200):
        if monkey_tap(screen, rng) == "held:appeal":
            screen.tap("appeal:back")
        assert not (screen.device.notice and screen.device.notice.text.key.startswith("trouble."))
        if (head := journal.open(game).head) != before:
            break
    assert head.notes.author == before.status.awaited[-1] and not head.secret_of


def test_each_supporter_answers_for_its_own_areas_and_the_last_answer_closes_the_call(journal):
    game = game_at(journal, call_for_support())
    phones = {house: phone(journal, game, house) for house in ("baratheon", "lannister", "stark", "greyjoy", "tyrell")}
    backs = {
        house: {name.split(":")[1] for name in one.controls() if name.startswith("back:")}
        for house, one in phones.items()
    }
    assert backs == {
        "baratheon": {"harrenhal"},
        "lannister": {"stoney-sept"},
        "stark": set(),
        "greyjoy": {"seagard"},
        "tyrell": set(),
    }
    phones["greyjoy"].tap("back:seagard:defender")
    phones["lannister"].tap("support")
    phones["stark"].tap("token:defence", "support")  # no screen has heard of the others' answers yet
    phones["greyjoy"].tap("support")
    assert journal.open(game).head.status.awaited == ("baratheon",)
    phones["baratheon"].tap("support")
    position = position_of(journal, game)
    assert (position.task.step, position.orders["riverrun"]) == ("battle-cards", "defence")
    assert position.battle.support == {"stoney-sept": "attacker", "seagard": "defender"}


@pytest.mark.parametrize(
    ("taps", "support"),
    [
        ((), {"seagard": "defender", "harrenhal": "attacker"}),
        (("declined:seagard",), {"harrenhal": "attacker"}),
        (("back:seagard:defender",), {"harrenhal": "attacker"}),
        (("back:seagard:attacker",), {"seagard": "attacker", "harrenhal": "attacker"}),
    ],
)
def test_the_tablet_closes_the_call_with_the_answers_that_have_come_in(journal, taps, support):
    game = game_at(journal, call_for_support())
    tablet = Tester(journal, game=game).tap("back:harrenhal:attacker")
    phone(journal, game, "greyjoy").tap("back:seagard:defender", "support")
    phone(journal, game, "lannister").tap("back:stoney-sept:attacker", "support")
    tablet.refresh().tap(*taps, "support")
    assert position_of(journal, game).battle.support == support


def test_a_neutral_force_falls_once_the_support_is_enough_and_stands_if_it_does_not_come():
    def attack():
        """4 against the 5 of King's Landing."""
        areas = {
            "kingswood": "baratheon KK march",
            "blackwater": "lannister F support",
            "the_reach": "tyrell F support",
        }
        return Field(**areas).march("kingswood", "kings-landing")

    assert attack().do("support", house="tyrell", attacker=["the-reach"])["kings-landing"] == "baratheon KK"
    alone = attack().do("support", house="lannister").do("support", house="tyrell")
    assert (alone.step, alone["kings-landing"]) == ("battle-support", "")
    assert alone.rule("support")[1].findings[0].rule == "thrones.neutral.attack"


def test_houses_consolidate_one_by_one_and_the_round_ends_with_the_last(journal):
    field = Field(step="consolidate", winterfell="stark F unknown", karhold="stark F unknown", pyke="greyjoy F unknown")
    game = game_at(journal, field)
    stark, greyjoy = (phone(journal, game, house) for house in ("stark", "greyjoy"))
    greyjoy.tap("place:pyke")
    assert "place:pyke" not in stark.controls()
    stark.tap("place:winterfell", "collect")
    assert journal.open(game).head.status.awaited == ("greyjoy",)
    greyjoy.tap("collect")
    position = position_of(journal, game)
    assert (position.round, position.houses["stark"].power, position.houses["greyjoy"].power) == (2, 7, 7)
    Tester(journal, game=game).tap("area:karhold", "late:consolidate", "collect")
    assert position_of(journal, game).houses["stark"].power == 9


def test_two_phones_read_their_new_cards_at_the_same_time(journal):
    game = at(journal, "battle-reveal").game
    lannister, stark = (
        phone(journal, game, house).tap(f"strength:{made_up}") for house, made_up in (("lannister", 3), ("stark", 1))
    )
    stark.tap("card:save")
    lannister.tap("card:save")
    cards = journal.open(game).table.facts.cards
    assert (cards["lannister-new-2"].strength, cards["stark-new-1"].strength) == (3, 1)


@pytest.mark.parametrize(("kind", "before"), [("raid", [REVEAL]), ("march", [REVEAL, NO_RAIDS])])
def test_with_unknown_orders_one_phone_has_the_turn_and_those_behind_it_can_go_ahead(journal, kind, before):
    tablet = Tablet(journal, before)
    phones = {house: tablet.phone(house) for house in FIVE}

    def claiming():
        framed = [house for house, one in phones.items() if "data-awaited" in one.refresh().frame["tree"][1]]
        assert framed == [house for house, one in phones.items() if "Your move" in one.text()]
        return framed

    assert claiming() == ["baratheon"]
    assert "You may be next In turn order, Baratheon and Lannister come before you" in phones["stark"].text()
    phones["stark"].tap("from:winterfell", *(["raid"] if kind == "raid" else ["area:karhold", "token:march"]))
    assert claiming() == ["tyrell"]  # fourth on the Iron Throne track


def test_a_march_out_of_turn_is_shown_and_refused(journal):
    stark = phone(journal, game_at(journal, acting("marches")), "stark")
    assert "Your move" not in stark.text()
    assert "rule:thrones.round.turn-order" in stark.tap("area:winterfell", "area:karhold", "march").controls()


def test_with_the_tables_switch_off_a_phone_only_follows(journal):
    game = game_at(journal, acting("marches"))
    note_game(journal.store, game, own_moves=False)
    lannister = phone(journal, game, "lannister")
    assert "entered on the tablet" in lannister.text()
    offered = lannister.tap("area:lannisport").controls()
    assert {tap for tap in offered if not tap.startswith(("rule:", "thing:"))} == {"about:close", "about:outside"}
