"""Making a corrected position agree with itself."""

from collections import Counter

from referee.games.thrones.model.battle import Fighter
from referee.games.thrones.model.position import Position
from referee.games.thrones.rules.holdings import put
from referee.games.thrones.steps.battle.field import go_on


def is_unopposed(position: Position) -> bool:
    """Whether a correction has left one side of an undecided battle with nobody. A card that did so is no such case."""
    battle = position.battle
    if battle is None or battle.winner:
        return False
    if not battle.units:
        return not battle.attacker.slain
    if _defender(position) or battle.area in position.neutral:
        return False
    return not (battle.defender and battle.defender.slain)


def _defender(position: Position) -> Fighter | None:
    assert position.battle
    house = position.occupier(position.battle.area)
    return Fighter(house=house) if house and house != position.battle.attacker.house else None


def _face_the_board(position: Position) -> Position:
    """An undecided battle is fought by those who stand there. Against someone else, it begins again."""
    battle = position.battle
    if battle is None or battle.winner:
        return position
    afresh = {"attacker": Fighter(house=battle.attacker.house), "support": {}, "abilities": (), "marches_again": False}
    if is_unopposed(position):
        return go_on(position.but(secrets={}), "battle-end", defender=None, winner="attacker", **afresh)
    now, was = _defender(position), battle.defender
    if (now and now.house) == (was and was.house) or (was and was.slain and not now):
        return position
    return go_on(position.but(secrets={}), "battle-support", defender=now, **afresh)


def tidy(position: Position) -> Position:
    """Drop what cannot lie where there are no units, and count every order on the board as placed."""
    for area, holding in position.areas.items():
        if not holding.manned:
            position = put(position, area, holding)
    position = position.but(
        orders={area: token for area, token in position.orders.items() if position.occupier(area)},
        one_time={area: order for area, order in position.one_time.items() if position.occupier(area)},
    )
    for house, state in position.houses.items():
        own = [token for area, token in position.orders.items() if position.occupier(area) == house]
        if missing := Counter(token for token in own if token != "unknown") - Counter(state.placed):
            position = position.with_house(house, placed=(*state.placed, *missing.elements()))
    return _face_the_board(position)
