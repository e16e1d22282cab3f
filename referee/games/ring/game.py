"""The Lord of the Rings, as the rest of the program sees it."""

from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from pkgutil import iter_modules

from referee.core.entries import Entry
from referee.core.findings import Finding, impossible
from referee.core.game import Game, Outcome, Status
from referee.games.ring import queries, steps, variants
from referee.games.ring.engine import audit, corrections, flow
from referee.games.ring.model.entries import ENTRY_TYPES, Move
from referee.games.ring.model.ids import hobbit_name, named
from referee.games.ring.model.position import Facts, Hobbit, Position, frame
from referee.games.ring.model.setup import Setup, judge_setup
from referee.games.ring.report import amendments, checklist, story
from referee.games.ring.report.rewording import reworded
from referee.games.ring.rules import hooks, scoring
from referee.text import Text, say
from rulebook.ring.components import components

__all__ = ["GAME", "amendments"]

# Importing a stage of the rules, or a box, is what declares its steps.
for package in (steps, variants):
    for module in iter_modules(package.__path__):
        import_module(f"{package.__name__}.{module.name}")


class Ring(Game[Setup, Facts, Position]):
    id = "ring"
    setup_type = Setup
    facts_type = Facts
    position_type = Position
    entry_types = ENTRY_TYPES

    def components(self) -> Facts:
        return components()

    def boxes(self, setup: Setup) -> Sequence[str]:
        return setup.boxes

    def seats(self, setup: Setup) -> Mapping[str, Text]:
        seats: dict[str, Text] = {hobbit: hobbit_name(hobbit) for hobbit in setup.players}
        return seats | ({"sauron": say("ring.sauron")} if "sauron" in setup.boxes else {})

    def judge_setup(self, facts: Facts, setup: Setup) -> Iterable[Finding]:
        return judge_setup(setup)

    def start(self, facts: Facts, setup: Setup) -> Position:
        bearer = "frodo" if "frodo" in setup.players else setup.players[0]
        now = Position(
            players=setup.players,
            boxes=tuple(dict.fromkeys(setup.boxes)),
            options=setup.options,
            place=facts.route[0],
            active=bearer,
            bearer=bearer,
            sauron=setup.options.sauron,
            hobbits=dict.fromkeys(setup.players, Hobbit()),
            stack=(frame("arrive", name=facts.route[0]),),
        )
        return flow.run_on(facts, now)

    def judge(self, facts: Facts, position: Position, entry: Entry) -> Iterable[Finding]:
        if not isinstance(entry, Move):
            return [impossible("ring.turn.sequence", "unknown-step", step=entry.do)]
        return list(audit.unplayable(facts, position)) or list(flow.judge(facts, position, entry))

    def apply(self, facts: Facts, position: Position, entry: Entry) -> Position:
        assert isinstance(entry, Move)
        return flow.apply(facts, position, entry)

    def audit(self, facts: Facts, position: Position) -> Iterable[Finding]:
        return audit.audit(facts, position)

    def settle(self, facts: Facts, position: Position) -> Position:
        return corrections.settle(facts, position)

    def reconsider(self, facts: Facts, before: Position, corrected: Position) -> Position:
        return corrections.reconsider(facts, before, corrected)

    def offers(self, facts: Facts, position: Position) -> Sequence[Entry]:
        answers = [choice for choice in queries.question(facts, position).choices if choice.group != "rescue"]
        return [choice.entry for choice in (*answers, *queries.any_time(facts, position)) if choice.legal]

    def status(self, facts: Facts, position: Position) -> Status:
        title, who = flow.open_title(facts, position)
        marks = {f"ring.hobbit.{name}": position.hobbits[name].space for name in position.players}
        return Status(
            chapter=named("place", position.place),
            question=reworded(position, title),
            awaited=() if position.ending else (who or position.active,),
            outcome=_outcome(facts, position),
            marks=marks | {"ring.sauron": position.sauron, "turn": position.turn},
        )

    def tell(self, facts: Facts, before: Position, entry: Entry, after: Position) -> Text:
        assert isinstance(entry, Move)
        return reworded(before, story.tell(facts, before, entry, after))

    def checklist(self, facts: Facts, before: Position, after: Position) -> Sequence[Text]:
        return checklist.checklist(facts, before, after)


def _outcome(facts: Facts, now: Position) -> Outcome | None:
    if now.ending is None:
        return None
    shields = sum(hobbit.shields for hobbit in now.hobbits.values())
    foes = sum(box.trophies(now) for box in hooks.boxes(now) if box.trophies)
    score, won = scoring.score(now.ending, now.progress(facts), shields, foes), now.ending in scoring.WINS
    text = say(
        "ring.outcome.won" if won else "ring.outcome.lost", ending=named("ending", now.ending), count=score.total
    )
    winners = now.players if won else ("sauron",) if now.has_box("sauron") else ()
    return Outcome(ending=now.ending, text=text, winners=winners, score=score)


GAME = Ring()
