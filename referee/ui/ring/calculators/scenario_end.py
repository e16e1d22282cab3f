"""The end of a scenario: who is corrupted, who is eliminated, and who gets the Ring."""

from functools import partial

from pydantic import Field

from referee.core.model import Count, Model
from referee.core.text import say
from referee.ring.calculators import ScenarioEnd, Traveller, scenario_end
from referee.ring.names import HobbitName, named
from referee.ring.reckoning import DARKEST
from referee.ui.device import Device, Slot
from referee.ui.kit import Children, Node, badge, button, column, findings, h, panel, row, rule_link, stepper, toggle
from referee.ui.ring.board.corruption import corruption_line
from referee.ui.ring.parts import pawn, seating


class Holding(Model):
    space: Count = 0
    hearts: Count = 0
    suns: Count = 0
    rings: Count = 0
    spared: bool = False


class Form(Model):
    order: tuple[HobbitName, ...] = ("frodo", "sam")
    holdings: dict[HobbitName, Holding] = Field(default_factory=dict)
    bearer: HobbitName = "frodo"
    sauron: Count = 12
    sauron_plays: bool = False
    mordor: bool = False

    def holding(self, hobbit: HobbitName) -> Holding:
        return self.holdings.get(hobbit, Holding())


def screen(device: Device) -> Node:
    slot = device.keep(Form())
    form = slot.value

    def seat(order: tuple[HobbitName, ...]) -> None:
        slot.update(order=order, bearer=form.bearer if form.bearer in order or not order else order[0])

    table = panel(
        None,
        seating(form.order, seat),
        stepper(
            "sauron",
            say("ring.ui.sauron-space"),
            form.sauron,
            lambda space: slot.update(sauron=space),
            high=DARKEST,
            symbol="ring/eye",
        ),
    )
    rest = panel(
        None,
        toggle("sauron-plays", say("ring.ui.sauron-plays"), form.sauron_plays, lambda on: slot.update(sauron_plays=on)),
        toggle("mordor", say("ring.ui.in-mordor"), form.mordor, lambda on: slot.update(mordor=on)),
        row(button("clear", say("ring.ui.start-again"), slot.clear, symbol="undo"), look="end"),
    )
    inputs = column(table, [_hobbit(slot, hobbit) for hobbit in form.order], rest)
    return h("div.ring-calculator", inputs, h("section.panel.ring-result.following", _result(form), tabindex=0))


def _hobbit(slot: Slot[Form], hobbit: HobbitName) -> Node:
    form, held = slot.value, slot.value.holding(hobbit)

    def change(field: str, value: int) -> None:
        slot.update(holdings=form.holdings | {hobbit: held.but(**{field: value})})

    def token(field: str, kind: str, count: int) -> Node:
        flip = partial(change, field, 0 if count else 1)
        return button(f"{hobbit}:{kind}", named("ui.token", kind), flip, symbol=f"ring/{kind}", chosen=count > 0)

    bear = partial(slot.update, bearer=hobbit)
    spare = partial(change, "spared", not held.spared)
    controls = row(
        h("span", pawn(hobbit)),
        stepper(f"{hobbit}:space", say("ring.ui.space"), held.space, partial(change, "space"), high=DARKEST),
        button(f"{hobbit}:bearer", say("ring.ui.bearer"), bear, symbol="ring/the-ring", chosen=form.bearer == hobbit),
        stepper(f"{hobbit}:rings", say("ring.ui.rings"), held.rings, partial(change, "rings"), high=9),
        token("hearts", "heart", held.hearts),
        token("suns", "sun", held.suns),
        button(f"{hobbit}:spared", say("ring.ui.spared"), spare, hint=named("card", "athelas"), chosen=held.spared),
        look="fill.ring-holdings",
    )
    return panel(None, controls)


def _result(form: Form) -> Children:
    report = scenario_end(
        ScenarioEnd(
            boxes=("sauron",) if form.sauron_plays else (),
            scenario="mordor" if form.mordor else None,
            sauron=form.sauron,
            hobbits=tuple(Traveller(name=hobbit.title(), **dict(form.holding(hobbit))) for hobbit in form.order),
            bearer=form.bearer.title() if form.order else None,
        )
    )
    after = {hobbit["name"].lower(): hobbit["space"] for hobbit in report.fields["hobbits"]}
    bearer = (report.fields["bearer"] or "").lower()
    yield row(h("h2", say("ring.ui.afterwards")), rule_link("ring.scenario-end.life-tokens"), look="spread")
    yield corruption_line(after, form.sauron, bearer)
    if report.fields["game_over"]:
        yield row(badge(say("ring.ui.game-lost"), symbol="refusal", look="bad"))
    yield findings(report.findings)
    if form.order:
        yield h("ol.ring-list", [h("li", line) for line in report.fields["checklist"]], aria_live="polite")
