"""The lit areas again, as buttons beside the map: large on any screen, and found by name."""

from collections.abc import Callable, Mapping
from functools import partial

from referee.games.thrones.model.ids import area_name
from referee.games.thrones.queries.board import controller
from referee.games.thrones.screens.scene import Light, ThronesView
from referee.games.thrones.screens.widgets import crest, token_face
from referee.text import say
from referee.ui.kit import Node, glyph, h, icon


def places(
    view: ThronesView, lights: Mapping[str, Light], on: Callable[[str], object], tap: str = "place", look: str = ""
) -> Node | None:
    """Its buttons are named `<tap>:<area>`."""
    areas = sorted(lights, key=lambda area: view.device.words(area_name(area)))
    buttons = [_place(view, f"{tap}:{area}", area, lights[area], partial(on, area)) for area in areas]
    return h(f"div.t-places.{look}", buttons) if buttons else None


def _place(view: ThronesView, tap: str, area: str, light: Light, on: Callable[[], object]) -> Node:
    facts, position = view.facts, view.position
    holder, token = controller(facts, position, area), position.orders.get(area, "unknown")
    neutral = (
        glyph("thrones/neutral", say("thrones.ui.edit.neutral"), "small.t-bare") if area in position.neutral else None
    )
    return h(
        f"button.button.t-place.t-{light}",
        crest(holder, named=True) if holder else neutral,
        h("span.label", area_name(area)),
        icon("refusal") if light == "wrong" else None,
        None if token == "unknown" else token_face(facts, token, named=True),
        tap=tap,
        on=on,
        aria_pressed="true" if light in ("chosen", "wrong") else None,
    )
