"""What a game may offer lookup, as `GUIDE` in its `queries/guide.py`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from referee.core.things import F, P, Profile, Setting, Thing


@dataclass(frozen=True)
class Guide(Generic[F, P]):
    things: Callable[[F], Mapping[str, Sequence[str]]]  # their ids, by kind
    profile: Callable[[Setting[F, P], Thing], Profile]

    def has(self, facts: F, thing: Thing) -> bool:
        return thing.id in self.things(facts).get(thing.kind, ())
