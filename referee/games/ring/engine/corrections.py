"""The way on after a correction. It takes along whatever the old values had set going and is still open."""

from collections.abc import Callable, Iterator
from itertools import takewhile

from referee.games.ring.engine.audit import unplayable
from referee.games.ring.engine.flow import run_on
from referee.games.ring.engine.jumps import first_steps, with_active
from referee.games.ring.model.position import DARKEST, Facts, Frame, Position, frame
from referee.games.ring.rules.hooks import Rules
from referee.games.ring.rules.walk import watched
from referee.games.ring.steps.corruption import ended_if_lost
from referee.games.ring.steps.scenario_end import close_scenario, is_finished
from referee.games.ring.steps.turn import CARDS_A_TURN, action_frame
from referee.games.ring.variants.friends_and_foes.foes import LIMIT, military_victory


def reconsider(rules: Rules, before: Position, now: Position) -> Position:
    if now == before or any(any(unplayable(rules, it)) for it in (before, now)):
        return now
    told_where_to_go_on = now.stack != before.stack
    now = _without_lapsed_ending(rules.facts, before, now.but(earlier=None))
    if now.bearer and now.bearer != before.bearer and now.active == before.active and now.board(rules.facts) is None:
        now = now.but(active=now.bearer)  # at a stop, everything starts with the bearer
    if told_where_to_go_on:
        return now.but(last_tile=None, cut_short=None)
    causes = set(_causes_taken_back(rules.facts, before, now))
    ended_early = any(each.step == "scenario-end" and each.source in causes for each in now.stack)
    if (is_finished(rules.facts, before) or ended_early) and not is_finished(rules.facts, now):
        now = _resumed(now)
    asks_for_tile = _is_tile_taken_back(before, now, causes)
    now = _without(now, lambda each: each.source in causes or _is_overtaken(before, now, each))
    now = _with_tile_again(now) if asks_for_tile else now
    return _handed_over(before, _with_cards_unplayed(now, causes))


def settle(rules: Rules, now: Position) -> Position:
    after = ended_if_lost(now.but(earlier=None))
    if not after.living():
        after = after.but(ending=after.ending or "ring-not-destroyed")
    if _is_from_elsewhere(rules.facts, after):
        after = after.but(stack=first_steps(rules.facts, after))
    after = with_active(after, after.active)
    if is_finished(rules.facts, after):
        after = close_scenario(rules, after)
    elif after.awaits("scenario-end") and not after.stack[-1].then:
        after = _resumed(after)  # the table's line is longer than we thought
    after = run_on(rules, watched(rules, after))
    # An amendment of the facts that moves nothing leaves Mithril and its like their moment.
    return now if after.but(earlier=now.earlier) == now and now.earlier else after


def _is_from_elsewhere(facts: Facts, now: Position) -> bool:
    """The place was corrected and the stack was not."""
    events = {each.source.removeprefix("event.") for each in now.stack if each.source.startswith("event.")}
    return bool(events - set(facts.place(now.place).events)) or (now.board(facts) is None and now.in_turn)


def _without_lapsed_ending(facts: Facts, before: Position, now: Position) -> Position:
    lapsed = now.ending == before.ending and _has_grounds(facts, before) and not _has_grounds(facts, now)
    return now.but(ending=None) if lapsed else now


def _has_grounds(facts: Facts, now: Position) -> bool:
    """The table shows what the ending says."""
    board, going_on = now.board(facts), now.but(ending=None)
    at_mount_doom = board is not None and not now.to_go(facts, board.main)
    match now.ending:
        case "bearer-eliminated":
            return not now.alive(now.bearer)
        case "ring-not-destroyed":
            return not now.living()
        case "ring-destroyed":
            return at_mount_doom and now.alive(now.active)
        case "last-event" | "isengard-lost":
            return board is not None and now.events >= len(board.events)
        case "eight-foes":
            return len(now.foes.line) >= LIMIT
        case "all-foes-defeated":
            return military_victory(facts, going_on).ending is not None
        case "black-rider":
            return now.dark_lord.returning and now.dark_lord.rider == DARKEST
    return False


