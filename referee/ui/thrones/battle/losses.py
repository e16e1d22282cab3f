"""What the loser gives up, and where it goes."""

from collections.abc import Callable, Iterable
from functools import partial

from referee.core.model import Model
from referee.core.text import say
from referee.thrones.battle.casualties import TakeCasualties, casualty_choices
from referee.thrones.battle.retreat import Retreat, loss_choices, retreats
from referee.thrones.ids import AreaId, area_name
from referee.thrones.units import Units, in_words
from referee.ui.kit import Node, glyph, grid, h, note, row, rule_link
from referee.ui.thrones.battle.score import cards_played, verdict
from referee.ui.thrones.parts import actions, cancel, each_unit, unit_symbol
from referee.ui.thrones.places import places
from referee.ui.thrones.scene import Light, Scene, ThronesDesk


class Flight(Model):
    to: AreaId | None = None


def casualties(desk: ThronesDesk) -> Scene:
    choices = _losses(casualty_choices(desk.position), lambda units: desk.enter(TakeCasualties(units=units)))
    why = row(rule_link("thrones.casualties.swords", say("thrones.fight.casualties.rule")))
    return Scene(ask=(verdict(desk), choices, cards_played(desk), why), layout="tall")


def retreat(desk: ThronesDesk) -> Scene:
    refuges = {refuge.area: refuge.cost for refuge in retreats(desk.facts, desk.position)}
    slot = desk.draft(Flight())
    to = slot.value.to

    def flee(area: str) -> None:
        if area in refuges and len(loss_choices(desk.position, refuges[area])) > 1:
            slot.update(to=area)
        else:
            desk.enter(Retreat(to=area))

    lights: dict[str, Light] = {area: "chosen" if area == to else "open" for area in refuges}
    if to is None or to not in refuges:
        ways = places(desk, lights, flee, "retreat")
        ask = (verdict(desk), ways, note(say("thrones.fight.retreat.hint")), cards_played(desk))
        return Scene(ask=ask, lights=lights, on_area=flee)
    return Scene(
        ask=_losses(loss_choices(desk.position, refuges[to]), lambda units: desk.enter(Retreat(to=to, lose=units))),
        dock=actions(cancel(slot.clear)),
        question=say("thrones.fight.retreat.losses", area=area_name(to), count=refuges[to]),
        lights=lights,
        on_area=flee,
    )


def _losses(choices: Iterable[Units], lose: Callable[[Units], object]) -> Node:
    """Each is named by its units, as `lose:footman+knight`."""
    buttons = [
        h(
            "button.button.tile",
            h("span.b-units", [glyph(unit_symbol(kind)) for kind in each_unit(units)]),
            h("span.label", in_words(units)),
            tap="lose:" + "+".join(each_unit(units)),
            on=partial(lose, units),
        )
        for units in choices
    ]
    return grid(buttons, width=150)
