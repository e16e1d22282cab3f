"""Who played, for how long, and who wins."""

import csv
import json
import re
from datetime import UTC, date, datetime, timedelta
from io import StringIO

import pytest

from referee.journal import tree
from referee.journal.access import give_seat
from referee.journal.game_list import list_games
from referee.journal.notes import RowNotes, TimePlayed
from referee.journal.players import name_players
from referee.pages.results_file import as_text
from tests.journal.backups import restored, saved
from tests.journal.harm import sql
from tests.journal.racing import undo
from tests.tables import enter, start_game
from tests.ui.tester import Tester, walk, words

HOUSES = ["stark", "lannister", "baratheon"]
CASTLES = ["winterfell", "white-harbor", "moat-cailin", "seagard", "riverrun", "harrenhal", "kings-landing", "oldtown"]
STARK_WINS = {"do": "correct", "position": {"areas": {area: {"house": "stark", "token": True} for area in CASTLES}}}
MARCHING = [{"do": "reveal-orders"}, {"do": "no-more-raids"}]
MARKUP = "<b>{x}</b> & $1"


def players(tablet):
    return tablet.device.journal.open(tablet.device.route["game"]).notes.players


def tables(tablet):
    found = (node for node in walk(tablet.frame["tree"]) if node[0] == "tbody")
    return [[words(line) for line in body[2]] for body in found]


def result(journal, title, side, *, set_up=(), score=None, **names):
    tablet = Tester(journal, page="past", title=title).tap("past:enter", *set_up, f"won:{side}")
    for seat, name in names.items():
        tablet.tap(f"player:{seat}", value=name)
    return (tablet if score is None else tablet.tap("score", value=str(score))).tap("result:save")


def won_by_stark(journal, **names):
    game = start_game(journal, "thrones", [*MARCHING, STARK_WINS], players=HOUSES)
    name_players(journal.store, game, names)
    return game


def test_a_game_starts_in_two_taps_with_no_names(journal):
    assert players(Tester(journal).tap("new:ring", "start")) == {}


def test_names_are_typed_once_and_then_take_a_tap_each_or_one_for_all(journal):
    tablet = Tester(journal).tap("new:ring").tap("player:frodo", value=" Anna ").tap("player:sam", value="Ben")
    assert players(tablet.reload().tap("start")) == {"frodo": "Anna", "sam": "Ben"}
    tablet.tap("go:home", "new:ring", "person:Ben")
    assert "person:Ben" not in tablet.controls()
    assert players(tablet.tap("person:Anna", "start")) == {"frodo": "Ben", "sam": "Anna"}
    tablet.tap("go:home", "new:ring", "players:again", "player:sam:clear", "start")
    assert players(tablet) == {"frodo": "Ben"}
    assert "players:again" not in tablet.tap("go:home", "new:thrones").controls()
    assert list(players(tablet.tap("person:Anna", "start")).values()) == ["Anna"]


def test_a_seat_that_is_given_up_takes_its_name_along_and_a_slip_loses_none(journal):
    tablet = (
        Tester(journal).tap("new:ring", "players:3").tap("player:pippin", value="Cem").tap("players:2", "players:3")
    )
    assert tablet.controls()["player:pippin"]["value"] == "Cem"
    assert players(tablet.tap("players:2", "start")) == {}


def test_a_name_is_changed_later_and_stays_text(journal):
    game = start_game(journal, "thrones", players=HOUSES)
    tablet = Tester(journal, game=game, page="files").tap("player:stark", value=f"\u202e{MARKUP}\n\0")
    assert players(tablet) == {"stark": MARKUP}
    assert ["bdi", {"class": "player"}, [MARKUP]] in list(walk(tablet.tap("menu", "menu:seats").frame["tree"]))
    enter(journal, game, STARK_WINS)
    assert f"Stark {MARKUP}" in Tester(journal, game=game).text()
    assert f"strongholds. {MARKUP}" in Tester(journal, page="past").text()


