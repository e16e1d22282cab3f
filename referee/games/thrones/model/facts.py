"""What is in the boxes."""

from collections.abc import Mapping
from typing import Any, ClassVar

from referee.games.thrones.model.ids import VariantId
from rulebook.thrones.components import Components


class Facts(Components):
    """The components, and with them the rules of each variant.

    Variants build on the base rules, which therefore cannot import them. Every rule is handed the facts, and finds
    them here: see `hooks.variants_of`, and the subclass in `engine.registry` that a game is played with.
    """

    variants: ClassVar[Mapping[VariantId, Any]]
