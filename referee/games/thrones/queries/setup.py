"""Setting up: what fits together, and the printed values to start from."""

from collections.abc import Collection, Mapping, Sequence

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import (
    HOUSES,
    TRACKS,
    VARIANTS,
    House,
    VariantId,
    area_name,
    house_name,
    house_names,
    name_of,
)
from referee.games.thrones.model.setup import Options, Setup
from referee.games.thrones.model.units import in_words
from referee.games.thrones.queries.board import unit_kinds
from referee.games.thrones.rules.board import board_for
from referee.games.thrones.rules.start_position import absent_houses_stand as absent_houses_stand
from referee.games.thrones.rules.start_position import start_id as start_id
from referee.games.thrones.rules.start_position import start_of as start_of
from referee.games.thrones.rules.start_position import start_position as start_position
from referee.games.thrones.rules.stock import PIECES
from referee.text import Text, say
from rulebook.schema import Evidence
from rulebook.thrones.components import StartId, StartValue
from rulebook.thrones.units import UnitKind

STARTS: dict[int, StartId] = {3: "three", 4: "four", 5: "five", 6: "six"}


def usual_setup(facts: Facts, players: int) -> Setup:
    return Setup(players=facts.starts[STARTS[players]].houses, variants=("martell",) if players == len(HOUSES) else ())


def fitting_variants(players: Sequence[House]) -> list[VariantId]:
    return [variant for variant in VARIANTS if variant != "three-players" or len(players) == min(STARTS)]


def setup_for(facts: Facts, players: Sequence[House], wished: Collection[VariantId], options: Options) -> Setup:
    """Martell's variant comes with the house. What does not fit the players or their board is left out."""
    wanted = {*wished, *(["martell"] if "martell" in players else [])}
    setup = Setup(players=players, variants=[one for one in fitting_variants(players) if one in wanted])
    closed = tuple(area for area in options.closed_areas if area in board_for(facts, setup).areas)
    return setup.but(options=options.but(closed_areas=closed))


def start_unit_kinds(facts: Facts, setup: Setup, area: str) -> list[UnitKind]:
    """No house starts with a variant's units."""
    return [kind for kind in unit_kinds(facts, setup, area) if kind in PIECES]


def to_check(facts: Facts, setup: Setup) -> Mapping[StartValue, tuple[Evidence, list[Text]]]:
    """The set-up values that we could not confirm, each with its evidence and in words."""
    start, position = start_of(facts, setup), start_position(facts, setup)
    lines: dict[StartValue, list[Text]] = {
        "houses": [say("thrones.check.houses", houses=house_names(start.houses))],
        "units": [
            say("thrones.check.units", house=house_name(held.house), units=in_words(held.units), area=area_name(area))
            for area, held in position.areas.items()
        ],
        "tracks": [
            say("thrones.check.track", track=name_of("track", track), houses=house_names(position.tracks[track]))
            for track in TRACKS
        ],
        "stars": [say("thrones.check.stars", stars=start.stars)],
        "neutral": [
            say("thrones.check.neutral", area=area_name(area), strength=force)
            for area, force in position.neutral.items()
        ],
        "castles_to_win": [say("thrones.check.castles", count=setup.options.castles_to_win or start.castles_to_win)],
    }
    return {value: (evidence, lines[value]) for value, evidence in start.unconfirmed.items()}