def _causes_taken_back(facts: Facts, before: Position, now: Position) -> Iterator[str]:
    """Each as the `source` of the frames that it led to."""
    if board := before.board(facts):
        yield from (f"line.{line}" for line in board.lines if now.marker(line) < before.marker(line))
        yield from (f"event.{event}" for event in board.events[now.events : before.events])
    yield from (f"tile.{tile}" for tile, count in before.tiles.items() if now.tiles.get(tile, 0) < count)
    yield from (f"card.{card}" for card, held in before.cards.items() if held == "gone" != now.cards.get(card))
    yield from (f"foe.{foe}" for foe in before.foes.line if foe not in (*now.foes.line, *now.foes.defeated))
    if before.ring_used and not now.ring_used:
        yield "source.the-ring"
    if before.dark_lord.returning and not now.dark_lord.returning:
        yield "source.black-rider"


def _is_overtaken(before: Position, now: Position, waiting: Frame) -> bool:
    """The rest of a marker's move, when the table has said where that marker stands."""
    return waiting.step == "advance" and now.marker(waiting.name) != before.marker(waiting.name)


def _without(now: Position, is_void: Callable[[Frame], bool]) -> Position:
    cut_short = now.cut_short and tuple(each for each in now.cut_short if not is_void(each))
    return now.but(stack=tuple(each for each in now.stack if not is_void(each)), cut_short=cut_short)


def _resumed(now: Position) -> Position:
    """The scenario is not over after all, so the turn gets back what its end had cut short."""
    begun = takewhile(lambda each: each.step != "turn-end" if now.in_turn else _is_a_card(each), now.stack)
    unknown = [action_frame(now)] if len(now.played) < CARDS_A_TURN else []
    stack = (*begun, *(unknown if now.cut_short is None else now.cut_short), frame("turn-end"))
    return now.but(stack=stack, cut_short=None, bearer=now.bearer or now.last_bearer or now.active)


def _is_a_card(waiting: Frame) -> bool:
    return waiting.source.startswith("card.")


def _is_tile_taken_back(before: Position, now: Position, causes: set[str]) -> bool:
    """The last tile is back in the bag, no other has come out in its place, and nothing that it did remains."""
    if now.last_tile is None or now.last_tile.source not in causes or now.played or not now.awaits("action"):
        return False
    swapped = any(count > before.tiles.get(tile, 0) for tile, count in now.tiles.items())
    unfinished = now.awaits("tile") or any(each.source == now.last_tile.source for each in now.stack)
    return not swapped and (unfinished or any(cause.startswith("line.") for cause in causes))


def _with_tile_again(now: Position) -> Position:
    assert now.last_tile
    again = now.last_tile.but(source="")
    return now.but(last_tile=None).amend("tile", lambda _: []).amend("action", lambda action: [again, action])


def _with_cards_unplayed(now: Position, causes: set[str]) -> Position:
    played = tuple(card for card in now.played if f"card.{card}" not in causes)
    if played != now.played and now.on_board and not now.awaits("action"):
        now = now.amend("turn-end", lambda end: [action_frame(now), end])
    return now.but(played=played)


def _handed_over(before: Position, now: Position) -> Position:
    """What was asked of the active player or of the bearer is asked of whoever that now is."""
    heirs = {"active": (before.active, now.active), "bearer": (before.bearer, now.bearer)}

    def handed(waiting: Frame) -> Frame:
        old, new = heirs.get(waiting.role, (None, None))
        return waiting.but(hobbit=new) if new and waiting.hobbit == old else waiting

    return now.but(stack=tuple(map(handed, now.stack)), cut_short=now.cut_short and tuple(map(handed, now.cut_short)))
