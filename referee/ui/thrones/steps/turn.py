"""What raids and marches share: picking the order to carry out, and ending the step."""

from collections.abc import Callable
from functools import partial

from referee.core.entries import Entry
from referee.core.text import say
from referee.thrones.ids import Token, area_name
from referee.thrones.orders import is_unknown
from referee.thrones.turns import known, possible, waiting, whose_turn
from referee.ui.kit import Child, Node, button, fold, h, note
from referee.ui.thrones.map.view import area_button
from referee.ui.thrones.parts import actions
from referee.ui.thrones.scene import Light, Scene, ThronesDesk
from referee.ui.thrones.sheets import naming_tray, tell_about
from referee.ui.thrones.variants.waiting import begin, waiting_buttons
from rulebook.thrones.components import OrderKind


def sources(desk: ThronesDesk, kind: OrderKind) -> dict[str, Light]:
    """The areas from which someone may act now."""
    facts, position = desk.facts, desk.position
    houses = list(whose_turn(facts, position, kind))
    lights: dict[str, Light] = {area: "maybe" for house in houses for area in possible(facts, position, kind, house)}
    sure = (*known(facts, position, kind), *waiting(facts, position, kind))
    return lights | {area: "open" for area in sure if position.occupier(area) in houses}


def pick_source(desk: ThronesDesk, kind: OrderKind, choose: Callable[[str], object], end: Entry, label: Child) -> Scene:
    facts, position = desk.facts, desk.position
    lights, normal = sources(desk, kind), known(facts, position, kind)

    def tapped(area: str) -> None:
        if area in waiting(facts, position, kind) and area not in normal:
            begin(desk, area)
        elif position.occupier(area):
            choose(area)
        else:
            tell_about(desk, area)

    sure = [area_button(f"from:{area}", position, area, choose, {}) for area in normal if area in lights]
    hint = say("thrones.ui.turn.pick.unknown" if "maybe" in lights.values() else "thrones.ui.turn.pick")
    finish = button("no-more", label, partial(desk.enter, end), symbol="check", look="" if normal else "primary")
    return Scene(
        ask=(note(hint), h("div.column", sure, waiting_buttons(desk, kind))),
        dock=actions(finish),
        lights=lights,
        on_area=tapped,
    )


def tokens_of(desk: ThronesDesk, *kinds: OrderKind) -> list[Token]:
    return [token for token, order in desk.facts.orders.items() if order.kind in kinds]


def another_order(desk: ThronesDesk, area: str) -> Node | None:
    if not is_unknown(desk.position, area):
        return None
    return fold(say("thrones.ui.turn.another-order", area=area_name(area)), naming_tray(desk, area))
