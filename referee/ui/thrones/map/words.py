"""An area in words, for the list and for those who cannot see the map."""

from referee.core.text import Text, say
from referee.thrones.ids import area_name, house_name, name_of, order_name
from referee.thrones.position import Position
from referee.thrones.units import in_words


def contents(position: Position, area: str) -> list[Text]:
    things = []
    if holding := position.areas.get(area):
        house = house_name(holding.house)
        if holding.units:
            things.append(say("thrones.ui.area.units", house=house, units=in_words(holding.units)))
        if holding.routed:
            things.append(say("thrones.ui.area.routed", house=house, units=in_words(holding.routed)))
        if holding.token:
            things.append(say("thrones.ui.area.token", house=house))
        if holding.fortification:
            things.append(say("thrones.ui.area.fortified"))
    if area in position.neutral:
        things.append(say("thrones.ui.area.neutral", strength=position.neutral[area]))
    if (token := position.orders.get(area)) == "unknown":
        things.append(say("thrones.ui.area.unknown-order"))
    elif token:
        things.append(order_name(token))
    if one_time := position.one_time.get(area):
        things.append(name_of("one-time", one_time))
    return things


def label(position: Position, area: str) -> Text:
    things = contents(position, area)
    return say("thrones.ui.area.label", area=area_name(area), things=things) if things else area_name(area)
