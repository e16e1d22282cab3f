"""Whose an entry is, so that a house's phone enters its own moves and nobody else's."""

from collections.abc import Collection, Iterator

from referee.core.entries import Entry
from referee.core.patch import leaves
from referee.core.seating import FactPath, Seating
from referee.games.thrones.engine.flow import open_step
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House
from referee.games.thrones.model.orders import is_unknown
from referee.games.thrones.model.position import Position, battle_of
from referee.games.thrones.rules.hooks import Move
from referee.games.thrones.rules.orders import Naming
from referee.games.thrones.rules.turns import Turn
from referee.games.thrones.steps.battle.abilities import SkipAbility, UseAbility
from referee.games.thrones.steps.battle.cards import ReadCards, unread
from referee.games.thrones.steps.battle.casualties import TakeCasualties
from referee.games.thrones.steps.battle.decision import UseBlade
from referee.games.thrones.steps.battle.late_retreat import RetreatInstead
from referee.games.thrones.steps.battle.retreat import Retreat
from referee.games.thrones.steps.battle.support import DeclareSupport, answered
from referee.games.thrones.steps.bidding import BreakTie
from referee.games.thrones.steps.consolidate import Consolidate
from referee.games.thrones.steps.losses import Disband
from referee.games.thrones.steps.march import Marching
from referee.games.thrones.steps.muster import Muster
from referee.games.thrones.steps.planning import NameOrders, SendRaven
from referee.games.thrones.steps.reward import TakeBack
from referee.games.thrones.variants.fortifications import Fortify
from referee.games.thrones.variants.one_time_orders.card_orders import PowerOfHighgarden
from referee.games.thrones.variants.ports import CapturePort

SECRET_STEPS = ("planning", "auction", "wildlings", "battle-cards")
ALL_AT_ONCE = ("muster", "reconcile", "wildling-losses", "consolidate", "battle-support", "battle-reveal")
CARD_VALUES = ("strength", "swords", "fortifications", "name", "abilities", "evidence")


class ThronesSeating(Seating[Facts, Position]):
    def authors(self, facts: Facts, position: Position, entry: Entry) -> Collection[str]:
        if not isinstance(entry, Move) or not entry.in_step(position):
            return ()
        house = _author(facts, position, entry)
        if house is None or any(position.occupier(area) not in (house, None) for area in _spoken_for(position, entry)):
            return ()
        return (house,)

    def asked_for(self, facts: Facts, position: Position, entry: Entry) -> Collection[FactPath]:
        cards = []
        if isinstance(entry, ReadCards) and position.battle:
            cards = unread(facts, position)
        elif isinstance(entry, PowerOfHighgarden) and (card := facts.cards.get(entry.card)) and not card.known:
            cards = [entry.card] if card.house == position.occupier(entry.area) else []
        return [("cards", card, value) for card in cards for value in CARD_VALUES]

    def awaited(self, facts: Facts, position: Position) -> Collection[str]:
        return () if position.task.step in SECRET_STEPS else tuple(open_step(position).awaited(facts, position))

    def in_turn(self, position: Position) -> bool:
        return position.task.step in ("raids", "marches")

    def choosing(self, facts: Facts, position: Position) -> Collection[str]:
        return tuple(open_step(position).awaited(facts, position)) if position.task.step in SECRET_STEPS else ()

    def is_own_part(self, facts: Facts, before: Position, entry: Entry, after: Position) -> bool:
        was, now = ((position.stack[:-1], position.task.step) for position in (before, after))
        return was == now and (before.task.step in ALL_AT_ONCE or isinstance(entry, NameOrders | UseBlade))


def _author(facts: Facts, position: Position, move: Move) -> House | None:
    match move:
        case Turn():
            return position.occupier(move.site)
        case Fortify():
            return position.occupier(move.area)
        case NameOrders():
            return next(filter(None, map(position.occupier, move.orders)), None)
        case Muster() | Disband():
            return move.house if move.house in position.task.houses else None
        case Consolidate():
            return move.house
        case DeclareSupport():
            return None if move.declined or move.house in answered(position) else move.house
        case UseBlade():
            return position.holder("fiefdoms")
        case RetreatInstead() if position.verdict:
            return position.verdict.houses["defender"]
        case ReadCards():
            cards = {path[1:2] for path, _ in leaves(move.facts)}
            return next((one.house for one in battle_of(position).fighters.values() if cards == {(one.card,)}), None)
        case (
            SendRaven()
            | BreakTie()
            | TakeBack()
            | CapturePort()
            | UseAbility()
            | SkipAbility()
            | TakeCasualties()
            | Retreat()
        ):
            return next(iter(open_step(position).awaited(facts, position)))
    return None


def _spoken_for(position: Position, move: Move) -> Iterator[str]:
    """The areas whose orders it uses or names. An unknown order that it removes cannot be judged without a name."""
    if isinstance(move, DeclareSupport | Consolidate | SendRaven):
        yield from move.areas_named()
    if isinstance(move, Naming):
        victims = move.aims() if isinstance(move, Turn) and not isinstance(move, Marching) else ()
        yield from (area for area in move.orders if area not in victims or not is_unknown(position, area))
