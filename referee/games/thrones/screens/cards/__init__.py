"""House cards on the screen."""

from referee.games.thrones.screens.cards.faces import card_button
from referee.games.thrones.screens.my_copy.cards import card_copy

__all__ = ["card_button", "card_copy"]
