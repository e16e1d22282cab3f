"""The end of a scenario: who is corrupted, who is eliminated, and who gets the Ring."""

from functools import partial

from pydantic import Field

from referee.core.model import Count, Model
from referee.games.ring.calculators import ScenarioEnd, Traveller, known_as, scenario_end
from referee.games.ring.model.ids import HOBBITS, HobbitName, named
from referee.games.ring.model.position import DARKEST
from referee.games.ring.screens.board.corruption import corruption_line
from referee.games.ring.screens.widgets import RingView, pawn, reseated, seat_order
from referee.text import say
from referee.ui.device import Device, Slot
from referee.ui.kit import (
    Children,
    Node,
    badge,
    button,
    chips,
    column,
    findings,
    h,
    panel,
    row,
    rule_link,
    stepper,
    toggle,
)


class Holding(Model):
    space: Count = 0
    hearts: Count = 0
    suns: Count = 0
    rings: Count = 0
    spared: bool = False


class Form(Model):
    seats: tuple[HobbitName, ...] = HOBBITS
    playing: frozenset[HobbitName] = frozenset(HOBBITS[:2])
    holdings: dict[HobbitName, Holding] = Field(default_factory=dict)
    bearer: HobbitName = "frodo"
    sauron: Count = 12
    sauron_plays: bool = False
    mordor: bool = False
    bearer_keeps_ties: bool = False

    @property
    def order(self) -> list[HobbitName]:
        return [hobbit for hobbit in self.seats if hobbit in self.playing]

    @property
    def bearing(self) -> HobbitName | None:
        return self.bearer if self.bearer in self.playing else next(iter(self.order), None)

    def holding(self, hobbit: HobbitName) -> Holding:
        return self.holdings.get(hobbit, Holding())


def screen(device: Device) -> Node:
    return _calculator(device, device.keep(Form()))


def in_a_game(view: RingView) -> Node:
    """It opens on the game's own table, and follows it until something is changed."""
    now = view.position
    held = {
        it: Holding(space=state.space, hearts=state.hearts, suns=state.suns, rings=state.rings)
        for it, state in now.hobbits.items()
    }
    form = Form(
        seats=tuple(dict.fromkeys((*now.players, *HOBBITS))),
        playing=frozenset(now.living()),
        holdings=held,
        bearer=now.bearer or now.active,
        sauron=now.sauron,
        sauron_plays=now.has_box("sauron"),
        mordor=now.place == view.facts.route[-1],
        bearer_keeps_ties=now.options.bearer_keeps_ties,
    )
    return _calculator(view.device, view.device.keep(form, view.open_game.id))


def _calculator(device: Device, slot: Slot[Form]) -> Node:
    form, names = slot.value, {hobbit: named("hobbit", hobbit) for hobbit in HOBBITS}
    table = panel(
        None,
        chips(
            "hobbit", say("ring.ui.hobbits"), names, form.playing, lambda it: slot.update(playing=form.playing ^ {it})
        ),
        seat_order(form.order, lambda order: slot.update(seats=reseated(form.seats, order)))
        if form.order[2:]
        else None,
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
        toggle(
            "keeps-ties",
            named("table-option", "bearer_keeps_ties"),
            form.bearer_keeps_ties,
            lambda on: slot.update(bearer_keeps_ties=on),
        ),
        row(button("clear", say("ring.ui.start-again"), slot.clear, symbol="undo"), look="end"),
    )
    inputs = column(table, [_hobbit(slot, hobbit) for hobbit in form.order], rest)
    return h("div.ring-calculator", inputs, h("section.panel.ring-result.following", _result(device, form), tabindex=0))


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
        button(f"{hobbit}:bearer", say("ring.ui.bearer"), bear, symbol="ring/the-ring", chosen=form.bearing == hobbit),
        stepper(f"{hobbit}:rings", say("ring.ui.rings"), held.rings, partial(change, "rings"), high=9),
        token("hearts", "heart", held.hearts),
        token("suns", "sun", held.suns),
        button(f"{hobbit}:spared", say("ring.ui.spared"), spare, hint=named("card", "athelas"), chosen=held.spared),
        look="fill.ring-holdings",
    )
    return panel(None, controls)


def _result(device: Device, form: Form) -> Children:
    names = {hobbit: device.words(named("hobbit", hobbit)) for hobbit in form.order}
    report = scenario_end(
        ScenarioEnd(
            boxes=("sauron",) if form.sauron_plays else (),
            scenario="mordor" if form.mordor else None,
            sauron=form.sauron,
            hobbits=tuple(Traveller(name=names[hobbit], **dict(form.holding(hobbit))) for hobbit in form.order),
            bearer=names[form.bearing] if form.bearing else None,
            bearer_keeps_ties=form.bearer_keeps_ties,
        )
    )
    after = {known_as(hobbit["name"]): hobbit["space"] for hobbit in report.fields["hobbits"]}
    bearer = known_as(report.fields["bearer"] or "")
    yield row(h("h2", say("ring.ui.afterwards")), rule_link("ring.scenario-end.life-tokens"), look="spread")
    yield corruption_line(after, form.sauron, bearer)
    if report.fields["game_over"]:
        yield row(badge(say("ring.ui.game-lost"), symbol="refusal", look="bad"))
    yield findings(report.findings)
    if form.order:
        yield h("ol.ring-list", [h("li", line) for line in report.fields["checklist"]], aria_live="polite")
