"""A march: tap where it starts, tap where it goes, and say which order it was."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pydantic import Field

from referee.core.model import Model
from referee.games.thrones.entries import March, Marching, NoMoreMarches
from referee.games.thrones.model.ids import AreaId, area_name, house_name
from referee.games.thrones.model.orders import is_unknown, kind_at, tokens_of
from referee.games.thrones.model.units import Units, minus, plus, total
from referee.games.thrones.queries.marches import (
    best_march,
    is_hostile,
    march_targets,
    march_tokens,
    targets_at_fault,
    token_matters,
)
from referee.games.thrones.queries.turns import objections
from referee.games.thrones.screens.play.battle.outlook import march_outlook
from referee.games.thrones.screens.play.changing import entry_button
from referee.games.thrones.screens.play.places import places
from referee.games.thrones.screens.play.seat import commands
from referee.games.thrones.screens.play.steps.turn import another_order, origin_in_hand, pick_source
from referee.games.thrones.screens.scene import Light, Scene, ThronesView
from referee.games.thrones.screens.widgets import actions, cancel, each_unit, objections_to, token_button, unit_button
from referee.text import say
from referee.ui.device import Slot
from referee.ui.kit import Child, Node, h, heading, note, row, toggle
from rulebook.thrones.units import UnitKind


class MarchDraft(Model):
    origin: AreaId | None = None
    to: dict[AreaId, Units] = Field(default_factory=dict)  # the last is the one that further units join
    token: bool = False


def marches(view: ThronesView) -> Scene:
    slot = view.draft(MarchDraft())
    origin = slot.value.origin
    if origin is None or not commands(view, origin):
        return pick_source(
            view,
            "march",
            lambda area: slot.set(MarchDraft(origin=area)),
            NoMoreMarches(),
            say("thrones.ui.march.no-more"),
        )
    facts, position = view.facts, view.position
    unknown = is_unknown(position, origin)
    legal, best = march_tokens(facts, position, origin), best_march(facts, position, origin) or "march"
    march = March(origin=origin, order=best if unknown else None, **route_of(view, slot.value, origin))
    scene = marching(view, slot, march)
    battles = march.battles(position, position.areas[origin].house)
    ask_outlook, outlook = march_outlook(view, march.but(order=None)) if len(battles) == 1 else (None, None)
    ready = bool(march.to) and "wrong" not in scene.lights.values()
    if unknown:
        old = view.changing
        ways: Child = [
            token_button(
                f"token:{token}",
                facts,
                token,
                partial(view.enter, march.but(order=token)),
                look=("t-go" if ready else "") if token in legal else "faint",
                chosen=True if isinstance(old, March) and (old.origin, old.order) == (origin, token) else None,
            )
            for token in tokens_of(facts, "march")
        ]
    else:
        label = say(
            "thrones.ui.march.attack" if battles else "thrones.ui.march.go" if march.to else "thrones.ui.march.stay"
        )
        look = "primary" if ready and kind_at(facts, position, origin) == "march" else ""
        ways = entry_button(view, "march", label, march, look=look)
    caption = say("thrones.ui.march.which" if march.to else "thrones.ui.march.which.stay")
    return replace(
        scene,
        ask=(scene.ask, ask_outlook, None if march.to else another_order(view, origin, slot)),
        dock=(heading(caption) if unknown else None, actions(cancel(slot.clear), ways)),
        over=outlook,
        in_hand=origin_in_hand(view, march, "march", slot),
    )


def route_of(view: ThronesView, route: MarchDraft, origin: str) -> dict[str, object]:
    """The fields of the entry that the route has become."""
    to = {area: units for area, units in route.to.items() if units}
    return {"to": to, "token": route.token and token_matters(view.facts, view.position, origin, to)}


def marching(view: ThronesView, slot: Slot[MarchDraft], entry: Marching) -> Scene:
    """Sorting an area's units into those that stay and those that go. The caller adds the buttons that enter it."""
    facts, position, origin = view.facts, view.position, entry.origin
    holding, route = position.areas[origin], slot.value
    found, staying = view.judge(entry), minus(holding.units, total(route.to))
    lights = _lights(view, entry, list(route.to), splitting=bool(staying))
    routed = minus(holding.routed, minus(total(route.to), holding.units))
    aim = partial(_aim, slot, origin, staying)
    choosing = not route.to or bool(staying) or "wrong" in lights.values()
    hint = (
        "thrones.ui.march.hint"
        if not route.to
        else "thrones.ui.march.split"
        if staying
        else "thrones.ui.march.hold-back"
    )
    groups = [_column(slot, area, units) for area, units in route.to.items()]
    ask = (
        objections_to(found),
        h("div.t-groups", groups, _staying(slot, origin, staying, routed)) if route.to else None,
        toggle("leave-token", say("thrones.ui.march.leave-token", area=area_name(origin)), route.token, _leaver(slot))
        if token_matters(facts, position, origin, entry.to)
        else None,
        places(view, {area: light for area, light in lights.items() if area != origin}, aim) if choosing else None,
    )
    key = "thrones.ui.march.who" if route.to else "thrones.ui.march.where"
    return Scene(
        ask=ask,
        hint=note(say(hint)),
        question=say(key, house=house_name(holding.house), area=area_name(origin)),
        lights=lights,
        on_area=aim,
        focus=origin,
        arrows=[(origin, area) for area in entry.to],
    )


