"""What the cards of all kinds of thing share."""

from collections.abc import Iterable
from typing import TypeAlias

from referee.core.things import Setting, Thing
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import name_of
from referee.games.thrones.model.position import Position
from referee.games.thrones.rules.hands import card_name
from referee.text import Text

ThronesSetting: TypeAlias = Setting[Facts, Position]


def thing(kind: str, name: str) -> Thing:
    return Thing("thrones", kind, name)


def linked(facts: Facts, kind: str, names: Iterable[str]) -> list[tuple[Thing, Text]]:
    return [(thing(kind, name), card_name(facts, name) if kind == "card" else name_of(kind, name)) for name in names]


def plays(position: Position | None, house: str) -> bool:
    return house in position.houses if position else house != "martell"
