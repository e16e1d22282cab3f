"""A stop on the master board: a view of the place, and its three stages."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from referee.ring.names import named
from referee.ring.queries import EventView
from referee.ui.kit import Asset, Node, h
from referee.ui.ring.board.events import event_list


def stop(place: str, stages: Sequence[EventView]) -> Node:
    view = _views().get(place)
    picture = h("img", src=view, alt="", draggable="false") if view else None
    return h("section.ring-place.stop", h("div.ring-view", picture, h("h2", named("place", place))), event_list(stages))


@cache
def _views() -> dict[str, Asset]:
    files = Path(__file__).with_name("views").glob("*.svg")
    return {file.stem: Asset(f"ring-view-{file.stem}", file.read_text(encoding="utf-8")) for file in files}
