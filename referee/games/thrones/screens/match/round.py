"""Match the board: the round, the step to go on from, and what is in force."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from pydantic import Field

from referee.core.model import Model
from referee.core.patch import Patch, from_leaves, merge, plain
from referee.games.thrones.model.ids import DECKS, Deck, Westeros, house_name, name_of
from referee.games.thrones.model.limits import LAST_ROUND, MOST_WILDLINGS, QUEUE_ROW, WILDLING_STEP
from referee.games.thrones.model.position import Position
from referee.games.thrones.queries.jumps import (
    JUMPS,
    Lasting,
    cards_waiting,
    in_another_round,
    jump,
    later_decks,
    standing_at,
)
from referee.games.thrones.queries.westeros import LASTING_CARDS
from referee.games.thrones.screens.match.editor import Editor
from referee.games.thrones.screens.westeros_cards import deck_column, open_cards
from referee.games.thrones.screens.widgets import toggled
from referee.text import say
from referee.ui.kit import Child, Children, chips, fold, h, note, number_picker

IDLE: Westeros = "last-days-of-summer"
STAY = "stay"
SET_BY_THE_JUMP = ("round", "stack", "battle", "verdict", "secrets")


class JumpDraft(Model):
    """A jump clears much away. The next one starts again from `before`, so that a slip costs nothing."""

    to: str
    to_come: dict[Deck, Westeros]
    before: Position
    shown: Position
    since: dict[str, Any] = Field(default_factory=dict)  # later edits, by their paths


class RoundDraft(Model):
    jump: JumpDraft | None = None
    ended: Lasting | None = None  # by leaving the game's round


def round_editor(editor: Editor) -> Children:
    facts, position = editor.facts, editor.position
    yield round_numbers(editor)
    yield _step(editor)
    yield in_force(editor)
    if "westeros-queue" in position.setup.variants:

        def set_row(deck: Deck, cards: tuple[Westeros, ...]) -> None:
            editor.set(position.but(queue=position.queue | {deck: cards}))

        yield fold(
            name_of("variant", "westeros-queue"),
            open_cards(facts, dict.fromkeys(DECKS, QUEUE_ROW), position.queue, set_row),
        )


def in_force(editor: Editor) -> Children:
    position = editor.position

    def change(field: str, value: Any) -> None:
        editor.set(position.but(**{field: value}))

    lasting: dict[Westeros, Child] = {card: name_of("westeros", card) for card in LASTING_CARDS}
    label = say("thrones.ui.match.in-force")
    yield chips("drawn", label, lasting, position.drawn, lambda card: change("drawn", toggled(position.drawn, card)))
    if "one-time-orders" in position.setup.variants:
        houses = {house: house_name(house) for house in position.turn_order}
        bound = [position.deceived] if position.deceived else []
        label = say("thrones.ui.match.deceived")
        yield chips(
            "deceived", label, houses, bound, lambda house: change("deceived", None if house in bound else house)
        )


def round_numbers(editor: Editor) -> Children:
    position, stored = editor.position, editor.stored
    rounds, label = (*range(1, LAST_ROUND + 1), stored.round), say("thrones.ui.match.number")
    yield number_picker("round", label, rounds, position.round, lambda number: _move(editor, number=number))
    yield number_picker(
        "wildlings",
        say("thrones.ui.match.wildlings"),
        (*range(0, MOST_WILDLINGS + 1, WILDLING_STEP), stored.wildlings),
        position.wildlings,
        lambda strength: editor.set(position.but(wildlings=strength)),
    )


def _step(editor: Editor) -> Children:
    position, stored, jumped = editor.position, editor.stored, editor.draft(RoundDraft()).value.jump
    steps: dict[str, Child] = {name: say(f"thrones.jump.{name}") for name in JUMPS}
    here = standing_at(position) if position.round == stored.round or position.stack != stored.stack else None
    if position.round != stored.round or standing_at(stored) is None:
        steps = {STAY: say("thrones.ui.match.stay", step=name_of("step", stored.task.step))} | steps
    chosen = jumped.to if jumped else here or STAY
    yield chips("step", say("thrones.ui.match.step"), steps, [chosen], lambda to: _move(editor, to=to))
    if stored.battle and not position.battle:
        yield note(say("thrones.ui.match.called-off"))
    if jumped and (decks := later_decks(editor.facts, jumped.to)):
        # A deck with nothing left to resolve counts as its card that does nothing.
        columns = [
            deck_column(editor.facts, deck, jumped.to_come.get(deck, IDLE), partial(_turn_up, editor, deck))
            for deck in decks
        ]
        yield fold(say("thrones.ui.match.to-come"), h("div.t-decks", columns))


def _turn_up(editor: Editor, deck: Deck, card: Westeros) -> None:
    _move(editor, turned_up={deck: card})


def _move(
    editor: Editor, *, number: int | None = None, to: str | None = None, turned_up: dict[Deck, Westeros] | None = None
) -> None:
    slot, facts, stored = editor.draft(RoundDraft()), editor.facts, editor.stored
    before, since, last, ended = editor.position, {}, slot.value.jump, slot.value.ended
    if last:
        before = last.before.but(stack=stored.stack, secrets=stored.secrets)  # a phone may have handed in meanwhile
        since = last.since | dict(_edits(plain(last.shown), plain(editor.position)))
    if number is not None and number != before.round:
        if before.round == stored.round:
            ended = Lasting.shared_by(before, stored)
            before = ended.ended(before)
        elif number == stored.round:
            before = (ended or Lasting.shared_by(stored, stored)).resumed(before)
        before = before.but(round=number)
    to, same_round = to or (last.to if last else STAY), before.round == stored.round
    if to == STAY or (same_round and to == standing_at(before)):
        slot.set(RoundDraft(ended=ended))
        editor.set_for_good(_with_edits(before, since))
        return
    chosen = (last.to_come if last else {}) | (turned_up or {})
    to_come = chosen if last else cards_waiting(before) if same_round else {}
    cards = [to_come.get(deck, IDLE) for deck in later_decks(facts, to)] if to_come else []
    jumped = jump(facts, before if same_round else in_another_round(before, stored), to, cards)
    shown = jump(facts, _with_edits(jumped, since), to, cards) if since else jumped
    slot.set(RoundDraft(jump=JumpDraft(to=to, to_come=to_come, before=before, shown=shown, since=since), ended=ended))
    editor.set_for_good(shown)


def _edits(was: Patch, now: Patch, path: tuple[str, ...] = ()) -> Iterator[tuple[str, Any]]:
    """What stands in an area counts as one value."""
    for key in {**was, **now}:
        old, new = was.get(key), now.get(key)
        if old != new and (path or key not in SET_BY_THE_JUMP):
            if isinstance(old, dict) and isinstance(new, dict) and path != ("areas",):
                yield from _edits(old, new, (*path, key))
            else:
                yield "/".join((*path, key)), new


def _with_edits(position: Position, edits: dict[str, Any]) -> Position:
    values = {tuple(path.split("/")): value for path, value in edits.items()}
    emptied = merge(plain(position), from_leaves(dict.fromkeys(values)))
    return Position.model_validate(merge(emptied, from_leaves(values)))
