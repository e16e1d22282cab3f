"""Writing down what an event or a card does: its effects as an outline, and beside it the tools for the chosen line."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from pydantic import Field

from referee.core.model import Model
from referee.core.patch import Patch
from referee.games.ring.model.effects import CONDITIONS, OPTION, UNREAD, as_known, branches, remembered_for, remembering
from referee.games.ring.model.ids import named
from referee.games.ring.model.position import Facts
from referee.games.ring.model.wording import describe, describe_cost
from referee.games.ring.screens.my_copy.outline import Path, Writing
from referee.games.ring.screens.my_copy.tools import EffectsDraft, tools
from referee.text import Text, say
from referee.ui.kit import Children, Handler, Node, badge, button, h, icon_button, row, sheet
from referee.ui.screens import CopyEditor
from rulebook.ring.components import Effect, Effects

Editor: TypeAlias = CopyEditor[Facts]
FEWEST_OPTIONS = 2


class Drafts(Model):
    """What has been written stays when its sheet is closed, until it is remembered or given up."""

    open: str = ""
    kind: str = ""
    writings: dict[str, Writing] = Field(default_factory=dict)


def slot_row(editor: Editor, kind: str, name: str, text: Text) -> Node:
    slot = editor.device.keep(Drafts())
    unsaved = badge(say("ring.ui.copy.unsaved"), look="gold") if name in slot.value.writings else None
    forget = partial(editor.amend, _forgetting(editor.facts, name))
    return row(
        h("div.grows", h("b", named(kind, name)), " ", unsaved, h("p.note.ring-detail", text)),
        icon_button(f"forget:{name}", "undo", say("ring.ui.copy.forget"), forget)
        if remembered_for(editor.facts, name)
        else None,
        icon_button(
            f"write:{name}",
            "edit",
            say("ring.ui.copy.write", name=named(kind, name)),
            partial(slot.update, open=name, kind=kind),
        ),
        look="ring-slot",
    )


def _forgetting(facts: Facts, name: str) -> Patch:
    return {"remembered": dict.fromkeys(remembered_for(facts, name))}


def effects_sheet(editor: Editor) -> Node | None:
    slot = editor.device.keep(Drafts())
    name, kind = slot.value.open, slot.value.kind
    return writing_sheet(editor, kind, name, partial(slot.update, open="")) if name else None


def writing_sheet(editor: Editor, kind: str, name: str, put_back: Handler) -> Node:
    facts, slot = editor.facts, editor.device.keep(Drafts())
    writings = slot.value.writings
    known = as_known(facts, name)
    writing = writings.get(name, Writing(opened=known, effects=known))

    def write(new: Writing) -> None:
        slot.update(writings=writings | {name: new})

    def give_up() -> None:
        slot.update(writings={other: it for other, it in writings.items() if other != name})
        put_back()

    def save() -> None:
        if writing.is_changed and writing.effects != known:
            as_printed = writing.effects == facts.events.get(name, UNREAD)
            editor.amend(_forgetting(facts, name) if as_printed else remembering(name, writing.effects))
        give_up()

    place = next((place for place, board in facts.boards.items() if kind == "event" and name in board.events), "")
    outline = h("div.ring-outline", _branch(facts, writing, write, (), writing.effects), tabindex=0)
    beside = h(
        "div.ring-tools.column", tools(EffectsDraft(facts, place, writing, write)), key=".".join(writing.at), tabindex=0
    )
    clear = partial(write, writing.with_branch((), ()))
    return sheet(
        "write",
        named(kind, name),
        put_back if writing.is_changed else give_up,
        h("div.ring-writing", outline, beside),
        row(
            icon_button(
                "write:undo",
                "undo",
                say("ui.undo"),
                (lambda: write(writing.undone())) if writing.earlier else None,
                repeat=True,
            ),
            button("write:clear", say("ring.ui.copy.clear"), clear if writing.effects else None),
            button("write:discard", say("ring.ui.copy.discard"), give_up if writing.is_changed else None),
            button("write:save", say("ring.ui.copy.remember"), save, look="primary"),
            look="fill.ring-finish",
        ),
        look="wide",
    )


def _branch(
    facts: Facts,
    writing: Writing,
    write: Callable[[Writing], None],
    path: Path,
    effects: Effects,
    owner: Effect | None = None,
) -> Children:
    """Its heading chooses it, to add effects to it."""
    choose = partial(write, writing.but(at=path))
    hint = None if effects else say("ring.effect.nothing")
    title = _branch_title(path, owner)
    head = button(
        _tap("branch", path), title, choose, symbol="plus", hint=hint, look="ring-head", chosen=writing.at == path
    )
    drop = None
    if owner and len(owner.options) > FEWEST_OPTIONS:
        options = {name: it for name, it in owner.options.items() if OPTION + name != path[-1]}
        drop = _remover(path, title, lambda: write(writing.changed(path[:-1], options=options)))
    yield row(head, drop)
    yield h("div.ring-branch", [_line(facts, writing, write, (*path, str(n)), it) for n, it in enumerate(effects)])


def _line(facts: Facts, writing: Writing, write: Callable[[Writing], None], path: Path, effect: Effect) -> Children:
    words, choose = _in_short(facts, effect), partial(write, writing.but(at=path))
    yield row(
        button(_tap("line", path), h("span.ring-detail", words), choose, look="grows", chosen=writing.at == path),
        _remover(path, words, lambda: write(writing.removed(path))),
    )
    inner = [_branch(facts, writing, write, (*path, name), effects, effect) for name, effects in branches(effect)]
    yield h("div.ring-branch", inner) if inner else None


def _remover(path: Path, what: Text, remove: Callable[[], None]) -> Node:
    return icon_button(_tap("remove", path), "bin", say("ring.ui.copy.remove", what=what), remove)


def _tap(kind: str, path: Path) -> str:
    return ":".join((kind, *path))


def _branch_title(path: Path, owner: Effect | None) -> Text:
    if owner and path[-1].startswith(OPTION):
        return named("option", path[-1].removeprefix(OPTION))
    return named("ui.copy.branch", "all" if owner is None else "after" if owner.step == "end-early" else path[-1])


def _in_short(facts: Facts, effect: Effect) -> Text:
    """An effect without its branches, which have lines of their own."""
    if effect.step == "demand":
        key = "ring.ui.copy.may-pay" if effect.cost else "ring.ui.copy.may-do"
        return say(key, who=named("who", effect.who), cost=describe_cost(effect.cost))
    if effect.step in CONDITIONS:
        return say(f"ring.effect.{effect.step}", name=named("symbol", effect.name), count=effect.count)
    return describe(facts, [effect.model_copy(update={"options": {}, "then": ()})])
