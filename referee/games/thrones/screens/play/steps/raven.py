"""The raven's holder may swap one order."""

from referee.core.model import Model
from referee.games.thrones.entries import SendRaven
from referee.games.thrones.model.ids import AreaId, Token, area_name
from referee.games.thrones.queries.orders import raven_swaps
from referee.games.thrones.screens.play.changing import entry_button
from referee.games.thrones.screens.play.places import places
from referee.games.thrones.screens.play.seat import commands
from referee.games.thrones.screens.play.sheets import tell_about
from referee.games.thrones.screens.scene import InHand, Light, Scene, ThronesView
from referee.games.thrones.screens.widgets import actions, token_tray
from referee.text import say
from referee.ui.kit import note


class RavenDraft(Model):
    area: AreaId | None = None


def raven(view: ThronesView) -> Scene:
    slot, facts, position = view.draft(RavenDraft()), view.facts, view.position
    swaps, area = raven_swaps(facts, position), slot.value.area

    def swap(token: Token) -> None:
        view.enter(SendRaven(area=area, order=token))

    def tapped(other: str) -> None:
        if commands(view, other):
            slot.update(area=other)
        else:
            tell_about(view, other)

    old = view.changing
    marked = old.order if isinstance(old, SendRaven) and old.area == area else position.orders.get(area or "")
    tray = token_tray(facts, facts.orders, swaps.get(area, ()), swap, marked) if area else None
    keep = entry_button(view, "no-swap", say("thrones.ui.raven.keep"), SendRaven(), look="primary")
    lights: dict[str, Light] = dict.fromkeys(swaps, "open")
    if area:
        lights[area] = "chosen" if area in swaps else "wrong"
    return Scene(
        ask=(tray or note(say("thrones.ui.raven.hint")), places(view, lights, tapped)),
        dock=actions(keep),
        question=say("thrones.ui.raven.which", area=area_name(area)) if area else None,
        lights=lights,
        on_area=tapped,
        focus=area,
        in_hand=InHand(area, slot.clear) if area else None,
    )
