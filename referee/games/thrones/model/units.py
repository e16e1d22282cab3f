"""A group of units is a dict from kind to number, with no zeros. Nothing changes one in place."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from typing import Annotated, get_args

from pydantic import AfterValidator

from referee.core.model import Count, Model
from referee.games.thrones.model.ids import AreaId
from referee.text import Text, say
from rulebook.schema import Named
from rulebook.thrones.units import UnitKind

Unit = Annotated[UnitKind, Named("thrones.unit")]
KINDS: tuple[UnitKind, ...] = get_args(UnitKind)
LAND_KINDS: tuple[UnitKind, ...] = ("footman", "knight", "siege_engine")


def tidy(units: Mapping[UnitKind, int]) -> dict[UnitKind, int]:
    return {kind: units[kind] for kind in KINDS if units.get(kind, 0) > 0} if units else {}


Units = Annotated[dict[Unit, Count], AfterValidator(tidy)]


def size(units: Units) -> int:
    return sum(units.values())


def plus(first: Units, second: Units) -> Units:
    if not first or not second:
        return first or second
    return {kind: number for kind in KINDS if (number := first.get(kind, 0) + second.get(kind, 0))}


def minus(units: Units, taken: Units) -> Units:
    """What is left. Taking more than there is leaves none."""
    return {kind: left for kind, number in units.items() if (left := number - taken.get(kind, 0)) > 0}


def contains(units: Units, part: Units) -> bool:
    return all(units.get(kind, 0) >= number for kind, number in part.items())


def common(first: Units, second: Units) -> Units:
    return {kind: both for kind, number in first.items() if (both := min(number, second.get(kind, 0)))}


def only(units: Units, *kinds: UnitKind) -> Units:
    return {kind: number for kind, number in units.items() if kind in kinds}


def without(units: Units, *kinds: UnitKind) -> Units:
    return {kind: number for kind, number in units.items() if kind not in kinds}


def parts(units: Units, of_size: int | None = None) -> Iterator[Units]:
    """Each different choice among the units, the empty one included; or only the choices of one size."""
    most = size(units) if of_size is None else of_size
    for numbers in product(*(range(min(number, most) + 1) for number in units.values())):
        if of_size is None or sum(numbers) == of_size:
            yield {kind: number for kind, number in zip(units, numbers, strict=True) if number}


def counted(kind: UnitKind, number: int) -> Text:
    """Reads "2 knights"."""
    return say(f"thrones.units.{kind}", count=number)


def in_words(units: Units) -> Text:
    """Reads "1 footman and 2 knights"."""
    if not units:
        return say("thrones.units.none")
    return say("thrones.units.list", units=[counted(kind, number) for kind, number in units.items()])


@dataclass(frozen=True)
class Piece:
    count: int  # that each house owns
    cost: int  # in muster points, and as a loss to the wildlings
    rule: str = "thrones.setup.piece-limit"


def total(groups: Mapping[str, Units]) -> Units:
    units: Units = {}
    for group in groups.values():
        units = plus(units, group)
    return units


class Recruit(Model):
    at: AreaId  # the city or stronghold that pays
    unit: Unit
    to: AreaId | None = None  # where a ship goes
    upgrade: bool = False  # it takes the place of a footman

    @property
    def place(self) -> str:
        return self.to or self.at
