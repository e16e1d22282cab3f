"""Sheets that tell more than the map has room for: about one area, and about the houses."""

from collections.abc import Callable
from functools import partial
from typing import Any

from referee.core.model import Model
from referee.games.thrones.entries import NameOrders
from referee.games.thrones.model.ids import (
    AreaId,
    House,
    TokenOrNone,
    area_name,
    area_names,
    name_of,
)
from referee.games.thrones.model.orders import is_unknown
from referee.games.thrones.model.position import ACTION_STEPS
from referee.games.thrones.model.units import in_words
from referee.games.thrones.queries.board import board_of, controller
from referee.games.thrones.queries.cards import card_name, hand
from referee.games.thrones.queries.houses import castle_race, overview, stars
from referee.games.thrones.queries.orders import could_be
from referee.games.thrones.screens.cards.faces import card_face
from referee.games.thrones.screens.match.focus import MatchFocus
from referee.games.thrones.screens.play.area_signs import piece_signs, printed_signs
from referee.games.thrones.screens.play.changing import was
from referee.games.thrones.screens.scene import InHand, ThronesView
from referee.games.thrones.screens.widgets import TRACK_SYMBOLS, house_badge, house_tabs, token_button
from referee.text import say
from referee.ui.device import Slot
from referee.ui.kit import (
    Child,
    Children,
    Node,
    badge,
    button,
    grid,
    h,
    heading,
    icon,
    note,
    paragraph,
    row,
    sheet,
    tally,
    unconfirmed,
)
from referee.ui.kit.things import thing_tap


class AboutFocus(Model):
    area: AreaId | None = None
    house: House | None = None


def tell_about(view: ThronesView, area: str) -> None:
    view.draft(AboutFocus()).set(AboutFocus(area=area))


def tell_about_house(view: ThronesView, house: House) -> None:
    view.draft(AboutFocus()).set(AboutFocus(house=house))


def about_sheet(view: ThronesView, late: Callable[[InHand], Child]) -> Node | None:
    about = view.draft(AboutFocus())
    area, house = about.value.area, about.value.house
    if area and area in board_of(view.facts, view.position).areas:
        return sheet("about", area_name(area), about.clear, late(InHand(area, about.clear)), _area(view, area))
    if house and house in view.position.houses:
        tabs = house_tabs("about", view.position.turn_order, [house], partial(tell_about_house, view))
        return sheet("about", view.seat_and_player(house), about.clear, tabs, _house(view, house), look="wide")
    return None


def _area(view: ThronesView, area: str) -> Children:
    facts, position = view.facts, view.position
    board, holder = board_of(facts, position), controller(facts, position, area)
    held = house_badge(holder, tap=thing_tap("thrones", "house", holder)) if holder else None
    yield row(held, list(piece_signs(facts, position, area)) or paragraph(say("thrones.ui.area.empty")))
    yield row(printed_signs(board.areas[area]))
    unsure = unconfirmed() if "neighbours" in board.areas[area].unconfirmed else None
    yield note(say("thrones.ui.area.borders", areas=area_names(board.neighbours[area])), unsure)
    if may_name(view, area):
        yield heading(say("thrones.ui.area.name-order"))
        yield naming_tray(view, area, view.draft(AboutFocus()))
    if not position.occupier(area) and position.phase in ("planning", *ACTION_STEPS):
        yield note(say("thrones.ui.area.no-order"))
    differs = button("match:area", say("thrones.ui.area.differs"), partial(_match, view, area), symbol="edit")
    card = h("span.label", say("thrones.ui.area.card"))
    yield row(
        h("button.button", icon("map"), card, tap=thing_tap("thrones", "area", area)), None if view.seat else differs
    )


def _match(view: ThronesView, area: str) -> None:
    view.draft(AboutFocus()).clear()
    view.draft(MatchFocus()).update(tab="area", area=area)
    view.device.go("match")


def may_name(view: ThronesView, area: str) -> bool:
    return is_unknown(view.position, area) and view.may_enter(NameOrders(orders={area: "none"}))


def naming_tray(view: ThronesView, area: str, *using: Slot[Any]) -> Node:
    """Says what an unknown order is, without carrying it out. Of the screen's drafts, only those in `using` go."""

    def name(token: TokenOrNone) -> None:
        view.enter(NameOrders(orders={area: token}), using=using)

    legal = could_be(view.facts, view.position, area)
    tokens = [
        token_button(
            f"name:{token}",
            view.facts,
            token,
            partial(name, token),
            look="" if token in legal else "faint",
            chosen=was(view, NameOrders(orders={area: token})),
        )
        for token in view.facts.orders
    ]
    old = was(view, NameOrders(orders={area: "none"}))
    none = button("name:none", name_of("order", "none"), partial(name, "none"), look="tile", chosen=old)
    return grid(tokens, none, width=76)


def _house(view: ThronesView, house: House) -> Children:
    facts, position = view.facts, view.position
    state, (castles, goal) = position.houses[house], castle_race(facts, position)
    yield row(
        badge(
            say("thrones.ui.house.castles", held=castles[house], goal=goal),
            symbol="thrones/city",
            tap="rule:thrones.victory.instant",
        ),
        badge(say("thrones.ui.power", count=state.power), symbol="thrones/power", tap="rule:thrones.symbol.power"),
        badge(
            say("thrones.ui.house.stars", count=stars(facts, position, house)),
            symbol="thrones/star",
            tap="rule:thrones.orders.stars",
        ),
        [
            badge(
                say("thrones.ui.house.place", track=name_of("track", track), place=order.index(house) + 1),
                symbol=TRACK_SYMBOLS[track],
                tap=thing_tap("thrones", "track", track),
            )
            for track, order in position.tracks.items()
        ],
    )
    own = overview(facts, position, house)
    lines = [
        say("thrones.ui.house.supply", level=state.supply, limits=own.limits),
        say("thrones.ui.house.armies", count=len(own.armies), armies=own.armies),
        say("thrones.ui.house.stock", units=in_words(own.stock)),
    ]
    if state.discards:
        lines.insert(0, say("thrones.ui.house.discards", cards=[card_name(facts, card) for card in state.discards]))
    if state.spent:
        lines.append(say("thrones.ui.house.spent", orders=[name_of("one-time", order) for order in state.spent]))
    yield heading(say("thrones.ui.house.hand"))
    yield h("div.b-cards", [card_face(card, facts.cards[card]) for card in hand(facts, position, house)])
    yield h("div", [paragraph(line) for line in lines])
    yield tally(say("thrones.ui.house.barrels"), own.barrels)
    yield tally(say("thrones.ui.house.income"), own.income)
