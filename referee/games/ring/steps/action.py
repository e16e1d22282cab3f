"""The one action of a turn: play cards, draw, or heal."""

from collections.abc import Iterator

from referee.core.findings import Finding, impossible, refusal, reminder
from referee.games.ring.model.entries import Draw, EndTurn, Heal, Move, Play
from referee.games.ring.model.ids import COLOURS, HobbitName, hobbit_name, named
from referee.games.ring.model.position import Facts, Frame, Position, frame
from referee.games.ring.model.questions import Choice, Question
from referee.games.ring.model.wording import describe
from referee.games.ring.rules.hands import held_cards, is_wild, judge_holding, spend
from referee.games.ring.rules.hooks import Handler, Handlers, Rules, Step, answered
from referee.games.ring.steps.lines import judge_line
from referee.games.ring.steps.turn import CARDS_A_TURN, rest_of_turn
from referee.text import say
from rulebook.ring.components import Card

CARDS_DRAWN = 2


def which_action(rules: Rules, now: Position, top: Frame) -> Question:
    hobbit = now.whom(top)
    choices = [*_hobbit_cards(rules.facts, now), *_feature_cards(rules.facts, now, hobbit)]
    if now.played:
        choices.append(Choice(say("ring.choice.end-turn"), EndTurn(), group="action"))
        return Question(
            say("ring.ask.another-card", hobbit=hobbit_name(hobbit)), choices, "ring.turn.play-cards", who=hobbit
        )
    choices.append(Choice(say("ring.choice.draw", count=CARDS_DRAWN), Draw(), "two-cards", "action"))
    choices.append(Choice(say("ring.choice.heal"), Heal(), "heal", "action"))
    choices += rules.box_choices(now, "action")
    return Question(say("ring.ask.action", hobbit=hobbit_name(hobbit)), choices, who=hobbit)


def _hobbit_cards(facts: Facts, now: Position) -> Iterator[Choice]:
    for colour in COLOURS:
        for line in now.open_lines(facts):
            yield Choice(named("symbol", line), Play(card=colour, line=line), line, colour)


def _feature_cards(facts: Facts, now: Position, hobbit: HobbitName) -> Iterator[Choice]:
    for name, card in held_cards(facts, now, hobbit).items():
        if card.colour in COLOURS and card.symbol:
            detail = say("ring.cost.symbols", count=card.count, symbol=named("symbol", card.symbol))
            yield Choice(named("card", name), Play(card=name), card.symbol, f"{card.colour}-feature", detail)
        elif card.kind == "resource" and not card.colour:
            for colour in COLOURS:
                play, detail = Play(card=name, colour=colour), describe(facts, card.effects)
                yield Choice(named("card", name), play, "resource-card", f"{colour}-feature", detail)


def _counts_as(facts: Facts, entry: Play) -> str:
    """A resource card takes its place in the turn as any card of the colour that the table names."""
    return entry.colour if entry.colour and facts.cards[entry.card].kind == "resource" else entry.card


def _judge_play(entry: Play, rules: Rules, now: Position) -> Iterator[Finding]:
    card = rules.facts.cards.get(_counts_as(rules.facts, entry)) if entry.card in rules.facts.cards else None
    if card is None:
        yield impossible("ring.cards.feature", "unknown", card=entry.card)
    elif card.colour not in COLOURS:
        yield impossible("ring.turn.play-cards", "colour", card=named("card", entry.card))
    elif now.board(rules.facts) is None:
        yield impossible("ring.turn.reveal", "stop", place=named("place", now.place))
    else:
        yield from judge_player(now, entry.hobbit, now.active)
        yield from judge_holding(rules.facts, now, entry.card, entry.hobbit or now.active)
        yield from _judge_colours(rules.facts, now, card)
        yield from _judge_symbol(rules.facts, now, entry, card)


def judge_player(now: Position, hobbit: HobbitName | None, due: HobbitName) -> Iterator[Finding]:
    if hobbit is not None and not now.alive(hobbit):
        yield impossible("ring.corruption.eliminated-player", hobbit=hobbit_name(hobbit))
    elif hobbit not in (None, due):
        yield refusal("ring.turn.order", hobbit=hobbit_name(hobbit), due=hobbit_name(due))


