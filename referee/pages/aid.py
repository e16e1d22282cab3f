"""The player aid for exactly the boxes in play, on screen and on paper."""

from collections.abc import Collection, Iterable
from functools import partial

from referee.core.model import Model
from referee.pages.frame import Content
from referee.pages.rule import rule_glyph
from referee.pages.titles import chosen_title, title_tabs
from referee.text import say
from referee.ui.device import Device
from referee.ui.kit import Child, Children, Node, chips, h, icon, note
from referee.ui.kit.rulings import RULE
from referee.ui.seat_view import AnySeatView
from rulebook.rules import book, rules
from rulebook.schema import AidLine, Language


class Boxes(Model):
    chosen: frozenset[str] = frozenset()


def page(device: Device, view: AnySeatView | None) -> Content:
    title, language = chosen_title(device, view), device.language
    names = {box: name[language] for box, name in book(title).boxes.items() if box != "base"}
    picked = device.keep(Boxes(), title)
    boxes = view.game.boxes(view.setup) if view else picked.value.chosen
    flip = partial(lambda chosen, box: picked.update(chosen=chosen ^ {box}), picked.value.chosen)
    picker = None if view else (title_tabs(device, view), chips("box", say("ui.aid.boxes"), names, boxes, flip))
    head = h("div", h("h2", book(title).title[language]), note(" · ".join(names[box] for box in names if box in boxes)))
    body = h("div.column.unprinted", picker), h("div.aid", head, _aid(title, {"base", *boxes}, language))
    print_it = h(
        "button.button",
        icon("aid"),
        h("span.label.roomy", say("ui.print")),
        data_print=True,
        aria_label=say("ui.print"),
    )
    return Content(say("ui.aid"), body, tools=print_it)


def _aid(title: str, boxes: Collection[str], language: Language) -> Children:
    def lines(listed: Iterable[AidLine]) -> list[Node]:
        return [_line(line.rule, line.text[language]) for line in listed if line.box in boxes]

    symbols = [
        _line(rule.id, rule_glyph(rule), h("span", h("b", rule.title), h("small", rule.text)))
        for rule in rules(title, language).values()
        if rule.section == "symbol" and rule.glyph and rule.box in boxes
    ]
    yield h("section.panel", h("h3", say("ui.aid.turn-order")), h("ol", lines(book(title).turn_order)))
    yield h("section.panel", h("h3", say("ui.aid.forgotten")), h("ul", lines(book(title).easily_forgotten)))
    yield h("section.panel.symbols", h("h3", say("ui.symbols")), h("ul", symbols))


def _line(rule: str, *words: Child) -> Node:
    return h("li", h("button.line", *words, tap=RULE + rule))
