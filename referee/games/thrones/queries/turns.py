"""What the screens light up, and why the rest stays dark. Each answer comes from the judge's own checks."""

from collections.abc import Iterable, Mapping

from referee.core.findings import Finding
from referee.games.thrones.engine.flow import with_what_it_says
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import TRACKS, Token, area_name, house_name, house_names, name_of
from referee.games.thrones.model.orders import is_unknown
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.setup import Setup
from referee.games.thrones.model.units import Units, in_words, minus, parts, plus
from referee.games.thrones.rules.board import within_reach
from referee.games.thrones.rules.hooks import Variant, having
from referee.games.thrones.rules.orders import could_be, remove_orders
from referee.games.thrones.rules.start_position import start_of, start_position
from referee.games.thrones.rules.turns import Turn, known, possible, waiting, whose_turn
from referee.games.thrones.steps.march import March, Marching
from referee.games.thrones.steps.raid import RAIDABLE, Raid, namings, prey, spoils
from referee.text import Text, say
from rulebook.schema import Evidence
from rulebook.thrones.components import OrderKind, StartValue


def origins(facts: Facts, position: Position, kind: OrderKind) -> list[str]:
    """At the raids or the marches: the areas whose order may be carried out next, known, unknown or one-time."""
    houses = list(whose_turn(facts, position, kind))
    sure = [*known(facts, position, kind), *waiting(facts, position, kind)]
    unsure = [area for house in houses for area in possible(facts, position, kind, house)]
    return list(dict.fromkeys(area for area in (*sure, *unsure) if position.occupier(area) in houses))


def objections(facts: Facts, position: Position, move: Turn) -> list[Finding]:
    """What speaks against the move itself, whoever's turn it is and whichever order lies in its area."""
    house = position.areas[move.site].house
    position = with_what_it_says(facts, position, move)
    findings = list(move.check(facts, position, house))
    for variant in having(facts, position.setup, Variant.check):
        findings += variant.check(facts, position, move)
    return [finding for finding in findings if finding.level != "reminder"]


def why_not_raid(facts: Facts, position: Position, origin: str, target: str) -> list[Finding]:
    """Empty if the target can be raided. An unknown order there is taken to be one that can."""
    if is_unknown(position, target) and spoils(facts, position, target):
        position = remove_orders(position, target)  # a one-time order lies there, whatever the other one is
    orders = next(iter(namings(facts, position, target, RAIDABLE)), {})
    return objections(facts, position, Raid(origin=origin, targets=[target], orders=orders))


def raid_targets(facts: Facts, position: Position, origin: str) -> list[str]:
    return [area for area in prey(facts, position, origin) if not why_not_raid(facts, position, origin, area)]


def why_not_march(facts: Facts, position: Position, march: Marching, target: str) -> list[Finding]:
    """Empty if some of the units that the march leaves at home can go to the target as well."""
    spare = position.areas[march.origin].units
    for units in march.to.values():
        spare = minus(spare, units)
    if isinstance(march, March) and not march.order and is_unknown(position, march.origin):
        march = march.but(order=_strongest(facts, could_be(facts, position, march.origin, "march")))
    reasons: list[Finding] = []
    for units in _some_of(spare or position.areas[march.origin].everyone):
        to = march.to | {target: plus(march.to.get(target, {}), units)}
        reasons = objections(facts, position, march.but(to=to, token=False))
        if not reasons:
            break
    return reasons


def march_targets(facts: Facts, position: Position, march: Marching) -> list[str]:
    """Where a March or the Young Wolf, as far as it has been entered, can send more units."""
    reach = within_reach(facts, position, position.areas[march.origin].house, march.origin)
    return [area for area in reach if not why_not_march(facts, position, march, area)]


def _strongest(facts: Facts, tokens: Iterable[Token]) -> Token | None:
    return max(tokens, key=lambda token: facts.orders[token].bonus, default=None)


def _some_of(units: Units) -> list[Units]:
    """Ends with all of them, whose reasons are the ones to show."""
    return [*(part for part in parts(units, 1) if part != units), *filter(None, parts(units, 2)), units]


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
