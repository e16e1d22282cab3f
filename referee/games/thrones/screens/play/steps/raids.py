"""A raid: tap where it starts, tap its victim, and name the victim's order if that is not known."""

from functools import partial

from pydantic import Field

from referee.core.model import Model
from referee.games.thrones.model.ids import AreaId, TokenOrNone, area_name, area_names, house_name, name_of
from referee.games.thrones.model.orders import is_unknown, order_at
from referee.games.thrones.queries.turns import raid_targets, why_not_raid
from referee.games.thrones.rules.orders import could_be
from referee.games.thrones.screens.play.places import places
from referee.games.thrones.screens.play.steps.turn import another_order, pick_source, tokens_of
from referee.games.thrones.screens.scene import Light, Scene, ThronesView
from referee.games.thrones.screens.widgets import actions, cancel, objections_to, token_tray
from referee.games.thrones.steps.raid import RAIDABLE, NoMoreRaids, Raid, spoils
from referee.text import say
from referee.ui.kit import Child, button, note, toggle


class RaidDraft(Model):
    origin: AreaId | None = None
    starred: bool = False
    targets: tuple[AreaId, ...] = ()
    orders: dict[AreaId, TokenOrNone] = Field(default_factory=dict)


def raids(view: ThronesView) -> Scene:
    slot = view.draft(RaidDraft())
    facts, position, foray = view.facts, view.position, slot.value
    foray = foray.but(
        orders={area: token for area, token in foray.orders.items() if is_unknown(position, area)},
        starred=foray.starred and is_unknown(position, foray.origin or ""),
    )
    origin = foray.origin
    if origin is None or not position.occupier(origin):
        return pick_source(
            view, "raid", lambda area: slot.set(RaidDraft(origin=area)), NoMoreRaids(), say("thrones.ui.raid.no-more")
        )
    victims = raid_targets(facts, position, origin)

    def advance(foray: RaidDraft) -> None:
        """The raid is entered as soon as nothing more could be said about it."""
        full = len(foray.targets) >= min(_reach(view, foray, origin), max(1, len(victims)))
        if foray.targets and full and not _unnamed(view, foray):
            view.enter(_raid(foray, origin))
        else:
            slot.set(foray)

    def aim(area: str) -> None:
        kept = foray.but(targets=tuple(other for other in foray.targets if other not in (area, _unnamed(view, foray))))
        kept = kept.but(orders={other: token for other, token in foray.orders.items() if other in kept.targets})
        if area == origin:
            slot.clear()
        elif area in foray.targets:
            slot.set(kept)
        elif area in victims or is_unknown(position, area):
            advance(kept.but(targets=(*kept.targets, area)))
        else:
            view.enter(_raid(kept.but(targets=(*kept.targets, area)), origin))

    unnamed, raid = _unnamed(view, foray), _raid(foray, origin)
    found = view.judge(raid.but(targets=())) + (why_not_raid(facts, position, origin, unnamed) if unnamed else [])
    starred = say("thrones.ui.raid.starred", area=area_name(origin))
    star = toggle("starred", starred, foray.starred, lambda on: slot.update(starred=on))
    lights: dict[str, Light] = {area: "hostile" if spoils(facts, position, area) else "maybe" for area in victims}
    lights |= {area: "chosen" if area in (origin, *victims) else "wrong" for area in (origin, *foray.targets)}
    names = {"house": house_name(position.areas[origin].house), "area": area_name(origin)}
    ask: Child
    if unnamed:

        def name(token: TokenOrNone) -> None:
            advance(foray.but(orders=foray.orders | {unnamed: token}))

        # Beside a one-time order that the raid takes, any order may lie, or none.
        any_order = bool(spoils(facts, position, unnamed))
        none = button("token:none", name_of("order", "none"), partial(name, "none"), look="tile")
        tokens = facts.orders if any_order else tokens_of(view, *RAIDABLE)
        tray = token_tray(facts, tokens, could_be(facts, position, unnamed), name, more=none if any_order else None)
        question, ask = say("thrones.ui.raid.what", area=area_name(unnamed)), tray
    else:
        hint = say("thrones.ui.raid.hint" if victims else "thrones.ui.raid.no-prey", count=_reach(view, foray, origin))
        prey = places(view, {area: light for area, light in lights.items() if area != origin}, aim)
        question, ask = say("thrones.ui.raid.where", **names), (prey, note(hint))
    label = (
        say("thrones.ui.raid.only", areas=area_names(foray.targets)) if foray.targets else say("thrones.ui.raid.idle")
    )
    finish = (
        None if unnamed else button("raid", label, partial(view.enter, raid), look="primary" if foray.targets else "")
    )
    other_order = another_order(view, unnamed) if unnamed else another_order(view, origin, slot)
    return Scene(
        ask=(objections_to(found), ask, star if is_unknown(position, origin) else None, other_order),
        dock=actions(cancel(slot.clear), finish),
        question=question,
        lights=lights,
        on_area=aim,
        focus=origin,
        arrows=[(origin, area) for area in foray.targets],
    )


def _raid(foray: RaidDraft, origin: str) -> Raid:
    return Raid(origin=origin, targets=foray.targets, orders=foray.orders, order="raid-star" if foray.starred else None)


def _reach(view: ThronesView, foray: RaidDraft, origin: str) -> int:
    """How many orders the raid may take."""
    order = order_at(view.facts, view.position, origin) or view.facts.orders["raid-star" if foray.starred else "raid"]
    return max(1, order.targets)


def _unnamed(view: ThronesView, foray: RaidDraft) -> str | None:
    return next((area for area in foray.targets if is_unknown(view.position, area) and area not in foray.orders), None)
