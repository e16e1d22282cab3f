"""The event marker, and the branches that events are made of."""

from collections.abc import Iterator

from referee.core.findings import Finding, refusal
from referee.games.ring.model.ids import hobbit_name, named
from referee.games.ring.model.position import Facts, Frame, Position
from referee.games.ring.model.questions import Menu, Option
from referee.games.ring.model.wording import describe, source_text
from referee.games.ring.rules.hooks import Rules, Step
from referee.games.ring.steps.journey import event_frame
from referee.games.ring.steps.scenario_end import close_scenario
from referee.text import say

OPEN_POINTS = ("discarded_gollum_rolls", "foe_after_rejection")


def next_event(facts: Facts, now: Position) -> str | None:
    board = now.board(facts)
    return board.events[now.events] if board and now.events < len(board.events) else None


def event(rules: Rules, now: Position, top: Frame) -> Position:
    if (name := next_event(rules.facts, now)) is None or now.awaits("scenario-end"):
        return now
    now = now.but(events=now.events + 1)
    if next_event(rules.facts, now) is None:
        now = close_scenario(rules, now)
    script = event_frame(now.place, name)
    return now if top.name == "ignored" else now.push(script.but(step="read") if top.name == "differs" else script)


def ignore_event(rules: Rules, now: Position, top: Frame) -> Position:
    return now.amend("event", lambda event: [event.but(name="ignored")])


def _not_the_very_last(rules: Rules, now: Position, top: Frame) -> Iterator[Finding]:
    if now.place == rules.facts.route[-1] and now.events + 1 >= len(rules.facts.boards[now.place].events):
        yield refusal("ring.ending.last-event")


def if_complete(rules: Rules, now: Position, top: Frame) -> Position:
    return now.push(*top.of(top.otherwise if now.to_go(rules.facts, top.name) else top.then))


def if_reached(rules: Rules, now: Position, top: Frame) -> Position:
    return now.push(*top.of(top.then if now.marker(top.name) >= top.count else top.otherwise))


def sauron_per_space(rules: Rules, now: Position, top: Frame) -> Position:
    return now.push(top.next("sauron", count=now.to_go(rules.facts, top.name)))


def choose(rules: Rules, now: Position, top: Frame) -> Menu:
    options = {
        key: Option(named("option", key), top.of(effects), detail=describe(rules.facts, effects))
        for key, effects in top.options.items()
    }
    title = say("ring.ask.as-shown" if top.name == "as-shown" else "ring.ask.option", hobbit=hobbit_name(now.whom(top)))
    return Menu(title, options, source_text(rules.facts, top))


def settled_point(rules: Rules, now: Position, top: Frame) -> Position | None:
    """No source rules on this, so the table does, once a game."""
    if (holds := getattr(now.options, top.name) if top.name in OPEN_POINTS else False) is None:
        return None
    return now.push(*top.of(top.then)) if holds else now


def open_point(rules: Rules, now: Position, top: Frame) -> Menu:
    options = {
        key: Option(named("option", key), [top.next("table-rules", name=top.name, count=holds), top])
        for key, holds in (("it-does", 1), ("it-does-not", 0))
    }
    return Menu(named("open-point", top.name), options, say("ring.explain.open-point"))


def table_rules(rules: Rules, now: Position, top: Frame) -> Position:
    return now.but(options=now.options.but(**{top.name: bool(top.count)})) if top.name in OPEN_POINTS else now


def whom(rules: Rules, now: Position, top: Frame) -> Menu:
    options: dict[str, Option] = {
        hobbit: Option(hobbit_name(hobbit), top.but(hobbit=hobbit).of(top.then), "hobbit") for hobbit in now.living()
    }
    return Menu(say("ring.ask.whom"), options, describe(rules.facts, top.then))


STEPS = (
    Step("event", event, guarded=True, window=True, lapses=True),
    Step("ignore-event", ignore_event, condition=_not_the_very_last),
    Step("if-complete", if_complete),
    Step("if-reached", if_reached),
    Step("sauron-per-space", sauron_per_space),
    Step("choose", menu=choose, personal=True),
    Step("open-point", settled_point, menu=open_point),
    Step("table-rules", table_rules),
    Step("whom", menu=whom),
)
