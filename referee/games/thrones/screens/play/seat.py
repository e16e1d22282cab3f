"""A phone shows the tablet's screens, cut down to its own house."""

from collections.abc import Iterable

from referee.games.thrones.entries import Consolidate, DeclareSupport
from referee.games.thrones.model.ids import House, house_names
from referee.games.thrones.screens.scene import ThronesView
from referee.games.thrones.screens.widgets import crest, house_badge
from referee.text import say
from referee.ui.kit import Node, h, note, row
from referee.ui.kit.things import thing_tap


def only_house(view: ThronesView) -> House | None:
    """The one house that this screen enters for: a phone's, or that of a phone's entry which a mend changes."""
    if isinstance(view.changing, Consolidate | DeclareSupport):
        return view.changing.house
    return next((house for house in view.position.houses if house == view.seat), None)


def own(view: ThronesView, houses: Iterable[House]) -> list[House]:
    return [house for house in houses if view.seat in (None, house)]


def commands(view: ThronesView, area: str) -> bool:
    """Whether units stand there that this device enters for."""
    house = view.position.occupier(area)
    return house is not None and only_house(view) in (None, house)


def awaited(view: ThronesView) -> Node | None:
    houses = [house for house in view.status.awaited if house != view.seat]
    if not houses or view.is_awaited:
        return None
    crests = [
        crest(house, named=True, tap=tap) if len(houses) > 2 else house_badge(house, tap=tap)
        for house in houses
        for tap in [thing_tap("thrones", "house", house)]
    ]
    return row(h("span.caption", say("thrones.ui.awaited")), crests, look="t-awaited")


def others_first(view: ThronesView) -> Node | None:
    """For a phone that may go ahead, although the houses before it have not answered yet."""
    line = view.status.awaited
    ahead = line[: line.index(view.seat)] if view.seat in line else ()
    return note(say("seat.ahead", seats=house_names(ahead), count=len(ahead))) if ahead else None


def not_asked(view: ThronesView) -> Node | None:
    if not view.enters_moves:
        return note(say("thrones.ui.on-the-tablet"))
    return None if view.status.awaited else note(say("thrones.seat.on-the-tablet"))
