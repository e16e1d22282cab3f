"""The call for support. Each side's own known Support orders are already counted."""

from functools import partial

from referee.core.model import Model
from referee.core.text import say
from referee.thrones.battle.field import battle_of
from referee.thrones.battle.outlook import battle_outlook
from referee.thrones.battle.support import (
    DeclareSupport,
    Supporter,
    defence_tokens,
    expected_support,
    supporters,
    supposing,
)
from referee.thrones.combat.sides import ROLES, Role
from referee.thrones.ids import AreaId, Token, area_name, house_name
from referee.thrones.units import in_words
from referee.ui.device import Slot
from referee.ui.kit import Node, button, findings, h, heading, note, row
from referee.ui.thrones.battle.score import score
from referee.ui.thrones.outlook import on_request
from referee.ui.thrones.parts import actions, crest, toggled, token_button
from referee.ui.thrones.scene import Light, Scene, ThronesDesk


class Call(Model):
    offers: dict[AreaId, Role]
    declined: tuple[AreaId, ...] = ()
    starred: tuple[AreaId, ...] = ()
    defence: Token | None = None

    def entry(self, embattled: str) -> DeclareSupport:
        orders = dict.fromkeys(self.starred, "support-star") | ({embattled: self.defence} if self.defence else {})
        sides = {role: [area for area, side in self.offers.items() if side == role] for role in ROLES}
        return DeclareSupport.model_validate({**sides, "declined": self.declined, "orders": orders})

    def offering(self, area: str, role: Role | None) -> "Call":
        if role:
            return self.but(offers=self.offers | {area: role})
        return self.but(
            offers={other: side for other, side in self.offers.items() if other != area},
            declined=tuple(other for other in self.declined if other != area),
            starred=tuple(other for other in self.starred if other != area),
        )


def support(desk: ThronesDesk) -> Scene:
    facts, position = desk.facts, desk.position
    battle = battle_of(position)
    slot = desk.draft(Call(offers=expected_support(facts, position).backing))
    entry = slot.value.entry(battle.area)
    able = {one.area: one for one in supporters(facts, position)}
    # The table may call on an area that we would not have listed. The findings say what speaks against it.
    strangers = {
        area: Supporter(area, house, tuple(battle.fighters), ())
        for area in slot.value.offers
        if area not in able and (house := position.occupier(area))
    }
    lights: dict[str, Light] = {area: "maybe" if one.tokens else "open" for area, one in able.items()}
    lights |= {area: "chosen" if area in able else "wrong" for area in entry.backing}
    shown = supposing(facts, position, entry)
    ask_outlook, outlook = on_request(desk, battle, partial(battle_outlook, facts, position, entry))
    ask = (
        score(facts, shown),
        findings(desk.judge(entry)) if strangers or slot.value.starred or battle.defender is None else None,
        _defence(desk, slot),
        h("div.b-supporters", [_supporter(desk, slot, one) for one in (able | strangers).values()]),
        note(say("thrones.fight.support.unknown")) if any(one.tokens for one in able.values()) else None,
    )
    label = (
        say("thrones.fight.support.done", count=len(entry.backing)) if able or strangers else say("thrones.fight.go-on")
    )
    return Scene(
        ask=ask,
        dock=actions(ask_outlook, button("support", label, partial(desk.enter, entry), look="primary")),
        over=outlook,
        lights=lights,
        on_area=partial(_call_on, desk, slot, able),
        shown=shown,
    )


def _call_on(desk: ThronesDesk, slot: Slot[Call], able: dict[str, Supporter], area: str) -> None:
    """Each tap takes an area to the next side that it may back, and then to none."""
    call, battle = slot.value, battle_of(desk.position)
    own = battle.role_of(desk.position.occupier(area))
    sides = able[area].sides if area in able else (own or "attacker",)
    ahead = sides[sides.index(call.offers[area]) + 1 :] if call.offers.get(area) in sides else sides
    call = call.offering(area, next(iter(ahead), None))
    if bars := [finding for finding in desk.judge(call.entry(battle.area)) if finding.final]:
        desk.device.tell(bars[0].text, trouble=True)
    else:
        slot.set(call)


def _supporter(desk: ThronesDesk, slot: Slot[Call], one: Supporter) -> Node:
    call, battle, area = slot.value, battle_of(desk.position), one.area
    offered = call.offers.get(area)
    sides = [
        h(
            "button.button.tile.b-side",
            crest(battle.house(role)),
            h("span.label", house_name(battle.house(role))),
            tap=f"back:{area}:{role}",
            on=partial(slot.set, call.offering(area, None if offered == role else role)),
            aria_pressed=str(offered == role).lower(),
            aria_label=say("thrones.fight.support.backs", area=area_name(area), house=house_name(battle.house(role))),
        )
        for role in one.sides
        if role in battle.fighters
    ]
    who = h("span.label", area_name(area), h("small", in_words(desk.position.areas[area].units)))
    line = h("div.b-line", crest(one.house, named=True), who, sides)
    if offered is None:
        return h("div.b-supporter", line)
    star = partial(slot.update, starred=toggled(call.starred, area))
    decline = partial(slot.update, declined=toggled(call.declined, area))
    more = (
        button(f"star:{area}", say("thrones.fight.support.star"), star, look="chip", chosen=area in call.starred)
        if len(set(one.tokens)) > 1
        else None,
        button(
            f"decline:{area}", say("thrones.fight.support.declined"), decline, look="chip", chosen=area in call.declined
        )
        if one.house != battle.house(offered)
        else None,
    )
    return h("div.b-supporter", line, row(more, look="end") if any(more) else None)


def _defence(desk: ThronesDesk, slot: Slot[Call]) -> Node | None:
    tokens, chosen = dict.fromkeys(defence_tokens(desk.facts, desk.position)), slot.value.defence
    if not tokens:
        return None
    buttons = [
        token_button(f"token:{token}", desk.facts, token, partial(slot.update, defence=token), chosen=token == chosen)
        for token in tokens
    ]
    none = button("no-defence", say("thrones.fight.no-defence"), partial(slot.update, defence=None), chosen=not chosen)
    caption = say("thrones.fight.order-in", area=area_name(battle_of(desk.position).area))
    return h("div.chips", heading(caption), actions(none, buttons))
