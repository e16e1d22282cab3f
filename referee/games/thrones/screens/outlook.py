"""The outlook of a battle: my cards against theirs. It is worked out only while someone looks at it."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial

from referee.core.model import Model
from referee.games.thrones.engine.flow import as_if_made
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.forces import ROLES, Played, Role, other
from referee.games.thrones.model.ids import House, Token, area_name, house_name, order_name
from referee.games.thrones.model.limits import CARDS_DRAWN_FROM
from referee.games.thrones.model.position import Position, battle_of
from referee.games.thrones.queries.outlook import battle_outlook, still_open
from referee.games.thrones.rules.battle_arithmetic.outlook import Cell, Chance, Outlook
from referee.games.thrones.rules.hands import cards_offered
from referee.games.thrones.rules.orders import could_be
from referee.games.thrones.screens.cards.faces import icons, seal
from referee.games.thrones.screens.play.battle.score import score
from referee.games.thrones.screens.play.battle.support_form import Call, call_form
from referee.games.thrones.screens.scene import ThronesView
from referee.games.thrones.screens.widgets import actions, crest, toggled, token_button
from referee.games.thrones.steps.battle.support import (
    defence_tokens,
    expected_support,
    supporters,
    supposing,
    takes_neutral,
)
from referee.games.thrones.steps.march import March
from referee.text import Text, say
from referee.ui.device import Slot
from referee.ui.kit import Child, Children, Node, button, fold, glyph, h, icon, note, row, sheet, table


class Looking(Model):
    opened: bool = False
    role: Role = "attacker"
    offer: tuple[str, ...] = ()  # for the three-card draw
    three_cards: bool = False  # in the calculator; a game knows


class Supposed(Model):
    march: Token | None = None


def march_outlook(view: ThronesView, march: March) -> tuple[Child, Child]:
    """Before a march into one battle. Against a neutral force there are no cards, so the totals are all there is."""
    facts, origin, slot = view.facts, march.origin, view.draft(Supposed(), march.origin)
    unnamed = sorted(could_be(facts, view.position, origin, "march"), key=lambda token: facts.orders[token].bonus)
    order = slot.value.march if slot.value.march in unnamed else unnamed[-1] if unnamed else None
    marched = as_if_made(facts, view.position, march.but(order=order))
    battle = battle_of(marched)
    if battle.defender is None:
        return _against_a_neutral_force(facts, marched, order), None
    tokens = [
        token_button(f"suppose:{token}", facts, token, partial(slot.update, march=token), chosen=token == order)
        for token in unnamed
    ]
    return on_request(view, marched, view.draft(Call.expected(facts, marched), f"{origin}>{battle.area}"), tokens)


def _against_a_neutral_force(facts: Facts, position: Position, supposed: Token | None) -> Child:
    """As in the battle itself, support counts only if the march needs it."""
    notes = [say("thrones.odds.with-march", order=order_name(supposed))] if supposed else []
    if not takes_neutral(facts, position):
        position = supposing(facts, position, expected_support(facts, position))
        notes += [] if takes_neutral(facts, position) else still_open(facts, position)
    return score(facts, position), [note(line) for line in notes]


def on_request(
    view: ThronesView, position: Position, call: Slot[Call] | None = None, marches: Sequence[Node] = ()
) -> tuple[Child, Child]:
    """The button that asks for a battle's outlook, and its sheet while that is open. `call` is the support supposed."""
    facts, battle = view.facts, battle_of(position)
    if not position.options.outlook or battle.defender is None:
        return None, None
    slot = view.draft(Looking(role=battle.role_of(view.seat) or "attacker"))
    ask = outlook_button(slot)
    support = call.value.entry(battle.area) if call else None
    if not slot.value.opened or (outlook := battle_outlook(facts, position, support)) is None:
        return ask, None
    houses = {role: battle.house(role) for role in ROLES}
    body = (
        score(facts, supposing(facts, position, support) if support else position),
        _suppose(facts, position, call, marches) if call else None,
        outlook_view(slot, outlook, houses, three_cards=cards_offered(facts, position) == CARDS_DRAWN_FROM),
    )
    return ask, sheet("outlook", say("thrones.odds.for", area=area_name(battle.area)), slot.clear, body, look="wide")


def _suppose(facts: Facts, position: Position, call: Slot[Call], marches: Sequence[Node]) -> Node | None:
    """Its title says what the grid takes for granted. `marches` are the tokens that the attacker's order may be."""
    able = supporters(facts, position)
    if not able and not marches and not defence_tokens(facts, position):
        return None
    supposed = (say("thrones.odds.with-march", order=order_name(battle_of(position).order)), " ") if marches else None
    title = h("span", supposed, say("thrones.odds.suppose"))
    return fold(title, actions(marches) if marches else None, call_form(facts, position, call, able))


def outlook_button(slot: Slot[Looking]) -> Node:
    return button("outlook", say("thrones.odds.title"), partial(slot.update, opened=True), symbol="eye", look="b-look")


