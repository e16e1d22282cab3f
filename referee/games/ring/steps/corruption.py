"""The corruption line and the die."""

from collections.abc import Iterator

from referee.core.findings import Finding, impossible, refusal
from referee.games.ring.model.entries import Roll
from referee.games.ring.model.ids import HobbitName, hobbit_name, named
from referee.games.ring.model.position import Facts, Frame, Position, frame
from referee.games.ring.model.questions import Choice, Question
from referee.games.ring.model.wording import source_text
from referee.games.ring.rules.hooks import Handler, Handlers, Rules, Step, answered
from referee.games.ring.rules.scoring import corrupted, meets_sauron
from referee.games.ring.rules.walk import is_at
from referee.games.ring.steps.action import judge_player
from referee.text import say
from rulebook.ring.components import Cost, Effect

SAMS_DAMAGE = 1
DAMAGE = ("corrupt", "card-symbol")


def corrupt(rules: Rules, now: Position, top: Frame) -> Position:
    hobbit = now.whom(top)
    return _meetings(now.with_hobbit(hobbit, space=corrupted(now.hobbits[hobbit].space, top.count)))


def heal(rules: Rules, now: Position, top: Frame) -> Position:
    return now.with_hobbit(now.whom(top), space=max(0, now.hobbits[now.whom(top)].space - top.count))


def sauron_moves(rules: Rules, now: Position, top: Frame) -> Position:
    return _meetings(now.but(sauron=max(0, now.sauron - top.count)))


def sauron_retreats(rules: Rules, now: Position, top: Frame) -> Position:
    return now.but(sauron=corrupted(now.sauron, top.count))


def card_symbol(rules: Rules, now: Position, top: Frame) -> Position:
    return now.push(top.next("charge", name=top.name, cost=Cost(cards=top.count)))


def take_ring(rules: Rules, now: Position, top: Frame) -> Position:
    return now.but(bearer=now.whom(top)) if now.bearer else now


def _meetings(now: Position) -> Position:
    for hobbit in now.living():
        if meets_sauron(now.hobbits[hobbit].space, now.sauron):
            now = eliminate(now, hobbit)
    return now


def eliminate(now: Position, hobbit: HobbitName) -> Position:
    cards = {card: "gone" if holder == hobbit else holder for card, holder in now.cards.items()}
    return ended_if_lost(now.with_hobbit(hobbit, eliminated=True, hearts=0, suns=0, rings=0).but(cards=cards))


def ended_if_lost(now: Position) -> Position:
    if now.ending or (now.alive(now.bearer) if now.bearer else now.living()):
        return now
    return now.but(ending="bearer-eliminated" if now.bearer else "ring-not-destroyed")


def black_square(rules: Rules, now: Position, top: Frame) -> Position:
    return now.push(*[top.next("die", name=top.name)] * top.count)


def which_face(rules: Rules, now: Position, top: Frame) -> Question:
    hobbit = now.whom(top)
    choices = [
        Choice(named("face", name), Roll(face=name), face.glyph, "face") for name, face in rules.facts.die.items()
    ]
    rule = "ring.corruption.die" if top.rule in ("ring.turn.sequence", "ring.turn.advance") else top.rule
    return Question(
        say("ring.ask.roll", hobbit=hobbit_name(hobbit)), choices, rule, source_text(rules.facts, top), who=hobbit
    )


def _judge_roll(entry: Roll, rules: Rules, now: Position) -> Iterator[Finding]:
    if entry.face not in rules.facts.die:
        yield impossible("ring.corruption.die", face=entry.face, faces=list(rules.facts.die))
    yield from judge_player(now, entry.hobbit, now.whom(now.top))


def _roll(entry: Roll, rules: Rules, now: Position) -> Position:
    now, top = answered(entry, now, frame("die"))
    return now.push(*rolled(rules.facts, top.but(hobbit=entry.hobbit or now.whom(top)), entry.face))


def rolled(facts: Facts, die: Frame, face: str) -> list[Frame]:
    """What follows a roll. A frame that has its own use for the die names it in `then`; no face is no roll."""
    if die.then:
        return [each.but(name=face) for each in die.of(die.then)]
    return [die.next("result", name=face, picked=(die.name,) if die.name else ())] if face else []


def suffered(facts: Facts, hobbit: str | None, face: str, in_full: bool = False) -> tuple[Effect, ...]:
    effects = facts.die[face].effects if face in facts.die else ()
    if hobbit != "sam" or in_full:
        return effects
    return tuple(
        it.model_copy(update={"count": min(it.count, SAMS_DAMAGE)}) if it.step in DAMAGE else it for it in effects
    )


def result(rules: Rules, now: Position, top: Frame) -> Position:
    return now.push(*top.of(harm(rules.facts, now, top)))


def harm(facts: Facts, now: Position, result: Frame) -> tuple[Effect, ...]:
    return result.then or suffered(facts, now.whom(result), result.name, "in-full" in result.picked)


def set_die(rules: Rules, now: Position, top: Frame) -> Position:
    """Belt skips the roll that is due, and Integrity lays the die blank side up."""
    return now.pop().push(*rolled(rules.facts, now.top, top.name)) if is_at(rules, now, "die") else now


def _roll_can_be_skipped(rules: Rules, now: Position, top: Frame) -> Iterator[Finding]:
    if not top.name and now.top.source == "source.the-ring":
        yield refusal("ring.the-ring.wear", "belt")


STEPS = (
    Step("corrupt", corrupt, personal=True, guarded=True),
    Step("heal", heal, personal=True, averts="meeting"),
    Step("sauron", sauron_moves, guarded=True, window=True),
    Step("sauron-back", sauron_retreats, averts="meeting"),
    Step("card-symbol", card_symbol, personal=True),
    Step("take-ring", take_ring, personal=True, averts="meeting"),
    Step("roll", black_square, personal=True),
    Step("die", ask=which_face, personal=True),
    Step("result", result, guarded=True, window=True),
    Step("set-die", set_die, condition=_roll_can_be_skipped),
)
HANDLERS: Handlers = (Handler(Roll, _roll, _judge_roll),)
