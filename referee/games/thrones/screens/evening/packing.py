"""Packing up: the orders, bids and cards that lie on the table and that the referee has not been told."""

from collections.abc import Callable
from functools import partial

from pydantic import Field

from referee.core.model import Count, Model
from referee.games.thrones.entries import NameOrders
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import AreaId, CardId, House, OneTime, TokenOrNone, area_name, house_name, name_of
from referee.games.thrones.model.position import Position, Secret, manned_by
from referee.games.thrones.model.setup import Setup
from referee.games.thrones.queries.cards import cards_offered, hand
from referee.games.thrones.queries.orders import could_be, own_one_time_orders, placeable, placeable_one_time
from referee.games.thrones.queries.packing import inventory, orders_in_doubt, secret_kind, still_choosing
from referee.games.thrones.screens.cards.faces import card_button, card_face
from referee.games.thrones.screens.map.cut import map_cut
from referee.games.thrones.screens.scene import ThronesView
from referee.games.thrones.screens.widgets import crest, number_pad, toggled, token_face, token_tray
from referee.text import say
from referee.ui.evening import Holder, Packing
from referee.ui.kit import Child, Children, Node, button, glyph, h, heading, panel, paragraph, row


class Choice(Model):
    """As far as it had got. It is neither judged nor entered: the house may still change its mind."""

    orders: dict[AreaId, TokenOrNone] = Field(default_factory=dict)
    one_time: dict[AreaId, OneTime] = Field(default_factory=dict)
    bid: Count | None = None
    cards: tuple[CardId, ...] = ()


class AreaInHand(Model):
    area: AreaId | None = None


Keep = Callable[[Choice], object]


def _holders(facts: Facts, position: Position) -> list[Holder]:
    what = name_of("sheet.secret", secret_kind(position) or "orders")
    return [
        Holder(house, house_name(house), what, f"thrones/house-{house}") for house in still_choosing(facts, position)
    ]


def _form(view: ThronesView, seat: str, choice: Choice, keep: Keep) -> Children:
    facts, position = view.facts, view.position
    house, kind = next(house for house in position.houses if house == seat), secret_kind(position)

    def bid(power: int) -> None:
        keep(Choice(bid=None if power == choice.bid else power))

    def pick(card: str) -> None:
        keep(Choice(cards=toggled(choice.cards, card)[-cards_offered(facts, position) :]))

    yield paragraph(name_of("pack", kind or "orders"))
    if kind == "bid":
        yield number_pad("bid", say("thrones.pack.bid"), range(position.houses[house].power + 1), choice.bid, bid)
    elif kind == "cards":
        cards = hand(facts, position, house)
        faces = [card_button(f"card:{it}", facts, it, partial(pick, it), chosen=it in choice.cards) for it in cards]
        yield h("div.b-cards", faces)
    else:
        yield from _orders(view, house, choice, keep)


def _orders(view: ThronesView, house: House, choice: Choice, keep: Keep) -> Children:
    facts, position, focus = view.facts, view.position, view.device.keep_on_page(AreaInHand())
    areas = manned_by(position, house)
    unsaid = next((area for area in areas if area not in choice.orders), areas[-1])
    area = focus.value.area if focus.value.area in areas else unsaid

    def lay(token: TokenOrNone) -> None:
        keep(Choice(orders=choice.orders | {area: token}, one_time=choice.one_time))
        focus.clear()

    def lay_one_time(order: OneTime) -> None:
        keep(Choice(orders=choice.orders, one_time={} if choice.one_time == {area: order} else {area: order}))

    tabs = [_place(one, _faces(facts, choice, one), partial(focus.update, area=one), one == area) for one in areas]
    yield h("div.t-places", tabs)
    legal = placeable(facts, position, house, area, {at: it for at, it in choice.orders.items() if it != "none"})
    yield token_tray(facts, facts.orders, legal, lay, choice.orders.get(area), _no_order(lay))
    if "one-time-orders" in view.setup.variants and position.secrets.get(house, Secret()).one_time is None:
        allowed = placeable_one_time(facts, position, house, area)
        tiles = [
            button(
                f"one-time:{order}",
                name_of("one-time", order),
                partial(lay_one_time, order),
                symbol=f"thrones/{order}",
                look="tile" if order in allowed else "tile.faint",
                chosen=choice.one_time.get(area) == order,
            )
            for order in own_one_time_orders(facts, house)
        ]
        yield heading(say("thrones.ui.one-time.for", area=area_name(area)))
        yield h("div.t-tray.t-special", tiles)


