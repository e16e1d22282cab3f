"""What becomes of the ships in a captured port."""

from referee.games.thrones.entries import CapturePort
from referee.games.thrones.queries.ports import capture_choices
from referee.games.thrones.screens.play.changing import entry_button
from referee.games.thrones.screens.scene import Scene, ThronesView
from referee.text import say
from referee.ui.kit import grid


def port_capture(view: ThronesView) -> Scene:
    choices = [
        entry_button(
            view,
            f"ships:{ships}",
            say("thrones.ui.port.take", count=ships),
            CapturePort(ships=ships),
            symbol="thrones/ship" if ships else "close",
            look="wide" if legal else "wide.faint",
        )
        for ships, legal in capture_choices(view.facts, view.position).items()
    ]
    return Scene(grid(choices, width=200), lights={view.position.task.area or "": "hostile"})
