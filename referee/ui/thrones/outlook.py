"""The outlook of a battle: my cards against theirs. It is worked out only while someone looks at it."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import partial

from referee.core.model import Model
from referee.core.text import Text, say
from referee.thrones.battle.flow import as_if_marched
from referee.thrones.battle.hands import cards_offered
from referee.thrones.battle.outlook import march_outlook
from referee.thrones.battle.state import Battle
from referee.thrones.combat.outlook import OFFERED, Cell, Chance, Outlook
from referee.thrones.combat.sides import ROLES, Played, Role, other
from referee.thrones.ids import House, Token, area_name, house_name
from referee.thrones.units import Units
from referee.ui.device import Slot
from referee.ui.kit import Child, Children, Node, button, glyph, h, heading, icon, note, row, sheet, table
from referee.ui.thrones.battle.score import score
from referee.ui.thrones.cards.faces import icons, seal
from referee.ui.thrones.parts import crest, toggled
from referee.ui.thrones.scene import ThronesDesk

BEST_OFFERS = 3


class Looking(Model):
    opened: bool = False
    role: Role = "attacker"
    offer: tuple[str, ...] = ()  # for the three-card draw
    three_cards: bool = False  # in the calculator; a game knows


def march_outlook_parts(desk: ThronesDesk, origin: str, target: str, units: Units, order: Token) -> tuple[Child, Child]:
    """Before a march. Against a neutral force there are no cards, so the totals are all there is to see."""
    facts, position = desk.facts, desk.position
    house = position.occupier(origin)
    if house is None:
        return None, None
    marched = as_if_marched(facts, position, house, origin, target, units, order)
    if marched.battle is None or marched.battle.defender is None:
        return score(facts, marched), None
    return on_request(desk, marched.battle, partial(march_outlook, facts, position, origin, target, units, order))


def on_request(desk: ThronesDesk, battle: Battle, work_out: Callable[[], Outlook | None]) -> tuple[Child, Child]:
    """The button that asks for the outlook, and its sheet while that is open."""
    if not desk.position.options.outlook or battle.defender is None:
        return None, None
    slot = desk.draft(Looking(role=battle.role_of(desk.seat) or "attacker"))
    ask = outlook_button(slot)
    if not slot.value.opened or (outlook := work_out()) is None:
        return ask, None
    houses = {role: battle.house(role) for role in ROLES}
    view = outlook_view(slot, outlook, houses, three_cards=cards_offered(desk.position) == OFFERED)
    return ask, sheet("outlook", say("thrones.odds.for", area=area_name(battle.area)), slot.clear, view, look="wide")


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
    yield [note(assumption) for assumption in outlook.notes]


def _advice(outlook: Outlook, role: Role, house: House) -> Text:
    if sure := outlook.sure_winners(role):
        return say("thrones.odds.sure", house=house_name(house), cards=_names(outlook, role, sure), count=len(sure))
    needed = outlook.needed(role)
    if needed is None:
        return say("thrones.odds.never", house=house_name(house))
    best = [card for card in outlook.hands[role] if outlook.short(role, card) == needed]
    return say("thrones.odds.needed", house=house_name(house), count=needed, cards=_names(outlook, role, best))


def _names(outlook: Outlook, role: Role, cards: list[str] | tuple[str, ...]) -> list[Text]:
    return [outlook.hands[role][card].name for card in cards]


def _grid(slot: Slot[Looking], outlook: Outlook, houses: Mapping[Role, House], *, three_cards: bool) -> Node:
    role, offer = slot.value.role, slot.value.offer

    def line(card: str, played: Played) -> Node:
        sure = outlook.short(role, card) == 0
        name: Child = h("span.b-head", _card(played), h("small.b-sure", say("thrones.odds.certain")) if sure else None)
        if three_cards:
            choose = partial(slot.update, offer=toggled(offer, card)[-OFFERED:])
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
        h("small", say("thrones.odds.slays", count=slain)) if slain else None,
        h("small", say("thrones.odds.loses", count=lost)) if lost else None,
    )
    return h(f"td.b-{result}", h("b", mark, f"{mine}:{theirs}".replace("-", "−"), blade), losses)


def _chances(slot: Slot[Looking], outlook: Outlook) -> Node:
    role = slot.value.role
    offer = [card for card in slot.value.offer if card in outlook.hands[role]]
    own = outlook.chance(role, offer) if len(offer) == OFFERED else None

    def line(chance: Chance) -> list[Child]:
        cards = say("thrones.odds.cards", cards=_names(outlook, role, chance.cards))
        return [cards, _share(chance.at_random), _share(chance.at_worst)]

    shown = [own] if own else outlook.chances(role)[:BEST_OFFERS]
    if not shown:
        return note(say("thrones.odds.no-chances"))
    head = say("thrones.odds.own-offer" if own else "thrones.odds.best-offers")
    chances = table([head, say("thrones.outlook.at-random"), say("thrones.outlook.at-worst")], list(map(line, shown)))
    return h("div.b-chances", heading(say("thrones.odds.chances")), chances, note(say("thrones.odds.try")))


def _share(chance: Fraction) -> Child:
    exact = h("small", f" ({chance})") if chance.denominator > 1 else None
    return h("b", say("thrones.odds.percent", percent=round(chance * 100))), exact
