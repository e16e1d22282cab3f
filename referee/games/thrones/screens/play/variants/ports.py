"""What becomes of the ships in a captured port."""

from functools import partial

from referee.games.thrones.screens.scene import Scene, ThronesView
from referee.games.thrones.variants.ports import CapturePort, most_ships
from referee.text import say
from referee.ui.kit import button, grid


def port_capture(view: ThronesView) -> Scene:
    port, most = view.position.task.area or "", most_ships(view.facts, view.position)
    choices = [
        button(
            f"ships:{ships}",
            say("thrones.ui.port.take", count=ships),
            partial(view.enter, CapturePort(ships=ships)),
            symbol="thrones/ship" if ships else "close",
            look="wide" if ships <= most else "wide.faint",
        )
        for ships in range(view.position.areas[port].size, -1, -1)
    ]
    return Scene(grid(choices, width=200), lights={port: "hostile"})
