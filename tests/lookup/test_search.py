import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.lookup import MAX_QUERY, search
from referee.lookup.building import build_index
from referee.lookup.index import Index
from referee.lookup.query import understand_query
from referee.lookup.ranking import rank
from referee.lookup.words import stem
from rulebook.rules import find_rule, games, rules
from rulebook.schema import LANGUAGES
from tests.lookup.measure import HERE, place, questions, shares

RULES = [rule for game in games() for rule in rules(game).values()]


@pytest.mark.parametrize("name", ["tuning.yaml", "unseen.yaml"])
def test_the_right_rule_comes_first_or_among_three(name):
    first, in_three = shares([place(*question) for question in questions(HERE / name)])
    assert first >= 0.75 and in_three >= 0.9


def test_every_label_names_a_rule_or_a_section():
    known = {rule.id for rule in RULES} | {f"{rule.game}.{rule.section}" for rule in RULES}
    assert {label for path in HERE.glob("*.yaml") for _, accept in questions(path) for label in accept} <= known


def test_an_id_finds_its_rule_first():
    assert [search(f" {rule.id.upper()} ")[0] for rule in RULES] == [rule.id for rule in RULES]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_title_finds_its_rule(language):
    titles = {rule.id: find_rule(rule.id, language) for rule in RULES}
    assert [rule.title for rule in titles.values() if rule.id not in search(rule.title, game=rule.game, limit=3)] == []


def test_a_tricky_situation_is_found_under_its_rule():
    cases = [(case.situation, rule.id) for rule in RULES for case in rule.cases]
    assert [situation for situation, rule_id in cases if rule_id not in search(situation, limit=3)] == []


@pytest.mark.parametrize(
    ("query", "start"),
    [
        ("boat", "thrones.symbol.ship"),
        ("horse", "thrones.symbol.knight"),
        ("horse against fort", "thrones.fortification.knights"),
        ("black square", "ring.symbol.roll"),
        ("■", "ring.symbol.roll"),
        ("two hands", "ring.symbol.friendship"),
        ("march +1", "thrones.march.modifier"),
        ("−1", "thrones.march.modifier"),
        ("Belagerungsmaschinenrückzug", "thrones.siege-engine.retreat"),
        ("hoechstens schiffe im hafen", "thrones.port.capacity"),
        ("carre noir", "ring.symbol.roll"),
        ("seige engin retreet", "thrones.siege-engine.retreat"),
        ("gandlaf", "ring.gandalf."),
        ("knight Befestigung", "thrones.fortification.knights"),
        ("port capac", "thrones.port.capacity"),
        ("sundi", "ring.symbol.sundial"),
        ("seige tow", "thrones.siege-engine."),
        ("Belagerungswaffen in der Defensive", "thrones.siege-engine.strength"),
        ("Stärkespielmarke zurücklassen", "thrones.control.power-token"),
        ("Eddard", "thrones.house-cards.plain"),
    ],
)
def test_queries_as_players_type_them(query, start):
    assert search(query)[0].startswith(start)


@pytest.mark.parametrize(
    "query",
    [
        "",
        " ",
        "what is the",
        "xyzzy",
        "best pizza recipe",
        "wie wird das Wetter morgen",
        "how to bake bread",
        "🐉",
        "日本",
    ],
)
def test_nothing_relevant_gives_nothing(query):
    assert search(query) == []


@pytest.mark.parametrize("query", ['"port capacity', "port* capacity*", "^port: (capacity)", "port' OR capacity; --"])
def test_query_syntax_is_only_text(query):
    assert search(query) == search("port capacity.")


def test_results_keep_to_the_game_and_the_boxes_in_play():
    port = find_rule("thrones.port.capacity")
    assert {find_rule(found).game for found in search("shield", game="thrones")} == {"thrones"}
    assert {find_rule(found).box for found in search("ships in a port", boxes=[])} == {"base"}
    assert search("port capacity", game="thrones", boxes=[port.box])[0] == port.id
    assert port.id not in search(port.id, game="ring")


@pytest.mark.parametrize("limit", [0, 1, 4])
def test_the_limit(limit):
    assert search("march", limit=limit) == search("march")[:limit]


@pytest.mark.parametrize("form", ["platziert", "platzierte", "platzierten", "platziere", "platzierst"])
def test_a_german_verb_in_ieren_has_one_stem(form):
    assert stem(form, "de") == stem("platzieren", "de")


def test_what_lies_past_the_longest_query_is_ignored():
    assert search("raven".ljust(MAX_QUERY) + "port " * 200_000) == search("raven ")


def test_an_index_built_ahead_is_searched_from_its_file(tmp_path):
    with closing(sqlite3.connect(tmp_path / "index")) as db:
        build_index(db)
    with closing(sqlite3.connect(f"{(tmp_path / 'index').as_uri()}?mode=ro", uri=True)) as db:
        index = Index(db)
        [first, *_] = rank(index, understand_query(index.lexicon, "seige tower retreet"), range(len(RULES)))
    assert index.rules[first].id == "thrones.siege-engine.retreat"


def test_threads_get_the_same_answers():
    queries = [f"{rule.title} {rule.section}ing" for rule in RULES[::5]]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(search, queries)) == [search(query) for query in queries]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.text(max_size=8) | st.sampled_from(["port", "de", "+1", "NEAR(", '"', "hafen"]), max_size=5))
def test_any_query_gives_rule_ids(words):
    found = search(" ".join(words))
    assert all(map(find_rule, found)) and len(set(found)) == len(found) <= 10
