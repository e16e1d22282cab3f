"""A mend changes one house's secret choice. It has been revealed since, so the tablet shows it face up."""

from dataclasses import replace
from functools import partial

from referee.games.thrones.entries import PickCard, Plan, PlanOneTime, SecretBid
from referee.games.thrones.model.forces import Role
from referee.games.thrones.model.ids import House, house_name
from referee.games.thrones.model.position import battle_of
from referee.games.thrones.screens.play.battle.hands import hand_of, pick_of
from referee.games.thrones.screens.play.battle.score import score
from referee.games.thrones.screens.play.sheets import tell_about
from referee.games.thrones.screens.play.steps.bids import bid_pad
from referee.games.thrones.screens.play.steps.orders_form import (
    HouseOrders,
    OrdersFocus,
    one_time_entry,
    one_time_form,
    orders_form,
)
from referee.games.thrones.screens.scene import Scene, ThronesView
from referee.games.thrones.screens.widgets import actions
from referee.text import say
from referee.ui.kit import Handler, Node, button


def changed_choice(view: ThronesView) -> Scene | None:
    old = view.changing
    if not isinstance(old, Plan | PlanOneTime | SecretBid | PickCard) or not old.in_step(view.position):
        return None
    if isinstance(old, SecretBid):
        return _bid(view, old)
    if isinstance(old, PickCard):
        role = battle_of(view.position).role_of(old.house)
        return _card(view, old.house, role) if role else None
    return _orders(view, old)


def _orders(view: ThronesView, old: Plan | PlanOneTime) -> Scene:
    own, focus = HouseOrders.of(view, old.house), view.draft(OrdersFocus())

    def tapped(area: str) -> None:
        if area in own.areas:
            focus.update(area=area)
        else:
            tell_about(view, area)

    scene = orders_form(own, focus, None) if isinstance(old, Plan) else one_time_form(own, focus)
    entry = own.plan if isinstance(old, Plan) else one_time_entry(own.house, own.special)
    shown = view.position.but(orders=own.tokens, one_time=own.special)
    return replace(scene, dock=_save(partial(view.enter, entry)), on_area=tapped, shown=shown)


def _bid(view: ThronesView, old: SecretBid) -> Scene:
    def bid(power: int, _meant: House | None = None) -> None:
        view.enter(SecretBid(house=old.house, power=power))

    return Scene(bid_pad(view, old.house, old.power, bid), layout="tall")


def _card(view: ThronesView, house: House, role: Role) -> Scene:
    cards = pick_of(view, role).value.cards
    save = partial(view.enter, PickCard(house=house, cards=cards)) if cards else None
    question = say("thrones.mend.card", house=house_name(house))
    return Scene((score(view.facts, view.position), hand_of(view, role)), _save(save), question, layout="wide")


def _save(on: Handler | None) -> Node:
    return actions(button("send", say("thrones.mend.save"), on, symbol="check", look="primary"))
