"""Setting up: the hobbits and their seats, the boxes, and the difficulty."""

from functools import partial

from referee.core.model import Count, Model
from referee.games.ring.model.ids import BOXES, HOBBITS, BoxName, HobbitName, named
from referee.games.ring.model.position import Facts
from referee.games.ring.model.setup import DIFFICULTIES, FEWEST_HOBBITS, Options, Setup
from referee.games.ring.screens.board.corruption import corruption_line
from referee.games.ring.screens.options import switches
from referee.games.ring.screens.widgets import reseated, seat_order, toggled
from referee.text import Text, say
from referee.ui.device import Device, Slot
from referee.ui.kit import Child, Node, button, chips, fold, h, note, panel, toggle
from referee.ui.screens import CopyEditor, Side


class Form(Model):
    """It keeps the seats and options that are out of use, so that a slip of the finger loses none."""

    count: Count = FEWEST_HOBBITS
    seats: tuple[HobbitName, ...] = HOBBITS
    boxes: tuple[BoxName, ...] = ()
    options: Options = Options()

    @property
    def setup(self) -> Setup:
        options = self.options.but(black_gate=self.options.black_gate and "friends-and-foes" in self.boxes)
        return Setup(
            players=tuple(it for it in self.seats if it in HOBBITS[: self.count]), boxes=self.boxes, options=options
        )


def form(editor: CopyEditor[Facts]) -> tuple[Child, Setup]:
    slot = editor.device.keep(Form())
    setup = slot.value.setup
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
    options = switches(slot.value.options, setup.boxes, lambda options: slot.update(options=options))
    return (
        h("div.ring-setup", _players(slot), panel(say("ring.ui.boxes"), boxes), _difficulty(slot)),
        fold(say("ring.ui.options"), options),
    ), setup


def propose(device: Device, setup: Setup) -> None:
    device.keep(Form()).update(boxes=setup.boxes)


def difficulty(setup: Setup) -> Text:
    return say("ring.ui.difficulty.from", space=setup.options.sauron)


def sides(setup: Setup) -> dict[str, Side]:
    dark_lord = ("sauron",) if "sauron" in setup.boxes else ()
    return {"hobbits": Side(say("ring.side.hobbits"), setup.players), "sauron": Side(say("ring.sauron"), dark_lord)}


def _players(slot: Slot[Form]) -> Node:
    form = slot.value
    counts = {count: count for count in range(FEWEST_HOBBITS, len(HOBBITS) + 1)}
    return panel(
        say("ring.ui.hobbits"),
        chips("players", say("ring.ui.how-many"), counts, [form.count], lambda count: slot.update(count=count)),
        seat_order(form.setup.players, lambda order: slot.update(seats=reseated(form.seats, order))),
        note(say("ring.ui.sauron-is-extra")) if "sauron" in form.boxes else None,
    )


def _open_box(slot: Slot[Form], box: BoxName, _on: bool) -> None:
    slot.update(boxes=tuple(it for it in BOXES if it in toggled(slot.value.boxes, box)))


def _difficulty(slot: Slot[Form]) -> Node:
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
    line = corruption_line(dict.fromkeys(slot.value.setup.players, 0), options.sauron, "frodo")
    return panel(say("ring.ui.difficulty"), h("div.ring-levels", levels), line, look="across")