def _judge_colours(facts: Facts, now: Position, card: Card) -> Iterator[Finding]:
    colours = [facts.cards[name].colour for name in now.played if name in facts.cards]
    if now.top.step == "action" and card.colour in colours and now.active != "pippin":
        yield refusal("ring.turn.play-cards", str(card.colour), hobbit=hobbit_name(now.active))


def _judge_symbol(facts: Facts, now: Position, entry: Play, card: Card) -> Iterator[Finding]:
    if card.symbol is None or is_wild(card, entry.hobbit or now.active):
        if entry.line:
            yield from judge_line(facts, now, entry.line, card.count, refusal)
    elif entry.line not in (None, card.symbol):
        rule = "ring.hobbits.frodo" if (entry.hobbit or now.active) == "frodo" else "ring.cards.wild"
        yield refusal(rule, card=named("card", entry.card), line=named("symbol", card.symbol))
    else:
        yield from judge_line(facts, now, card.symbol, card.count, reminder)


def _play(entry: Play, rules: Rules, now: Position) -> Position:
    card = rules.facts.cards[entry.card]
    if now.top.step == "action":
        now = now.but(played=(*now.played, _counts_as(rules.facts, entry)))
        now = now.pop() if len(now.played) >= now.top.count else now
    hobbit, own_line = entry.hobbit or now.active, card.symbol or ""
    undecided = (not own_line or is_wild(card, hobbit)) and not now.to_go(rules.facts, own_line)
    line = entry.line or ("" if undecided else own_line)
    source = "" if card.kind == "hobbit" else f"card.{entry.card}"
    move = frame("advance", name=line, count=card.count, hobbit=hobbit, role="active", source=source)
    moves = [move.but(rule="ring.cards.wild")] if card.colour else []  # without a face, its effects are all there is
    return spend(rules.facts, now, entry.card).push(*moves, *move.of(card.effects))


def judge_only_action(now: Position) -> Iterator[Finding]:
    if now.top.step == "action" and now.played:
        yield refusal("ring.turn.actions", hobbit=hobbit_name(now.active))


def as_action(entry: Move, now: Position, step: str, **arguments: object) -> Position:
    now, top = answered(entry, now, frame("action", hobbit=now.active))
    return now.push(top.next(step, **arguments))


def _judge_draw(entry: Draw, rules: Rules, now: Position) -> Iterator[Finding]:
    return judge_only_action(now)


def _draw(entry: Draw, rules: Rules, now: Position) -> Position:
    return as_action(entry, now, "draw", count=CARDS_DRAWN)


def _judge_heal(entry: Heal, rules: Rules, now: Position) -> Iterator[Finding]:
    yield from judge_only_action(now)
    if now.hobbits[now.active].space == 0:
        yield reminder("ring.corruption.heal", hobbit=hobbit_name(now.active))


def _heal(entry: Heal, rules: Rules, now: Position) -> Position:
    return as_action(entry, now, "heal")


def _judge_end(entry: EndTurn, rules: Rules, now: Position) -> Iterator[Finding]:
    if not now.played:
        yield refusal("ring.turn.actions", "none", hobbit=hobbit_name(now.active))


def _end(entry: EndTurn, rules: Rules, now: Position) -> Position:
    return now.pop()


def _is_out_of_cards(now: Position) -> bool:
    """The action has ended only because its second card was played."""
    return now.on_board and not now.awaits("action") and len(now.played) == CARDS_A_TURN


def more_cards(rules: Rules, now: Position, top: Frame) -> Position:
    if _is_out_of_cards(now):
        now = now.amend("turn-end", lambda end: rest_of_turn(now))
    return now.amend("action", lambda action: [action.but(count=max(top.count, CARDS_A_TURN))])


def _action_is_to_come(rules: Rules, now: Position, top: Frame) -> Iterator[Finding]:
    if not now.awaits("action") and not _is_out_of_cards(now):
        yield refusal("ring.powers.abilities", "action-over")


STEPS = (
    Step("action", ask=which_action, personal=True, lapses=True),
    Step("more-cards", more_cards, condition=_action_is_to_come),
)
HANDLERS: Handlers = (
    Handler(Play, _play, _judge_play),
    Handler(Draw, _draw, _judge_draw),
    Handler(Heal, _heal, _judge_heal),
    Handler(EndTurn, _end, _judge_end),
)
