"""Set-ups for random play. The values of the new house cards here are made up: the real ones are not known."""

from itertools import combinations

from referee.core.patch import patched
from referee.games.thrones.game import GAME
from referee.games.thrones.model.ids import VARIANTS
from referee.games.thrones.model.setup import Options, Setup

PLAYERS = {
    3: ("baratheon", "lannister", "stark"),
    4: ("baratheon", "lannister", "stark", "tyrell"),
    5: ("baratheon", "lannister", "stark", "greyjoy", "tyrell"),
    6: ("baratheon", "lannister", "stark", "martell", "greyjoy", "tyrell"),
}
ANY_COUNT = tuple(variant for variant in VARIANTS if variant not in ("martell", "three-players"))
FITTING_PAIRS = [pair for pair in combinations(VARIANTS, 2) if set(pair) != {"martell", "three-players"}]
MADE_UP_VALUES = [(5, 0, 0), (4, 1, 0), (3, 0, 1), (2, 2, 0), (1, 1, 1), (1, 3, 0), (0, 0, 2)]


def made_up_cards(houses=PLAYERS[6]):
    """A patch to the facts that gives each new card a strength, swords and fortifications."""
    cards = {}
    for house in houses:
        own = [key for key, card in GAME.components().cards.items() if card.house == house and card.set == "new"]
        for key, values in zip(own, MADE_UP_VALUES, strict=True):
            cards[key] = dict(zip(("strength", "swords", "fortifications"), values, strict=True))
    return {"cards": cards}


MADE_UP_FACTS = patched(GAME.components(), made_up_cards())


def setup_with(*variants, players=5, **options):
    """The variants that are for one number of players bring that number."""
    count = 6 if "martell" in variants else 3 if "three-players" in variants else players
    return Setup(players=PLAYERS[count], variants=variants, options=Options(**options))


def random_setup(rng):
    """Any number of players, any mix of variants that fits it, and now and then the table's options."""
    count = rng.choice(list(PLAYERS))
    variants = [variant for variant in ANY_COUNT if rng.random() < 0.5]
    if count == 6:
        variants.append("martell")
    if count == 3 and rng.random() < 0.5:
        variants.append("three-players")
    switches = {name: not field.default for name, field in Options.model_fields.items() if field.annotation is bool}
    others = {"final_tie": "shared", "castles_to_win": 9, "absent_houses_stand": count == 3}
    if count < 5:
        others["closed_areas"] = ("pyke",)
    options = {name: value for name, value in (switches | others).items() if rng.random() < 0.2}
    return setup_with(*variants, players=count, **options), MADE_UP_FACTS
