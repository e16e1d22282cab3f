"""The two totals of a battle, and how it ended."""

from collections.abc import Iterator, Mapping
from functools import partial

from referee.core.model import Model
from referee.core.tally import Tally
from referee.games.thrones.entries import RetreatInstead, UseBlade
from referee.games.thrones.model.battle import Verdict
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.forces import ROLES, Role
from referee.games.thrones.model.ids import House, house_name
from referee.games.thrones.model.position import Position, battle_of
from referee.games.thrones.model.units import in_words
from referee.games.thrones.queries.battle import aftermath, battle_standings, decision, may_spend_blade_late
from referee.games.thrones.queries.defeat import may_retreat_instead
from referee.games.thrones.screens.cards.faces import card_face
from referee.games.thrones.screens.play.changing import was
from referee.games.thrones.screens.scene import ThronesView
from referee.games.thrones.screens.widgets import each_unit, unit_symbol
from referee.text import say
from referee.ui.kit import Child, Node, button, glyph, h, icon, tally


class LateRetreatDraft(Model):
    retreat: bool = False


def score(facts: Facts, position: Position) -> Node:
    return h("div.b-score", list(totals(facts, position).values()))


def totals(facts: Facts, position: Position) -> dict[Role, Node]:
    battle, sides = battle_of(position), battle_standings(facts, position)

    def one(role: Role) -> Node:
        if role not in battle.fighters:
            return _total(None, sides[role].strength, None)
        units = sides[role].units
        drawn = [glyph(unit_symbol(kind), size="t-bare") for kind in each_unit(units)]
        army = h("span.b-force", drawn, role="img", aria_label=in_words(units))
        hint = say(f"thrones.fight.wins-ties.{role}" if sides[role].wins_ties else f"thrones.battle.title.{role}")
        return _total(battle.house(role), sides[role].strength, hint, army)

    return {role: one(role) for role in ROLES}


def _cards(facts: Facts, cards: Mapping[Role, str | None]) -> Node:
    return h("div.b-pair", [card_face(card, facts.cards[card]) for card in cards.values() if card in facts.cards])


def verdict(view: ThronesView) -> Node | None:
    """In a few lines. It opens into both totals and both cards."""
    result = view.position.verdict
    if result is None:
        return None
    after = [(sentence, " ") for sentence in aftermath(result)] if view.position.battle is None else []
    winner = result.houses[result.winner]
    words = h("span.label", decision(result), h("small", after) if after else None)
    cards = _cards(view.facts, result.cards) if view.position.battle is None else None
    details = h("div.column", _final_totals(result), cards)
    told = h(f"details.b-verdict.t-{winner}", h("summary", _crest(winner), words, icon("next")), details)
    late = list(_unasked(view))
    return h("div.b-ended", told, h("div.b-unasked", late) if late else None)


def _unasked(view: ThronesView) -> Iterator[Node]:
    """Nobody is asked about a blade that changes nothing or about an only retreat, yet the table may differ."""
    position, look = view.position, "tile.b-late"
    if may_spend_blade_late(position) and view.may_enter(UseBlade()):
        use = partial(view.enter, UseBlade(), using=())
        yield button(
            "late-blade",
            say("thrones.fight.blade.late"),
            use,
            symbol="thrones/blade",
            look=look,
            chosen=was(view, UseBlade()),
        )
    if may_retreat_instead(position) and view.may_enter(RetreatInstead()):
        amend = partial(view.draft(LateRetreatDraft()).update, retreat=True)
        yield button("late-retreat", say("thrones.fight.retreat.late"), amend, look=look)


def cards_played(view: ThronesView) -> Node:
    return _cards(view.facts, {role: one.card for role, one in battle_of(view.position).fighters.items()})


def _final_totals(result: Verdict) -> Node:
    sides = [
        _total(result.houses.get(role), result.tallies[role], say(f"thrones.battle.title.{role}")) for role in ROLES
    ]
    return h("div.b-score", sides)


def _total(house: House | None, total: Tally, hint: Child, army: Child = None) -> Node:
    name = house_name(house) if house else say("thrones.battle.title.neutral")
    title = (_crest(house), h("span", name, h("small", hint) if house else None), army)
    return tally(title, total, look=f"b-total.t-{house or 'neutral'}")


def _crest(house: House | None) -> Node:
    return glyph(f"thrones/house-{house}" if house else "thrones/neutral", size="t-bare.t-crest")
