"""Bids for a track or against the wildlings, all on one screen; and the throne's word on ties."""

from collections.abc import Callable
from functools import partial

from referee.core.model import Count, Model
from referee.games.thrones.entries import BreakTie, SecretBid, ShowBids, TakeBack
from referee.games.thrones.model.ids import House, house_name, name_of
from referee.games.thrones.model.limits import POWER_TOKENS
from referee.games.thrones.model.position import Secret
from referee.games.thrones.queries.bids import cards_to_take_back, tied_groups
from referee.games.thrones.screens.cards.faces import card_button
from referee.games.thrones.screens.play.changing import entry_button, was
from referee.games.thrones.screens.play.secrecy import (
    SecretDraft,
    arrivals,
    face_down,
    handed_in,
    is_passed_round,
    mind_unsent,
    passing_switch,
    put_away,
    tapped_for,
)
from referee.games.thrones.screens.scene import Scene, ThronesView
from referee.games.thrones.screens.widgets import actions, cancel, house_tabs, meant_for, number_pad, toggled
from referee.text import Text, say
from referee.ui.kit import Child, Children, Node, button, fold, glyph, grid, h, heading, note, row

RESULTS = {
    "thrones.story.auction": "thrones/power",
    "thrones.story.tie": "thrones/throne",
    "thrones.story.watch-wins": "thrones/wildling",
    "thrones.story.wildlings-win": "thrones/wildling",
    "thrones.story.wildling-tie": "thrones/wildling",
}


class BidTab(Model):
    house: House | None = None


class BidDraft(SecretDraft):
    power: Count | None = None

    @property
    def made(self) -> bool:
        return self.power is not None


class TieDraft(Model):
    ties: tuple[House, ...] = ()


def _submitted(view: ThronesView) -> list[House]:
    return [house for house, secret in view.position.secrets.items() if secret.bid is not None]


def bids(view: ThronesView) -> Scene:
    position, bidder = view.position, view.draft(BidTab())
    slots = {house: tapped_for(view, house, "bid", BidDraft()) for house in position.turn_order}
    open_bids = {house: slot.value.power for house, slot in slots.items() if slot.value.power is not None}
    sealed = _submitted(view)
    missing = [house for house in position.turn_order if house in view.status.awaited and house not in open_bids]
    house = bidder.value.house if bidder.value.house in position.houses else next(iter(missing), None)

    def bid(power: int, meant: House | None = house) -> None:
        if meant is None or meant not in slots:
            return
        if is_passed_round(view):
            view.enter(SecretBid(house=meant, power=power), using=(slots[meant], bidder))
        else:
            slots[meant].update(power=power)
            bidder.clear()

    shown: dict[House, Child] = {other: "–" if other in missing else 0 for other in position.houses}
    shown |= {other: face_down() for other in sealed}
    shown |= open_bids
    label = say("thrones.ui.bids.reveal" if sealed else "thrones.ui.bids.enter")
    hint = say("thrones.ui.bids.missing", count=len(missing)) if missing else None
    reveal = partial(view.enter, ShowBids(bids=open_bids))
    clear = None
    if house and house in open_bids:
        words = say("thrones.ui.bids.clear.sealed" if house in sealed else "thrones.ui.bids.clear")
        clear = row(button("clear", words, slots[house].clear, symbol="close", look="t-slim"))
    replaced = [other for other in sealed if other in open_bids]
    return Scene(
        ask=(
            house_tabs("bidder", position.turn_order, [house], lambda other: bidder.update(house=other), shown),
            h("div.column", bid_pad(view, house, open_bids.get(house), bid) if house else None, clear),
            arrivals(view, slots),
            [note(say("thrones.ui.bids.replaces", house=house_name(other))) for other in replaced],
            passing_switch(view),
        ),
        dock=actions(button("reveal", label, reveal, symbol="eye", hint=hint, look="" if missing else "primary")),
        layout="tall",
    )