def test_wins_go_by_person_and_by_house_over_tracked_and_entered_games(journal):
    won_by_stark(journal, stark="Anna", lannister="Ben")
    result(journal, "thrones", "lannister", set_up=["players:3"], lannister="anna", stark="Ben", baratheon="Cem")
    tablet = result(journal, "thrones", "stark", set_up=["players:3"], stark="Ben")
    people, houses = tables(tablet)
    assert [line.casefold() for line in people] == ["anna 2 2 100%", "ben 3 1 33%", "cem 1 0 0%"]
    assert houses == ["Stark 3 2 67%", "Lannister 3 1 33%", "Baratheon 3 0 0%"]
    tablet.tap("person:Cem").tap("rename:to", value="Ben").tap("rename:save")
    assert tables(tablet)[0][1:] == ["Ben 3 1 33%"]


def test_the_rings_scores_go_by_boxes_and_difficulty(journal):
    result(journal, "ring", "hobbits", score=70, frodo="Anna")
    result(journal, "ring", "sauron", score=40, frodo="Anna")
    result(journal, "ring", "sauron")
    tablet = result(journal, "ring", "sauron", set_up=["difficulty:10", "box:sauron"], score=33, sauron="Anna")
    people, sides, scores = tables(tablet)
    assert (people, sides) == (["Anna 3 2 67%"], ["Sauron 4 3 75%", "The hobbits 4 1 25%"])
    assert sorted(re.findall(r"\d+", line) for line in scores) == [["10", "1", "33", "33"], ["12", "2", "70", "55"]]
    assert "Resume" not in tablet.tap("go:home").text()


def test_half_a_point_of_an_average_goes_up(journal):
    result(journal, "ring", "hobbits", score=66)
    assert tables(result(journal, "ring", "hobbits", score=75))[-1][0].endswith("2 75 71")


def test_an_untracked_result_takes_four_taps_from_home_and_is_saved_once(journal):
    tablet = Tester(journal).tap("home:past", "past:enter", "won:stark", "won:greyjoy").tap_unheard("result:save")
    (game,) = list_games(journal.store)
    assert (game.notes.result.winners, game.notes.result.day) == (("greyjoy",), date.today())
    tablet.tap(f"game:{game.id}", "result:change", "won:shared", "won:tyrell").tap("day", value="2019-12-31")
    assert "31 Dec 2019 Winners: Greyjoy and Tyrell" in tablet.tap("result:save").text()


@pytest.mark.parametrize(
    ("field", "typed", "why"),
    [
        ("score", "6o", "whole number"),
        ("score", "-1", "whole number"),
        ("day", "", "Choose a day"),
        ("day", "2999-01-01", "Choose a day"),
    ],
)
def test_a_result_that_cannot_be_says_why(journal, field, typed, why):
    tablet = Tester(journal, page="result", title="ring").tap("won:hobbits").tap(field, value=typed)
    assert (why in tablet.text(), "result:save" in tablet.controls()) == (True, False)


def test_a_game_that_the_table_stopped_tracking_gets_its_result_and_can_be_played_on(journal):
    game = start_game(journal, "thrones", MARCHING, players=HOUSES)
    tablet = Tester(journal, game=game, page="files").tap("go:result", "won:lannister", "result:save")
    assert (tables(tablet)[0][0], "at least 0 min" in tablet.text()) == ("Lannister 1 1 100%", True)
    assert "no-more" in tablet.tap(f"game:{game}", "result:play-on").controls()
    assert "No game has been finished" in Tester(journal, page="past").text()


def test_a_game_that_is_left_out_deleted_or_there_twice_does_not_count(journal):
    first, second, third = (won_by_stark(journal) for _ in range(3))
    restored(journal, saved(journal, first))
    Tester(journal, game=second, page="files").tap("left-out")
    Tester(journal, game=third, page="files").tap("delete")
    tablet = Tester(journal, page="past")
    assert tables(tablet)[0][0] == "Stark 1 1 100%"
    assert [tablet.text().count(mark) for mark in ("Left out", "A copy", "wins at once")] == [1, 1, 3]


def test_deleting_is_taken_back_or_made_final_by_a_confirmed_tap(journal):
    game = start_game(journal, "thrones", MARCHING, "Trial", players=HOUSES)
    phone = Tester(journal, seat=give_seat(journal.store, game, "stark"))
    other, tablet = Tester(journal, game=game), Tester(journal, game=game, page="files").tap("delete")
    other.send("no-more")
    assert ("no longer valid" in phone.refresh().text(), journal.open(game).head.number) == (True, 2)
    assert "Resume" not in tablet.tap("go:home").text() and "1 deleted game Trial" in tablet.text()
    assert "no-more" in tablet.tap(f"game:{game}", "deleted:back").controls()
    tablet.tap("menu", "menu:files", "delete", "deleted:erase", "erase:cancel")
    assert journal.version(game) is not None
    tablet.tap("deleted:erase", f"erase:{game}")
    assert (journal.version(game), "“Trial” has been erased" in tablet.text()) == (None, True)
    assert "no such game" in other.reload().text()


