"""Something was forgotten in the area that is in hand. It is entered where it belonged, with no trip to the log."""

from collections.abc import Callable
from functools import partial

from referee.core.mending import Decision
from referee.games.thrones.model.ids import area_name
from referee.games.thrones.queries.late import Late, late_entries
from referee.games.thrones.screens.play.fill_in import fill_in
from referee.games.thrones.screens.play.steps.consolidation import pick_areas, picked_areas
from referee.games.thrones.screens.play.steps.marches import MarchDraft
from referee.games.thrones.screens.play.steps.muster import MusterDraft, MusterTab
from referee.games.thrones.screens.play.steps.raids import RaidDraft
from referee.games.thrones.screens.scene import InHand, ThronesView
from referee.journal.recent import recent_lines
from referee.text import say
from referee.ui.kit import Node, button, h
from referee.ui.past_view import may_mend, mend

SYMBOLS = {
    "muster": "thrones/footman",
    "raid": "thrones/raid",
    "march": "thrones/march",
    "consolidate": "thrones/power",
}


def late_offers(view: ThronesView, in_hand: InHand | None) -> Node | None:
    if in_hand is None or not may_mend(view):
        return None
    area, log = in_hand.area, recent_lines(view.device.journal, view.open_game)
    offers = [
        button(
            f"late:{late.kind}",
            say(f"thrones.late.{late.kind}"),
            partial(_go_back, view, late, area, in_hand.put_down),
            symbol=SYMBOLS[late.kind],
            look="t-slim",
        )
        for late in late_entries(view.facts, view.position, log, area)
        if late.kind not in in_hand.in_time
    ]
    title = say("thrones.late.forgotten", area=area_name(area))
    return h("div.t-late", h("span", title), offers, role="group", aria_label=title) if offers else None


def _go_back(view: ThronesView, late: Late, area: str, put_down: Callable[[], object]) -> None:
    past = mend(view, [Decision(do=late.do, line=late.lines[0], others=late.lines[1:])])
    put_down()
    if past:
        past.fill_in(partial(_begin, past, late, area))


def _begin(view: ThronesView, late: Late, area: str) -> None:
    if view.changing:
        fill_in(view, view.changing)
    match late.kind:
        case "muster":
            view.draft(MusterTab()).update(house=late.house)
            view.draft(MusterDraft(), late.house).update(castle=area)
        case "raid":
            view.draft(RaidDraft()).update(origin=area)
        case "march":
            view.draft(MarchDraft()).update(origin=area)
        case _:
            pick_areas(view, [*picked_areas(view), area])
