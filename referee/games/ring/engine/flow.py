"""One entry's way through the engine, and the only place where play stops unasked: before a casualty."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from referee.core.findings import Finding, impossible, refusal
from referee.games.ring.engine.offers import interruptions, objections, timely
from referee.games.ring.engine.rewinding import kept_open
from referee.games.ring.model.effects import unconfirmed
from referee.games.ring.model.entries import Accept, CallGandalf, Choose, Move, UseCard
from referee.games.ring.model.ids import WINS, HobbitName, hobbit_name, named
from referee.games.ring.model.position import Position
from referee.games.ring.model.questions import Choice, Menu, Question
from referee.games.ring.model.wording import event_text, source_name
from referee.games.ring.rules.hooks import Handler, Handlers, Rules
from referee.games.ring.rules.scoring import meets_sauron
from referee.games.ring.rules.walk import casualties, one_step, walk
from referee.games.ring.steps.events import next_event
from referee.text import Text, say


def judge(rules: Rules, now: Position, entry: Move) -> Iterator[Finding]:
    if now.ending:
        yield impossible("ring.ending.overview")
        return
    if not now.has_box(entry.box):
        yield impossible("ring.setup.boxes", box=named("box", entry.box))
        return
    if entry.answers and not (now.top.step in entry.answers and now.top.who in ("self", "one", "group")):
        finding = refusal if entry.stands_alone else impossible
        yield finding("ring.turn.sequence", question=_question(rules, now).title)
        if not entry.stands_alone:
            return
    yield from rules.judge(entry, rules.moment_of(entry, now))


def apply(rules: Rules, now: Position, entry: Move) -> Position:
    moment = rules.moment_of(entry, now)
    after = run_on(rules, rules.apply(entry, moment.but(earlier=None)))
    return kept_open(rules, now, entry, after) if moment is now else after


def run_on(rules: Rules, now: Position) -> Position:
    """Go on to the next question, or to a casualty that someone could still avert."""
    moments = list(walk(rules, now))
    grave = casualties(moments[-1]) != casualties(now)
    earlier = None
    for moment in moments[:-1]:
        step = rules.steps.get(moment.top.step)
        if grave and step and step.guarded and _worth_a_stop(rules, stop := moment.but(earlier=earlier)):
            return stop
        if earlier is None and step and step.window:
            earlier = moment
    return moments[-1].but(earlier=None if moments[-1].ending else earlier)


def unasked(rules: Rules, before: Position, last: Move, entry: Move) -> Iterator[Position]:
    """The moments after `last` at which a step that takes `entry` ran by itself."""
    *passed, _ = walk(rules, rules.apply(last, rules.moment_of(last, before).but(earlier=None)))
    return (moment for moment in passed if moment.top.step in entry.answers)


def is_paused(rules: Rules, now: Position) -> bool:
    return one_step(rules, now) is not None


def doom(rules: Rules, now: Position) -> Position | None:
    """The position at the first elimination or loss that the top frame leads to, with no question between."""
    below = {id(frame) for frame in now.stack[1:]}
    for moment in walk(rules, now):
        if casualties(moment) != casualties(now):
            return None if moment.ending in WINS else moment
        if id(moment.top) in below:
            break
    return None


def _worth_a_stop(rules: Rules, now: Position) -> bool:
    return now.top.who == "self" and bool(rescues(rules, now))


def rescues(rules: Rules, now: Position) -> list[Choice]:
    """What could still be played against the casualty that is about to happen."""
    if (after := doom(rules, now)) is None:
        return []
    dangers = {"any"}
    if now.top.step == "event":
        dangers.add("event")
    if after.ending == "eight-foes":
        dangers.add("foes")
    for hobbit in set(now.living()) - set(after.living()):
        dangers.add("meeting" if meets_sauron(after.hobbits[hobbit].space, after.sauron) else "debt")
    return [choice for choice in _interruptions(rules, now) if choice.legal and choice.averts & dangers]


def any_time(rules: Rules, now: Position) -> list[Choice]:
    """All that can be entered without answering the open question."""
    return [] if now.ending else [*_interruptions(rules, now), *objections(rules, now)]


def _interruptions(rules: Rules, now: Position) -> list[Choice]:
    """Gandalf, yellow cards, the Ring, abilities and paid fights."""
    return [] if now.ending else _marked(rules, now, list(interruptions(rules, now)))


def timely_cards(rules: Rules, now: Position, wanted: Callable[[Move], bool]) -> list[Choice]:
    """Those that could be played, each once, however it would be paid for."""
    cards: dict[str, Choice] = {}
    for choice in timely(rules, now):
        assert isinstance(choice.entry, UseCard | CallGandalf)
        if (card := choice.entry.card) not in cards and wanted(choice.entry) and not _refused(rules, now, choice.entry):
            cards[card] = choice
    return list(cards.values())


def open_question(rules: Rules, now: Position) -> Question:
    question = _question(rules, now)
    if question.step == "pause":
        helps = [replace(choice, group="rescue") for choice in rescues(rules, now)]
        return replace(question, choices=[*helps, *question.choices])
    return replace(question, choices=_marked(rules, now, question.choices))


def answers(rules: Rules, now: Position) -> list[Move]:
    """To the open question, legal or not."""
    return [choice.entry for choice in _question(rules, now).choices]


def open_title(rules: Rules, now: Position) -> tuple[Text, str | None]:
    question = _question(rules, now)
    return question.title, question.who


def _marked(rules: Rules, now: Position, choices: Sequence[Choice]) -> list[Choice]:
    return [replace(choice, legal=False) if _refused(rules, now, choice.entry) else choice for choice in choices]


def _refused(rules: Rules, now: Position, entry: Move) -> bool:
    return any(finding.level != "reminder" for finding in judge(rules, now, entry))


def _question(rules: Rules, now: Position) -> Question:
    if now.ending:
        return Question(named("ending", now.ending), (), f"ring.ending.{now.ending}", step="over")
    top = now.top
    if is_paused(rules, now):
        question = _last_chance(rules, now)
    elif (step := rules.steps[top.step]).ask:
        question = step.ask(rules, now, top)
    else:
        question = _menu_question(now, _open_menu(rules, now) or Menu(say("ring.ask.choose"), {}))
    return replace(
        question,
        step=question.step or top.step,
        rule=question.rule or top.rule,
        source=question.source or source_name(top),
        unconfirmed=unconfirmed(rules.facts, top),
    )


def _last_chance(rules: Rules, now: Position) -> Question:
    after = doom(rules, now) or now
    fallen = [hobbit for hobbit in now.living() if not after.alive(hobbit)]
    if names := [hobbit_name(hobbit) for hobbit in fallen]:
        title = say("ring.ask.fatal" if after.ending else "ring.ask.elimination", hobbits=names, count=len(names))
    else:
        title = say("ring.ask.loss", ending=named("ending", after.ending)) if after.ending else say("ring.ask.go-on")
    rule = f"ring.ending.{after.ending}" if after.ending else "ring.corruption.elimination"
    accept = Choice(say("ring.choice.accept"), Accept(), "eye")
    why = _meeting(after, fallen) or say("ring.explain.last-chance")
    question = Question(title, [accept], rule, why, step="pause", danger=True)
    if now.top.step == "event" and (event := next_event(rules.facts, now)):
        return replace(question, source=named("event", event), explanation=event_text(rules.facts, event))
    return question


def _meeting(after: Position, fallen: Sequence[HobbitName]) -> Text | None:
    """Where the figures would stand, which tells the table how much healing it needs."""
    met = [
        say("ring.explain.on-space", hobbit=hobbit_name(hobbit), space=space)
        for hobbit in fallen
        if meets_sauron(space := after.hobbits[hobbit].space, after.sauron)
    ]
    return say("ring.explain.meeting", hobbits=met, sauron=after.sauron) if met else None


def _judge_accept(entry: Accept, rules: Rules, now: Position) -> Iterator[Finding]:
    if not is_paused(rules, now):
        yield impossible("ring.turn.sequence", question=_question(rules, now).title)


def _accept(entry: Accept, rules: Rules, now: Position) -> Position:
    return doom(rules, now) or now


def _open_menu(rules: Rules, now: Position) -> Menu | None:
    step = rules.steps.get(now.top.step)
    return step.menu(rules, now.pop(), now.top) if step and step.menu and not is_paused(rules, now) else None


def _menu_question(now: Position, menu: Menu) -> Question:
    choices = [Choice(it.label, Choose(option=key), it.glyph, detail=it.detail) for key, it in menu.options.items()]
    return Question(menu.title, choices, explanation=menu.explanation, who=now.top.hobbit)


def chosen(rules: Rules, now: Position, entry: Choose) -> tuple[Text, Text]:
    """The question that a `choose` answers, and the answer."""
    menu = _open_menu(rules, now)
    if menu is None or entry.option not in menu.options:
        return say("ring.ask.choose"), named("option", entry.option)
    return menu.title, menu.options[entry.option].label


def _judge_choice(entry: Choose, rules: Rules, now: Position) -> Iterator[Finding]:
    if (menu := _open_menu(rules, now)) is None:
        yield impossible("ring.turn.sequence", question=_question(rules, now).title)
    elif entry.option not in menu.options:
        yield impossible(
            "ring.turn.sequence", "option", option=entry.option, options=[it.label for it in menu.options.values()]
        )


def _choose(entry: Choose, rules: Rules, now: Position) -> Position:
    menu = _open_menu(rules, now)
    return now.pop().push(*menu.options[entry.option].frames) if menu else now


HANDLERS: Handlers = (
    Handler(Accept, _accept, _judge_accept),
    Handler(Choose, _choose, _judge_choice),
)
