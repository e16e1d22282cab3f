"""What a screen can enter. Each entry is defined with its step or its variant."""

from referee.games.thrones.rules.hooks import Move
from referee.games.thrones.rules.turns import Turn
from referee.games.thrones.steps.battle.abilities import SkipAbility, UseAbility
from referee.games.thrones.steps.battle.cards import PickCard, ReadCards, ShowCards
from referee.games.thrones.steps.battle.casualties import TakeCasualties
from referee.games.thrones.steps.battle.decision import UseBlade
from referee.games.thrones.steps.battle.effects import Choice
from referee.games.thrones.steps.battle.late_retreat import RetreatInstead
from referee.games.thrones.steps.battle.retreat import Retreat
from referee.games.thrones.steps.battle.support import DeclareSupport
from referee.games.thrones.steps.bidding import BreakTie, SecretBid, ShowBids
from referee.games.thrones.steps.consolidate import Consolidate
from referee.games.thrones.steps.losses import Disband
from referee.games.thrones.steps.march import March, Marching, NoMoreMarches
from referee.games.thrones.steps.muster import Muster, NoMoreMustering
from referee.games.thrones.steps.planning import NameOrders, Plan, RevealOrders, SendRaven
from referee.games.thrones.steps.raid import NoMoreRaids, Raid
from referee.games.thrones.steps.reward import TakeBack
from referee.games.thrones.steps.westeros import DrawWesteros, Redraw
from referee.games.thrones.variants.fortifications import Fortify
from referee.games.thrones.variants.one_time_orders.card_orders import PowerOfHighgarden, ScorpionSting, WillOfRhllor
from referee.games.thrones.variants.one_time_orders.carrying import Forgo
from referee.games.thrones.variants.one_time_orders.common import ForcedMarch, RecruitOrder, SupplyTrain
from referee.games.thrones.variants.one_time_orders.placing import PlanOneTime
from referee.games.thrones.variants.one_time_orders.raid_orders import IronFleet, LionDeceit, YoungWolf
from referee.games.thrones.variants.ports import CapturePort
from referee.games.thrones.variants.westeros_queue import FillQueue

__all__ = [
    "BreakTie",
    "CapturePort",
    "Choice",
    "Consolidate",
    "DeclareSupport",
    "Disband",
    "DrawWesteros",
    "FillQueue",
    "ForcedMarch",
    "Forgo",
    "Fortify",
    "IronFleet",
    "LionDeceit",
    "March",
    "Marching",
    "Move",
    "Muster",
    "NameOrders",
    "NoMoreMarches",
    "NoMoreMustering",
    "NoMoreRaids",
    "PickCard",
    "Plan",
    "PlanOneTime",
    "PowerOfHighgarden",
    "Raid",
    "ReadCards",
    "RecruitOrder",
    "Redraw",
    "Retreat",
    "RetreatInstead",
    "RevealOrders",
    "ScorpionSting",
    "SecretBid",
    "SendRaven",
    "ShowBids",
    "ShowCards",
    "SkipAbility",
    "SupplyTrain",
    "TakeBack",
    "TakeCasualties",
    "Turn",
    "UseAbility",
    "UseBlade",
    "WillOfRhllor",
    "YoungWolf",
]
