"""Small numbers, entered with one tap."""

from collections.abc import Callable
from functools import partial

from referee.text import say
from referee.ui.kit import Node, Words, button, h, icon_button

HIGHEST = 99


def number_keys(
    tap: str, label: Words, value: int | None, on: Callable[[int], object], usual: int, least: int = 0
) -> Node:
    """Keys up to `usual`, named `<tap>:<number>`. `<tap>:more` goes beyond, and the last key follows it."""
    last = max(usual, value or 0)
    keys = [
        button(f"{tap}:{number}", number, partial(on, number), chosen=number == value, look="square")
        for number in (*range(least, usual), last)
    ]
    higher = partial(on, last + 1) if last < HIGHEST else None
    more = icon_button(f"{tap}:more", "plus", say("ui.more", what=label), higher, repeat=True)
    return h("div.b-keys", keys, more, role="group", aria_label=label)


def number_row(tap: str, label: Words, value: int | None, on: Callable[[int], object], usual: int) -> Node:
    return h("div.chips", h("span.caption", label), number_keys(tap, label, value, on, usual))
