"""Choosing the units that a house gives up, to fit its supply or to the wildlings."""

from functools import partial

from pydantic import Field

from referee.core.model import Count, Model
from referee.core.text import Text, say
from referee.thrones.ids import AreaId, House, area_name, house_name
from referee.thrones.moving import total
from referee.thrones.steps.losses import Disband, points, points_due, too_many
from referee.thrones.steps.planning import manned_by
from referee.thrones.supply import armies, limits
from referee.thrones.units import Units, minus, plus, size
from referee.ui.device import Slot
from referee.ui.kit import Node, button, h, heading, paragraph, stepper
from referee.ui.thrones.parts import actions, house_tabs, unit_picker
from referee.ui.thrones.scene import Light, Scene, ThronesDesk


class Parting(Model):
    house: House | None = None
    units: dict[AreaId, Units] = Field(default_factory=dict)
    step_down: dict[AreaId, Count] = Field(default_factory=dict)


def losses(desk: ThronesDesk) -> Scene:
    slot, position = desk.draft(Parting()), desk.position
    pending, parting = position.task.houses, slot.value
    house = parting.house if parting.house in pending else pending[0]
    entry = Disband(house=house, units=parting.units, step_down=parting.step_down)
    sizes = position.sizes(house)
    areas = [area for area in manned_by(position, house) if position.task.step != "reconcile" or sizes[area] > 1]

    def tapped(area: str) -> None:
        """Each tap takes one more unit, and the tap after the last puts them all back."""
        if position.occupier(area) in pending and position.occupier(area) != house:
            slot.set(Parting(house=position.occupier(area)))
        elif area in areas:
            taken = parting.units.get(area, {})
            left = minus(position.areas[area].everyone, taken)
            slot.update(units=parting.units | {area: plus(taken, {next(iter(left)): 1}) if left else {}})

    lights: dict[str, Light] = {area: "chosen" if area in entry.leaving() else "open" for area in areas}
    look = "" if desk.judge(entry) else "primary"
    return Scene(
        ask=(
            house_tabs("loser", pending, [house], lambda other: slot.set(Parting(house=other)))
            if pending[1:]
            else None,
            paragraph(_debt(desk, house, entry)),
            h("div.t-groups", [_army(desk, slot, area) for area in areas]),
        ),
        dock=actions(
            button(
                "disband",
                say("thrones.ui.losses.remove", house=house_name(house)),
                partial(desk.enter, entry),
                look=look,
            )
        ),
        question=say("thrones.ui.losses.which", house=house_name(house)),
        lights=lights,
        on_area=tapped,
        focus=next(iter(areas), None),
        layout="tall",
    )


def _debt(desk: ThronesDesk, house: House, entry: Disband) -> Text:
    position, chosen = desk.position, total(entry.units)
    if position.task.step == "reconcile":
        return say(
            "thrones.ui.losses.supply",
            house=house_name(house),
            armies=armies(position.sizes(house).values()),
            limits=limits(position.houses[house].supply),
            count=too_many(position, house),
            chosen=size(chosen),
        )
    paid = points(position, chosen) + sum(entry.step_down.values())
    return say("thrones.ui.losses.wildlings", house=house_name(house), count=points_due(position, house), chosen=paid)


def _army(desk: ThronesDesk, slot: Slot[Parting], area: str) -> Node:
    parting, everyone = slot.value, desk.position.areas[area].everyone
    taken = parting.units.get(area, {})

    tiles = unit_picker(f"lose:{area}", everyone, taken, lambda units: slot.update(units=parting.units | {area: units}))
    may_step_down = desk.position.task.step != "reconcile" and desk.position.options.knight_may_step_down
    step_down = stepper(
        f"step-down:{area}",
        say("thrones.ui.losses.step-down"),
        parting.step_down.get(area, 0),
        lambda number: slot.update(step_down=parting.step_down | {area: number}),
        high=minus(everyone, taken).get("knight", 0),
    )
    return h(
        "div.chips", heading(area_name(area)), tiles, step_down if may_step_down and "knight" in everyone else None
    )
