"""A raid: tap where it starts, tap its victim, and name the victim's order if that is not known."""

from functools import partial

from pydantic import Field

from referee.core.model import Model
from referee.games.thrones.entries import NoMoreRaids, Raid
from referee.games.thrones.model.ids import AreaId, TokenOrNone, area_name, area_names, house_name, name_of
from referee.games.thrones.model.orders import is_unknown
from referee.games.thrones.queries.orders import could_be
from referee.games.thrones.queries.raids import has_spoils, raid_reach, raid_targets, target_tokens, why_not_raid
from referee.games.thrones.screens.play.changing import entry_button
from referee.games.thrones.screens.play.places import places
from referee.games.thrones.screens.play.seat import commands
from referee.games.thrones.screens.play.steps.turn import another_order, origin_in_hand, pick_source
from referee.games.thrones.screens.scene import Light, Scene, ThronesView
from referee.games.thrones.screens.widgets import actions, cancel, objections_to, token_tray
from referee.text import say
from referee.ui.kit import Child, button, note, toggle


class RaidDraft(Model):
    origin: AreaId | None = None
    starred: bool = False
    targets: tuple[AreaId, ...] = ()
    orders: dict[AreaId, TokenOrNone] = Field(default_factory=dict)


def raids(view: ThronesView) -> Scene:
    slot = view.draft(RaidDraft())
    facts, position, draft = view.facts, view.position, slot.value
    draft = draft.but(
        orders={area: token for area, token in draft.orders.items() if is_unknown(position, area)},
        starred=draft.starred and is_unknown(position, draft.origin or ""),
    )
    origin = draft.origin
    if origin is None or not commands(view, origin):
        return pick_source(
            view, "raid", lambda area: slot.set(RaidDraft(origin=area)), NoMoreRaids(), say("thrones.ui.raid.no-more")
        )
    victims, reach = raid_targets(facts, position, origin), raid_reach(facts, position, origin, starred=draft.starred)

    def advance(draft: RaidDraft) -> None:
        """The raid is entered as soon as nothing more could be said about it."""
        full = len(draft.targets) >= min(reach, max(1, len(victims)))
        if draft.targets and full and not _unnamed(view, draft):
            view.enter(_raid(draft, origin))
        else:
            slot.set(draft)

    def aim(area: str) -> None:
        kept = draft.but(targets=tuple(other for other in draft.targets if other not in (area, _unnamed(view, draft))))
        if area not in draft.targets:
            kept = kept.but(targets=kept.targets[: reach - 1])  # one too many takes the place of the last
        kept = kept.but(orders={other: token for other, token in draft.orders.items() if other in kept.targets})
        if area == origin:
            slot.clear()
        elif area in draft.targets:
            slot.set(kept)
        elif area in victims or is_unknown(position, area):
            advance(kept.but(targets=(*kept.targets, area)))
        else:
            view.enter(_raid(kept.but(targets=(*kept.targets, area)), origin))

    unnamed, raid = _unnamed(view, draft), _raid(draft, origin)
    found = view.judge(raid.but(targets=())) + (why_not_raid(facts, position, origin, unnamed) if unnamed else [])
    starred = say("thrones.ui.raid.starred", area=area_name(origin))
    star = toggle("starred", starred, draft.starred, lambda on: slot.update(starred=on))
    lights: dict[str, Light] = {area: "hostile" if has_spoils(facts, position, area) else "maybe" for area in victims}
    lights |= {area: "chosen" if area in (origin, *victims) else "wrong" for area in (origin, *draft.targets)}
    names = {"house": house_name(position.areas[origin].house), "area": area_name(origin)}
    ask: Child
    if unnamed:

        def name(token: TokenOrNone) -> None:
            advance(draft.but(orders=draft.orders | {unnamed: token}))

        none = button("token:none", name_of("order", "none"), partial(name, "none"), look="tile")
        tokens, may_be_none = target_tokens(facts, position, unnamed), has_spoils(facts, position, unnamed)
        tray = token_tray(facts, tokens, could_be(facts, position, unnamed), name, more=none if may_be_none else None)
        question, ask = say("thrones.ui.raid.what", area=area_name(unnamed)), tray
    else:
        hint = say("thrones.ui.raid.hint" if victims else "thrones.ui.raid.no-prey", count=reach)
        prey = places(view, {area: light for area, light in lights.items() if area != origin}, aim)
        question, ask = say("thrones.ui.raid.where", **names), (prey, note(hint))
    label = (
        say("thrones.ui.raid.only", areas=area_names(draft.targets)) if draft.targets else say("thrones.ui.raid.idle")
    )
    finish = None if unnamed else entry_button(view, "raid", label, raid, look="primary" if draft.targets else "")
    other_order = another_order(view, unnamed) if unnamed else another_order(view, origin, slot)
    return Scene(
        ask=(objections_to(found), ask, star if is_unknown(position, origin) else None, other_order),
        dock=actions(cancel(slot.clear), finish),
        question=question,
        lights=lights,
        on_area=aim,
        focus=origin,
        in_hand=None if unnamed else origin_in_hand(view, raid, "raid", slot),
        arrows=[(origin, area) for area in draft.targets],
    )


def _raid(draft: RaidDraft, origin: str) -> Raid:
    return Raid(origin=origin, targets=draft.targets, orders=draft.orders, order="raid-star" if draft.starred else None)


def _unnamed(view: ThronesView, draft: RaidDraft) -> str | None:
    return next((area for area in draft.targets if is_unknown(view.position, area) and area not in draft.orders), None)
