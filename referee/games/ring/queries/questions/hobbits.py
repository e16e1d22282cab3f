"""The hobbits: where they stand, what they hold and lack, and who bears the Ring."""

from referee.core.guide import Question, Reply, plainly
from referee.core.things import Thing
from referee.games.ring.model.ids import hobbit_name, named
from referee.games.ring.model.position import Position
from referee.games.ring.model.wording import amount
from referee.games.ring.queries.questions.common import (
    HOW_MANY,
    YES_OR_NO,
    Questions,
    RingAsked,
    listed,
    one_or_all,
)
from referee.games.ring.queries.things.figures import lacking, needs
from referee.games.ring.steps.scenario_end import missing
from referee.text import say
from rulebook.ring.components import TOKENS

ITEMS = (*TOKENS, "shield")
LIFE_TOKENS, LINE = "ring.scenario-end.life-tokens", "ring.corruption.line"


def _missing(asked: RingAsked) -> Reply | None:
    now, hobbit, token = asked.position, asked.the("hobbit"), asked.cue_among(TOKENS)
    if not now.alive(hobbit) or (asked.says(*TOKENS) and not token):
        return None
    name, lines = hobbit_name(hobbit), [needs(now, hobbit)]
    rules = [LIFE_TOKENS, *(["ring.hobbits.merry"] if hobbit == "merry" else [])]
    if asked.says("enough") or (asked.says("all") and not asked.says("lack", "need")):
        return (
            None if token else Reply(say("ring.question.enough", hobbit=name), lines, rules, not missing(now, hobbit))
        )
    if token:
        question = say("ring.question.lacks", hobbit=name, token=named("thing.token", token))
        has_a_choice = token in lacking(now, hobbit) and missing(now, hobbit) < len(lacking(now, hobbit))
        return Reply(
            question, lines, rules, None if has_a_choice or asked.says("many") else token in lacking(now, hobbit)
        )
    if asked.says("any") and not asked.says("many", "what"):
        return Reply(
            say("ring.question.short", hobbit=name), lines, rules, missing(now, hobbit) > 0, lacking(now, hobbit)
        )
    value = missing(now, hobbit) if asked.says("many") else lacking(now, hobbit)
    return Reply(say("ring.question.missing", hobbit=name), lines, rules, value=value)


def _who_is_short(asked: RingAsked) -> Reply | None:
    now, token = asked.position, asked.cue_among(TOKENS)
    if asked.says(*TOKENS) and not token:
        return None
    short = [
        hobbit
        for hobbit in now.living(now.players[0])
        if lacking(now, hobbit) and token in (None, *lacking(now, hobbit))
    ]
    wanted = named("thing.token", token) if token else say("ring.answer.life-tokens")
    lines = [needs(now, hobbit) for hobbit in short] or [plainly()]
    return Reply(say("ring.question.who-lacks", token=wanted), lines, [LIFE_TOKENS], value=short)


def _holds(asked: RingAsked) -> Reply | None:
    hobbit, item = asked.the("hobbit"), asked.cue_among(ITEMS)
    state = asked.position.hobbits[hobbit]
    if state.eliminated or (asked.says(*ITEMS) and not item):
        return None
    if item is None:
        counts = {token: state.held(token) for token in TOKENS if state.held(token)}
        lines = [plainly(*(amount(token, count) for token, count in counts.items())), needs(asked.position, hobbit)]
        value = sum(counts.values()) if asked.says("many") else list(counts) if asked.says("what") else None
        return Reply(say("ring.question.holds.life", hobbit=hobbit_name(hobbit)), lines, [LIFE_TOKENS], value=value)
    count, question = state.held(item), say(f"ring.question.holds.{item}", hobbit=hobbit_name(hobbit))
    verdict = count > 0 if asked.is_yes_or_no else None
    return Reply(question, [plainly(amount(item, count))], [f"ring.symbol.{item}"], verdict, count)


def _who_holds(asked: RingAsked) -> Reply | None:
    now, item = asked.position, asked.cue_among(ITEMS)
    if item is None:
        return None
    those = [hobbit for hobbit in now.living(now.players[0]) if now.hobbits[hobbit].held(item)]
    lines = [
        say("ring.answer.holds", hobbit=hobbit_name(hobbit), items=amount(item, now.hobbits[hobbit].held(item)))
        for hobbit in those
    ]
    question = say("ring.question.who-holds", items=amount(item, 1))
    return Reply(question, lines or [plainly()], [f"ring.symbol.{item}"], value=those)


