"""Who backs whom, and with which orders: for the real call for support, and for supposing one in the outlook."""

from collections.abc import Iterable
from functools import partial
from typing import Self

from referee.core.model import Model
from referee.core.text import Text, say
from referee.thrones.battle.field import battle_of
from referee.thrones.battle.support import DeclareSupport, Supporter, defence_tokens, expected_support
from referee.thrones.combat.sides import ROLES, Role
from referee.thrones.ids import AreaId, Facts, Token, area_name, house_name
from referee.thrones.position import Position
from referee.thrones.units import in_words
from referee.ui.device import Slot
from referee.ui.kit import Child, Node, button, h, heading, row
from referee.ui.thrones.parts import actions, crest, toggled, token_button


class Call(Model):
    offers: dict[AreaId, Role]
    declined: tuple[AreaId, ...] = ()
    starred: tuple[AreaId, ...] = ()
    defence: Token | None = None

    @classmethod
    def expected(cls, facts: Facts, position: Position) -> Self:
        return cls(offers=expected_support(facts, position).backing)

    def entry(self, embattled: str) -> DeclareSupport:
        orders = dict.fromkeys(self.starred, "support-star") | ({embattled: self.defence} if self.defence else {})
        sides = {role: [area for area, side in self.offers.items() if side == role] for role in ROLES}
        return DeclareSupport.model_validate({**sides, "declined": self.declined, "orders": orders})

    def offering(self, area: str, role: Role | None) -> Self:
        declined = tuple(other for other in self.declined if other != area)
        if role:
            return self.but(offers=self.offers | {area: role}, declined=declined)
        return self.but(
            offers={other: side for other, side in self.offers.items() if other != area},
            declined=declined,
            starred=tuple(other for other in self.starred if other != area),
        )


def call_form(facts: Facts, position: Position, slot: Slot[Call], supporters: Iterable[Supporter]) -> Child:
    rows = [_supporter(position, slot, one) for one in supporters]
    return _defence(facts, position, slot), h("div.b-supporters", rows)


def _supporter(position: Position, slot: Slot[Call], one: Supporter) -> Node:
    call, battle, area = slot.value, battle_of(position), one.area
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
        if role in one.sides
        else h("span.b-no-side")  # so that each house keeps its column
        for role in ROLES
        if role in battle.fighters
    ]
    who = h("span.label", area_name(area), h("small", in_words(position.areas[area].units)))
    line = h("div.b-line", crest(one.house, named=True), who, sides)

    def mark(field: str, label: Text) -> Node:
        marked = getattr(call, field)
        switch = partial(slot.update, **{field: toggled(marked, area)})
        return button(f"{field}:{area}", label, switch, look="chip", chosen=area in marked)

    more = []
    if offered and len(set(one.tokens)) > 1:
        more.append(mark("starred", say("thrones.fight.support.star")))
    if offered and battle.role_of(one.house) is None:
        more.append(mark("declined", say("thrones.fight.support.declined", house=house_name(battle.house(offered)))))
    return h("div.b-supporter", line, row(more, look="end") if more else None)


def _defence(facts: Facts, position: Position, slot: Slot[Call]) -> Node | None:
    tokens, chosen = dict.fromkeys(defence_tokens(facts, position)), slot.value.defence
    if not tokens:
        return None
    buttons = [
        token_button(f"token:{token}", facts, token, partial(slot.update, defence=token), chosen=token == chosen)
        for token in tokens
    ]
    none = button("no-defence", say("thrones.fight.no-defence"), partial(slot.update, defence=None), chosen=not chosen)
    caption = say("thrones.fight.order-in", area=area_name(battle_of(position).area))
    return h("div.chips.b-defence", heading(caption), actions(none, buttons))
