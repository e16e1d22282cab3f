"""A Game of Thrones, first edition, with A Clash of Kings."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from referee.core.entries import Correct, Entry
from referee.core.findings import Finding
from referee.core.game import Game, Status
from referee.core.patch import patched
from referee.games.thrones.engine import flow
from referee.games.thrones.engine.audit import audit
from referee.games.thrones.engine.corrections import tidy
from referee.games.thrones.engine.face_down import without_outdated_choices
from referee.games.thrones.engine.registry import MOVES, FactsWithVariants
from referee.games.thrones.engine.seating import ThronesSeating
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import house_name
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.setup import Setup
from referee.games.thrones.report.bookkeeping import ThronesBookkeeping
from referee.games.thrones.report.checklist import checklist
from referee.games.thrones.rules.board import castles_held
from referee.games.thrones.rules.hooks import Move
from referee.games.thrones.rules.naming import without_stale_guesses
from referee.games.thrones.rules.setup_checks import judge_setup
from referee.games.thrones.rules.start_position import start_position
from referee.games.thrones.rules.victory import outcome
from referee.text import Text, say
from rulebook.thrones.components import components


class Thrones(Game[Setup, Facts, Position]):
    id = "thrones"
    setup_type = Setup
    facts_type = FactsWithVariants
    position_type = Position
    bookkeeping = ThronesBookkeeping()
    seating = ThronesSeating()
    entry_types = MOVES

    def components(self) -> Facts:
        return _components()

    def boxes(self, setup: Setup) -> Sequence[str]:
        return setup.variants

    def seats(self, setup: Setup) -> Mapping[str, Text]:
        return {house: house_name(house) for house in setup.players}

    def judge_setup(self, facts: Facts, setup: Setup) -> Iterable[Finding]:
        return list(judge_setup(facts, setup))

    def start(self, facts: Facts, setup: Setup) -> Position:
        return flow.run_on(facts, start_position(facts, setup))

    def judge(self, facts: Facts, position: Position, entry: Entry) -> Iterable[Finding]:
        return flow.judge(facts, position, _move(entry))

    def apply(self, facts: Facts, position: Position, entry: Entry) -> Position:
        return flow.apply(facts, position, _move(entry))

    def apply_and_explain(self, facts: Facts, position: Position, entry: Entry) -> tuple[Position, Sequence[Finding]]:
        return flow.apply_and_explain(facts, position, _move(entry))

    def unasked(self, facts: Facts, before: Position, last: Entry, entry: Entry) -> Iterable[Position]:
        if not isinstance(entry, Move) or entry == last:
            return ()
        trail = flow.Trail()
        if isinstance(last, Move):
            flow.apply(facts, before, last, trail)
        else:
            _settle(facts, patched(before, last.position if isinstance(last, Correct) else {}), trail)
        return flow.unasked(trail, entry)

    def audit(self, facts: Facts, position: Position) -> Iterable[Finding]:
        return list(audit(facts, position))

    def reconsider(self, facts: Facts, before: Position, corrected: Position) -> Position:
        return without_outdated_choices(facts, before, corrected)

    def settle(self, facts: Facts, position: Position) -> Position:
        return _settle(facts, position)

    def settle_and_explain(self, facts: Facts, position: Position) -> tuple[Position, Sequence[Finding]]:
        trail = flow.Trail()
        return _settle(facts, position, trail), flow.explain(facts, trail)

    def offers(self, facts: Facts, position: Position) -> Sequence[Entry]:
        return [move for move in flow.candidates(facts, position) if flow.passes(facts, position, move)]

    def status(self, facts: Facts, position: Position) -> Status:
        chapter = say("thrones.chapter", round=position.round)
        marks = {f"thrones.house.{house}": castles for house, castles in castles_held(facts, position).items()}
        if ending := outcome(facts, position):
            return Status(chapter=chapter, question=ending.text, outcome=ending, marks=marks)
        step = flow.open_step(position)
        question, awaited = step.question(facts, position), tuple(step.awaited(facts, position))
        return Status(chapter=chapter, question=question, awaited=awaited, sealed=bool(position.secrets), marks=marks)

    def tell(self, facts: Facts, before: Position, entry: Entry, after: Position) -> Text:
        move = _move(entry)
        return move.tell(facts, flow.with_what_it_says(facts, before, move), after)

    def checklist(self, facts: Facts, before: Position, after: Position) -> Sequence[Text]:
        return list(checklist(facts, before, after))

    def view(self, position: Position, seat: str | None) -> Position:
        secrets = position.secrets.items()
        return position.but(secrets={house: own if house == seat else own.face_down() for house, own in secrets})

    def secret_of(self, entry: Entry) -> str | None:
        return entry.secret_of() if isinstance(entry, Move) else None


@cache
def _components() -> Facts:
    return FactsWithVariants.model_construct(**vars(components()))


def _settle(facts: Facts, position: Position, trail: flow.Trail | None = None) -> Position:
    return flow.run_on(facts, without_stale_guesses(tidy(position)), trail=trail)


def _move(entry: Entry) -> Move:
    if not isinstance(entry, Move):
        raise TypeError(f"`{entry.do}` is not a move of A Game of Thrones")
    return entry


GAME = Thrones()