def _lights(view: ThronesView, entry: Marching, chosen: list[str], *, splitting: bool) -> dict[str, Light]:
    facts, position = view.facts, view.position
    house = position.areas[entry.origin].house
    wrong = (targets_at_fault(facts, position, entry) or chosen) if objections(facts, position, entry) else []
    settled = {
        area: entry.to[area]
        for area in (chosen if splitting else chosen[:-1])
        if area in entry.to and area not in wrong
    }
    lights: dict[str, Light] = {
        area: "hostile" if is_hostile(position, house, area) else "open"
        for area in march_targets(facts, position, entry.but(to=settled))
    }
    return lights | {area: "wrong" if area in wrong else "chosen" for area in (entry.origin, *chosen)}


def _leaver(slot: Slot[MarchDraft]) -> Callable[[bool], object]:
    return lambda leave: slot.update(token=leave)


def _aim(slot: Slot[MarchDraft], origin: str, staying: Units, area: str) -> None:
    """A new area takes those who would stay; if nobody would, it takes the place of the last one."""
    to = dict(slot.value.to)
    if area == origin:
        slot.clear()
        return
    if area in to:
        del to[area]
    else:
        to[area] = staying or (to.pop(next(reversed(to))) if to else {})
    slot.update(to={target: units for target, units in to.items() if units or target == area})


def _column(slot: Slot[MarchDraft], area: str, units: Units) -> Node:
    def hold_back(kind: UnitKind) -> None:
        slot.update(to=slot.value.to | {area: minus(units, {kind: 1})})

    tiles = [unit_button(f"go:{area}:{kind}", kind, partial(hold_back, kind), chosen=True) for kind in each_unit(units)]
    return h("div.chips", heading(say("thrones.ui.march.to", area=area_name(area))), row(tiles))


def _staying(slot: Slot[MarchDraft], origin: str, units: Units, routed: Units) -> Node | None:
    def send(kind: UnitKind) -> None:
        to = slot.value.to
        last = next(reversed(to))
        slot.update(to=to | {last: plus(to[last], {kind: 1})})

    if not units and not routed:
        return None
    tiles = [unit_button(f"stay:{kind}", kind, partial(send, kind), chosen=False) for kind in each_unit(units)]
    lying = [
        unit_button(f"routed:{kind}", kind, partial(send, kind), hint=say("thrones.ui.routed"))
        for kind in each_unit(routed)
    ]
    return h("div.chips", heading(say("thrones.ui.march.staying", area=area_name(origin))), row(tiles, lying))
