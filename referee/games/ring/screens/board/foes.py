"""The line of foes, the leftmost first, with each one's cost."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from referee.games.ring.model.entries import Fight, Move
from referee.games.ring.model.ids import named
from referee.games.ring.model.questions import Choice
from referee.games.ring.queries.board import FoeLine, FoeView
from referee.text import say
from referee.ui.kit import Node, glyph, h
from referee.ui.kit.things import thing_tap


@dataclass(frozen=True)
class Fighting:
    payers: Sequence[Choice]  # for the leftmost foe
    enter: Callable[[Move], object]
    was_entered: Callable[[Move], bool | None]


def foe_row(line: FoeLine, fighting: Fighting | None) -> Node:
    foes = line.foes
    count = h("b", f"{len(foes)}/{line.limit}")
    head = h("button.head", glyph("ring/foe", say("ring.ui.foes-shown")), count, tap="rule:ring.foes.limit")
    if not foes:
        return h("div.ring-foes", head, h("p.note", say("ring.ui.no-foes")))
    payers = [_payer(choice, fighting) for choice in fighting.payers] if fighting else []
    leftmost = h("div.foe.leftmost", payers, h("span.words", _words(foes[0]), tap=thing_tap("ring", "foe", foes[0].id)))
    others = [_foe(foe, fighting) for foe in foes[1:]]
    return h("div.ring-foes", head, leftmost, others, data_near=line.near_limit)


def _words(foe: FoeView) -> tuple[Node, Node]:
    return h("b", foe.name), h("small", foe.cost)


def _payer(choice: Choice, fighting: Fighting) -> Node:
    assert isinstance(choice.entry, Fight)
    words, fight = say("ring.ui.fight", hobbit=named("hobbit", choice.hobbit)), choice.entry.but(using=())
    return h(
        f"button.verb.ring-{choice.hobbit}",
        words,
        tap="fight:just-ended" if choice.entry.before else "fight",
        on=partial(fighting.enter, fight),
        aria_pressed=fighting.was_entered(fight) and "true",
    )


def _foe(foe: FoeView, fighting: Fighting | None) -> Node:
    """Any foe can be tapped, since a table may well have fought the wrong one."""
    if fighting is None:
        return h("div.foe", _words(foe), tap=thing_tap("ring", "foe", foe.id))
    fight = fighting.payers[-1].entry.but(foe=foe.id, using=())
    on, marked = partial(fighting.enter, fight), fighting.was_entered(fight) and "true"
    return h("button.foe", _words(foe), tap=f"out-of-line:{foe.id}", on=on, aria_pressed=marked)
