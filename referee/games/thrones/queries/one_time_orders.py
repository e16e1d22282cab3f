"""What each one-time order can be used on."""

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House, Token
from referee.games.thrones.model.orders import is_unknown, kind_at, tokens_of
from referee.games.thrones.model.position import Position
from referee.games.thrones.rules.hands import hand
from referee.games.thrones.variants.one_time_orders.card_orders import BURNABLE, stingable
from referee.games.thrones.variants.one_time_orders.carrying import houses_around as houses_around
from referee.games.thrones.variants.one_time_orders.common import gathering_from as gathering_from
from referee.games.thrones.variants.one_time_orders.raid_orders import fleet_targets as fleet_targets


def rhllor_targets(facts: Facts, position: Position, area: str) -> list[str]:
    """The other houses' orders, anywhere, that the Will of R'hllor removes or that are not known."""
    return [
        target
        for target in position.orders
        if position.occupier(target) != position.occupier(area)
        and (is_unknown(position, target) or kind_at(facts, position, target) in BURNABLE)
    ]


def rhllor_tokens(facts: Facts) -> list[Token]:
    """What its target's unknown order may be named as."""
    return tokens_of(facts, *BURNABLE)


def sting_choices(facts: Facts, position: Position, area: str) -> tuple[dict[House, list[str]], dict[House, list[str]]]:
    """The cards in other houses' hands that the Scorpion's Sting can pick, and those that it cannot."""
    legal = stingable(facts, position, area)
    spared = {
        victim: cards
        for victim in position.turn_order
        if victim != position.occupier(area)
        and (cards := [card for card in hand(facts, position, victim) if card not in legal.get(victim, ())])
    }
    return legal, spared
