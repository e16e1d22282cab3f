"""Entering orders, in the open or face down; the reveal; and the raven."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pydantic import Field

from referee.core.entries import Entry
from referee.core.model import Model
from referee.core.text import Text, say
from referee.thrones.ids import AreaId, House, OneTime, Token, TokenOrNone, area_name, house_name, name_of
from referee.thrones.position import Position, Secret
from referee.thrones.steps.planning import Plan, RevealOrders, SendRaven, manned_by, placeable, raven_swaps
from referee.thrones.variants.one_time_orders import placing
from referee.ui.device import Slot
from referee.ui.kit import Child, Handler, Node, button, glyph, h, heading, note
from referee.ui.thrones.map.lots import FACE_DOWN
from referee.ui.thrones.parts import actions, cancel, house_tabs, objections_to, token_face, token_tray
from referee.ui.thrones.places import places
from referee.ui.thrones.scene import Light, Scene, ThronesDesk
from referee.ui.thrones.secrecy import Passing, face_down, handed_in, passing_switch
from referee.ui.thrones.sheets import tell_about


class Sketch(Model):
    house: House | None = None
    area: AreaId | None = None
    orders: dict[AreaId, TokenOrNone] = Field(default_factory=dict)
    one_time: dict[AreaId, OneTime] = Field(default_factory=dict)


def _tokens(desk: ThronesDesk, sketch: Sketch, house: House | None = None) -> dict[str, Token]:
    occupier = desk.position.occupier
    return {
        area: token
        for area, token in sketch.orders.items()
        if token != "none" and occupier(area) and house in (None, occupier(area))
    }


def _without(desk: ThronesDesk, sketch: Sketch, house: House) -> Sketch:
    occupier = desk.position.occupier
    return Sketch(
        orders={area: token for area, token in sketch.orders.items() if occupier(area) != house},
        one_time={area: order for area, order in sketch.one_time.items() if occupier(area) != house},
    )


def planning(desk: ThronesDesk) -> Scene:
    slot, position = desk.draft(Sketch()), desk.position
    sketch, secret = slot.value, desk.device.keep(Passing()).value.on

    def tapped(area: str) -> None:
        house = position.occupier(area)
        if house and (house == sketch.house or not sketch.house or not secret):
            slot.update(house=house, area=area)
        else:
            tell_about(desk, area)

    if sketch.house not in position.houses or sketch.house is None:
        scene = _overview(desk, slot)
    else:
        forget = partial(slot.set, _without(desk, sketch, sketch.house))
        finish = _send(desk, slot, sketch.house) if secret else _done(desk, slot, sketch.house)
        scene = replace(_ordering(desk, slot, sketch.house, secret=secret), dock=actions(cancel(forget), finish))
    return replace(scene, on_area=tapped, shown=_shown(desk, sketch, sketch.one_time))


def _shown(desk: ThronesDesk, sketch: Sketch, face_up: dict[str, OneTime]) -> Position:
    """For the map alone: the orders in hand, and the backs of the other one-time orders."""
    backs = dict.fromkeys(placing.face_down(desk.position).values(), FACE_DOWN)
    return desk.position.but(orders=_tokens(desk, sketch), one_time=backs | face_up)


def _overview(desk: ThronesDesk, slot: Slot[Sketch]) -> Scene:
    position, sketch = desk.position, slot.value
    entry = RevealOrders(orders=sketch.orders, one_time=sketch.one_time)
    sealed = [house for house, secret in position.secrets.items() if secret.orders is not None]
    states: dict[House, Child] = {house: face_down() for house in sealed}
    states |= {
        house: f"{len(plan)}/{len(manned_by(position, house))}" for house, plan in entry.open_plans(position).items()
    }
    missing = [house for house in desk.status.awaited if house not in entry.open_plans(position)]
    hint = say("thrones.ui.plan.as-you-go", count=len(missing)) if missing else None
    reveal = button(
        "reveal", say("thrones.ui.plan.reveal"), partial(desk.enter, entry), symbol="eye", hint=hint, look="primary"
    )
    special = "one-time-orders" in desk.setup.variants
    ask = (
        objections_to(desk.judge(entry)),
        note(say("thrones.ui.plan.hint"), (" ", h("b", say("thrones.ui.plan.one-time.hint"))) if special else None),
        house_tabs("planner", position.turn_order, [], lambda house: slot.update(house=house, area=None), states),
        passing_switch(desk),
    )
    return Scene(ask, actions(reveal), layout="tall" if position.queue else "")


def own_plan(desk: ThronesDesk, house: House) -> Scene:
    """On a phone. The orders stay hidden once they are in, since the phone may lie on the table."""
    slot, position = desk.draft(Sketch()), desk.position
    sent = position.secrets.get(house, Secret())
    if sent.orders is not None and slot.value.house is None:
        again = partial(
            slot.set, Sketch(house=house, orders=dict.fromkeys(manned_by(position, house), "none") | sent.orders)
        )
        change = button("change", say("thrones.ui.change"), again, symbol="edit")
        return Scene(handed_in(), actions(change), shown=_shown(desk, Sketch(), {}))

    def tapped(area: str) -> None:
        if position.occupier(area) == house:
            slot.update(area=area)
        else:
            tell_about(desk, area)

    return replace(
        _ordering(desk, slot, house, secret=True),
        dock=actions(_send(desk, slot, house)),
        on_area=tapped,
        shown=_shown(desk, slot.value, sent.one_time or {}),
    )


def _enter_keeping(desk: ThronesDesk, entry: Entry, sketch: Sketch) -> None:
    """A secret entry leaves the step open, and so what else has been sketched still stands."""
    if desk.enter(entry):
        desk.draft(Sketch()).set(sketch)


def _finish(desk: ThronesDesk, sketch: Sketch, house: House, tap: str, label: Text, on: Handler) -> Node:
    bare = [area for area in manned_by(desk.position, house) if area not in sketch.orders]
    hint = say("thrones.ui.plan.bare", count=len(bare)) if bare else None
    return button(tap, label, on, hint=hint, look="" if bare else "primary")


def _done(desk: ThronesDesk, slot: Slot[Sketch], house: House) -> Node:
    on = partial(slot.update, house=None, area=None)
    begun = house in map(desk.position.occupier, slot.value.orders)
    label = say("thrones.ui.plan.done")
    return _finish(desk, slot.value, house, "done", label, on) if begun else button("done", label, on)


def _send(desk: ThronesDesk, slot: Slot[Sketch], house: House) -> Node:
    sketch = slot.value
    plan = Plan(house=house, orders=_tokens(desk, sketch, house))
    on = partial(_enter_keeping, desk, plan, _without(desk, sketch, house))
    return _finish(desk, sketch, house, "send", say("thrones.ui.plan.send"), on)


def _ordering(desk: ThronesDesk, slot: Slot[Sketch], house: House, *, secret: bool) -> Scene:
    """One house's areas, and the tokens for the one in hand. A legal token moves on to the next area."""
    facts, position, sketch = desk.facts, desk.position, slot.value
    areas, tokens = manned_by(position, house), _tokens(desk, sketch, house)
    bare = [area for area in areas if area not in sketch.orders]
    area = sketch.area if sketch.area in areas else next(iter(bare), None)
    special = position.secrets.get(house, Secret()).one_time or {} if desk.seat else sketch.one_time
    tabs = [
        _area_tab(desk, one, sketch, special.get(one), one == area, partial(slot.update, area=one)) for one in areas
    ]
    tray: Child = None
    if area:
        legal = placeable(facts, position, house, area, tokens)

        def lay(token: TokenOrNone) -> None:
            slot.update(orders=sketch.orders | {area: token}, area=None if token in (*legal, "none") else area)

        none = button("token:none", name_of("order", "none"), partial(lay, "none"), look="tile")
        tray = (
            token_tray(facts, facts.orders, legal, lay, sketch.orders.get(area), none),
            _one_time_tray(desk, slot, house, area, special.get(area), secret=secret),
        )
    sealed = desk.seat is None and position.secrets.get(house, Secret()).orders is not None
    replaces = note(say("thrones.ui.plan.replaces", house=house_name(house))) if sealed else None
    question = say("thrones.ui.plan.which", house=house_name(house), area=area_name(area)) if area else None
    lights: dict[str, Light] = {one: "chosen" if one == area else "open" for one in areas}
    return Scene(
        ask=(
            objections_to(desk.judge(Plan(house=house, orders=tokens))),
            h("div.column", tray),
            h("div.t-places", tabs),
            replaces,
        ),
        question=question or say("thrones.ui.plan.complete", house=house_name(house)),
        lights=lights,
        focus=area or next(reversed(areas), None),
        layout="tall",
    )


