"""The table's options, as set-up and "match the board" both offer them."""

from collections.abc import Callable, Collection
from functools import partial

from referee.games.ring.model.ids import named
from referee.games.ring.model.setup import OPTION_RULES, Options
from referee.text import say
from referee.ui.kit import Children, Node, h, heading, row, rule_link, toggle

EXTRAS = ("risk", "black_gate", "special_cards")


def switches(options: Options, boxes: Collection[str], on: Callable[[Options], object]) -> Children:
    def flip(option: str, value: bool) -> None:
        on(options.but(**{option: value}))

    def switch(option: str) -> Node:
        label, rule = named("table-option", option), OPTION_RULES[option][1]
        control = toggle(f"option:{option}", label, getattr(options, option), partial(flip, option))
        return row(h("div.grows", control), rule_link(rule))

    in_play = [option for option, (box, _) in OPTION_RULES.items() if box == "base" or box in boxes]
    settled = [option for option in in_play if isinstance(getattr(options, option), bool)]
    yield heading(say("ring.ui.extras"))
    yield [switch(option) for option in settled if option in EXTRAS]
    yield heading(say("ring.ui.readings"))
    yield [switch(option) for option in settled if option not in EXTRAS]
