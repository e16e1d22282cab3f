"""The supply rule, on the number of units in each area that a house holds."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, zip_longest
from math import comb

from referee.core.findings import Finding, refusal
from referee.games.thrones.model.limits import LARGEST_ARMY, MAX_SUPPLY, SUPPLY_LIMITS


def level_of(barrels: int) -> int:
    return min(barrels, MAX_SUPPLY)


def limits(level: int) -> tuple[int, ...]:
    """The sizes of the armies allowed, largest first."""
    return SUPPLY_LIMITS[level_of(level)]


def armies(sizes: Iterable[int]) -> list[int]:
    """A lone unit is no army."""
    return sorted((size for size in sizes if size > 1), reverse=True)


def excess(level: int, sizes: Iterable[int]) -> int:
    """The fewest units that must go."""
    return sum(army - limit for army, limit in zip_longest(armies(sizes), limits(level), fillvalue=1) if army > limit)


def ways(level: int, sizes: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """Each way to fit with the fewest removals, once, as what remains in each area. What fits has one way: itself.

    The fewest go when, for each size, as many areas as the level allows keep at least that size.
    """

    def keep(size: int, kept: dict[int, int]) -> Iterator[tuple[int, ...]]:
        if size == 1:
            yield tuple(kept.get(area, min(units, 1)) for area, units in enumerate(sizes))
            return
        able = [area for area, units in enumerate(sizes) if units >= size and area not in kept]
        for chosen in combinations(able, _keeping(level, sizes, size) - len(kept)):
            yield from keep(size - 1, kept | dict.fromkeys(chosen, size))

    return keep(LARGEST_ARMY, {})


def count_ways(level: int, sizes: Sequence[int]) -> int:
    """How many `ways` there are, without listing them."""
    count, kept = 1, 0
    for size in range(LARGEST_ARMY, 1, -1):
        keeping = _keeping(level, sizes, size)
        count *= comb(sum(units >= size for units in sizes) - kept, keeping - kept)
        kept = keeping
    return count


def over_supply(level: int, sizes: Sequence[int]) -> Iterator[Finding]:
    if count := excess(level, sizes):
        yield refusal(
            "thrones.supply.limits", "armies", level=level, limits=limits(level), armies=armies(sizes), count=count
        )


def _keeping(level: int, sizes: Sequence[int], size: int) -> int:
    return min(sum(units >= size for units in sizes), sum(limit >= size for limit in limits(level)))
