"""Big screen: the code for a television or a spare tablet, and what it shows. It can only watch."""

from dataclasses import replace
from functools import partial

from referee.games import screens_of
from referee.journal.access import end_watching, give_watching, watching_code
from referee.pages.countdown import clock
from referee.pages.frame import Content
from referee.pages.invitation import invitation
from referee.text import Text, say
from referee.ui.kit import Child, Node, button, h, icon, note, panel, paragraph, row
from referee.ui.screens import BigScreen
from referee.ui.seat_view import AnySeatView


def page(view: AnySeatView) -> Content:
    store, game_id = view.device.journal.store, view.open_game.id
    shown: Child
    if code := watching_code(store, game_id):
        end = button("watching:end", say("big.end"), partial(end_watching, store, game_id), look="danger")
        shown = h("div.column.big-code", invitation(view.device, seat=code), note(say("big.open")), row(end))
    else:
        give = partial(give_watching, store, game_id)
        shown = row(button("watching:give", say("big.give"), give, symbol="eye", look="primary"))
    unreachable = None if view.device.host.keyed else panel(None, paragraph(say("ui.needs-lan")), look="warning")
    return Content(say("big.title"), h("div.column.narrow", paragraph(say("big.hint")), unreachable, shown))


def watched(view: AnySeatView) -> Node:
    screens, status, head = screens_of(view.game.id), view.status, view.open_game.head
    shown = screens.big_screen(view) if screens.big_screen else _plain(view)
    awaited = h("div.big-awaited", h("span.caption", say("big.awaited")), shown.awaited)
    side = h(
        "div.big-side",
        h("header", h("h1", status.chapter), shown.progress, clock(view)),
        h("h2", status.outcome.text if status.outcome else status.question, aria_live="polite"),
        awaited if shown.awaited and not status.outcome else None,
        h("div.big-details", shown.details),
        h("div.big-last", h("span.caption", say("big.last")), h("p", head.story)),
    )
    offline = h("div.offline", icon("reminder"), say("big.offline"), role="status")
    return _inert(h(f"main.big.{view.game.id}", h("div.big-board", shown.board), side, offline))


def _plain(view: AnySeatView) -> BigScreen:
    names = view.game.seats(view.setup)
    awaited = [h("span.badge", names[seat]) for seat in view.status.awaited if seat in names]
    return BigScreen(screens_of(view.game.id).play(view).board, awaited)


def _inert(node: Node) -> Node:
    """Without any tap, so that the parts of the play screen can be used as they are."""
    if node.painted:
        return node
    tag = "div" if node.tag == "button" else node.tag
    return replace(node, tag=tag, tap="", on=None, children=tuple(map(_inert_child, node.children)))


def _inert_child(child: Child) -> Child:
    if isinstance(child, Node):
        return _inert(child)
    return child if child is None or isinstance(child, Text | str | int) else tuple(map(_inert_child, child))
