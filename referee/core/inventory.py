"""What lies on the table, part by part: enough to lay it out again."""

from dataclasses import dataclass

from referee.text import Text
from rulebook.schema import Evidence


@dataclass(frozen=True)
class Item:
    label: Text
    values: tuple[Text | int, ...]


@dataclass(frozen=True)
class Part:
    kind: str  # a set-up step `lists` the parts of one kind
    title: Text
    items: tuple[Item, ...]
    owner: str = ""  # the seat, where each has one of the kind
    symbol: str = ""
    evidence: Evidence | None = None  # where its values are less sure than the step


def item(label: Text, *values: Text | int | None) -> Item:
    return Item(label, tuple(value for value in values if value is not None))


def filled(*items: Item) -> tuple[Item, ...]:
    """Without those that have nothing to say."""
    return tuple(one for one in items if one.values)
