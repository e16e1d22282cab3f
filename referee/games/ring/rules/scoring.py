"""The arithmetic that the tracker and the calculators share: the end of a scenario, and the score."""

from collections.abc import Mapping
from typing import TypeVar

from referee.core.tally import Tally, Term, term
from referee.games.ring.model.position import ALL_FOES, DARKEST, clockwise

MOUNT_DOOM = 60
BEARER_DRAWS = 2
FATTY_DRAWS = 2

H = TypeVar("H")


def meets_sauron(space: int, sauron: int) -> bool:
    return space >= sauron


def corrupted(space: int, steps: int) -> int:
    return max(space, min(space + steps, DARKEST))


def missing_tokens(hobbit: str, hearts: int, suns: int, rings: int) -> int:
    kinds_needed = 2 if hobbit == "merry" else 3
    return max(0, kinds_needed - sum(held > 0 for held in (hearts, suns, rings)))


def next_bearer(rings: Mapping[H, int], bearer: H | None, keeps_ties: bool) -> H | None:
    """`rings` holds the survivors' Ring tokens, in turn order."""
    claimants = clockwise(list(rings), bearer)
    if bearer in rings and not keeps_ties:
        claimants.append(claimants.pop(0))
    return max(claimants, key=lambda hobbit: rings[hobbit], default=None)


def score(ending: str, space: int, shields: int, foes: int) -> Tally:
    terms: list[Term]
    if ending == "ring-destroyed":
        rule = "ring.score.ring-destroyed"
        terms = [term(MOUNT_DOOM, rule), term(shields, rule, "shields"), term(foes, rule, "foes")]
    elif ending == "all-foes-defeated":
        rule = "ring.score.all-foes-defeated"
        terms = [term(space, rule, "space"), term(shields, rule, "shields"), term(ALL_FOES, rule)]
    elif ending == "ring-not-destroyed" and space >= MOUNT_DOOM:
        rule = "ring.score.ring-not-destroyed"
        terms = [term(MOUNT_DOOM, rule), term(foes, rule, "foes")]
    else:
        terms = [term(space, "ring.score.other"), term(foes, "ring.score.other", "foes")]
    return Tally(terms=(terms[0], *(more for more in terms[1:] if more.value)))
