"""How each thing on the table stands, in words."""

from collections.abc import Iterator

from referee.games.ring.model.ids import hobbit_name, named
from referee.games.ring.model.position import Facts, Position
from referee.games.ring.model.wording import amount
from referee.text import Text, say
from rulebook.ring.components import TOKENS


def describe(facts: Facts, now: Position) -> Iterator[tuple[str, Text]]:
    yield "place", say("ring.state.place", place=named("place", now.place), hobbit=hobbit_name(now.active))
    yield from _board(facts, now)
    for name, hobbit in now.hobbits.items():
        who, held = (
            hobbit_name(name),
            [amount(item, hobbit.held(item)) for item in ("shield", *TOKENS) if hobbit.held(item)],
        )
        yield (
            name,
            say("ring.state.eliminated" if hobbit.eliminated else "ring.state.space", who=who, space=hobbit.space),
        )
        yield f"{name}.holds", say("ring.state.holds", who=who, what=held or say("fact.none"))
    yield "sauron", say("ring.state.space", who=say("ring.sauron"), space=now.sauron)
    yield "bearer", say("ring.state.bearer", who=hobbit_name(now.bearer) if now.bearer else say("fact.none"))
    yield "foes", say("ring.state.foes", foes=[named("foe", foe) for foe in now.foes.line] or say("fact.none"))
    yield "rider", say("ring.state.rider", space=now.dark_lord.rider)
    yield "foes.defeated", say("ring.state.defeated", count=len(now.foes.defeated))
    yield "sauron.cards", say("ring.state.saurons-cards", hand=now.dark_lord.hand, nazgul=now.dark_lord.nazgul)
    for card in facts.cards:
        yield f"card.{card}", _card(now, card)


def _card(now: Position, card: str) -> Text:
    name, held_by = named("card", card), now.cards.get(card)
    if held_by in now.players:
        return say("ring.state.held", card=name, who=hobbit_name(held_by))
    return say("ring.state.used" if held_by == "gone" else "ring.state.unused", card=name)


def _board(facts: Facts, now: Position) -> Iterator[tuple[str, Text]]:
    if board := now.board(facts):
        happened = board.events[: now.events]
        yield "events", say("ring.state.event", event=named("event", happened[-1]) if happened else say("fact.none"))
        for line in board.lines:
            space = now.progress(facts) if line == board.main else now.marker(line)
            yield f"line.{line}", say("ring.state.marker", line=named("symbol", line), space=space)
        yield "ring", say("ring.state.ring-worn" if now.ring_used else "ring.state.ring-unworn")
        for tile in facts.tiles:
            yield f"tile.{tile}", say("ring.state.tiles", tile=named("tile", tile), count=now.tiles.get(tile, 0))
