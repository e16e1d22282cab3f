"""The call for support. Each side's own known Support orders are already counted."""

from functools import partial

from referee.games.thrones.model.ids import area_name
from referee.games.thrones.model.position import battle_of
from referee.games.thrones.queries.battle import Supporter, defence_tokens, supporters, supposing
from referee.games.thrones.screens.play.battle.outlook import on_request
from referee.games.thrones.screens.play.battle.score import score
from referee.games.thrones.screens.play.battle.support_form import SupportDraft, support_form
from referee.games.thrones.screens.play.seat import awaited, commands, only_house, others_first
from referee.games.thrones.screens.play.sheets import tell_about
from referee.games.thrones.screens.scene import Light, Scene, ThronesView
from referee.games.thrones.screens.widgets import actions, objections_to
from referee.text import Text, say
from referee.ui.device import Slot
from referee.ui.kit import button, h, note

MOST_ROWS = 3  # that fit the panel below the totals


def support(view: ThronesView) -> Scene:
    facts, position = view.facts, view.position
    battle = battle_of(position)
    slot = view.draft(SupportDraft.expected(facts, position))
    if (fitted := slot.value.fitted(position)) != slot.value:
        slot.set(fitted)
    only = only_house(view)
    entry = slot.value.of_house(position, only) if only else slot.value.entry(battle.area)
    able = {one.area: one for one in supporters(facts, position) if commands(view, one.area)}
    # The table may call on an area that we would not have listed. The findings say what speaks against it.
    strangers = {
        area: Supporter(area, house, tuple(battle.fighters), ())
        for area in slot.value.offers
        if area not in able and commands(view, area) and (house := position.occupier(area))
    }
    lights: dict[str, Light] = {area: "maybe" if one.tokens else "open" for area, one in able.items()}
    lights |= {
        area: "chosen" if area in able and role in able[area].sides else "wrong" for area, role in entry.backing.items()
    }
    shown = supposing(facts, position, entry)
    ask_outlook, outlook = on_request(view, position, slot)
    ask = (
        h("div.b-call", score(facts, shown)),
        others_first(view) if view.seat else awaited(view) if slot.value.heard else None,
        objections_to(view.judge(entry)),
        support_form(facts, position, slot, (able | strangers).values(), judged=True, only=only),
        note(say("thrones.fight.support.unknown")) if any(one.tokens for one in able.values()) else None,
    )
    label = (
        say("thrones.fight.support.done", count=len(entry.backing)) if able or strangers else say("thrones.fight.go-on")
    )
    if only and (able or strangers):
        label = say("thrones.seat.support", count=len(entry.backing))
    return Scene(
        ask=ask,
        dock=actions(ask_outlook, button("support", label, partial(view.enter, entry), look="primary")),
        question=_own_question(view, has_supporters=bool(able)) if view.seat else None,
        over=outlook,
        lights=lights,
        on_area=partial(_call_on, view, slot, able),
        shown=shown,
        layout="wide" if len(able) + bool(defence_tokens(facts, position)) > MOST_ROWS else "tall",
    )


def _own_question(view: ThronesView, *, has_supporters: bool) -> Text:
    key = "thrones.seat.whom" if has_supporters else "question.thrones.battle.defence"
    return say(key, area=area_name(battle_of(view.position).area))


def _call_on(view: ThronesView, slot: Slot[SupportDraft], able: dict[str, Supporter], area: str) -> None:
    """Each tap takes an area to the next side that it may back, and then to none."""
    if view.seat and not commands(view, area):
        tell_about(view, area)
        return
    call, battle = slot.value, battle_of(view.position)
    side = battle.role_of(view.position.occupier(area))
    sides = able[area].sides if area in able else (side or "attacker",)
    ahead = sides[sides.index(call.offers[area]) + 1 :] if call.offers.get(area) in sides else sides
    call = call.offering(area, next(iter(ahead), None))
    if bars := [finding for finding in view.judge(call.entry(battle.area)) if finding.final]:
        view.device.tell(bars[0].text, error=True)
    else:
        slot.set(call)
