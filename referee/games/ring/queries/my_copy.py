"""For My copy: what can be written down for an event or a card, and what can be set on each effect."""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.games.ring.engine.registry import BOXES, rules_for
from referee.games.ring.model.effects import every_effect
from referee.games.ring.model.entries import AddEffect
from referee.games.ring.model.position import Facts
from referee.games.ring.steps import palette
from referee.games.ring.variants.sauron.activations import MOST_SYMBOLS
from rulebook.ring.components import Effect, Effects, Who

HOBBITS: tuple[Who, ...] = ("self", "active", "bearer", "one", "each", "others")
OWN_STEPS = ("end", "end-early", "spells")  # only the board that has them can use them


@dataclass(frozen=True)
class Palette:
    effects: dict[str, str]  # each with its glyph
    targets: tuple[Who, ...]


@dataclass(frozen=True)
class Settings:
    """What can be changed about one effect."""

    whom: tuple[Who, ...]  # none if it hits no hobbit
    count: bool
    cost: bool


def whole_palette() -> Palette:
    """A copy serves games with any of the boxes."""
    return Palette(palette.palette(BOXES), palette.TARGETS)


def with_effect(branch: Effects, effect: str, target: Who) -> Effects:
    """The branch after a tap on the palette."""
    return palette.gathered(branch, AddEffect(effect=effect, who=target if effect in palette.FOR_A_HOBBIT else "self"))


def board_effects(facts: Facts, place: str, target: Who) -> list[tuple[Effect, str]]:
    """What only an event of that board does, each with its glyph."""
    if (board := facts.boards.get(place)) is None:
        return []
    cards = [name for name, card in facts.cards.items() if card.place == place]
    printed = {it.step: it for event in board.events for it in every_effect(facts.events[event])}
    return [
        *((Effect(step="take", who=target, name=card), "feature-card") for card in cards),
        *((Effect(step="sauron-per-space", name=line), "eye") for line in board.lines_in_order),
        *((printed[step], "sundial") for step in OWN_STEPS if step in printed),
    ]


def settings_of(facts: Facts, effect: Effect) -> Settings:
    rules = rules_for(facts)
    personal = effect.step in rules.steps and rules.steps[effect.step].personal
    group: tuple[Who, ...] = ("group",) if effect.step == "demand" else ()
    return Settings(
        whom=(*group, *HOBBITS, effect.who) if personal else (),
        count=bool(palette.glyph_of(rules, effect)) and effect.step not in ("event", "charge"),
        cost=effect.step in ("demand", "charge", "spells"),
    )


def blank_cards(facts: Facts) -> list[str]:
    """Those whose text only the table's copy can give."""
    return [
        name
        for name, card in facts.cards.items()
        if any(effect.step == "ask" and effect.name == name for effect in card.effects)
    ]


def is_full_sauron_card(symbols: Sequence[str]) -> bool:
    return len(symbols) >= MOST_SYMBOLS
