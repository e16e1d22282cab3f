"""The call for support. Each side's own known Support orders are already counted."""

from functools import partial

from referee.games.thrones.model.position import battle_of
from referee.games.thrones.queries.battle import Supporter, defence_tokens, supporters, supposing
from referee.games.thrones.screens.play.battle.outlook import on_request
from referee.games.thrones.screens.play.battle.score import score
from referee.games.thrones.screens.play.battle.support_form import SupportDraft, support_form
from referee.games.thrones.screens.scene import Light, Scene, ThronesView
from referee.games.thrones.screens.widgets import actions, objections_to
from referee.text import say
from referee.ui.device import Slot
from referee.ui.kit import button, h, note

MOST_ROWS = 3  # that fit the panel below the totals


def support(view: ThronesView) -> Scene:
    facts, position = view.facts, view.position
    battle = battle_of(position)
    slot = view.draft(SupportDraft.expected(facts, position))
    if (fitted := slot.value.fitted(position)) != slot.value:
        slot.set(fitted)
    entry = slot.value.entry(battle.area)
    able = {one.area: one for one in supporters(facts, position)}
    # The table may call on an area that we would not have listed. The findings say what speaks against it.
    strangers = {
        area: Supporter(area, house, tuple(battle.fighters), ())
        for area in slot.value.offers
        if area not in able and (house := position.occupier(area))
    }
    lights: dict[str, Light] = {area: "maybe" if one.tokens else "open" for area, one in able.items()}
    lights |= {
        area: "chosen" if area in able and role in able[area].sides else "wrong" for area, role in entry.backing.items()
    }
    shown = supposing(facts, position, entry)
    ask_outlook, outlook = on_request(view, position, slot)
    ask = (
        h("div.b-call", score(facts, shown)),
        objections_to(view.judge(entry)),
        support_form(facts, position, slot, (able | strangers).values(), judged=True),
        note(say("thrones.fight.support.unknown")) if any(one.tokens for one in able.values()) else None,
    )
    label = (
        say("thrones.fight.support.done", count=len(entry.backing)) if able or strangers else say("thrones.fight.go-on")
    )
    return Scene(
        ask=ask,
        dock=actions(ask_outlook, button("support", label, partial(view.enter, entry), look="primary")),
        over=outlook,
        lights=lights,
        on_area=partial(_call_on, view, slot, able),
        shown=shown,
        layout="wide" if len(able) + bool(defence_tokens(facts, position)) > MOST_ROWS else "tall",
    )


def _call_on(view: ThronesView, slot: Slot[SupportDraft], able: dict[str, Supporter], area: str) -> None:
    """Each tap takes an area to the next side that it may back, and then to none."""
    call, battle = slot.value, battle_of(view.position)
    own = battle.role_of(view.position.occupier(area))
    sides = able[area].sides if area in able else (own or "attacker",)
    ahead = sides[sides.index(call.offers[area]) + 1 :] if call.offers.get(area) in sides else sides
    call = call.offering(area, next(iter(ahead), None))
    if bars := [finding for finding in view.judge(call.entry(battle.area)) if finding.final]:
        view.device.tell(bars[0].text, error=True)
    else:
        slot.set(call)
