"""What to do on the board, from the difference between two positions."""

from collections.abc import Iterator

from referee.games.ring.model.ids import hobbit_name, named
from referee.games.ring.model.position import Facts, Hobbit, Position
from referee.games.ring.model.wording import amount
from referee.games.ring.rules import discards
from referee.games.ring.rules.hooks import Rules
from referee.text import Text, catalog, say
from rulebook.ring.components import TOKENS


def checklist(rules: Rules, before: Position, after: Position) -> list[Text]:
    moved = before.place != after.place
    return [
        *([] if moved else _board(rules.facts, before, after)),
        *_corruption(before, after),
        *discards.checklist(before, after),
        *_belongings(rules.facts, before, after),
        *_cards(rules.facts, before, after),
        *(_new_place(rules.facts, after) if moved else []),
        *_chores(before, after),
        *(text for box in rules.boxes(after) if box.checklist for text in box.checklist(rules.facts, before, after)),
    ]


def _board(facts: Facts, before: Position, after: Position) -> Iterator[Text]:
    if (board := after.board(facts)) is None:
        return
    if after.events != before.events:
        event = board.events[min(after.events, len(board.events)) - 1]
        yield say("ring.check.event" if after.events else "ring.check.event-start", event=named("event", event))
    for line in board.lines:
        if steps := after.marker(line) - before.marker(line):
            key = "ring.check.marker-on" if steps > 0 else "ring.check.marker-back"
            space = after.progress(facts) if line == board.main else after.marker(line)  # as printed, where it is
            yield say(key, line=named("symbol", line), count=abs(steps), space=space)
    if back := [named("tile", tile) for tile, count in before.tiles.items() if after.tiles.get(tile, 0) < count]:
        yield say("ring.check.tiles-back", tiles=back)


def _new_place(facts: Facts, after: Position) -> Iterator[Text]:
    place = named("place", after.place)
    if after.board(facts) is None:
        yield say("ring.check.stop", place=place)
    elif after.events or any(after.markers.values()):
        yield say("ring.check.scenario-again", place=place)
        yield from _board(facts, after.but(markers={}, events=0), after)
    else:
        yield say("ring.check.scenario", place=place)


def _pairs(before: Position, after: Position) -> list[tuple[Text, Hobbit, Hobbit]]:
    return [(hobbit_name(it), before.hobbits.get(it, Hobbit()), after.hobbits[it]) for it in after.players]


def _corruption(before: Position, after: Position) -> Iterator[Text]:
    for name, old, new in _pairs(before, after):
        if new.space != old.space:
            yield say("ring.check.hobbit", hobbit=name, old=old.space, space=new.space)
    if after.sauron != before.sauron:
        yield say("ring.check.sauron", old=before.sauron, space=after.sauron)
    for name, old, new in _pairs(before, after):
        if new.eliminated != old.eliminated:
            yield say("ring.check.eliminated" if new.eliminated else "ring.check.revived", hobbit=name, space=new.space)
    if after.bearer != before.bearer:
        yield say("ring.check.bearer" if after.bearer else "ring.check.no-bearer", hobbit=hobbit_name(after.bearer))


def _belongings(facts: Facts, before: Position, after: Position) -> Iterator[Text]:
    def holds_tokens(now: Position) -> bool:
        return any(hobbit.held(token) for hobbit in now.hobbits.values() for token in TOKENS)

    cleared = before.place != after.place and holds_tokens(before) and not holds_tokens(after)
    if cleared:
        yield say("ring.check.tokens-back")
    for name, old, new in _pairs(before, after):
        tokens = () if cleared or (new.eliminated and not old.eliminated) else TOKENS  # another line says so
        changes = {item: new.held(item) - old.held(item) for item in ("shield", *tokens)}
        if gained := [amount(item, count) for item, count in changes.items() if count > 0]:
            yield say("ring.check.takes", hobbit=name, what=gained)
        if lost := [amount(item, -count) for item, count in changes.items() if count < 0]:
            yield say("ring.check.returns", hobbit=name, what=lost)
    draws: dict[int, list[Text]] = {}
    for name, old, new in _pairs(before, after):
        draws.setdefault(new.drawn - old.drawn, []).append(name)
    for count, names in draws.items():
        if count:
            yield say("ring.check.draw" if count > 0 else "ring.check.undraw", hobbits=names, count=abs(count))


def _cards(facts: Facts, before: Position, after: Position) -> Iterator[Text]:
    changed = [card for card in before.cards | after.cards if before.cards.get(card) != after.cards.get(card)]
    changed = [card for card in changed if card not in facts.cards or facts.cards[card].kind != "nazgul"]
    for card in changed:
        if after.alive(held_by := after.cards.get(card)) and card not in before.cards:
            yield say("ring.check.takes-card", hobbit=hobbit_name(held_by), card=named("card", card))
    gone = [card for card in changed if after.cards.get(card) == "gone"]
    unused = [card for card in changed if before.cards.get(card) == "gone"]
    laid_out = [card for card in changed if card not in after.cards and card not in unused]
    for key, cards in (("cards-gone", gone), ("cards-back", unused), ("cards-laid-out", laid_out)):
        if cards:
            yield say(f"ring.check.{key}", cards=[named("card", card) for card in cards])


def _chores(before: Position, after: Position) -> Iterator[Text]:
    for chore, count in after.chores.items():
        if count > before.chores.get(chore, 0) and f"ring.chore.{chore}" in catalog("en"):
            yield say(f"ring.chore.{chore}", hobbit=hobbit_name(after.bearer))
