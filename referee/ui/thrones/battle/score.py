"""The two totals of a battle, and how it ended."""

from collections.abc import Mapping

from referee.core.tally import Tally
from referee.core.text import say
from referee.thrones.battle import story
from referee.thrones.battle.field import battle_of, routed, standing, tallies
from referee.thrones.battle.state import Verdict
from referee.thrones.combat.sides import ROLES, Role
from referee.thrones.ids import Facts, House, house_name
from referee.thrones.position import Position
from referee.thrones.units import in_words, plus
from referee.ui.kit import Child, Node, glyph, h, icon, tally
from referee.ui.thrones.cards.faces import card_face
from referee.ui.thrones.scene import ThronesDesk


def score(facts: Facts, position: Position) -> Node:
    return h("div.b-score", list(totals(facts, position).values()))


def totals(facts: Facts, position: Position) -> dict[Role, Node]:
    battle, both = battle_of(position), tallies(facts, position)

    def one(role: Role) -> Node:
        if role not in battle.fighters:
            return _total(None, both[role], None)
        units = in_words(plus(standing(position, role), routed(position, role)))
        return _total(battle.house(role), both[role], say(f"thrones.fight.{role}", units=units))

    return {role: one(role) for role in ROLES}


def cards_shown(facts: Facts, cards: Mapping[Role, str | None]) -> Node:
    return h("div.b-pair", [card_face(card, facts.cards[card]) for card in cards.values() if card in facts.cards])


def verdict(desk: ThronesDesk) -> Node | None:
    """In a few lines. It opens into both totals and both cards."""
    result = desk.position.verdict
    if result is None:
        return None
    aftermath = [(sentence, " ") for sentence in story.aftermath(result)] if desk.position.battle is None else []
    words = h("span.label", story.decision(result), h("small", aftermath) if aftermath else None)
    summary = h("summary", _crest(result.houses[result.winner]), words, icon("next"))
    details = h("div.column", _final_totals(result), cards_shown(desk.facts, result.cards))
    return h(f"details.b-verdict.t-{result.houses[result.winner]}", summary, details)


def _final_totals(result: Verdict) -> Node:
    sides = [
        _total(result.houses.get(role), result.tallies[role], say(f"thrones.battle.title.{role}")) for role in ROLES
    ]
    return h("div.b-score", sides)


def _total(house: House | None, total: Tally, hint: Child) -> Node:
    name = house_name(house) if house else say("thrones.battle.title.neutral")
    title = (_crest(house), h("span", name, h("small", hint) if house else None))
    return tally(title, total, look=f"b-total.t-{house or 'neutral'}")


def _crest(house: House | None) -> Node:
    return glyph(f"thrones/house-{house}" if house else "thrones/neutral", size="t-bare")
