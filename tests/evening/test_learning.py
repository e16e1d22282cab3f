"""The lesson, a first game's explanations, and what Thrones' screen and aid tell a newcomer."""

import re
from string import Formatter

import pytest

from referee.games import GAMES, load_game
from referee.games.ring.engine.registry import rules_for
from referee.games.thrones.screens.play.screen import TABLET
from referee.journal.access import give_seat
from rulebook.rules import book, find_rule
from rulebook.schema import LANGUAGES
from rulebook.teaching import explanations, lesson, setup_steps
from tests.evening.paper import find
from tests.tables import enter, start_game
from tests.ui.tester import Tester, words

HOUSES = ["stark", "lannister", "baratheon"]
ROUND = [{"do": "reveal-orders"}, {"do": "no-more-raids"}, {"do": "no-more-marches"}, {"do": "consolidate"}]


def read_aloud(tester):
    text = []
    while True:
        text += map(words, find(tester.frame["tree"], style="passage"))
        if "learn:next" not in tester.controls():
            return " ".join(" ".join(text).split())
        tester.tap("learn:next")


def explained(tester):
    return " ".join(map(words, find(tester.refresh().frame["tree"], style="explanation")))


@pytest.mark.parametrize("title", GAMES)
def test_every_text_has_its_rule_its_box_and_the_same_figures_in_each_language(title):
    passages = [*setup_steps(title), *(passage for chapter in lesson(title) for passage in chapter.passages)]
    for one in (*passages, *explanations(title)):
        figures = {frozenset(name for _, name, _, _ in Formatter().parse(text) if name) for text in one.text.values()}
        assert find_rule(one.rule) and len(figures) == 1, one
    assert {box for one in passages for box in (one.box, one.without) if box} == book(title).boxes.keys()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("title", GAMES)
def test_a_lesson_takes_about_five_minutes_and_tells_of_each_chosen_box(journal, title, language):
    tester = Tester(journal, locale=language).tap("home:learn", f"title:{title}")
    base = read_aloud(tester)
    assert 4 <= len(base) / 700 <= 6  # letters a minute, read aloud
    for box in book(title).boxes.keys() - {"base"}:
        text = read_aloud(tester.tap("chapter:goal", f"box:{box}"))
        assert book(title).boxes[box][language] in text and len(text) > len(base) + 60
        tester.tap("chapter:goal", f"box:{box}")


def test_the_worked_battle(journal):
    # A knight, a footman, a supporting footman and Tywin's 3; against a knight, a footman, Defence +1 and Aeron's 1.
    # Tywin has two swords, and Aeron one fortification.
    text = read_aloud(Tester(journal, page="learn", title="thrones"))
    assert "The attacker wins, 7 against 5. The defender loses 1 unit" in text


def test_the_worked_end_of_a_scenario(journal):
    text = read_aloud(Tester(journal, page="learn", title="ring"))
    assert re.search(
        "Frodo stays on space 2.*Sam lacks 1 .* space 2.*Pippin lacks 2 .* space 5.*Sam bears the Ring", text
    )


def test_in_a_game_the_lesson_has_that_games_figures(journal):
    game = start_game(journal, "thrones", players=HOUSES, options={"castles_to_win": 9})
    assert "Hold 9 of them" in read_aloud(Tester(journal, game=game, page="learn"))


def test_every_step_that_asks_has_an_explanation_of_two_lines():
    ring = {name for name, step in rules_for(load_game("ring").components()).steps.items() if step.ask or step.menu}
    about_the_copy = {"ask", "read", "open-point"}  # these questions say all there is to say
    for title, steps in (("thrones", TABLET.keys()), ("ring", ring - about_the_copy)):
        assert steps <= {step for one in explanations(title) for step in one.steps}
        assert max(len(text) for one in explanations(title) for text in one.text.values()) <= 85


def test_each_kind_of_step_explains_itself_once(journal):
    tablet = Tester(journal, page="new", title="thrones").tap("start", "beginning:close")
    game = tablet.frame["address"]["game"]
    assert "face down" in explained(tablet) == explained(tablet.reload())
    enter(journal, game, *ROUND[:2])
    assert "One march each" in explained(tablet)
    enter(journal, game, *ROUND[2:], {"do": "westeros", "cards": ["last-days-of-summer"] * 3})
    assert explained(tablet) == ""


