"""The line of foes, the leftmost first, with each one's cost."""

from collections.abc import Sequence

from referee.core.text import say
from referee.ring.boxes.friends_and_foes.foes import LIMIT, WARNING
from referee.ring.queries import FoeView
from referee.ui.kit import Handler, Node, glyph, h


def foe_line(foes: Sequence[FoeView], fight: Handler | None) -> Node:
    count = h("b", f"{len(foes)}/{LIMIT}")
    head = h(
        "button.head",
        glyph("ring/foe"),
        count,
        tap="rule:ring.foes.limit",
        aria_label=say("ring.ui.foes-shown", count=len(foes), limit=LIMIT),
    )
    cards = [_foe(foe, fight if place == 0 else None) for place, foe in enumerate(foes)]
    line = h("div.line-up", cards or h("p.note", say("ring.ui.no-foes")))
    return h("div.ring-foes", head, line, data_near=len(foes) >= WARNING)


def _foe(foe: FoeView, fight: Handler | None) -> Node:
    words = (h("b", foe.name), h("small", foe.cost))
    if fight is None:
        return h("div.foe", words)
    return h("button.foe", h("span.verb", say("ring.ui.fight")), h("span", words), tap="fight", on=fight)
