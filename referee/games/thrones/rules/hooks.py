"""Where a variant plugs into the base rules. Each hook does nothing until a variant overrides it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, ClassVar

if TYPE_CHECKING:
    from referee.core.findings import Finding
    from referee.core.patch import Patch
    from referee.core.tally import Tally, Term
    from referee.games.thrones.model.ids import Facts, House, VariantId, Westeros
    from referee.games.thrones.model.position import Position
    from referee.games.thrones.model.setup import Setup
    from referee.games.thrones.rules.step import Move, Step
    from referee.games.thrones.rules.stock import Piece
    from referee.text import Text
    from rulebook.thrones.cards import CardSet
    from rulebook.thrones.components import Area, BoardId, Map, OrderKind, Start, StartId
    from rulebook.thrones.units import UnitKind


class Variant:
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

    def prepare(self, facts: Facts, position: Position) -> Position:
        """The last touch to the start position."""
        return position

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


def variant(name: VariantId) -> Variant:
    # Imported by name, because variants build on the base rules that call them.
    found: Variant = import_module(f"referee.games.thrones.variants.{name.replace('-', '_')}").VARIANT
    return found


def variants_of(setup: Setup) -> tuple[Variant, ...]:
    return _in_play(setup.variants)


def having(setup: Setup, hook: Callable[..., object]) -> tuple[Variant, ...]:
    """Those in play that override a hook, as in `having(setup, Variant.check)`. Quicker than asking them all."""
    return _having(setup.variants, hook) if setup.variants else ()


@cache
def _in_play(names: tuple[VariantId, ...]) -> tuple[Variant, ...]:
    return tuple(map(variant, dict.fromkeys(names)))


@cache
def _having(names: tuple[VariantId, ...], hook: Callable[..., object]) -> tuple[Variant, ...]:
    return tuple(one for one in _in_play(names) if getattr(type(one), hook.__name__) is not hook)
