"""Markers on the activity lines, and what the spaces give."""

from collections.abc import Callable, Iterator

from referee.core.findings import Finding, impossible, question, refusal
from referee.core.patch import Patch, plain
from referee.games.ring.model.effects import space_slot
from referee.games.ring.model.entries import Advance, TakeShield
from referee.games.ring.model.ids import hobbit_name, named
from referee.games.ring.model.position import Facts, Frame, Position, frame
from referee.games.ring.model.questions import Choice, Question
from referee.games.ring.model.wording import amount
from referee.games.ring.rules.hooks import Handler, Handlers, Rules, Step, answered
from referee.games.ring.steps.scenario_end import close_scenario
from referee.text import say
from rulebook.ring.components import TOKENS, Board, Effect, Space

BIG_SHIELDS = (1, 2, 3)
UNSEEN = ("unseen",)  # a move by the Ring, which the spaces do not notice


def advance(rules: Rules, now: Position, top: Frame) -> Position | None:
    board, lines = now.board(rules.facts), now.open_lines(rules.facts)
    if board is None or not lines or top.count == 0 or (top.name and top.name not in lines):
        return now
    if not top.name:
        return now.push(top.but(name=lines[0])) if len(lines) == 1 else None
    reached = now.marker(top.name) + 1
    now = now.but(markers={**now.markers, top.name: reached}).push(top.but(count=top.count - 1))
    if top.name == board.main and not now.to_go(rules.facts, top.name):
        now = close_scenario(rules, now)
    if top.picked == UNSEEN:
        return now
    space = top.next("space", name=top.name, count=reached, source=f"line.{top.name}", rule="ring.turn.advance")
    return now.push(space)


def which_line(rules: Rules, now: Position, top: Frame) -> Question:
    choices = [Choice(named("symbol", line), Advance(line=line), line, "line") for line in now.open_lines(rules.facts)]
    title = say("ring.ask.line", hobbit=hobbit_name(now.whom(top)), count=top.count)
    return Question(title, choices, who=now.whom(top))


def judge_line(facts: Facts, now: Position, line: str, steps: int, level: Callable[..., Finding]) -> Iterator[Finding]:
    if (board := now.board(facts)) is None or now.to_go(facts, line):
        return
    why = "complete" if line in board.lines else "missing"
    values = {"line": named("symbol", line), "place": named("place", now.place)}
    if board.confirmed:
        yield level("ring.turn.advance", why, **values)
    else:
        yield question("ring.turn.advance", f"{why}-here", fix=_longer(now.place, board, line, steps), **values)


def _longer(place: str, board: Board, line: str, steps: int) -> Patch:
    """The line with more spaces, which the table will be asked to read."""
    spaces = next((spaces for name, spaces in board.lines.items() if name == line), (Space(),))
    more = [Space(gives="ask", number=spaces[-1].number)] * max(1, steps)
    return {"boards": {place: {"lines": {line: [plain(space) for space in (*spaces, *more)]}}}}


def _judge_advance(entry: Advance, rules: Rules, now: Position) -> Iterator[Finding]:
    if now.board(rules.facts) is None:
        yield impossible("ring.turn.reveal", "stop", place=named("place", now.place))
    yield from judge_line(rules.facts, now, entry.line, now.top.count if now.top.step == "advance" else 1, refusal)


def _advance(entry: Advance, rules: Rules, now: Position) -> Position:
    now, top = answered(entry, now, frame("advance", hobbit=now.active))
    return now.push(top.but(name=entry.line))


def enter_space(rules: Rules, now: Position, top: Frame) -> Position:
    board = now.board(rules.facts)
    spaces = next((spaces for name, spaces in board.lines.items() if name == top.name), ()) if board else ()
    if top.count >= len(spaces):
        return now
    slot = space_slot(now.place, top.name, top.count)
    effects = rules.facts.remembered.get(slot, _rewards(spaces[top.count], slot))
    return now.push(*rules.joining(now, "space", top, name=top.name, count=top.count), top.next("reward", then=effects))


def reward(rules: Rules, now: Position, top: Frame) -> Position:
    return now.push(*top.of(top.then))


def _rewards(space: Space, slot: str) -> tuple[Effect, ...]:
    if space.gives == "nothing":
        return ()
    step = "token" if space.gives in TOKENS else {"shield": "shields", "card": "take"}.get(space.gives, space.gives)
    name = {"token": space.gives, "take": space.card, "ask": slot}.get(step, "")
    return (Effect(step=step, name=name, count=space.count),)


def shields(rules: Rules, now: Position, top: Frame) -> Position:
    return now.gain(now.whom(top), "shield", top.count)


def token(rules: Rules, now: Position, top: Frame) -> Position:
    return now.gain(now.whom(top), top.name, top.count) if top.name in TOKENS else now


def draw(rules: Rules, now: Position, top: Frame) -> Position:
    return now.with_hobbit(now.whom(top), drawn=now.hobbits[now.whom(top)].drawn + top.count)


def take(rules: Rules, now: Position, top: Frame) -> Position:
    return (
        now.with_card(top.name, now.whom(top)) if top.name in rules.facts.cards and top.name not in now.cards else now
    )


def remove_cards(rules: Rules, now: Position, top: Frame) -> Position:
    return now.but(
        cards={name: "gone" for name, card in rules.facts.cards.items() if card.place == top.name} | now.cards
    )


def which_shield(rules: Rules, now: Position, top: Frame) -> Question:
    choices = [Choice(amount("shield", value), TakeShield(value=value), "big-shield") for value in BIG_SHIELDS]
    title = say("ring.ask.big-shield", hobbit=hobbit_name(now.whom(top)))
    return Question(title, choices, "ring.symbol.big-shield", who=now.whom(top))


def _judge_shield(entry: TakeShield, rules: Rules, now: Position) -> Iterator[Finding]:
    if entry.value not in BIG_SHIELDS:
        yield refusal("ring.symbol.big-shield", value=entry.value)


def _take_shield(entry: TakeShield, rules: Rules, now: Position) -> Position:
    now, top = answered(entry, now, frame(""))
    return now.gain(now.whom(top), "shield", entry.value)


STEPS = (
    Step("advance", advance, ask=which_line, personal=True, lapses=True, averts="event"),
    Step("space", enter_space, personal=True, window=True),
    Step("reward", reward),
    Step("shields", shields, personal=True),
    Step("token", token, personal=True),
    Step("draw", draw, personal=True),
    Step("take", take, personal=True),
    Step("remove-cards", remove_cards),
    Step("big-shield", ask=which_shield, personal=True),
)
HANDLERS: Handlers = (
    Handler(Advance, _advance, _judge_advance),
    Handler(TakeShield, _take_shield, _judge_shield),
)
