"""The game on a television: the map, and beside it the race for castles or the totals of a battle."""

from referee.core.tally import Tally
from referee.games.thrones.model.forces import ROLES, Role
from referee.games.thrones.model.ids import TRACKS, House, house_name, name_of
from referee.games.thrones.queries.battle import battle_standings, decision
from referee.games.thrones.queries.houses import castle_race, ending
from referee.games.thrones.screens.map.view import Lights, map_view
from referee.games.thrones.screens.play.phases import phase_strip
from referee.games.thrones.screens.scene import ThronesView
from referee.games.thrones.screens.widgets import TRACK_SYMBOLS, crest, house_badge
from referee.text import say
from referee.ui.kit import Children, Node, glyph, h, signed_number
from referee.ui.screens import BigScreen

FEW_HOUSES = 3  # more have room only for their crests
FEW_TERMS = 5


def big_screen(view: ThronesView) -> BigScreen:
    position, houses = view.position, view.status.awaited
    fought = position.battle or position.verdict
    lights: Lights = {fought.area: "hostile"} if fought else {}
    board = map_view(view.device, view.facts, position, lambda area: None, lights)
    awaited = [
        h("span.badge", crest(it, named=True)) if houses[FEW_HOUSES:] else house_badge(it, view.player(it))
        for it in houses
    ]
    if view.status.outcome:
        return BigScreen(board, details=_race(view))
    return BigScreen(board, awaited, _battle(view) if fought else _race(view), phase_strip(position))


def _race(view: ThronesView) -> Children:
    position = view.position
    castles, goal = castle_race(view.facts, position)
    order = ending(view.facts, position).figures if view.status.outcome else position.turn_order
    rows = [_runner(view, house, castles[house], goal) for house in sorted(order, key=lambda it: -castles[it])]
    yield h("div.t-big-race", rows, data_named=bool(view.players))
    tracks = [
        h("span", glyph(TRACK_SYMBOLS[track], name_of("track", track)), crest(position.holder(track), named=True))
        for track in TRACKS
    ]
    wildlings = say("thrones.ui.ledger.wildlings", strength=position.wildlings)
    yield h("div.t-big-tokens", tracks, h("span", glyph("thrones/wildling", wildlings), position.wildlings))


def _runner(view: ThronesView, house: House, castles: int, goal: int) -> Node:
    state = view.position.houses[house]
    values = {"castles": castles, "goal": goal, "power": state.power, "supply": state.supply}
    return h(
        f"div.t-{house}",
        crest(house),
        h("span.name", house_name(house), view.player(house)),
        h("span.way", [h("i", data_held=place < castles) for place in range(goal)]),
        h("b", glyph("thrones/city", size="t-bare"), castles),
        h("span", glyph("thrones/power", size="t-bare"), state.power),
        role="img",
        aria_label=say("thrones.ui.ledger.house", house=house_name(house), **values),
    )


def _battle(view: ThronesView) -> Children:
    """The view has a card in its total only once it has been revealed."""
    battle, verdict = view.position.battle, view.position.verdict
    if verdict:
        sides = [_side(role, verdict.houses.get(role), verdict.tallies[role], verdict.winner) for role in ROLES]
        yield h("div.t-big-battle", sides)
        yield None if battle else h("b", decision(verdict))
    elif battle:
        standings = battle_standings(view.facts, view.position)
        houses = {role: fighter.house for role, fighter in battle.fighters.items()}
        yield h("div.t-big-battle", [_side(role, houses.get(role), standings[role].strength, None) for role in ROLES])


def _side(role: Role, house: House | None, strength: Tally, winner: Role | None) -> Node:
    name = house_name(house) if house else say("thrones.battle.title.neutral")
    terms = [h("li", h("b", signed_number(term.value)), h("span", term.label)) for term in strength.terms]
    title = h("span", h("b", name), h("small", say(f"thrones.battle.title.{role}")) if house else None)
    head = h("header", crest(house) if house else None, title, h("span.total", str(strength.total).replace("-", "−")))
    return h(
        f"section.t-{house or 'neutral'}",
        head,
        h("ul", terms, data_long=len(terms) > FEW_TERMS),
        data_won=role == winner,
    )
