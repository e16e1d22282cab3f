"""The sheet alone is enough to lay the table out again."""

from random import Random

import pytest

from referee.games import load_game
from referee.journal.tree import NewRow, add_rows
from referee.text import render, say
from tests.evening import ring_sheet, thrones_sheet
from tests.evening.paper import sheet_of
from tests.games.ring import setups as ring
from tests.games.thrones import setups as thrones
from tests.games.thrones.steering import Hasty
from tests.random_play import play
from tests.tables import enter, start_game
from tests.ui.tester import Tester

HOUSES = ["stark", "lannister", "baratheon"]
ROUND = [{"do": "reveal-orders"}, {"do": "no-more-raids"}, {"do": "no-more-marches"}, {"do": "consolidate"}]


def sheets(journal, game, games, kind):
    """For the last table of each kind in these games: the tablet's view of it, and its sheet."""
    last = {}

    def note(table):
        if not game.status(table.facts, table.position).outcome:
            last[kind(table.position)] = table

    for (setup, facts), steer, seed in games:
        play(game, setup, Random(seed), steer, note, facts=facts)
    for table in last.values():
        setup = getattr(table.position, "setup", None) or game.setup_type(boxes=table.position.boxes)
        game_id = journal.start(game.id, setup)
        with journal.store.transaction(write=True) as db:
            row = add_rows(db, game_id, None, [NewRow(table, say("story.started"))])
            db.execute("UPDATE games SET head = ? WHERE id = ?", (row, game_id))
        yield table.facts, game.view(table.position, None), sheet_of(Tester(journal, game=game_id, page="sheet"))


def test_a_thrones_position_is_rebuilt_at_every_kind_of_step(journal):
    def kind(position):
        return position.task.step, bool(position.secrets), bool(position.one_time), bool(position.borrowed)

    every_variant = thrones.setup_with("martell", *thrones.ANY_COUNT), thrones.MADE_UP_FACTS
    base = thrones.setup_with("martell"), thrones.MADE_UP_FACTS
    setups = [every_variant, base, *(thrones.random_setup(Random(seed)) for seed in range(3))]
    steps = set()
    for facts, view, sheet in sheets(journal, Hasty(Random(1)), [(it, None, n) for n, it in enumerate(setups)], kind):
        assert thrones_sheet.comparable(thrones_sheet.rebuilt(facts, *sheet)) == thrones_sheet.comparable(view)
        steps.add(view.task.step)
    in_battle = {f"battle-{stage}" for stage in ("support", "cards", "ability", "blade", "casualties", "retreat")}
    assert steps >= {"planning", "raids", "marches", "consolidate", "muster", "auction", "tie", *in_battle}


def test_a_ring_position_is_rebuilt_at_every_kind_of_step(journal):
    game, steps = load_game("ring"), set()
    games = [(ring.random_setup(Random(n), ring.MIXES[mix]), ring.choose, n) for n, mix in enumerate((0, 1, 2, 7, 7))]
    for facts, view, sheet in sheets(journal, game, games, lambda now: (now.top.step, now.dark_lord.returning)):
        now, question = ring_sheet.rebuilt(*sheet)
        assert ring_sheet.comparable(now) == ring_sheet.comparable(view)
        assert question == render(game.status(facts, view).question)
        steps.add(view.top.step)
    assert steps >= {"tile", "action", "die", "demand", "foes", "minor-activation"}


def test_the_westeros_cards_that_have_gone_are_those_since_each_decks_last_shuffle(journal):
    def gone(*entries):
        enter(journal, game, *entries)
        return sheet_of(Tester(journal, game=game, page="sheet"))[1]["Westeros cards that have gone"]

    game = start_game(journal, "thrones", ROUND, players=HOUSES)
    first = {"do": "westeros", "cards": ["supply", "game-of-thrones", "sea-of-storms"], "icons": 0}
    second = {"do": "westeros", "cards": ["last-days-of-summer", "winter-is-coming", "storm-of-swords"], "icons": 0}
    assert gone(first) == [("Deck I", ["Supply"]), ("Deck II", ["Game of Thrones"]), ("Deck III", ["Sea of Storms"])]
    again = [{"do": "redraw", "card": card} for card in ("winter-is-coming", "last-days-of-summer")]
    assert gone(ROUND[0], *ROUND[2:], second, *again) == [
        ("Deck I", ["Supply", "Last Days of Summer"]),
        ("Deck II", ["Last Days of Summer"]),
        ("Deck III", ["Sea of Storms", "Storm of Swords"]),
    ]


@pytest.mark.parametrize("title", ["thrones", "ring"])
def test_a_games_name_stays_text_on_the_sheet(journal, title):
    game = start_game(journal, title, name="<b>{x}</b>", **({"players": HOUSES} if title == "thrones" else {}))
    assert "<b>{x}</b>" in Tester(journal, game=game, page="sheet").text()
