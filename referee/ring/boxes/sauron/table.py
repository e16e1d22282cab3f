"""The Sauron box's part of the board checklist and of the audit."""

from collections.abc import Iterator

from referee.core.findings import Finding, refusal
from referee.core.text import Text, say
from referee.ring.boxes.sauron.resources import tokens
from referee.ring.position import Facts, Position

NAZGUL_CARDS = 9


def checklist(facts: Facts, before: Position, after: Position) -> Iterator[Text]:
    old, new = before.dark_lord, after.dark_lord
    if new.rider != old.rider:
        yield say("ring.check.rider", space=new.rider)
    if new.returning != old.returning:
        yield say("ring.check.rider-returns" if new.returning else "ring.check.rider-hunts")
    if new.hand > old.hand:
        yield say("ring.check.sauron-hand", count=new.hand - old.hand, hand=new.hand)
    if new.nazgul > old.nazgul:
        yield say("ring.check.nazgul", count=new.nazgul - old.nazgul, hand=new.nazgul)
    if before.place != after.place:
        if tokens(facts, before):
            yield say("ring.check.resources-away")
        if tokens(facts, after):
            yield say("ring.check.resources")


def audit(facts: Facts, now: Position) -> Iterator[Finding]:
    if (count := now.dark_lord.nazgul + now.dark_lord.nazgul_deck) > NAZGUL_CARDS:
        yield refusal("ring.sauron.nazgul-cards", "too-many", count=count)
