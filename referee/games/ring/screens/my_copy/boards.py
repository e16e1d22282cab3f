"""Bree and Isengard, space by space and event by event."""

from functools import partial
from itertools import zip_longest

from referee.core.model import Count, Model
from referee.core.patch import Patch, combine, plain
from referee.games.ring.model.effects import remembering, space_slot
from referee.games.ring.model.ids import Line, named
from referee.games.ring.model.position import Position
from referee.games.ring.model.wording import describe
from referee.games.ring.queries.board import board_events, board_lines
from referee.games.ring.screens.board.lines import activity_lines
from referee.games.ring.screens.my_copy.effects import Editor, slot_row
from referee.games.ring.screens.widgets import without
from referee.text import say
from referee.ui.kit import Child, Children, Node, button, chips, h, note, panel, row, sheet, stepper, toggle
from rulebook.ring.components import Effects, Reward, Space

REWARDS: tuple[Reward, ...] = ("nothing", "shield", "big-shield", "heart", "sun", "ring", "heal", "roll", "foes", "ask")
SHORTEST, LONGEST = 2, 20
READ = "read"
Laid = list[tuple[Space, Effects | None]]  # each space, with what the table read from it in play


class Touched(Model):
    """The space whose sheet is open, and what it gave then, so that a tap can be taken back."""

    place: str = ""
    line: Line | None = None
    steps: Count = 0
    opened: Space = Space()
    read: Effects | None = None  # what the table read from it in play


def board(place: str, editor: Editor) -> Children:
    facts, touched = editor.facts, editor.device.keep(Touched())
    laid_out = Position(players=(), hobbits={}, place=place)

    def touch(line: Line, steps: int) -> None:
        space, read = facts.boards[place].lines[line][steps], facts.remembered.get(space_slot(place, line, steps))
        touched.set(Touched(place=place, line=line, steps=steps, opened=space, read=read))

    lines = activity_lines(board_lines(facts, laid_out), touch, markers=False)
    checked = toggle(
        "confirmed",
        say("ring.ui.copy.confirmed"),
        facts.boards[place].confirmed,
        lambda it: editor.amend({"boards": {place: {"confirmed": it}}}),
        hint=say("ring.ui.copy.confirmed.hint"),
    )
    yield panel(say("ring.ui.copy.spaces"), note(say("ring.ui.copy.spaces.hint")), lines)
    events = board_events(facts, laid_out)
    yield panel(say("ring.ui.events"), [slot_row(editor, "event", it.id, it.text) for it in events])
    yield checked
    line, steps = touched.value.line, touched.value.steps
    if line and touched.value.place == place and steps < len(facts.boards[place].lines.get(line, ())):
        yield _space_sheet(editor, place, line, steps)


def _space_sheet(editor: Editor, place: str, line: Line, steps: int) -> Node:
    facts, touched = editor.facts, editor.device.keep(Touched())
    spaces, main = facts.boards[place].lines[line], line == facts.boards[place].main
    space, opened, close = spaces[steps], touched.value.opened, touched.clear
    laid: Laid = [(it, facts.remembered.get(space_slot(place, line, n))) for n, it in enumerate(spaces)]
    read = laid[steps][1]

    def put(new: Space, effects: Effects | None) -> None:
        if (new, effects) != laid[steps]:
            editor.amend(_laying(place, line, laid, [*laid[:steps], (new, effects), *laid[steps + 1 :]]))

    def change(**changes: object) -> None:
        put(space.model_copy(update=changes), read)

    def give(gives: str, card: str = "") -> None:
        as_opened = gives == READ or (gives, card) == (opened.gives, opened.card)
        new = opened if as_opened else Space.model_validate({"gives": gives, "card": card})
        put(new.model_copy(update={"number": space.number}), touched.value.read if gives == READ else None)

    def reshape(*new: tuple[Space, Effects | None]) -> None:
        editor.amend(_laying(place, line, laid, list(new)))
        close()

    rewards: dict[str, Child] = {
        it: say(f"ring.space.{it}", count=space.count if it == space.gives else 1) for it in REWARDS
    }
    if touched.value.read is not None:
        rewards[READ] = h("span.ring-detail", describe(facts, touched.value.read))
    gives, card = (space.gives, space.card) if read is None else (READ, "")
    cards = {name: named("card", name) for name, it in facts.cards.items() if it.place == place}
    longer = partial(reshape, *laid[: steps + 1], (Space(number=space.number), None), *laid[steps + 1 :])
    shorter = partial(reshape, *without(laid, steps))
    return sheet(
        "space",
        say("ring.ui.copy.space", line=named("symbol", line), count=steps),
        close,
        chips("gives", say("ring.ui.copy.gives"), rewards, [gives], give),
        chips(
            "card",
            say("ring.ui.copy.gives-card"),
            cards,
            [card],
            partial(give, "card"),
        ),
        stepper("count", say("ring.ui.match.foes"), space.count, lambda it: change(count=it), low=1, high=9)
        if gives == "foes"
        else None,
        stepper("number", say("ring.ui.copy.number"), space.number, lambda it: change(number=it)) if main else None,
        row(
            button(
                "space:add", say("ring.ui.copy.add-space"), longer if len(spaces) < LONGEST else None, symbol="plus"
            ),
            button(
                "space:remove",
                say("ring.ui.copy.remove-space"),
                shorter if steps and len(spaces) > SHORTEST else None,
                symbol="minus",
            ),
            button("space:done", say("ui.done"), close, look="primary"),
            look="fill",
        ),
    )


def _laying(place: str, line: Line, old: Laid, new: Laid) -> Patch:
    """What was read from a space moves with it."""
    patch: Patch = {"boards": {place: {"lines": {line: [plain(space) for space, _ in new]}}}}
    for steps, ((_, was), (_, read)) in enumerate(zip_longest(old, new, fillvalue=(None, None))):
        if was != read:
            slot = space_slot(place, line, steps)
            patch = combine(patch, {"remembered": {slot: None}} if read is None else remembering(slot, read))
    return patch
