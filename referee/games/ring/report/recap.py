"""What has just happened without a question, so that the table sees why its figures move."""

from collections.abc import Iterator
from dataclasses import dataclass

from referee.games.ring.model.ids import hobbit_name, named
from referee.games.ring.model.position import Position
from referee.games.ring.model.wording import event_text
from referee.games.ring.rules.hooks import Rules
from referee.games.ring.rules.walk import is_at, trail
from referee.games.ring.steps.events import next_event
from referee.games.ring.steps.journey import event_frame
from referee.games.ring.steps.scenario_end import steps_due
from referee.text import Text, say


@dataclass(frozen=True)
class Recap:
    title: Text
    text: Text
    rule: str


def recaps(rules: Rules, now: Position) -> Iterator[Recap]:
    for moment in trail(rules, now) if now.earlier else ():
        if moment.stack == now.stack:
            return
        if (
            is_at(rules, moment, "event")
            and (event := next_event(rules.facts, moment))
            and now.top.source != f"event.{event}"
        ):
            title = say("ring.recap.event", event=named("event", event))
            yield Recap(title, event_text(rules.facts, event), event_frame(moment.place, event).rule)
        elif is_at(rules, moment, "life-tokens"):
            yield _scenario_end(moment, now)


def _scenario_end(then: Position, now: Position) -> Recap:
    due = steps_due(then, then.top)
    steps = [say("ring.recap.steps", hobbit=hobbit_name(it), count=due[it]) for it in then.players if due.get(it)]
    key = "ring.recap.tokens-missing" if steps else "ring.recap.tokens-complete"
    title = say("ring.recap.scenario-end", place=named("place", then.place))
    return Recap(title, say(key, steps=steps, hobbit=hobbit_name(now.bearer)), then.top.rule)
