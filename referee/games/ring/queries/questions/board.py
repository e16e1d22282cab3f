"""A board's events and lines: as printed, and how far along they are."""

from referee.core.guide import Question, Reply, plainly
from referee.games.ring.model.ids import named
from referee.games.ring.queries.board import board_events
from referee.games.ring.queries.questions.common import HOW_MANY, YES_OR_NO, Questions, RingAsked, listed
from referee.games.ring.queries.things.common import thing
from referee.games.ring.queries.things.places import boards_ahead, events_until, how_far_off, place_of
from referee.games.ring.steps.journey import event_frame
from referee.text import Text, say
from rulebook.ring.components import ACTIVITIES

ORDER, ADVANCE = "ring.events.order", "ring.turn.advance"


def _is_here(asked: RingAsked) -> bool:
    return asked.the("place") in (None, asked.position.place) and not asked.position.ending


def _doubt(asked: RingAsked, place: str) -> list[Text]:
    return [] if asked.facts.place(place).confirmed else [say("ring.answer.unconfirmed")]


def _events(asked: RingAsked) -> Reply | None:
    place, end = asked.the("place"), asked.cue_among(["first", "last"])
    events, rule = asked.facts.place(place).events, event_frame(place, "").rule
    if end is None:
        return listed(asked, say("ring.question.events", place=named("place", place)), "event", events, rule)
    event = events[0 if end == "first" else -1]
    question = say(f"ring.question.event.{end}", place=named("place", place))
    things = [thing("place", place), thing("event", event)]
    return Reply(question, [plainly(named("event", event))], [rule], value=event, things=things)


def _event_place(asked: RingAsked) -> Reply:
    event = asked.the("event")
    place = place_of(asked.facts, event)
    line = say("ring.thing.event", number=asked.facts.place(place).events.index(event) + 1, place=named("place", place))
    question = say("ring.question.event.place", event=named("event", event))
    return Reply(question, [plainly(line)], [event_frame(place, event).rule], value=place)


def _next_event(asked: RingAsked) -> Reply | None:
    coming = [event for event in board_events(asked.facts, asked.position) if not event.done]
    if not (_is_here(asked) and asked.position.on_board and coming):
        return None
    event = coming[0]
    lines = [plainly(event.name), event.text, *_doubt(asked, asked.position.place)]
    return Reply(
        say("ring.question.next-event"), lines, [event.rule], value=event.id, things=[thing("event", event.id)]
    )


def _event_count(asked: RingAsked) -> Reply | None:
    done = asked.says("happened")
    events = [event.id for event in board_events(asked.facts, asked.position) if event.done == done]
    question = say("ring.question.events.done" if done else "ring.question.events.left")
    return listed(asked, question, "event", events, ORDER) if _is_here(asked) and asked.position.on_board else None


def _how_far_off(asked: RingAsked) -> Reply:
    facts, now, event = asked.facts, asked.position, asked.the("event")
    lines, count, name = list(how_far_off(facts, now, event)), events_until(facts, now, event), named("event", event)
    if asked.says("next") and not asked.says("when", "many", "far"):
        verdict = count == 1 if now.on_board and not now.ending else None
        return Reply(say("ring.question.is-next", event=name), lines, [ORDER], verdict)
    if asked.says("happened") and not asked.says("when", "many", "far"):
        ahead = boards_ahead(facts, now, place_of(facts, event)) > 0  # of a board left behind, nothing is kept
        verdict = count == 0 if count is not None else False if ahead else None
        return Reply(say("ring.question.happened", event=name), lines, [ORDER], verdict)
    return Reply(say("ring.question.how-far-off", event=name), lines, [ORDER], value=count or None)


def _main_line(asked: RingAsked) -> Reply | None:
    position = asked.setting.position
    place = asked.the("place") or (position.place if position and asked.says("now") else "")
    if (board := asked.facts.boards.get(place)) is None:
        return None
    lines = [plainly(named("symbol", board.main)), *_doubt(asked, place)]
    return Reply(say("ring.question.main-line", place=named("place", place)), lines, [ADVANCE], value=board.main)


def _length(asked: RingAsked) -> Reply | None:
    """In steps from the start space."""
    place = asked.the("place")
    board = asked.facts.boards.get(place)
    line = asked.cue_among(ACTIVITIES) or (board.main if board and asked.says("main") else None)
    if board is None or line not in board.lines:
        return None
    steps, names = len(board.lines[line]) - 1, {"line": named("symbol", line), "place": named("place", place)}
    lines = [say("ring.answer.length", count=steps), *_doubt(asked, place)]
    return Reply(say("ring.question.length", **names), lines, [ADVANCE], value=steps)


def _to_go(asked: RingAsked) -> Reply | None:
    facts, now = asked.facts, asked.position
    board = now.board(facts)
    line = asked.cue_among(ACTIVITIES) or (board.main if board and asked.says("main") else None)
    if board is None or line not in board.lines or not _is_here(asked):
        return None
    left, name = now.to_go(facts, line), named("symbol", line)
    lines = [say("ring.answer.to-go", count=left, done=now.marker(line)), *_doubt(asked, now.place)]
    if asked.says("complete") and not asked.says("many", "far"):
        return Reply(say("ring.question.complete", line=name), lines, [ADVANCE], left == 0)
    asks_for_the_rest = asked.says("left", "complete", "need", "lack")
    return Reply(say("ring.question.to-go", line=name), lines, [ADVANCE], value=left if asks_for_the_rest else None)


def _place(asked: RingAsked) -> Reply:
    place = asked.position.place
    lines, things = [plainly(named("place", place))], [thing("place", place)]
    return Reply(say("ring.question.place"), lines, ["ring.journey.route"], value=place, things=things)


A_LINE = "|".join((*ACTIVITIES, "main"))
QUESTIONS: Questions = (
    Question(_next_event, "@place? event next", "what does turn", "game"),
    Question(_event_count, "@place? event left many|what", "place next", "game"),
    Question(_event_count, "@place? event happened many|what", "place past", "game"),
    Question(_events, "@place event", "many what first last place"),
    Question(_how_far_off, "@event far|when|until", HOW_MANY + "event next happened does", "game"),
    Question(_how_far_off, "@event happened", "why event past", "game"),
    Question(_how_far_off, "@event next be -what -who", "event", "game"),
    Question(_event_place, "@event where|place", "what event does"),
    Question(_to_go, f"@place? {A_LINE} left|complete|lack many|far", "space track until need place", "game"),
    Question(_to_go, f"@place? {A_LINE} left space", "track place", "game"),
    Question(_to_go, f"@place? {A_LINE} complete be|have", YES_OR_NO + "track", "game"),
    Question(_to_go, f"{A_LINE} where|far track|token|we", "space", "game"),
    Question(_length, f"@place {A_LINE} long|space", "many what track place"),
    Question(_main_line, "@place? main track", "what place"),
    Question(_place, "place what we|now", "", "game"),
    Question(_place, "where we be", "", "game"),
)
