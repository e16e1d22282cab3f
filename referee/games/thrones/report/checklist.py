"""What to do on the board, from the difference between two positions."""

from collections.abc import Iterator

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import TRACKS, House, area_name, area_names, house_name, house_names, name_of
from referee.games.thrones.model.orders import is_assumed
from referee.games.thrones.model.position import ACTION_STEPS, Position
from referee.games.thrones.model.units import Units, common, in_words, minus, parts, plus, size, total
from referee.games.thrones.rules.hands import card_name
from referee.games.thrones.rules.hooks import Variant, having
from referee.games.thrones.rules.orders import TWINS
from referee.text import Text, say


def checklist(facts: Facts, before: Position, after: Position) -> Iterator[Text]:
    houses = [house for house in after.turn_order if house in before.houses]
    if not _over(before) and not _over(after):
        yield from _orders(before, after)
    yield from _area_pieces(before, after)
    for house in houses:
        yield from _units(before, after, house)
    yield from _routed(before, after)
    for house in houses:
        yield from _house(facts, before, after, house)
    yield from _tracks(before, after)
    yield from _markers(before, after)
    for variant in having(facts, after.setup, Variant.checklist):
        yield from variant.checklist(facts, before, after)


def _over(position: Position) -> bool:
    return position.task.step == "game-over"


def _acting(position: Position) -> bool:
    return position.phase in ACTION_STEPS


def _orders(before: Position, after: Position) -> Iterator[Text]:
    """Naming an unknown order changes nothing on the board, and one that stays unknown may not be there at all."""
    if before.phase == "planning" and before.round == after.round and _acting(after):
        yield say("thrones.do.reveal-orders")
    elif after.phase == "planning" and before.round == after.round and _acting(before):
        yield say("thrones.do.hide-orders")
    elif not _acting(after) and (_acting(before) or after.round > before.round):
        yield say("thrones.do.clear-orders")
    elif _acting(after) and not _acting(before):
        yield say("thrones.do.restore-orders")
    else:
        yield from _single_orders(before, after)


def _single_orders(before: Position, after: Position) -> Iterator[Text]:
    if area := _named_as_none(before, after):
        yield say("thrones.do.maybe-order" if area in after.orders else "thrones.do.no-order", area=area_name(area))
        return
    gone = [area for area in before.orders if area not in after.orders]
    if gone and not after.orders and after.task.step == "consolidate":
        yield say("thrones.do.clear-normal-orders")
    elif gone:
        yield say("thrones.do.remove-orders", count=len(gone), areas=area_names(gone))
    if back := [area for area, token in after.orders.items() if token == "unknown" and area not in before.orders]:
        yield say("thrones.do.return-orders", count=len(back), areas=area_names(back))
    for area, token in after.orders.items():
        if token != "unknown" and before.orders.get(area) not in (token, "unknown"):
            guessed = is_assumed(before, area) or is_assumed(after, area)
            if not (guessed and TWINS.get(token) == before.orders.get(area)):
                yield say("thrones.do.place-order", order=name_of("order", token), area=area_name(area))


def _named_as_none(before: Position, after: Position) -> str | None:
    """The area whose unknown order turns out to be none, or is unknown again, if nothing else has happened."""
    changed = dict(before.orders.items() ^ after.orders.items())
    alone = len(before.orders.keys() ^ after.orders.keys()) == 1 and list(changed.values()) == ["unknown"]
    return next(iter(changed)) if alone and before.but(orders=after.orders, verdict=after.verdict) == after else None


def _area_pieces(before: Position, after: Position) -> Iterator[Text]:
    for area, force in before.neutral.items():
        if after.neutral.get(area) != force:
            yield say("thrones.do.remove-neutral", area=area_name(area))
    for area, force in after.neutral.items():
        if before.neutral.get(area) != force:
            yield say("thrones.do.place-neutral", area=area_name(area), strength=force)
    for area, house in _only_in(before, after, "token"):
        yield say("thrones.do.remove-token", house=house_name(house), area=area_name(area))
    for area, house in _only_in(after, before, "token"):
        yield say("thrones.do.place-token", house=house_name(house), area=area_name(area))
    for area, _ in _only_in(before, after, "fortification"):
        yield say("thrones.do.remove-fortification", area=area_name(area))
    for area, _ in _only_in(after, before, "fortification"):
        yield say("thrones.do.place-fortification", area=area_name(area))


