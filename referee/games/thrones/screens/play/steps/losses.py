"""Choosing the units that a house gives up, to fit its supply or to the wildlings."""

from functools import partial

from pydantic import Field

from referee.core.model import Count, Model
from referee.games.thrones.model.ids import AreaId, House, area_name, house_name, house_names
from referee.games.thrones.model.position import manned_by
from referee.games.thrones.model.units import Units, common, minus, plus, size, total
from referee.games.thrones.rules.supply import armies, limits
from referee.games.thrones.screens.play.sheets import tell_about
from referee.games.thrones.screens.scene import Light, Scene, ThronesView
from referee.games.thrones.screens.widgets import actions, house_tabs, unit_picker
from referee.games.thrones.steps.losses import Disband, points, points_due, too_many
from referee.text import Text, say
from referee.ui.device import Slot
from referee.ui.kit import Child, Node, button, h, heading, note, paragraph, signed_number, stepper


class LossDraft(Model):
    units: dict[AreaId, Units] = Field(default_factory=dict)
    step_down: dict[AreaId, Count] = Field(default_factory=dict)


class Loser(Model):
    house: House | None = None


def _entry(view: ThronesView, house: House) -> Disband:
    """Without the units that a correction has taken away since they were tapped."""
    parting, position = view.draft(LossDraft(), house).value, view.position
    own = {area: position.areas[area].everyone for area in manned_by(position, house)}
    units = {area: there for area, picked in parting.units.items() if (there := common(picked, own.get(area, {})))}
    step_down = {
        area: knights
        for area, number in parting.step_down.items()
        if (knights := min(number, minus(own.get(area, {}), units.get(area, {})).get("knight", 0)))
    }
    return Disband(house=house, units=units, step_down=step_down)


def losses(view: ThronesView) -> Scene:
    tab, position = view.draft(Loser()), view.position
    pending = position.task.houses
    house = tab.value.house if tab.value.house in pending else pending[0]
    slot, entries = view.draft(LossDraft(), house), {one: _entry(view, one) for one in pending}
    entry, sizes = entries[house], position.sizes(house)
    useful = [area for area in manned_by(position, house) if position.task.step != "reconcile" or sizes[area] > 1]
    areas = [area for area in manned_by(position, house) if area in useful or area in entry.units]

    def tapped(area: str) -> None:
        """Each tap takes one more unit, and the tap after the last puts them all back."""
        if position.occupier(area) == house:
            taken = entry.units.get(area, {})
            left = minus(position.areas[area].everyone, taken)
            slot.update(units=entry.units | {area: plus(taken, {next(iter(left)): 1}) if left else {}})
        elif position.occupier(area) in pending:
            tab.update(house=position.occupier(area))
        else:
            tell_about(view, area)

    lights: dict[str, Light] = {area: "chosen" if area in entry.leaving() else "open" for area in useful}
    lights |= {area: "wrong" for area in areas if area not in useful}
    picked = {one: size(total(theirs.leaving())) for one, theirs in entries.items()}
    counts: dict[House, Child] = {one: signed_number(-number) for one, number in picked.items() if number}
    waiting = [one for one in counts if one != house]
    remove = button(
        "disband",
        say("thrones.ui.losses.remove", house=house_name(house)),
        partial(view.enter, entry, using=[slot, tab]),
        look="" if view.judge(entry) else "primary",
    )
    return Scene(
        ask=(
            house_tabs("loser", pending, [house], lambda other: tab.update(house=other), counts)
            if pending[1:]
            else None,
            paragraph(_debt(view, house, entry)),
            h("div.t-groups", [_army(view, slot, entry, area) for area in areas]),
        ),
        dock=(note(say("thrones.ui.not-entered", houses=house_names(waiting))) if waiting else None, actions(remove)),
        question=say("thrones.ui.losses.which", house=house_name(house)),
        lights=lights,
        on_area=tapped,
        focus=next(iter(areas), None),
        layout="tall",
    )


def _debt(view: ThronesView, house: House, entry: Disband) -> Text:
    position, chosen = view.position, total(entry.units)
    if position.task.step == "reconcile":
        return say(
            "thrones.ui.losses.supply",
            house=house_name(house),
            armies=armies(position.sizes(house).values()),
            limits=limits(position.houses[house].supply),
            count=too_many(position, house),
            chosen=size(chosen),
        )
    paid = points(view.facts, position, chosen) + sum(entry.step_down.values())
    return say(
        "thrones.ui.losses.wildlings",
        house=house_name(house),
        count=points_due(view.facts, position, house),
        chosen=paid,
    )


def _army(view: ThronesView, slot: Slot[LossDraft], parting: Disband, area: str) -> Node:
    everyone, taken = view.position.areas[area].everyone, parting.units.get(area, {})
    tiles = unit_picker(f"lose:{area}", everyone, taken, lambda units: slot.update(units=parting.units | {area: units}))
    may_step_down = view.position.task.step != "reconcile" and view.position.options.knight_may_step_down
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
