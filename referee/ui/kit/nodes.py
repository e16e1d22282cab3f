"""A screen is a tree of nodes. Strings in it are always text: nothing here is parsed as markup."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeAlias

from referee.text import Text

Words: TypeAlias = Text | str
Handler: TypeAlias = Callable[..., object]
Child: TypeAlias = "Node | Text | str | int | Iterable[Child] | None"
Children: TypeAlias = Iterator[Child]  # for a function that yields its parts


@dataclass(frozen=True)
class Asset:
    """Our own unchanging SVG or CSS, which travels to each browser once. Never a player's text."""

    name: str
    source: str


@dataclass(slots=True)
class Node:
    tag: str
    attributes: dict[str, Any]
    children: tuple[Child, ...]
    tap: str = ""
    on: Handler | None = None
    painted: list[Any] | None = None  # see `canvas.render.still`


def h(shape: str, /, *children: Child, tap: str = "", on: Handler | None = None, **attributes: Any) -> Node:
    """`h("g.area.lit", ..., tap="area:pyke", on=choose, aria_label=name)`: any HTML or SVG element.

    An underscore in an attribute's name becomes a hyphen; None and False leave it out. An element whose `key`
    changes is made anew, which resets its scrolling and its folds.
    """
    tag, classes = _parsed(shape)
    if classes:
        attributes["class"] = classes
    return Node(tag, attributes, children, tap, on)


@lru_cache(4096)
def _parsed(shape: str) -> tuple[str, str]:
    tag, *classes = shape.split(".")
    return tag or "div", " ".join(filter(None, classes))
