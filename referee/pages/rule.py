"""One rule, over whatever page is open. It has its own address: `?rule=<id>`."""

import re
from functools import partial
from itertools import groupby

from referee.games import GAMES, screens_of
from referee.text import say
from referee.ui.device import Device
from referee.ui.kit import Children, Node, badge, fold, glyph, h, heading, note, paragraph, row, rule_link, sheet
from rulebook.rules import book, citation, find_rule
from rulebook.schema import CONFIRMED, Evidence, Language, Rule

ITEM = re.compile(r"(•|\d+\.) ")  # a line of a rule's text that begins so belongs to a list
NAMED = re.compile(r"[^:.]{1,50}:(?= )")


def rule_sheet(device: Device) -> Node | None:
    if "rule" not in device.route:
        return None
    close = partial(device.turn_to, rule="")
    rule = find_rule(device.route["rule"], device.language)
    if rule is None:
        return sheet("rule-sheet", say("ui.rule.unknown"), close, paragraph(say("ui.rule.unknown.hint")))
    return sheet("rule-sheet", rule.title, close, _body(rule, device.language))


def rule_glyph(rule: Rule, size: str = "") -> Node | None:
    return glyph(f"{rule.game}/{rule.glyph}", size=size) if rule.glyph else None


def box_badge(rule: Rule, language: Language) -> Node | None:
    return None if rule.box == "base" else badge(book(rule.game).boxes[rule.box][language], symbol="box")


def rule_words(rule: Rule) -> Node:
    return h("div.prose", _blocks(rule.text))


def _blocks(text: str) -> Children:
    for tag, group in groupby(text.splitlines(), _tag):
        lines = list(group)
        yield map(paragraph, lines) if tag == "p" else h(tag, [_item(line.partition(" ")[2]) for line in lines])


def _tag(line: str) -> str:
    mark = ITEM.match(line)
    return "p" if mark is None else "ul" if mark[1] == "•" else "ol"


def _item(words: str) -> Node:
    name = NAMED.match(words)
    return h("li", h("b", name[0]), words[name.end() :]) if name else h("li", words)


def _body(rule: Rule, language: Language) -> Children:
    yield h("div.rule-text", rule_glyph(rule, "large"), rule_words(rule))
    if rule.game in GAMES and (diagram := screens_of(rule.game).diagram):
        yield diagram(rule.id)
    if rule.look:
        yield _aside("ui.rule.own-sign" if rule.own_sign else "ui.rule.look", rule.look)
    if rule.reading:
        yield _aside("ui.rule.reading", rule.reading)
    if rule.example:
        yield _aside("ui.rule.example", rule.example)
    if rule.cases:
        yield heading(say("ui.rule.cases"))
        yield (fold(case.situation, paragraph(case.ruling), row(evidence_badge(case.evidence))) for case in rule.cases)
    yield row(badge(book(rule.game).title[language]), box_badge(rule, language), evidence_badge(rule.evidence))
    yield note(say("ui.rule.source", source=citation(rule, language)))
    if related := [other for key in rule.related if (other := find_rule(key, language))]:
        yield heading(say("ui.rule.related"))
        yield row(rule_link(other.id, other.title) for other in related)


def _aside(title: str, words: str) -> Node:
    return h("div.aside", heading(say(title)), paragraph(words))


def evidence_badge(evidence: Evidence) -> Node:
    symbol, look = ("check", "good") if evidence in CONFIRMED else ("question", "gold")
    return badge(say(f"evidence.{evidence}"), symbol=symbol, look=look)
