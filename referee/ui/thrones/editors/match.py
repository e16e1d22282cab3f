"""Match the board: the whole position beside its map, and a jump to any step."""

from functools import partial
from typing import Any

from referee.core.text import say
from referee.thrones.battle.hands import card_name, deck
from referee.thrones.board import board_of
from referee.thrones.holdings import dropping
from referee.thrones.ids import DECKS, TRACKS, Deck, House, OneTime, Track, Westeros, house_name, name_of
from referee.thrones.jumps import JUMPS, jump, without_lasting
from referee.thrones.orders import BANS
from referee.thrones.start import barrels
from referee.thrones.steps.westeros import MOST_WILDLINGS, WILDLING_STEP
from referee.thrones.stock import POWER_TOKENS
from referee.thrones.supply import MAX_LEVEL
from referee.thrones.variants.westeros_queue import ROW
from referee.thrones.victory import LAST_ROUND
from referee.ui.kit import Child, Children, Node, button, chips, fold, h, note, stepper, toggle
from referee.ui.thrones.editors.fields import beside_map, tabs, track_order
from referee.ui.thrones.editors.focus import Focus
from referee.ui.thrones.editors.match_area import Editor, area_editor
from referee.ui.thrones.map.view import map_view
from referee.ui.thrones.parts import house_tabs, number_pad, toggled
from referee.ui.thrones.scene import Light
from referee.ui.thrones.steps.westeros import deck_column
from referee.ui.thrones.variants.queue import open_cards

IDLE: Westeros = "last-days-of-summer"


def match(editor: Editor) -> Node:
    desk, position = editor.desk, editor.position
    slot = desk.draft(Focus())
    focus = slot.value
    area = focus.area if focus.area in board_of(desk.facts, position).areas else None
    lights: dict[str, Light] = {area: "chosen"} if area and focus.tab == "area" else {}
    board = map_view(
        desk.device, desk.facts, position, lambda area: slot.update(area=area, tab="area"), lights, focus=area
    )
    labels = {name: say(f"thrones.ui.match.{name}") for name in ("area", "houses", "tracks", "round")}
    side: Child
    if focus.tab == "houses":
        side = _house(editor, focus.house if focus.house in position.houses else position.turn_order[0])
    elif focus.tab == "tracks":
        side = _tracks(editor)
    elif focus.tab == "round":
        side = _round(editor)
    else:
        side = area_editor(editor, area) if area else note(say("thrones.ui.match.tap-area"))
    return beside_map(
        board, tabs("tab", labels, focus.tab, lambda tab: slot.update(tab=tab)), side, aside=focus.tab != "area"
    )


def _house(editor: Editor, house: House) -> Children:
    facts, position, slot = editor.desk.facts, editor.position, editor.desk.draft(Focus())
    state = position.houses[house]

    def change(field: str, value: Any) -> None:
        editor.set(position.with_house(house, **{field: value}))

    def spend(order: OneTime, times: int) -> None:
        change("spent", (*(other for other in state.spent if other != order), *[order] * times))

    yield house_tabs("house", position.turn_order, [house], lambda other: slot.update(house=other))
    power, supply = say("thrones.ui.edit.power"), say("thrones.ui.edit.supply")
    yield stepper("power", power, state.power, partial(change, "power"), high=POWER_TOKENS, symbol="thrones/power")
    yield stepper("supply", supply, state.supply, partial(change, "supply"), high=MAX_LEVEL, symbol="thrones/barrel")
    yield note(say("thrones.ui.match.barrels", count=barrels(facts, position, house).total))
    cards = {card: card_name(facts, card) for card in deck(facts, position, house)}
    label = say("thrones.ui.match.discards")
    yield chips("discard", label, cards, state.discards, lambda card: change("discards", toggled(state.discards, card)))
    if "one-time-orders" in position.setup.variants:
        yield fold(
            say("thrones.ui.match.spent"),
            [
                stepper(
                    f"spent:{order}",
                    name_of("one-time", order),
                    state.spent.count(order),
                    partial(spend, order),
                    high=one.count,
                )
                for order, one in facts.one_time_orders.items()
                if one.house in (None, house)
            ],
        )
    if state.placed:
        lying = tuple(
            token for area, token in position.orders.items() if position.occupier(area) == house and token != "unknown"
        )
        used = say("thrones.ui.match.placed", orders=[name_of("order", token) for token in state.placed])
        forget = partial(change, "placed", lying) if sorted(lying) != sorted(state.placed) else None
        yield note(used), button("forget-placed", say("thrones.ui.match.placed.forget"), forget)


