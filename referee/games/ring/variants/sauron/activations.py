"""Sauron's moves. We do not know his cards' faces, so the table taps the symbols of each."""

from collections.abc import Iterator, Sequence
from typing import Any

from referee.core.findings import Finding, impossible, refusal, reminder
from referee.core.model import MAX_COUNT
from referee.games.ring.model.entries import Nazgul, SauronCard, SauronDraws, SauronSymbol
from referee.games.ring.model.ids import hobbit_name, named
from referee.games.ring.model.position import Facts, Frame, Position, frame
from referee.games.ring.model.questions import Choice, Menu, Option, Question
from referee.games.ring.model.wording import describe, signs
from referee.games.ring.rules.hands import spend
from referee.games.ring.rules.hooks import Handler, Handlers, Rules, Step, answered
from referee.games.ring.steps.demands import IF_ABLE
from referee.text import say
from rulebook.ring.components import Effect

FULL_HAND = 6
SAURON_CARDS = 30
MOST_SYMBOLS = 3
NAZGUL_CARD = "source.nazgul-card"
MINOR, FULL = "ring.sauron.minor-activation", "ring.sauron.activation"


def with_lord(now: Position, **changes: Any) -> Position:
    return now.but(dark_lord=now.dark_lord.but(**changes))


def draw_nazgul(now: Position) -> Position:
    lord = now.dark_lord
    drawn = min(1, lord.nazgul_deck)
    return with_lord(now, nazgul=min(lord.nazgul + drawn, MAX_COUNT), nazgul_deck=lord.nazgul_deck - drawn)


def sauron_draws(rules: Rules, now: Position, top: Frame) -> Position:
    lord = now.dark_lord
    count = max(0, min(top.count, SAURON_CARDS - lord.hand))
    return with_lord(now, hand=lord.hand + count, drawn=lord.drawn + count)


def sauron_refills(rules: Rules, now: Position, top: Frame) -> Position:
    return now.push(top.next("sauron-hand", count=max(0, FULL_HAND - now.dark_lord.hand)))


def black_square(rules: Rules, now: Position, top: Frame) -> Position:
    return now.push(*[top.next("activation", name=top.name)] * top.count)


def tile_activation(rules: Rules, now: Position, top: Frame) -> Position:
    return now.push(top.next("roll" if now.options.tiles_activate_fully else "minor-activation"))


def can_only_draw(rules: Rules, now: Position, top: Frame) -> Position | None:
    return None if now.dark_lord.hand or now.dark_lord.nazgul else now.push(top.next("sauron-hand"))


def can_only_refill(rules: Rules, now: Position, top: Frame) -> Position | None:
    return None if now.dark_lord.hand else now.push(top.next("sauron-refills"))


def one_symbol_only(now: Position, top: Frame) -> bool:
    return top.step == "minor-activation" or (now.whom(top) == "sam" and top.name != "in-full")


def minor_activation(rules: Rules, now: Position, top: Frame) -> Question:
    choices = [
        *_symbols(rules.facts, now, top),
        Choice(say("ring.choice.sauron-draws"), SauronDraws(), "sauron-card", "sauron"),
        Choice(say("ring.choice.nazgul"), Nazgul(), "nazgul-card", "sauron"),
    ]
    for name, card in rules.facts.cards.items():
        if card.kind == "nazgul" and name in rules.facts.remembered and name not in now.cards:
            detail = describe(rules.facts, card.effects)
            choices.append(Choice(named("card", name), Nazgul(card=name), "nazgul-card", "remembered", detail))
    hobbit = hobbit_name(now.whom(top))
    explanation = say("ring.explain.one-symbol", hobbit=hobbit)
    return Question(say("ring.ask.minor-activation", hobbit=hobbit), choices, MINOR, explanation, who="sauron")


def activation(rules: Rules, now: Position, top: Frame) -> Question:
    hobbit, one = hobbit_name(now.whom(top)), one_symbol_only(now, top)
    choices = list(_symbols(rules.facts, now, top))
    explanation = say("ring.explain.one-symbol" if one else "ring.explain.every-symbol", hobbit=hobbit)
    if top.picked:
        card, known = SauronCard(symbols=top.picked[:9]), {"+".join(top.picked): list(top.picked)}
        choices.append(Choice(say("ring.choice.whole-card"), card))
        choices.append(Choice(say("ring.choice.remember"), card.but(facts={"sauron_cards": known})))
        explanation = say("ring.explain.so-far", effects=signs(top.picked))
    else:
        for symbols in () if one else filter(None, rules.facts.sauron_cards.values()):
            label = say("ring.list", items=signs(symbols))
            choices.append(Choice(label, SauronCard(symbols=symbols[:9]), "sauron-card", "remembered"))
        choices.append(Choice(say("ring.choice.sauron-refills"), SauronDraws(), "sauron-card", "sauron"))
    return Question(say("ring.ask.activation", hobbit=hobbit), choices, FULL, explanation, who="sauron")


def _symbols(facts: Facts, now: Position, top: Frame) -> Iterator[Choice]:
    if len(top.picked) >= MOST_SYMBOLS:
        return
    for name, symbol in facts.sauron_symbols.items():
        entry = SauronCard(symbols=(name,)) if one_symbol_only(now, top) else SauronSymbol(symbol=name)
        yield Choice(named("sign", name), entry, symbol.glyph, "symbol")


def _judge_symbols(facts: Facts, now: Position, symbols: Sequence[str]) -> Iterator[Finding]:
    if unknown := [symbol for symbol in symbols if symbol not in facts.sauron_symbols]:
        yield impossible("ring.turn.sequence", "option", option=unknown[0], options=list(facts.sauron_symbols))
    if len(symbols) > max(MOST_SYMBOLS, len(now.top.picked)):
        yield refusal("ring.sauron.cards", "symbols", count=len(symbols))
    if not now.dark_lord.hand:
        yield refusal("ring.sauron.cards", "empty-hand")