@pytest.fixture
def at_minute(monkeypatch):
    """Sets the clock by which rows are entered."""

    class Clock(datetime):
        minute_of_play = 0

        @classmethod
        def now(cls, _zone):
            return datetime(2025, 3, 1, 23, tzinfo=UTC) + timedelta(minutes=cls.minute_of_play)

    monkeypatch.setattr(tree, "datetime", Clock)
    return lambda minute: setattr(Clock, "minute_of_play", minute)


def play_for_an_evening(journal, at_minute, before_the_end=lambda game: None):
    """25 + 30 + 5 minutes, a break of 31, 20 more, a night, and 10."""
    at_minute(0)
    game = start_game(journal, "thrones", players=HOUSES)
    for minute in (25, 55, 60, 91, 111, 2000):
        at_minute(minute)
        enter(journal, game, MARCHING[0])
        undo(journal, game)
    enter(journal, game, MARCHING[0])
    before_the_end(game)
    at_minute(2010)
    enter(journal, game, STARK_WINS)
    return game


def test_the_time_played_leaves_out_the_breaks_and_travels(journal, at_minute):
    game = play_for_an_evening(journal, at_minute)
    assert "Time played: 1 h 30 min" in Tester(journal, game=game).text()
    assert journal.open(restored(journal, saved(journal, game))).head.notes.time_played == TimePlayed(minutes=90)


def test_time_that_was_never_noted_is_not_guessed(journal, at_minute):
    def begun_in_format_1(game):
        sql(journal.store.path, "UPDATE rows SET notes = '{}' WHERE game = ? AND number = 0", game)

    play_for_an_evening(journal, at_minute, begun_in_format_1)
    old = json.loads(saved(journal, won_by_stark(journal)))
    old |= {"started": "2020-01-01T00:00:00Z", "rows": [row | {"notes": {}} for row in old["rows"]]}
    assert journal.open(restored(journal, json.dumps(old).encode())).head.notes == RowNotes()
    text = Tester(journal, page="past").text()
    assert "at least 1 h 5 min played" in text and "2 games were not timed" in text and "on average" not in text


@pytest.mark.parametrize(
    ("locale", "separator", "heading"), [("en-GB", ",", "Player"), ("de-DE", ";", "Spieler"), ("nl", ";", "Player")]
)
def test_results_export_as_excel_opens_them(journal, locale, separator, heading):
    won_by_stark(journal, stark='Zoë "Z", Jr; II', lannister="=1+1")
    result(journal, "ring", "sauron", score=41, frodo="007")
    text = Tester(journal, page="past", locale=locale).download("past:export")
    assert text.startswith("\ufeff") and text.count("\r\n") == 6
    head, *lines = csv.reader(StringIO(text[1:]), delimiter=separator)
    assert (head[6], {len(line) for line in lines}) == (heading, {len(head)})
    assert [(line[0], *line[6:9]) for line in lines] == [
        ("1", 'Zoë "Z", Jr; II', "1", ""),
        ("1", "'=1+1", "0", ""),
        ("1", "", "0", ""),
        ("2", "'007", "0", "41"),
        ("2", "", "0", "41"),
    ]


@pytest.mark.parametrize(
    "name", ["=A1", "+1", "-x", "@x", "\t=1", "＝1", "1-2", "1e5", "TRUE", "wahr", "May 4", "Mär1", "'x", '"=1']
)
def test_what_a_spreadsheet_would_not_leave_as_text_gets_an_apostrophe(name):
    assert as_text(name) == "'" + name.strip()


@pytest.mark.parametrize("name", ["Anna", "May", "Jan", "Trueman", "Ben 2", "Jean-Luc", "O'Neil", "李", ""])
def test_an_ordinary_name_gets_none(name):
    assert as_text(name) == name


def test_no_formula_starts_where_another_separator_would_split_a_name():
    assert as_text('x;=1, "@y') == "x;'=1, \"'@y"
