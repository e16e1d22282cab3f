"""Variant 2: the crowned house cards. The referee learns each from the table, the first time that it is shown."""

from collections.abc import Sequence

from referee.core.patch import Patch, plain
from referee.games.thrones.rules.hooks import Variant
from rulebook.thrones.cards import Ability


class NewHouseCards(Variant):
    card_set = "new"


def card_patch(
    card: str,
    strength: int,
    swords: int = 0,
    fortifications: int = 0,
    name: str = "",
    abilities: Sequence[Ability] = (),
) -> Patch:
    """The patch to the facts for a card as the table reads it."""
    values = {"strength": strength, "swords": swords, "fortifications": fortifications, "name": name.strip()}
    return {"cards": {card: values | {"abilities": [plain(ability) for ability in abilities], "evidence": "printed"}}}
