"""What becomes of the ships in a captured port."""

from functools import partial

from referee.games.thrones.screens.scene import Scene, ThronesDesk
from referee.games.thrones.variants.ports import CapturePort, most_ships
from referee.text import say
from referee.ui.kit import button, grid


def port_capture(desk: ThronesDesk) -> Scene:
    port, most = desk.position.task.area or "", most_ships(desk.facts, desk.position)
    choices = [
        button(
            f"ships:{ships}",
            say("thrones.ui.port.take", count=ships),
            partial(desk.enter, CapturePort(ships=ships)),
            symbol="thrones/ship" if ships else "close",
            look="wide" if ships <= most else "wide.faint",
        )
        for ships in range(desk.position.areas[port].size, -1, -1)
    ]
    return Scene(grid(choices, width=200), lights={port: "hostile"})
