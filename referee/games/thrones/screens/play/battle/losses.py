"""What the loser gives up, and where it goes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from referee.core.entries import Entry
from referee.core.model import Model
from referee.games.thrones.entries import Retreat, RetreatInstead, TakeCasualties
from referee.games.thrones.model.ids import AreaId, area_name, house_name
from referee.games.thrones.model.position import Position, battle_of
from referee.games.thrones.model.units import Units, in_words
from referee.games.thrones.queries.defeat import (
    barred_casualties,
    before_retreat,
    casualty_choices,
    escape_to,
    may_retreat_instead,
    open_retreats,
)
from referee.games.thrones.screens.play.battle.score import LateRetreatDraft, cards_played, verdict
from referee.games.thrones.screens.play.changing import entry_button, was
from referee.games.thrones.screens.play.places import places
from referee.games.thrones.screens.scene import Light, Scene, ThronesView
from referee.games.thrones.screens.widgets import actions, cancel, each_unit, objections_to, unit_symbol
from referee.text import say
from referee.ui.kit import Child, Node, fold, glyph, grid, h, icon, note, row, rule_link


class RetreatDraft(Model):
    to: AreaId | None = None


def casualties(view: ThronesView) -> Scene:
    legal, barred = casualty_choices(view.position), barred_casualties(view.position)
    choices = _losses(view, legal, barred, lambda units: TakeCasualties(units=units))
    return Scene(ask=(verdict(view), choices, cards_played(view)), layout="tall")


def retreat(view: ThronesView) -> Scene:
    return _way_out(
        view, view.position, Retreat, verdict(view), (note(say("thrones.fight.retreat.hint")), cards_played(view))
    )


def retreat_instead(view: ThronesView) -> Scene | None:
    """While the table says where a defender went whose retreat ran by itself."""
    slot = view.draft(LateRetreatDraft())
    if not slot.value.retreat or not may_retreat_instead(view.position):
        return None
    position = before_retreat(view.position)
    scene = _way_out(view, position, RetreatInstead, None, note(say("thrones.fight.retreat.instead.hint")))
    battle = battle_of(position)
    nowhere = entry_button(view, "nowhere", say("thrones.fight.retreat.nowhere"), RetreatInstead())
    arrived = view.position.verdict and view.position.verdict.retreat
    asked = say(
        "thrones.fight.retreat.instead", house=house_name(battle.house("defender")), area=area_name(battle.area)
    )
    return replace(
        scene,
        question=scene.question or asked,
        rule=scene.rule or "thrones.retreat.defender",
        dock=scene.dock or actions(cancel(slot.clear), nowhere if arrived else None),
        lights={battle.area: "hostile", **scene.lights},
        focus=battle.area,
    )


def _way_out(
    view: ThronesView, position: Position, move: type[Retreat | RetreatInstead], above: Child, below: Child
) -> Scene:
    facts, slot = view.facts, view.draft(RetreatDraft())
    to = slot.value.to

    def flee(area: str) -> None:
        escape = escape_to(facts, position, area)
        if area != battle_of(position).area and len(escape.losses) > 1:
            slot.update(to=area)
        elif not escape.saves_any:
            view.enter(move(to=area, lose={}))  # they are said to arrive, which is refused with the reason
        else:
            view.enter(move(to=area))

    costs = open_retreats(facts, position)
    lights: dict[str, Light] = dict.fromkeys(costs, "open")
    if to is None:
        why = row(rule_link("thrones.retreat.supply", say("thrones.fight.retreat.supply")))
        if isinstance(old := view.changing, move) and old.to:
            lights[old.to] = "chosen" if old.to in costs else "wrong"
        ways = places(view, lights, flee, "retreat")
        return Scene(ask=(above, ways, why if any(costs.values()) else None, below), lights=lights, on_area=flee)
    chosen = escape_to(facts, position, to)
    return Scene(
        ask=(
            objections_to(view.judge(move(to=to, lose=chosen.losses[0]))),
            _losses(view, chosen.losses, chosen.barred, lambda units: move(to=to, lose=units)),
        ),
        dock=actions(cancel(slot.clear)),
        question=say("thrones.fight.retreat.losses", area=area_name(to), count=chosen.cost),
        rule="thrones.retreat.supply",
        lights=lights | {to: "chosen" if to in lights else "wrong"},
        on_area=flee,
    )


def _losses(
    view: ThronesView, legal: Sequence[Units], barred: Sequence[Units], lose: Callable[[Units], Entry]
) -> Child:
    why_not = fold(say("thrones.ui.muster.why-not"), _tiles(view, barred, lose, "faint")) if barred else None
    return _tiles(view, legal, lose), why_not


def _tiles(view: ThronesView, choices: Sequence[Units], lose: Callable[[Units], Entry], look: str = "") -> Node:
    """Each is named by its units, as `lose:footman+knight`."""
    buttons = [
        h(
            f"button.button.tile.{look}",
            h("span.b-units", [glyph(unit_symbol(kind)) for kind in each_unit(units)] or icon("close")),
            h("span.label", in_words(units)),
            tap="lose:" + "+".join(each_unit(units)),
            on=partial(view.enter, lose(units)),
            aria_pressed="true" if was(view, lose(units)) else None,
        )
        for units in choices
    ]
    return grid(buttons, width=150)
