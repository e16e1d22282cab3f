"""An entry as a line of the story."""

from typing import Any

from referee.games.ring.engine import flow
from referee.games.ring.model import entries
from referee.games.ring.model.entries import Move
from referee.games.ring.model.ids import hobbit_name, named
from referee.games.ring.model.position import Position
from referee.games.ring.model.wording import amount, describe, describe_cost
from referee.games.ring.rules.hooks import Rules
from referee.games.ring.rules.walk import walk
from referee.text import Text, say

NAMES = {
    "tile": "tile",
    "card": "card",
    "face": "face",
    "foe": "foe",
    "line": "symbol",
    "symbol": "sign",
    "effect": "palette",
}


def tell(rules: Rules, before: Position, entry: Move, after: Position) -> Text:
    moment = rules.moment_of(entry, before)
    sentences = [_deed(rules, moment, entry)]
    if board := moment.board(rules.facts):
        reached = after.events if after.place == moment.place else _events_on_leaving(rules, moment, entry)
        for event in board.events[moment.events : reached]:
            sentences.append(say("ring.story.event", event=named("event", event)))
    for hobbit in before.living():
        if not after.alive(hobbit):
            sentences.append(say("ring.story.eliminated", hobbit=hobbit_name(hobbit)))
    if after.ending:
        sentences.append(say("ring.story.ending", ending=named("ending", after.ending)))
    elif after.place != before.place:
        sentences.append(say("ring.story.place", place=named("place", after.place)))
    story = sentences[0]
    for sentence in sentences[1:]:
        story = say("ring.story.and-then", first=story, second=sentence)
    return story


def _events_on_leaving(rules: Rules, now: Position, entry: Move) -> int:
    moments = walk(rules, rules.apply(entry, now))
    return max((moment.events for moment in moments if moment.place == now.place), default=0)


def _deed(rules: Rules, now: Position, entry: Move) -> Text:
    top = now.top
    values: dict[str, Any] = {key: named(kind, it) for key, kind in NAMES.items() if (it := getattr(entry, key, None))}
    hobbit = getattr(entry, "hobbit", None) or (now.whom(top) if top.step in entry.answers else now.active)
    why = ""
    match entry:
        case entries.Play():
            why = ".line" if entry.line else ""
        case entries.Pay() | entries.Decline():
            who = f".{top.who}" if top.who in ("one", "group") and not entry.hobbit else ""
            why = f"{'.everyone' if entry.everyone else who}{'' if top.cost else '.deed'}"
            values["what"] = describe_cost(top.cost) if top.cost else describe(rules.facts, top.then)
        case entries.Give():
            why, values["what"] = f".{top.step}", amount(entry.item, entry.count)
        case entries.TakeShield():
            values["what"] = amount("shield", entry.value)
        case entries.Choose():
            values["question"], values["answer"] = flow.chosen(rules, now, entry)
        case entries.CallGandalf():
            why = ".for-cost" if entry.for_cost else ""
        case entries.WearRing():
            hobbit = entry.hobbit or now.bearer
        case entries.Fight() | entries.DefeatFree():
            values["foe"] = named("foe", entry.foe or next(iter(now.foes.line), None))
        case entries.Skip() | entries.Enter():
            values["place"] = named("place", top.name)
        case entries.SauronCard():
            values["symbols"] = [named("sign", symbol) for symbol in entry.symbols]
        case entries.SauronDraws():
            why = ".refill" if top.step == "activation" else ""
        case entries.Done():
            values["what"] = describe(rules.facts, top.then)
    return say(f"ring.story.{entry.do}{why}", hobbit=hobbit_name(hobbit), **values)
