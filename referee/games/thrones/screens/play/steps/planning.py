"""Entering orders, in the open or face down, and the reveal."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial

from referee.core.model import Model
from referee.games.thrones.entries import Plan, RevealOrders
from referee.games.thrones.model.ids import House, OneTime, area_name, area_names, house_name
from referee.games.thrones.model.position import Position
from referee.games.thrones.queries.orders import lying_face_down
from referee.games.thrones.screens.map.lots import FACE_DOWN
from referee.games.thrones.screens.play.secrecy import (
    arrivals,
    face_down,
    handed_in,
    is_passed_round,
    last_handed_in,
    mind_unsent,
    passing_switch,
    put_away,
    warn,
)
from referee.games.thrones.screens.play.sheets import tell_about
from referee.games.thrones.screens.play.steps.orders_form import (
    HouseOrders,
    OneTimeOrderDraft,
    OrdersDraft,
    OrdersFocus,
    one_time_entry,
    orders_form,
)
from referee.games.thrones.screens.scene import InHand, Scene, ThronesView
from referee.games.thrones.screens.widgets import actions, cancel, house_tabs, objections_to
from referee.journal.mends import left_out_choices
from referee.text import Text, say
from referee.ui.device import Slot
from referee.ui.kit import Child, Children, Handler, Node, badge, button, h, note, paragraph, row


class OneTimeHidden(Model):
    """A phone has laid its one-time order, and hides it while the other houses lay theirs."""

    on: bool = False


def planning(view: ThronesView) -> Scene:
    position, focus, secret = view.position, view.draft(OrdersFocus()), is_passed_round(view)
    by_house = {house: HouseOrders.of(view, house) for house in position.turn_order}
    own = by_house.get(focus.value.house) if focus.value.house else None
    # Orders from the house's phone close its form, unless that would leave a secret one-time order face up.
    if own and focus.value.after < last_handed_in(view, own.house, "plan") and not own.one_time.value.made:
        own = None

    def tapped(area: str) -> None:
        house = position.occupier(area)
        if own and house == own.house:
            focus.update(area=area)
        elif house and not (own and secret):
            _open(focus, by_house[house], area)
        else:
            tell_about(view, area)

    scene = _on_the_tablet(own, focus, secret=secret) if own else _overview(view, focus, by_house)
    area = focus.value.area if own and not (own.tapped or own.one_time.value.made) else None
    in_hand = InHand(area, focus.clear) if area else None
    return replace(scene, on_area=tapped, shown=_shown(view, by_house.values()), in_hand=in_hand)


def _open(focus: Slot[OrdersFocus], own: HouseOrders, area: str | None = None) -> None:
    after = last_handed_in(own.view, own.house, "plan")
    focus.set(OrdersFocus(house=own.house, area=area, after=after, found=(own.orders.value, own.one_time.value)))


def _shown(view: ThronesView, by_house: Collection[HouseOrders]) -> Position:
    """For the map alone: the orders in hand, and the backs of the other one-time orders."""
    replaced = [own.house for own in by_house if own.one_time.value.made]
    backs = {area: FACE_DOWN for house, area in lying_face_down(view.position).items() if house not in replaced}
    return view.position.but(
        orders={area: token for own in by_house for area, token in own.tokens.items()},
        one_time=backs | {area: order for own in by_house for area, order in own.special.items()},
    )


def _overview(view: ThronesView, focus: Slot[OrdersFocus], by_house: Mapping[House, HouseOrders]) -> Scene:
    position = view.position
    entry = RevealOrders(
        orders={area: token for own in by_house.values() for area, token in own.tapped.items()},
        one_time={area: order for own in by_house.values() for area, order in own.special.items()},
    )
    plans = entry.open_plans(position)
    sealed = [house for house, own in by_house.items() if own.sent.orders is not None]
    states: dict[House, Child] = {house: face_down() for house in sealed}
    states |= {house: f"{len(plan)}/{len(by_house[house].areas)}" for house, plan in plans.items()}
    missing = [house for house in view.status.awaited if house not in plans]
    hint = say("thrones.ui.plan.as-you-go", count=len(missing)) if missing else None
    reveal = button(
        "reveal", say("thrones.ui.plan.reveal"), partial(view.enter, entry), symbol="eye", hint=hint, look="primary"
    )
    special = "one-time-orders" in view.setup.variants
    orders = {house: own.orders for house, own in by_house.items()}
    ask = (
        objections_to(view.judge(entry)),
        note(say("thrones.ui.plan.hint"), (" ", h("b", say("thrones.ui.plan.one-time.hint"))) if special else None),
        house_tabs("planner", position.turn_order, [], lambda house: _open(focus, by_house[house]), states),
        arrivals(view, orders, {house: own.one_time for house, own in by_house.items()}),
        [note(say("thrones.ui.plan.replaces", house=house_name(house))) for house in sealed if house in plans],
        passing_switch(view),
    )
    return Scene(ask, actions(reveal), layout="tall" if position.queue else "")


def _on_the_tablet(own: HouseOrders, focus: Slot[OrdersFocus], *, secret: bool) -> Scene:
    def lay_one_time(laid: dict[str, OneTime]) -> None:
        own.one_time.update(laid=laid or None)
        if not secret and not own.tapped:
            focus.clear()

    def take_back() -> None:
        own.clear()
        orders, one_time = focus.value.found or (OrdersDraft(), OneTimeOrderDraft())
        if orders.made:
            own.orders.set(orders)
        if one_time.made:
            own.one_time.set(one_time)
        focus.clear()

    scene = orders_form(own, focus, lay_one_time)
    finish = _send(own, focus) if secret else _finish(own, "done", say("thrones.ui.plan.done"), focus.clear)
    return replace(scene, ask=(scene.ask, _earlier(own, focus)), dock=actions(cancel(take_back), finish))


def _earlier(own: HouseOrders, focus: Slot[OrdersFocus]) -> Children:
    """What the house had chosen before this form was opened, and how to be rid of it."""

    def clear() -> None:
        own.clear()
        focus.clear()

    if own.sent.orders is not None:
        yield note(say("thrones.ui.plan.replaces", house=house_name(own.house)))
    if any(found.made for found in focus.value.found or ()):
        yield row(button("clear", say("thrones.ui.plan.clear"), clear, symbol="close", look="t-slim"))
    if area := own.sent.one_time_area:
        withdraw = partial(own.view.enter, one_time_entry(own.house, {}), using=[own.one_time])
        label = say("thrones.ui.plan.one-time.withdraw", area=area_name(area))
        yield row(button("withdraw", label, withdraw, symbol="undo", look="t-slim"))


def own_plan(view: ThronesView, house: House) -> Scene:
    """On a phone. The orders stay hidden once they are in, since the phone may lie on the table."""
    own, focus = HouseOrders.of(view, house), view.draft(OrdersFocus())
    sent = own.sent
    changed = own.one_time.value.made or (bool(own.tapped) and own.tokens != sent.orders)
    warning = mind_unsent(view, unsent=changed, is_change=sent.orders is not None)
    astray = [area for area in sent.orders or () if area not in own.areas]  # a correction has taken the army away

    def look() -> None:
        own.orders.update(tokens=dict.fromkeys(() if astray else own.areas, "none") | (sent.orders or {}))

    if sent.orders is not None and not own.orders.value.made:
        change = button("change", say("thrones.ui.change"), look if own.areas else None, symbol="edit")
        lost = warn(say("thrones.ui.plan.astray", areas=area_names(astray))) if astray else None
        return Scene((handed_in(), lost), actions(change), shown=_shown(view, ()))

    waiting, only_one_time = view.draft(OneTimeHidden()), bool(sent.one_time) and not own.tapped
    if only_one_time and waiting.value.on:
        go_on = button("change", say("thrones.ui.plan.go-on"), waiting.clear, symbol="edit", look="primary")
        laid = paragraph(badge(say("thrones.ui.plan.one-time.laid"), symbol="lock", look="good"))
        return Scene(laid, actions(go_on), shown=_shown(view, ()))

    def lay_one_time(laid: dict[str, OneTime]) -> None:
        """The first goes face down at once, since the houses after this one may see where it lies."""
        if sent.orders is None:
            view.enter(one_time_entry(house, laid), using=[own.one_time, waiting])
        else:
            own.one_time.update(laid=None if laid == (sent.one_time or {}) else laid)

    def tapped(area: str) -> None:
        if view.position.occupier(area) == house:
            focus.update(area=area)
        else:
            tell_about(view, area)

    back = _as_before(own) if sent.orders is None else put_away(view.give_up, changed=changed)
    hide = button("send", say("thrones.ui.plan.one-time.hide"), partial(waiting.update, on=True), symbol="lock")
    return replace(
        orders_form(own, focus, lay_one_time),
        dock=(warning, actions(back, hide if only_one_time else _send(own, focus))),
        on_area=tapped,
        shown=_shown(view, [own]),
    )


def _as_before(own: HouseOrders) -> Node | None:
    """Orders that were taken back are mostly still good. They show only on a tap, as the phone may lie open."""
    view = own.view
    for choice in left_out_choices(view.device.journal, view.open_game.id, view.asking, own.house):
        if isinstance(choice, Plan) and not own.tapped:
            tokens = {area: token for area, token in choice.orders.items() if area in own.areas}
            return button("as-before", say("thrones.ui.plan.as-before"), partial(own.orders.update, tokens=tokens))
    return None


def _finish(own: HouseOrders, tap: str, label: Text, on: Handler | None) -> Node:
    bare = len(own.areas) - len(own.tapped)
    hint = say("thrones.ui.plan.bare", count=bare) if bare and own.tapped else None
    return button(tap, label, on, hint=hint, look="" if bare else "primary")


def _send(own: HouseOrders, focus: Slot[OrdersFocus]) -> Node:
    """A one-time order can go down alone, since every house places that first."""
    view, plan, special = own.view, own.plan, one_time_entry(own.house, own.special)
    if not own.one_time.value.made:
        on = partial(view.enter, plan, using=[own.orders, focus]) if own.tapped else None
        return _finish(own, "send", say("thrones.ui.plan.send"), on)
    if not own.tapped:
        alone = partial(view.enter, special, using=[own.one_time, focus])
        return button("send", say("thrones.ui.plan.one-time.send"), alone, look="primary")

    def both() -> None:
        if view.seat and plan.orders == own.sent.orders:
            view.enter(special)
        elif any(finding.level != "reminder" for finding in view.judge(plan)):
            # Held for the table's word. Nothing is laid meanwhile, so that Cancel still takes all of it back.
            view.enter(plan, using=[] if view.seat else [own.orders])
        elif view.enter(special, using=[own.one_time]):
            view.enter(plan, using=[own.orders, focus])

    return _finish(own, "send", say("thrones.ui.plan.send"), both)
