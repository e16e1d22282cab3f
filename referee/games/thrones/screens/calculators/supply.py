"""The supply calculator: what a level feeds, and the ways to get back within it."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

from pydantic import Field

from referee.core.model import Count, Model
from referee.games.thrones import calculators
from referee.games.thrones.calculators import Holdings
from referee.games.thrones.model.limits import MAX_SUPPLY
from referee.games.thrones.screens.widgets import number_pad
from referee.text import say
from referee.ui.device import Device, Slot
from referee.ui.kit import (
    Child,
    Children,
    Node,
    button,
    findings,
    glyph,
    h,
    heading,
    note,
    panel,
    row,
    rule_link,
    stepper,
)

LARGEST_ENTERED = 6
MOST_ARMIES = 10
WAYS_SHOWN = 24


class SupplyDraft(Model):
    level: Annotated[int, Field(ge=0, le=MAX_SUPPLY)] = 2
    supply_train: Count = 0
    armies: tuple[Count, ...] = ()


def draw(device: Device) -> Child:
    slot = device.keep(SupplyDraft())
    draft = slot.value
    report = calculators.armies(Holdings(level=draft.level, supply_train=draft.supply_train, areas=draft.armies))
    fields = report.fields
    ways = None
    if fields["remove"]:
        more = fields["ways_in_all"] - WAYS_SHOWN
        ways = panel(
            say("thrones.calc.ways", count=fields["ways_in_all"]),
            h("ul.b-ways", [_way(draft.armies, way) for way in fields["ways"][:WAYS_SHOWN]]),
            note(say("thrones.calc.ways.key")),
            note(say("thrones.supply.more-ways", count=more)) if more > 0 else None,
        )
    verdict = findings(report.findings) or h("b.b-fits", say("thrones.supply.remove", count=0))
    level = panel(say("thrones.calc.supply"), _level(slot, fields["level"], fields["limits"]))
    armies = panel(say("thrones.calc.armies"), _armies(slot))
    # It sticks to the foot of a screen that is too short for both panels.
    ruling = h("div.b-supply-verdict", verdict, role="status") if draft.armies else None
    return h("div.t-halves.b-even", level, armies), ruling, ways


def _level(slot: Slot[SupplyDraft], level: int, limits: Sequence[int]) -> Children:
    draft, label = slot.value, say("thrones.calc.barrels", most=MAX_SUPPLY)
    yield heading(label)
    yield number_pad("level", label, range(MAX_SUPPLY + 1), draft.level, lambda level: slot.update(level=level))
    yield stepper(
        "supply-train",
        say("thrones.calc.supply-train"),
        draft.supply_train,
        lambda barrels: slot.update(supply_train=barrels),
        high=MAX_SUPPLY,
        symbol="thrones/supply-train",
    )
    yield h(
        "div.b-line",
        h("b.label", say("thrones.supply.allows", level=level, limits=limits)),
        rule_link("thrones.supply.limits"),
    )
    yield h("div.b-camps", [h("span.b-camp", _camp(limit, limit)) for limit in limits], aria_hidden="true")
    yield note(say("thrones.calc.lone-units"))


def _armies(slot: Slot[SupplyDraft]) -> Children:
    armies = slot.value.armies
    yield heading(say("thrones.calc.add-army"))
    yield row(
        [
            button(
                f"army:{size}",
                size,
                partial(slot.update, armies=(*armies, size)) if len(armies) < MOST_ARMIES else None,
                symbol="plus",
                repeat=True,
            )
            for size in range(2, LARGEST_ENTERED + 1)
        ],
        look="fill.b-sizes",
    )
    if armies:
        camps = [
            h(
                "button.b-camp",
                _camp(size, size),
                tap=f"disband:{place + 1}",
                on=partial(slot.update, armies=armies[:place] + armies[place + 1 :]),
                aria_label=say("thrones.calc.take-away", count=size),
            )
            for place, size in enumerate(armies)
        ]
        yield h("div.b-camps", camps)
        reset = button("reset", say("thrones.calc.reset"), slot.clear, symbol="bin")
        yield row(h("span.note.grows", say("thrones.calc.take-away.hint")), reset)
    else:
        yield note(say("thrones.calc.armies.hint"))


def _way(armies: Sequence[int], remains: Sequence[int]) -> Node:
    camps = [h("span.b-camp", _camp(size, kept)) for size, kept in zip(armies, remains, strict=True)]
    return h("li", h("div.b-camps", camps, role="img", aria_label=say("thrones.supply.way", remains=remains)))


def _camp(size: int, kept: int) -> Child:
    units = [glyph("thrones/footman") if place < kept else h("i", "✕") for place in range(size)]
    return h("span.b-tents", units), h("b", kept if kept == size else f"{size} → {kept}")
