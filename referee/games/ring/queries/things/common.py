"""What the cards of all kinds of thing share."""

from collections.abc import Iterable
from typing import TypeAlias

from referee.core.things import Setting, Thing
from referee.games.ring.model.ids import named
from referee.games.ring.model.position import Facts, Position
from referee.text import Text

RingSetting: TypeAlias = Setting[Facts, Position]


def thing(kind: str, name: str) -> Thing:
    return Thing("ring", kind, name)


def linked(kind: str, names: Iterable[str]) -> list[tuple[Thing, Text]]:
    return [(thing(kind, name), named(kind, name)) for name in names]


def has_box(now: Position | None, box: str) -> bool:
    return now.has_box(box) if now else box == "base"
