"""The drafts that would give an entry again, for a mend that changes it."""

from referee.core.entries import Entry
from referee.core.patch import patched
from referee.games.thrones import entries
from referee.games.thrones.model.forces import ROLES
from referee.games.thrones.model.ids import DECKS
from referee.games.thrones.model.position import battle_of
from referee.games.thrones.queries.defeat import before_retreat, escape_to
from referee.games.thrones.screens.cards.editor import CardDraft
from referee.games.thrones.screens.play.battle.abilities import AmountDraft
from referee.games.thrones.screens.play.battle.hands import BladeDraft, pick_of
from referee.games.thrones.screens.play.battle.losses import RetreatDraft
from referee.games.thrones.screens.play.battle.score import LateRetreatDraft
from referee.games.thrones.screens.play.battle.support_form import SupportDraft
from referee.games.thrones.screens.play.secrecy import tapped_for
from referee.games.thrones.screens.play.sheets import tell_about
from referee.games.thrones.screens.play.steps.bids import BidDraft
from referee.games.thrones.screens.play.steps.consolidation import pick_areas
from referee.games.thrones.screens.play.steps.losses import LossDraft, LossTab
from referee.games.thrones.screens.play.steps.marches import MarchDraft
from referee.games.thrones.screens.play.steps.muster import MusterDraft, MusterTab
from referee.games.thrones.screens.play.steps.orders_form import HouseOrders
from referee.games.thrones.screens.play.steps.raids import RaidDraft
from referee.games.thrones.screens.play.steps.raven import RavenDraft
from referee.games.thrones.screens.play.steps.westeros import WesterosDraft
from referee.games.thrones.screens.play.variants.one_time import OneTimeDraft
from referee.games.thrones.screens.play.variants.queue import QueueDraft
from referee.games.thrones.screens.play.waiting import begin
from referee.games.thrones.screens.scene import ThronesView


def fill_in(view: ThronesView, entry: Entry) -> None:
    """A later entry that no longer fits may have lost its step, and then there is nothing to fill in."""
    if isinstance(entry, entries.Move) and entry.in_step(view.position):
        for part in (_westeros_phase, _planning, _action_phase, _battle, _one_time_order, _cards_read):
            part(view, entry)


def _westeros_phase(view: ThronesView, entry: Entry) -> None:
    match entry:
        case entries.DrawWesteros():
            view.draft(WesterosDraft()).update(cards=dict(zip(DECKS, entry.cards, strict=False)))
        case entries.Redraw():
            view.draft(WesterosDraft()).update(cards={view.position.task.deck or DECKS[0]: entry.card})
        case entries.FillQueue():
            view.draft(QueueDraft()).update(cards=entry.cards)
        case entries.Muster():
            view.draft(MusterTab()).update(house=entry.house)
            view.draft(MusterDraft(), entry.house).update(recruits=entry.recruits)
        case entries.Disband():
            view.draft(LossTab()).update(house=entry.house)
            view.draft(LossDraft(), entry.house).update(units=entry.units, step_down=entry.step_down)
        case entries.ShowBids():
            for house, power in entry.bids.items():
                tapped_for(view, house, "bid", BidDraft()).update(power=power)


def _planning(view: ThronesView, entry: Entry) -> None:
    match entry:
        case entries.Plan():
            own = HouseOrders.of(view, entry.house)
            own.orders.update(tokens=dict.fromkeys(own.areas, "none") | entry.orders)
        case entries.PlanOneTime():
            laid = {entry.area: entry.order} if entry.area and entry.order else {}
            HouseOrders.of(view, entry.house).one_time.update(laid=laid)
        case entries.RevealOrders():
            for own in (HouseOrders.of(view, house) for house in view.position.houses):
                own.orders.update(tokens={area: token for area, token in entry.orders.items() if area in own.areas})
                own.one_time.update(
                    laid={area: one for area, one in entry.one_time.items() if area in own.areas} or None
                )
        case entries.SendRaven():
            view.draft(RavenDraft()).update(area=entry.area)


def _action_phase(view: ThronesView, entry: Entry) -> None:
    match entry:
        case entries.NameOrders() if entry.orders:
            tell_about(view, next(iter(entry.orders)))
        case entries.Raid():
            starred = entry.order == "raid-star"
            view.draft(RaidDraft()).update(
                origin=entry.origin, targets=entry.targets, orders=entry.orders, starred=starred
            )
        case entries.Marching():
            view.draft(MarchDraft()).update(origin=entry.origin, to=entry.to, token=entry.token)
        case entries.Consolidate():
            pick_areas(view, entry.areas)
        case entries.Fortify():
            pick_areas(view, [entry.area])


def _battle(view: ThronesView, entry: Entry) -> None:
    facts, position = view.facts, view.position
    match entry:
        case entries.DeclareSupport():
            view.draft(SupportDraft(offers={})).set(SupportDraft.of(entry, position))
        case entries.PickCard() if role := battle_of(position).role_of(entry.house):
            pick_of(view, role).update(cards=entry.cards)
        case entries.ShowCards():
            view.draft(BladeDraft()).update(blade=entry.blade)
            for side, card in zip(ROLES, (entry.attacker, entry.defender), strict=True):
                pick_of(view, side).update(cards=(card,) if card else None, draw=entry.draw.get(side, 0))
        case entries.UseAbility():
            view.draft(AmountDraft()).update(number=entry.power or entry.strength)
        case entries.Retreat() | entries.RetreatInstead():
            late = isinstance(entry, entries.RetreatInstead)
            view.draft(LateRetreatDraft()).update(retreat=late)
            if entry.to and escape_to(facts, before_retreat(position) if late else position, entry.to).losses[1:]:
                view.draft(RetreatDraft()).update(to=entry.to)


def _one_time_order(view: ThronesView, entry: Entry) -> None:
    if not isinstance(entry, entries.Turn) or entry.site not in view.position.one_time:
        return
    if entry.do not in ("forgo", view.position.one_time[entry.site]):
        return
    begin(view, entry.site)
    slot = view.draft(OneTimeDraft())
    match entry:
        case entries.RecruitOrder():
            view.draft(MusterDraft()).update(recruits=entry.recruits)
        case entries.ForcedMarch():
            slot.update(units=entry.origins, areas=entry.tokens)
        case entries.IronFleet() | entries.WillOfRhllor():
            slot.update(areas=tuple(entry.aims()), orders=entry.orders)
        case entries.LionDeceit():
            slot.update(house=entry.house)
        case entries.ScorpionSting():
            slot.update(cards=entry.cards)
        case entries.PowerOfHighgarden():
            slot.update(cards={view.position.areas[entry.area].house: entry.card}, power=entry.take)


def _cards_read(view: ThronesView, entry: Entry) -> None:
    for card in entry.facts.get("cards", ()) if isinstance(entry, entries.ReadCards) else ():
        draft = CardDraft.begin(card, patched(view.facts, entry.facts).cards[card])
        view.draft(draft, card).set(draft)
