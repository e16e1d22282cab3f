"""Ways to a named thing's card. Like a rule's, these taps need no handler, so anything drawn may carry one."""

from referee.core.things import Thing
from referee.ui.kit.nodes import Child, Node, h

THING = "thing:"  # opens the card, at the address `?thing=thrones.area.pyke`
WRITE_DOWN = "write-down:"  # opens its editor, for a thing whose printed values the table may enter


def thing_tap(game: str, kind: str, name: str) -> str:
    """`h("g", ..., tap=thing_tap("ring", "card", "book"))`. A game's kinds are listed in its `queries/things`."""
    return f"{THING}{game}.{kind}.{name}"


def thing_link(thing: Thing, label: Child) -> Node:
    return h("button.button.chip", h("span.label", label), tap=THING + thing.address)
