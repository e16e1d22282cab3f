"""A number in one tap."""

from collections.abc import Callable, Iterable
from functools import partial

from referee.ui.kit.controls import button
from referee.ui.kit.nodes import Child, Node, Words, h
from referee.ui.kit.pictures import picture


def number_picker(
    tap: str,
    label: Words,
    numbers: Iterable[int],
    value: int | None,
    on: Callable[[int], object],
    *,
    symbol: str = "",
    hint: Child = None,
    proposed: int | None = None,
) -> Node:
    """A key for each number, named `<tap>:<number>`. A `value` that is not among them gets a key too.

    Few keys stand beside their label, and many go below it. Let the `hint` say why a number is `proposed`.
    """
    keys = [
        button(
            f"{tap}:{number}",
            number,
            partial(on, number),
            chosen=number == value,
            look="proposed" if number == proposed else "",
        )
        for number in sorted({*numbers, *([] if value is None else [value])})
    ]
    name = h("span.label", picture(symbol), h("span", label, h("small", hint) if hint is not None else None))
    return h("div.numbers", name, h("div.keys", keys), role="group", aria_label=label)
