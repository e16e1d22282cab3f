"""The outlook of a battle: each card in one hand against each card in the other."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, product

from referee.games.thrones.model.forces import ROLES, Forces, Played, Role, card_name, other
from referee.games.thrones.model.limits import CARDS_DRAWN_FROM
from referee.games.thrones.model.units import size
from referee.games.thrones.rules.battle_arithmetic.abilities import describe, left_out
from referee.games.thrones.rules.battle_arithmetic.result import Result, decide, fight
from referee.text import Text, say
from rulebook.thrones.cards import HouseCard


@dataclass(frozen=True, slots=True)
class Cell:
    """One pair of cards. Every mapping is by role."""

    winner: Role | None
    totals: Mapping[Role, int]
    losses: Mapping[Role, int]  # to swords and abilities, and in the retreat
    blade: Role | None  # who needs the blade for this result
    short: Mapping[Role, int | None]  # the strength that a side lacks to win; None where none would do


@dataclass(frozen=True, slots=True)
class Chance:
    """The chance of winning with three cards offered, of which the opponent draws one blind."""

    cards: tuple[str, ...]
    at_random: Fraction  # if the opponent offers any three of its cards, each as likely
    at_worst: Fraction  # if it knew these three, and offered its best three against them


@dataclass(frozen=True, slots=True)
class Outlook:
    hands: Mapping[Role, Mapping[str, Played]]
    cells: Mapping[tuple[str, str], Cell]  # by the attacker's and the defender's card; unknown cards have none
    notes: tuple[Text, ...]  # what it assumes

    def cell(self, role: Role, mine: str, theirs: str) -> Cell | None:
        return self.cells.get((mine, theirs) if role == "attacker" else (theirs, mine))

    def row(self, role: Role, mine: str) -> list[Cell | None]:
        return [self.cell(role, mine, theirs) for theirs in self.hands[other(role)]]

    def short(self, role: Role, mine: str) -> int | None:
        """How much more strength would make this card win whatever the opponent plays. None if that cannot be said."""
        lacks = [cell.short[role] if cell else None for cell in self.row(role, mine)]
        return None if None in lacks else max((lack or 0 for lack in lacks), default=None)

    def sure_winners(self, role: Role) -> list[str]:
        return [card for card in self.hands[role] if self.short(role, card) == 0]

    def needed(self, role: Role) -> int | None:
        """How much more strength would make a win certain, with the best card."""
        return min((lack for card in self.hands[role] if (lack := self.short(role, card)) is not None), default=None)

    def chance(self, role: Role, cards: Sequence[str]) -> Chance | None:
        """None while one of the cards involved is unknown."""
        rows = [self.row(role, card) for card in cards]
        if not rows or not rows[0] or any(None in row for row in rows):
            return None
        wins = sorted(sum(bool(cell and cell.winner == role) for cell in column) for column in zip(*rows, strict=True))
        worst = wins[:CARDS_DRAWN_FROM]
        return Chance(
            tuple(cards), Fraction(sum(wins), len(rows) * len(wins)), Fraction(sum(worst), len(rows) * len(worst))
        )

    def chances(self, role: Role) -> list[Chance]:
        """Every offer of three, the best first."""
        offers = combinations(self.hands[role], min(CARDS_DRAWN_FROM, len(self.hands[role])))
        found = [chance for cards in offers if (chance := self.chance(role, cards))]
        return sorted(found, key=lambda chance: (chance.at_worst, chance.at_random), reverse=True)


Hands = Mapping[Role, Mapping[str, Played]]


def playable(hands: Mapping[Role, Mapping[str, HouseCard]], power: Mapping[Role, int]) -> Hands:
    """`power` is what each side could spend on a card."""
    return {
        role: {key: Played(card, card_name(key, card), power.get(role, 0)) for key, card in hands[role].items()}
        for role in ROLES
    }


def known_pairs(hands: Hands) -> Iterator[tuple[str, str]]:
    attackers, defenders = ([key for key, played in hands[role].items() if played.card.known] for role in ROLES)
    return product(attackers, defenders)


def outlook(
    forces: Forces, hands: Mapping[Role, Mapping[str, HouseCard]], power: Mapping[Role, int] | None = None
) -> Outlook:
    """With no board, for the calculator. A side's `blade` here means that it is free to use it."""
    cards, cells, omitted = playable(hands, power or {}), {}, list[Text]()
    for mine, theirs in known_pairs(cards):
        shown = forces.change("attacker", played=cards["attacker"][mine])
        shown = shown.change("defender", played=cards["defender"][theirs])
        cells[mine, theirs] = _cell(shown)
        omitted += [note for note in left_out(shown) if note not in omitted]
    return Outlook(cards, cells, (*_about_the_field(forces), *about_cards(cards), *omitted))


def _cell(forces: Forces) -> Cell:
    after, result = fight(forces)
    short = {role: shortfall(after, result, role) for role in ROLES}
    blade = next((role for role in ROLES if forces.side(role).blade), None)
    if blade:
        unarmed, without = fight(forces.change(blade, blade=False))
        if without.winner == result.winner:
            after, result, blade = unarmed, without, None
    losses = {
        role: size(after.side(role).slain) + (result.casualties + result.destroyed) * (result.winner == other(role))
        for role in ROLES
    }
    totals: dict[Role, int] = {"attacker": result.attacker.total, "defender": result.defender.total}
    return Cell(result.winner, totals, losses, blade, short)


def shortfall(forces: Forces, result: Result, role: Role) -> int | None:
    if result.winner == role:
        return 0
    if result.by == "last-unit":
        return None
    # Whom a tie favours depends on the tracks alone, not on who fell after the result.
    wins_ties = decide(forces.change("attacker", slain={}).change("defender", slain={}), 0)[0] == role
    return -result.lead(role) + (not wins_ties)


def _about_the_field(forces: Forces) -> Iterator[Text]:
    if forces.attacker.blade or forces.defender.blade:
        yield say("thrones.outlook.blade")
    if decide(forces, 0)[0] is None:
        yield say("thrones.outlook.ties")
    yield say("thrones.outlook.no-retreat")


def about_cards(hands: Hands) -> Iterator[Text]:
    cards = [played for role in ROLES for played in hands[role].values()]
    if unknown := [played.name for played in cards if not played.card.known]:
        yield say("thrones.outlook.unknown-cards", cards=unknown, count=len(unknown))
    if doubtful := [played.name for played in cards if played.card.known and not played.card.confirmed]:
        yield say("thrones.outlook.unconfirmed-cards", cards=doubtful)
    for played in cards:
        effects = {ability.does for ability in played.card.abilities if played.card.known}
        if "spend-power" in effects:
            yield say("thrones.outlook.spend-power", card=played.name, count=played.spent)
        if "by-hand" in effects:
            yield say("thrones.outlook.by-hand", card=played.name)
        if not played.card.known and (heard := played.card.hearsay):
            abilities = [describe(ability) for ability in heard.abilities]
            yield say("thrones.outlook.hearsay", card=played.name, strength=heard.strength, abilities=abilities)
