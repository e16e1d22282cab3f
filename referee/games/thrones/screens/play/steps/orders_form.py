"""One house's orders while they are tapped in, on the tablet or on its phone."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Self

from pydantic import Field

from referee.core.model import Model
from referee.games.thrones.entries import Plan, PlanOneTime
from referee.games.thrones.model.ids import AreaId, House, OneTime, Token, TokenOrNone, area_name, house_name, name_of
from referee.games.thrones.model.position import Secret, manned_by
from referee.games.thrones.queries.orders import own_one_time_orders, placeable, placeable_one_time
from referee.games.thrones.screens.play.secrecy import SecretDraft, tapped_for
from referee.games.thrones.screens.scene import Light, Scene, ThronesView
from referee.games.thrones.screens.widgets import objections_to, token_face, token_tray
from referee.text import say
from referee.ui.device import Slot
from referee.ui.kit import Child, Node, button, glyph, h, heading


class OrdersDraft(SecretDraft):
    tokens: dict[AreaId, TokenOrNone] = Field(default_factory=dict)

    @property
    def made(self) -> bool:
        return bool(self.tokens)


class OneTimeOrderDraft(SecretDraft):
    laid: dict[AreaId, OneTime] | None = None  # empty: the one that lies face down is to be taken back

    @property
    def made(self) -> bool:
        return self.laid is not None


class OrdersFocus(Model):
    """Where the form is open."""

    house: House | None = None
    area: AreaId | None = None
    after: int = 0
    found: tuple[OrdersDraft, OneTimeOrderDraft] | None = None  # as the form was opened, for Cancel


@dataclass(frozen=True)
class HouseOrders:
    """What is tapped for an area that a correction has taken from the house is left out."""

    view: ThronesView
    house: House
    orders: Slot[OrdersDraft]
    one_time: Slot[OneTimeOrderDraft]

    @classmethod
    def of(cls, view: ThronesView, house: House) -> Self:
        slots = (
            tapped_for(view, house, "plan", OrdersDraft()),
            tapped_for(view, house, "plan-one-time", OneTimeOrderDraft()),
        )
        return cls(view, house, *slots)

    @property
    def areas(self) -> list[str]:
        return manned_by(self.view.position, self.house)

    @property
    def sent(self) -> Secret:
        return self.view.position.secrets.get(self.house, Secret())

    @property
    def tapped(self) -> dict[str, TokenOrNone]:
        occupier = self.view.position.occupier
        return {area: token for area, token in self.orders.value.tokens.items() if occupier(area) == self.house}

    @property
    def tokens(self) -> dict[str, Token]:
        return {area: token for area, token in self.tapped.items() if token != "none"}

    @property
    def special(self) -> dict[str, OneTime]:
        """The one-time order that this device can see."""
        laid = self.sent.one_time or {} if self.one_time.value.laid is None else self.one_time.value.laid
        return {area: order for area, order in laid.items() if self.view.position.occupier(area) == self.house}

    @property
    def plan(self) -> Plan:
        return Plan(house=self.house, orders=self.tokens)

    def clear(self) -> None:
        self.orders.clear()
        self.one_time.clear()


def one_time_entry(house: House, laid: dict[str, OneTime]) -> PlanOneTime:
    area = next(iter(laid), None)
    return PlanOneTime(house=house, area=area, order=laid[area] if area else None)


def orders_form(
    own: HouseOrders, focus: Slot[OrdersFocus], lay_one_time: Callable[[dict[str, OneTime]], object] | None
) -> Scene:
    """The house's areas, and the tokens for the one in hand. A legal token moves on to the next area."""
    view, house, areas, tapped = own.view, own.house, own.areas, own.tapped
    area = focus.value.area if focus.value.area in areas else next((one for one in areas if one not in tapped), None)
    tabs = [_area_tab(own, one, one == area, partial(focus.update, area=one)) for one in areas]
    tray: Child = None
    if area:
        legal = placeable(view.facts, view.position, house, area, own.tokens)

        def lay(token: TokenOrNone) -> None:
            own.orders.update(tokens=tapped | {area: token})
            focus.update(area=None if token in (*legal, "none") else area)

        none = button("token:none", name_of("order", "none"), partial(lay, "none"), look="tile")
        tray = (
            token_tray(view.facts, view.facts.orders, legal, lay, tapped.get(area), none),
            _one_time_tray(own, area, lay_one_time)
            if lay_one_time and "one-time-orders" in view.setup.variants
            else None,
        )
    found = view.judge(own.plan)
    if own.one_time.value.laid:
        found += [one for one in view.judge(one_time_entry(house, own.special)) if one.level != "reminder"]
    question = say("thrones.ui.plan.which", house=house_name(house), area=area_name(area)) if area else None
    lights: dict[str, Light] = {one: "chosen" if one == area else "open" for one in areas}
    return Scene(
        ask=(objections_to(found), h("div.column", tray), h("div.t-places", tabs)),
        question=question or say("thrones.ui.plan.complete", house=house_name(house)),
        lights=lights,
        focus=area or next(reversed(areas), None),
        layout="tall",
    )


def one_time_form(own: HouseOrders, focus: Slot[OrdersFocus]) -> Scene:
    """The same form for the one-time order alone."""
    area = focus.value.area if focus.value.area in own.areas else next(iter(own.special), None)
    tabs = [_area_tab(own, one, one == area, partial(focus.update, area=one)) for one in own.areas]
    tray = _one_time_tray(own, area, lambda laid: own.one_time.update(laid=laid)) if area else None
    found = [one for one in own.view.judge(one_time_entry(own.house, own.special)) if one.level != "reminder"]
    return Scene(
        ask=(objections_to(found), h("div.column", tray), h("div.t-places", tabs)),
        question=say("thrones.mend.one-time", house=house_name(own.house)),
        rule="thrones.one-time.placement",
        lights={one: "chosen" if one == area else "open" for one in own.areas},
        focus=area,
        layout="tall",
    )


def _area_tab(own: HouseOrders, area: str, chosen: bool, on: Callable[[], object]) -> Node:
    token, special = own.tapped.get(area), own.special.get(area)
    face: Child = None if token is None else "–" if token == "none" else token_face(own.view.facts, token, named=True)
    extra = glyph(f"thrones/{special}", name_of("one-time", special), "small.t-bare") if special else None
    name, pressed = h("span.label", area_name(area)), str(chosen).lower()
    return h("button.button.t-place", name, face, extra, tap=f"plan:{area}", on=on, aria_pressed=pressed)


def _one_time_tray(own: HouseOrders, area: str, lay: Callable[[dict[str, OneTime]], object]) -> Node:
    facts, house, lying = own.view.facts, own.house, own.special.get(area)
    legal = placeable_one_time(facts, own.view.position, house, area)
    tiles = [
        button(
            f"one-time:{order}",
            name_of("one-time", order),
            partial(lay, {} if order == lying else {area: order}),
            symbol=f"thrones/{order}",
            look="tile" if order in legal else "tile.faint",
            chosen=order == lying,
        )
        for order in own_one_time_orders(facts, house)
    ]
    title = heading(say("thrones.ui.one-time.for", area=area_name(area)))
    return h("div.chips", title, h("div.t-tray.t-special", tiles))
