"""A scenario's activity lines, space by space."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile

from referee.games.ring.model.ids import Line, named
from referee.games.ring.queries.board import LineView, SpaceView
from referee.text import say
from referee.ui.kit import Node, glyph, h
from referee.ui.kit.rulings import RULE
from referee.ui.kit.things import THING

Touch = Callable[[Line, int], object]


def activity_lines(
    lines: list[LineView], touch: Touch | None = None, *, markers: bool = True, tap: str = "space"
) -> Node:
    """With `touch`, every space is a button named `<tap>:<line>:<steps from the start>`."""
    return h("div.ring-lines", [_line(line, touch, markers, tap) for line in lines], data_touch=touch is not None)


def _line(line: LineView, touch: Touch | None, markers: bool, tap: str) -> Node:
    name = named("symbol", line.line)
    marker = line.marker if markers else -1
    spaces = [_space(line, steps, marker, touch, tap) for steps in range(len(line.spaces))]
    left = len(line.spaces) - 1 - line.marker
    words = say("ring.ui.main-line" if line.main else "ring.ui.side-line", line=name, count=left)
    return h(
        f"div.ring-line.ring-{line.line}",
        h(
            "div.head",
            glyph(f"ring/{line.line}"),
            h("small", name),
            tap="" if touch else f"rule:ring.symbol.{line.line}",
        ),
        h("div.road", spaces, tap="" if touch else "rule:ring.turn.advance"),
        role="group" if touch else "img",
        aria_label=words,
        data_main=line.main,
    )


def _caption(spaces: Sequence[SpaceView], steps: int, marker: int) -> Node | None:
    """A card's name is as wide as two spaces, so of two neighbours one steps down."""
    space = spaces[steps]
    if not space.card or steps <= marker:
        return None if space.number is None else h("b", space.number)
    neighbours = sum(1 for _ in takewhile(lambda it: it.card, reversed(spaces[marker + 1 : steps])))
    return h("small.lower" if neighbours % 2 else "small", space.card)


def _meaning(space: SpaceView) -> str:
    """With no tap of its own, a space passes the tap on to its road."""
    return THING + space.thing if space.thing else space.rule and RULE + space.rule


def _space(line: LineView, steps: int, marker: int, touch: Touch | None, tap: str) -> Node:
    space = line.spaces[steps]
    look = "here" if steps == marker else "passed" if steps < marker else ""
    parts = (
        h("span.stone", glyph(f"ring/{space.glyph}") if space.glyph else None),
        glyph("ring/resource", size="token", tap="" if touch else "rule:ring.sauron.resource-tokens")
        if space.resource
        else None,
        _caption(line.spaces, steps, marker),
    )
    if touch is None:
        return h(f"span.space.{look}", filter(None, parts), tap="" if look else _meaning(space))
    return h(
        f"button.space.{look}",
        parts,
        h("span.unseen", say("ring.ui.space-gives", count=steps, gives=space.label)),
        tap=f"{tap}:{line.line}:{steps}",
        on=partial(touch, line.line, steps),
        aria_pressed=None if marker < 0 else str(steps == marker).lower(),
    )
