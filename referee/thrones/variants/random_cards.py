"""Variant 8: each side offers three house cards, and its opponent draws one blind."""

from referee.thrones.combat.outlook import OFFERED
from referee.thrones.variant import Variant


class RandomCards(Variant):
    cards_offered = OFFERED


VARIANT = RandomCards()
