"""What is wrong with a position: first what stops play, then what no legal play could have led to."""

from collections.abc import Iterator

from referee.core.findings import Finding, impossible, refusal
from referee.games.thrones.engine.battle_audit import audit_battle
from referee.games.thrones.engine.registry import PHASES, steps_in
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import TRACKS, House, area_name, house_name, name_of
from referee.games.thrones.model.limits import LAST_ROUND, MAX_SUPPLY, MOST_WILDLINGS, POWER_TOKENS, WILDLING_STEP
from referee.games.thrones.model.position import Holding, Position
from referee.games.thrones.model.units import counted, size
from referee.games.thrones.rules.board import board_of
from referee.games.thrones.rules.hands import card_name, hand
from referee.games.thrones.rules.hooks import Variant, having
from referee.games.thrones.rules.movement import beyond_supply
from referee.games.thrones.rules.orders import check_placing
from referee.games.thrones.rules.stock import in_play, pieces, power_on_board
from referee.games.thrones.steps.losses import too_many


def audit(facts: Facts, position: Position) -> Iterator[Finding]:
    if broken := list(_misshapen(facts, position)):
        yield from broken
        return
    yield from audit_battle(facts, position)
    yield from _markers(position)
    for area, holding in position.areas.items():
        yield from _holding(facts, position, area, holding)
    for house in position.houses:
        yield from _stock(facts, position, house)
        yield from _orders(facts, position, house)
    for variant in having(facts, position.setup, Variant.audit):
        yield from variant.audit(facts, position)


def unplayable(facts: Facts, position: Position) -> Iterator[Finding]:
    return (finding for finding in audit(facts, position) if finding.final)


def _misshapen(facts: Facts, position: Position) -> Iterator[Finding]:
    """The rules take these things for granted."""
    players = sorted(position.setup.players)
    if sorted(position.houses) != players:
        yield impossible("thrones.setup.players", "states")
    for track in TRACKS:
        if sorted(position.tracks.get(track, ())) != players:
            yield impossible("thrones.setup.players", "track", track=name_of("track", track))
    for house in sorted(_houses_named(position).difference(players)):
        yield impossible("thrones.setup.players", "absent", house=house_name(house))
    for area in sorted(_areas_named(position).difference(board_of(facts, position).areas)):
        yield impossible("thrones.setup.start", "no-such-area", area=area)
    for house in position.houses:
        yield from _cards(facts, position, house)
    yield from _stack(position)


def _houses_named(position: Position) -> set[House]:
    asked = {house for task in position.stack for house in (task.house, *task.houses, *task.bids)}
    holding = {holding.house for holding in position.areas.values()}
    named = {*asked, *holding, *position.borrowed.values(), *position.secrets, position.deceived}
    return {house for house in named if house}


def _areas_named(position: Position) -> set[str]:
    asked = [task.area for task in position.stack if task.area is not None]
    return {*position.areas, *position.neutral, *position.orders, *position.one_time, *asked}


def _cards(facts: Facts, position: Position, house: House) -> Iterator[Finding]:
    discards = position.houses[house].discards
    for card in discards:
        if card not in facts.cards or facts.cards[card].house != house or discards.count(card) > 1:
            name = card_name(facts, card)
            yield impossible("thrones.house-cards.discard", "stranger", house=house_name(house), card=name)
            return
    if not hand(facts, position, house):
        yield impossible("thrones.house-cards.refresh", "empty-hand", house=house_name(house))


def _stack(position: Position) -> Iterator[Finding]:
    steps = steps_in(position.setup.variants)
    if [task.step in PHASES for task in position.stack] != [True] + [False] * (len(position.stack) - 1):
        yield impossible("thrones.round.phases", "no-phase")
    for task in position.stack:
        if task.step not in steps:
            yield impossible("thrones.round.step", "no-such-step", step=task.step)
        elif missing := [field for field in steps[task.step].keeps if getattr(task, field) is None]:
            yield impossible("thrones.round.step", "incomplete", step=name_of("step", task.step), fields=missing)


def _markers(position: Position) -> Iterator[Finding]:
    if not 1 <= position.round <= LAST_ROUND:
        yield refusal("thrones.round.phases", "round", round=position.round, last=LAST_ROUND)
    if position.wildlings not in range(0, MOST_WILDLINGS + 1, WILDLING_STEP):
        yield refusal("thrones.wildlings.track", "space", strength=position.wildlings)


def _holding(facts: Facts, position: Position, area: str, holding: Holding) -> Iterator[Finding]:
    ashore, ships = area in board_of(facts, position).lands, holding.everyone.get("ship", 0)
    if ashore and ships:
        yield refusal("thrones.march.terrain", "ships", area=area_name(area))
    if not ashore and size(holding.everyone) > ships:
        yield refusal("thrones.march.terrain", "land-units", area=area_name(area))
    if not ashore and holding.token:
        yield refusal("thrones.control.power-token", "water", area=area_name(area))
    if area in position.neutral:
        yield refusal("thrones.neutral.forces", "shared", area=area_name(area), house=house_name(holding.house))


def _stock(facts: Facts, position: Position, house: House) -> Iterator[Finding]:
    state, kinds, name = position.houses[house], pieces(facts, position.setup), house_name(house)
    for kind, number in in_play(position, house).items():
        if kind not in kinds:
            yield refusal("thrones.muster.costs", "not-in-game", units=counted(kind, number))
        elif number > kinds[kind].count:
            finding = refusal("thrones.setup.piece-limit", house=name, units=counted(kind, kinds[kind].count))
            yield finding.but(rule=kinds[kind].rule)
    if (tokens := state.power + power_on_board(position, house)) > POWER_TOKENS:
        yield refusal("thrones.setup.power-limit", house=name, tokens=tokens, most=POWER_TOKENS)
    if state.supply > MAX_SUPPLY:
        yield refusal("thrones.supply.level", "too-high", house=name, most=MAX_SUPPLY)
    settling = position.battle or any(task.step == "reconcile" and house in task.houses for task in position.stack)
    if not settling and too_many(position, house):
        yield beyond_supply(position, house, position.sizes(house), "thrones.supply.reconcile")


def _orders(facts: Facts, position: Position, house: House) -> Iterator[Finding]:
    lying = position.orders.items()
    own = {area: token for area, token in lying if token != "unknown" and position.occupier(area) == house}
    return (finding for finding in check_placing(facts, position, house, own) if finding.level == "refusal")
