"""What raids and marches share: picking the order to carry out, and ending the step."""

from collections.abc import Callable
from typing import Any

from referee.core.entries import Entry
from referee.core.model import Model
from referee.games.thrones.model.ids import House, area_name
from referee.games.thrones.model.orders import is_unknown
from referee.games.thrones.queries.turns import sources
from referee.games.thrones.screens.play.changing import entry_button
from referee.games.thrones.screens.play.places import places
from referee.games.thrones.screens.play.sheets import naming_tray, tell_about
from referee.games.thrones.screens.play.waiting import begin, waiting_buttons
from referee.games.thrones.screens.scene import Light, Scene, ThronesView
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
    houses, normal, special = found.houses, found.known, found.one_time
    plain: dict[str, Light] = dict.fromkeys(found.maybe, "maybe")
    plain |= {area: "open" for area in normal if position.occupier(area) in houses}
    lights: dict[str, Light] = plain | {area: "open" for area in special if position.occupier(area) in houses}
    house = slot.value.house if slot.value.house in houses else next(iter(houses), None)

    def tapped(area: str) -> None:
        if area in special and area not in normal:
            begin(view, area)
        elif position.occupier(area):
            choose(area)
        else:
            tell_about(view, area)

    own = {area: light for area, light in plain.items() if position.occupier(area) == house}
    finish = entry_button(view, "no-more", label, end, symbol="check", look="" if normal else "primary")
    return Scene(
        ask=(
            house_tabs("next", houses, [house], lambda other: slot.update(house=other)) if houses[1:] else None,
            places(view, own, choose, "from"),
            h("div.t-yields", waiting_buttons(view, kind, house)) if special else None,
            note(say("thrones.ui.turn.pick")),
        ),
        dock=actions(finish),
        lights=lights,
        on_area=tapped,
    )


def another_order(view: ThronesView, area: str, *using: Slot[Any]) -> Node | None:
    if not is_unknown(view.position, area):
        return None
    return fold(say("thrones.ui.turn.another-order", area=area_name(area)), naming_tray(view, area, *using))
