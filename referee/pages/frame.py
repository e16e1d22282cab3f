"""What surrounds every page: the bar, notices, and the sheets that may lie over it."""

import re
from dataclasses import dataclass
from functools import partial

from referee.pages.countdown import clock
from referee.pages.jobs import progress_bar
from referee.pages.keeping import nothing_is_kept
from referee.pages.menu import menu_button, menu_sheet
from referee.pages.mishaps import banner, leaving_sheet
from referee.pages.refusal import refusal_sheet
from referee.pages.restoring import travel_sheet
from referee.pages.rule import rule_sheet
from referee.pages.seat_news import appeal_sheet, overtaken_by, strips
from referee.text import say
from referee.ui.device import Device
from referee.ui.kit import Child, Handler, Node, Words, button, h, icon, icon_button
from referee.ui.past_view import PastView
from referee.ui.seat_view import AnySeatView

# These taps only lead somewhere, so they count even if the game has moved on since they were drawn.
ON_ANY_STEP = re.compile(
    r"go:[a-z-]+|menu(:.+)?|(open|drawer|notice|job|offer|travel|returned|leaving|rule-sheet|thing-sheet):.+"
)


@dataclass(frozen=True)
class Content:
    title: Words
    body: Child
    look: str = "page"  # or "play", which fills the screen and scrolls in parts
    tools: Child = None  # in the bar
    footer: Child = None  # stays in sight below the body
    over: Child = None
    banner: Child = None  # below the bar
    subtitle: Child = None


def framed(device: Device, view: AnySeatView | None, content: Content) -> Node:
    place = " ".join(device.route.get(part, "") for part in ("page", "game", "title", "tab"))
    if view and view.is_awaited and content.look == "play":
        place += view.step  # a phone scrolls back to its question
    tablet = not (view and view.seat)
    tells_all = device.route.get("page") == "backups" or not (view or device.route.get("page"))
    return h(
        "div.frame",
        _bar(device, view, content),
        _notice(device, view),
        progress_bar(device),
        nothing_is_kept(device),
        banner(device) if tablet and not tells_all else None,
        h("div.travelling", say("ui.travelling"), h("span.meter"), role="status"),
        h("div.offline", icon("reminder"), say("ui.offline"), role="status"),
        h("div", content.banner, strips(view) if view else None),
        h(f"main.{content.look}", content.body, key=place, tabindex=0 if content.look == "page" else None),
        h("footer.row", content.footer) if content.footer else None,
        h("div", content.over),
        menu_sheet(device, view),
        travel_sheet(device) or leaving_sheet(device) if tablet else None,
        refusal_sheet(view) or appeal_sheet(view) if view else None,
        rule_sheet(device),
        data_awaited=bool(view and view.is_awaited and not view.ahead),
    )


def bar_button(tap: str, symbol: str, label: Words, on: Handler | None) -> Node:
    """Loses its words, but not its name, where the bar is narrow."""
    words = h("span.label.roomy", label)
    return h("button.button", icon(symbol), words, tap=tap, on=on, aria_label=label, disabled=on is None)


def print_button() -> Node:
    words = h("span.label.roomy", say("ui.print"))
    return h("button.button", icon("aid"), words, data_print=True, aria_label=say("ui.print"))


def _bar(device: Device, view: AnySeatView | None, content: Content) -> Node:
    page = device.route.get("page", "")
    from_sketch = "1" if page == "sketch" else device.route.get("sketch", "")  # lookup then asks about the sketch
    way_out: Node
    if from_sketch and page != "sketch":
        back = say("ui.what-if" if view else "ui.sketch")
        way_out = button("go:sketch", back, partial(device.go, "sketch"), symbol="back", look="primary")
    elif view and content.look != "play":
        way_out = button("go:game", say("ui.game"), device.go, symbol="back", look="primary")
    elif view and view.seat:
        way_out = h("span.badge.gold", view.game.seats(view.setup)[view.seat])
    elif view or page or "game" in device.route:
        way_out = icon_button("go:home", "home", say("ui.home"), partial(device.go, game=""))
    else:
        way_out = h("span.crest", icon("scales"))
    look_up = partial(device.go, "rules", sketch=from_sketch)
    return h(
        f"header.bar.over-{content.look}.{'in-past' if isinstance(view, PastView) else ''}",
        way_out,
        h("h1", content.title, content.subtitle, data_subtitled=bool(content.subtitle)),
        clock(view) if view else None,
        content.tools,
        None if page == "rules" else bar_button("go:rules", "search", say("ui.rules"), look_up),
        menu_button(device),
    )


def _notice(device: Device, view: AnySeatView | None) -> Node | None:
    if device.notice is None:
        return None
    look, symbol = ("trouble", "reminder") if device.notice.error else ("", "check")
    close = icon_button("notice:close", "close", say("ui.close"), lambda: None)  # any tap clears it
    quicker = overtaken_by(view) if view and device.notice.text.key == "trouble.stale" else None
    return h(f"div.notice.{look}", icon(symbol), h("span", device.notice.text, quicker), close, role="alert")
