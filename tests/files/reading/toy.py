"""A made-up game, with one field of each kind that the readers know."""

from typing import Annotated, Literal

from pydantic import Field, model_validator

from referee.core.entries import Entry
from referee.core.findings import impossible, question, refusal
from referee.core.game import Game, Outcome, Status
from referee.core.model import Count, Model, Modifier, Name
from referee.text import say
from rulebook.schema import Named

Unit = Annotated[Literal["footman", "siege-engine", "ship"], Named("toy.unit")]
Area = Annotated[str, Named("toy.area")]


class Hold(Model):
    kind: Literal["hold"] = "hold"
    turns: Count = 1


class Sail(Model):
    kind: Literal["set-sail"] = "set-sail"
    to: Area
    then: "tuple[Plan, ...]" = ()


Plan = Annotated[Hold | Sail, Field(discriminator="kind")]


class Army(Model):
    name: Name = ""
    units: dict[Unit, Count] = Field(default_factory=dict)
    origin: Area | None = Field(default=None, alias="from")
    castle: Literal["none", "city", "stronghold"] = "none"
    order: Annotated[str, Named("toy.order", open=True)] | None = None
    bonus: Modifier = 0
    step: Literal[-1, 0, 1] = 0
    face: Count | Literal["eye"] = 0
    blade: bool = False
    supply_train: Count = 0
    areas: tuple[Count, ...] = Field(default=(), max_length=3)
    plan: Plan | None = None

    @model_validator(mode="after")
    def _blade_needs_a_hand(self):
        if self.blade and self.name == "nobody":
            raise ValueError("nobody cannot hold a blade")
        return self


class Setup(Model):
    players: tuple[Name, ...]
    goal: Count = 10


class Facts(Model):
    stride: Count = 3


class Position(Model):
    goal: Count
    space: Count
    camps: dict[Area, Count] = Field(default_factory=dict)


class Walk(Entry):
    do: Literal["walk"] = "walk"
    steps: Count = 1
    note: Name = ""
    plan: Plan | None = None


class Walking(Game):
    """Walk to the goal: never 0 steps, never past it, and no further at once than the board's stride."""

    id = "toy"
    setup_type, facts_type, position_type, entry_types = Setup, Facts, Position, (Walk,)

    def components(self):
        return Facts()

    def judge_setup(self, facts, setup):
        return [] if setup.players else [impossible("toy.setup.players")]

    def start(self, facts, setup):
        return Position(goal=setup.goal, space=0, camps={"reach": 1})

    def judge(self, facts, position, entry):
        if entry.steps == 0:
            yield refusal("toy.walk.must-move")
        if position.space + entry.steps > position.goal:
            yield impossible("toy.walk.goal")
        if entry.steps > facts.stride:
            yield question("toy.walk.stride", fix={"stride": entry.steps})

    def apply(self, facts, position, entry):
        return position.but(space=position.space + entry.steps)

    def audit(self, facts, position):
        return [impossible("toy.walk.goal")] if position.space > position.goal else []

    def settle(self, facts, position):
        return position

    def status(self, facts, position):
        outcome = Outcome(ending="arrived", text=say("toy")) if position.space == position.goal else None
        return Status(chapter=say("toy"), question=say("toy"), outcome=outcome)

    boxes = seats = offers = tell = checklist = None


GAME = Walking()
load_game = {"toy": GAME}.__getitem__