def _faces(facts: Facts, choice: Choice, area: str) -> Children:
    if token := choice.orders.get(area):
        yield "–" if token == "none" else token_face(facts, token, named=True)
    if special := choice.one_time.get(area):
        yield glyph(f"thrones/{special}", name_of("one-time", special), "small.t-bare")


def _place(area: str, faces: Child, on: Callable[[], object], chosen: bool) -> Node:
    name = h("span.label", area_name(area))
    return h("button.button.t-place", name, faces, tap=f"place:{area}", on=on, aria_pressed=str(chosen).lower())


def _no_order(lay: Callable[[TokenOrNone], object]) -> Node:
    return button("token:none", name_of("order", "none"), partial(lay, "none"), look="tile")


def _shown(view: ThronesView, _seat: str, choice: Choice) -> Children:
    for area in choice.orders | choice.one_time:
        names = [
            name_of(kind, it[area])
            for kind, it in (("order", choice.orders), ("one-time", choice.one_time))
            if area in it
        ]
        words = h("span.grows", h("b", area_name(area)), ": ", say("thrones.ui.area.things", things=names))
        yield h("div.t-places-on", words, _faces(view.facts, choice, area))
    if choice.bid is not None:
        yield paragraph(say("thrones.sheet.secret.bid"), " ", h("span.total", choice.bid))
    yield h(
        "div.b-cards", [card_face(card, view.facts.cards[card]) for card in choice.cards if card in view.facts.cards]
    )


def _in_the_open(view: ThronesView) -> Node | None:
    """One tap an order: each is an ordinary entry, and the next area comes up by itself."""
    facts, position, focus = view.facts, view.position, view.device.keep_on_page(AreaInHand())
    areas = orders_in_doubt(position)
    if not areas:
        return _take_back(view)
    area = focus.value.area if focus.value.area in areas else areas[0]

    def name(token: TokenOrNone) -> None:
        if view.enter(NameOrders(orders={area: token}), using=()):
            following = areas[areas.index(area) + 1 :]
            focus.update(area=next(iter(following), None))

    guess = position.orders[area]
    twins = [it for it, order in facts.orders.items() if guess != "unknown" and order.kind == facts.orders[guess].kind]
    legal = could_be(facts, position, area) or twins
    tabs = [_place(it, crest(position.areas[it].house), partial(focus.update, area=it), it == area) for it in areas]
    return panel(
        say("thrones.pack.unknown"),
        paragraph(say("thrones.pack.unknown.hint"), " ", h("b", area_name(area))),
        token_tray(facts, facts.orders, legal, name, more=_no_order(name)),
        h("div.t-places", tabs),
        _take_back(view),
        look="t-unnamed",
    )


def _take_back(view: ThronesView) -> Node | None:
    head, before = view.open_game.head, view.open_game.undo_to
    if head.story.key != "thrones.story.name-orders" or before is None:
        return None

    def undo() -> None:
        view.go_to(before)
        view.device.keep_on_page(AreaInHand()).clear()

    return row(button("unname", say("ui.undo"), undo, symbol="undo", hint=head.story))


PACKING: Packing[Setup, Facts, Position, Choice] = Packing(
    inventory, map_cut, _holders, Choice(), _form, _shown, _in_the_open
)
