"""Whether the players and the variants that a table has chosen make a game."""

from collections.abc import Iterator

from referee.core.findings import Finding, impossible, question, refusal
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import house_name, house_names
from referee.games.thrones.model.setup import Setup
from referee.games.thrones.rules.board import board_for
from referee.games.thrones.rules.hooks import variants_of
from referee.games.thrones.rules.start_position import start_fix, start_of

FEWEST_PLAYERS = 3


def judge_setup(facts: Facts, setup: Setup) -> Iterator[Finding]:
    start, players = start_of(facts, setup), setup.players
    if twice := sorted({house for house in players if players.count(house) > 1}):
        yield impossible("thrones.setup.players", "twice", houses=house_names(twice))
    elif homeless := [house for house in players if house not in start.units]:
        yield impossible("thrones.setup.players", "no-start", house=house_name(homeless[0]))
    elif len(players) < FEWEST_PLAYERS:
        yield refusal("thrones.setup.players", "too-few", count=len(players))
    elif len(players) == len(start.houses) and set(players) != set(start.houses):
        fix = start_fix(facts, setup, houses=list(players))
        yield question("thrones.setup.fewer-players", "houses", fix=fix, houses=house_names(start.houses))
    for area in setup.options.closed_areas:
        if area not in board_for(facts, setup).areas:
            yield impossible("thrones.setup.start", "no-such-area", area=area)
    for variant in variants_of(facts, setup):
        yield from variant.check_setup(setup)
