"""Carrying out each of the one-time orders."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from pydantic import Field

from referee.core.entries import Entry
from referee.core.model import Count, Model
from referee.games.thrones.entries import (
    ForcedMarch,
    Forgo,
    IronFleet,
    LionDeceit,
    PowerOfHighgarden,
    RecruitOrder,
    ScorpionSting,
    SupplyTrain,
    WillOfRhllor,
    YoungWolf,
)
from referee.games.thrones.model.ids import (
    AreaId,
    CardId,
    House,
    OneTime,
    Token,
    TokenOrNone,
    area_name,
    house_name,
    name_of,
)
from referee.games.thrones.model.limits import POWER_TOKENS
from referee.games.thrones.model.mappings import dropping
from referee.games.thrones.model.orders import is_unknown
from referee.games.thrones.model.units import Units, common
from referee.games.thrones.queries.cards import hand
from referee.games.thrones.queries.marches import token_matters
from referee.games.thrones.queries.mustering import can_muster_in
from referee.games.thrones.queries.one_time_orders import (
    fleet_targets,
    gathering_from,
    houses_around,
    rhllor_targets,
    rhllor_tokens,
    sting_choices,
)
from referee.games.thrones.queries.orders import could_be
from referee.games.thrones.screens.cards.editor import CardDraft, card_editor
from referee.games.thrones.screens.cards.faces import card_button
from referee.games.thrones.screens.play.changing import entry_button
from referee.games.thrones.screens.play.places import places
from referee.games.thrones.screens.play.steps.marches import MarchDraft, marching, route_of
from referee.games.thrones.screens.play.steps.muster import MusterDraft, recruiting
from referee.games.thrones.screens.play.waiting import OneTimeFocus
from referee.games.thrones.screens.scene import Light, Scene, ThronesView
from referee.games.thrones.screens.widgets import (
    actions,
    cancel,
    house_tabs,
    objections_to,
    toggled,
    token_tray,
    unit_picker,
)
from referee.text import say
from referee.ui.kit import (
    Child,
    Node,
    button,
    fold,
    grid,
    h,
    heading,
    note,
    paragraph,
    stepper,
    toggle,
)

Made: TypeAlias = tuple[Scene, Entry | None]  # the entry is None until enough has been chosen
MOST_PLACES = 6  # that fit the panel; among more, the map is the quicker way


class OneTimeDraft(Model):
    areas: tuple[AreaId, ...] = ()
    orders: dict[AreaId, TokenOrNone] = Field(default_factory=dict)
    units: dict[AreaId, Units] = Field(default_factory=dict)
    house: House | None = None
    cards: dict[House, CardId] = Field(default_factory=dict)
    power: dict[House, Count] = Field(default_factory=dict)


def begun(view: ThronesView) -> Scene | None:
    started = view.draft(OneTimeFocus()).value
    area = started.area
    if area is None:
        return None
    if view.position.one_time.get(area) != started.order:
        for draft in (
            OneTimeFocus(),
            OneTimeDraft(),
            MusterDraft(),
            MarchDraft(),
        ):  # a correction has taken the order away
            view.draft(draft).clear()
        return None
    order, house = view.position.one_time[area], view.position.areas[area].house
    slot = view.draft(OneTimeDraft())
    if known := [one for one in slot.value.orders if not is_unknown(view.position, one)]:  # through a correction
        slot.update(orders=dropping(slot.value.orders, *known))
    scene, entry = SCENES[order](view, area, house)
    names = {"order": name_of("one-time", order), "area": area_name(area)}
    confirm = button(
        "carry-out", say("thrones.ui.one-time.carry-out"), partial(view.enter, entry) if entry else None, look="primary"
    )
    forgo = entry_button(view, "forgo", say("thrones.ui.one-time.forgo"), Forgo(area=area))
    return replace(
        scene,
        question=scene.question or say("thrones.ui.one-time.title", **names),
        rule=f"thrones.one-time.{order}",
        dock=actions(cancel(view.give_up), forgo, confirm),
        lights={**scene.lights, area: "chosen"},
        focus=area,
        layout=scene.layout or ("" if scene.lights else "tall"),
    )


def _recruit(view: ThronesView, area: str, house: House) -> Made:
    if not can_muster_in(view.facts, view.position, area):
        return Scene(note(say("thrones.ui.one-time.no-castle", area=area_name(area)))), None
    slot = view.draft(MusterDraft())
    entry = RecruitOrder(area=area, recruits=slot.value.recruits)
    return recruiting(view, slot, house, [area], entry), entry if entry.recruits else None


def _supply_train(view: ThronesView, area: str, house: House) -> Made:
    entry = SupplyTrain(area=area)
    levels = {"before": view.position.houses[house].supply, "after": entry.level(view.facts, view.position)}
    key = "thrones.ui.one-time.supply-train" + (".same" if levels["before"] == levels["after"] else "")
    return Scene(paragraph(say(key, house=house_name(house), **levels))), entry


def _young_wolf(view: ThronesView, area: str, house: House) -> Made:
    slot = view.draft(MarchDraft())
    entry = YoungWolf(origin=area, **route_of(view, slot.value, area))
    return marching(view, slot, entry), entry if entry.to else None


def _forced_march(view: ThronesView, area: str, house: House) -> Made:
    slot, facts, position = view.draft(OneTimeDraft()), view.facts, view.position
    coming = {
        origin: there
        for origin, units in slot.value.units.items()
        if position.occupier(origin) == house and (there := common(units, position.areas[origin].units))
    }
    emptied = [origin for origin, units in coming.items() if token_matters(facts, position, origin, {area: units})]
    entry = ForcedMarch(area=area, origins=coming, tokens=[origin for origin in slot.value.areas if origin in emptied])
    near = gathering_from(facts, position, area)

    def draw(origin: str, units: Units) -> None:
        slot.update(units=coming | {origin: units})

    def tapped(origin: str) -> None:
        if position.occupier(origin) == house and origin != area:
            draw(origin, {} if origin in coming else position.areas[origin].units)

    def group(origin: str) -> Node:
        label = say("thrones.ui.march.leave-token", area=area_name(origin))
        leave = toggle(
            f"leave-token:{origin}",
            label,
            origin in entry.tokens,
            lambda _: slot.update(areas=toggled(entry.tokens, origin)),
        )
        tiles = unit_picker(
            f"draw:{origin}", position.areas[origin].units, coming.get(origin, {}), partial(draw, origin)
        )
        return h("div.chips", heading(area_name(origin)), tiles, leave if origin in emptied else None)

    origins = list(dict.fromkeys((*near, *coming)))
    lights: dict[str, Light] = {origin: "chosen" if origin in coming else "open" for origin in origins}
    hint = note(say("thrones.ui.one-time.forced-march", count=len(near)))
    ask = objections_to(view.judge(entry)), hint, h("div.t-groups", map(group, origins))
    return Scene(
        ask, lights=lights, on_area=tapped, arrows=[(origin, area) for origin in coming]
    ), entry if coming else None


def _aiming(
    view: ThronesView, area: str, lights: Mapping[str, Light], tokens: Sequence[Token], hint: Child, *, many: bool
) -> Scene:
    """Picking orders on the map, and naming those that are not known."""
    slot, position = view.draft(OneTimeDraft()), view.position
    targets, orders = slot.value.areas, slot.value.orders

    def aim(target: str) -> None:
        after = toggled(targets, target)[0 if many else -1 :]
        slot.update(areas=after, orders={other: token for other, token in orders.items() if other in after})

    def tray(target: str) -> Child:
        def name(token: Token) -> None:
            slot.update(orders=orders | {target: token})

        legal = could_be(view.facts, position, target)
        return heading(say("thrones.ui.raid.what", area=area_name(target))), token_tray(view.facts, tokens, legal, name)

    unnamed = [target for target in targets if is_unknown(position, target) and target not in orders]
    lit: dict[str, Light] = {**lights, **{target: "chosen" if target in lights else "wrong" for target in targets}}
    listed = lit if view.seat or len(lit) <= MOST_PLACES else {target: lit[target] for target in targets}
    return Scene(
        ask=tray(unnamed[0]) if unnamed else (note(hint), places(view, listed, aim)),
        lights=lit,
        on_area=aim,
        arrows=[(area, target) for target in targets],
        shown=position.but(orders=position.orders | orders),
    )


def _aimed(view: ThronesView, scene: Scene, entry: Entry | None) -> Made:
    chosen = view.draft(OneTimeDraft()).value
    if entry is None or any(is_unknown(view.position, area) and area not in chosen.orders for area in chosen.areas):
        return scene, None
    return replace(scene, ask=(objections_to(view.judge(entry)), scene.ask)), entry


def _iron_fleet(view: ThronesView, area: str, house: House) -> Made:
    chosen = view.draft(OneTimeDraft()).value
    lights: dict[str, Light] = dict.fromkeys(fleet_targets(view.facts, view.position, area), "hostile")
    scene = _aiming(view, area, lights, list(view.facts.orders), say("thrones.ui.one-time.iron-fleet"), many=True)
    entry = IronFleet(area=area, targets=chosen.areas[:12], orders=chosen.orders)
    return _aimed(view, scene, entry if chosen.areas else None)


def _will_of_rhllor(view: ThronesView, area: str, house: House) -> Made:
    chosen, facts, position = view.draft(OneTimeDraft()).value, view.facts, view.position
    lights: dict[str, Light] = {
        target: "maybe" if is_unknown(position, target) else "hostile"
        for target in rhllor_targets(facts, position, area)
    }
    scene = _aiming(view, area, lights, rhllor_tokens(facts), say("thrones.ui.one-time.will-of-rhllor"), many=False)
    entry = WillOfRhllor(area=area, target=chosen.areas[0], orders=chosen.orders) if chosen.areas else None
    return _aimed(view, scene, entry)


def _lion_deceit(view: ThronesView, area: str, house: House) -> Made:
    slot, position = view.draft(OneTimeDraft()), view.position
    victim, around = slot.value.house, houses_around(view.facts, position, area)
    entry = LionDeceit(area=area, house=victim) if victim else None
    others = [other for other in position.turn_order if other != house]
    ask = (
        objections_to(view.judge(entry)) if entry else None,
        note(say("thrones.ui.one-time.lion-deceit", count=len(around), houses=[house_name(one) for one in around])),
        house_tabs("victim", others, [victim], lambda other: slot.update(house=other)),
    )
    return Scene(ask), entry


def _cards(view: ThronesView, house: House, cards: Sequence[str]) -> Node:
    slot = view.draft(OneTimeDraft())
    picked = slot.value.cards

    def pick(card: str) -> None:
        others = {other: one for other, one in picked.items() if other != house}
        slot.update(cards=others if picked.get(house) == card else others | {house: card})

    tiles = [
        card_button(f"card:{card}", view.facts, card, partial(pick, card), chosen=picked.get(house) == card)
        for card in cards
    ]
    return grid(tiles, width=150)


def _why_not(*choices: Child) -> Node:
    return fold(say("thrones.ui.muster.why-not"), choices)


def _scorpion_sting(view: ThronesView, area: str, house: House) -> Made:
    entry = ScorpionSting(area=area, cards=view.draft(OneTimeDraft()).value.cards)
    hands, spared = sting_choices(view.facts, view.position, area)

    def spread(cards_of: Mapping[House, list[str]]) -> Child:
        return [(heading(house_name(victim)), _cards(view, victim, cards)) for victim, cards in cards_of.items()]

    hint = note(say("thrones.ui.one-time.scorpion-sting", count=len(hands)))
    ask = objections_to(view.judge(entry)), hint, spread(hands), _why_not(spread(spared)) if spared else None
    return Scene(ask), entry if entry.cards else None


def _power_of_highgarden(view: ThronesView, area: str, house: House) -> Made:
    slot, facts, position = view.draft(OneTimeDraft()), view.facts, view.position
    card, take, discards = slot.value.cards.get(house), slot.value.power, position.houses[house].discards
    if card is None:
        held = note(say("thrones.ui.one-time.highgarden.card")), _cards(view, house, hand(facts, position, house))
        return Scene((held, _why_not(_cards(view, house, discards)) if discards else None)), None

    def claim(victim: House) -> Node:
        return stepper(
            f"take:{victim}",
            house_name(victim),
            take.get(victim, 0),
            lambda power: slot.update(power=take | {victim: power}),
            high=POWER_TOKENS,
            symbol=f"thrones/house-{victim}",
        )

    entry = PowerOfHighgarden(area=area, card=card, take={victim: power for victim, power in take.items() if power})
    around = houses_around(facts, position, area)
    far = [claim(other) for other in position.turn_order if other != house and other not in around]
    claims = [*map(claim, around), _why_not(far) if far else None]
    hint = note(say("thrones.ui.one-time.highgarden.take", count=len(around)))
    if not facts.cards[card].known:  # of the new set, and no battle has shown it yet
        copy = view.draft(CardDraft.begin(card, facts.cards[card]), card)
        read = entry.but(facts=copy.value.patch()) if copy.value.card.known else None
        return Scene((card_editor(copy), hint, h("div.t-claims", claims)), layout="wide"), read
    return Scene((objections_to(view.judge(entry)), _cards(view, house, [card]), hint, claims)), entry


SCENES: Mapping[OneTime, Callable[[ThronesView, str, House], Made]] = {
    "recruit": _recruit,
    "supply-train": _supply_train,
    "forced-march": _forced_march,
    "iron-fleet": _iron_fleet,
    "young-wolf": _young_wolf,
    "power-of-highgarden": _power_of_highgarden,
    "scorpion-sting": _scorpion_sting,
    "lion-deceit": _lion_deceit,
    "will-of-rhllor": _will_of_rhllor,
}
