"""Bree and Isengard, space by space and event by event."""

from functools import partial

from referee.core.model import Count, Model
from referee.core.patch import Patch, plain
from referee.core.text import say
from referee.ring import queries
from referee.ring.names import Line, named
from referee.ring.position import Position
from referee.ring.steps.lines import space_slot
from referee.ui.kit import Children, Node, button, chips, note, panel, row, sheet, stepper, toggle
from referee.ui.ring.board.lines import activity_lines
from referee.ui.ring.my_copy.effects import Editor, slot_row
from referee.ui.ring.parts import without
from rulebook.ring.components import Reward, Space

REWARDS: tuple[Reward, ...] = ("nothing", "shield", "big-shield", "heart", "sun", "ring", "heal", "roll", "foes")
SHORTEST, LONGEST = 2, 20


class Touched(Model):
    line: Line | None = None
    steps: Count = 0


def board(place: str, editor: Editor) -> Children:
    facts, touched = editor.facts, editor.device.keep(Touched())
    laid_out = Position(players=(), hobbits={}, place=place)
    lines = activity_lines(
        queries.board_lines(facts, laid_out), lambda line, steps: touched.update(line=line, steps=steps), markers=False
    )
    checked = toggle(
        "confirmed",
        say("ring.ui.copy.confirmed"),
        facts.boards[place].confirmed,
        lambda it: editor.amend({"boards": {place: {"confirmed": it}}}),
        hint=say("ring.ui.copy.confirmed.hint"),
    )
    yield panel(say("ring.ui.copy.spaces"), note(say("ring.ui.copy.spaces.hint")), lines)
    events = queries.board_events(facts, laid_out)
    yield panel(say("ring.ui.events"), [slot_row(editor, "event", it.id, it.text) for it in events])
    yield checked
    line, steps = touched.value.line, touched.value.steps
    if line and steps < len(facts.boards[place].lines.get(line, ())):
        yield _space_sheet(editor, place, line, steps)


def _space_sheet(editor: Editor, place: str, line: Line, steps: int) -> Node:
    facts, close = editor.facts, editor.device.keep(Touched()).clear
    spaces, main = facts.boards[place].lines[line], line == facts.boards[place].main
    space = spaces[steps]

    def lay(*new: Space) -> None:
        patch: Patch = {"boards": {place: {"lines": {line: [plain(each) for each in new]}}}}
        slot = space_slot(place, line, steps)
        editor.amend(patch | ({"remembered": {slot: None}} if slot in facts.remembered else {}))

    def change(**changes: object) -> None:
        lay(*spaces[:steps], space.model_copy(update=changes), *spaces[steps + 1 :])

    def reshape(*new: Space) -> None:
        lay(*new)
        close()

    rewards = {it: say(f"ring.space.{it}", count=space.count if it == space.gives else 1) for it in REWARDS}
    cards = {name: named("card", name) for name, card in facts.cards.items() if card.place == place}
    longer = partial(reshape, *spaces[: steps + 1], Space(number=space.number), *spaces[steps + 1 :])
    shorter = partial(reshape, *without(spaces, steps))
    return sheet(
        "space",
        say("ring.ui.copy.space", line=named("symbol", line), count=steps),
        close,
        chips(
            "gives", say("ring.ui.copy.gives"), rewards, [space.gives], lambda it: change(gives=it, card="", count=1)
        ),
        chips(
            "card",
            say("ring.ui.copy.gives-card"),
            cards,
            [space.card],
            lambda it: change(gives="card", card=it, count=1),
        ),
        stepper("count", say("ring.ui.match.foes"), space.count, lambda it: change(count=it), low=1, high=9)
        if space.gives == "foes"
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
