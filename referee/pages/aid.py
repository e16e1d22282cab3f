"""The player aid for exactly the boxes in play, on screen and on paper."""

from collections.abc import Collection, Iterable

from referee.games import load_game, screens_of
from referee.pages.boxes import box_names, box_picker, chosen_boxes
from referee.pages.frame import Content, print_button
from referee.pages.rule import rule_glyph
from referee.pages.titles import chosen_title
from referee.text import say
from referee.ui.device import Device
from referee.ui.kit import Child, Children, Node, h, note
from referee.ui.kit.rulings import RULE
from referee.ui.seat_view import AnySeatView
from rulebook.rules import book, rules
from rulebook.schema import AidLine, Language


def page(device: Device, view: AnySeatView | None) -> Content:
    title, language = chosen_title(device, view), device.language
    names, boxes = box_names(title, language), chosen_boxes(device, view)
    head = h("div", h("h2", book(title).title[language]), note(" · ".join(names[box] for box in names if box in boxes)))
    aid = h("div.aid", head, _tables(device, view, title), _aid(title, {"base", *boxes}, language))
    return Content(say("ui.aid"), (h("div.column.unprinted", box_picker(device, view)), aid), tools=print_button())


def _tables(device: Device, view: AnySeatView | None, title: str) -> Child:
    tables = screens_of(title).aid
    if tables is None:
        return None
    return tables(view.facts, view.setup) if view else tables(device.journal.my_copy.facts(load_game(title)), None)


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
