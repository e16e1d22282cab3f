"""My copy of Thrones: icons and borders corrected on the map, the set-ups, and the cards."""

from functools import partial

from referee.core.model import Model
from referee.core.patch import Patch
from referee.games.thrones.model.board import Board
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import DECKS, HOUSES, AreaId, Deck, Westeros, area_name, area_names, name_of
from referee.games.thrones.model.setup import Setup
from referee.games.thrones.queries.board import board_for
from referee.games.thrones.queries.my_copy import border_fix, icon_fix, wildling_icon_fix
from referee.games.thrones.queries.setup import STARTS, start_position, usual_setup
from referee.games.thrones.queries.westeros import has_icon
from referee.games.thrones.screens.amending import amend, confirm
from referee.games.thrones.screens.fields import beside_map, tabs
from referee.games.thrones.screens.map.ground import MOST_ICONS_OF_A_KIND
from referee.games.thrones.screens.map.view import map_view
from referee.games.thrones.screens.my_copy.cards import card_copy
from referee.games.thrones.screens.scene import Light
from referee.games.thrones.screens.setup.start_values import start_editor
from referee.text import say
from referee.ui.kit import (
    Child,
    Children,
    Node,
    button,
    chips,
    h,
    heading,
    note,
    panel,
    row,
    stepper,
    toggle,
    unconfirmed,
)
from referee.ui.screens import CopyEditor


class MyCopyFocus(Model):
    tab: str = "map"
    players: int = 5
    area: AreaId | None = None
    borders: bool = False  # a tap on the map draws a border or rubs it out


def my_copy_screen(editor: CopyEditor[Facts]) -> Children:
    slot = editor.device.keep(MyCopyFocus())
    page = slot.value
    setup: Setup = editor.setup or usual_setup(editor.facts, page.players if page.players in STARTS else 5)
    labels = {name: say(f"thrones.ui.copy.{name}") for name in ("map", "setups", "cards", "westeros")}
    yield tabs("copy", labels, page.tab, lambda tab: slot.update(tab=tab))
    if page.tab == "cards":
        yield card_copy(editor)
    elif page.tab == "westeros":
        yield h("div.t-halves", [_deck(editor, deck) for deck in DECKS])
    elif page.tab == "setups":
        counts: dict[int, Child] = {number: number for number in STARTS}
        choose = chips(
            "players", say("thrones.ui.setup.players"), counts, [page.players], lambda n: slot.update(players=n)
        )
        yield None if editor.setup else choose
        yield start_editor(editor, setup)
    else:
        yield _map(editor, setup)


def _map(editor: CopyEditor[Facts], setup: Setup) -> Node:
    slot, facts = editor.device.keep(MyCopyFocus()), editor.facts
    board = board_for(facts, setup)
    printed = facts.boards[board.id].areas
    area = slot.value.area if slot.value.area in printed else None

    def tapped(other: str) -> None:
        if other not in printed:
            slot.update(area=facts.boards[board.id].ports[other].land, borders=False)
        elif area and slot.value.borders and other != area:
            fix, ends = (
                border_fix(facts, board.id, area, other, exists=other not in board.neighbours[area]),
                (area, other),
            )

            def borders(facts: Facts) -> object:
                return [set(facts.boards[board.id].areas[end].neighbours) for end in ends]

            amend(editor, f"{board.id} {sorted(ends)}", fix, borders)
        else:
            slot.update(area=other, borders=False)

    lights: dict[str, Light] = {**dict.fromkeys(board.neighbours[area], "open"), area: "chosen"} if area else {}
    bare = start_position(facts, setup).but(areas={}, neutral={})
    boards = {5: say("thrones.ui.copy.board.base"), len(HOUSES): say("thrones.ui.copy.board.six")}
    shown = len(HOUSES) if board.id == "six_player" else 5
    return beside_map(
        map_view(editor.device, facts, bare, tapped, lights, focus=area),
        None
        if editor.setup
        else chips("board", say("thrones.ui.copy.board"), boards, [shown], lambda n: slot.update(players=n)),
        _area(editor, board, area) if area else note(say("thrones.ui.copy.tap-area")),
    )


