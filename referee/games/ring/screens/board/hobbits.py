"""Each hobbit's life tokens, shields and power."""

from collections.abc import Mapping
from types import MappingProxyType

from referee.games.ring.model.ids import HobbitName, named
from referee.games.ring.model.position import Position
from referee.games.ring.screens.widgets import BEARER
from referee.text import say
from referee.ui.kit import Node, glyph, h, icon
from referee.ui.kit.things import thing_tap
from rulebook.ring.components import TOKENS


def fellowship(now: Position, players: Mapping[str, str] = MappingProxyType({})) -> Node:
    blank = "\N{NO-BREAK SPACE}" if players.keys() & now.players else None  # keeps the cards' rows level
    return h(
        "div.ring-hobbits",
        [_card(now, hobbit, players.get(hobbit, blank)) for hobbit in now.players],
        data_count=len(now.players),
    )


def _card(now: Position, hobbit: HobbitName, player: str | None) -> Node:
    state = now.hobbits[hobbit]
    active = hobbit == now.active and not now.ending
    name = h(
        "b.name",
        (icon("next"), h("span.unseen", say("ring.ui.active"))) if active else None,
        h("span", named("hobbit", hobbit)),
        glyph("ring/the-ring", say("ring.ui.bearer"), tap=BEARER) if hobbit == now.bearer else None,
    )
    tokens = [_held(token, state.held(token)) for token in TOKENS if not state.eliminated]
    return h(
        f"button.ring-hobbit.ring-{hobbit}",
        name,
        h("bdi.player", player) if player else None,
        h("span.tokens", tokens, _held("shield", state.shields)),
        h("small", say("ring.ui.eliminated") if state.eliminated else named("ui.power", hobbit)),
        tap=thing_tap("ring", "hobbit", hobbit),
        aria_current="true" if active else None,
        data_out=state.eliminated,
    )


def _held(item: str, count: int) -> Node:
    sign = glyph("ring/big-shield" if item == "shield" else f"ring/{item}", say(f"ring.amount.{item}", count=count))
    shown = count > 1 or item == "shield"
    number = h("b", count, aria_hidden="true") if shown else None
    rule = "ring.cards.shields" if item == "shield" else f"ring.symbol.{item}"
    return h(f"span.{item}", sign, number, tap=f"rule:{rule}", data_none=not count)
