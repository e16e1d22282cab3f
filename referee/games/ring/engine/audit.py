"""What no legal play could have led to."""

from collections.abc import Iterator

from referee.core.findings import Finding, impossible, refusal
from referee.games.ring.model.ids import hobbit_name, named
from referee.games.ring.model.position import Facts, Position
from referee.games.ring.model.wording import amount
from referee.games.ring.rules import bag
from referee.games.ring.rules.hooks import Rules
from referee.games.ring.rules.scoring import meets_sauron
from rulebook.ring.components import TOKENS

LIFE_TOKENS = {"heart": 3, "sun": 3, "ring": 5}


def unplayable(rules: Rules, now: Position) -> Iterator[Finding]:
    named_ones = {now.active, now.bearer, *now.hobbits, *(each.hobbit for each in now.stack)} - {None}
    if len(set(now.players)) < len(now.players):
        yield impossible("ring.setup.players", "twice")
    for hobbit in sorted(map(str, named_ones - set(now.players) | set(now.players) - set(now.hobbits))):
        yield impossible("ring.setup.players", "stranger", hobbit=hobbit_name(hobbit))
    if now.place not in rules.facts.route:
        yield impossible("ring.journey.route", "unknown", place=now.place)
    for step in sorted({each.step for each in now.stack} - rules.steps.keys()):
        yield impossible("ring.turn.sequence", "unknown-step", step=step)


def audit(rules: Rules, now: Position) -> Iterator[Finding]:
    if final := list(unplayable(rules, now)):
        yield from final
        return
    if not now.has_box(rules.facts.place(now.place).box):
        yield refusal("ring.journey.route", "box", place=named("place", now.place))
    yield from _hobbits(now)
    yield from _board(rules.facts, now)
    for card in now.cards.keys() - rules.facts.cards.keys():
        yield refusal("ring.cards.feature", "unknown", card=card)
    for box in rules.boxes(now):
        yield from box.audit(rules.facts, now) if box.audit else ()


def _hobbits(now: Position) -> Iterator[Finding]:
    for hobbit in now.living():
        if meets_sauron(space := now.hobbits[hobbit].space, now.sauron) and not now.ending:
            yield refusal("ring.corruption.elimination", hobbit=hobbit_name(hobbit), space=space, sauron=now.sauron)
    if now.bearer and not now.alive(now.bearer) and not now.ending:
        yield refusal("ring.ending.bearer-eliminated", hobbit=hobbit_name(now.bearer))
    if now.bearer is None and not (now.ending or now.awaits("attempted") or now.awaits("end")):
        yield refusal("ring.the-ring.bearer", "nobody")


def _board(facts: Facts, now: Position) -> Iterator[Finding]:
    board = now.board(facts)
    for line, steps in now.markers.items():
        if steps and (board is None or steps >= len(board.lines.get(line, ()))):
            yield refusal("ring.turn.advance", "beyond", line=named("symbol", line), steps=steps)
    if now.events > (len(board.events) if board else 0):
        yield refusal("ring.events.order", count=now.events)
    for tile, count in now.tiles.items():
        if tile not in facts.tiles:
            yield refusal("ring.turn.tile-mix", "unknown", tile=tile)
        elif count and not bag.may_hold(facts, now.but(tiles=now.tiles | {tile: count - 1}), tile):
            yield refusal("ring.turn.tile-mix", "too-many", tile=named("tile", tile), count=count)
    # Cards and boards that we do not know may hand out tokens of their own.
    if board and board.confirmed and not now.has_box("sauron") and not now.options.special_cards:
        for token in TOKENS:
            if (count := sum(hobbit.held(token) for hobbit in now.hobbits.values())) > LIFE_TOKENS[token]:
                yield refusal("ring.setup.scenario", tokens=amount(token, count), supply=LIFE_TOKENS[token])
