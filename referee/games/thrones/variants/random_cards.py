"""Variant 8: each side offers three house cards, and its opponent draws one blind."""

from referee.games.thrones.rules.battle_arithmetic.outlook import OFFERED
from referee.games.thrones.rules.hooks import Variant


class RandomCards(Variant):
    cards_offered = OFFERED


VARIANT = RandomCards()
