"""The final score, for each of the eight endings."""

from functools import partial

from referee.core.game import Report
from referee.core.model import Count, Model
from referee.core.tally import Tally
from referee.core.text import say
from referee.ring.calculators import FinalScore, final_score
from referee.ring.names import ENDINGS, EndingName, named
from referee.ring.reckoning import ALL_FOES, MOUNT_DOOM
from referee.ui.device import Device, Slot
from referee.ui.kit import Children, Node, button, chips, column, findings, h, panel, row, rule_link, tally
from referee.ui.ring.parts import counter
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
# Where an ending can only happen, so that the marker is one tap away.
PLACES = {"last-event": "mordor", "isengard-lost": "isengard"}
AT_MOUNT_DOOM = ("ring-destroyed", "ring-not-destroyed")


class Form(Model):
    ending: EndingName = "ring-destroyed"
    place: str = "mordor"
    space: Count = 50
    shields: Count = 0
    foes: Count = 0


def screen(device: Device) -> Node:
    slot = device.keep(Form())
    form = slot.value
    endings = [
        button(
            f"ending:{ending}",
            named("ending", ending),
            partial(_end, slot, ending),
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
    numbers = panel(None, shields if _counts(form, "shields") else None, foes if _counts(form, "foes") else None)
    marker = None if form.ending in AT_MOUNT_DOOM else panel(None, _marker(slot))
    inputs = column(panel(say("ring.ui.how-ended"), h("div.ring-endings", endings)), marker)
    return h("div.ring-calculator", inputs, column(numbers, panel(None, _result(slot)), look="ring-result"))


def _counts(form: Form, number: str) -> bool:
    """Nobody should count up shields that this ending does not score."""
    without, with_one = (_report(form.but(**{number: value})).fields["total"] for value in (0, 1))
    return bool(without != with_one)


def _report(form: Form) -> Report:
    space = MOUNT_DOOM if form.ending in AT_MOUNT_DOOM else form.space
    return final_score(FinalScore(ending=form.ending, space=space, shields=form.shields, foes=form.foes))


def _end(slot: Slot[Form], ending: EndingName) -> None:
    slot.update(ending=ending)
    if ending in PLACES:
        _go(slot, PLACES[ending])


def _go(slot: Slot[Form], place: str) -> None:
    if place != slot.value.place:
        slot.update(place=place, space=_numbers(place)[0])


def _numbers(place: str) -> list[int]:
    board = components().boards.get(place)
    return sorted({space.number for space in board.lines[board.main]}) if board else [0]


def _marker(slot: Slot[Form]) -> Children:
    form = slot.value
    places = {place: named("place", place) for place in components().boards}
    numbers = {number: number for number in _numbers(form.place)}
    yield chips("place", say("ring.ui.last-board"), places, [form.place], partial(_go, slot))
    yield chips("space", say("ring.ui.main-marker"), numbers, [form.space], lambda space: slot.update(space=space))


def _result(slot: Slot[Form]) -> Children:
    form, report = slot.value, _report(slot.value)
    yield row(h("h2.grows", named("ending", form.ending)), rule_link(f"ring.ending.{form.ending}"))
    yield tally(say("ui.score"), Tally(terms=tuple(report.fields["terms"])), opened=True)
    yield findings(report.findings)
    yield row(button("clear", say("ring.ui.start-again"), slot.clear, symbol="undo"), look="end")
