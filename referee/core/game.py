"""What a game's engine gives the rest of the program. Every method is pure."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from typing import Annotated, Any, Generic, TypeVar

from pydantic import BaseModel, Field, TypeAdapter

from referee.core.bookkeeping import Bookkeeping
from referee.core.entries import Answer, Correct, Entry
from referee.core.findings import Finding
from referee.core.model import Model
from referee.core.seating import Seating
from referee.core.tally import Tally
from referee.text import Text

S = TypeVar("S", bound=BaseModel)  # the set-up: players, boxes or variants, options
F = TypeVar("F", bound=BaseModel)  # the facts: the components, with My copy laid over them
P = TypeVar("P", bound=BaseModel)  # the position


class Outcome(Model):
    ending: str
    text: Text
    winners: tuple[str, ...] = ()
    score: Tally | None = None


class Status(Model):
    """Where a game stands, in public words."""

    chapter: Text  # "Round 3", "Moria": the log is grouped by it
    question: Text  # the one question that is open
    awaited: tuple[str, ...] = ()  # seats
    outcome: Outcome | None = None
    sealed: bool = False  # the position holds secret choices that have not been revealed
    marks: dict[str, int] = Field(default_factory=dict)  # for the game's chart: a value for each line's message key


@dataclass(frozen=True)
class Report:
    """A calculator's answer."""

    fields: Mapping[str, Any]  # the JSON output, but for `refusals`; may hold Texts and Tallies at any depth
    findings: Sequence[Finding]
    summary: Sequence[Text | tuple[Text, Tally]]  # the readable output: sentences, and titled tallies


@dataclass(frozen=True)
class Calculator:
    situation: type[BaseModel]
    run: Callable[[Any], Report]


class Game(ABC, Generic[S, F, P]):
    id: str
    setup_type: type[S]
    facts_type: type[F]
    position_type: type[P]
    entry_types: Sequence[type[Entry]]
    bookkeeping: Bookkeeping[F, P] = Bookkeeping()
    seating: Seating[F, P] = Seating()

    @cached_property
    def entry_adapter(self) -> TypeAdapter[Entry]:
        kinds: Any = reduce(or_, (*self.entry_types, Correct, Answer))
        return TypeAdapter(Annotated[kinds, Field(discriminator="do")])

    @abstractmethod
    def components(self) -> F:
        """The facts as the rulebook has them."""

    @abstractmethod
    def boxes(self, setup: S) -> Sequence[str]:
        """The rulebook's boxes that are in play, beside `base`."""

    @abstractmethod
    def seats(self, setup: S) -> Mapping[str, Text]:
        """Each player's seat, with its name."""

    @abstractmethod
    def judge_setup(self, facts: F, setup: S) -> Iterable[Finding]: ...

    @abstractmethod
    def start(self, facts: F, setup: S) -> P: ...

    @abstractmethod
    def judge(self, facts: F, position: P, entry: Entry) -> Iterable[Finding]:
        """Every finding, for any entry of the game's own kinds at any step. Never raises."""

    @abstractmethod
    def apply(self, facts: F, position: P, entry: Entry) -> P:
        """Works on any entry that `judge` did not find impossible, and runs on to the next open question."""

    @abstractmethod
    def audit(self, facts: F, position: P) -> Iterable[Finding]:
        """What no legal play could have led to. A final finding means that play cannot go on from here."""

    @abstractmethod
    def settle(self, facts: F, position: P) -> P:
        """Run on to the next open question after a correction or an answer."""

    @abstractmethod
    def offers(self, facts: F, position: P) -> Sequence[Entry]:
        """Entries that would be accepted now. Empty only when the game is over."""

    @abstractmethod
    def status(self, facts: F, position: P) -> Status: ...

    @abstractmethod
    def tell(self, facts: F, before: P, entry: Entry, after: P) -> Text:
        """The entry as a line of the story. Everyone reads it, so it holds no secret."""

    @abstractmethod
    def checklist(self, facts: F, before: P, after: P) -> Sequence[Text]:
        """What to do on the board to get from one position to the other, in either direction."""

    def reconsider(self, facts: F, before: P, corrected: P) -> P:
        """The corrected position without what the old values had set going. It is audited and settled next."""
        return corrected

    def apply_and_explain(self, facts: F, position: P, entry: Entry) -> tuple[P, Sequence[Finding]]:
        """With a reminder for each thing that the referee did by itself on the way. Everyone reads them."""
        return self.apply(facts, position, entry), ()

    def settle_and_explain(self, facts: F, position: P) -> tuple[P, Sequence[Finding]]:
        return self.settle(facts, position), ()

    def unasked(self, facts: F, before: P, last: Entry, entry: Entry) -> Iterable[P]:
        """The positions that the game ran through by itself after `last`, at steps that take `entry`."""
        return ()

    def list_in_words(self, facts: F, path: tuple[str, ...], old: tuple[Any, ...], new: tuple[Any, ...]) -> Text | None:
        """What an amended list of records in the facts now says. Without this, the log says only that it was read."""
        return None

    def view(self, position: P, seat: str | None) -> P:
        """The position without what is hidden from this seat. None is the shared tablet."""
        return position

    def secret_of(self, entry: Entry) -> str | None:
        """The seat whose secret choice this entry is. Such entries leave the step open for the other seats."""
        return None


AnyGame = Game[Any, Any, Any]
