"""The line of foes, the leftmost first, with each one's cost."""

from collections.abc import Callable, Sequence
from functools import partial

from referee.core.text import say
from referee.ring.boxes.friends_and_foes.foes import LIMIT, WARNING
from referee.ring.queries import FoeView
from referee.ui.kit import Node, glyph, h

Fighting = Callable[[str], object]


def foe_line(foes: Sequence[FoeView], fight: Fighting | None) -> Node:
    count = h("b", f"{len(foes)}/{LIMIT}")
    head = h("button.head", glyph("ring/foe", say("ring.ui.foes-shown")), count, tap="rule:ring.foes.limit")
    cards = [_foe(foe, place == 0, fight) for place, foe in enumerate(foes)]
    line = h("div.line-up", cards or h("p.note", say("ring.ui.no-foes")))
    return h("div.ring-foes", head, line, data_near=len(foes) >= WARNING)


def _foe(foe: FoeView, leftmost: bool, fight: Fighting | None) -> Node:
    """Any foe can be tapped, since a table may well have fought the wrong one."""
    words = (h("b", foe.name), h("small", foe.cost))
    if fight is None:
        return h("div.foe", words)
    if not leftmost:
        return h("button.foe", words, tap=f"out-of-line:{foe.id}", on=partial(fight, foe.id))
    pay = h("span.verb", say("ring.ui.fight"))
    return h("button.foe.leftmost", pay, h("span", words), tap="fight", on=partial(fight, foe.id))