def bid_pad(view: ThronesView, house: House, chosen: int | None, on: Callable[..., object]) -> Children:
    power = min(view.position.houses[house].power, POWER_TOKENS)
    label = say("thrones.ui.bids.of", house=house_name(house), count=power)

    def keys(numbers: range) -> Node:
        pad = number_pad("bid", label, numbers, chosen, on)
        return pad if view.seat else meant_for(house, pad)

    yield heading(label)
    yield keys(range(power + 1))
    if power < POWER_TOKENS:
        yield fold(say("thrones.ui.bids.more"), keys(range(power + 1, POWER_TOKENS + 1)))


def own_bid(view: ThronesView, house: House) -> Scene:
    """On a phone. The bid stays hidden once it is in, since the phone may lie on the table."""
    slot = tapped_for(view, house, "bid", BidDraft())
    chosen, sent = slot.value.power, view.position.secrets.get(house, Secret()).bid
    warning = mind_unsent(view, unsent=chosen not in (None, sent), is_change=sent is not None)
    if sent is not None and chosen is None:
        change = button("change", say("thrones.ui.change"), partial(slot.update, power=sent), symbol="edit")
        return Scene(ask=handed_in(), dock=actions(change))
    on = None if chosen is None else partial(view.enter, SecretBid(house=house, power=chosen))
    label = say("thrones.ui.bids.choose") if chosen is None else say("thrones.ui.bids.send", bid=chosen)
    send = button("send", label, on, symbol="lock", look="" if chosen == sent and on else "primary")
    back = put_away(slot.clear, changed=chosen != sent) if sent is not None else cancel(slot.clear) if on else None
    pad = bid_pad(view, house, chosen, lambda power: slot.update(power=power))
    return Scene(ask=pad, dock=(warning, actions(back, send)), question=_your_bid(view))


def _your_bid(view: ThronesView) -> Text:
    if track := view.position.task.track:
        return say("thrones.ui.bids.yours", track=name_of("track", track))
    return say("thrones.ui.bids.yours.wildlings", strength=view.position.wildlings)


def result(view: ThronesView) -> Node | None:
    """The bids that were just revealed, and what came of them. They may have been made on phones, and lie nowhere."""
    story = view.open_game.head.story
    return h("p.t-news", glyph(RESULTS[story.key]), h("span", story)) if story.key in RESULTS else None


def tie(view: ThronesView) -> Scene:
    slot, task = view.draft(TieDraft()), view.position.task
    ties = slot.value.ties

    def rank(house: House) -> None:
        entry = BreakTie(ties=toggled(ties, house))
        if view.judge(entry):
            slot.update(ties=entry.ties)
        else:
            view.enter(entry)

    # The last tap enters it, so the old ruling is only marked, until the first tap begins a new one.
    shown = ties or (view.changing.ties if isinstance(view.changing, BreakTie) else ())
    groups = [
        (
            heading(say("thrones.ui.tie.bid", bid=task.bids.get(group[0], 0))),
            house_tabs("tie", group, shown, rank, _places([house for house in shown if house in group])),
        )
        for group in tied_groups(view.position)
    ]
    return Scene(ask=(note(say("thrones.ui.tie.hint")) if task.track else None, groups), layout="tall")


def _places(houses: list[House]) -> dict[House, Child]:
    return {house: f"{place}." for place, house in enumerate(houses, 1)}


def reward(view: ThronesView) -> Scene:
    cards = [
        card_button(
            f"card:{card}",
            view.facts,
            card,
            partial(view.enter, TakeBack(card=card)),
            chosen=was(view, TakeBack(card=card)),
        )
        for card in cards_to_take_back(view.position)
        if card in view.facts.cards
    ]
    decline = entry_button(view, "decline", say("thrones.ui.reward.none"), TakeBack())
    return Scene(ask=grid(cards, width=150), dock=actions(decline), layout="tall")
