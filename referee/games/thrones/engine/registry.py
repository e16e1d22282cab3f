"""Every step, every kind of move and every variant."""

from collections.abc import Mapping
from functools import cache
from typing import ClassVar

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import VariantId
from referee.games.thrones.rules.hooks import Move, Step, Variant
from referee.games.thrones.steps import bidding, consolidate, losses, march, muster, planning, raid, reward, westeros
from referee.games.thrones.steps.battle import (
    abilities,
    cards,
    casualties,
    clean_up,
    decision,
    late_retreat,
    retreat,
    support,
)
from referee.games.thrones.variants.fortifications import Fortifications
from referee.games.thrones.variants.martell import Martell
from referee.games.thrones.variants.new_house_cards import NewHouseCards
from referee.games.thrones.variants.one_time_orders import OneTimeOrders
from referee.games.thrones.variants.ports import Ports
from referee.games.thrones.variants.random_cards import RandomCards
from referee.games.thrones.variants.siege_engines import SiegeEngines
from referee.games.thrones.variants.three_players import ThreePlayers
from referee.games.thrones.variants.westeros_queue import WesterosQueue


def _by_name(*steps: Step) -> Mapping[str, Step]:
    return {step.name: step for step in steps}


# One of these is always at the bottom of the stack, and hands over to the next.
PHASES = ("westeros", "planning", "raven", "raids", "marches", "consolidate", "round-end", "game-over")

ROUND_STEPS = _by_name(
    westeros.WesterosPhase(),
    westeros.Winter(),
    westeros.Supply(),
    westeros.Crowns(),
    losses.Reconcile(),
    losses.WildlingLosses(),
    muster.CallToArms(),
    muster.Mustering(),
    bidding.Auction(),
    bidding.WildlingAttack(),
    bidding.Tie(),
    reward.Reward(),
    planning.Planning(),
    planning.Raven(),
    raid.Raids(),
    march.Marches(),
    consolidate.Consolidation(),
    consolidate.RoundEnd(),
    consolidate.GameOver(),
)

BATTLE_STEPS = _by_name(
    support.SupportStep(),
    cards.CardsStep(),
    cards.RevealStep(),
    abilities.AbilityStep(),  # comes again after the result
    decision.BladeStep(),
    decision.ResultStep(),
    casualties.CasualtiesStep(),
    retreat.RetreatStep(),
    clean_up.EndStep(),
)

BASE_MOVES: tuple[type[Move], ...] = (
    westeros.DrawWesteros,
    westeros.Redraw,
    losses.Disband,
    muster.Muster,
    muster.NoMoreMustering,
    bidding.SecretBid,
    bidding.ShowBids,
    bidding.BreakTie,
    reward.TakeBack,
    planning.Plan,
    planning.RevealOrders,
    planning.NameOrders,
    planning.SendRaven,
    raid.Raid,
    raid.NoMoreRaids,
    march.March,
    march.NoMoreMarches,
    support.DeclareSupport,
    cards.PickCard,
    cards.ShowCards,
    cards.ReadCards,
    abilities.UseAbility,
    abilities.SkipAbility,
    decision.UseBlade,
    casualties.TakeCasualties,
    retreat.Retreat,
    late_retreat.RetreatInstead,
    consolidate.Consolidate,
)


class FactsWithVariants(Facts):
    """A variant lists the steps and moves that it adds."""

    variants: ClassVar[Mapping[VariantId, Variant]] = {
        "martell": Martell(),
        "new-house-cards": NewHouseCards(),
        "fortifications": Fortifications(),
        "siege-engines": SiegeEngines(),
        "ports": Ports(),
        "one-time-orders": OneTimeOrders(),
        "westeros-queue": WesterosQueue(),
        "random-cards": RandomCards(),
        "three-players": ThreePlayers(),
    }


VARIANT_OF = {move: name for name, variant in FactsWithVariants.variants.items() for move in variant.moves}
MOVES = (*BASE_MOVES, *VARIANT_OF)


@cache
def steps_in(variants: tuple[VariantId, ...]) -> Mapping[str, Step]:
    added = [step for name in variants for step in FactsWithVariants.variants[name].steps]
    return {**ROUND_STEPS, **BATTLE_STEPS, **_by_name(*added)}
