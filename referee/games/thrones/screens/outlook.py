"""The outlook of a battle: my cards against theirs."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial

from referee.core.model import Model
from referee.games.thrones.model.forces import Played, Role, other
from referee.games.thrones.model.ids import House, house_name
from referee.games.thrones.model.limits import CARDS_DRAWN_FROM
from referee.games.thrones.queries.outlook import Cell, Chance, Outlook
from referee.games.thrones.screens.cards.faces import icons, seal
from referee.games.thrones.screens.widgets import crest, toggled
from referee.text import Text, say
from referee.ui.device import Slot
from referee.ui.kit import Child, Children, Node, button, glyph, h, icon, note, row, table


class OutlookDraft(Model):
    opened: bool = False
    role: Role = "attacker"
    offer: tuple[str, ...] = ()  # for the three-card draw
    three_cards: bool = False  # in the calculator; a game knows


def outlook_button(slot: Slot[OutlookDraft]) -> Node:
    return button("outlook", say("thrones.odds.title"), partial(slot.update, opened=True), symbol="eye", look="b-look")


def outlook_view(
    slot: Slot[OutlookDraft], outlook: Outlook, houses: Mapping[Role, House], *, three_cards: bool
) -> Children:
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


def _grid(slot: Slot[OutlookDraft], outlook: Outlook, houses: Mapping[Role, House], *, three_cards: bool) -> Node:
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


def _chances(slot: Slot[OutlookDraft], outlook: Outlook) -> Node:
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
