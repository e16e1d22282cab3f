"""Naming who plays which seat: typed once, and from then on a tap."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from pydantic import Field

from referee.core.model import Model, Name
from referee.journal.players import MAX_PLAYER_NAME, name_players, person, seated, the_group
from referee.text import Text, say
from referee.ui.device import Device
from referee.ui.kit import Node, badge, button, grid, h, icon_button, panel, row, text_field
from referee.ui.seat_view import AnySeatView

OFFERED = 14
MOST_AWAITED = 3


class Names(Model):
    """For a game that is not stored yet. It keeps those of seats that are out of use, so that a slip loses none."""

    by_seat: dict[str, Name] = Field(default_factory=dict)


class Taps(Model):
    """A field that has the focus keeps what was typed, so a tap on a name or a cross makes the fields anew."""

    count: int = 0


def draft_names(device: Device, title: str, seats: Mapping[str, Text]) -> dict[str, str]:
    return seated(device.keep(Names(), title).value.by_seat, seats)


def forget_draft_names(device: Device, title: str) -> None:
    device.keep(Names(), title).clear()


def new_players_panel(device: Device, title: str, seats: Mapping[str, Text]) -> Node:
    slot = device.keep(Names(), title)
    names = draft_names(device, title, seats)
    return _panel(device, title, seats, names, lambda more: slot.update(by_seat=slot.value.by_seat | more))


def players_panel(view: AnySeatView) -> Node:
    save = partial(name_players, view.device.journal.store, view.open_game.id)
    return _panel(view.device, view.game.id, view.game.seats(view.setup), view.players, save)


def _panel(
    device: Device,
    title: str,
    seats: Mapping[str, Text],
    names: Mapping[str, str],
    save: Callable[[dict[str, str]], object],
) -> Node:
    taps = device.keep_on_page(Taps())

    def tapped(more: dict[str, str]) -> None:
        save(more)
        taps.update(count=taps.value.count + 1)

    def field(seat: str) -> Node:
        name, label = names.get(seat, ""), seats[seat]
        typed = text_field(f"player:{seat}", label, name, lambda name: save({seat: name}), limit=MAX_PLAYER_NAME)
        clear = partial(tapped, {seat: ""})
        cross = icon_button(f"player:{seat}:clear", "close", say("ui.players.clear", seat=label), clear)
        return h("div.named-seat", typed, cross if name else None, key=f"{seat}/{taps.value.count}")

    offers = _offers(device, title, seats, names, tapped)
    return panel(say("ui.players"), grid(map(field, seats), width=130), offers, look="players")


def _offers(
    device: Device,
    title: str,
    seats: Mapping[str, Text],
    names: Mapping[str, str],
    take: Callable[[dict[str, str]], object],
) -> Node | None:
    """For the first seat that is free. A name that is taken keeps its place, so that nothing moves under the finger."""
    group, free = the_group(device.journal.store, title), next((seat for seat in seats if seat not in names), None)
    if free is None or not group.names:
        return None
    taken, as_before = {*map(person, names.values())}, seated(group.last_time, seats)
    again = button("players:again", say("ui.players.again"), None if names else partial(take, as_before), look="chip")
    people = [
        button(
            f"person:{name}",
            h("bdi", name),
            None if person(name) in taken else partial(take, {free: name}),
            look="chip",
        )
        for name in sorted(group.names[:OFFERED], key=str.casefold)
    ]
    question = say("ui.players.next", seat=seats[free])
    return h(
        "div.chips",
        h("span.caption", question),
        row(people, again if as_before else None),
        role="group",
        aria_label=question,
    )


def awaited_players(view: AnySeatView, asked: Collection[str] | None) -> list[Node | None]:
    """Beside the open question. While most of the table is awaited, their names would say nothing."""
    if asked is not None:
        return [view.player(seat) for seat in asked]
    awaited = view.status.awaited
    few = len(awaited) <= min(MOST_AWAITED, len(view.game.seats(view.setup)) - 1)
    return [view.player(seat) for seat in awaited if few]


def line_up(view: AnySeatView, winners: Collection[str]) -> Node | None:
    """At the end of a game, with the winners first."""
    seats = view.game.seats(view.setup)
    named = [
        badge(
            seats[seat], view.player(seat), symbol="check" if seat in winners else "", look="gold" * (seat in winners)
        )
        for seat in sorted(view.players, key=lambda seat: seat not in winners)
    ]
    return row(named, look="line-up") if named else None
