"""An entry was refused or questioned: every reason, and the table's last word."""

from collections.abc import Callable, Sequence
from functools import partial, reduce

from referee.core.entries import Entry
from referee.core.findings import Finding
from referee.core.patch import combine
from referee.journal import appeals
from referee.text import Text, say
from referee.ui.kit import Child, Children, Node, button, findings, note, row, sheet
from referee.ui.seat_view import AnySeatView, Sent

Decide = Callable[[Entry], object]


def refusal_sheet(view: AnySeatView) -> Node | None:
    held = view.refusal
    if held.value.entry is None:
        return None
    entry, found = view.game.entry_adapter.validate_python(held.value.entry), held.value.findings
    refused = any(finding.level == "refusal" for finding in found)
    back = button("held:back", say("ui.held.back" if refused else "ui.held.mistake"), held.clear, look="primary")
    if any(finding.final for finding in found):
        match = None if view.seat else button("held:match", say("ui.match"), partial(_match, view), symbol="edit")
        hint = say("seat.impossible.hint" if view.seat else "ui.held.impossible.hint")
        return sheet("held", title(found), held.clear, findings(found), note(hint), row(match, back, look="fill"))
    ways: Child
    if view.seat and not view.game.secret_of(entry):
        ask = partial(_ask_the_table, view, view.seat, entry)
        ways = button("held:appeal", say("seat.appeal"), ask, hint=say("seat.appeal.hint"))
    else:
        ways = last_word(entry, found, lambda decided: view.enter_using(decided, held.value.uses))
    return sheet("held", title(found), held.clear, findings(found), row(ways, back, look="fill"))


def title(found: Sequence[Finding]) -> Text:
    if any(finding.final for finding in found):
        return say("ui.held.impossible")
    return say("ui.held.refused" if any(finding.level == "refusal" for finding in found) else "ui.held.question")


def last_word(entry: Entry, found: Sequence[Finding], decide: Decide) -> Children:
    """The ways to let it pass: first the refusals, then the questions."""
    if refusals := [finding for finding in found if finding.level == "refusal"]:
        overrule, hint = partial(decide, _overruled(entry, refusals)), say("ui.held.overrule.hint")
        yield button("held:overrule", say("ui.held.overrule"), overrule, hint=hint, look="danger")
        return
    if all(finding.fix for finding in found):
        amended = entry.but(facts=reduce(combine, (finding.fix for finding in found), entry.facts))
        yield button("held:differs", say("ui.held.differs"), partial(decide, amended), hint=say("ui.held.differs.hint"))
    yield button("held:once", say("ui.held.once"), partial(decide, _overruled(entry, found)))


def _overruled(entry: Entry, found: Sequence[Finding]) -> Entry:
    return entry.but(overrule=tuple(dict.fromkeys((*entry.overrule, *(finding.rule for finding in found)))))


def _ask_the_table(view: AnySeatView, seat: str, entry: Entry) -> None:
    appeals.send(view.device.journal, view.open_game, seat, entry)
    view.sent.set(Sent(uses=view.refusal.value.uses))
    view.refusal.clear()


def _match(view: AnySeatView) -> None:
    view.refusal.clear()
    view.device.go("match")
