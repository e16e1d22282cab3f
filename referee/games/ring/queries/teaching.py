"""Setting up and learning: the figures that the texts name, and a first game's warning."""

from collections import Counter
from collections.abc import Collection
from typing import Any

from referee.core.findings import Finding, reminder
from referee.core.inventory import Part, item
from referee.games.ring.engine.registry import rules_for
from referee.games.ring.model.effects import script
from referee.games.ring.model.ids import BOXES, HOBBITS, hobbit_name, named
from referee.games.ring.model.position import Facts, Position
from referee.games.ring.model.setup import Setup
from referee.games.ring.rules.hands import in_game
from referee.games.ring.steps.action import CARDS_DRAWN
from referee.games.ring.steps.interruptions import GANDALF, RING_MOVE
from referee.games.ring.steps.journey import fresh, route
from referee.games.ring.steps.scenario_end import missing
from referee.games.ring.variants.friends_and_foes import foes
from referee.games.ring.variants.sauron import activations, resources, rider
from referee.text import say

NEAR_THE_END = 4  # spaces that one action can well cover
LESSON_HOBBITS = 3


def figures(facts: Facts, now: Position) -> dict[str, Any]:
    """From the start position."""
    board, lord = first_board(facts, now), now.dark_lord
    kinds = Counter(card.kind for card in facts.cards.values() if in_game(now, card))
    first_events = (it for event in facts.place(now.place).events[:1] for it in script(facts, event))
    return {
        "hobbits": tuple(map(hobbit_name, now.players)),
        "bearer": hobbit_name(now.bearer),
        "light": now.hobbits[now.active].space,
        "sauron": now.options.sauron,
        "start": named("place", now.place),
        "board": named("place", board.place),
        "scenarios": tuple(named("place", place) for place in route(facts, now) if place in facts.boards),
        "events": len(facts.boards[board.place].events),
        "dealt": sum(it.count for it in first_events if it.step == "draw"),
        "tiles": sum(count for box, count in facts.tiles_in_box.items() if now.has_box(box)),
        "sauron_tiles": facts.tiles_in_box.get("sauron", 0),
        "dark_tiles": facts.tiles_in_box.get("dark-tiles", 0),
        "gandalf": kinds["gandalf"],
        "price": GANDALF.shields,
        "drawn": CARDS_DRAWN,
        "ring_move": RING_MOVE,
        "foes": len(facts.foes),
        "foe_limit": foes.LIMIT,
        "black_gate": now.options.black_gate,
        "special_cards": now.options.special_cards,
        "sauron_cards": activations.SAURON_CARDS,
        "hand": lord.hand,
        "full_hand": activations.FULL_HAND,
        "nazgul": lord.nazgul,
        "nazgul_deck": lord.nazgul_deck,
        "rider": lord.rider,
        "push": rider.PUSH,
        "resource_cards": kinds["resource"],
        "resource_tokens": sum(map(len, resources.tokens(facts, board).values())),
        "token_space": resources.FIRST_TOKEN,
    }


def first_board(facts: Facts, start: Position) -> Position:
    """The first scenario, as it is laid out."""
    return fresh(rules_for(facts), start, next(place for place in route(facts, start) if place in facts.boards))


def start_parts(facts: Facts, start: Position) -> list[Part]:
    piles = Counter(card.place for card in facts.cards.values() if card.kind == "feature" and in_game(start, card))
    items = tuple(item(named("place", place), piles[place]) for place in route(facts, start) if piles[place])
    return [Part("piles", say("ring.sheet.piles"), items)]


def setup_with(_facts: Facts, boxes: Collection[str]) -> Setup:
    return Setup(players=HOBBITS[:LESSON_HOBBITS], boxes=tuple(box for box in BOXES if box in boxes))


def tokens_missing(facts: Facts, now: Position) -> Finding | None:
    """While something can still be done about them. Nobody is asked for life tokens after Mordor."""
    board = now.board(facts)
    if board is None or now.place == facts.route[-1] or now.top.step not in ("tile", "action"):
        return None
    near = now.to_go(facts, board.main) <= NEAR_THE_END or now.events + 1 >= len(board.events)
    due = {hobbit: steps for hobbit in now.living(now.players[0]) if (steps := missing(now, hobbit))}
    hobbits = [say("ring.lesson.steps", hobbit=hobbit_name(hobbit), steps=steps) for hobbit, steps in due.items()]
    return reminder("ring.scenario-end.life-tokens", "soon", hobbits=hobbits) if near and due else None
