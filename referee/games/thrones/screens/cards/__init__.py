"""House cards on the screen."""

from referee.games.thrones.screens.cards.box import card_copy
from referee.games.thrones.screens.cards.faces import card_button

__all__ = ["card_button", "card_copy"]
