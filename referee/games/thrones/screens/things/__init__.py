"""The picture on each named thing's card, and the editor of a house card."""

from typing import cast

from referee.core.things import Thing
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import Token, Track
from referee.games.thrones.model.position import Position
from referee.games.thrones.queries.cards import is_bought
from referee.games.thrones.queries.things.common import ThronesSetting
from referee.games.thrones.screens.cards.faces import card_face
from referee.games.thrones.screens.my_copy.cards import card_sheet
from referee.games.thrones.screens.things.area import area_picture
from referee.games.thrones.screens.widgets import TRACK_SYMBOLS, token_face
from referee.ui.device import Device
from referee.ui.kit import Handler, Node, glyph, h
from referee.ui.screens import CopyEditor, ThingScreens

# Our own signs: the printed pictures are not ours to copy.
WESTEROS_SIGNS = {
    "supply": "barrel",
    "mustering": "footman",
    "clash-of-kings": "throne",
    "game-of-thrones": "crown",
    "wildling-attack": "wildling",
    "storm-of-swords": "defence",
    "sea-of-storms": "raid",
    "feast-for-crows": "consolidate",
    "rains-of-autumn": "support",
}


def _picture(device: Device, setting: ThronesSetting, thing: Thing) -> Node:
    match thing.kind:
        case "area":
            return area_picture(setting, thing.id, device.language)
        case "card":
            card = setting.facts.cards[thing.id]
            shown = card if is_bought(card) else card.but(abilities=())  # they stand beside it
            return card_face(thing.id, shown, opens=False)
        case "order":
            return h("div.t-large-token", token_face(setting.facts, cast(Token, thing.id)))
        case "house":
            return glyph(f"thrones/house-{thing.id}", size="large")
        case "track":
            return glyph(TRACK_SYMBOLS[cast(Track, thing.id)], size="large")
        case "westeros":
            return glyph(f"thrones/{WESTEROS_SIGNS.get(thing.id, 'card')}", size="large")
    return glyph(f"thrones/{thing.id}", size="large")


def _editor(editor: CopyEditor[Facts], thing: Thing, close: Handler) -> Node:
    return card_sheet(editor, thing.id, close)


THINGS: ThingScreens[Facts, Position] = ThingScreens(_picture, _editor)
