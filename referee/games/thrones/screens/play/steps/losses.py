"""Choosing the units that a house gives up, to fit its supply or to the wildlings."""

from functools import partial

from pydantic import Field

from referee.core.model import Count, Model
from referee.games.thrones.entries import Disband
from referee.games.thrones.model.ids import AreaId, House, area_name, house_name, house_names
from referee.games.thrones.model.position import manned_by
from referee.games.thrones.model.units import Units, common, minus, plus, size, total
from referee.games.thrones.queries.houses import overview
from referee.games.thrones.queries.losses import debt, may_step_down, where_to_disband, who_may_disband
from referee.games.thrones.screens.play.seat import own
from referee.games.thrones.screens.play.sheets import tell_about
from referee.games.thrones.screens.scene import Light, Scene, ThronesView
from referee.games.thrones.screens.widgets import actions, house_tabs, unit_picker
from referee.text import Text, say
from referee.ui.device import Slot
from referee.ui.kit import Child, Node, button, h, heading, note, paragraph, signed_number, stepper


class LossDraft(Model):
    units: dict[AreaId, Units] = Field(default_factory=dict)
    step_down: dict[AreaId, Count] = Field(default_factory=dict)


class LossTab(Model):
    house: House | None = None


def _entry(view: ThronesView, house: House) -> Disband:
    """Without the units that a correction has taken away since they were tapped."""
    draft, position = view.draft(LossDraft(), house).value, view.position
    held = {area: position.areas[area].everyone for area in manned_by(position, house)}
    units = {area: there for area, picked in draft.units.items() if (there := common(picked, held.get(area, {})))}
    step_down = {
        area: knights
        for area, number in draft.step_down.items()
        if (knights := min(number, minus(held.get(area, {}), units.get(area, {})).get("knight", 0)))
    }
    return Disband(house=house, units=units, step_down=step_down)


def losses(view: ThronesView) -> Scene:
    tab, position = view.draft(LossTab()), view.position
    pending = own(view, who_may_disband(position))
    house = tab.value.house if tab.value.house in pending else pending[0]
    view.enter_for(house)
    slot, entries = view.draft(LossDraft(), house), {one: _entry(view, one) for one in pending}
    entry, useful = entries[house], where_to_disband(position, house)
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
    owed = debt(view.facts, view.position, entry)
    values = {"house": house_name(house), "count": owed.due, "chosen": owed.paid}
    if not owed.for_supply:
        return say("thrones.ui.losses.wildlings", **values)
    standing = overview(view.facts, view.position, house)
    return say("thrones.ui.losses.supply", armies=standing.armies, limits=standing.limits, **values)


def _army(view: ThronesView, slot: Slot[LossDraft], entry: Disband, area: str) -> Node:
    everyone, taken = view.position.areas[area].everyone, entry.units.get(area, {})
    tiles = unit_picker(f"lose:{area}", everyone, taken, lambda units: slot.update(units=entry.units | {area: units}))
    step_down = stepper(
        f"step-down:{area}",
        say("thrones.ui.losses.step-down"),
        entry.step_down.get(area, 0),
        lambda number: slot.update(step_down=entry.step_down | {area: number}),
        high=minus(everyone, taken).get("knight", 0),
    )
    return h(
        "div.chips",
        heading(area_name(area)),
        tiles,
        step_down if may_step_down(view.position) and "knight" in everyone else None,
    )