def _area_tab(
    desk: ThronesDesk, area: str, sketch: Sketch, special: OneTime | None, chosen: bool, on: Callable[[], object]
) -> Node:
    token = sketch.orders.get(area)
    face: Child = None if token is None else "–" if token == "none" else token_face(desk.facts, token, named=True)
    extra = glyph(f"thrones/{special}", name_of("one-time", special), "small.t-bare") if special else None
    name, pressed = h("span.label", area_name(area)), str(chosen).lower()
    return h("button.button.t-place", name, face, extra, tap=f"plan:{area}", on=on, aria_pressed=pressed)


def _one_time_tray(
    desk: ThronesDesk, slot: Slot[Sketch], house: House, area: str, lying: OneTime | None, *, secret: bool
) -> Node | None:
    facts, position, sketch = desk.facts, desk.position, slot.value
    if "one-time-orders" not in desk.setup.variants:
        return None

    def lay(order: OneTime) -> None:
        placed = {} if order == lying else {area: order}
        after = sketch.but(house=house, area=area, one_time=_without(desk, sketch, house).one_time | placed)
        if secret:
            entry = placing.PlanOneTime(house=house, area=area if placed else None, order=placed.get(area))
            _enter_keeping(desk, entry, after)
        elif any(position.occupier(other) == house for other in sketch.orders):
            slot.set(after)
        else:
            slot.set(after.but(house=None, area=None))

    legal = placing.placeable(facts, position, house, area)
    tiles = [
        button(
            f"one-time:{order}",
            name_of("one-time", order),
            partial(lay, order),
            symbol=f"thrones/{order}",
            look="tile" if order in legal else "tile.faint",
            chosen=order == lying,
        )
        for order in facts.one_time_orders
        if placing.owned(facts, house, order)
    ]
    title = heading(say("thrones.ui.one-time.for", area=area_name(area)))
    return h("div.chips", title, h("div.t-tray.t-special", tiles))


def raven(desk: ThronesDesk) -> Scene:
    slot, facts, position = desk.draft(Sketch()), desk.facts, desk.position
    swaps, area = raven_swaps(facts, position), slot.value.area

    def swap(token: Token) -> None:
        desk.enter(SendRaven(area=area, order=token))

    def tapped(other: str) -> None:
        if position.occupier(other):
            slot.update(area=other)
        else:
            tell_about(desk, other)

    tray = token_tray(facts, facts.orders, swaps.get(area, ()), swap, position.orders.get(area)) if area else None
    keep = button("no-swap", say("thrones.ui.raven.keep"), partial(desk.enter, SendRaven()), look="primary")
    lights: dict[str, Light] = dict.fromkeys(swaps, "open")
    if area:
        lights[area] = "chosen" if area in swaps else "wrong"
    return Scene(
        ask=(tray or note(say("thrones.ui.raven.hint")), places(desk, lights, tapped)),
        dock=actions(keep),
        question=say("thrones.ui.raven.which", area=area_name(area)) if area else None,
        lights=lights,
        on_area=tapped,
        focus=area,
    )
