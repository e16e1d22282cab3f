"""Variant 8: each side offers three house cards, and its opponent draws one blind."""

from referee.games.thrones.model.limits import CARDS_DRAWN_FROM
from referee.games.thrones.rules.hooks import Variant


class RandomCards(Variant):
    cards_offered = CARDS_DRAWN_FROM
