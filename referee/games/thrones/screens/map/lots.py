"""All that lies in one area, as a value by which its picture and its words can be cached."""

from functools import lru_cache
from typing import NamedTuple

from referee.games.thrones.model.ids import area_name, house_name, name_of, order_name
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.units import in_words
from referee.text import Text, render, say
from rulebook.schema import Language
from rulebook.thrones.units import UnitKind

Counts = tuple[tuple[UnitKind, int], ...]
FACE_DOWN = "face-down"  # in place of a one-time order


class Lot(NamedTuple):
    house: str | None = None
    units: Counts = ()
    routed: Counts = ()
    token: bool = False
    fortification: bool = False
    order: str | None = None
    one_time: str | None = None
    neutral: int | None = None


def lot_of(position: Position, area: str) -> Lot:
    held = position.areas.get(area)
    if held is None:
        return Lot(neutral=position.neutral.get(area))
    units, routed = tuple(held.units.items()), tuple(held.routed.items())
    orders = position.orders.get(area), position.one_time.get(area)
    return Lot(held.house, units, routed, held.token, held.fortification, *orders)


def contents(lot: Lot) -> list[Text]:
    things = []
    if lot.house:
        house = house_name(lot.house)
        if lot.units:
            things.append(say("thrones.ui.area.units", house=house, units=in_words(dict(lot.units))))
        if lot.routed:
            things.append(say("thrones.ui.area.routed", house=house, units=in_words(dict(lot.routed))))
        if lot.token:
            things.append(say("thrones.ui.area.token", house=house))
    if lot.fortification:
        things.append(say("thrones.ui.area.fortified"))
    if lot.neutral is not None:
        things.append(say("thrones.ui.area.neutral", strength=lot.neutral))
    if lot.order:
        things.append(say("thrones.ui.area.unknown-order") if lot.order == "unknown" else order_name(lot.order))
    if lot.one_time:
        things.append(name_of("one-time", lot.one_time))
    return things


@lru_cache(512)
def label(area: str, lot: Lot, language: Language) -> str:
    """For those who cannot see the map."""
    things = contents(lot)
    text = say("thrones.ui.area.label", area=area_name(area), things=things) if things else area_name(area)
    return render(text, language)
