"""Exact odds, found by letting the engine itself play out each face of the die. docs/ring-odds.md has the model."""

from dataclasses import dataclass
from fractions import Fraction

from referee.games.ring.engine.registry import rules_for
from referee.games.ring.model.ids import HobbitName, hobbit_name
from referee.games.ring.model.position import Facts, Position, frame
from referee.games.ring.rules import bag
from referee.games.ring.rules.hooks import Rules
from referee.games.ring.rules.walk import LONGEST_WALK, to_question
from referee.games.ring.steps.corruption import eliminate, rolled
from referee.games.ring.steps.scenario_end import missing
from referee.text import Text, say
from rulebook.ring.components import Effects

STOP = frame("read")  # a question, so that a trial goes no further


@dataclass(frozen=True)
class Chance:
    """`value` is None where the odds cannot be known; `otherwise` is the value if the assumption fails."""

    title: Text
    rule: str
    value: Fraction | None
    assumes: Text
    otherwise: Fraction | None = None


@dataclass(frozen=True)
class Fate:
    hobbit: HobbitName
    steps: int
    space: int
    eliminated: bool


@dataclass(frozen=True)
class Forecast:
    fates: tuple[Fate, ...]
    bearer: HobbitName | None
    lost: bool


def _chance(title: Text, rule: str, usual: Fraction, unusual: Fraction, assumption: str, certain: str) -> Chance:
    if usual == unusual:
        return Chance(title, rule, usual, say(certain))
    return Chance(title, rule, usual, say(assumption, odds=str(unusual), percent=round(100 * unusual)), unusual)


def _played_out(rules: Rules, now: Position, can_discard: bool) -> Position:
    """On to the next roll or the trial's end. Nobody plays a card, and which foes appear does not matter."""
    for _ in range(LONGEST_WALK):
        now = to_question(rules, now)
        if now.ending or now.top.step == "die" or now.top is STOP:
            return now
        top, now = now.top, now.pop()
        if top.step == "charge" and not can_discard:
            now = eliminate(now, now.whom(top))
    return now


def roll_risk(facts: Facts, now: Position, hobbit: HobbitName | None = None) -> Chance:
    """The chance that a roll eliminates the hobbit: the open roll if there is one, else one by the active player."""
    is_open = now.top.step == "die" and hobbit in (None, now.top.hobbit)
    hobbit = hobbit or (now.whom(now.top) if now.top.step in ("die", "activation") else now.active)
    title, rule = say("ring.risk.roll", hobbit=hobbit_name(hobbit)), "ring.corruption.die"
    if now.has_box("sauron") and not is_open:
        return Chance(title, "ring.sauron.activation", None, say("ring.risk.sauron-decides"))
    die = frame("die", hobbit=hobbit, name=now.top.name if is_open else "")
    bare = now.but(boxes=tuple(box for box in now.boxes if box != "sauron"), ending=None)
    trials = [bare.but(stack=(*rolled(facts, die, face), STOP)) for face in facts.die]
    usual, unusual = (
        Fraction(
            sum(not _played_out(rules_for(facts), trial, can_discard).alive(hobbit) for trial in trials), len(trials)
        )
        for can_discard in (True, False)
    )
    return _chance(title, rule, usual, unusual, "ring.risk.holds-cards", "ring.risk.no-cards-played")


def event_risk(facts: Facts, now: Position) -> Chance | None:
    """The chance that an event comes before the next activity tile."""
    if now.board(facts) is None or not now.on_board or now.ending:
        return None
    title, rule = say("ring.risk.event"), "ring.turn.tile-mix"
    counts = {"activity": 0, "event": 0, "unless-paid": 0}
    for name, tile in bag.in_play(facts, now).items():
        if kind := "activity" if tile.activity else _brings_event(tile.effects):
            if (left := bag.left(facts, now, name)) is None:
                return Chance(title, rule, None, say("ring.risk.unknown-mix"))
            counts[kind] += left
    usual, unusual = (
        Fraction(events, events + counts["activity"]) if events else Fraction(0)
        for events in (counts["event"], counts["event"] + counts["unless-paid"])
    )
    return _chance(title, rule, usual, unusual, "ring.risk.pays-tiles", "ring.risk.shuffled")


def _brings_event(effects: Effects) -> str:
    if any(effect.step == "event" for effect in effects):
        return "event"
    return "unless-paid" if any(_brings_event(effect.otherwise) for effect in effects) else ""


def forecast(facts: Facts, now: Position) -> Forecast | None:
    """What the end of the scenario would do now. None at a stop, and in Mordor, which asks for no life tokens."""
    if now.board(facts) is None or now.place == facts.route[-1] or not now.in_turn or now.ending:
        return None
    after = to_question(rules_for(facts), now.but(boxes=(), stack=(frame("life-tokens"), frame("new-bearer"), STOP)))
    fates = tuple(
        Fate(it, missing(now, it), after.hobbits[it].space, not after.alive(it)) for it in now.living(now.players[0])
    )
    return Forecast(fates, None if after.ending else after.bearer, after.ending is not None)


def mount_doom(facts: Facts, now: Position) -> Chance | None:
    """The chance of destroying the Ring: from here once space 60 is reached, else if the attempts began now."""
    if now.place != facts.route[-1] or now.ending:
        return None
    title, rule = say("ring.risk.mount-doom"), "ring.mount-doom.attempt"
    if now.has_box("sauron"):
        return Chance(title, "ring.mount-doom.sauron", None, say("ring.risk.sauron-decides"))
    if now.to_go(facts, facts.boards[now.place].main):
        title, now = say("ring.risk.mount-doom-now"), now.but(stack=(frame("mount-doom"),))
    usual, unusual = (_destroys_ring(rules_for(facts), now, can_discard) for can_discard in (True, False))
    return _chance(title, rule, usual, unusual, "ring.risk.all-hold-cards", "ring.risk.no-cards-played")


def _destroys_ring(rules: Rules, now: Position, can_discard: bool) -> Fraction:
    now = _played_out(rules, now, can_discard)
    if now.ending or now.top.step != "die":
        return Fraction(now.ending == "ring-destroyed")
    outcomes = (now.pop().push(*rolled(rules.facts, now.top, face)) for face in rules.facts.die)
    return sum((_destroys_ring(rules, after, can_discard) for after in outcomes), Fraction(0)) / len(rules.facts.die)
