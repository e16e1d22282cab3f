"""The pictures for setting up and for the lesson."""

from referee.core.inventory import Part
from referee.games.thrones.calculators import battle
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import TRACKS, house_name, name_of
from referee.games.thrones.model.position import Position, manned_by
from referee.games.thrones.model.setup import Setup
from referee.games.thrones.queries.board import board_of
from referee.games.thrones.queries.teaching import (
    BATTLEFIELD,
    CARDS,
    ORIGIN,
    SUPPORT,
    example_battle,
    figures,
    setup_with,
    start_parts,
)
from referee.games.thrones.screens.cards.faces import card_face
from referee.games.thrones.screens.evening.aid import supply_table
from referee.games.thrones.screens.map.cut import map_cut
from referee.games.thrones.screens.setup.screen import RULE_OF, propose
from referee.games.thrones.screens.widgets import TRACK_SYMBOLS, crest, token_face, unit_name, unit_symbol
from referee.text import Text, say
from referee.ui.evening import Teaching
from referee.ui.kit import Child, Children, Node, Words, glyph, h, panel, tally
from referee.ui.kit.rulings import RULE, symbol_tap
from rulebook.schema import Language
from rulebook.thrones.cards import house_cards

VARIANT_SYMBOLS = {
    "martell": "house-martell",
    "new-house-cards": "card",
    "fortifications": "fortification",
    "siege-engines": "siege-engine",
    "ports": "port",
    "one-time-orders": "one-time",
    "westeros-queue": "wildling",
    "random-cards": "card",
    "three-players": "star",
}


def _part_picture(facts: Facts, position: Position, part: Part, language: Language) -> Child:
    if part.kind == "house":
        areas = [area for area, holding in position.areas.items() if holding.house == part.owner]
        return map_cut(facts, position, language, areas, areas) if areas else None
    if part.kind == "battle" and (fought := position.battle):
        ends = (fought.origin, fought.area)
        return map_cut(facts, position, language, ends, [fought.area], [(*ends, "")])
    if part.kind == "ports":
        ports = [name for name, area in board_of(facts, position).areas.items() if area.kind == "port"]
        return map_cut(facts, position, language, lit=ports)
    return None


def _lesson_picture(facts: Facts, start: Position, chapter: str, language: Language) -> Children:
    if chapter == "goal":
        yield map_cut(facts, start, language, lit=board_of(facts, start).castles)
    elif chapter == "orders":
        kinds = {order.kind: token for token, order in facts.orders.items() if not order.star}
        yield _key({kind: (token_face(facts, token), name_of("order-kind", kind)) for kind, token in kinds.items()})
        yield _first_orders(facts, start, language)
    elif chapter == "battle":
        yield _key({kind: (glyph(unit_symbol(kind)), unit_name(kind)) for kind in ("footman", "knight", "ship")})
        arrows = [(ORIGIN, BATTLEFIELD, ""), (SUPPORT, BATTLEFIELD, "t-aid")]
        yield map_cut(facts, example_battle(facts).position, language, (ORIGIN, BATTLEFIELD, SUPPORT), (), arrows)
    elif chapter == "result":
        yield _result(facts)
    elif chapter == "westeros":
        yield panel(say("thrones.sheet.supply"), supply_table())
        yield panel(say("thrones.sheet.tracks"), _tracks(start))
    else:
        boxes = start.setup.variants
        yield _key({box: (glyph(f"thrones/{VARIANT_SYMBOLS[box]}"), name_of("variant", box)) for box in boxes})


def _key(signs: dict[str, tuple[Node, Words]]) -> Node:
    """By the name of a symbol or of a variant."""
    taps = {name: symbol_tap("thrones", name) for name in signs} | {box: RULE + rule for box, rule in RULE_OF.items()}
    return h("div.key", [h("div", sign, h("span", words), tap=taps[name]) for name, (sign, words) in signs.items()])


def _first_orders(facts: Facts, start: Position, language: Language) -> Node:
    areas = manned_by(start, start.turn_order[0])
    ashore = iter(("march", "consolidate"))
    orders = {area: next(ashore, "defence") if area in board_of(facts, start).lands else "support" for area in areas}
    return map_cut(facts, start.but(orders=orders), language, areas)


def _result(facts: Facts) -> Children:
    report = battle(example_battle(facts).situation)
    yield h("div.b-pair", [card_face(card, house_cards()[card]) for card in CARDS])
    for role, card in zip(("attacker", "defender"), CARDS, strict=True):
        house = house_cards()[card].house
        yield tally((crest(house), " ", house_name(house)), report.fields[role], opened=True)


def _worked(facts: Facts, _language: Language) -> list[Text]:
    return [line for line in battle(example_battle(facts).situation).summary if isinstance(line, Text)]


def _tracks(start: Position) -> Children:
    for track in TRACKS:
        houses = [crest(house, named=True) for house in start.tracks[track]]
        yield h("div.t-places-on", glyph(TRACK_SYMBOLS[track]), h("span.grows", name_of("track", track)), houses)


TEACHING: Teaching[Setup, Facts, Position] = Teaching(
    figures,
    start_parts,
    _part_picture,
    setup_with,
    _lesson_picture,
    _worked,
    lambda _, position: position.task.step,
    propose=propose,
)
