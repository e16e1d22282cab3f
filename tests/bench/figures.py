"""A measured figure beside its yardstick and its target."""

import time
from dataclasses import dataclass
from statistics import quantiles


@dataclass
class Figure:
    what: str
    ours: float
    yardstick: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def holds(self):
        ratio = self.ours / self.yardstick
        return ratio <= self.at_most if self.at_most else ratio >= self.at_least

    def __str__(self):
        target = f"≤ {self.at_most}" if self.at_most else f"≥ {self.at_least}"
        values = (f"{value:,.0f}" if value >= 100 else f"{value:.3g}" for value in (self.ours, self.yardstick))
        cells = (self.what, *(f"{value} {self.unit}" for value in values), f"{self.ours / self.yardstick:.2f}", target)
        return f"| {' | '.join(cells)}{'' if self.holds else ' MISSED'} |"


def p95(times):
    return quantiles(times, n=20)[-1]


def milliseconds(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return (time.perf_counter() - start) * 1000
