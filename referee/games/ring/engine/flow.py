"""One entry's way through the engine, and the only place where play stops unasked: before a casualty."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from referee.core.findings import Finding, impossible, refusal
from referee.games.ring.engine.offers import interruptions, timely
from referee.games.ring.engine.rewinding import kept_open
from referee.games.ring.model.entries import Accept, CallGandalf, Choose, Move, UseCard
from referee.games.ring.model.ids import HobbitName, hobbit_name, named
from referee.games.ring.model.position import Facts, Position
from referee.games.ring.model.questions import Choice, Menu, Question
from referee.games.ring.model.wording import event_text, source_name, unconfirmed
from referee.games.ring.rules import hooks
from referee.games.ring.rules.hooks import STEPS
from referee.games.ring.rules.scoring import WINS, meets_sauron
from referee.games.ring.rules.walk import casualties, one_step, walk
from referee.games.ring.steps.events import next_event
from referee.text import Text, say


def judge(facts: Facts, now: Position, entry: Move) -> Iterator[Finding]:
    if now.ending:
        yield impossible("ring.ending.overview")
        return
    if not now.has_box(entry.box):
        yield impossible("ring.setup.boxes", box=named("box", entry.box))
        return
    if entry.answers and not (now.top.step in entry.answers and now.top.who in ("self", "one", "group")):
        finding = refusal if entry.stands_alone else impossible
        yield finding("ring.turn.sequence", question=_question(facts, now).title)
        if not entry.stands_alone:
            return
    yield from hooks.judge(entry, facts, hooks.moment_of(entry, facts, now))


def apply(facts: Facts, now: Position, entry: Move) -> Position:
    moment = hooks.moment_of(entry, facts, now)
    after = run_on(facts, hooks.apply(entry, facts, moment.but(earlier=None)))
    return kept_open(facts, now, entry, after) if moment is now else after


def run_on(facts: Facts, now: Position) -> Position:
    """Go on to the next question, or to a casualty that someone could still avert."""
    moments = list(walk(facts, now))
    grave = casualties(moments[-1]) != casualties(now)
    earlier = None
    for moment in moments[:-1]:
        step = STEPS.get(moment.top.step)
        if grave and step and step.guarded and _worth_a_stop(facts, stop := moment.but(earlier=earlier)):
            return stop
        if earlier is None and step and step.window:
            earlier = moment
    return moments[-1].but(earlier=None if moments[-1].ending else earlier)


def is_paused(facts: Facts, now: Position) -> bool:
    return one_step(facts, now) is not None


def doom(facts: Facts, now: Position) -> Position | None:
    """The position at the first elimination or loss that the top frame leads to, with no question between."""
    below = {id(frame) for frame in now.stack[1:]}
    for moment in walk(facts, now):
        if casualties(moment) != casualties(now):
            return None if moment.ending in WINS else moment
        if id(moment.top) in below:
            break
    return None


def _worth_a_stop(facts: Facts, now: Position) -> bool:
    return now.top.who == "self" and bool(rescues(facts, now))


def rescues(facts: Facts, now: Position) -> list[Choice]:
    """What could still be played against the casualty that is about to happen."""
    if (after := doom(facts, now)) is None:
        return []
    dangers = {"any"}
    if now.top.step == "event":
        dangers.add("event")
    if after.ending == "eight-foes":
        dangers.add("foes")
    for hobbit in set(now.living()) - set(after.living()):
        dangers.add("meeting" if meets_sauron(after.hobbits[hobbit].space, after.sauron) else "debt")
    return [choice for choice in any_time(facts, now) if choice.legal and choice.averts & dangers]


def any_time(facts: Facts, now: Position) -> list[Choice]:
    """Gandalf, yellow cards, the Ring, abilities and paid fights."""
    return [] if now.ending else _marked(facts, now, list(interruptions(facts, now)))


def timely_cards(facts: Facts, now: Position) -> list[Choice]:
    """Those that could be played, each once, however it would be paid for."""
    cards: dict[str, Choice] = {}
    for choice in timely(facts, now):
        assert isinstance(choice.entry, UseCard | CallGandalf)
        if (card := choice.entry.card) not in cards and not _refused(facts, now, choice.entry):
            cards[card] = choice
    return list(cards.values())


def open_question(facts: Facts, now: Position) -> Question:
    question = _question(facts, now)
    if question.step == "pause":
        helps = [replace(choice, group="rescue") for choice in rescues(facts, now)]
        return replace(question, choices=[*helps, *question.choices])
    return replace(question, choices=_marked(facts, now, question.choices))


def open_title(facts: Facts, now: Position) -> tuple[Text, str | None]:
    question = _question(facts, now)
    return question.title, question.who


def _marked(facts: Facts, now: Position, choices: Sequence[Choice]) -> list[Choice]:
    return [replace(choice, legal=False) if _refused(facts, now, choice.entry) else choice for choice in choices]


def _refused(facts: Facts, now: Position, entry: Move) -> bool:
    return any(finding.level != "reminder" for finding in judge(facts, now, entry))


def _question(facts: Facts, now: Position) -> Question:
    if now.ending:
        return Question(named("ending", now.ending), (), f"ring.ending.{now.ending}", step="over")
    top = now.top
    if is_paused(facts, now):
        question = _last_chance(facts, now)
    elif (step := STEPS[top.step]).ask:
        question = step.ask(facts, now, top)
    else:
        question = _menu_question(now, _open_menu(facts, now) or Menu(say("ring.ask.choose"), {}))
    return replace(
        question,
        step=question.step or top.step,
        rule=question.rule or top.rule,
        source=question.source or source_name(top),
        unconfirmed=unconfirmed(facts, top),
    )


def _last_chance(facts: Facts, now: Position) -> Question:
    after = doom(facts, now) or now
    fallen = [hobbit for hobbit in now.living() if not after.alive(hobbit)]
    if names := [hobbit_name(hobbit) for hobbit in fallen]:
        title = say("ring.ask.fatal" if after.ending else "ring.ask.elimination", hobbits=names, count=len(names))
    else:
        title = say("ring.ask.loss", ending=named("ending", after.ending)) if after.ending else say("ring.ask.go-on")
    rule = f"ring.ending.{after.ending}" if after.ending else "ring.corruption.elimination"
    accept = Choice(say("ring.choice.accept"), Accept(), "eye")
    why = _meeting(after, fallen) or say("ring.explain.last-chance")
    question = Question(title, [accept], rule, why, step="pause", danger=True)
    if now.top.step == "event" and (event := next_event(facts, now)):
        return replace(question, source=named("event", event), explanation=event_text(facts, event))
    return question


def _meeting(after: Position, fallen: Sequence[HobbitName]) -> Text | None:
    """Where the figures would stand, which tells the table how much healing it needs."""
    met = [
        say("ring.explain.on-space", hobbit=hobbit_name(hobbit), space=space)
        for hobbit in fallen
        if meets_sauron(space := after.hobbits[hobbit].space, after.sauron)
    ]
    return say("ring.explain.meeting", hobbits=met, sauron=after.sauron) if met else None


@hooks.judge.register
def _judge_accept(entry: Accept, facts: Facts, now: Position) -> Iterator[Finding]:
    if not is_paused(facts, now):
        yield impossible("ring.turn.sequence", question=_question(facts, now).title)


@hooks.apply.register
def _accept(entry: Accept, facts: Facts, now: Position) -> Position:
    return doom(facts, now) or now


def _open_menu(facts: Facts, now: Position) -> Menu | None:
    step = STEPS.get(now.top.step)
    return step.menu(facts, now.pop(), now.top) if step and step.menu and not is_paused(facts, now) else None


def _menu_question(now: Position, menu: Menu) -> Question:
    choices = [Choice(it.label, Choose(option=key), it.glyph, detail=it.detail) for key, it in menu.options.items()]
    return Question(menu.title, choices, explanation=menu.explanation, who=now.top.hobbit)


def chosen(facts: Facts, now: Position, entry: Choose) -> tuple[Text, Text]:
    """The question that a `choose` answers, and the answer."""
    menu = _open_menu(facts, now)
    if menu is None or entry.option not in menu.options:
        return say("ring.ask.choose"), named("option", entry.option)
    return menu.title, menu.options[entry.option].label


@hooks.judge.register
def _judge_choice(entry: Choose, facts: Facts, now: Position) -> Iterator[Finding]:
    if (menu := _open_menu(facts, now)) is None:
        yield impossible("ring.turn.sequence", question=_question(facts, now).title)
    elif entry.option not in menu.options:
        yield impossible(
            "ring.turn.sequence", "option", option=entry.option, options=[it.label for it in menu.options.values()]
        )


@hooks.apply.register
def _choose(entry: Choose, facts: Facts, now: Position) -> Position:
    menu = _open_menu(facts, now)
    return now.pop().push(*menu.options[entry.option].frames) if menu else now
