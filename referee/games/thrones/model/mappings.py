"""Changed copies of the mappings in a frozen position."""

from collections.abc import Mapping
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


def dropping(mapping: Mapping[K, V], *keys: K) -> dict[K, V]:
    rest = dict(mapping)
    for key in keys:
        rest.pop(key, None)
    return rest
