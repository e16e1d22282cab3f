"""Variant 2: the crowned house cards. The referee learns each from the table, the first time that it is shown."""

from referee.games.thrones.rules.hooks import Variant


class NewHouseCards(Variant):
    card_set = "new"
