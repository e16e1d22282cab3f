"""Costs and effects in words, made from the data, so that they follow the table's own copy."""

from collections.abc import Iterable, Iterator

from referee.core.text import Text, catalog, say
from referee.ring.names import named
from referee.ring.position import Facts, Frame
from rulebook.ring.components import Cost, Effect

CONDITIONS = ("if-complete", "if-reached")
NAME_KINDS = {"take": "card", "end": "ending", "remove-cards": "place"}


def describe_cost(cost: Cost | None) -> Text:
    return _listed(_cost_parts(cost or Cost()), "ring.cost.nothing")


def _cost_parts(cost: Cost) -> Iterator[Text]:
    for symbol, count in cost.symbols.items():
        yield say("ring.cost.symbols", count=count, symbol=named("symbol", symbol))
    if cost.cards:
        yield say(f"ring.cost.cards.{cost.colour or 'any'}", count=cost.cards)
    if cost.matching:
        yield say("ring.cost.matching", count=cost.matching)
    if cost.card:
        yield say("ring.cost.card", card=named("card", cost.card))
    for token, count in cost.tokens.items():
        yield amount(token, count)
    if cost.shields:
        yield amount("shield", cost.shields)
    for flag in ("whole_hand", "all_shields", "as_shown"):
        if getattr(cost, flag):
            yield say(f"ring.cost.{flag.replace('_', '-')}")


def amount(item: str, count: int) -> Text:
    return say(f"ring.amount.{item}", count=count)


def describe(facts: Facts, effects: Iterable[Effect]) -> Text:
    return _listed((_effect(facts, effect) for effect in effects if effect.step != "deal"), "ring.effect.nothing")


def _effect(facts: Facts, effect: Effect) -> Text:
    if effect.step == "ask" and effect.name in facts.remembered:
        known = [each for each in facts.remembered[effect.name] if each.step != "ask"]
        return describe(facts, known)
    if effect.step == "demand":
        outcomes = {"then": describe(facts, effect.then), "otherwise": describe(facts, effect.otherwise)}
        who = say(f"ring.who.{effect.who}")
        return say(
            f"ring.effect.demand.{'cost' if effect.cost else 'free'}",
            who=who,
            cost=describe_cost(effect.cost),
            **outcomes,
        )
    if effect.step in CONDITIONS:
        return _conditional(facts, effect)
    if effect.step == "choose" and len(effect.options) == 2:
        first, second = (describe(facts, option) for option in effect.options.values())
        return say("ring.effect.either", first=first, second=second)
    key = f"ring.effect.{effect.step}"
    if f"{key}.{effect.name}" in catalog("en"):
        key = f"{key}.{effect.name}"
    elif key not in catalog("en"):
        key = "ring.effect.other"
    name = named(NAME_KINDS.get(effect.step, "symbol"), effect.name)
    text = say(key, count=effect.count, name=name, cost=describe_cost(effect.cost))
    return text if effect.who in ("self", "group") else say(f"ring.effect.for.{effect.who}", effect=text)


def _conditional(facts: Facts, effect: Effect) -> Text:
    """Conditions within one another that share their penalty read as one."""
    checks = [effect]
    while len(then := checks[-1].then) == 1 and then[0].step in CONDITIONS and then[0].otherwise == effect.otherwise:
        checks.append(then[0])
    conditions = [say(f"ring.effect.{it.step}", name=named("symbol", it.name), count=it.count) for it in checks]
    outcomes = {"then": describe(facts, then), "otherwise": describe(facts, effect.otherwise)}
    return say("ring.effect.if", conditions=conditions, **outcomes)


def _listed(texts: Iterable[Text], empty: str) -> Text:
    listed = list(texts)
    return say("ring.list", items=listed) if len(listed) > 1 else listed[0] if listed else say(empty)


def source_name(frame: Frame) -> Text | None:
    kind, _, name = frame.source.partition(".")
    return named(kind, name) if name else None


def event_text(facts: Facts, event: str) -> Text:
    """What an event asks and threatens."""
    if event in facts.remembered or f"ring.event-text.{event}" not in catalog("en"):
        return describe(facts, facts.remembered.get(event, facts.events.get(event, ())))
    return say(f"ring.event-text.{event}")


def source_text(facts: Facts, frame: Frame) -> Text | None:
    kind, _, name = frame.source.partition(".")
    return event_text(facts, name) if kind == "event" else None


def unconfirmed(facts: Facts, frame: Frame) -> bool:
    """The frame comes from a board that we could not check against a printed copy."""
    kind, _, name = frame.source.partition(".")
    return kind == "event" and any(name in board.events and not board.confirmed for board in facts.boards.values())
