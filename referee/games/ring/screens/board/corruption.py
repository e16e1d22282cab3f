"""The corruption line: a lane for each hobbit, from the Shire's morning to the shadow of Sauron."""

from collections.abc import Mapping
from dataclasses import dataclass

from referee.games.ring.model.position import DARKEST
from referee.games.ring.screens.widgets import BEARER, pawn
from referee.text import say
from referee.ui.kit import Asset, Children, Node, drawing, glyph, h, icon
from referee.ui.kit.things import thing_tap

LAND = Asset(
    "ring-land",
    '<path class="far" d="M0 52Q30 30 70 46T150 42T215 44L245 22 262 36 290 10 318 38 336 26 368 52 400 40 425 50'
    ' 450 28 466 40 490 18 505 34 520 30 548 8H562L590 36 610 20 640 40V100H0Z"/>'
    '<path class="near" d="M0 72Q40 54 90 70T190 68T300 74T400 70L440 62 470 72 520 58 560 70 600 56 640 66V100H0Z"/>',
)
TOWER = Asset(
    "ring-tower",
    '<path class="stone" d="M2 100 9 72H6L12 48H9L13 36Q1 27 3 3Q7 24 20 27Q33 24 37 3Q39 27 27 36L31 48H28L34 72H31'
    'L38 100Z"/><path fill="#ff9b2f" stroke="#c4290f" stroke-width="1.5" d="M7 14Q20 1 33 14Q20 27 7 14Z"/>'
    '<path fill="#1a0b08" d="M20 7Q24 14 20 21Q16 14 20 7Z"/>',
)


@dataclass(frozen=True)
class Rider:
    space: int
    returning: bool


def corruption_line(hobbits: Mapping[str, int], sauron: int, bearer: str | None, rider: Rider | None = None) -> Node:
    land = h("svg.ring-land", drawing(LAND), viewBox="0 0 640 100", preserveAspectRatio="none", aria_hidden="true")
    tower = h("svg", drawing(TOWER), viewBox="0 0 40 100", preserveAspectRatio="xMidYMax meet", aria_hidden="true")
    shadow = h(
        "div.ring-shadow",
        tower,
        tap=thing_tap("ring", "figure", "sauron"),
        style=_at(sauron),
        role="img",
        aria_label=say("ring.ui.sauron-on", space=sauron),
    )
    taken = {*hobbits.values(), sauron}
    numbers = [
        h("span.dark" if space >= sauron else "span", h("b", space) if space in taken else space)
        for space in range(DARKEST + 1)
    ]
    return h(
        "section.ring-corruption",
        land,
        h("div.ring-way", shadow, h("div.ring-lanes", _lanes(hobbits, bearer, rider)), h("div.ring-numbers", numbers)),
        tap="rule:ring.corruption.line",
        aria_label=say("ring.ui.corruption-line"),
    )


def _lanes(hobbits: Mapping[str, int], bearer: str | None, rider: Rider | None) -> Children:
    for hobbit, space in hobbits.items():
        ring = glyph("ring/the-ring", say("ring.ui.bearer"), tap=BEARER) if hobbit == bearer else None
        where = h("span.unseen", say("ring.ui.on-space", space=space))
        yield h("div.ring-lane", pawn(hobbit, ring, where, tap=thing_tap("ring", "hobbit", hobbit)), style=_at(space))
    if rider:
        words = say("ring.ui.rider.returning" if rider.returning else "ring.ui.rider.coming", space=rider.space)
        figure = h(
            "span.ring-rider",
            glyph("ring/black-rider", words),
            icon("next"),
            tap=thing_tap("ring", "figure", "black-rider"),
            data_returning=rider.returning,
        )
        yield h("div.ring-rider-lane", figure, style=_at(rider.space))


def _at(space: int) -> str:
    return f"--at:{min(space, DARKEST)}"
