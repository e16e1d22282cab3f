"""What can be wrong with a battle that is typed into the calculator."""

from collections.abc import Iterator

from referee.core.findings import Finding, refusal, reminder
from referee.games.thrones.model.forces import ROLES, Role
from referee.games.thrones.model.limits import LARGEST_ARMY
from referee.games.thrones.model.situation import (
    DEFENCE_BONUSES,
    MARCH_MODIFIERS,
    SUPPORT_BONUSES,
    Area,
    Army,
    Situation,
    Supporter,
)
from referee.games.thrones.model.units import Units, in_words, only, plus, size, without
from referee.text import Text, say
from rulebook.thrones.cards import house_cards

PORT_CAPACITY = 3
LAST_PLACE = 6


def judge(situation: Situation) -> Iterator[Finding]:
    yield from _ground(situation.area)
    for role in ROLES:
        yield from _army(situation, role)
        for supporter in situation.army(role).support:
            yield from _supporter(situation.area, supporter, _side(role))
    yield from _neutral_force(situation) if situation.neutral else _two_houses(situation.attacker, situation.defender)


def support_reaches(source: str, sea_battle: bool, supporter: Text) -> Iterator[Finding]:
    """`source` is land, sea or port."""
    if source == "land" and sea_battle:
        yield refusal("thrones.support.land-and-sea", supporter=supporter)
    if source == "port" and not sea_battle:
        yield refusal("thrones.port.support", supporter=supporter)


def neutral_force_holds(attack: int, neutral: int, why: str = "too-weak") -> Iterator[Finding]:
    if attack < neutral:
        yield refusal("thrones.neutral.attack", why, attack=attack, neutral=neutral)


def _side(role: Role) -> Text:
    return say(f"thrones.battle.{role}")


def _ground(area: Area) -> Iterator[Finding]:
    if area.sea and area.fortification:
        yield refusal("thrones.fortification.where", "sea-battle")
    if area.sea and area.castle in ("city", "stronghold"):
        yield refusal("thrones.march.terrain", "castle-at-sea")


def _army(situation: Situation, role: Role) -> Iterator[Finding]:
    army, side = situation.army(role), _side(role)
    everyone = plus(army.units, army.routed)
    yield from _terrain(everyone, situation.area.sea, side)
    if role == "attacker" and army.routed:
        yield refusal("thrones.routed.march", "attack", units=in_words(army.routed))
    if role == "attacker" and army.order not in MARCH_MODIFIERS:
        yield refusal("thrones.march.modifier", "value", value=army.order)
    if role == "defender" and army.order not in DEFENCE_BONUSES:
        yield refusal("thrones.orders.defence", "value", value=army.order)
    if (army.fiefdoms or 0) > LAST_PLACE:
        yield refusal("thrones.tracks.fiefdoms", "place", side=side, place=army.fiefdoms, last=LAST_PLACE)
    if size(everyone) > LARGEST_ARMY:
        yield reminder("thrones.supply.limits", "largest", side=side, count=size(everyone), largest=LARGEST_ARMY)
    if not everyone and not (situation.neutral and role == "defender"):
        yield reminder("thrones.combat.steps", "no-units", side=side)


def _terrain(units: Units, at_sea: bool, side: Text) -> Iterator[Finding]:
    if at_sea and (stray := without(units, "ship")):
        yield refusal("thrones.march.terrain", "at-sea", side=side, units=in_words(stray))
    if not at_sea and (stray := only(units, "ship")):
        yield refusal("thrones.march.terrain", "on-land", side=side, units=in_words(stray))


def _supporter(area: Area, supporter: Supporter, side: Text) -> Iterator[Finding]:
    everyone = plus(supporter.units, supporter.routed)
    yield from _terrain(everyone, supporter.place != "land", side)
    if everyone or supporter.source:
        yield from support_reaches(supporter.place, area.sea, in_words(everyone))
    if supporter.order not in SUPPORT_BONUSES:
        yield refusal("thrones.support.strength", "value", value=supporter.order)
    if supporter.place == "port" and size(everyone) > PORT_CAPACITY:
        yield refusal("thrones.port.capacity", "supporting", count=size(everyone), most=PORT_CAPACITY)


def _neutral_force(situation: Situation) -> Iterator[Finding]:
    attacker, defender = situation.attacker, situation.defender
    if any(army.chosen and not army.chosen.blank for army in (attacker, defender)):
        yield refusal("thrones.neutral.no-cards", "card")
    if attacker.blade or defender.blade:
        yield refusal("thrones.neutral.no-cards", "blade")
    if defender.support:
        yield refusal("thrones.neutral.no-cards", "support")
    if defender.units or defender.routed or defender.order or situation.area.fortification:
        yield refusal("thrones.neutral.forces", "alone")


def _two_houses(attacker: Army, defender: Army) -> Iterator[Finding]:
    if attacker.blade and defender.blade:
        yield refusal("thrones.blade.use", "both")
    if attacker.fiefdoms and attacker.fiefdoms == defender.fiefdoms:
        yield refusal("thrones.tracks.fiefdoms", "shared", place=attacker.fiefdoms)
    named = [house_cards()[army.chosen.name] for army in (attacker, defender) if army.chosen and army.chosen.name]
    if len(named) == len(ROLES) and named[0].house == named[1].house:
        yield refusal("thrones.house-cards.play", "one-house")
    if len({card.set for card in named}) > 1:
        yield refusal("thrones.house-cards.new-set", "mixed")
