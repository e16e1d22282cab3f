"""What a mend must know of A Game of Thrones."""

from collections.abc import Mapping

from referee.core.bookkeeping import Bookkeeping
from referee.core.entries import Entry
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import area_name, house_name, name_of
from referee.games.thrones.model.position import Position
from referee.games.thrones.report.state import describe
from referee.games.thrones.rules.turns import Turn
from referee.games.thrones.steps.battle.abilities import SkipAbility
from referee.games.thrones.steps.battle.casualties import TakeCasualties
from referee.games.thrones.steps.battle.decision import UseBlade
from referee.games.thrones.steps.battle.field import BattleMove, loser_of
from referee.games.thrones.steps.battle.late_retreat import RetreatInstead
from referee.games.thrones.steps.battle.retreat import Retreat
from referee.games.thrones.steps.battle.support import DeclareSupport
from referee.games.thrones.steps.bidding import BreakTie, SecretBid, ShowBids
from referee.games.thrones.steps.consolidate import Consolidate
from referee.games.thrones.steps.march import NoMoreMarches
from referee.games.thrones.steps.muster import NoMoreMustering
from referee.games.thrones.steps.planning import SendRaven
from referee.games.thrones.steps.raid import NoMoreRaids
from referee.games.thrones.steps.reward import TakeBack
from referee.text import Text, say


class ThronesBookkeeping(Bookkeeping[Facts, Position]):
    step_rules = ("thrones.round.step", "thrones.victory.instant")
    turn_rules = ("thrones.round.turn-order",)
    asides = ("name-orders",)
    closers = (
        NoMoreRaids(),
        NoMoreMarches(),
        NoMoreMustering(),
        Consolidate(),
        SendRaven(),
        TakeBack(),
        DeclareSupport(),
        SkipAbility(),
        UseBlade(use=False),
    )

    def only_closes(self, entry: Entry) -> bool:
        return (entry.but(house=None) if isinstance(entry, Consolidate | DeclareSupport) else entry) in self.closers

    def replaces(self, old: Entry, new: Entry) -> bool:
        """A fortification or a one-time order leaves everyone's power to be collected."""
        return not (isinstance(old, Consolidate) or isinstance(new, UseBlade | RetreatInstead))

    def concerns(self, facts: Facts, position: Position, entry: Entry) -> Text | None:
        if isinstance(entry, TakeCasualties | Retreat) and position.battle and position.verdict:
            return house_name(position.battle.house(loser_of(position)))
        if isinstance(entry, BattleMove) and position.battle:
            return say("thrones.mend.battle", area=area_name(position.battle.area))
        if isinstance(entry, SecretBid | ShowBids | BreakTie):
            return name_of("track", track) if (track := position.task.track) else name_of("step", "wildlings")
        if isinstance(entry, Turn) and (house := position.occupier(entry.site)):
            return house_name(house)
        return None

    def describe(self, facts: Facts, position: Position) -> Mapping[str, Text]:
        return dict(describe(facts, position))
