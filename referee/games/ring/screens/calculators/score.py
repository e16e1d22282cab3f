"""The final score, for each of the eight endings."""

from functools import partial

from pydantic import Field

from referee.core.game import Report
from referee.core.model import MAX_COUNT, Count, Model
from referee.core.tally import Tally
from referee.games.ring.calculators import AT_MOUNT_DOOM, ENDS_IN, FinalScore, final_score
from referee.games.ring.model.ids import ENDINGS, EndingName, named
from referee.games.ring.model.position import ALL_FOES, Facts
from referee.games.ring.queries.score import main_numbers, standing
from referee.games.ring.screens.widgets import RingView, counter
from referee.text import say
from referee.ui.device import Device, Slot
from referee.ui.kit import Children, Node, button, chips, column, findings, h, note, panel, row, rule_link, tally
from rulebook.ring.components import components

SIGNS = {
    "ring-destroyed": "the-ring",
    "ring-not-destroyed": "roll",
    "last-event": "sundial",
    "bearer-eliminated": "eye",
    "all-foes-defeated": "fighting",
    "eight-foes": "foe",
    "isengard-lost": "gandalf",
    "black-rider": "black-rider",
}


class Form(Model):
    ending: EndingName = "ring-destroyed"
    place: str = "mordor"
    spaces: dict[str, Count] = Field(default_factory=dict)  # of each board, so that a slip to another loses none
    shields: Count = 0
    foes: Count = 0

    @property
    def board(self) -> str:
        return ENDS_IN.get(self.ending, self.place)

    def space(self, facts: Facts) -> int:
        return self.spaces.get(self.board, main_numbers(facts, self.board)[0])


def screen(device: Device) -> Node:
    return _calculator(components(), device.keep(Form()))


def in_a_game(view: RingView) -> Node:
    """It opens on the game's own table, and follows it until something is changed."""
    so_far = standing(view.facts, view.position)
    form = Form(
        ending=view.position.ending or "ring-destroyed",
        place=so_far.board,
        spaces={so_far.board: so_far.reached},
        shields=min(so_far.shields, MAX_COUNT),
        foes=so_far.foes,
    )
    return _calculator(view.facts, view.device.keep(form, view.open_game.id))


def _calculator(facts: Facts, slot: Slot[Form]) -> Node:
    form = slot.value
    endings = [
        button(
            f"ending:{ending}",
            named("ending", ending),
            partial(slot.update, ending=ending),
            symbol=f"ring/{SIGNS[ending]}",
            look="wide",
            chosen=ending == form.ending,
        )
        for ending in ENDINGS
    ]
    shields = counter(
        "shields", say("ring.ui.shields-left"), form.shields, lambda n: slot.update(shields=n), symbol="ring/shield"
    )
    foes = counter(
        "foes", say("ring.ui.foes-defeated"), form.foes, lambda n: slot.update(foes=n), symbol="ring/foe", high=ALL_FOES
    )
    numbers = panel(
        None, shields if _counts(facts, form, "shields") else None, foes if _counts(facts, form, "foes") else None
    )
    marker = None if form.ending in AT_MOUNT_DOOM else panel(None, _marker(facts, slot))
    clear = row(button("clear", say("ring.ui.start-again"), slot.clear, symbol="undo"), look="end")
    inputs = column(panel(say("ring.ui.how-ended"), h("div.ring-endings", endings)), marker)
    result = h("section.panel.ring-result.following", _result(facts, form), tabindex=0)
    return h("div.ring-calculator", inputs, column(numbers, result, clear, look="ring-result.ring-sum"))


def _counts(facts: Facts, form: Form, number: str) -> bool:
    """Nobody should count up shields that this ending does not score."""
    without, with_one = (_report(facts, form.but(**{number: value})).fields["total"] for value in (0, 1))
    return bool(without != with_one)


def _report(facts: Facts, form: Form) -> Report:
    space = None if form.ending in AT_MOUNT_DOOM else form.space(facts)
    return final_score(FinalScore(ending=form.ending, space=space, shields=form.shields, foes=form.foes), facts)


def _marker(facts: Facts, slot: Slot[Form]) -> Children:
    form = slot.value
    if form.ending in ENDS_IN:
        yield note(say("ring.ui.ends-only-in", place=named("place", form.board)))
    else:
        places = {place: named("place", place) for place in facts.route if place in facts.boards}
        yield chips("place", say("ring.ui.last-board"), places, [form.board], lambda it: slot.update(place=it))
    numbers = {number: number for number in main_numbers(facts, form.board)}
    yield chips(
        "space",
        say("ring.ui.main-marker"),
        numbers,
        [form.space(facts)],
        lambda it: slot.update(spaces=form.spaces | {form.board: it}),
    )


def _result(facts: Facts, form: Form) -> Children:
    report = _report(facts, form)
    yield row(h("h2.grows", named("ending", form.ending)), rule_link(f"ring.ending.{form.ending}"))
    yield tally(say("ui.score"), Tally(terms=tuple(report.fields["terms"])), opened=True)
    yield findings(report.findings)
