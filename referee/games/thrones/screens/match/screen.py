"""Match the board: the whole position beside its map, and a jump to any step."""

from dataclasses import replace
from functools import partial
from typing import Any

from referee.games.thrones.model.ids import TRACKS, House, OneTime, Track, house_name, name_of
from referee.games.thrones.model.limits import MAX_SUPPLY, POWER_TOKENS
from referee.games.thrones.queries.board import board_of
from referee.games.thrones.queries.cards import card_name, deck
from referee.games.thrones.queries.corrections import as_stored, with_holder
from referee.games.thrones.queries.houses import overview
from referee.games.thrones.queries.orders import own_one_time_orders
from referee.games.thrones.screens.fields import TrackDraft, beside_map, tabs, track_order
from referee.games.thrones.screens.map.view import map_view
from referee.games.thrones.screens.match.area import Editor, RemovedBelongings, area_editor
from referee.games.thrones.screens.match.focus import MatchFocus
from referee.games.thrones.screens.match.round import RoundDraft, round_editor
from referee.games.thrones.screens.scene import Light
from referee.games.thrones.screens.widgets import house_tabs, toggled
from referee.text import say
from referee.ui.kit import Child, Children, Node, button, chips, fold, note, stepper, toggle


def match_screen(editor: Editor) -> Node:
    view, position, keep = editor.view, editor.position, editor.set
    editor = replace(editor, set=lambda edited: keep(as_stored(edited, view.position)))
    if position == view.position:  # saved, discarded or taken back
        view.draft(RoundDraft()).clear()
        view.draft(RemovedBelongings()).clear()
    slot = view.draft(MatchFocus())
    if slot.value == MatchFocus() and position.battle:
        slot.update(area=position.battle.area)
    focus = slot.value
    area = focus.area if focus.area in board_of(view.facts, position).areas else None
    lights: dict[str, Light] = {area: "chosen"} if area and focus.tab == "area" else {}

    def open_area(area: str) -> None:
        emptied = None if area in position.areas else view.position.areas.get(area)
        slot.update(area=area, tab="area", house=emptied.house if emptied else focus.house)

    board = map_view(view.device, view.facts, position, open_area, lights, focus=area)
    labels = {name: say(f"thrones.ui.match.{name}") for name in ("area", "houses", "tracks", "round")}
    side: Child
    if focus.tab == "houses":
        side = _house(editor, focus.house if focus.house in position.houses else position.turn_order[0])
    elif focus.tab == "tracks":
        side = _tracks(editor)
    elif focus.tab == "round":
        side = round_editor(editor)
    else:
        side = area_editor(editor, area) if area else note(say("thrones.ui.match.tap-area"))
    return beside_map(
        board, tabs("tab", labels, focus.tab, lambda tab: slot.update(tab=tab)), side, aside=focus.tab != "area"
    )


def _house(editor: Editor, house: House) -> Children:
    facts, position, slot = editor.view.facts, editor.position, editor.view.draft(MatchFocus())
    state = position.houses[house]

    def change(field: str, value: Any) -> None:
        editor.set(position.with_house(house, **{field: value}))

    def spend(order: OneTime, times: int) -> None:
        change("spent", (*(other for other in state.spent if other != order), *[order] * times))

    yield house_tabs("house", position.turn_order, [house], lambda other: slot.update(house=other))
    power, supply = say("thrones.ui.edit.power"), say("thrones.ui.edit.supply")
    most = max(POWER_TOKENS, editor.view.position.houses[house].power)
    yield stepper("power", power, state.power, partial(change, "power"), high=most, symbol="thrones/power")
    yield stepper("supply", supply, state.supply, partial(change, "supply"), high=MAX_SUPPLY, symbol="thrones/barrel")
    yield note(say("thrones.ui.match.barrels", count=overview(facts, position, house).barrels.total))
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
                    high=count,
                )
                for order, count in own_one_time_orders(facts, house).items()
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
        editor.set(with_holder(position, track, house))

    yield note(say("thrones.ui.edit.tracks.hint"))
    for track in TRACKS:
        yield track_order(
            editor.view.draft(TrackDraft(), track), track, position.tracks[track], partial(reorder, track)
        )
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
