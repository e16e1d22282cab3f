"""A house's power, supply and cards."""

from functools import partial
from typing import Any

from referee.games.thrones.model.ids import House, OneTime, name_of
from referee.games.thrones.model.limits import MAX_SUPPLY, POWER_TOKENS
from referee.games.thrones.queries.cards import card_name, deck
from referee.games.thrones.queries.houses import overview
from referee.games.thrones.queries.orders import own_one_time_orders
from referee.games.thrones.queries.pointing import supply_by_barrels, with_supply_by_barrels
from referee.games.thrones.screens.match.editor import Editor
from referee.games.thrones.screens.widgets import house_tabs, toggled
from referee.text import say
from referee.ui.kit import Children, Node, Words, button, chips, fold, note, number_picker


def house_in_focus(editor: Editor) -> House:
    house = editor.focus.value.house
    return house if house in editor.position.houses else editor.position.setup.players[0]


def house_editor(editor: Editor) -> Children:
    facts, position, house = editor.facts, editor.position, house_in_focus(editor)
    state = position.houses[house]

    def change(field: str, value: Any) -> None:
        editor.set(position.with_house(house, **{field: value}))

    def spend(order: OneTime, times: int) -> None:
        change("spent", (*(other for other in state.spent if other != order), *[order] * times))

    cards = {card: card_name(facts, card) for card in deck(facts, position, house)}
    label = say("thrones.ui.match.discards")
    yield house_tabs("house", position.turn_order, [house], lambda other: editor.focus.update(house=other))
    yield chips("discard", label, cards, state.discards, lambda card: change("discards", toggled(state.discards, card)))
    yield supply_picker(editor, house)
    yield power_picker(editor, house)
    proposed = with_supply_by_barrels(facts, position, *position.houses)
    for_all = partial(editor.set, proposed, open_supply=()) if proposed != position else None
    yield button("by-barrels", say("thrones.tools.by-barrels"), for_all, symbol="thrones/barrel")
    if "one-time-orders" in position.setup.variants:
        counts = [
            number_picker(
                f"spent:{order}",
                name_of("one-time", order),
                range(count + 1),
                state.spent.count(order),
                partial(spend, order),
            )
            for order, count in own_one_time_orders(facts, house).items()
        ]
        yield fold(say("thrones.ui.match.spent"), counts)
    if state.placed:
        lying = tuple(
            token for area, token in position.orders.items() if position.occupier(area) == house and token != "unknown"
        )
        used = say("thrones.ui.match.placed", orders=[name_of("order", token) for token in state.placed])
        forget = partial(change, "placed", lying) if sorted(lying) != sorted(state.placed) else None
        yield note(used), button("forget-placed", say("thrones.ui.match.placed.forget"), forget)


def power_picker(editor: Editor, house: House) -> Node:
    position, stored = editor.position, editor.stored.houses[house].power
    return number_picker(
        "power",
        say("thrones.ui.edit.power"),
        (*range(POWER_TOKENS + 1), stored),
        position.houses[house].power,
        lambda power: editor.set(position.with_house(house, power=power)),
        symbol="thrones/power",
    )


def supply_picker(editor: Editor, house: House, label: Words | None = None) -> Node:
    facts, position, unstated = editor.facts, editor.position, editor.sketch.open_supply

    def state(level: int) -> None:
        others = tuple(other for other in unstated if other != house)
        editor.set(position.with_house(house, supply=level), open_supply=others)

    hint = say("thrones.ui.match.barrels", count=overview(facts, position, house).barrels.total)
    why = say("thrones.tools.supply.assumed" if editor.saves_itself else "thrones.tools.supply.follows")
    return number_picker(
        "supply",
        label or say("thrones.ui.edit.supply"),
        (*range(MAX_SUPPLY + 1), editor.stored.houses[house].supply),
        position.houses[house].supply,
        state,
        symbol="thrones/barrel",
        hint=(why, " ", hint) if house in unstated else hint,
        proposed=supply_by_barrels(facts, position, house),
    )
