"""Mustering, castle by castle. The map shows the new units before they are entered."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from referee.core.entries import Entry
from referee.core.model import Model
from referee.games.thrones.entries import Muster, NoMoreMustering
from referee.games.thrones.model.ids import AreaId, House, area_name, house_name, house_names
from referee.games.thrones.model.units import Recruit
from referee.games.thrones.queries.board import controller
from referee.games.thrones.queries.mustering import castles_of, points_left, recruit_choices, with_recruits
from referee.games.thrones.screens.play.changing import entry_button, was
from referee.games.thrones.screens.play.seat import own
from referee.games.thrones.screens.play.sheets import tell_about
from referee.games.thrones.screens.scene import InHand, Light, Scene, ThronesView
from referee.games.thrones.screens.widgets import actions, house_tabs, objections_to, unit_name, unit_symbol
from referee.text import Text, say
from referee.ui.device import Slot
from referee.ui.kit import Child, Node, button, fold, grid, note, row


class MusterDraft(Model):
    castle: AreaId | None = None
    recruits: tuple[Recruit, ...] = ()


class MusterTab(Model):
    house: House | None = None


def muster(view: ThronesView) -> Scene:
    tab, pending = view.draft(MusterTab()), own(view, view.position.task.houses)
    house = tab.value.house if tab.value.house in pending else pending[0]
    view.enter_for(house)
    slots = {one: view.draft(MusterDraft(), one) for one in pending}
    begun = {one: slot.value.recruits for one, slot in slots.items() if slot.value.recruits}
    slot, castles = slots[house], castles_of(view.facts, view.position, house)
    entry = Muster(house=house, recruits=slot.value.recruits)
    scene = recruiting(view, slot, house, castles, entry)

    def tapped(area: str) -> None:
        holder = controller(view.facts, view.position, area)
        if area in castles:
            slot.update(castle=area)
        elif holder and holder in pending and holder != house:
            tab.update(house=holder)
            slots[holder].update(castle=area)
        else:
            tell_about(view, area)

    shown, waiting = scene.shown, [one for one in begun if one != house]
    for other in waiting:
        shown = shown and with_recruits(view.facts, shown, other, begun[other])
    counts: dict[House, Child] = {one: f"+{len(recruits)}" for one, recruits in begun.items()}
    label = say("thrones.ui.muster.enter" if house in begun else "thrones.ui.muster.pass", house=house_name(house))
    finish = entry_button(view, "no-more", say("thrones.ui.muster.no-more"), NoMoreMustering())
    castle = slot.value.castle
    enter = partial(view.enter, entry, using=[slot, tab])
    tabs = (
        None if view.seat else house_tabs("musterer", pending, [house], lambda other: tab.update(house=other), counts)
    )
    return replace(
        scene,
        question=say("thrones.ui.muster.what", house=house_name(house)),
        ask=(tabs, scene.ask),
        dock=(
            note(say("thrones.ui.not-entered", houses=house_names(waiting))) if waiting else None,
            actions(
                finish if pending[1:] and not begun else None,
                button(
                    "muster",
                    label,
                    enter,
                    look="primary" if house in begun else "",
                    chosen=was(view, Muster(house=house)) if house not in begun else None,
                ),
            ),
        ),
        on_area=tapped,
        in_hand=InHand(castle, slot.clear) if castle and house not in begun else None,
        shown=shown,
    )


def recruiting(view: ThronesView, slot: Slot[MusterDraft], house: House, castles: Sequence[str], entry: Entry) -> Scene:
    """Spending the points of these castles. The caller adds the button that enters it."""
    facts, position, recruits = view.facts, view.position, slot.value.recruits
    left = {castle: points_left(facts, position, castle, recruits) for castle in castles}
    unspent = [castle for castle in castles if left[castle] > 0]
    castle = slot.value.castle if slot.value.castle in castles else next(iter(unspent), None)
    found = view.judge(entry)

    def add(recruit: Recruit) -> None:
        more = (*recruits, recruit)
        done = points_left(facts, position, recruit.at, more) <= 0
        slot.update(recruits=more, castle=None if done else recruit.at)

    def take_back(place: int) -> None:
        slot.update(recruits=recruits[:place] + recruits[place + 1 :], castle=recruits[place].at)

    tabs = [
        button(
            f"castle:{area}",
            area_name(area),
            partial(slot.update, castle=area),
            hint=say("thrones.ui.muster.points", count=max(0, left[area])),
            chosen=area == castle,
            look="t-slim",
        )
        for area in castles
    ]
    chosen = [
        button(f"drop:{place}", _in_words(recruit), partial(take_back, place), symbol="close", look="chip.t-slim")
        for place, recruit in enumerate(recruits)
    ]
    lights: dict[str, Light] = {area: "chosen" if area == castle else "open" for area in castles}
    legal, why_not = _choices(view, house, castle, recruits, add) if castle else (None, None)
    return Scene(
        ask=(row(tabs), objections_to(found), legal, row(chosen), why_not),
        lights=lights,
        focus=castle or next(reversed(castles), None),
        layout="tall",
        shown=None if any(finding.final for finding in found) else with_recruits(facts, position, house, recruits),
    )


def _choices(
    view: ThronesView, house: House, castle: str, chosen: Sequence[Recruit], add: Callable[[Recruit], object]
) -> tuple[Node, Node | None]:
    legal, others = recruit_choices(view.facts, view.position, house, castle, chosen)

    def tiles(recruits: list[Recruit], look: str) -> Node:
        return grid([_tile(recruit, partial(add, recruit), look) for recruit in recruits], width=104)

    return tiles(legal, ""), fold(say("thrones.ui.muster.why-not"), tiles(others, "faint")) if others else None


def _tile(recruit: Recruit, on: Callable[[], object], look: str) -> Node:
    tap = f"{'upgrade' if recruit.upgrade else 'recruit'}:{recruit.unit}" + (f":{recruit.to}" if recruit.to else "")
    hint = area_name(recruit.to) if recruit.to else say("thrones.ui.muster.upgrade") if recruit.upgrade else None
    label = unit_name(recruit.unit)
    return button(tap, label, on, symbol=unit_symbol(recruit.unit), hint=hint, look=f"tile.t-recruit.{look}")


def _in_words(recruit: Recruit) -> Text:
    key = "thrones.ui.muster.upgraded" if recruit.upgrade else "thrones.ui.muster.placed"
    return say(key, unit=unit_name(recruit.unit), area=area_name(recruit.place))
