"""A turn, and its tiles."""

from collections.abc import Iterator

from referee.core.findings import Finding, impossible, refusal
from referee.games.ring.model.entries import RevealTile
from referee.games.ring.model.ids import hobbit_name, named
from referee.games.ring.model.position import Facts, Frame, Position, frame
from referee.games.ring.model.questions import Choice, Question
from referee.games.ring.rules import bag
from referee.games.ring.rules.hooks import Handler, Handlers, Rules, Step, answered
from referee.games.ring.steps.lines import judge_line
from referee.games.ring.steps.scenario_end import is_finished
from referee.text import say

CARDS_A_TURN = 2


def turn(rules: Rules, now: Position, top: Frame) -> Position:
    if now.board(rules.facts) is None:
        return now.push(frame("depart"))
    if is_finished(rules.facts, now):
        return now.push(frame("scenario-end"))
    now = now.but(turn=now.turn + 1, played=(), last_tile=None, active=now.living()[0])
    opening = rules.joining(now, "turn-start", frame("", hobbit=now.active, role="active"))
    return now.push(*opening, tile_frame(now, "first"), *rest_of_turn(now))


def tile_frame(now: Position, which: str = "") -> Frame:
    return frame("tile", name=which, hobbit=now.active, role="active", rule="ring.turn.reveal")


def action_frame(now: Position) -> Frame:
    return frame("action", count=CARDS_A_TURN, hobbit=now.active, role="active", rule="ring.turn.actions")


def rest_of_turn(now: Position) -> list[Frame]:
    return [action_frame(now), frame("turn-end")]


def turn_end(rules: Rules, now: Position, top: Frame) -> Position:
    return now.push(
        *rules.joining(now, "turn-end", top), *([] if now.awaits("scenario-end") else [frame("next-player")])
    )


def next_player(rules: Rules, now: Position, top: Frame) -> Position:
    return now.but(active=now.left_of(now.active)).push(frame("turn"))


def refill_empty_bag(rules: Rules, now: Position, top: Frame) -> Position | None:
    if now.board(rules.facts) is None:
        return now
    if now.tiles and not any(bag.may_hold(rules.facts, now, tile) for tile in rules.facts.tiles):
        return now.but(tiles={}).with_chore("reshuffle").push(top)
    return None


def which_tile(rules: Rules, now: Position, top: Frame) -> Question:
    choices = [
        Choice(named("tile", name), RevealTile(tile=name), tile.glyph, group, left=bag.left(rules.facts, now, name))
        for name, tile in bag.in_play(rules.facts, now).items()
        for group in ["activity-tile" if tile.activity else "tile"]
    ]
    title = say("ring.ask.tile" if top.name == "first" else "ring.ask.next-tile", hobbit=hobbit_name(now.whom(top)))
    return Question(title, [*choices, *rules.box_choices(now, "tile")], who=now.whom(top))


def detours(facts: Facts, now: Position) -> Iterator[Choice]:
    """An activity tile without a line of its own to move, together with the line that it moves instead."""
    lines = now.open_lines(facts)
    for name, tile in bag.in_play(facts, now).items():
        if tile.activity and tile.activity not in lines and len(lines) > 1 and bag.may_hold(facts, now, name):
            for line in lines:
                label = say("ring.choice.detour", tile=named("tile", name), line=named("symbol", line))
                yield Choice(label, RevealTile(tile=name, line=line), line, "line")


def judge_drawing(facts: Facts, now: Position, tile: str) -> Iterator[Finding]:
    if tile not in facts.tiles:
        yield impossible("ring.turn.tile-mix", "unknown", tile=tile)
    elif now.board(facts) is None:
        yield impossible("ring.turn.reveal", "stop", place=named("place", now.place))
    elif not bag.belongs(facts, now, facts.tiles[tile]):
        yield refusal("ring.turn.tile-mix", "box", tile=named("tile", tile))
    elif not bag.may_hold(facts, now, tile):
        yield refusal("ring.turn.tile-mix", tile=named("tile", tile), count=now.tiles.get(tile, 0))


def _judge_tile(entry: RevealTile, rules: Rules, now: Position) -> Iterator[Finding]:
    yield from judge_drawing(rules.facts, now, entry.tile)
    activity = rules.facts.tiles[entry.tile].activity if entry.tile in rules.facts.tiles else None
    if activity and entry.line:
        if entry.line != activity and now.to_go(rules.facts, activity):
            yield refusal("ring.turn.activity-tile", "own-line", line=named("symbol", activity))
        yield from judge_line(rules.facts, now, entry.line, 1, refusal)


def _reveal(entry: RevealTile, rules: Rules, now: Position) -> Position:
    in_step = now.top.step == "tile"
    now, top = answered(entry, now, tile_frame(now))
    cause = top.but(source=f"tile.{entry.tile}")
    now = bag.without(now, entry.tile).but(rejected=False, last_tile=cause)
    if activity := rules.facts.tiles[entry.tile].activity:
        first = rules.joining(now, "first-activity", cause, name=top.name) if top.name else []
        line = entry.line or (activity if now.to_go(rules.facts, activity) else "")
        return now.push(*first, cause.next("advance", name=line, rule="ring.turn.activity-tile"))
    effect = cause.next("tile-effect", name=entry.tile, rule=f"ring.symbol.{rules.facts.tiles[entry.tile].glyph}")
    return now.push(effect, *([tile_frame(now)] if in_step else []))


def tile_effect(rules: Rules, now: Position, top: Frame) -> Position:
    return now.push(*top.of(rules.facts.tiles[top.name].effects)) if top.name in rules.facts.tiles else now


STEPS = (
    Step("turn", turn),
    Step("turn-end", turn_end, guarded=True, window=True),
    Step("next-player", next_player),
    Step("tile", refill_empty_bag, ask=which_tile, personal=True, lapses=True),
    Step("tile-effect", tile_effect, window=True, lapses=True),
)
HANDLERS: Handlers = (Handler(RevealTile, _reveal, _judge_tile),)
