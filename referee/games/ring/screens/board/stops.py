"""Views of Middle-earth: a stop on the master board with its three stages, and the end of the game."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from referee.games.ring.model.ids import WINS, named
from referee.games.ring.model.position import Position
from referee.games.ring.queries.board import EventView
from referee.games.ring.screens.board.events import event_list
from referee.text import say
from referee.ui.kit import Asset, Children, Node, h, row, rule_link
from referee.ui.kit.things import thing_tap


def stop(place: str, stages: Sequence[EventView]) -> Node:
    return h(
        "section.ring-place.stop",
        _view(place, h("h2", named("place", place), tap=thing_tap("ring", "place", place))),
        event_list(stages),
    )


def ending(now: Position) -> Children:
    yield last_view(now)
    yield row(rule_link(f"ring.ending.{now.ending}", say("ring.ui.ending-rule")))


def last_view(now: Position) -> Node:
    return h("div.ring-ending", _view("won" if now.ending in WINS else "lost"))


def _view(name: str, title: Node | None = None) -> Node:
    view = _views().get(name)
    return h("div.ring-view", h("img", src=view, alt="", draggable="false") if view else None, title)


@cache
def _views() -> dict[str, Asset]:
    files = Path(__file__).with_name("views").glob("*.svg")
    return {file.stem: Asset(f"ring-view-{file.stem}", file.read_text(encoding="utf-8")) for file in files}
