"""Dragging from one place to another, which canvas/dragging.js carries out. Offer a way by taps as well.

Inside a pane with `data_drop=<tap>`, each element of a place has `data_place=<id>`, and `data_drags` too if something
can be lifted from it. The SVG element with `data_piece=<id>` follows the finger.
"""

from collections.abc import Callable, Collection

from referee.ui.kit.nodes import Node, h


def drop_handler(tap: str, places: Collection[str], on: Callable[[str, str], object]) -> Node:
    def dropped(way: str = "") -> None:
        origin, _, target = way.partition(" ")
        if origin in places and target in places and origin != target:
            on(origin, target)

    return h("span", tap=tap, on=dropped, hidden=True)