def _most(asked: RingAsked) -> Reply | None:
    now, item = asked.position, asked.cue_among(ITEMS)
    counts = {hobbit: now.hobbits[hobbit].held(item) for hobbit in now.living(now.players[0])} if item else {}
    if not counts:
        return None
    richest = [hobbit for hobbit, count in counts.items() if count == max(counts.values())]
    lines = [plainly(*map(hobbit_name, richest)), plainly(amount(item, max(counts.values())))]
    return Reply(say(f"ring.question.most.{item}"), lines, [f"ring.symbol.{item}"], value=one_or_all(richest))


def _space_of(now: Position, figure: Thing) -> int | None:
    if figure.kind == "figure":
        return now.sauron if figure.id == "sauron" else now.dark_lord.rider
    return next(
        (state.space for name, state in now.hobbits.items() if name == figure.id and not state.eliminated), None
    )


def _figures(asked: RingAsked) -> list[Thing]:
    named_ones = [mention.thing for mention in asked.mentions]
    bearer = asked.position.bearer
    return [Thing("ring", "hobbit", bearer), *named_ones] if bearer and asked.says("bearer") else named_ones


def _space(asked: RingAsked) -> Reply | None:
    figure, *others = _figures(asked)
    if others or (space := _space_of(asked.position, figure)) is None:
        return None
    question = say("ring.question.space", figure=named(figure.kind, figure.id))
    return Reply(question, [say("ring.thing.on-space", space=space)], [LINE], value=space)


def _gap(asked: RingAsked) -> Reply | None:
    figures = _figures(asked)
    if len(figures) == 1 and figures[0].kind == "hobbit" and asked.says("dead"):
        figures.append(Thing("ring", "figure", "sauron"))
    spaces = [space for figure in figures if (space := _space_of(asked.position, figure)) is not None]
    if len(figures) != 2 or len(spaces) != 2:
        return None
    one, other = (named(figure.kind, figure.id) for figure in figures)
    gap = abs(spaces[0] - spaces[1])
    line = say("ring.answer.gap", count=gap, first=spaces[0], second=spaces[1])
    rules = [LINE, "ring.corruption.elimination"]
    return Reply(say("ring.question.gap", one=one, other=other), [line], rules, value=gap, things=figures)


def _closest(asked: RingAsked) -> Reply | None:
    now = asked.position
    spaces = {hobbit: now.hobbits[hobbit].space for hobbit in now.living(now.players[0])}
    if asked.the("figure") not in (None, "sauron") or not spaces:
        return None
    end = "farthest" if asked.says("farthest") else "closest"
    there = min(spaces.values()) if end == "farthest" else max(spaces.values())
    hobbits = [hobbit for hobbit, space in spaces.items() if space == there]
    lines = [
        plainly(*map(hobbit_name, hobbits)),
        say("ring.thing.from-sauron", space=there, count=now.sauron - there),
    ]
    return Reply(say(f"ring.question.{end}"), lines, [LINE], value=one_or_all(hobbits))


def _bearer(asked: RingAsked) -> Reply | None:
    bearer, hobbit = asked.position.bearer, asked.the("hobbit")
    if bearer is None:
        return None
    lines, rules = [say("ring.thing.bearer", hobbit=hobbit_name(bearer))], ["ring.the-ring.bearer"]
    if hobbit:
        return Reply(say("ring.question.is-bearer", hobbit=hobbit_name(hobbit)), lines, rules, hobbit == bearer)
    return Reply(say("ring.question.bearer"), lines, rules, value=bearer)


def _ring_worn(asked: RingAsked) -> Reply | None:
    now = asked.position
    if not now.on_board:
        return None
    line = say("ring.answer.ring-worn" if now.ring_used else "ring.answer.ring-unworn")
    verdict = None if asked.says("can") else now.ring_used  # whether it may be put on depends on the moment too
    return Reply(say("ring.question.ring-worn"), [line], ["ring.the-ring.wear"], verdict)


