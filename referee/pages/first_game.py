"""In a first game, each kind of step explains itself once."""

from functools import partial

from pydantic import Field

from referee.core.model import Model
from referee.games import screens_of
from referee.journal.notes import note_game
from referee.text import fill, say
from referee.ui.device import ANY_QUESTION
from referee.ui.kit import Node, Words, h, icon, icon_button, toggle
from referee.ui.kit.rulings import RULE
from referee.ui.seat_view import AnySeatView
from rulebook.teaching import explanations


class Explained(Model):
    at: dict[str, str] = Field(default_factory=dict)  # for each kind of step, the question at which it first came up


def explanation(view: AnySeatView) -> Node | None:
    teaching = screens_of(view.game.id).teaching
    if not teaching or not view.open_game.notes.first_game or view.status.outcome:
        return None
    if teaching.advice and (advice := teaching.advice(view.facts, view.position)):
        return _strip(view, advice.text, advice.rule, "urgent")
    if view.seat and not view.is_awaited:  # a phone keeps it for its own turn
        return None
    step, explained = teaching.step(view.facts, view.position), view.device.draft(view.scope, ANY_QUESTION, Explained())
    one = next((one for one in explanations(view.game.id) if step in one.steps), None)
    if one is None or explained.value.at.get(one.steps[0], view.question) != view.question:
        return None
    explained.update(at=explained.value.at | {one.steps[0]: view.question})
    figures, language = teaching.figures(view.facts, view.game.start(view.facts, view.setup)), view.device.language
    return _strip(view, fill(one.text[language], figures, language), one.rule)


def switch(view: AnySeatView) -> Node:
    def turn(on: bool) -> None:
        note_game(view.device.journal.store, view.open_game.id, first_game=on)

    return toggle("first-game", say("evening.first-game"), view.open_game.notes.first_game, turn)


def _strip(view: AnySeatView, words: Words, rule: str, look: str = "") -> Node:
    off = None if view.seat else icon_button("explain:off", "close", say("evening.explain.off"), partial(_stop, view))
    return h(f"div.explanation.{look}", h("button", h("span", words), icon("book"), tap=RULE + rule), off)


def _stop(view: AnySeatView) -> None:
    note_game(view.device.journal.store, view.open_game.id, first_game=False)
    view.device.tell(say("evening.explain.stopped"))
