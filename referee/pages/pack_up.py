"""Pack up: first what would be lost with the box, then one sheet to print."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from functools import partial

from referee.core.inventory import Part
from referee.games import screens_of
from referee.journal.log import log
from referee.pages.boxes import box_names
from referee.pages.countdown import count_down
from referee.pages.frame import Content, print_button
from referee.pages.hands import Hands, in_hand, tiles
from referee.pages.mend import unfinished
from referee.pages.names import game_name, local, on_day
from referee.pages.tick_list import items_of
from referee.pages.unsaved import Unsaved
from referee.text import say
from referee.ui.kit import Children, button, h, icon_button, note, panel, paragraph, picture, row
from referee.ui.seat_view import AnySeatView


def hands_of(view: AnySeatView) -> Hands:
    packing = screens_of(view.game.id).packing
    assert packing
    return Hands(view, packing)


def parts_of(hands: Hands) -> Sequence[Part]:
    """Only the tablet asks, so they hold no more than it sees."""
    view = hands.view
    lines = log(view.device.journal, view.open_game.id, None, up_to=view.open_game.head.number)
    return hands.packing.parts(view.facts, view.position, [line.story for line in reversed(lines)])


def page(view: AnySeatView) -> Content:
    hands = hands_of(view)
    if view.seat:
        own = [(note(say("evening.pack.own")), hands.moved_on(), hands.form(holder)) for holder in hands.holders]
        return Content(say("evening.pack"), own or note(say("evening.pack.own.nothing")))

    def finish() -> None:
        now = {"when": datetime.now(UTC), "number": view.asking.number, "resumed": False}
        hands.change(lambda packed: packed.but(**now))
        count_down(view, None)
        view.device.go("sheet")

    footer = (
        h("div.grows", note(say("evening.pack.skip"))),
        button("pack:sheet", say("evening.pack.finish"), finish, symbol="box", look="primary"),
    )
    over = in_hand(hands, hands.form)
    return Content(say("evening.pack"), list(_questions(hands)), footer=footer, over=over, banner=unfinished(view))


def sheet_page(view: AnySeatView) -> Content:
    device, hands = view.device, hands_of(view)
    names, in_play = box_names(view.game.id, device.language), view.game.boxes(view.setup)
    head = h(
        "header",
        h("h2", game_name(view.game.id, view.open_game.name)),
        h("p.boxes", [h("span", name) for box, name in names.items() if box in in_play]),
        note(on_day(device, local(hands.packed.when).date())) if hands.packed else None,
    )
    parts = [
        h("section", h("h3", picture(part.symbol, "small"), part.title, view.player(part.owner)), items_of(part))
        for part in (*parts_of(hands), *_open_piles(hands))
    ]
    drawn = hands.packing.picture(view.facts, view.position, device.language)
    body = h("p.note.unprinted", say("evening.sheet.hint")), h("div.packed", head, h("div.parts", drawn, parts))
    footer = (
        icon_button("go:pack", "back", say("evening.back"), partial(device.go, "pack")),
        button("go:rebuild", say("evening.rebuild"), partial(device.go, "rebuild")),
        button("sheet:done", say("evening.sheet.done"), partial(device.go, game=""), symbol="home", look="primary"),
    )
    return Content(say("evening.sheet"), body, tools=print_button(), footer=footer)


def _open_piles(hands: Hands) -> Iterator[Part]:
    for holder in hands.holders:
        if hands.packing.items and not holder.secret and hands.has(holder):
            yield Part(holder.id, holder.name, tuple(hands.packing.items(hands.view.facts, hands.of(holder))))


def _questions(hands: Hands) -> Children:
    view, ask_openly = hands.view, hands.packing.in_the_open
    match = button("go:match", say("ui.match"), partial(view.device.go, "match"), symbol="edit")
    unsaved = Unsaved(view).position != view.position
    words = h("p.grows.roomy-text", say("evening.pack.unsaved" if unsaved else "evening.pack.match"))
    yield panel(None, row(words, match), look="warning" if unsaved else "")
    if hands.holders:
        how = say("evening.pack.phones") if view.device.host.phones else None
        hint = paragraph(say("evening.pack.secrets.hint"), " ", how)
        yield panel(say("evening.pack.secrets"), hint, hands.moved_on(), tiles(hands, hands.holders))
    yield ask_openly(view) if ask_openly else None  # last, since it can fill the screen
