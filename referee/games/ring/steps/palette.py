"""Where our copy is blank or doubtful, the table reads its own and enters the effects one by one."""

from collections.abc import Iterable, Iterator

from referee.core.findings import Finding, impossible
from referee.games.ring.model.effects import remembering, space_slot
from referee.games.ring.model.entries import AddEffect, Differs, Done
from referee.games.ring.model.ids import named
from referee.games.ring.model.position import Frame, Position, frame
from referee.games.ring.model.questions import Choice, Menu, Option, Question
from referee.games.ring.model.wording import describe, source_text
from referee.games.ring.rules.hooks import Box, Handler, Handlers, Rules, Step
from referee.games.ring.rules.walk import back_to, is_at
from referee.text import say
from rulebook.ring.components import Cost, Effect, Effects, Who

FOR_A_HOBBIT = {
    "corrupt": "one-dot",
    "heal": "heal",
    "roll": "roll",
    "draw": "feature-card",
    "discard": "one-card",
    "take-shield": "shield",
    "pay-shield": "shield",
    "pay-token": "life-token",
    "pay-ring": "discard-ring",
}
FOR_THE_TABLE = {
    "sauron": "eye",
    "sauron-back": "eye",
    "advance": "wild",
    "event": "sundial",
    "take-heart": "heart",
    "take-sun": "sun",
    "take-ring-token": "ring",
    "group-shield": "shield",
}
TARGETS: tuple[Who, ...] = ("self", "one", "each", "bearer")


def palette(boxes: Iterable[Box]) -> dict[str, str]:
    """Every effect that can be entered, with its glyph."""
    return FOR_A_HOBBIT | FOR_THE_TABLE | {name: glyph for box in boxes for name, glyph in box.effects.items()}


def _effect(entry: AddEffect) -> Effect:
    count, who = entry.count, entry.who
    charges = {
        "discard": Cost(cards=count),
        "pay-shield": Cost(shields=count),
        "pay-token": Cost(tokens={"any": count}),
        "pay-ring": Cost(tokens={"ring": count}),
    }
    tokens = {"take-heart": "heart", "take-sun": "sun", "take-ring-token": "ring"}
    if entry.effect in charges:
        return Effect(step="charge", name="if-able", who=who, cost=charges[entry.effect])
    if entry.effect in tokens:
        return Effect(step="token", name=tokens[entry.effect], who=who, count=count)
    return Effect(step={"take-shield": "shields"}.get(entry.effect, entry.effect), who=who, count=count)


def glyph_of(rules: Rules, effect: Effect) -> str:
    """That of the palette's effect, if it is one."""
    offered = palette(rules.all_boxes)
    bare = effect.model_copy(update={"who": "self", "count": 1})
    return next((glyph for name, glyph in offered.items() if _effect(AddEffect(effect=name)) == bare), "")


def group_shield(rules: Rules, now: Position, top: Frame) -> Position:
    return now.push(top.next("collect", name="shield", count=top.count, picked=tuple(now.living())))


def recall(rules: Rules, now: Position, top: Frame) -> Position | None:
    if top.name in rules.facts.remembered:
        return now.push(*top.of(rules.facts.remembered[top.name]))
    return None if top.otherwise else now.push(top.next("read", name=top.name))


def doubt(rules: Rules, now: Position, top: Frame) -> Menu:
    options = {
        "same": Option(named("option", "same"), top.of(top.otherwise), detail=describe(rules.facts, top.otherwise)),
        "differs": Option(named("option", "differs"), [top.next("read", name=top.name)]),
    }
    return Menu(
        say("ring.ask.doubt", what=describe(rules.facts, top.otherwise)), options, source_text(rules.facts, top)
    )


def what_does_it_do(rules: Rules, now: Position, top: Frame) -> Question:
    choices = [Choice(say("ring.choice.done" if top.then else "ring.choice.no-effect"), Done())]
    if top.name:
        label = say("ring.choice.remember" if top.then else "ring.choice.remember-nothing")
        choices.append(Choice(label, Done(facts=remembering(top.name, top.then))))
    for name, glyph in palette(rules.boxes(now)).items():
        for who in TARGETS if name in FOR_A_HOBBIT else TARGETS[:1]:
            group = f"effect-{who}" if name in FOR_A_HOBBIT else "effect-table"
            entry, hobbit = AddEffect(effect=name, who=who), now.whom(top) if group == "effect-self" else None
            choices.append(Choice(named("palette", name), entry, glyph, group, hobbit=hobbit))
    so_far = (
        say("ring.explain.so-far", effects=describe(rules.facts, top.then)) if top.then else say("ring.explain.read")
    )
    return Question(say("ring.ask.read"), choices, explanation=so_far)


def _judge_effect(entry: AddEffect, rules: Rules, now: Position) -> Iterator[Finding]:
    if entry.effect not in palette(rules.boxes(now)):
        yield impossible("ring.turn.sequence", "option", option=entry.effect, options=list(palette(rules.boxes(now))))


def _add_effect(entry: AddEffect, rules: Rules, now: Position) -> Position:
    if now.top.step != "read":
        return now.push(*frame("").of([_effect(entry)]))
    return now.pop().push(now.top.but(then=gathered(now.top.then, entry)))


def gathered(effects: Effects, entry: AddEffect) -> Effects:
    """Effects happen together at the end, so two taps on the eye are one move of two spaces."""
    if effects and (both := _merged(effects[-1], _effect(entry))):
        return (*effects[:-1], both)
    return (*effects, _effect(entry))


def _merged(first: Effect, second: Effect) -> Effect | None:
    if first.cost or first.step == "event" or first.model_copy(update={"count": second.count}) != second:
        return None
    return first.model_copy(update={"count": min(first.count + second.count, 99)})


def _done(entry: Done, rules: Rules, now: Position) -> Position:
    return now.pop().push(*now.top.of(now.top.then))


def _last_doubtful_thing(entry: Differs, rules: Rules, now: Position) -> Position:
    return back_to(rules, now, "event", "space") or now


def _judge_differs(entry: Differs, rules: Rules, now: Position) -> Iterator[Finding]:
    if not is_at(rules, now, "event", "space"):
        yield impossible("ring.events.order", "nothing-differs")


def _differs(entry: Differs, rules: Rules, now: Position) -> Position:
    top = now.top
    return now.pop().push(
        top.but(name="differs")
        if top.step == "event"
        else top.next("read", name=space_slot(now.place, top.name, top.count))
    )


STEPS = (
    Step("group-shield", group_shield),
    Step("ask", recall, menu=doubt, averts="any"),
    Step("read", ask=what_does_it_do),
)
HANDLERS: Handlers = (
    Handler(AddEffect, _add_effect, _judge_effect),
    Handler(Done, _done),
    Handler(Differs, _differs, _judge_differs, _last_doubtful_thing),
)
