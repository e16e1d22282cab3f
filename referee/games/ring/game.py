"""The Lord of the Rings, as the rest of the program sees it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from referee.core.entries import Entry
from referee.core.findings import Finding, impossible
from referee.core.game import Game, Outcome, Status
from referee.games.ring.engine import audit, corrections, flow
from referee.games.ring.engine.registry import ENTRY_TYPES, rules_for
from referee.games.ring.engine.seating import RingSeating
from referee.games.ring.model.entries import Move
from referee.games.ring.model.ids import WINS, hobbit_name, named
from referee.games.ring.model.position import Facts, Hobbit, Position, frame
from referee.games.ring.model.setup import Setup
from referee.games.ring.report import amendments, checklist, story
from referee.games.ring.report.bookkeeping import RingBookkeeping
from referee.games.ring.report.rewording import reworded
from referee.games.ring.rules import scoring
from referee.games.ring.rules.hooks import Rules
from referee.games.ring.rules.setup_checks import judge_setup
from referee.text import Text, say
from rulebook.ring.components import components


class Ring(Game[Setup, Facts, Position]):
    id = "ring"
    setup_type = Setup
    facts_type = Facts
    position_type = Position
    bookkeeping = RingBookkeeping()
    seating = RingSeating()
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
        return flow.run_on(rules_for(facts), now)

    def judge(self, facts: Facts, position: Position, entry: Entry) -> Iterable[Finding]:
        if not isinstance(entry, Move):
            return [impossible("ring.turn.sequence", "unknown-step", step=entry.do)]
        rules = rules_for(facts)
        return list(audit.unplayable(rules, position)) or list(flow.judge(rules, position, entry))

    def apply(self, facts: Facts, position: Position, entry: Entry) -> Position:
        assert isinstance(entry, Move)
        return flow.apply(rules_for(facts), position, entry)

    def unasked(self, facts: Facts, before: Position, last: Entry, entry: Entry) -> Iterable[Position]:
        if not (isinstance(last, Move) and isinstance(entry, Move)):
            return ()
        return flow.unasked(rules_for(facts), before, last, entry)

    def audit(self, facts: Facts, position: Position) -> Iterable[Finding]:
        return audit.audit(rules_for(facts), position)

    def settle(self, facts: Facts, position: Position) -> Position:
        return corrections.settle(rules_for(facts), position)

    def reconsider(self, facts: Facts, before: Position, corrected: Position) -> Position:
        return corrections.reconsider(rules_for(facts), before, corrected)

    def offers(self, facts: Facts, position: Position) -> Sequence[Entry]:
        rules = rules_for(facts)
        answers = [choice for choice in flow.open_question(rules, position).choices if choice.group != "rescue"]
        return [choice.entry for choice in (*answers, *flow.any_time(rules, position)) if choice.legal]

    def status(self, facts: Facts, position: Position) -> Status:
        rules = rules_for(facts)
        title, who = flow.open_title(rules, position)
        marks = {f"ring.hobbit.{name}": position.hobbits[name].space for name in position.players}
        return Status(
            chapter=named("place", position.place),
            question=reworded(rules, position, title),
            awaited=(who,) if who else (),
            outcome=_outcome(rules, position),
            marks=marks | {"ring.sauron": position.sauron, "turn": position.turn},
        )

    def tell(self, facts: Facts, before: Position, entry: Entry, after: Position) -> Text:
        assert isinstance(entry, Move)
        rules = rules_for(facts)
        return reworded(rules, before, story.tell(rules, before, entry, after))

    def checklist(self, facts: Facts, before: Position, after: Position) -> Sequence[Text]:
        return checklist.checklist(rules_for(facts), before, after)

    def list_in_words(
        self, facts: Facts, path: tuple[str, ...], old: tuple[Any, ...], new: tuple[Any, ...]
    ) -> Text | None:
        return amendments.list_in_words(facts, path, old, new)


def _outcome(rules: Rules, now: Position) -> Outcome | None:
    if now.ending is None:
        return None
    shields = sum(hobbit.shields for hobbit in now.hobbits.values())
    foes = sum(box.trophies(now) for box in rules.boxes(now) if box.trophies)
    score, won = scoring.score(now.ending, now.progress(rules.facts), shields, foes), now.ending in WINS
    text = say(
        "ring.outcome.won" if won else "ring.outcome.lost", ending=named("ending", now.ending), count=score.total
    )
    winners = now.players if won else ("sauron",) if now.has_box("sauron") else ()
    return Outcome(ending=now.ending, text=text, winners=winners, score=score)


GAME = Ring()
