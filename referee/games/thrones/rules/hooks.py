"""What the rules are made of: a step asks, a move answers, and a variant plugs into both."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import ClassVar

from referee.core.entries import Entry
from referee.core.findings import Finding
from referee.core.patch import Patch
from referee.core.tally import Tally, Term
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House, Token, TokenOrNone, VariantId, Westeros
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.setup import Setup
from referee.games.thrones.model.units import Piece, Units
from referee.text import Text
from rulebook.thrones.cards import CardSet
from rulebook.thrones.components import Area, BoardId, Map, OrderKind, Start, StartId
from rulebook.thrones.units import UnitKind


class Move(Entry):
    """An entry, with its own rules.

    By the time that `judge`, `apply` and `tell` are called, everything in `areas_named` and `houses_named` is in the
    game, and the orders named and assumed are on the board of the position that they are given.
    """

    steps: ClassVar[tuple[str, ...]]  # that take this move
    needs_step: ClassVar[bool] = False  # it means nothing at any other step, so that cannot be overruled
    amends_verdict: ClassVar[bool] = False  # any other move after a battle clears its verdict away

    def areas_named(self) -> Iterable[str]:
        return ()

    def houses_named(self) -> Iterable[House]:
        return ()

    def orders_named(self, facts: Facts, position: Position) -> Mapping[str, TokenOrNone]:
        """The orders, unknown so far, that this entry names on its way."""
        return {}

    def orders_assumed(self, facts: Facts, position: Position) -> Mapping[str, Token]:
        """Further unknown orders that it uses, with a guess at their stars."""
        return {}

    def departures(self) -> Mapping[str, Units]:
        """The units that it takes out of each area where it leaves no power token."""
        return {}

    def secret_of(self) -> House | None:
        return None

    def in_step(self, position: Position) -> bool:
        return position.stack[-1].step in self.steps

    def judge(self, facts: Facts, position: Position) -> Iterable[Finding]:
        return ()

    def apply(self, facts: Facts, position: Position) -> Position:
        """Out of its step, a move changes the board and leaves the stack alone."""
        raise NotImplementedError

    def explain(self, facts: Facts, before: Position, after: Position) -> Iterable[Finding]:
        """A reminder for whatever `apply` did that the entry did not ask for."""
        return ()

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        raise NotImplementedError


class Step:
    """One stage of the rules. Its methods are called only while it is the top of the stack."""

    name: ClassVar[str]
    keeps: ClassVar[tuple[str, ...]] = ()  # the fields that its task must have

    def run(self, facts: Facts, position: Position) -> Position | None:
        """Go on without asking, where there is only one outcome or nothing left to do. None stops to ask."""
        return None

    def explain(self, facts: Facts, before: Position, after: Position) -> Iterable[Finding]:
        """A reminder for whatever `run` did on the table."""
        return ()

    def has_matter(self, position: Position) -> bool:
        """False where the step only hands over to the next, so that none of its moves could be judged."""
        return True

    def question(self, facts: Facts, position: Position) -> Text:
        raise NotImplementedError

    def awaited(self, facts: Facts, position: Position) -> Iterable[House]:
        return ()

    def offers(self, facts: Facts, position: Position) -> Iterable[Move]:
        """Candidates, of which at least one is legal. The game drops those that the judge would not pass."""
        return ()


class Variant:
    """Each hook does nothing until a variant overrides it."""

    steps: ClassVar[Sequence[Step]] = ()
    moves: ClassVar[Sequence[type[Move]]] = ()  # impossible in a game without the variant
    pieces: ClassVar[Mapping[UnitKind, Piece]] = {}  # further kinds of unit
    board: ClassVar[BoardId | None] = None
    start: ClassVar[StartId | None] = None
    card_set: ClassVar[CardSet | None] = None
    cards_offered: ClassVar[int] = 1  # by each side in a battle

    # Setting up

    def check_setup(self, setup: Setup) -> Iterable[Finding]:
        return ()

    def amend_start(self, facts: Facts, start: Start) -> Start:
        return start

    def stars_fix(self, stars: Sequence[int]) -> Patch | None:
        """The patch to the facts that sets the stars, where they are the variant's own."""
        return None

    def extra_areas(self, printed: Map) -> Mapping[str, Area]:
        return {}

    # Every entry

    def check(self, facts: Facts, position: Position, move: Move) -> Iterable[Finding]:
        """Further findings on any move that the base rules did not find impossible."""
        return ()

    def applied(self, facts: Facts, before: Position, move: Move, after: Position) -> Position:
        """The variant's share of a move of the base game."""
        return after

    def interrupt(self, facts: Facts, position: Position) -> Position | None:
        """Before any step runs outside a battle: deal with what has just happened. None if there is nothing."""
        return None

    def explain(self, facts: Facts, before: Position, move: Move, after: Position) -> Iterable[Finding]:
        """A reminder for whatever `applied` and `interrupt` did in the course of an entry."""
        return ()

    def offers(self, facts: Facts, position: Position) -> Iterable[Move]:
        """The variant's own moves at a step of the base game."""
        return ()

    def holds_step(self, facts: Facts, position: Position) -> bool:
        """Whether the variant offers a choice at the open step, which must then not run by itself."""
        return False

    def audit(self, facts: Facts, position: Position) -> Iterable[Finding]:
        return ()

    def checklist(self, facts: Facts, before: Position, after: Position) -> Iterable[Text]:
        return ()

    # Single rules

    def why_apart(self, facts: Facts, position: Position, one: str, other: str, rule: str) -> Finding | None:
        """A better reason than `rule` why two areas do not border."""
        return None

    def check_entering(self, facts: Facts, position: Position, house: House, area: str, size: int) -> Iterable[Finding]:
        """Units march, retreat or are mustered into the area, so that the house would have `size` there."""
        return ()

    def check_support(self, position: Position, supporter: House, defender: House) -> Iterable[Finding]:
        """A house supports an attack on the defender."""
        return ()

    def berths(self, facts: Facts, position: Position, castle: str) -> Iterable[str]:
        """Where else than at sea a castle may muster ships."""
        return ()

    def consolidation(self, facts: Facts, position: Position, area: str) -> Tally | None:
        """What a Consolidate Power order yields, where that is not the usual."""
        return None

    def income(self, facts: Facts, position: Position, house: House) -> Iterable[Term]:
        """Further power from a Game of Thrones card."""
        return ()

    def waiting(self, facts: Facts, position: Position, kind: OrderKind) -> Iterable[str]:
        """Areas with an order of the variant's own that takes a turn among the orders of this kind."""
        return ()

    def raidable(self, facts: Facts, position: Position, area: str) -> OrderKind | None:
        """The symbol of the variant's own order in the area, if a raid would remove it."""
        return None

    def raided(self, facts: Facts, position: Position, area: str) -> Position:
        return position

    def foretold(self, position: Position) -> Sequence[Westeros]:
        """This round's Westeros cards, where they are known beforehand."""
        return ()


def variants_of(facts: Facts, setup: Setup) -> tuple[Variant, ...]:
    return _in_play(type(facts), setup.variants)


def having(facts: Facts, setup: Setup, hook: Callable[..., object]) -> tuple[Variant, ...]:
    """Those in play that override a hook, such as `Variant.check`. Quicker than asking them all."""
    return _having(type(facts), setup.variants, hook) if setup.variants else ()


@cache
def _in_play(facts_type: type[Facts], names: tuple[VariantId, ...]) -> tuple[Variant, ...]:
    return tuple(facts_type.variants[name] for name in dict.fromkeys(names))


@cache
def _having(facts_type: type[Facts], names: tuple[VariantId, ...], hook: Callable[..., object]) -> tuple[Variant, ...]:
    return tuple(one for one in _in_play(facts_type, names) if getattr(type(one), hook.__name__) is not hook)
