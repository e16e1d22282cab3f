"""The set-up list leads to the start position, for every number of players, box and variant."""

import re
from itertools import combinations, product

import pytest

from referee.games import load_game
from referee.games.ring.model.ids import HOBBITS
from referee.games.ring.model.setup import DIFFICULTIES
from referee.games.thrones.model.position import Position
from tests.evening import thrones_sheet
from tests.evening.paper import jobs_of, number
from tests.games.ring.setups import MIXES
from tests.games.thrones.setups import ANY_COUNT, PLAYERS
from tests.tables import start_game
from tests.ui.tester import Tester

# What each variant adds to the list, by A Clash of Kings.
PIECES = {
    "martell": "six-player overlay",
    "new-house-cards": "7 house cards with a crown",
    "fortifications": "9 grey fortifications",
    "siege-engines": "10 footmen, 4 knights, 6 ships and 3 siege engines",
    "ports": "port token",
    "one-time-orders": "5 square orders",
    "westeros-queue": "Turn up 3 cards of each deck",
    "three-players": "three-player side up",
}
OWN = {3: [(), ("three-players",)], 4: [()], 5: [()], 6: [("martell",)]}
VARIANTS = [(), *combinations(ANY_COUNT, 1), ANY_COUNT]


def laid_out(journal, title, **setup):
    game = start_game(journal, title, **setup)
    jobs = jobs_of(Tester(journal, game=game, page="lay-out"))
    return jobs, " ".join(words for words, _ in jobs.values()), journal.open(game).table.position


def thrones_from(jobs, start):
    position = {field: {} for field in ("tracks", "borrowed", "houses", "areas")}
    thrones_sheet.read_tracks(position, jobs["tracks"][1])
    for job, (_, lines) in jobs.items():
        if job.startswith("house:"):
            thrones_sheet.read_house(position, job.removeprefix("house:"), lines)
    forces = {thrones_sheet.AREAS[area]: number(it[0]) for area, it in jobs["neutral"][1] if area != "Closed areas"}
    round_marker, wildlings = map(int, re.findall(r"\d+", jobs["markers"][0]))
    return Position(
        setup=start.setup, stack=start.stack, neutral=forces, round=round_marker, wildlings=wildlings, **position
    )


@pytest.mark.parametrize("count", PLAYERS)
def test_thrones(journal, count):
    for own, others in product(OWN[count], VARIANTS):
        variants = [*own, *others]
        jobs, text, start = laid_out(journal, "thrones", players=list(PLAYERS[count]), variants=variants)
        assert thrones_from(jobs, start) == start
        assert {variant for variant, piece in PIECES.items() if piece in text} == PIECES.keys() & set(variants)
        assert ("no crown" in text) == ("new-house-cards" not in variants)
        assert "its 15 orders" in text and "20 power tokens" in text
        assert len(jobs.get("ports", ("", ()))[1]) == (8 if "ports" in variants else 0)
        assert ("Sunspear" in dict(jobs["neutral"][1])) == (count < 6)


def test_thrones_follows_my_copy_and_the_tables_options(journal):
    read = {"units": {"stark": {"winterfell": {"knight": 2}}}, "power": 4, "unconfirmed": {"units": None}}  # made up
    journal.my_copy.amend(load_game("thrones"), {"starts": {"four": read}})
    jobs, _, start = laid_out(journal, "thrones", players=list(PLAYERS[4]), options={"closed_areas": ["pyke"]})
    stark = dict(jobs["house:stark"][1])
    assert (stark["Winterfell"], stark["Available power"]) == (["1 footman and 2 knights"], ["4"])
    assert (dict(jobs["neutral"][1])["Closed areas"], thrones_from(jobs, start)) == (["Pyke"], start)
    assert [jobs[job][0].endswith("?") for job in ("house:stark", "tracks")] == [False, True]


@pytest.mark.parametrize("boxes", MIXES, ids="+".join)
def test_ring(journal, boxes):
    foes, sauron, dark = (box in boxes for box in ("friends-and-foes", "sauron", "dark-tiles"))
    for count, space in zip(range(2, 6), (*DIFFICULTIES, 12), strict=True):
        players = list(reversed(HOBBITS[:count]))
        jobs, text, start = laid_out(journal, "ring", players=players, boxes=list(boxes), options={"sauron": space})
        figures = {job: [int(it) for it in re.findall(r"\d+", words)] for job, (words, _) in jobs.items()}
        assert tuple(re.findall("|".join(HOBBITS), jobs["characters"][0].lower())) == start.players
        assert {(hobbit.space, start.sauron, hobbit.drawn) for hobbit in start.hobbits.values()} == {(0, space, 6)}
        assert (figures["figures"], figures["deal"]) == ([0, space], [6])
        assert f"Ring to {start.bearer.capitalize()}" in text and "marker on Bag End" in text
        assert ("Bree" if foes else "Moria") in jobs["scenario"][0]
        assert (figures["tiles"], figures["gandalf"]) == ([23 + 4 * sauron + 23 * dark], [5 + 3 * foes + 2 * sauron])
        piles = {"Rivendell": 12, "Moria": 2, "Lothlórien": 12, "Helm's Deep": 4, "Shelob's Lair": 2, "Mordor": 3}
        piles |= {"Bree": 8, "Isengard": 5} if foes else {}
        assert {place: int(cards) for place, (cards,) in jobs["piles"][1]} == piles
        lord = start.dark_lord
        own = {
            "sauron-cards": [30, lord.hand, lord.nazgul, lord.nazgul_deck],
            "rider": [lord.rider],
            "resources": [4, 4],
        }
        assert {job: figures[job] for job in own if job in jobs} == (own if sauron else {})
        assert (figures.get("foes"), "abilities" in jobs, "dark-tiles" in jobs) == ([30] if foes else None, foes, dark)


def test_the_rings_options_add_and_remove_jobs(journal):
    def has(**options):
        jobs, *_ = laid_out(journal, "ring", boxes=["friends-and-foes", "sauron"], options=options)
        return jobs.keys() & {"black-gate", "special-cards", "resources"}

    assert has() == {"resources"}
    assert has(black_gate=True, special_cards=True, resources_on_new_boards=False) == {"black-gate", "special-cards"}


def test_the_offer_costs_no_tap_and_the_ticks_stay(journal):
    tablet = Tester(journal, page="new", title="thrones").tap("start")
    assert {"go:lay-out", "go:learn", "reveal"} <= tablet.controls().keys()
    tablet.tap("go:lay-out", "job:board", "job:tracks", "job:tracks", "go:learn", "go:game", "go:lay-out").reload()
    assert "1 of 13 done" in tablet.text()
    assert "go:lay-out" not in tablet.tap("go:play").controls()
    assert "1 of 13 done" in tablet.tap("menu", "menu:lay-out").text()
    assert "go:lay-out" not in Tester(journal, page="new", title="thrones").tap("start", "reveal").controls()
