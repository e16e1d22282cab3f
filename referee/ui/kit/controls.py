"""Things to tap. `tap` names a control for as long as it means the same thing, and is unique on its screen."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import partial
from typing import IO, TypeVar

from referee.core.model import MAX_NAME
from referee.text import say
from referee.ui.kit.nodes import Child, Handler, Node, Words, h
from referee.ui.kit.pictures import icon, picture

T = TypeVar("T")


def button(
    tap: str,
    label: Child,
    on: Handler | None,
    *,
    symbol: str = "",
    hint: Child = None,
    look: str = "",
    chosen: bool | None = None,
    repeat: bool = False,
) -> Node:
    """Disabled without a handler. Looks: primary, quiet, danger, wide, tile, faint; join several with dots.

    A second tap on the same spot is taken for a slip of the finger, unless the button is meant to `repeat`.
    """
    words = h("span.label", label, h("small", hint) if hint is not None else None)
    pressed = None if chosen is None else str(chosen).lower()
    return h(
        f"button.button.{look}",
        picture(symbol),
        words,
        tap=tap,
        on=on,
        disabled=on is None,
        aria_pressed=pressed,
        data_repeat=repeat,
    )


def icon_button(tap: str, name: str, label: Words, on: Handler | None, *, repeat: bool = False) -> Node:
    return h(
        "button.button.square", icon(name), tap=tap, on=on, disabled=on is None, aria_label=label, data_repeat=repeat
    )


def chips(tap: str, label: Words, options: Mapping[T, Child], chosen: Collection[T], on: Callable[[T], object]) -> Node:
    """A labelled row of choices; each is named `<tap>:<option>`."""
    choices = [
        button(f"{tap}:{option}", words, partial(on, option), look="chip", chosen=option in chosen)
        for option, words in options.items()
    ]
    return h("div.chips", h("span.caption", label), h("div.row", choices), role="group", aria_label=label)


def toggle(tap: str, label: Child, value: bool, on: Callable[[bool], object], *, hint: Child = None) -> Node:
    words = h("span.label", label, h("small", hint) if hint is not None else None)
    box = h("span.box", icon("check"))
    checked = str(value).lower()
    return h(
        "button.button.toggle", box, words, tap=tap, on=partial(on, not value), role="switch", aria_checked=checked
    )


def stepper(
    tap: str,
    label: Words,
    value: int,
    on: Callable[[int], object],
    *,
    low: int = 0,
    high: int = 99,
    symbol: str = "",
    signed: bool = False,
) -> Node:
    """Its buttons are named `<tap>:less` and `<tap>:more`."""
    less, more = (partial(on, value - 1) if value > low else None), (partial(on, value + 1) if value < high else None)
    return h(
        "div.stepper",
        picture(symbol),
        h("span.label", label),
        icon_button(f"{tap}:less", "minus", say("ui.less", what=label), less, repeat=True),
        h("output", signed_number(value) if signed else value, data_value=tap),
        icon_button(f"{tap}:more", "plus", say("ui.more", what=label), more, repeat=True),
    )


def text_field(
    tap: str, label: Words, value: str, on: Callable[[str], object], *, limit: int = MAX_NAME, search: bool = False
) -> Node:
    """Reports as it is typed in. It brings up the keyboard, so keep it out of ordinary turns."""
    field = h(
        "input",
        tap=tap,
        on=lambda typed: on(typed[:limit]),
        type="search" if search else "text",
        value=value,
        maxlength=limit,
        placeholder=label if search else None,
        aria_label=label,
        autocomplete="off",
        autocapitalize="off" if search else None,
    )
    return h("label.field", icon("search") if search else h("span.caption", label), field)


@dataclass(frozen=True)
class Receiver:
    """Handles a file once all of its pieces have arrived."""

    on: Callable[[IO[bytes]], object]
    limit: int  # bytes; a larger file is refused at its first piece

    def __call__(self, file: IO[bytes]) -> None:
        self.on(file)


def file_field(tap: str, label: Words, on: Callable[[bytes], object], *, limit: int) -> Node:
    def read(file: IO[bytes]) -> None:
        with file:
            on(file.read())

    return large_file_field(tap, label, read, limit=limit)


def large_file_field(tap: str, label: Words, on: Callable[[IO[bytes]], object], *, limit: int) -> Node:
    """For a file that is read a part at a time. `on` closes it, or has a job do so."""
    field = h("input.unseen", tap=tap, on=Receiver(on, limit), type="file")
    return h("label.button", icon("upload"), h("span.label", label), field)


def signed_number(value: int) -> str:
    return f"{value:+d}".replace("-", "−")
