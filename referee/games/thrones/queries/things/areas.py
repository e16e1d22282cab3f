"""The card of an area or a port."""

from collections.abc import Iterator

from referee.core.things import Figure, Profile
from referee.games.thrones.model.board import Board
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import HOUSES, VariantId, area_name, house_name, name_of, order_name
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.setup import Setup
from referee.games.thrones.model.units import in_words
from referee.games.thrones.queries.things.common import ThronesSetting, linked, thing
from referee.games.thrones.rules.board import board_for, board_of, controller
from referee.games.thrones.variants.ports import owner
from referee.text import Text, say
from rulebook.thrones.components import Area

RULES = {
    "land": ("thrones.march.adjacent", "thrones.control.area"),
    "sea": ("thrones.march.terrain", "thrones.transport.chain"),
    "port": ("thrones.port.location", "thrones.port.entry", "thrones.port.capacity"),
}


def printed_board(facts: Facts, *, overlay: bool = False, ports: bool = False) -> Board:
    variants: list[VariantId] = ["martell"] if overlay else []
    return board_for(facts, Setup(players=HOUSES, variants=[*variants, *(["ports"] if ports else [])]))


def board_with(setting: ThronesSetting, area: str) -> Board:
    """The board in play if it has the area, or else the plainest one that does."""
    facts, position = setting.facts, setting.position
    if position and area in board_of(facts, position).areas:
        return board_of(facts, position)
    base = facts.boards["base"]
    on_base = area in base.areas or area in base.ports
    return printed_board(
        facts, overlay=not on_base, ports=area in facts.boards["base" if on_base else "six_player"].ports
    )


def area_profile(setting: ThronesSetting, area: str) -> Profile:
    facts, position, board = setting.facts, setting.position, board_with(setting, area)
    printed = board.areas[area]
    in_play = area in (board_of(facts, position) if position else printed_board(facts)).areas
    borders = say("thrones.thing.borders.unconfirmed" if board.unsure_of(area) else "thrones.thing.borders")
    return Profile(
        thing("area", area),
        area_name(area),
        say(f"thrones.thing.area.{printed.kind}"),
        rules=[*_icon_rules(printed), *RULES[printed.kind]],
        evidence=printed.evidence,
        figures=list(_figures(printed)),
        does=list(_remarks(setting, board, area)),
        now=list(standing_in(facts, position, area)) if position and in_play else (),
        links=[(borders, linked(facts, "area", board.neighbours[area]))],
        in_play=in_play,
    )


def holder_of(facts: Facts, position: Position, area: str) -> str | None:
    """An empty port belongs to whoever holds its land."""
    is_port = board_of(facts, position).areas[area].kind == "port"
    return controller(facts, position, area) or (owner(facts, position, area) if is_port else None)


def standing_in(facts: Facts, position: Position, area: str) -> Iterator[Text]:
    house, held = holder_of(facts, position, area), position.areas.get(area)
    yield say("thrones.thing.held", house=house_name(house)) if house else say("thrones.thing.unheld")
    if held and held.units:
        yield say("thrones.thing.units", units=in_words(held.units))
    if held and held.routed:
        yield say("thrones.thing.routed", units=in_words(held.routed))
    if held and held.token:
        yield say("thrones.thing.power-token")
    if held and held.fortification:
        yield say("thrones.thing.fortified")
    if area in position.neutral:
        yield say("thrones.thing.neutral", strength=position.neutral[area])
    if area in position.options.closed_areas:
        yield say("thrones.thing.closed")
    if order := position.orders.get(area):
        yield say("thrones.thing.order-here", order=order_name(order))
    if one_time := position.one_time.get(area):
        yield say("thrones.thing.order-here", order=name_of("one-time", one_time))


def _figures(area: Area) -> Iterator[Figure]:
    if area.kind != "land":
        return
    castle = say(f"thrones.thing.castle.{area.castle}")
    yield Figure(castle, "" if area.castle == "none" else area.castle, "castle" not in area.unconfirmed)
    yield Figure(say("thrones.ui.barrels", count=area.barrels), "barrel", "barrels" not in area.unconfirmed)
    yield Figure(say("thrones.ui.crowns", count=area.crowns), "crown", "crowns" not in area.unconfirmed)
    if area.home:
        yield Figure(say("thrones.thing.home", house=house_name(area.home)), f"house-{area.home}")


def _icon_rules(area: Area) -> list[str]:
    rules = {
        "thrones.muster.points": area.castle != "none",
        "thrones.supply.level": area.barrels,
        "thrones.consolidate.power": area.crowns,
        "thrones.control.home": area.home,
    }
    return [rule for rule, shown in rules.items() if shown]


def _remarks(setting: ThronesSetting, board: Board, area: str) -> Iterator[Text]:
    facts, position = setting.facts, setting.position
    ports, overlay = facts.boards[board.id].ports, facts.boards["six_player"].areas
    if area in ports:
        yield say("thrones.thing.port-of", land=area_name(ports[area].land), sea=area_name(ports[area].sea))
    elif position is None or "ports" in position.setup.variants:
        yield from (say("thrones.thing.has-port", sea=area_name(it.sea)) for it in ports.values() if it.land == area)
    if board.id == "six_player" and area not in facts.boards["base"].areas and area not in ports:
        yield say("thrones.thing.overlay.only")
    elif position is None and area not in ports and _printing(overlay.get(area)) != _printing(board.areas[area]):
        yield say("thrones.thing.overlay.differs")


def _printing(area: Area | None) -> object:
    return area and (area.castle, area.barrels, area.crowns, sorted(area.neighbours))
