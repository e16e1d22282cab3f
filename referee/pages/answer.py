"""Lookup's answer, above the rules: the question as it was understood, the reply, and the cards of what it names."""

from functools import partial

from referee.core.guide import Reply
from referee.core.things import Profile
from referee.lookup import Answer
from referee.pages.sketch import sketched_titles
from referee.pages.thing import card, source_of
from referee.text import say
from referee.ui.device import Device
from referee.ui.kit import Children, Node, Words, badge, button, grid, h, icon, note, panel, paragraph, row
from referee.ui.kit.things import THING
from referee.ui.seat_view import AnySeatView
from rulebook.rules import find_rule


def answer_panels(device: Device, view: AnySeatView | None, answer: Answer) -> Children:
    """A thing that the query only mentions gets a line, so that the rules stay in sight."""
    if answer.reply:
        yield _reply(device, answer, answer.reply)
    yield [h("div.finding", icon("question"), note(text)) for text in answer.notes]
    yield _to_the_sketch(device, answer)
    whole, mentioned = answer.cards[: answer.asked_for], answer.cards[answer.asked_for :]
    cards = [panel(it.name, card(device, view, answer.setting, it)) for it in whole]
    yield h("div.halves", cards) if cards[1:] else cards
    if mentioned:
        yield grid([_in_short(device, profile) for profile in mentioned], width=300)


def _to_the_sketch(device: Device, answer: Answer) -> Node | None:
    if not answer.needs_position or (title := answer.cards[0].thing.game) not in sketched_titles():
        return None
    return row(button("answer:sketch", say("ui.sketch"), partial(device.go, "sketch", title=title), symbol="map"))


def _reply(device: Device, answer: Answer, reply: Reply) -> Node:
    source, first, *others = source_of(device, answer.setting), *reply.lines
    verdict = None
    if reply.verdict is not None:
        sign, look = ("check", "good") if reply.verdict else ("refusal", "bad")
        verdict = h(f"b.verdict.{look}", icon(sign), answer.yes_or_no)
    return h(
        "section.panel.answer",
        row(h("h2", reply.question), badge(source, symbol="map") if source and answer.of_position else None),
        h("div.said", verdict, h("div.column", h("p.does", first), map(paragraph, others))),
        aria_live="polite",
    )


def _in_short(device: Device, profile: Profile) -> Node:
    rule = find_rule(profile.explained_by, device.language)
    said: list[Words] = [
        profile.kind,
        *(figure.text for figure in profile.figures),
        *profile.does,
        *([rule.text] if rule else []),
    ]
    words = [(" · " if place else "", text) for place, text in enumerate(said)]
    label = h("span.label", h("b", profile.name), h("small.one-line", words))
    return h("button.button.wide.mentioned", label, icon("next"), tap=THING + profile.thing.address)
