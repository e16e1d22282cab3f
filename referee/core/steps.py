"""Long work as a generator that can be put down between two small steps, since a host may have no threads."""

import time
from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Steps: TypeAlias = Generator[float, None, T]  # yields how much is done, from 0 to 1, and returns its result

SLICE_SECONDS = 0.1


def at_once(steps: Steps[T]) -> T:
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: T = end.value
            return result


def part(steps: Steps[T], start: float, end: float) -> Steps[T]:
    """As the share of a longer job that lies between two marks."""
    while True:
        try:
            share = next(steps)
        except StopIteration as last:
            result: T = last.value
            return result
        yield start + share * (end - start)


def in_slices(steps: Steps[T]) -> Steps[T]:
    """Joins steps that are too small to be worth a pause each."""
    pause_at = time.monotonic() + SLICE_SECONDS
    while True:
        try:
            share = next(steps)
        except StopIteration as end:
            result: T = end.value
            return result
        if time.monotonic() >= pause_at:
            yield share
            pause_at = time.monotonic() + SLICE_SECONDS
