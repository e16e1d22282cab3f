"""Cards that left a hand to pay a cost. Hands are hidden, so they are only counted, for the checklist to name."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from referee.games.ring.model.ids import HOBBITS, hobbit_name
from referee.games.ring.model.position import Position
from referee.games.ring.model.wording import describe_cost
from referee.text import Text, say
from rulebook.ring.components import Cost

FLAGS = ("whole_hand", "as_shown")
COLOURS = (None, "white", "grey", "yellow")


def counted(now: Position, payer: str, cost: Cost) -> Position:
    """The payer is a hobbit, `one` or `group`."""
    if not (paid := _kinds(cost)):
        return now
    return now.but(discarded=now.discarded | {payer: dict(Counter(now.discarded.get(payer, {})) + paid)})


def checklist(before: Position, after: Position) -> Iterator[Text]:
    for key, old, new in (("discards", before, after), ("takes-back", after, before)):
        payers: dict[tuple[tuple[str, int], ...], list[str]] = {}
        for payer, kinds in new.discarded.items():
            if more := Counter(kinds) - Counter(old.discarded.get(payer, {})):
                payers.setdefault(tuple(sorted(more.items())), []).append(payer)
        for paid, names in payers.items():
            who = [hobbit_name(name) if name in HOBBITS else say(f"ring.who.{name}") for name in names]
            yield say(f"ring.check.{key}", who=who, count=len(who), what=_in_words(dict(paid)))


def _kinds(cost: Cost) -> Counter[str]:
    kinds: dict[str, int] = {f"symbols.{symbol}": count for symbol, count in cost.symbols.items()}
    kinds |= {f"cards.{cost.colour or 'any'}": cost.cards, "matching": cost.matching}
    return +Counter(kinds | {flag: int(getattr(cost, flag)) for flag in FLAGS})


def _in_words(kinds: Mapping[str, int]) -> list[Text]:
    return [describe_cost(Cost.model_construct(**_part(kind, count))) for kind, count in kinds.items()]


def _part(kind: str, count: int) -> dict[str, Any]:
    field, _, which = kind.partition(".")
    if field == "cards":
        return {"cards": count, "colour": which if which in COLOURS else None}
    return {field: {which: count} if field == "symbols" else count}
