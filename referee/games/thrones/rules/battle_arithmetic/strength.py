"""Each side's strength, as a sum of named terms."""

from collections.abc import Iterator

from referee.core.tally import Tally, Term, term
from referee.games.thrones.model.forces import Forces, Played, Role, Support, other
from referee.games.thrones.model.units import Units, counted, in_words, only
from referee.games.thrones.rules.battle_arithmetic.abilities import cancelled, having, live, rule_of
from referee.text import Text, say
from rulebook.thrones.cards import Ability
from rulebook.thrones.units import UnitKind

STRENGTH: dict[UnitKind, int] = {"footman": 1, "knight": 2, "ship": 1}
SIEGE_STRENGTH = 4


def strength(forces: Forces, role: Role) -> Tally:
    if forces.neutral and role == "defender":
        return Tally(terms=(term(forces.neutral, "thrones.neutral.forces"),))
    terms = [*_army(forces, role), *_ground(forces, role)]
    for support in forces.side(role).support:
        terms += _support(forces, role, support)
    if not forces.neutral:
        terms += [*_card(forces, role), *_blade(forces, role)]
    return Tally(terms=tuple(terms))


def blade_blocked(forces: Forces, role: Role) -> bool:
    return bool(having(forces, other(role), "block-blade"))


def strength_cancelled(forces: Forces, role: Role) -> bool:
    return bool(having(forces, other(role), "cancel-strength"))


def _army(forces: Forces, role: Role) -> Iterator[Term]:
    side = forces.side(role)
    for kind, number in side.units.items():
        yield from _units(forces, role, kind, number, counted(kind, number), "thrones.combat.units")
    if side.routed:
        yield term(0, "thrones.routed.strength", units=in_words(side.routed))
    if side.slain:
        yield term(0, "thrones.house-cards.timing", "slain", units=in_words(side.slain))


def _units(forces: Forces, role: Role, kind: UnitKind, number: int, words: Text, rule: str) -> Iterator[Term]:
    if kind == "siege_engine":
        if role == "attacker" and (forces.castle or forces.fortified):
            yield term(SIEGE_STRENGTH * number, "thrones.siege-engine.strength", "walls", units=words)
        else:
            yield term(0, "thrones.siege-engine.strength", "idle", units=words)
        return
    yield Term(value=STRENGTH[kind] * number, label=words, rule=rule)
    if _held_up(forces, role, kind):
        yield term(-number, "thrones.fortification.knights", count=number)


def _held_up(forces: Forces, role: Role, kind: UnitKind) -> bool:
    return kind == "knight" and role == "attacker" and forces.fortified


def _ground(forces: Forces, role: Role) -> Iterator[Term]:
    order = forces.side(role).order
    if order and role == "attacker":
        yield term(order, "thrones.march.modifier")
    if order and role == "defender":
        yield term(order, "thrones.orders.defence")
    if forces.fortified and role == "defender":
        yield term(1, "thrones.fortification.defence")


def _support(forces: Forces, role: Role, support: Support) -> Iterator[Term]:
    silencers = having(forces, other(role), "silence-support")
    for kind, number in support.units.items():
        words = _supporting(counted(kind, number), support)
        if silencer := next((ability for ability in silencers if ability.unit in (None, kind)), None):
            yield _by_card(0, forces.side(other(role)).played, silencer, units=words)
        elif kind == "footman" and forces.rains:
            yield term(0, "thrones.westeros.rains-of-autumn", units=words)
        else:
            yield from _units(forces, role, kind, number, words, "thrones.support.strength")
    if support.routed:
        yield term(0, "thrones.routed.strength", units=_supporting(in_words(support.routed), support))
    if support.bonus and all(ability.unit for ability in silencers):
        yield term(support.bonus, "thrones.support.strength", "order")


def _supporting(units: Text, support: Support) -> Text:
    if support.area:
        return say("term.thrones.support.strength.from", units=units, area=support.area)
    return say("term.thrones.support.strength.units", units=units)


def _card(forces: Forces, role: Role) -> Iterator[Term]:
    side = forces.side(role)
    if (played := side.played) is None:
        return
    yield _card_strength(forces, role, played)
    if played.card.abilities and cancelled(forces, role):
        yield _by_card(0, forces.side(other(role)).played, having(forces, other(role), "cancel-ability")[0])
    for ability in live(forces, role):
        if ability.does == "add-strength":
            yield _by_card(ability.amount, played, ability)
        elif ability.does == "double-defence" and role == "defender" and side.order:
            yield _by_card(side.order, played, ability)
        elif ability.does == "unit-bonus":
            yield from _unit_bonus(forces, role, played, ability)
    if played.by_hand and not cancelled(forces, role):
        yield term(played.by_hand, "thrones.house-cards.new-abilities", "by-hand", card=played.name)


def _card_strength(forces: Forces, role: Role, played: Played) -> Term:
    if cancels := having(forces, other(role), "cancel-strength"):
        return _by_card(0, forces.side(other(role)).played, cancels[0], victim=played.name)
    if any(ability.does == "spend-power" for ability in played.card.abilities):
        spent = played.spent if having(forces, role, "spend-power") else 0
        return term(spent, "thrones.house-cards.tywin", card=played.name, count=spent)
    return Term(value=played.card.strength or 0, label=played.name, rule="thrones.house-cards.play")


def _unit_bonus(forces: Forces, role: Role, played: Played, ability: Ability) -> Iterator[Term]:
    army = forces.side(role).units
    favoured: Units = only(army, ability.unit) if ability.unit else army
    for kind, number in favoured.items():
        if _held_up(forces, role, kind):
            yield term(0, "thrones.fortification.card-bonus", card=played.name)
        else:
            yield _by_card(ability.amount * number, played, ability, units=counted(kind, number))


def _blade(forces: Forces, role: Role) -> Iterator[Term]:
    if not forces.side(role).blade:
        return
    if blocks := having(forces, other(role), "block-blade"):
        yield _by_card(0, forces.side(other(role)).played, blocks[0])
    else:
        yield term(1, "thrones.blade.use")


def _by_card(value: int, played: Played | None, ability: Ability, **values: Text) -> Term:
    assert played is not None  # an ability comes from a card
    label = say(f"thrones.by-card.{ability.does}", card=played.name, **values)
    return Term(value=value, label=label, rule=rule_of(played.card, ability))
