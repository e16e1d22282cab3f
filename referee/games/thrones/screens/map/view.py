"""The map that is tapped, or the list that stands in for it. An area is named `area:<id>` in both."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, get_args

from referee.core.model import Model
from referee.games.thrones.model.board import Board
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import area_name
from referee.games.thrones.model.position import Position
from referee.games.thrones.queries.board import board_of, controller
from referee.games.thrones.screens.map import ground, pieces
from referee.games.thrones.screens.map.lots import contents, label, lot_of
from referee.games.thrones.screens.scene import Light
from referee.text import say
from referee.ui.device import Device
from referee.ui.kit import Children, Node, button, drawing, drop_handler, grid, h, heading, icon_button
from rulebook.schema import Language
from rulebook.thrones.drawing import Drawing
from rulebook.thrones.drawing import drawing as drawing_of

FINGER = 46

Lights = Mapping[str, Light]
OnArea = Callable[[str], object]
Marks = Callable[[str], dict[str, Any]]


class MapLook(Model):
    zoomed: bool = False
    listed: bool = False


@dataclass(frozen=True)
class Handling:
    """For a map whose pieces are moved about."""

    on_drop: Callable[[str, str], object]
    repeats: bool = False  # a second tap on an area is meant, and no slip

    def marks(self, position: Position, area: str) -> dict[str, Any]:
        return {"data_place": area, "data_drags": area in position.areas, "data_repeat": self.repeats}


def map_view(
    device: Device,
    facts: Facts,
    position: Position,
    on_area: OnArea,
    lights: Lights,
    arrows: Sequence[tuple[str, str]] = (),
    focus: str | None = None,
    layout: str = "",
    *,
    handling: Handling | None = None,
) -> Node:
    """With a focus, a window that is too small for fingers shows that part of the map instead of shrinking it."""
    slot = device.keep(MapLook())
    zoomed, listed = slot.value.zoomed, slot.value.listed
    zoom = ("minus", say("thrones.ui.map.zoom-out")) if zoomed else ("plus", say("thrones.ui.map.zoom-in"))
    other = ("map", say("thrones.ui.map.as-map")) if listed else ("list", say("thrones.ui.map.as-list"))
    tools = h(
        "div.t-map-tools",
        None if listed else icon_button("map:zoom", *zoom, partial(slot.update, zoomed=not zoomed)),
        icon_button("map:list", *other, partial(slot.update, listed=not listed)),
    )
    if listed:
        areas = h("div.t-list.column", _listed(device, facts, position, on_area, lights))
        return h("div.t-map", h("div.t-window", areas, key="list"), tools)
    board, chosen = board_of(facts, position), [area for area, light in lights.items() if light == "chosen"]
    aim = focus or (chosen[0] if zoomed and len(chosen) == 1 else None)
    marks = partial(handling.marks, position) if handling else _unmarked
    window = h(
        "div.t-window",
        _sheet(device, facts, position, on_area, lights, arrows, marks),
        # A zoomed map opens on its middle, and follows the area in hand.
        h("span", centre="0.5 0.5") if zoomed else None,
        _centre(board, aim, f"{layout} {zoomed}") if aim and aim in board.areas else None,
        drop_handler("drop", board.areas, handling.on_drop) if handling else None,
        data_zoomed=zoomed,
        data_drop=handling and "drop",
    )
    return h("div.t-map.t-drawn", window, tools, data_close=bool(focus))


def _unmarked(_area: str) -> dict[str, Any]:
    return {}


def _centre(board: Board, area: str, shape: str) -> Node:
    """Scrolls the window to an area, and does so again whenever the window's shape changes."""
    drawn = drawing_of(board.id)
    x, y = pieces.spot(drawn, area)
    return h("span", centre=f"{x / drawn.size[0]:.2f} {y / drawn.size[1]:.2f}", key=shape)