def outlook_view(slot: Slot[Looking], outlook: Outlook, houses: Mapping[Role, House], *, three_cards: bool) -> Children:
    role = slot.value.role
    sides = [
        button(
            f"outlook:{side}",
            h("span.t-inline", crest(house), house_name(house)),
            partial(slot.update, role=side, offer=()),
            chosen=side == role,
        )
        for side, house in houses.items()
    ]
    yield row(sides, h("b.b-advice", _advice(outlook, role, houses[role])))
    if three_cards:
        yield _chances(slot, outlook)
    yield _grid(slot, outlook, houses, three_cards=three_cards)
    yield note(say("thrones.odds.key", house=house_name(houses[role]), opponent=house_name(houses[other(role)])))
    yield h("p.note.b-short-key", say("thrones.odds.key.short"))
    yield [note(assumption) for assumption in outlook.notes]


def _advice(outlook: Outlook, role: Role, house: House) -> Text:
    sure = outlook.sure_winners(role)
    if len(sure) == len(outlook.hands[role]) > 1:
        return say("thrones.odds.any-card", house=house_name(house))
    if sure:
        return say("thrones.odds.sure", house=house_name(house), cards=_names(outlook, role, sure), count=len(sure))
    needed = outlook.needed(role)
    if needed is None:
        all_known = all(played.card.known for hand in outlook.hands.values() for played in hand.values())
        return say("thrones.odds.last-unit" if all_known else "thrones.odds.never", house=house_name(house))
    best = [card for card in outlook.hands[role] if outlook.short(role, card) == needed]
    return say(
        "thrones.odds.needed", house=house_name(house), more=needed, count=len(best), cards=_names(outlook, role, best)
    )


def _names(outlook: Outlook, role: Role, cards: list[str] | tuple[str, ...]) -> list[Text]:
    return [outlook.hands[role][card].name for card in cards]


def _grid(slot: Slot[Looking], outlook: Outlook, houses: Mapping[Role, House], *, three_cards: bool) -> Node:
    role, offer = slot.value.role, slot.value.offer

    def line(card: str, played: Played) -> Node:
        sure = outlook.short(role, card) == 0
        name: Child = h("span.b-head", _card(played), h("small.b-sure", say("thrones.odds.certain")) if sure else None)
        if three_cards:
            choose = partial(slot.update, offer=toggled(offer, card)[-CARDS_DRAWN_FROM:])
            name = button(f"offer:{card}", name, choose, chosen=card in offer)
        return h("tr", h("th", name, scope="row"), [_cell(cell, role) for cell in outlook.row(role, card)])

    against = say("thrones.odds.against", house=house_name(houses[other(role)]))
    theirs = [h("th", h("span.b-head", _card(played)), scope="col") for played in outlook.hands[other(role)].values()]
    head = h("thead", h("tr", h("th", h("span.caption", against), scope="col"), theirs))
    body = h("tbody", [line(card, played) for card, played in outlook.hands[role].items()])
    return h("div.scrolls", h("table.b-grid", head, body), tabindex=0)


def _card(played: Played) -> Child:
    return h("span.b-values", seal(played.card), icons(played.card)), h("span.b-name", played.name)


def _cell(cell: Cell | None, role: Role) -> Node:
    if cell is None:
        return h("td.b-open", h("span", "?", role="img", aria_label=say("thrones.cards.blank")))
    result, symbol = (
        ("open", "question") if cell.winner is None else ("win", "check") if cell.winner == role else ("loss", "close")
    )
    mine, theirs = cell.totals[role], cell.totals[other(role)]
    mark = h("span", icon(symbol), role="img", aria_label=say(f"thrones.odds.{result}"))
    blade = glyph("thrones/blade", say("thrones.odds.blade"), "t-bare") if cell.blade else None
    lost, slain = cell.losses[role], cell.losses[other(role)]
    losses = (
        h("small", h("span", say("thrones.odds.slays", count=slain)), data_short=f"†{slain}") if slain else None,
        h("small", h("span", say("thrones.odds.loses", count=lost)), data_short=f"−{lost}") if lost else None,
    )
    return h(f"td.b-{result}", h("b", mark, f"{mine}:{theirs}".replace("-", "−"), blade), losses)


def _chances(slot: Slot[Looking], outlook: Outlook) -> Node:
    role, offers = slot.value.role, outlook.chances(slot.value.role)
    if not offers:
        return note(say("thrones.odds.no-chances"))
    own = next((chance for chance in offers if set(chance.cards) == set(slot.value.offer)), None)

    def line(key: str, chance: Chance) -> list[Child]:
        return [say(key, cards=_names(outlook, role, chance.cards)), _share(chance.at_random), _share(chance.at_worst)]

    head = [say("thrones.odds.chances"), say("thrones.outlook.at-random"), say("thrones.outlook.at-worst")]
    best = line("thrones.odds.best-offer", offers[0])
    tried: list[Child] = line("thrones.odds.own-offer", own) if own else [say("thrones.odds.try"), "–", "–"]
    return h("div.b-chances", table([*head], [best, tried]))


def _share(chance: Fraction) -> Child:
    exact = h("small", f" ({chance})") if chance.denominator > 1 else None
    return h("b", say("thrones.odds.percent", percent=round(chance * 100))), exact
