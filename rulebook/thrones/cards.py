"""The house cards of both sets. An ability is a record that says when it acts and what it does."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Literal

from pydantic import Field

from rulebook.files import ROOT, read_yaml
from rulebook.schema import Evidence, Shape
from rulebook.thrones.units import UnitKind

Printed = Annotated[int, Field(ge=0, le=99, strict=True)]
CardSet = Literal["base", "new"]
Moment = Literal["reveal", "win", "loss"]
Condition = Literal["attacking", "defending", "behind-on-throne"]
Effect = Literal[
    # These change the sums, so they act at the reveal.
    "cancel-ability",  # of the opposing card
    "cancel-strength",  # of the opposing card
    "add-strength",  # `amount`
    "add-swords",  # `amount`
    "add-fortifications",  # `amount`
    "unit-bonus",  # `amount` for each own fighting `unit`
    "double-defence",  # the own Defence order counts twice
    "silence-support",  # each `unit` supporting the opponent counts 0; with no unit, all of that support does
    "block-blade",  # the opponent cannot use it
    "spend-power",  # the card is worth the power that its house spends
    # These change the board, at any moment.
    "remove-defence",  # the opponent's order in the embattled area
    "destroy-unit",  # one opposing fighting `unit`; with no unit, one of the owner's choice
    "upgrade-footman",  # one own fighting footman becomes a knight
    "gain-power",  # `amount`
    "recover-card",  # from the own discards
    "discard-card",  # from the opponent's hand, for `amount` power
    "remove-order",  # one of the kinds in `orders` (with none, any), within `reach`
    "take-token",  # the opponent's throne, blade or raven, until the next Clash of Kings
    "march-again",  # the March order goes along with the army
    "by-hand",  # the table carries it out, and enters what it adds to the strength
]

# Two one-time orders name her, whichever set is in play.
MELISANDRE = frozenset({"melisandre", "melisandre-new"})


class Ability(Shape):
    does: Effect
    when: Moment = "reveal"
    only: Condition | None = None
    optional: bool = False
    amount: Printed = 0
    unit: UnitKind | None = None
    orders: tuple[Literal["march", "defence", "support", "raid", "consolidate"], ...] = ()
    reach: Literal["opponent", "adjacent", "anywhere"] = "opponent"  # the opponent's orders, or any other house's


class Hearsay(Shape):
    """What one unofficial source says of a card that the table has yet to read."""

    strength: Printed
    abilities: tuple[Ability, ...] = ()


class HouseCard(Shape):
    house: str
    set: CardSet = "base"
    name: Annotated[str, Field(max_length=60)] = ""  # given by the players; the rulebook's names are messages
    strength: Printed | None = None  # None until the table has read the card
    swords: Printed = 0
    fortifications: Printed = 0
    abilities: tuple[Ability, ...] = ()
    evidence: Evidence | None = None
    hearsay: Hearsay | None = None

    @property
    def known(self) -> bool:
        return self.strength is not None

    @property
    def confirmed(self) -> bool:
        return self.evidence in ("printed", "reported")


@cache
def house_cards() -> Mapping[str, HouseCard]:
    """All 84 cards by id, each house's strongest first."""
    cards = read_yaml(ROOT / "thrones" / "components" / "house_cards.yaml")
    return {card_id: HouseCard.model_validate(card) for card_id, card in cards.items()}
