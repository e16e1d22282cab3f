"""Match the board: where the game stands, and what it takes along to another step or round."""

from typing import Self

from referee.core.model import Model
from referee.games.thrones.engine.jumps import JUMPS as JUMPS
from referee.games.thrones.engine.jumps import call_off
from referee.games.thrones.engine.jumps import jump as jump
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import DECKS, Deck, House, Westeros
from referee.games.thrones.model.position import ACTION_STEPS, Position
from referee.games.thrones.rules.orders import hide_orders
from referee.games.thrones.steps.consolidate import clear_round

_OPENED_BY = {"muster": "mustering", "reconcile": "supply"}
_CARD_OF: dict[str, tuple[Deck, Westeros]] = {
    "auction": ("ii", "clash-of-kings"),
    "crowns": ("ii", "game-of-thrones"),
    "wildlings": ("iii", "wildling-attack"),
}


def standing_at(position: Position) -> str | None:
    """The one of `JUMPS` that is open. A battle, a tie and their like are none of them."""
    task = position.task
    name = f"auction-{task.track}" if task.step == "auction" else _OPENED_BY.get(task.step, task.step)
    return name if name in JUMPS else None


def cards_waiting(position: Position) -> dict[Deck, Westeros]:
    """The Westeros cards that have been turned up and are not yet resolved."""
    winters: dict[Deck, Westeros] = {task.deck: "winter-is-coming" for task in position.stack if task.deck}
    return dict(_CARD_OF[task.step] for task in position.stack if task.step in _CARD_OF) | winters


def later_decks(facts: Facts, to: str) -> tuple[Deck, ...]:
    """The decks whose cards come after one of `JUMPS`."""
    if to in facts.decks[DECKS[0]]:
        return DECKS[1:]
    return DECKS[2:] if to == "crowns" or to.startswith("auction") else ()


class Lasting(Model):
    """What lasts for a round."""

    drawn: tuple[Westeros, ...] = ()
    blade_used: bool = False
    deceived: House | None = None

    @classmethod
    def shared_by(cls, position: Position, other: Position) -> Self:
        return cls(
            drawn=tuple(card for card in position.drawn if card in other.drawn),
            blade_used=position.blade_used and other.blade_used,
            deceived=position.deceived if position.deceived == other.deceived else None,
        )

    def ended(self, position: Position) -> Position:
        return position.but(
            drawn=tuple(card for card in position.drawn if card not in self.drawn),
            blade_used=position.blade_used and not self.blade_used,
            deceived=None if position.deceived == self.deceived else position.deceived,
        )

    def resumed(self, position: Position) -> Position:
        return position.but(
            drawn=(*self.drawn, *(card for card in position.drawn if card not in self.drawn)),
            blade_used=position.blade_used or self.blade_used,
            deceived=position.deceived or self.deceived,
        )


def in_another_round(position: Position, left: Position) -> Position:
    """For a table that has played on: without the orders and the routs of the round that it `left`."""
    position = call_off(position)
    areas = {
        area: holding.but(units=holding.everyone, routed={})
        if area in left.areas and holding.routed == left.areas[area].routed
        else holding
        for area, holding in position.areas.items()
    }
    position = position.but(
        areas=areas,
        houses=clear_round(position).houses,
        orders={area: token for area, token in position.orders.items() if token != left.orders.get(area)},
        one_time={area: order for area, order in position.one_time.items() if order != left.one_time.get(area)},
    )
    return hide_orders(position) if position.phase in ACTION_STEPS else position
