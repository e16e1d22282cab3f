"""Everyone's power in one tap, once the table has tapped the areas whose order was not known."""

from collections.abc import Iterable
from functools import partial

from pydantic import Field

from referee.core.model import Model
from referee.games.thrones.entries import Consolidate, Fortify
from referee.games.thrones.model.ids import AreaId, House, area_name
from referee.games.thrones.queries.board import controller
from referee.games.thrones.queries.consolidation import fortifiable, power_from
from referee.games.thrones.queries.turns import sources
from referee.games.thrones.screens.play.changing import entry_button
from referee.games.thrones.screens.play.places import places
from referee.games.thrones.screens.play.seat import commands, only_house
from referee.games.thrones.screens.play.sheets import tell_about
from referee.games.thrones.screens.play.waiting import begin, waiting_buttons
from referee.games.thrones.screens.scene import InHand, Light, Scene, ThronesView
from referee.games.thrones.screens.widgets import actions, crest, objections_to, toggled
from referee.text import say
from referee.ui.device import ANY_QUESTION, Slot
from referee.ui.kit import Node, button, h, note, tally


class ConsolidationDraft(Model):
    """Kept for the round, since a fortification, a one-time order or a correction may be entered in between."""

    round: int = 0
    question: str = ""  # tells a corrected round marker from a new round
    areas: dict[AreaId, str | None] = Field(default_factory=dict)  # what lay there; once that goes, so does the pick


def _draft(view: ThronesView) -> Slot[ConsolidationDraft]:
    slot, number = view.device.draft(view.scope, ANY_QUESTION, ConsolidationDraft()), view.position.round
    kept = slot.value.areas if number == slot.value.round or view.question == slot.value.question else {}
    slot.set(ConsolidationDraft(round=number, question=view.question, areas=kept))
    return slot


def pick_areas(view: ThronesView, areas: Iterable[str]) -> None:
    _draft(view).update(areas={area: view.position.orders.get(area) for area in areas})


def picked_areas(view: ThronesView) -> list[str]:
    return [area for area, lying in _draft(view).value.areas.items() if view.position.orders.get(area) == lying]


def consolidation(view: ThronesView) -> Scene:
    facts, position = view.facts, view.position
    picked = picked_areas(view)
    found = sources(facts, position, "consolidate")
    sure, special, maybe = (
        [area for area in areas if commands(view, area)] for areas in (found.known, found.one_time, found.maybe)
    )
    only = only_house(view)
    holders = {area: house for area in (*sure, *picked) if (house := controller(facts, position, area))}
    chosen = [area for area in holders if area not in sure]
    entry = Consolidate(
        areas=chosen, house=only, more=isinstance(view.changing, Fortify)
    )  # the others' power has its own line

    def tapped(area: str) -> None:
        if area in special and area not in maybe:
            begin(view, area)
        elif (holder := controller(facts, position, area)) and only in (None, holder) and area not in sure:
            pick_areas(view, toggled(chosen, area))
        else:
            tell_about(view, area)

    lights: dict[str, Light] = {**dict.fromkeys(maybe, "maybe"), **dict.fromkeys(special, "open")}
    lights |= {area: "chosen" if area in (*sure, *maybe) else "wrong" for area in (*sure, *chosen)}
    areas = sorted(holders, key=lambda area: position.turn_order.index(holders[area]))
    buildable = fortifiable(facts, position)
    lines = [_line(view, holders[area], area, None if buildable is None else area in buildable) for area in areas]
    label = say(
        "thrones.ui.consolidate.collect"
        if areas
        else "thrones.seat.no-power"
        if only
        else "thrones.ui.consolidate.nobody"
    )
    collect = button("collect", label, partial(view.enter, entry), symbol="check", look="primary")
    return Scene(
        ask=(
            objections_to(view.judge(entry)),
            note(say("thrones.ui.consolidate.hint")) if maybe else None,
            places(view, {area: lights[area] for area in maybe}, tapped, look="t-small-map") if maybe else None,
            h("div.t-yields", waiting_buttons(view, "consolidate"), lines),
        ),
        dock=actions(collect) if areas or maybe or not special else None,
        lights=lights,
        on_area=tapped,
        in_hand=InHand(chosen[-1], partial(pick_areas, view, chosen[:-1])) if chosen else None,
    )


def _line(view: ThronesView, house: House, area: str, may_fortify: bool | None) -> Node:
    """`may_fortify` is None in a game without fortifications."""
    title, build = h("span.t-inline", crest(house, named=True), area_name(area)), None
    if may_fortify is not None:
        label, fortify = say("thrones.ui.consolidate.fortify"), Fortify(area=area)
        look = "t-slim" if may_fortify else "t-slim.faint"
        build = entry_button(view, f"fortify:{area}", label, fortify, symbol="thrones/fortification", look=look)
    return h(
        "div.t-yield.t-buildable" if build else "div.t-yield",
        tally(title, power_from(view.facts, view.position, area)),
        build,
    )
