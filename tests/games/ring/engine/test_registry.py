"""The lists are written by hand, so something could be left out of them, or be listed twice."""

from importlib import import_module
from pkgutil import walk_packages

from referee.games.ring import steps, variants
from referee.games.ring.engine.registry import BOXES, HANDLERS, STEPS
from referee.games.ring.model import entries, ids


def test_every_files_steps_are_listed_and_no_two_share_a_name():
    found = (it for package in (steps, variants) for it in walk_packages(package.__path__, f"{package.__name__}."))
    written = [step.name for module in found for step in getattr(import_module(module.name), "STEPS", ())]
    assert sorted(written) == sorted(STEPS)


def test_every_entry_has_a_handler_and_answers_only_steps_that_exist():
    kinds = {*entries.Move.__subclasses__(), *entries.Interruption.__subclasses__()} - {entries.Interruption}
    assert kinds == HANDLERS.keys()
    assert {step for kind in kinds for step in kind.answers} <= STEPS.keys()


def test_every_box_is_listed_and_joins_with_steps_of_its_own():
    assert tuple(box.id for box in BOXES) == ids.BOXES
    for box in BOXES:
        assert {*box.joins.values(), *box.replaces.values(), *box.questions} <= {step.name for step in box.steps}
