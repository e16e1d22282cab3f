"""The deck and the line of foes: revealing, the limit of eight, the Black Gate and the military victory."""

from collections.abc import Iterator

from referee.core.findings import Finding, impossible, refusal
from referee.games.ring.model.entries import RevealFoe
from referee.games.ring.model.ids import hobbit_name, named
from referee.games.ring.model.position import Facts, Frame, Position, frame
from referee.games.ring.model.questions import Choice, Question
from referee.games.ring.model.wording import describe, describe_cost
from referee.games.ring.rules.hooks import Handler, Handlers, Rules, Step, answered
from referee.text import Text, say
from rulebook.ring.components import Cost, Effect

LIMIT = 8
WARNING = 6


def deck(facts: Facts, now: Position) -> list[str]:
    return [foe for foe in facts.foes if foe not in now.foes.line and foe not in now.foes.defeated]


def price(facts: Facts, name: str) -> Text:
    foe = facts.foes[name]
    return describe(facts, foe.effects) if foe.cost == Cost() else describe_cost(foe.cost)


def warning(now: Position) -> Text | None:
    count = len(now.foes.line)
    return (
        say("ring.warning.foes" if count < LIMIT else "ring.warning.overrun", count=count) if count >= WARNING else None
    )


def first_tile_foe(rules: Rules, now: Position, top: Frame) -> Position:
    top = top.but(rule="ring.turn.first-tile-foe")
    if top.name == "replacement" and deck(rules.facts, now):
        return now.push(top.next("open-point", name="foe_after_rejection", then=(Effect(step="foes"),)))
    return now.push(top.next("foes"))


def offer_foes(rules: Rules, now: Position, top: Frame) -> Position:
    return now.push(top.but(step="demand", who="group", then=(Effect(step="foes", count=top.count),)))


def reveal_without_asking(rules: Rules, now: Position, top: Frame) -> Position | None:
    left = deck(rules.facts, now)
    if not left or not top.count:
        return now
    return _revealed(rules.facts, now, top, left[0]) if len(left) == 1 else None


def which_foe(rules: Rules, now: Position, top: Frame) -> Question:
    foes = sorted(deck(rules.facts, now))
    choices = [Choice(named("foe", foe), RevealFoe(foe=foe), "foe", "foe", price(rules.facts, foe)) for foe in foes]
    first_tile = top.rule == "ring.turn.first-tile-foe"
    why = say("ring.explain.first-tile-foe") if first_tile else None
    return Question(say("ring.ask.foe", count=top.count), choices, top.rule if first_tile else "ring.foes.reveal", why)


def _revealed(facts: Facts, now: Position, top: Frame, foe: str) -> Position:
    defeated = {name: victor for name, victor in now.foes.defeated.items() if name != foe}
    now = now.but(foes=now.foes.but(line=(foe, *now.foes.line), defeated=defeated))
    return _black_gate(facts, now).push(top.but(count=max(0, top.count - 1)))


def _black_gate(facts: Facts, now: Position) -> Position:
    if not now.options.black_gate or now.foes.gate_opened or deck(facts, now):
        return now
    beaten = now.foes.defeated
    kept = {name: victor for name, victor in beaten.items() if not (name in facts.foes and facts.foes[name].black)}
    return now.but(foes=now.foes.but(defeated=kept, gate_opened=True, returned=len(beaten) - len(kept)))


def _judge_foe(entry: RevealFoe, rules: Rules, now: Position) -> Iterator[Finding]:
    if entry.foe not in rules.facts.foes:
        yield impossible("ring.foes.reveal", "unknown", foe=entry.foe)
    elif entry.foe in now.foes.line:
        yield impossible("ring.foes.reveal", "displayed", foe=named("foe", entry.foe))
    elif entry.foe in now.foes.defeated:
        yield refusal("ring.foes.reveal", "defeated", foe=named("foe", entry.foe))


def _reveal(entry: RevealFoe, rules: Rules, now: Position) -> Position:
    return _revealed(rules.facts, *answered(entry, now, frame("foes")), entry.foe)


def foe_limit(rules: Rules, now: Position, top: Frame) -> Position:
    last_turn = now.awaits("scenario-end")
    waived = last_turn and (now.place == rules.facts.route[-1] or not now.options.foe_limit_at_scenario_end)
    return now.but(ending="eight-foes") if len(now.foes.line) >= LIMIT and not waived else now


def military_victory(facts: Facts, now: Position) -> Position:
    won = now.foes.defeated and not now.foes.line and not deck(facts, now)
    return now.but(ending="all-foes-defeated") if won else now


def trophies(now: Position) -> int:
    return len(now.foes.defeated) + (now.foes.returned if now.options.foes_count_twice else 0)


def checklist(facts: Facts, before: Position, after: Position) -> Iterator[Text]:
    old, new = before.foes, after.foes
    if new.gate_opened and not old.gate_opened:
        yield say("ring.check.black-gate", count=new.returned)
    for foe in reversed(new.line):
        if foe not in old.line:
            yield say("ring.check.foe-appears", foe=named("foe", foe))
    for foe, victor in new.defeated.items():
        if old.defeated.get(foe) != victor:
            yield say("ring.check.foe-defeated", foe=named("foe", foe), hobbit=hobbit_name(victor))
    if back := [named("foe", foe) for foe in (*old.line, *old.defeated) if foe not in (*new.line, *new.defeated)]:
        yield say("ring.check.foes-to-deck", foes=back)


def audit(facts: Facts, now: Position) -> Iterator[Finding]:
    seen = (*now.foes.line, *now.foes.defeated)
    for foe in dict.fromkeys(seen):
        if foe not in facts.foes:
            yield impossible("ring.foes.reveal", "unknown", foe=foe)
        elif seen.count(foe) > 1:
            yield refusal("ring.foes.reveal", "twice", foe=named("foe", foe))


STEPS = (
    Step("first-tile-foe", first_tile_foe),
    Step("offer-foes", offer_foes),
    Step("foes", reveal_without_asking, ask=which_foe),
    Step("foe-limit", foe_limit),
)
HANDLERS: Handlers = (Handler(RevealFoe, _reveal, _judge_foe),)
