"""Setting up a game: who plays, with which variants, and by which readings of the rules."""

from functools import partial
from typing import Any

from referee.core.model import Model
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import HOUSES, House, VariantId, area_name, name_of
from referee.games.thrones.model.setup import Options, Setup
from referee.games.thrones.queries.board import board_for
from referee.games.thrones.queries.setup import (
    STARTS,
    absent_houses_stand,
    fitting_variants,
    setup_for,
    start_of,
    usual_setup,
)
from referee.games.thrones.screens.setup.start_values import checks, start_editor
from referee.games.thrones.screens.widgets import house_tabs, toggled
from referee.text import say
from referee.ui.device import Device, Slot
from referee.ui.kit import (
    Child,
    Children,
    Node,
    button,
    chips,
    fold,
    grid,
    h,
    panel,
    rule_link,
    sheet,
    stepper,
    toggle,
)
from referee.ui.screens import CopyEditor

RULE_OF: dict[VariantId, str] = {
    "new-house-cards": "thrones.house-cards.new-set",
    "fortifications": "thrones.fortification.build",
    "siege-engines": "thrones.siege-engine.strength",
    "ports": "thrones.port.location",
    "one-time-orders": "thrones.one-time.set",
    "westeros-queue": "thrones.westeros-queue.rows",
    "random-cards": "thrones.random-cards.draw",
    "three-players": "thrones.three-players.overlay",
    "martell": "thrones.martell.setup",
}
SWITCHES: dict[str, VariantId | None] = {
    "outlook": None,
    "seventh_card_returns": None,
    "knight_may_step_down": None,
    "bans_bind_one_time_orders": "one-time-orders",
    "iron_fleet_reaches_sea": "one-time-orders",
}


class SetupDraft(Model):
    players: tuple[House, ...] = ()  # none: the usual five
    variants: tuple[VariantId, ...] = ()  # but Martell's, which comes with the house
    options: Options = Options()
    correcting: bool = False
    before_martell: tuple[House, ...] = ()


def setup_screen(editor: CopyEditor[Facts]) -> tuple[Child, Setup]:
    slot = editor.device.keep(SetupDraft())
    players = slot.value.players or editor.facts.starts["five"].houses
    setup = setup_for(editor.facts, players, slot.value.variants, slot.value.options)
    correct, close = (partial(slot.update, correcting=wish) for wish in (True, False))
    doubts = checks(editor, setup, correct)
    more = panel(
        None,
        button("start-values", say("thrones.ui.start.show"), correct, symbol="map", look="wide"),
        fold(say("thrones.ui.setup.options"), _options(editor.facts, slot, setup)),
    )
    form = (
        h(  # `more` goes under the shorter half, which brings the players' names into sight
            "div.t-halves",
            h("div.column", _houses(editor.facts, slot, setup), doubts or more),
            h("div.column", _variants(slot, setup), more if doubts else None),
        ),
        sheet("start-values", say("thrones.ui.start.title"), close, start_editor(editor, setup), look="wide")
        if slot.value.correcting
        else None,
    )
    return form, setup


def propose(device: Device, setup: Setup) -> None:
    """The houses that the table has chosen stay, unless a variant needs others."""
    slot = device.keep(SetupDraft())
    slot.update(variants=tuple(variant for variant in setup.variants if variant != "martell"))
    if {"martell", "three-players"} & {*setup.variants}:
        slot.update(players=setup.players, before_martell=())


def _houses(facts: Facts, slot: Slot[SetupDraft], setup: Setup) -> Node:
    def count(players: int) -> None:
        if players != len(setup.players):
            slot.update(players=usual_setup(facts, players).players, before_martell=())

    def flip(house: House) -> None:
        seated = set(toggled(setup.players, house) or setup.players)
        usual = (start.houses for start in facts.starts.values() if set(start.houses) == seated)
        slot.update(players=next(usual, tuple(one for one in HOUSES if one in seated)), before_martell=())

    return panel(
        say("thrones.ui.setup.houses"),
        chips(
            "players",
            say("thrones.ui.setup.players"),
            {number: number for number in STARTS},
            [len(setup.players)],
            count,
        ),
        h("div.t-seats", house_tabs("house", HOUSES, setup.players, flip)),
    )


def _variants(slot: Slot[SetupDraft], setup: Setup) -> Node:
    def switch(variant: VariantId) -> Node:
        hint = say(f"thrones.ui.setup.variant.{variant}")
        on = partial(_seat_martell, slot, setup) if variant == "martell" else partial(_flip_variant, slot, variant)
        one = toggle(f"variant:{variant}", name_of("variant", variant), variant in setup.variants, on, hint=hint)
        return h("div.t-with-rule", one, rule_link(RULE_OF[variant]))

    return panel(say("thrones.ui.setup.variants"), [switch(variant) for variant in fitting_variants(setup.players)])


def _flip_variant(slot: Slot[SetupDraft], variant: VariantId, _wanted: bool) -> None:
    slot.update(variants=toggled(slot.value.variants, variant))


def _seat_martell(slot: Slot[SetupDraft], setup: Setup, wanted: bool) -> None:
    others = tuple(house for house in setup.players if house != "martell")
    if wanted:
        slot.update(players=HOUSES, before_martell=others)
    else:
        slot.update(players=slot.value.before_martell or others, before_martell=())


def _options(facts: Facts, slot: Slot[SetupDraft], setup: Setup) -> Children:
    options, start = setup.options, start_of(facts, setup)

    def choose(field: str, value: Any) -> None:
        usual = {"castles_to_win": start.castles_to_win, "absent_houses_stand": start.absent_houses_stand}
        slot.update(options=options.but(**{field: None if value == usual.get(field) else value}))

    goal = options.castles_to_win or start.castles_to_win
    yield stepper("option:goal", say("thrones.ui.start.castles_to_win"), goal, partial(choose, "castles_to_win"), low=1)
    for field, variant in SWITCHES.items():
        if variant in (None, *setup.variants):
            label = say(f"thrones.ui.option.{field}")
            yield toggle(f"option:{field}", label, getattr(options, field), partial(choose, field))
    ties = {"iron-throne": say("thrones.ui.option.tie.throne"), "shared": say("thrones.ui.option.tie.shared")}
    yield chips("option:tie", say("thrones.ui.option.tie"), ties, [options.final_tie], partial(choose, "final_tie"))
    if len(setup.players) < len(start.units):
        stand = absent_houses_stand(start, setup)
        yield toggle("option:absent", say("thrones.ui.option.absent"), stand, partial(choose, "absent_houses_stand"))
        areas = [
            button(
                f"closed:{area}",
                area_name(area),
                partial(choose, "closed_areas", tuple(sorted(toggled(options.closed_areas, area)))),
                chosen=area in options.closed_areas,
                look="t-slim",
            )
            for area in sorted(
                facts.boards[board_for(facts, setup).id].areas, key=lambda name: name.removeprefix("the-")
            )
        ]
        yield fold(say("thrones.ui.option.closed", count=len(options.closed_areas)), grid(areas, width=130))
