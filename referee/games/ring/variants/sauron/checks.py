"""The Sauron box's part of the board checklist and of the audit."""

from collections.abc import Iterator

from referee.core.findings import Finding, refusal
from referee.games.ring.model.position import Facts, Position
from referee.games.ring.variants.sauron.activations import SAURON_CARDS
from referee.games.ring.variants.sauron.resources import tokens
from referee.text import Text, say

NAZGUL_CARDS = 9


def checklist(facts: Facts, before: Position, after: Position) -> Iterator[Text]:
    old, new = before.dark_lord, after.dark_lord
    if new.rider != old.rider:
        yield say("ring.check.rider", space=new.rider)
    if new.returning != old.returning:
        yield say("ring.check.rider-returns" if new.returning else "ring.check.rider-hunts")
    if new.drawn > old.drawn:
        yield say("ring.check.sauron-hand", count=new.drawn - old.drawn, hand=new.hand)
    if new.nazgul_deck < old.nazgul_deck:
        yield say("ring.check.nazgul", count=old.nazgul_deck - new.nazgul_deck, hand=new.nazgul)
    cards_back = new.drawn < old.drawn or (new.drawn == old.drawn and new.hand > old.hand)
    if (
        cards_back
        or new.nazgul_deck > old.nazgul_deck
        or (new.nazgul_deck == old.nazgul_deck and new.nazgul > old.nazgul)
    ):
        yield say("ring.check.sauron-as-before", hand=new.hand, nazgul=new.nazgul)
    if before.place != after.place:
        if tokens(facts, before):
            yield say("ring.check.resources-away")
        if tokens(facts, after):
            yield say("ring.check.resources")


def audit(facts: Facts, now: Position) -> Iterator[Finding]:
    if (count := now.dark_lord.nazgul + now.dark_lord.nazgul_deck) > NAZGUL_CARDS:
        yield refusal("ring.sauron.nazgul-cards", "too-many", count=count)
    if now.dark_lord.hand > SAURON_CARDS:
        yield refusal("ring.sauron.cards", "too-many", count=now.dark_lord.hand, supply=SAURON_CARDS)
