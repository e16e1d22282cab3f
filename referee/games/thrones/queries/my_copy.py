"""The patches to the facts that say what the table has read on its own copy."""

from collections.abc import Sequence

from referee.core.patch import Patch, plain
from referee.games.thrones.rules.board import border_fix as border_fix
from referee.games.thrones.rules.board import icon_fix as icon_fix
from referee.games.thrones.rules.start_position import start_fix as start_fix
from referee.games.thrones.steps.westeros import wildling_icon_fix as wildling_icon_fix
from rulebook.thrones.cards import Ability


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
