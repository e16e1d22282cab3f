"""Thrones entries a second, beside the orders a second of the `diplomacy` package."""

import random
import subprocess
import sys
from statistics import median

from referee.core.patch import difference, plain
from referee.core.ruling import rule_on
from referee.files.record import write_record
from referee.games import load_game
from tests.bench.figures import Figure, milliseconds
from tests.games.thrones import setups
from tests.random_play import open_table, play

GAMES, PEER_GAMES, PEER_PHASES, ROUNDS = 60, 6, 40, 3


def figures(folder):
    game = load_game("thrones")
    ours, theirs = [our_game(game, seed) for seed in range(GAMES)], [peer_game(seed) for seed in range(PEER_GAMES)]
    entries = sum(len(played) for _, _, played in ours)
    orders = sum(len(given) for phases in theirs for phase in phases for given in phase.values())
    records = [folder / f"{number}.yaml" for number in range(GAMES)]
    for path, (setup, facts, played) in zip(records, ours, strict=True):
        path.write_text(write_record(game, setup, difference(plain(game.components()), plain(facts)), played))
    rounds = [(time_peer(theirs), time_ours(game, ours), milliseconds(replay, records)) for _ in range(ROUNDS)]
    peer, engine, command = (median(times) / 1000 for times in zip(*rounds, strict=True))
    yield Figure("Thrones entries judged and applied", entries / engine, orders / peer, "/s", at_least=0.5)
    yield Figure("the same through `referee replay`", entries / command, orders / peer, "/s", at_least=0.25)


def our_game(game, seed):
    rng = random.Random(seed)
    setup, facts = setups.random_setup(rng)
    return setup, facts, play(game, setup, rng, getattr(setups, "choose", None), facts=facts)[1]


def time_ours(game, games):
    def judge_and_apply(table, entries):
        for entry in entries:
            table = rule_on(table, entry).after

    return sum(milliseconds(judge_and_apply, open_table(game, setup, facts), played) for setup, facts, played in games)


def replay(records):
    subprocess.run([sys.executable, "-m", "referee", "replay", "--json", *records], check=True, capture_output=True)


def peer_game(seed):
    from diplomacy import Game

    game, rng, phases = Game(), random.Random(seed), []
    while len(phases) < PEER_PHASES and not game.is_game_done:
        possible = game.get_all_possible_orders()
        places = game.get_orderable_locations()
        phases.append(
            {power: [rng.choice(sorted(possible[at])) for at in places[power] if possible[at]] for power in places}
        )
        peer_play(game, phases[-1:])
    return phases


def time_peer(games):
    from diplomacy import Game

    return sum(milliseconds(peer_play, Game(), phases) for phases in games)


def peer_play(game, phases):
    for phase in phases:
        for power, orders in phase.items():
            game.set_orders(power, orders)
        game.process()
