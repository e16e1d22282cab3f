"""Entering orders, in the open or face down, and the reveal."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial

from referee.core.model import Model
from referee.games.thrones.model.ids import House, OneTime, area_name, house_name
from referee.games.thrones.model.position import Position
from referee.games.thrones.screens.map.lots import FACE_DOWN
from referee.games.thrones.screens.play.secrecy import (
    Passing,
    arrivals,
    face_down,
    handed_in,
    last_handed_in,
    mind_unsent,
    passing_switch,
    put_away,
)
from referee.games.thrones.screens.play.sheets import tell_about
from referee.games.thrones.screens.play.steps.orders_form import (
    OneTimeOrder,
    Orders,
    OrdersDraft,
    Sketch,
    one_time_entry,
    orders_form,
)
from referee.games.thrones.screens.scene import Scene, ThronesView
from referee.games.thrones.screens.widgets import actions, cancel, house_tabs, objections_to
from referee.games.thrones.steps.planning import RevealOrders
from referee.games.thrones.variants.one_time_orders import placing
from referee.text import Text, say
from referee.ui.device import Slot
from referee.ui.kit import Child, Children, Handler, Node, badge, button, h, note, paragraph, row


class Waiting(Model):
    """A phone has laid its one-time order, and hides it while the other houses lay theirs."""

    on: bool = False


def planning(view: ThronesView) -> Scene:
    position, pen, secret = view.position, view.draft(OrdersDraft()), view.device.keep(Passing()).value.on
    sketches = {house: Sketch.of(view, house) for house in position.turn_order}
    sketch = sketches.get(pen.value.house) if pen.value.house else None
    # Orders from the house's phone close its form, unless that would leave a secret one-time order face up.
    if sketch and pen.value.after < last_handed_in(view, sketch.house, "plan") and not sketch.one_time.value.made:
        sketch = None

    def tapped(area: str) -> None:
        house = position.occupier(area)
        if sketch and house == sketch.house:
            pen.update(area=area)
        elif house and not (sketch and secret):
            _open(pen, sketches[house], area)
        else:
            tell_about(view, area)

    scene = _on_the_tablet(sketch, pen, secret=secret) if sketch else _overview(view, pen, sketches)
    return replace(scene, on_area=tapped, shown=_shown(view, sketches.values()))


def _open(pen: Slot[OrdersDraft], sketch: Sketch, area: str | None = None) -> None:
    after = last_handed_in(sketch.view, sketch.house, "plan")
    pen.set(OrdersDraft(house=sketch.house, area=area, after=after, found=(sketch.orders.value, sketch.one_time.value)))


def _shown(view: ThronesView, sketches: Collection[Sketch]) -> Position:
    """For the map alone: the orders in hand, and the backs of the other one-time orders."""
    replaced = [sketch.house for sketch in sketches if sketch.one_time.value.made]
    backs = {area: FACE_DOWN for house, area in placing.face_down(view.position).items() if house not in replaced}
    return view.position.but(
        orders={area: token for sketch in sketches for area, token in sketch.tokens.items()},
        one_time=backs | {area: order for sketch in sketches for area, order in sketch.special.items()},
    )


def _overview(view: ThronesView, pen: Slot[OrdersDraft], sketches: Mapping[House, Sketch]) -> Scene:
    position = view.position
    entry = RevealOrders(
        orders={area: token for sketch in sketches.values() for area, token in sketch.tapped.items()},
        one_time={area: order for sketch in sketches.values() for area, order in sketch.special.items()},
    )
    plans = entry.open_plans(position)
    sealed = [house for house, sketch in sketches.items() if sketch.sent.orders is not None]
    states: dict[House, Child] = {house: face_down() for house in sealed}
    states |= {house: f"{len(plan)}/{len(sketches[house].areas)}" for house, plan in plans.items()}
    missing = [house for house in view.status.awaited if house not in plans]
    hint = say("thrones.ui.plan.as-you-go", count=len(missing)) if missing else None
    reveal = button(
        "reveal", say("thrones.ui.plan.reveal"), partial(view.enter, entry), symbol="eye", hint=hint, look="primary"
    )
    special = "one-time-orders" in view.setup.variants
    orders = {house: sketch.orders for house, sketch in sketches.items()}
    ask = (
        objections_to(view.judge(entry)),
        note(say("thrones.ui.plan.hint"), (" ", h("b", say("thrones.ui.plan.one-time.hint"))) if special else None),
        house_tabs("planner", position.turn_order, [], lambda house: _open(pen, sketches[house]), states),
        arrivals(view, orders, {house: sketch.one_time for house, sketch in sketches.items()}),
        [note(say("thrones.ui.plan.replaces", house=house_name(house))) for house in sealed if house in plans],
        passing_switch(view),
    )
    return Scene(ask, actions(reveal), layout="tall" if position.queue else "")


def _on_the_tablet(sketch: Sketch, pen: Slot[OrdersDraft], *, secret: bool) -> Scene:
    def lay_one_time(laid: dict[str, OneTime]) -> None:
        sketch.one_time.update(laid=laid or None)
        if not secret and not sketch.tapped:
            pen.clear()

    def take_back() -> None:
        sketch.clear()
        orders, one_time = pen.value.found or (Orders(), OneTimeOrder())
        if orders.made:
            sketch.orders.set(orders)
        if one_time.made:
            sketch.one_time.set(one_time)
        pen.clear()

    scene = orders_form(sketch, pen, lay_one_time)
    finish = _send(sketch, pen) if secret else _finish(sketch, "done", say("thrones.ui.plan.done"), pen.clear)
    return replace(scene, ask=(scene.ask, _earlier(sketch, pen)), dock=actions(cancel(take_back), finish))


def _earlier(sketch: Sketch, pen: Slot[OrdersDraft]) -> Children:
    """What the house had chosen before this form was opened, and how to be rid of it."""

    def clear() -> None:
        sketch.clear()
        pen.clear()

    if sketch.sent.orders is not None:
        yield note(say("thrones.ui.plan.replaces", house=house_name(sketch.house)))
    if any(found.made for found in pen.value.found or ()):
        yield row(button("clear", say("thrones.ui.plan.clear"), clear, symbol="close", look="t-slim"))
    if area := sketch.sent.one_time_area:
        withdraw = partial(sketch.view.enter, one_time_entry(sketch.house, {}), using=[sketch.one_time])
        label = say("thrones.ui.plan.one-time.withdraw", area=area_name(area))
        yield row(button("withdraw", label, withdraw, symbol="undo", look="t-slim"))


def own_plan(view: ThronesView, house: House) -> Scene:
    """On a phone. The orders stay hidden once they are in, since the phone may lie on the table."""
    sketch, pen = Sketch.of(view, house), view.draft(OrdersDraft())
    sent = sketch.sent
    changed = sketch.one_time.value.made or (bool(sketch.tapped) and sketch.tokens != sent.orders)
    warning = mind_unsent(view, unsent=changed, is_change=sent.orders is not None)

    def look() -> None:
        sketch.orders.update(tokens=dict.fromkeys(sketch.areas, "none") | (sent.orders or {}))

    if sent.orders is not None and not sketch.orders.value.made:
        change = button("change", say("thrones.ui.change"), look if sketch.areas else None, symbol="edit")
        return Scene(handed_in(), actions(change), shown=_shown(view, ()))

    waiting, only_one_time = view.draft(Waiting()), bool(sent.one_time) and not sketch.tapped
    if only_one_time and waiting.value.on:
        go_on = button("change", say("thrones.ui.plan.go-on"), waiting.clear, symbol="edit", look="primary")
        laid = paragraph(badge(say("thrones.ui.plan.one-time.laid"), symbol="lock", look="good"))
        return Scene(laid, actions(go_on), shown=_shown(view, ()))

    def lay_one_time(laid: dict[str, OneTime]) -> None:
        """The first goes face down at once, since the houses after this one may see where it lies."""
        if sent.orders is None:
            view.enter(one_time_entry(house, laid), using=[sketch.one_time, waiting])
        else:
            sketch.one_time.update(laid=None if laid == (sent.one_time or {}) else laid)

    def tapped(area: str) -> None:
        if view.position.occupier(area) == house:
            pen.update(area=area)
        else:
            tell_about(view, area)

    back = None if sent.orders is None else put_away(view.give_up, changed=changed)
    hide = button("send", say("thrones.ui.plan.one-time.hide"), partial(waiting.update, on=True), symbol="lock")
    return replace(
        orders_form(sketch, pen, lay_one_time),
        dock=(warning, actions(back, hide if only_one_time else _send(sketch, pen))),
        on_area=tapped,
        shown=_shown(view, [sketch]),
    )


def _finish(sketch: Sketch, tap: str, label: Text, on: Handler | None) -> Node:
    bare = len(sketch.areas) - len(sketch.tapped)
    hint = say("thrones.ui.plan.bare", count=bare) if bare and sketch.tapped else None
    return button(tap, label, on, hint=hint, look="" if bare else "primary")


def _send(sketch: Sketch, pen: Slot[OrdersDraft]) -> Node:
    """A one-time order can go down alone, since every house places that first."""
    view, plan, special = sketch.view, sketch.plan, one_time_entry(sketch.house, sketch.special)
    if not sketch.one_time.value.made:
        on = partial(view.enter, plan, using=[sketch.orders, pen]) if sketch.tapped else None
        return _finish(sketch, "send", say("thrones.ui.plan.send"), on)
    if not sketch.tapped:
        alone = partial(view.enter, special, using=[sketch.one_time, pen])
        return button("send", say("thrones.ui.plan.one-time.send"), alone, look="primary")

    def both() -> None:
        if view.seat and plan.orders == sketch.sent.orders:
            view.enter(special)
        elif any(finding.level != "reminder" for finding in view.judge(plan)):
            # Held for the table's word. Nothing is laid meanwhile, so that Cancel still takes all of it back.
            view.enter(plan, using=[] if view.seat else [sketch.orders])
        elif view.enter(special, using=[sketch.one_time]):
            view.enter(plan, using=[sketch.orders, pen])

    return _finish(sketch, "send", say("thrones.ui.plan.send"), both)
