"""Totals, findings and evidence, each one tap from its rule."""

from collections.abc import Iterable

from referee.core.findings import Finding
from referee.core.tally import Tally
from referee.text import say
from referee.ui.kit.controls import signed_number
from referee.ui.kit.nodes import Child, Node, h
from referee.ui.kit.pictures import icon
from rulebook.rules import find_rule

RULE = "rule:"  # any control named so opens that rule; it needs no handler


def rule_link(rule: str, label: Child = None) -> Node | None:
    if rule.startswith("referee."):  # about a file's shape, not a game's rule
        return None
    if label is None:
        return h("button.button.quiet.square", icon("book"), tap=RULE + rule, aria_label=say("ui.show-rule"))
    return h("button.button.quiet", icon("book"), h("span.label", label), tap=RULE + rule)


def symbol_tap(game: str, name: str) -> str:
    """The tap that explains a glyph, if it is one of the game's symbols."""
    rule = f"{game}.symbol.{name}"
    return RULE + rule if find_rule(rule) else ""


def tally(title: Child, total: Tally, *, opened: bool = False, look: str = "") -> Node:
    terms = [
        h(
            "li",
            h(
                "button.term",
                h("b", signed_number(term.value)),
                h("span", term.label),
                icon("book"),
                tap=RULE + term.rule,
            ),
        )
        for term in total.terms
    ]
    summary = h("summary", icon("next"), h("span.label", title), h("span.total", str(total.total).replace("-", "−")))
    return h(f"details.tally.{look}", summary, h("ul", terms or h("li.note", say("ui.no-terms"))), open=opened)


def findings(found: Iterable[Finding]) -> Node | None:
    items = [
        h(f"li.finding.{finding.level}", icon(finding.level), h("span", finding.text), rule_link(finding.rule))
        for finding in found
    ]
    return h("ul.findings", items) if items else None


def unconfirmed() -> Node:
    """The quiet mark on a component fact that nobody has checked against a printed copy."""
    return h("span.unconfirmed", "?", role="img", aria_label=say("ui.unconfirmed"))