def _active(asked: RingAsked) -> Reply | None:
    now, hobbit = asked.position, asked.the("hobbit")
    if not now.on_board or now.ending:
        return None
    lines, rules = [say("ring.answer.active", hobbit=hobbit_name(now.active))], ["ring.turn.order"]
    if hobbit:
        return Reply(say("ring.question.is-active", hobbit=hobbit_name(hobbit)), lines, rules, hobbit == now.active)
    return Reply(say("ring.question.active"), lines, rules, value=now.active)


def _next_up(asked: RingAsked) -> Reply | None:
    now = asked.position
    if not now.on_board or now.ending:
        return None
    hobbit = now.left_of(now.active)
    lines = [plainly(hobbit_name(hobbit)), say("ring.answer.active", hobbit=hobbit_name(now.active))]
    return Reply(say("ring.question.next-up"), lines, ["ring.turn.order"], value=hobbit)


def _alive(asked: RingAsked) -> Reply | None:
    now, hobbit, state = asked.position, asked.the("hobbit"), asked.cue_among(["alive", "dead"])
    rule = "ring.corruption.elimination"
    if state is None:
        return None
    if hobbit is None:
        those = [hobbit for hobbit in now.players if now.alive(hobbit) == (state == "alive")]
        return listed(asked, say(f"ring.question.who.{state}"), "hobbit", those, rule)
    line = say("ring.answer.alive" if now.alive(hobbit) else "ring.thing.eliminated", hobbit=hobbit_name(hobbit))
    question = say(f"ring.question.is.{state}", hobbit=hobbit_name(hobbit))
    return Reply(question, [line], [rule], now.alive(hobbit) == (state == "alive"))


ANY_TOKEN = "heart sun ring life token "
FIGURE = "@hobbit|@figure"
QUESTIONS: Questions = (
    Question(_missing, "@hobbit lack", HOW_MANY + ANY_TOKEN + "need", "game"),
    Question(_missing, "@hobbit need what|life|token|heart|sun|ring", HOW_MANY + "get", "game"),
    Question(_missing, "@hobbit enough|all life|token -what -many", YES_OR_NO, "game"),
    Question(_who_is_short, "who lack|need heart|sun|ring|life|token", "left hobbit", "game"),
    Question(_bearer, "@hobbit the-ring have|hold|carry", YES_OR_NO, "game"),
    Question(_bearer, "who the-ring have|hold|carry", "left", "game"),
    Question(_bearer, "hobbit what the-ring have|hold|carry", "left", "game"),
    Question(_bearer, "@hobbit bearer be", YES_OR_NO, "game"),
    Question(_bearer, "bearer who|what be|now", "hobbit", "game"),
    Question(_bearer, "where the-ring be", "", "game"),
    Question(_ring_worn, "the-ring can use|worn left -me", "passive", "game"),
    Question(_ring_worn, "the-ring spent|worn have|be|past", "passive place", "game"),
    Question(_most, "who most heart|sun|ring|shield", "token hold hobbit", "game"),
    Question(_who_holds, "who heart|sun|ring|shield have|hold", "token left", "game"),
    Question(_holds, "@hobbit heart|sun|ring|shield|life", HOW_MANY + "token hold", "game"),
    Question(_holds, "@hobbit token what|many have|hold", "", "game"),
    Question(_gap, f"{FIGURE} {FIGURE} far|space|between", HOW_MANY + "and track until turn", "game"),
    Question(_gap, "@figure bearer far|space|between", HOW_MANY + "and track until", "game"),
    Question(_gap, "@hobbit dead far|space until", HOW_MANY, "game"),
    Question(_space, "@hobbit where|space|corrupt", "what many track", "game"),
    Question(_space, "@figure where|space -me -we", "what many track", "game"),
    Question(_closest, "@figure? who|hobbit closest|farthest", "what far", "game"),
    Question(_next_up, "who turn next", "", "game"),
    Question(_active, "who turn", "", "game"),
    Question(_active, "@hobbit turn be", "left", "game"),
    Question(_alive, "@hobbit alive", YES_OR_NO, "game"),
    Question(_alive, "@hobbit dead be|have|now|past", YES_OR_NO, "game"),
    Question(_alive, "who|many alive|dead be|left|now", "hobbit", "game"),
)