def _sheet(
    device: Device,
    facts: Facts,
    position: Position,
    on_area: OnArea,
    lights: Lights,
    arrows: Sequence[tuple[str, str]],
    marks: Marks,
) -> Node:
    """Four layers, so that a tap repaints neither the ground nor the names."""
    board = board_of(facts, position)
    drawn = drawing_of(board.id)
    layer = partial(h, viewBox=f"0 0 {drawn.size[0]:g} {drawn.size[1]:g}")
    lit = sorted((area for area in lights if area in board.areas), key=lambda area: get_args(Light).index(lights[area]))
    outlines = [h(f"use.t-lit.t-{lights[area]}", href=f"#t-at-{area}") for area in lit]
    return h(
        "div.t-sheet",
        layer("svg.t-still", drawing(ground.ground(board.id)), aria_hidden="true"),
        layer("svg", h("g", _washes(facts, drawn, position, on_area, marks)), h("g", outlines), aria_hidden="true"),
        layer("svg.t-still", ground.lettering(board, device.language), aria_hidden="true"),
        layer(
            "svg.t-top",
            h("g", pieces.pieces(facts, board, position), aria_hidden="true"),
            h("g", _arrows(drawn, position, arrows), pieces.attackers(drawn, position), aria_hidden="true"),
            h("g", [_barred(drawn, area) for area in lit if lights[area] == "wrong"], aria_hidden="true"),
            h("g", _spots(board, position, on_area, lights, device.language, marks)),
            role="group",
            aria_label=say("thrones.ui.map"),
        ),
    )


def _washes(facts: Facts, drawn: Drawing, position: Position, on_area: OnArea, marks: Marks) -> Iterator[Node]:
    """Land takes the colour of the house that controls it. The whole of an area answers to a tap."""
    for name, area in drawn.areas.items():
        house = controller(facts, position, name) if area.tint != "sea" else None
        shape = f"use.t-wash.t-held.t-{house}" if house else "use.t-wash"
        yield h(shape, href=f"#t-at-{name}", tap=f"ground:{name}", on=partial(on_area, name), **marks(name))


def _barred(drawn: Drawing, area: str) -> list[Node]:
    """The sign of a refusal, as in the panel: a ring with a bar."""
    x, y = pieces.spot(drawn, area)
    return [h("path.t-barred", d=f"M{x - 12:g} {y - 12:g}a17 17 0 1 0 24 24a17 17 0 1 0-24-24l24 24")] * 2


def _spots(
    board: Board, position: Position, on_area: OnArea, lights: Lights, language: Language, marks: Marks
) -> Iterator[Node]:
    """The heart of each area is its button, for the keyboard and the screen reader."""
    drawn = drawing_of(board.id)
    for name in board.areas:
        x, y = (drawn.ports.get(name) or drawn.areas[name]).at
        yield h(
            "circle.t-spot",
            cx=x,
            cy=y,
            r=FINGER / 2,
            tap=f"area:{name}",
            on=partial(on_area, name),
            role="button",
            tabindex=0,
            aria_label=label(name, lot_of(position, name), language),
            data_light=lights.get(name),
            **marks(name),
        )


def _arrows(drawn: Drawing, position: Position, arrows: Sequence[tuple[str, str]]) -> Children:
    if battle := position.battle:
        yield [pieces.arrow(drawn, area, battle.area, "t-aid") for area in battle.support]
        yield [pieces.arrow(drawn, battle.origin, area) for area in battle.attacks]
    yield [pieces.arrow(drawn, *ends) for ends in arrows]


def _listed(device: Device, facts: Facts, position: Position, on_area: OnArea, lights: Lights) -> Children:
    areas = sorted(board_of(facts, position).areas, key=lambda area: device.words(area_name(area)))
    rest = [area for area in areas if area not in lights]
    groups = (
        (say("thrones.ui.list.lit"), [area for area in areas if area in lights]),
        (say("thrones.ui.list.held"), [area for area in rest if area in position.areas]),
        (say("thrones.ui.list.others"), [area for area in rest if area not in position.areas]),
    )
    for title, members in groups:
        if members:
            yield heading(title)
            yield grid([_listed_area(position, area, on_area, lights) for area in members], width=230)


def _listed_area(position: Position, area: str, on_area: OnArea, lights: Lights) -> Node:
    holding, things = position.areas.get(area), contents(lot_of(position, area))
    return button(
        f"area:{area}",
        area_name(area),
        partial(on_area, area),
        symbol=f"thrones/house-{holding.house}" if holding else "",
        hint=say("thrones.ui.area.things", things=things) if things else None,
        look="wide",
        chosen=lights.get(area) in ("chosen", "wrong"),
    )
