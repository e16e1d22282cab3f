from collections import defaultdict
from itertools import product
from typing import get_args

from referee.games.thrones.model.forces import card_name
from referee.games.thrones.model.units import KINDS
from referee.games.thrones.rules.battle_arithmetic.abilities import describe, rule_of
from rulebook.rules import find_rule
from rulebook.thrones.cards import Ability, Condition, Effect, Moment, house_cards
from tests.random_play import assert_reads


def strengths(card_set):
    found = defaultdict(list)
    for card in house_cards().values():
        if card.set == card_set:
            found[card.house].append(card.strength)
    return list(found.values())


def test_each_of_six_houses_has_the_same_seven_strengths():
    assert strengths("base") == [[3, 2, 2, 1, 1, 0, 0]] * 6


def test_no_strength_of_the_new_set_is_made_up():
    assert strengths("new") == [[None] * 7] * 6


def test_every_card_has_a_name_and_every_ability_a_rule():
    for key, card in house_cards().items():
        assert_reads(card_name(key, card))
        assert all(find_rule(rule_of(card, ability)) for ability in card.abilities)


def test_every_ability_that_can_be_put_together_reads():
    for does, when, only in product(get_args(Effect), get_args(Moment), get_args(Condition)):
        assert_reads(describe(Ability(does=does, when=when, only=only, optional=True)))
    for does, unit, reach, orders in product(
        get_args(Effect), KINDS, ["opponent", "adjacent", "anywhere"], [(), ("raid", "march")]
    ):
        assert_reads(describe(Ability(does=does, unit=unit, amount=1, reach=reach, orders=orders)))
