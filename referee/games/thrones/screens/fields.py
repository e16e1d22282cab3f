"""Controls that the editors share."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from referee.core.model import Model
from referee.games.thrones.model.ids import House, Track, house_name, name_of
from referee.games.thrones.model.units import Units, tidy
from referee.games.thrones.screens.widgets import TRACK_SYMBOLS, crest, unit_symbol
from referee.ui.device import Slot
from referee.ui.kit import Child, Node, button, h, picture, row, stepper
from rulebook.thrones.units import UnitKind

MOST_UNITS = 20


def beside_map(board: Node, switch: Node | None, form: Child, *, aside: bool = False, tools: Child = None) -> Node:
    """The map steps `aside` on a narrow screen while the form is not about an area."""
    return h(
        "div.t-editor",
        board,
        h("div.t-editor-tabs", switch),
        h("div.t-editor-tools", tools) if tools else None,
        h("div.t-editor-side.column", form),
        data_aside=aside,
        data_tools=bool(tools),
    )


def tabs(tap: str, labels: Mapping[str, Child], chosen: str, on: Callable[[str], object]) -> Node:
    buttons = [
        button(f"{tap}:{name}", label, partial(on, name), chosen=name == chosen, look="t-slim")
        for name, label in labels.items()
    ]
    return row(buttons, look="fill")


def unit_steppers(tap: str, kinds: Sequence[UnitKind], units: Units, on: Callable[[Units], object]) -> list[Node]:
    def count(kind: UnitKind, number: int) -> None:
        on(tidy(units | {kind: number}))

    return [
        stepper(
            f"{tap}:{kind}",
            name_of("unit", kind),
            units.get(kind, 0),
            partial(count, kind),
            high=MOST_UNITS,
            symbol=unit_symbol(kind),
        )
        for kind in dict.fromkeys((*kinds, *units))
    ]


class TrackDraft(Model):
    """A track while its houses are tapped from first to last."""

    tapped: tuple[House, ...] = ()
    before: tuple[House, ...] = ()

    @property
    def order(self) -> tuple[House, ...]:
        return (*self.tapped, *(house for house in self.before if house not in self.tapped))


def track_order(
    slot: Slot[TrackDraft], track: Track, houses: tuple[House, ...], on: Callable[[tuple[House, ...]], object]
) -> Node:
    """A tap gives a house the next place, and the others keep their order. A second tap takes it back from there."""
    name, ranking = name_of("track", track), slot.value if slot.value.order == houses else TrackDraft(before=houses)
    tapped = ranking.tapped

    def rank(house: House) -> None:
        slot.set(ranking.but(tapped=tapped[: tapped.index(house)] if house in tapped else (*tapped, house)))
        on(slot.value.order)

    places = [
        h(
            "button.button.tile.t-tab",
            crest(house),
            h("span.label", house_name(house)),
            h("small", f"{place}."),
            tap=f"track:{track}:{house}",
            on=partial(rank, house),
            aria_pressed=str(house in tapped).lower(),
        )
        for place, house in enumerate(houses, 1)
    ]
    title = h("span.caption.t-inline", picture(TRACK_SYMBOLS[track], "small"), name)
    return h("div.chips", title, h("div.t-tabs", places), role="group", aria_label=name)
