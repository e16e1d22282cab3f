"""The battle calculator. Both totals and the result stay in sight above the two sides."""

from functools import partial

from referee.core.game import Report
from referee.games import load_game
from referee.games.thrones import calculators
from referee.games.thrones.model.forces import ROLES
from referee.games.thrones.queries.cards import cards_offered
from referee.games.thrones.screens.calculators.army import army_form
from referee.games.thrones.screens.calculators.battle_form import BattleDraft, BattleForm
from referee.games.thrones.screens.calculators.hands import card_picker, outlook_sheet
from referee.games.thrones.screens.outlook import OutlookDraft, outlook_button
from referee.games.thrones.screens.scene import ThronesView
from referee.text import Text, say
from referee.ui.device import Device, Slot
from referee.ui.kit import Child, Children, Node, badge, button, findings, h, row, tally

NO_UNITS = "thrones.combat.steps"
ON_THE_CARD = "thrones.ability.of"  # each card's face says that already


def on_its_own(device: Device) -> Child:
    facts = device.journal.my_copy.facts(load_game("thrones"))
    return battle_bench(BattleForm(device.keep(BattleDraft()), facts), device.keep(OutlookDraft()))


def in_a_game(view: ThronesView) -> Child:
    """With that game's cards, and its word on the outlook."""
    position = view.position
    form = BattleForm(view.device.keep(BattleDraft(), view.open_game.id), view.facts, position)
    looking = view.device.keep(OutlookDraft(three_cards=cards_offered(view.facts, position) > 1), view.open_game.id)
    return battle_bench(form, looking if position.options.outlook else None)


def battle_bench(form: BattleForm, looking: Slot[OutlookDraft] | None, above: Child = None) -> Child:
    """A battle that comes from a board has something `above` it, and its kind of ground is settled."""
    report, naming = calculators.battle(form.fought), form.slot.value.naming
    look = None if form.situation.neutral else looking
    over = card_picker(form, naming) if naming else outlook_sheet(form, look) if look and look.value.opened else None
    reset = button("reset", say("thrones.calc.reset"), form.slot.clear, symbol="bin", look="b-look")
    return h(
        "div.b-bench",
        above,
        h("div.b-result", _result(report), row(outlook_button(look) if look else None, reset, look="b-tools")),
        h(
            "div.b-ground",
            _ground(form, settled=above is not None),
            role="group",
            aria_label=say("thrones.calc.ground"),
        ),
        h("div.b-armies", [army_form(form, role) for role in ROLES]),
        h("div.b-objections", findings(one for one in report.findings if one.rule != NO_UNITS)),
        over,
    )


def _result(report: Report) -> Children:
    sentences = [line for line in report.summary if isinstance(line, Text) and line.key != ON_THE_CARD]
    totals = [line for line in report.summary if not isinstance(line, Text)]
    unmanned = any(finding.rule == NO_UNITS for finding in report.findings)
    winner = None if unmanned else report.fields["winner"]
    wins = badge(say("thrones.calc.wins"), symbol="check", look="good")
    yield h(
        "div.b-totals",
        [
            tally((h("span", title), wins if role == winner else None), total, look=f"b-{role}")
            for role, (title, total) in zip(ROLES, totals, strict=True)
        ],
    )
    words = [say("thrones.calc.begin")] if unmanned else sentences
    yield h("p.b-outcome", h("b", words[0]), [(" ", sentence) for sentence in words[1:]], aria_live="polite")


def _ground(form: BattleForm, *, settled: bool) -> Children:
    situation = form.situation
    area = situation.area

    def switch(name: str, symbol: str, chosen: bool, **changes: object) -> Node:
        label = say(f"thrones.calc.{name}")
        return button(name, label, partial(form.change, **changes), symbol=symbol, chosen=chosen, look="chip")

    castle = area.castle in ("city", "stronghold")
    yield switch("castle", "thrones/stronghold", castle, area=area.but(castle=None if castle else "stronghold"))
    walled = area.fortification
    yield switch("fortification", "thrones/fortification", walled, area=area.but(fortification=not walled))
    if not settled:
        yield switch("sea", "thrones/ship", area.sea, area=area.but(sea=not area.sea))
        force, label = situation.neutral, say("thrones.calc.neutral-force")
        other = situation.but(neutral=None if force else form.slot.value.force)
        flip = partial(form.slot.update, situation=other, force=force or 1)
        yield button("neutral-force", label, flip, symbol="thrones/neutral", chosen=bool(force), look="chip")
    rains = situation.rains_of_autumn
    yield switch("rains", "", rains, rains_of_autumn=not rains)
