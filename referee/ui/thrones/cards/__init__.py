"""House cards on the screen."""

from referee.ui.thrones.cards.box import card_copy
from referee.ui.thrones.cards.faces import card_button

__all__ = ["card_button", "card_copy"]