def _only_in(one: Position, other: Position, piece: str) -> list[tuple[str, House]]:
    def having_it(position: Position) -> list[tuple[str, House]]:
        return [(area, holding.house) for area, holding in position.areas.items() if getattr(holding, piece)]

    elsewhere = having_it(other)
    return [place for place in having_it(one) if place not in elsewhere]


def _standing(position: Position, house: House) -> dict[str, Units]:
    """Where the house's pieces are. Those of an attack stand in the embattled area."""
    units = {area: holding.everyone for area, holding in position.areas.items() if holding.house == house}
    if (battle := position.battle) and battle.attacker.house == house:
        for area, attacking in battle.attacks.items():
            units[area] = plus(units.get(area, {}), attacking)
    return units


def _surplus(one: dict[str, Units], other: dict[str, Units]) -> dict[str, Units]:
    return {area: more for area, units in one.items() if (more := minus(units, other.get(area, {})))}


def _swapped(gone: Units, come: Units) -> tuple[Units, Units] | None:
    """In one area: footmen that were upgraded, or the other way round. They have not gone anywhere."""
    number = min(size(gone), size(come))
    if "footman" not in plus(gone, come):
        return None
    return next(parts(gone, number)), next(parts(come, number))


def _units(before: Position, after: Position, house: House) -> Iterator[Text]:
    old, new, name = _standing(before, house), _standing(after, house), house_name(house)
    if old == new:
        return
    gone, come = _surplus(old, new), _surplus(new, old)
    for area in [area for area in gone if area in come]:
        if swap := _swapped(gone[area], come[area]):
            gone[area], come[area] = minus(gone[area], swap[0]), minus(come[area], swap[1])
            yield say(
                "thrones.do.replace", house=name, old=in_words(swap[0]), new=in_words(swap[1]), area=area_name(area)
            )
    gone, come = _surplus(gone, {}), _surplus(come, {})
    if not minus(total(come), total(gone)) or not minus(total(gone), total(come)):
        for origin in gone if min(len(gone), len(come)) == 1 else ():
            for target in come:
                if moved := common(gone[origin], come[target]):
                    gone[origin], come[target] = minus(gone[origin], moved), minus(come[target], moved)
                    route = {"origin": area_name(origin), "target": area_name(target)}
                    yield say("thrones.do.move", house=name, units=in_words(moved), **route)
    for key, groups in (("thrones.do.remove", gone), ("thrones.do.place", come)):
        for area, units in groups.items():
            if units:
                yield say(key, house=name, units=in_words(units), area=area_name(area))


def _routed(before: Position, after: Position) -> Iterator[Text]:
    for area, holding in after.areas.items():
        old = before.areas.get(area)
        was = old.routed if old and old.house == holding.house else {}
        if down := minus(holding.routed, was):
            yield say("thrones.do.rout", house=house_name(holding.house), units=in_words(down), area=area_name(area))
        if old and (up := common(minus(was, holding.routed), minus(holding.units, old.units))):
            yield say("thrones.do.stand-up", house=house_name(holding.house), units=in_words(up), area=area_name(area))


def _house(facts: Facts, before: Position, after: Position, house: House) -> Iterator[Text]:
    old, new, name = before.houses[house], after.houses[house], house_name(house)
    if new.power != old.power:
        key = "thrones.do.gain-power" if new.power > old.power else "thrones.do.lose-power"
        yield say(key, house=name, count=abs(new.power - old.power), power=new.power)
    if new.supply != old.supply:
        yield say("thrones.do.supply", house=name, level=new.supply)
    if discarded := [card_name(facts, card) for card in new.discards if card not in old.discards]:
        yield say("thrones.do.discard", house=name, cards=discarded)
    if recovered := [card_name(facts, card) for card in old.discards if card not in new.discards]:
        yield say("thrones.do.recover", house=name, cards=recovered)


def _tracks(before: Position, after: Position) -> Iterator[Text]:
    for track in TRACKS:
        if before.tracks[track] != after.tracks[track]:
            yield say("thrones.do.track", track=name_of("track", track), houses=house_names(after.tracks[track]))
        if before.holder(track) != after.holder(track):
            yield say("thrones.do.hand-over", token=name_of("token", track), house=house_name(after.holder(track)))


def _markers(before: Position, after: Position) -> Iterator[Text]:
    if before.blade_used != after.blade_used:
        yield say("thrones.do.blade-used" if after.blade_used else "thrones.do.blade-ready")
    if before.wildlings != after.wildlings:
        yield say("thrones.do.wildlings", strength=after.wildlings)
    if before.round != after.round:
        yield say("thrones.do.round", round=after.round)
