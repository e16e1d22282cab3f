"""The picture on each named thing's card, and the editor of a card or an event."""

from referee.core.things import Thing
from referee.games.ring.model.ids import named
from referee.games.ring.model.position import Facts, Position
from referee.games.ring.queries.things.common import RingSetting
from referee.games.ring.queries.things.places import lines_of
from referee.games.ring.screens.board.lines import activity_lines
from referee.games.ring.screens.my_copy.effects import Editor, writing_sheet
from referee.ui.device import Device
from referee.ui.kit import Handler, Node, glyph, h
from referee.ui.screens import ThingScreens
from rulebook.ring.components import Card

SIGNS = {"foe": "foe", "event": "sundial", "sauron": "eye", "black-rider": "black-rider", "place": "the-ring"}
CARD_SIGNS = {"gandalf": "gandalf", "resource": "resource-card", "nazgul": "nazgul-card", "feature": "yellow-card"}


def _picture(device: Device, setting: RingSetting, thing: Thing) -> Node:
    facts, now = setting.facts, setting.position
    if thing.kind == "card":
        return _face(thing.id, facts.cards[thing.id])
    if thing.kind == "hobbit":
        return h(f"div.ring-portrait.ring-{thing.id}", glyph("ring/hobbit", size="large"))
    if thing.kind == "tile":
        return glyph(f"ring/{facts.tiles[thing.id].glyph}", size="large")
    if thing.kind == "place" and thing.id in facts.boards:
        lines = activity_lines(lines_of(setting, thing.id), markers=now is not None and now.place == thing.id)
        return h("div.ring-place.ring-whole-board", lines, data_place=thing.id)
    return glyph(f"ring/{SIGNS[thing.id if thing.kind == 'figure' else thing.kind]}", size="large")


def _face(name: str, card: Card) -> Node:
    signs = [card.symbol] * card.count if card.symbol else [CARD_SIGNS.get(card.kind, "hobbit")]
    symbols = h("span", [glyph(f"ring/{sign}") for sign in signs])
    return h("div.ring-face", symbols, h("b", named("card", name)), data_colour=card.colour, aria_hidden="true")


def _editor(editor: Editor, thing: Thing, close: Handler) -> Node:
    return writing_sheet(editor, thing.kind, thing.id, close)


THINGS: ThingScreens[Facts, Position] = ThingScreens(_picture, _editor)
