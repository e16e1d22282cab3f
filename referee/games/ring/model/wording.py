"""Costs and effects in words, made from the data, so that they follow the table's own copy."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce

from referee.games.ring.model.effects import CONDITIONS, remembered_for, script
from referee.games.ring.model.ids import named
from referee.games.ring.model.position import Facts, Frame
from referee.text import Text, catalog, say
from rulebook.ring.components import Cost, Effect, Effects, Space, components

NAME_KINDS = {"take": "card", "end": "ending", "remove-cards": "place"}
PLAIN_OPTIONS = ("first", "second", "third", "draw", "heal", "foes", "card", "dot", "both")  # their effects say it all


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
    told = [effect for effect in effects if effect.step != "deal"]
    return _listed((_part(facts, it) if told[1:] else _effect(facts, it) for it in told), "ring.effect.nothing")


def _branch(facts: Facts, effects: Effects) -> Text:
    return _part(facts, effects[0]) if len(effects) == 1 else describe(facts, effects)


def _part(facts: Facts, effect: Effect) -> Text:
    """Brackets show where an effect with branches of its own ends."""
    text = _effect(facts, effect)
    return say("ring.effect.nested", effect=text) if effect.step in (*CONDITIONS, "demand", "choose") else text


def describe_space(space: Space) -> Text:
    return say(f"ring.space.{space.gives}", card=named("card", space.card), count=space.count)


def _effect(facts: Facts, effect: Effect) -> Text:
    if effect.step == "ask" and effect.name in facts.remembered:
        known = [each for each in facts.remembered[effect.name] if each.step != "ask"]
        return describe(facts, known)
    if effect.step == "ask" and effect.otherwise:
        return say("ring.effect.believed", effect=describe(facts, effect.otherwise))
    if effect.step == "demand":
        outcomes = {"then": _branch(facts, effect.then), "otherwise": _branch(facts, effect.otherwise)}
        who = say(f"ring.who.{effect.who}")
        return say(
            f"ring.effect.demand.{'cost' if effect.cost else 'free'}",
            who=who,
            cost=describe_cost(effect.cost),
            **outcomes,
        )
    if effect.step in CONDITIONS:
        return _conditional(facts, effect)
    if effect.step == "choose" and effect.options:
        options = [_option(facts, name, effects) for name, effects in effect.options.items()]
        return reduce(lambda first, second: say("ring.effect.either", first=first, second=second), options)
    if effect.step == "end-early" and (more := [it for it in effect.then if it.step != "travel"]):
        return say("ring.list", items=[say("ring.effect.end-early"), describe(facts, more)])
    key = f"ring.effect.{effect.step}"
    if f"{key}.{effect.name}" in catalog("en"):
        key = f"{key}.{effect.name}"
    elif key not in catalog("en"):
        key = "ring.effect.other"
    name = named(NAME_KINDS.get(effect.step, "symbol"), effect.name)
    text = say(key, count=effect.count, name=name, cost=describe_cost(effect.cost))
    return text if effect.who in ("self", "group") else say(f"ring.effect.for.{effect.who}", effect=text)


def _option(facts: Facts, name: str, effects: Effects) -> Text:
    text = _branch(facts, effects)
    return text if name in PLAIN_OPTIONS else say("ring.effect.option", option=named("option", name), effect=text)


def _conditional(facts: Facts, effect: Effect) -> Text:
    """Conditions within one another that share their penalty read as one."""
    checks = [effect]
    while len(then := checks[-1].then) == 1 and then[0].step in CONDITIONS and then[0].otherwise == effect.otherwise:
        checks.append(then[0])
    conditions = [say(f"ring.effect.{it.step}", name=named("symbol", it.name), count=it.count) for it in checks]
    outcomes = {"then": _branch(facts, then), "otherwise": _branch(facts, effect.otherwise)}
    return say("ring.effect.if", conditions=conditions, **outcomes)


def _listed(texts: Iterable[Text], empty: str) -> Text:
    listed = list(texts)
    return say("ring.list", items=listed) if len(listed) > 1 else listed[0] if listed else say(empty)


def source_name(frame: Frame) -> Text | None:
    kind, _, name = frame.source.partition(".")
    return named(kind, name) if name else None


def is_rewritten(facts: Facts, event: str) -> bool:
    """Our own words for it no longer hold."""
    return bool(remembered_for(facts, event)) or facts.events.get(event) != components().events.get(event)


def event_text(facts: Facts, event: str) -> Text:
    """What an event asks and threatens."""
    if is_rewritten(facts, event) or f"ring.event-text.{event}" not in catalog("en"):
        return describe(facts, script(facts, event))
    return say(f"ring.event-text.{event}")


def source_text(facts: Facts, frame: Frame) -> Text | None:
    kind, _, name = frame.source.partition(".")
    return event_text(facts, name) if kind == "event" else None


def with_stand_ins(label: Text, using: tuple[str, ...]) -> Text:
    return say("ring.choice.using", choice=label, cards=[named("card", card) for card in using]) if using else label


def signs(symbols: Sequence[str]) -> list[Text]:
    return [named("sign", symbol) for symbol in symbols]


def card_text(facts: Facts, name: str) -> Text:
    key, card = f"ring.card-text.{name}", facts.cards[name]
    return say(key) if key in catalog("en") and name not in facts.remembered else describe(facts, card.effects)
