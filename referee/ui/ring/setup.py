"""Setting up: the hobbits and their seats, the boxes, and the difficulty."""

from functools import partial

from referee.core.text import Text, say
from referee.ring.names import BOXES, HOBBITS, BoxName, named
from referee.ring.position import Facts
from referee.ring.setup import DIFFICULTIES, FEWEST_HOBBITS, Setup
from referee.ui.device import Slot
from referee.ui.kit import Child, Node, button, chips, fold, h, note, panel, toggle
from referee.ui.ring.board.corruption import corruption_line
from referee.ui.ring.options import switches
from referee.ui.ring.parts import seat_order, toggled
from referee.ui.screens import CopyEditor


def form(editor: CopyEditor[Facts]) -> tuple[Child, Setup]:
    slot = editor.device.keep(Setup())
    setup = slot.value
    boxes = [
        toggle(
            f"box:{box}",
            named("box", box),
            box in setup.boxes,
            partial(_open_box, slot, box),
            hint=named("ui.box", box),
        )
        for box in BOXES
    ]
    options = switches(setup.options, setup.boxes, lambda options: slot.update(options=options))
    return (
        h("div.ring-setup", _players(slot), panel(say("ring.ui.boxes"), boxes), _difficulty(slot)),
        fold(say("ring.ui.options"), options),
    ), setup


def difficulty(setup: Setup) -> Text:
    return say("ring.ui.difficulty.from", space=setup.options.sauron)


def _players(slot: Slot[Setup]) -> Node:
    players = slot.value.players

    def seat(count: int) -> None:
        """Those who stay keep their seats."""
        slot.update(players=tuple(dict.fromkeys(it for it in (*players, *HOBBITS) if it in HOBBITS[:count])))

    counts = {count: count for count in range(FEWEST_HOBBITS, len(HOBBITS) + 1)}
    return panel(
        say("ring.ui.hobbits"),
        chips("players", say("ring.ui.how-many"), counts, [len(players)], seat),
        seat_order(players, lambda order: slot.update(players=order)),
        note(say("ring.ui.sauron-is-extra")) if "sauron" in slot.value.boxes else None,
    )


def _open_box(slot: Slot[Setup], box: BoxName, _on: bool) -> None:
    chosen, options = toggled(slot.value.boxes, box), slot.value.options
    black_gate = options.black_gate and "friends-and-foes" in chosen
    slot.update(boxes=tuple(it for it in BOXES if it in chosen), options=options.but(black_gate=black_gate))


def _difficulty(slot: Slot[Setup]) -> Node:
    options = slot.value.options
    levels = [
        button(
            f"difficulty:{space}",
            named("ui.difficulty", str(space)),
            partial(slot.update, options=options.but(sauron=space)),
            hint=say("ring.ui.sauron-on", space=space),
            chosen=space == options.sauron,
        )
        for space in DIFFICULTIES
    ]
    line = corruption_line(dict.fromkeys(slot.value.players, 0), options.sauron, "frodo")
    return panel(say("ring.ui.difficulty"), h("div.ring-levels", levels), line, look="across")