def _tracks(editor: Editor) -> Children:
    position = editor.position

    def reorder(track: Track, houses: tuple[House, ...]) -> None:
        editor.set(position.but(tracks=position.tracks | {track: houses}))

    def hand_over(track: Track, house: House) -> None:
        others = dropping(position.borrowed, track)
        editor.set(position.but(borrowed=others if house == position.tracks[track][0] else others | {track: house}))

    yield note(say("thrones.ui.edit.tracks.hint"))
    yield [track_order(track, position.tracks[track], partial(reorder, track)) for track in TRACKS]
    label = say("thrones.ui.match.blade-used")
    yield toggle("blade-used", label, position.blade_used, lambda used: editor.set(position.but(blade_used=used)))
    houses = {house: house_name(house) for house in position.turn_order}
    yield fold(
        say("thrones.ui.match.borrowed"),
        [
            chips(
                f"holder:{track}", name_of("token", track), houses, [position.holder(track)], partial(hand_over, track)
            )
            for track in TRACKS
        ],
    )


def _round(editor: Editor) -> Children:
    facts, position = editor.desk.facts, editor.position

    def change(field: str, value: Any) -> None:
        editor.set(position.but(**{field: value}))

    def count(number: int) -> None:
        stored = editor.desk.position
        editor.set(
            (without_lasting(position, stored) if position.round == stored.round else position).but(round=number)
        )

    yield stepper("round", say("thrones.ui.match.number"), position.round, count, low=1, high=LAST_ROUND)
    label = say("thrones.ui.match.wildlings")
    strengths = range(0, MOST_WILDLINGS + 1, WILDLING_STEP)
    yield h(
        "div.chips",
        h("span.caption", label),
        number_pad("wildlings", label, strengths, position.wildlings, partial(change, "wildlings")),
    )
    yield _step(editor)
    lasting: dict[Westeros, Child] = {card: name_of("westeros", card) for card in (*BANS.values(), "rains-of-autumn")}
    label = say("thrones.ui.match.in-force")
    yield chips("drawn", label, lasting, position.drawn, lambda card: change("drawn", toggled(position.drawn, card)))
    if "one-time-orders" in position.setup.variants:
        houses = {house: house_name(house) for house in position.turn_order}
        bound = [position.deceived] if position.deceived else []
        label = say("thrones.ui.match.deceived")
        yield chips(
            "deceived", label, houses, bound, lambda house: change("deceived", None if house in bound else house)
        )
    if "westeros-queue" in position.setup.variants:

        def set_row(deck: Deck, cards: tuple[Westeros, ...]) -> None:
            change("queue", position.queue | {deck: cards})

        yield fold(
            name_of("variant", "westeros-queue"), open_cards(facts, dict.fromkeys(DECKS, ROW), position.queue, set_row)
        )


def _step(editor: Editor) -> Children:
    facts, position, slot = editor.desk.facts, editor.position, editor.desk.draft(Focus())
    focus = slot.value

    def go(to: str, to_come: tuple[Westeros, ...] = ()) -> None:
        slot.update(jump=to, to_come=to_come)
        editor.set(jump(facts, position, to, to_come))

    steps = {name: say(f"thrones.jump.{name}") for name in JUMPS}
    chosen = focus.jump if position.stack != editor.desk.position.stack else None
    yield chips("step", say("thrones.ui.match.step"), steps, [chosen or position.task.step], go)
    if chosen and len(position.stack) > 1:
        decks = DECKS[1:] if chosen in facts.decks[DECKS[0]] else DECKS[2:] if chosen != "wildlings" else ()
        # A deck with nothing left to resolve counts as its card that does nothing.
        later = dict.fromkeys(decks, IDLE) | dict(zip(decks, focus.to_come, strict=False))
        columns = [
            deck_column(
                facts, deck, card, partial(lambda deck, card: go(chosen, (*(later | {deck: card}).values(),)), deck)
            )
            for deck, card in later.items()
        ]
        yield fold(say("thrones.ui.match.to-come"), h("div.t-decks", columns)) if columns else None