def test_explanations_are_on_in_the_first_game_of_a_title_and_can_be_switched(journal):
    def start(*taps):
        return Tester(journal, page="new", title="ring").tap(*taps, "start", "beginning:close")

    start_game(journal, "thrones", players=HOUSES)
    first, second, third = start(), start(), start("first-game")
    assert [bool(explained(tablet)) for tablet in (first, second, third)] == [True, False, True]
    assert not explained(first.tap("explain:off"))
    assert explained(first.tap("menu", "menu:learn", "chapter:scenario-end", "first-game", "go:play"))


@pytest.mark.parametrize(
    ("place", "steps", "events", "warned"),
    [("moria", 5, 4, False), ("moria", 6, 0, True), ("moria", 0, 5, True), ("mordor", 9, 0, False)],
)
def test_a_first_game_warns_of_missing_life_tokens_near_the_end_of_a_scenario(journal, place, steps, events, warned):
    tablet = Tester(journal, page="new", title="ring").tap("players:4", "start")
    game = tablet.frame["address"]["game"]
    board = load_game("ring").components().boards[place]
    tokens = {"frodo": {"hearts": 1, "suns": 1, "rings": 1}, "sam": {"suns": 2}, "merry": {"hearts": 1, "rings": 1}}
    there = {"place": place, "markers": {board.main: steps}, "events": events, "stack": [{"step": "turn"}]}
    enter(journal, game, {"do": "correct", "position": there | {"hobbits": tokens}})
    assert explained(tablet).endswith(": Sam 2 and Pippin 3.") == warned


def test_the_strip_follows_the_round(journal):
    def phase(*entries):
        enter(journal, game, *entries)
        (strip,) = find(Tester(journal, game=game).frame["tree"], style="t-phases")
        return [words(step) for step in strip[2] if "data-open" in step[1]]

    game = start_game(journal, "thrones", players=HOUSES)
    mustering = {"do": "westeros", "cards": ["mustering", "last-days-of-summer", "last-days-of-summer"]}
    seen = [phase(), phase(ROUND[0]), phase(ROUND[1]), phase(*ROUND[2:]), phase(mustering)]
    assert seen == [["Orders"], ["Raids"], ["Marches"], ["Westeros"], ["Westeros"]]


def test_the_aid_tells_how_to_win_and_has_the_supply_table(journal):
    game = start_game(journal, "thrones", players=[*HOUSES, "greyjoy", "tyrell", "martell"], variants=["martell"])
    text = Tester(journal, game=game, page="aid").text()
    assert "control 6 areas" in text and "after round 10" in text
    assert "Armies 2 2 3 2 3 2 2 3 2 2 2 3 3 2 2 4 3 2 2 4 3 2 2 2" in text
    assert "7 (for 5 players)" in Tester(journal, page="aid", title="thrones").text()


@pytest.mark.parametrize(
    ("title", "boxes", "seats"),
    [("thrones", {"ports"}, 5), ("thrones", {"martell", "ports"}, 6), ("thrones", {"three-players"}, 3)],
)
def test_a_game_started_from_the_lesson_has_the_lessons_boxes(journal, title, boxes, seats):
    tablet = Tester(journal, page="learn", title=title).tap(*(f"box:{box}" for box in boxes))
    started = journal.open(tablet.tap("chapter:boxes", "go:new", "start").frame["address"]["game"])
    setup = started.table.position.setup
    assert (set(started.game.boxes(setup)) - {"base"}, len(setup.players)) == (boxes, seats)


def test_a_phone_keeps_an_explanation_for_its_own_turn(journal):
    game = Tester(journal, page="new", title="thrones").tap("start").frame["address"]["game"]
    orders = {"dragonstone": "march", "lannisport": "march"}
    enter(journal, game, {"do": "reveal-orders", "orders": orders}, {"do": "raven"}, {"do": "no-more-raids"})
    phone = Tester(journal, seat=give_seat(journal.store, game, "lannister"))
    assert explained(phone) == ""
    enter(journal, game, {"do": "march", "from": "dragonstone", "to": {"crackclaw-point": {"knight": 1}}})
    assert "One march each" in explained(phone.refresh())
