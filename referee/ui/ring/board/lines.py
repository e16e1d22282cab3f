"""A scenario's activity lines, space by space."""

from collections.abc import Callable
from functools import partial

from referee.core.text import say
from referee.ring.names import Line, named
from referee.ring.queries import LineView, SpaceView
from referee.ui.kit import Node, glyph, h

Touch = Callable[[Line, int], object]


def activity_lines(lines: list[LineView], touch: Touch | None = None, *, markers: bool = True) -> Node:
    """With `touch`, every space is a button named `space:<line>:<steps from the start>`."""
    return h("div.ring-lines", [_line(line, touch, markers) for line in lines], data_touch=touch is not None)


def _line(line: LineView, touch: Touch | None, markers: bool) -> Node:
    name = named("symbol", line.line)
    marker = line.marker if markers else -1
    spaces = [_space(line.line, steps, space, marker, touch) for steps, space in enumerate(line.spaces)]
    left = len(line.spaces) - 1 - line.marker
    words = say("ring.ui.main-line" if line.main else "ring.ui.side-line", line=name, count=left)
    return h(
        f"div.ring-line.ring-{line.line}",
        h("div.head", glyph(f"ring/{line.line}"), h("small", name)),
        h("div.road", spaces),
        role="group" if touch else "img",
        aria_label=words,
        data_main=line.main,
    )


def _space(line: Line, steps: int, space: SpaceView, marker: int, touch: Touch | None) -> Node:
    look = "here" if steps == marker else "passed" if steps < marker else ""
    ahead = steps > marker
    parts = (
        h("span.stone", glyph(f"ring/{space.glyph}") if space.glyph else None),
        glyph("ring/resource", size="token") if space.resource else None,
        h("small", space.card) if space.card and ahead else None if space.number is None else h("b", space.number),
    )
    if touch is None:
        return h(f"span.space.{look}", parts)
    return h(
        f"button.space.{look}",
        parts,
        h("span.unseen", say("ring.ui.space-gives", count=steps, gives=space.label)),
        tap=f"space:{line}:{steps}",
        on=partial(touch, line, steps),
        aria_pressed=None if marker < 0 else str(steps == marker).lower(),
    )
