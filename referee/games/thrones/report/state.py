"""How each thing on the board stands, in words."""

from collections.abc import Iterator

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import TRACKS, area_name, house_name, house_names, name_of, order_name
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.units import in_words
from referee.games.thrones.rules.board import board_of
from referee.games.thrones.rules.hands import card_name
from referee.text import Text, say


def describe(facts: Facts, position: Position) -> Iterator[tuple[str, Text]]:
    yield from ((area, _area(position, area)) for area in board_of(facts, position).areas)
    for house, state in position.houses.items():
        name, cards = house_name(house), [card_name(facts, card) for card in sorted(state.discards)]
        yield f"{house}.power", say("thrones.state.power", house=name, count=state.power)
        yield f"{house}.supply", say("thrones.state.supply", house=name, count=state.supply)
        yield f"{house}.discards", say("thrones.state.discards", house=name, cards=cards, count=len(cards))
    for track in TRACKS:
        houses = house_names(position.tracks[track])
        yield track, say("thrones.state.track", track=name_of("track", track), houses=houses)
    yield "blade", say("thrones.state.blade-used" if position.blade_used else "thrones.state.blade-ready")
    yield "wildlings", say("thrones.state.wildlings", count=position.wildlings)
    yield "round", say("thrones.state.step", round=position.round, step=name_of("step", position.task.step))


def _area(position: Position, area: str) -> Text:
    holding, name = position.areas.get(area), area_name(area)
    if holding is None:
        force = position.neutral.get(area)
        return say("thrones.state.neutral", area=name, count=force) if force else say("thrones.state.empty", area=name)
    order = position.orders.get(area, "unknown")
    pieces = [
        *([in_words(holding.units)] if holding.units else []),
        *([say("thrones.state.routed", units=in_words(holding.routed))] if holding.routed else []),
        *([say("thrones.state.token")] if holding.token else []),
        *([say("thrones.state.fortification")] if holding.fortification else []),
        *([order_name(order)] if order != "unknown" else []),
        *([name_of("one-time", position.one_time[area])] if area in position.one_time else []),
    ]
    return say("thrones.state.held", area=name, house=house_name(holding.house), pieces=pieces)
