"""What raids and marches share: picking the order to carry out, and ending the step."""

from collections.abc import Callable
from typing import Any

from referee.core.entries import Entry
from referee.core.model import Model
from referee.games.thrones.entries import Turn
from referee.games.thrones.model.ids import House, area_name
from referee.games.thrones.queries.turns import sources
from referee.games.thrones.screens.play.changing import entry_button
from referee.games.thrones.screens.play.places import places
from referee.games.thrones.screens.play.seat import commands, own
from referee.games.thrones.screens.play.sheets import may_name, naming_tray, tell_about
from referee.games.thrones.screens.play.waiting import begin, waiting_buttons
from referee.games.thrones.screens.scene import InHand, Light, Scene, ThronesView
from referee.games.thrones.screens.widgets import actions, house_tabs
from referee.text import say
from referee.ui.device import Slot
from referee.ui.kit import Child, Node, fold, h, note
from rulebook.thrones.components import OrderKind


class TurnTab(Model):
    house: House | None = None


def pick_source(view: ThronesView, kind: OrderKind, choose: Callable[[str], object], end: Entry, label: Child) -> Scene:
    """The map lights every area from which someone may act. The buttons are those of one house, the next in line."""
    facts, position, slot = view.facts, view.position, view.draft(TurnTab())
    found = sources(facts, position, kind)
    houses, normal, special = own(view, found.houses), found.known, found.one_time
    plain: dict[str, Light] = {area: "maybe" for area in found.maybe if commands(view, area)}
    plain |= {area: "open" for area in normal if position.occupier(area) in houses}
    lights: dict[str, Light] = plain | {area: "open" for area in special if position.occupier(area) in houses}
    house = slot.value.house if slot.value.house in houses else next(iter(houses), None)

    def tapped(area: str) -> None:
        if not commands(view, area):
            tell_about(view, area)
        elif area in special and area not in normal:
            begin(view, area)
        else:
            choose(area)

    listed = {area: light for area, light in plain.items() if position.occupier(area) == house}
    finish = entry_button(view, "no-more", label, end, symbol="check", look="" if normal else "primary")
    return Scene(
        ask=(
            house_tabs("next", houses, [house], lambda other: slot.update(house=other)) if houses[1:] else None,
            places(view, listed, choose, "from"),
            h("div.t-yields", waiting_buttons(view, kind, house)) if special else None,
            note(say("thrones.ui.turn.pick")),
            note(say("thrones.seat.maybe-none")) if view.seat and "open" not in lights.values() else None,
        ),
        dock=None if view.seat else actions(finish),
        lights=lights,
        on_area=tapped,
    )


def origin_in_hand(view: ThronesView, move: Turn, kind: OrderKind, slot: Slot[Any]) -> InHand | None:
    """Only until the move has an aim. One that is refused now may have been in order at its house's earlier turn."""
    if any(finding.level == "refusal" for finding in view.judge(move)):
        return InHand(move.site, slot.clear)
    return None if move.aims() else InHand(move.site, slot.clear, in_time=(kind,))


def another_order(view: ThronesView, area: str, *using: Slot[Any]) -> Node | None:
    if not may_name(view, area):
        return None
    return fold(say("thrones.ui.turn.another-order", area=area_name(area)), naming_tray(view, area, *using))
