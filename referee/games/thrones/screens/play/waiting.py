"""One-time orders that wait for their turn among the normal ones."""

from functools import partial

from referee.core.model import Model
from referee.games.thrones.model.ids import AreaId, House, OneTime, area_name, house_name, name_of
from referee.games.thrones.queries.turns import one_time_in_line
from referee.games.thrones.screens.play.seat import commands
from referee.games.thrones.screens.scene import ThronesView
from referee.text import say
from referee.ui.kit import Node, button
from rulebook.thrones.components import OrderKind


class OneTimeFocus(Model):
    area: AreaId | None = None
    order: OneTime | None = None


def begin(view: ThronesView, area: str) -> None:
    view.draft(OneTimeFocus()).set(OneTimeFocus(area=area, order=view.position.one_time[area]))


def waiting_buttons(view: ThronesView, kind: OrderKind, first: House | None = None) -> list[Node]:
    """In turn order, from the `first` house on."""
    position = view.position
    return [
        button(
            f"carry-out:{area}",
            name_of("one-time", position.one_time[area]),
            partial(begin, view, area),
            symbol=f"thrones/{position.one_time[area]}",
            hint=say("thrones.ui.one-time.where", house=house_name(position.areas[area].house), area=area_name(area)),
            look="wide",
        )
        for area in one_time_in_line(view.facts, position, kind, first)
        if commands(view, area)
    ]