def _judge_symbol(entry: SauronSymbol, rules: Rules, now: Position) -> Iterator[Finding]:
    return _judge_symbols(rules.facts, now, (*now.top.picked, entry.symbol))


def _add_symbol(entry: SauronSymbol, rules: Rules, now: Position) -> Position:
    return now.pop().push(now.top.but(picked=(*now.top.picked, entry.symbol)))


def _judge_card(entry: SauronCard, rules: Rules, now: Position) -> Iterator[Finding]:
    yield from _judge_symbols(rules.facts, now, entry.symbols)
    effects = (
        it
        for name in entry.symbols
        if name in rules.facts.sauron_symbols
        for it in rules.facts.sauron_symbols[name].effects
    )
    if now.board(rules.facts) is None and any(effect.step == "rider" for effect in effects):
        yield reminder("ring.black-rider.ride")


def _play_card(entry: SauronCard, rules: Rules, now: Position) -> Position:
    now, top = answered(entry, now, frame("activation", hobbit=now.active))
    now = with_lord(now, hand=max(0, now.dark_lord.hand - 1))
    cause = top.but(source="source.sauron-card", rule="ring.sauron.cards")
    if one_symbol_only(now, top):
        return now.push(cause.next("pick-symbol", name=top.step, picked=entry.symbols))
    return now.push(_blow(rules.facts, now, cause, top.step, entry.symbols))


def pick_symbol(rules: Rules, now: Position, top: Frame) -> Menu:
    options = {
        name: Option(
            named("sign", name),
            [_blow(rules.facts, now, top, top.name, [name])],
            rules.facts.sauron_symbols[name].glyph,
        )
        for name in top.picked
        if name in rules.facts.sauron_symbols
    }
    return Menu(say("ring.ask.pick-symbol", hobbit=hobbit_name(now.whom(top))), options)


def _blow(facts: Facts, now: Position, cause: Frame, activation: str, symbols: Sequence[str]) -> Frame:
    """A full activation takes the place of a roll, so Mithril can answer its `result`."""
    effects = tuple(_lenient(now, effect) for symbol in symbols for effect in facts.sauron_symbols[symbol].effects)
    like_a_roll = activation == "activation" and now.options.cards_stop_activations
    return cause.next("result" if like_a_roll else "blow", then=effects)


def _lenient(now: Position, effect: Effect) -> Effect:
    spared = effect.step in ("charge", "card-symbol") and not now.options.unpaid_symbol_eliminates
    return effect.model_copy(update={"name": IF_ABLE}) if spared else effect


def blow(rules: Rules, now: Position, top: Frame) -> Position:
    return now.push(*top.of(top.then))


def _judge_draw(entry: SauronDraws, rules: Rules, now: Position) -> Iterator[Finding]:
    if now.top.step != "activation" and now.dark_lord.hand >= SAURON_CARDS:
        yield refusal("ring.sauron.cards", "deck-empty", count=SAURON_CARDS)


def _draw(entry: SauronDraws, rules: Rules, now: Position) -> Position:
    now, top = answered(entry, now, frame("minor-activation"))
    return now.push(top.next("sauron-refills" if top.step == "activation" else "sauron-hand"))


def _judge_nazgul(entry: Nazgul, rules: Rules, now: Position) -> Iterator[Finding]:
    if entry.card and (entry.card not in rules.facts.cards or rules.facts.cards[entry.card].kind != "nazgul"):
        yield impossible("ring.cards.feature", "unknown", card=entry.card)
    elif entry.card in now.cards:
        yield refusal("ring.sauron.nazgul-cards", "used", card=named("card", entry.card))
    if now.top.step == "activation":
        yield refusal("ring.sauron.activation", "nazgul")
    if now.bearer is None:
        yield refusal("ring.mount-doom.sauron")
    if not now.dark_lord.nazgul:
        yield refusal("ring.sauron.nazgul-cards")


def blank_card(facts: Facts, now: Position, kind: str) -> str | None:
    """A place to remember a card that has not been seen before."""
    blanks = (name for name, card in facts.cards.items() if card.kind == kind and name not in facts.remembered)
    return next((name for name in blanks if name not in now.cards), None)


def _play_nazgul(entry: Nazgul, rules: Rules, now: Position) -> Position:
    now, top = answered(entry, now, frame("", hobbit=now.active))
    now = with_lord(now, nazgul=max(0, now.dark_lord.nazgul - 1))
    cause = top.but(source=NAZGUL_CARD, rule="ring.sauron.nazgul-cards")
    if card := entry.card or blank_card(rules.facts, now, "nazgul"):
        return spend(rules.facts, now, card).push(*cause.of(rules.facts.cards[card].effects))
    return now.push(cause.next("read"))


STEPS = (
    Step("sauron-hand", sauron_draws),
    Step("sauron-refills", sauron_refills),
    Step("activations", black_square),
    Step("tile-activation", tile_activation),
    Step("minor-activation", can_only_draw, ask=minor_activation, personal=True, lapses=True),
    Step("activation", can_only_refill, ask=activation, personal=True, stands_for="die"),
    Step("pick-symbol", menu=pick_symbol, personal=True),
    Step("blow", blow, guarded=True),
)
HANDLERS: Handlers = (
    Handler(SauronSymbol, _add_symbol, _judge_symbol),
    Handler(SauronCard, _play_card, _judge_card),
    Handler(SauronDraws, _draw, _judge_draw),
    Handler(Nazgul, _play_nazgul, _judge_nazgul),
)
