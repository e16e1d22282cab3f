"""The corruption line and the die."""

from collections.abc import Iterator

from referee.core.findings import Finding, impossible
from referee.games.ring.model.entries import Roll
from referee.games.ring.model.ids import HobbitName, hobbit_name, named
from referee.games.ring.model.position import Facts, Frame, Position, frame
from referee.games.ring.model.questions import Choice, Question
from referee.games.ring.model.wording import source_text
from referee.games.ring.rules.hooks import answered, apply, asks, judge, step
from referee.games.ring.rules.scoring import corrupted, meets_sauron
from referee.games.ring.rules.walk import is_at
from referee.games.ring.steps.action import judge_player
from referee.text import say
from rulebook.ring.components import Cost, Effect

SAMS_DAMAGE = 1
DAMAGE = ("corrupt", "card-symbol")


@step("corrupt", "personal", "guarded")
def corrupt(facts: Facts, now: Position, top: Frame) -> Position:
    hobbit = now.whom(top)
    return _meetings(now.with_hobbit(hobbit, space=corrupted(now.hobbits[hobbit].space, top.count)))


@step("heal", "personal", averts="meeting")
def heal(facts: Facts, now: Position, top: Frame) -> Position:
    return now.with_hobbit(now.whom(top), space=max(0, now.hobbits[now.whom(top)].space - top.count))


@step("sauron", "guarded", "window")
def sauron_moves(facts: Facts, now: Position, top: Frame) -> Position:
    return _meetings(now.but(sauron=max(0, now.sauron - top.count)))


@step("sauron-back", averts="meeting")
def sauron_retreats(facts: Facts, now: Position, top: Frame) -> Position:
    return now.but(sauron=corrupted(now.sauron, top.count))


@step("card-symbol", "personal")
def card_symbol(facts: Facts, now: Position, top: Frame) -> Position:
    return now.push(top.next("charge", name=top.name, cost=Cost(cards=top.count)))


@step("take-ring", "personal", averts="meeting")
def take_ring(facts: Facts, now: Position, top: Frame) -> Position:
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


@step("roll", "personal")
def black_square(facts: Facts, now: Position, top: Frame) -> Position:
    return now.push(*[top.next("die", name=top.name)] * top.count)


@asks("die", "personal")
def which_face(facts: Facts, now: Position, top: Frame) -> Question:
    hobbit = now.whom(top)
    choices = [Choice(named("face", name), Roll(face=name), face.glyph, "face") for name, face in facts.die.items()]
    rule = "ring.corruption.die" if top.rule in ("ring.turn.sequence", "ring.turn.advance") else top.rule
    return Question(
        say("ring.ask.roll", hobbit=hobbit_name(hobbit)), choices, rule, source_text(facts, top), who=hobbit
    )


@judge.register
def _judge_roll(entry: Roll, facts: Facts, now: Position) -> Iterator[Finding]:
    if entry.face not in facts.die:
        yield impossible("ring.corruption.die", face=entry.face, faces=list(facts.die))
    yield from judge_player(now, entry.hobbit, now.whom(now.top))


@apply.register
def _roll(entry: Roll, facts: Facts, now: Position) -> Position:
    now, top = answered(entry, now, frame("die"))
    return now.push(*rolled(facts, top.but(hobbit=entry.hobbit or now.whom(top)), entry.face))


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


@step("result", "guarded", "window")
def result(facts: Facts, now: Position, top: Frame) -> Position:
    return now.push(*top.of(harm(facts, now, top)))


def harm(facts: Facts, now: Position, result: Frame) -> tuple[Effect, ...]:
    return result.then or suffered(facts, now.whom(result), result.name, "in-full" in result.picked)


@step("set-die")
def set_die(facts: Facts, now: Position, top: Frame) -> Position:
    """Belt skips the roll that is due, and Integrity lays the die blank side up."""
    return now.pop().push(*rolled(facts, now.top, top.name)) if is_at(now, "die") else now
