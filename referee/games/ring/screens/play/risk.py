"""Risk at a glance."""

from fractions import Fraction

from referee.games.ring.model.ids import named
from referee.games.ring.queries import risk
from referee.games.ring.screens.widgets import RingView, pawn
from referee.text import Text, say
from referee.ui.kit import Child, Children, Node, badge, h, note, paragraph, row, rule_link


def risks(view: RingView) -> Children:
    facts, now = view.facts, view.position
    chances = (risk.roll_risk(facts, now), risk.event_risk(facts, now), risk.mount_doom(facts, now))
    yield [_chance(chance) for chance in chances if chance]
    if forecast := risk.forecast(facts, now):
        yield _forecast(forecast)
    yield note(say("ring.ui.risk.switch"))


def _chance(chance: risk.Chance) -> Node:
    words = h("div.grows", h("h3", chance.title), note(chance.assumes))
    return h("div.ring-chance", _dial(chance.value), words, rule_link(chance.rule))


def _dial(value: Fraction | None) -> Node:
    if value is None:
        return h("div.ring-dial", h("b", "?"), style="--share:0")
    percent = round(100 * value)
    # Rounding must not make a risk look like a certainty.
    percent = min(max(percent, 1), 99) if 0 < value < 1 else percent
    exact = h("small", str(value)) if 1 < value.denominator < 1000 else None
    return h("div.ring-dial", h("b", say("ring.ui.percent", count=percent)), exact, style=f"--share:{percent}")


def _forecast(forecast: risk.Forecast) -> Node:
    bearer: Child = (
        badge(say("ring.ui.game-lost"), symbol="refusal", look="bad")
        if forecast.lost
        else say("ring.ui.risk.bearer", hobbit=named("hobbit", forecast.bearer))
    )
    return h(
        "div.column",
        row(h("h3.grows", say("ring.ui.risk.scenario-end")), rule_link("ring.scenario-end.life-tokens")),
        [h("div.ring-each", pawn(fate.hobbit), h("span", _fate(fate))) for fate in forecast.fates],
        paragraph(bearer),
    )


def _fate(fate: risk.Fate) -> Text:
    key = "ring.ui.risk.eliminated" if fate.eliminated else "ring.ui.risk.steps"
    return say(key, count=fate.steps, space=fate.space)