def _area(editor: CopyEditor[Facts], board: Board, area: str) -> Children:
    slot, facts, printed = editor.device.keep(MyCopyFocus()), editor.facts, board.areas[area]

    def icons(facts: Facts) -> object:
        return facts.boards[board.id].areas[area].model_dump(include={"castle", "barrels", "crowns"})

    def read(field: str, value: int | str) -> None:
        amend(editor, f"{board.id} {area}", icon_fix(facts, board.id, area, **{field: value}), icons)

    yield h("h2", area_name(area), unconfirmed() if printed.unconfirmed else None)
    if printed.kind == "land":
        castles = {castle: say(f"thrones.ui.castle.{castle}") for castle in ("none", "city", "stronghold")}
        yield chips("castle", say("thrones.ui.copy.castle"), castles, [printed.castle], partial(read, "castle"))
        for field, symbol in (("barrels", "thrones/barrel"), ("crowns", "thrones/crown")):
            label, number = say(f"thrones.ui.copy.{field}"), getattr(printed, field)
            yield stepper(field, label, number, partial(read, field), high=MOST_ICONS_OF_A_KIND, symbol=symbol)
    yield note(say("thrones.ui.area.borders", areas=area_names(board.neighbours[area])))
    label, hint = say("thrones.ui.copy.borders"), say("thrones.ui.copy.borders.hint")
    yield toggle("borders", label, slot.value.borders, lambda on: slot.update(borders=on), hint=hint)
    for name, port in facts.boards[board.id].ports.items():
        seas = {sea: area_name(sea) for sea in (port.sea, *board.neighbours[area]) if sea in board.seas}
        if port.land == area and len(seas) > 1:
            yield chips("port", say("thrones.ui.copy.port"), seas, [port.sea], partial(_moor, editor, board, name))
    if printed.unconfirmed:
        agreed: Patch = {"boards": {board.id: {"areas": {area: {"unconfirmed": []}}}}}
        yield button("agree", say("thrones.ui.copy.agree"), partial(confirm, editor, agreed), symbol="check")


def _moor(editor: CopyEditor[Facts], board: Board, port: str, sea: str) -> None:
    fix: Patch = {"boards": {board.id: {"ports": {port: {"sea": sea, "evidence": "printed"}}}}}
    amend(editor, f"{board.id} {port}", fix, lambda facts: facts.boards[board.id].ports[port].sea)


def _deck(editor: CopyEditor[Facts], deck: Deck) -> Node:
    def read(card: Westeros, icon: bool | None) -> None:
        printed = editor.printed.decks[deck].get(card)
        unread: Patch = {"wildling_icon": None, "icon_evidence": printed and printed.icon_evidence}
        fix = {"decks": {deck: {card: unread}}} if icon is None else wildling_icon_fix(deck, card, icon=icon)
        amend(editor, f"{deck} {card}", fix, lambda facts: has_icon(facts, deck, card))

    def switch(card: Westeros) -> Node:
        mine, tap = editor.facts.decks[deck][card], f"icon:{deck}:{card}"
        name = name_of("westeros", card), None if mine.icon_evidence == "printed" else unconfirmed()
        if mine.wildling_icon is not None and has_icon(editor.printed, deck, card) is not None:
            return toggle(tap, name, mine.wildling_icon, partial(read, card))
        # We do not know this one, and a switch would say that we did.
        answers = [
            button(
                f"{tap}:{word}", say(f"thrones.ui.{word}"), partial(read, card, None if chosen else icon), chosen=chosen
            )
            for word, icon in (("yes", True), ("no", False))
            for chosen in [mine.wildling_icon is icon]
        ]
        return row(h("b.grows", name), answers, look="t-icon-question")

    switches = [switch(card) for card in editor.facts.decks[deck]]
    title = say("thrones.ui.westeros.deck", deck=name_of("deck", deck))
    return panel(title, heading(say("thrones.ui.copy.wildling-icons")), switches)
