"""Who wins, and what it costs the loser."""

from dataclasses import dataclass, replace

from referee.core.tally import Tally
from referee.games.thrones.model.forces import Forces, Ground, Role, Side, other
from referee.games.thrones.model.units import Units, minus, plus, size, without
from referee.games.thrones.rules.battle_arithmetic.abilities import carry_out, due, having, in_order
from referee.games.thrones.rules.battle_arithmetic.strength import strength
from rulebook.thrones.cards import Moment


@dataclass(frozen=True, slots=True)
class Result:
    attacker: Tally
    defender: Tally
    winner: Role | None  # None for a tie that the known places on Fiefdoms do not break
    by: Ground
    casualties: int = 0
    destroyed: int = 0

    def lead(self, role: Role) -> int:
        lead = self.attacker.total - self.defender.total
        return lead if role == "attacker" else -lead


def result(forces: Forces) -> Result:
    """The result as things stand. Abilities that change the board must have been carried out: see `fight`."""
    attack, defence = strength(forces, "attacker"), strength(forces, "defender")
    winner, by = decide(forces, attack.total - defence.total)
    if winner is None or forces.neutral:
        return Result(attack, defence, winner, by)
    loser = forces.side(other(winner))
    return Result(attack, defence, winner, by, casualties(forces, winner), size(cannot_retreat(loser)))


def decide(forces: Forces, attackers_lead: int) -> tuple[Role | None, Ground]:
    attacker, defender = forces.attacker, forces.defender
    if forces.neutral:
        return "attacker" if attackers_lead >= 0 else "defender", "neutral"
    if attacker.wiped_out != defender.wiped_out:
        return "attacker" if defender.wiped_out else "defender", "last-unit"
    if attackers_lead:
        return "attacker" if attackers_lead > 0 else "defender", "strength"
    if attacker.fiefdoms and defender.fiefdoms and attacker.fiefdoms != defender.fiefdoms:
        return "attacker" if attacker.fiefdoms < defender.fiefdoms else "defender", "fiefdoms"
    return None, "tie"


def casualties(forces: Forces, winner: Role) -> int:
    hits = swords(forces, winner) - fortification_icons(forces, other(winner))
    return max(0, min(hits, size(can_fall(forces.side(other(winner)).units))))


def swords(forces: Forces, role: Role) -> int:
    played = forces.side(role).played
    return played.card.swords + sum(more.amount for more in having(forces, role, "add-swords")) if played else 0


def fortification_icons(forces: Forces, role: Role) -> int:
    played = forces.side(role).played
    extra = sum(more.amount for more in having(forces, role, "add-fortifications"))
    return played.card.fortifications + extra if played else 0


def can_fall(units: Units) -> Units:
    """Those of a side's standing units that can be chosen as casualties."""
    return without(units, "siege_engine")


def can_retreat(units: Units) -> Units:
    """Those of a side's standing units that can retreat. Routed units never can."""
    return without(units, "siege_engine")


def cannot_retreat(side: Side) -> Units:
    return plus(minus(side.units, can_retreat(side.units)), side.routed)


def fight(forces: Forces) -> tuple[Forces, Result]:
    """A whole battle in which each side makes the best of its card: what is left of the sides, and the result."""
    forces = reveal(forces)
    outcome = result(forces)
    if outcome.winner is None:
        return forces, outcome
    after = _act(_act(forces, outcome.winner, "win"), other(outcome.winner), "loss")
    if after is forces:
        return forces, outcome
    # A unit that an ability has destroyed since the result is not lost a second time.
    destroyed = size(cannot_retreat(after.side(other(outcome.winner))))
    return after, replace(outcome, casualties=casualties(after, outcome.winner), destroyed=destroyed)


def reveal(forces: Forces) -> Forces:
    for role in in_order(forces):
        forces = _act(forces, role, "reveal")
    return forces


def _act(forces: Forces, role: Role, moment: Moment) -> Forces:
    for ability in due(forces, role, moment):
        options = list(carry_out(forces, role, ability))
        forces = options[0] if len(options) == 1 else max(options, key=lambda option: result(option).lead(role))
    return forces
