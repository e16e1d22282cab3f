"""An entry was refused or questioned: every reason, and the table's last word."""

from functools import partial, reduce

from referee.core.findings import Finding
from referee.core.patch import combine
from referee.text import say
from referee.ui.kit import Node, button, findings, note, row, sheet
from referee.ui.seat_view import AnySeatView


def refusal_sheet(view: AnySeatView) -> Node | None:
    held = view.refusal
    found = held.value.findings
    if held.value.entry is None:
        return None
    refusals = [finding for finding in found if finding.level == "refusal"]
    if not refusals:
        ways = (
            button("held:differs", say("ui.held.differs"), partial(_amend, view), hint=say("ui.held.differs.hint")),
            button("held:once", say("ui.held.once"), partial(_overrule, view, list(found))),
            button("held:back", say("ui.held.mistake"), held.clear, look="primary"),
        )
        offered = ways if all(finding.fix for finding in found) else ways[1:]
        return sheet("held", say("ui.held.question"), held.clear, findings(found), row(offered, look="fill"))
    back = button("held:back", say("ui.held.back"), held.clear, look="primary")
    if any(finding.final for finding in refusals):
        match = None if view.seat else button("held:match", say("ui.match"), partial(_match, view), symbol="edit")
        body = (findings(found), note(say("ui.held.impossible.hint")), row(match, back, look="fill"))
        return sheet("held", say("ui.held.impossible"), held.clear, body)
    overrule = partial(_overrule, view, refusals)
    anyway = button(
        "held:overrule", say("ui.held.overrule"), overrule, hint=say("ui.held.overrule.hint"), look="danger"
    )
    return sheet("held", say("ui.held.refused"), held.clear, findings(found), row(anyway, back, look="fill"))


def _overrule(view: AnySeatView, found: list[Finding]) -> None:
    held = view.refusal.value
    entry = view.game.entry_adapter.validate_python(held.entry)
    rules = dict.fromkeys((*entry.overrule, *(finding.rule for finding in found)))
    view.enter_using(entry.but(overrule=tuple(rules)), held.uses)


def _amend(view: AnySeatView) -> None:
    held = view.refusal.value
    entry = view.game.entry_adapter.validate_python(held.entry)
    facts = reduce(combine, (finding.fix for finding in held.findings), entry.facts)
    view.enter_using(entry.but(facts=facts), held.uses)


def _match(view: AnySeatView) -> None:
    view.refusal.clear()
    view.device.go("match")
