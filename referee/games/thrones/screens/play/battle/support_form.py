"""Who backs whom, and with which orders: for the real call for support, and for supposing one in the outlook."""

from collections.abc import Iterable
from functools import partial
from typing import Self

from pydantic import Field

from referee.core.model import Model
from referee.games.thrones.entries import DeclareSupport
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.forces import ROLES, Role
from referee.games.thrones.model.ids import AreaId, House, Token, area_name, house_name
from referee.games.thrones.model.orders import is_unknown, tokens_of
from referee.games.thrones.model.position import Position, battle_of
from referee.games.thrones.model.units import in_words
from referee.games.thrones.queries.battle import (
    Supporter,
    answers_given,
    defence_tokens,
    expected_support,
    has_starred_support,
    star_is_open,
)
from referee.games.thrones.screens.widgets import actions, crest, toggled, token_button
from referee.text import Text, say
from referee.ui.device import Slot
from referee.ui.kit import Child, Node, badge, button, h, heading, row


class SupportDraft(Model):
    offers: dict[AreaId, Role]
    declined: tuple[AreaId, ...] = ()
    starred: tuple[AreaId, ...] = ()
    defence: Token | None = None
    heard: dict[AreaId, Role | None] = Field(default_factory=dict)  # what houses have answered from their phones

    @classmethod
    def expected(cls, facts: Facts, position: Position) -> Self:
        return cls(offers=expected_support(facts, position).backing).fitted(position)

    @classmethod
    def of(cls, call: DeclareSupport, position: Position) -> Self:
        offers = call.with_answers(position) | {area: role for role in ROLES for area in getattr(call, role)}
        starred = [area for area, token in call.orders.items() if token == "support-star"]
        defence = call.orders.get(battle_of(position).area)
        return cls(
            offers=offers,
            heard=answers_given(position),
            declined=call.declined,
            starred=starred,
            defence=None if defence == "none" else defence,
        )

    def entry(self, embattled: str) -> DeclareSupport:
        orders = dict.fromkeys(self.starred, "support-star") | ({embattled: self.defence} if self.defence else {})
        sides = {role: [area for area, side in self.offers.items() if side == role] for role in ROLES}
        withdrawn = [area for area, role in self.heard.items() if role and area not in self.offers]
        return DeclareSupport.model_validate({**sides, "declined": (*self.declined, *withdrawn), "orders": orders})

    def of_house(self, position: Position, house: House) -> DeclareSupport:
        """Its own part of the call, whatever it has supposed of the others."""
        embattled = battle_of(position).area
        own = self.but(
            offers={area: role for area, role in self.offers.items() if position.occupier(area) == house},
            declined=(),
            heard={},
            defence=self.defence if position.occupier(embattled) == house else None,
        )
        return (
            own.but(starred=tuple(area for area in self.starred if area in own.offers))
            .entry(embattled)
            .but(house=house)
        )

    def fitted(self, position: Position) -> Self:
        """Without what a correction has settled since it was tapped. A house's own answer is the later word."""
        heard = answers_given(position)
        news = dict.fromkeys(self.heard.keys() - heard.keys()) | dict(heard.items() - self.heard.items())
        offers = {area: role for area, role in (self.offers | news).items() if role and position.occupier(area)}
        return self.but(
            heard=heard,
            offers=offers,
            declined=tuple(area for area in self.declined if area in offers),
            starred=tuple(area for area in self.starred if area in offers and star_is_open(position, area)),
            defence=self.defence if is_unknown(position, battle_of(position).area) else None,
        )

    def offering(self, area: str, role: Role | None) -> Self:
        declined = tuple(other for other in self.declined if other != area)
        if role:
            return self.but(offers=self.offers | {area: role}, declined=declined)
        return self.but(
            offers={other: side for other, side in self.offers.items() if other != area},
            declined=declined,
            starred=tuple(other for other in self.starred if other != area),
        )


def support_form(
    facts: Facts,
    position: Position,
    slot: Slot[SupportDraft],
    supporters: Iterable[Supporter],
    *,
    judged: bool = False,
    only: House | None = None,
) -> Child:
    """Where the call is `judged`, what is against the rules is shown too, faintly. A forecast leaves that out."""
    rows = [_supporter(facts, position, slot, one, judged=judged, declinable=not only) for one in supporters]
    defends = only in (None, position.occupier(battle_of(position).area))
    return _defence(facts, position, slot, judged=judged) if defends else None, h("div.b-supporters", rows)


def _supporter(
    facts: Facts, position: Position, slot: Slot[SupportDraft], one: Supporter, *, judged: bool, declinable: bool
) -> Node:
    call, battle, area = slot.value, battle_of(position), one.area
    offered = call.offers.get(area)
    sides = [
        h(
            f"button.button.tile.b-side.{'' if role in one.sides else 'faint'}",
            crest(battle.house(role)),
            h("span.label", house_name(battle.house(role))),
            tap=f"back:{area}:{role}",
            on=partial(slot.set, call.offering(area, None if offered == role else role)),
            aria_pressed=str(offered == role).lower(),
            aria_label=say("thrones.fight.support.backs", area=area_name(area), house=house_name(battle.house(role))),
        )
        if role in one.sides or judged
        else h("span.b-no-side")  # so that each house keeps its column
        for role in ROLES
        if role in battle.fighters
    ]
    who = h("span.label", area_name(area), h("small", in_words(position.areas[area].units)))
    line = h("div.b-line", crest(one.house, named=True), who, sides)

    def mark(field: str, label: Text, look: str = "chip") -> Node:
        marked = getattr(call, field)
        switch = partial(slot.update, **{field: toggled(marked, area)})
        return button(f"{field}:{area}", label, switch, look=look, chosen=area in marked)

    more = []
    may_star = has_starred_support(facts, position, one.house)
    if offered and star_is_open(position, area) and (may_star or judged):
        if set(one.tokens) == {"support-star"}:
            more.append(badge(say("thrones.fight.support.star"), symbol="thrones/star"))
        else:
            more.append(mark("starred", say("thrones.fight.support.star"), "chip" if may_star else "chip.faint"))
    if offered and declinable and battle.role_of(one.house) is None:
        more.append(mark("declined", say("thrones.fight.support.declined", house=house_name(battle.house(offered)))))
    return h("div.b-supporter", line, row(more, look="end") if more else None)


def _defence(facts: Facts, position: Position, slot: Slot[SupportDraft], *, judged: bool) -> Node | None:
    battle, legal, chosen = battle_of(position), defence_tokens(facts, position), slot.value.defence
    unknown = battle.defender is not None and is_unknown(position, battle.area)
    tokens = [token for token in tokens_of(facts, "defence") if token in legal or (judged and unknown)]
    if not tokens:
        return None
    buttons = [
        token_button(
            f"token:{token}",
            facts,
            token,
            partial(slot.update, defence=token),
            look="" if token in legal else "faint",
            chosen=token == chosen,
        )
        for token in tokens
    ]
    none = button("no-defence", say("thrones.fight.no-defence"), partial(slot.update, defence=None), chosen=not chosen)
    caption = say("thrones.fight.order-in", area=area_name(battle.area))
    return h("div.chips.b-defence", heading(caption), actions(none, buttons))
