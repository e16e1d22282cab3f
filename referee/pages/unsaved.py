"""Match the board's unsaved edits. They outlast entries, and are laid over the position as it then stands."""

from functools import cached_property, partial
from typing import Any

from pydantic import Field

from referee.core.amendments import place_name
from referee.core.model import Model
from referee.core.patch import Patch, plain
from referee.core.rebase import Edit, edits, with_value
from referee.core.ruling import corrections
from referee.text import Text, say
from referee.ui.device import ANY_QUESTION
from referee.ui.kit import Children, button, h, panel, paragraph, row
from referee.ui.seat_view import AnySeatView


class Edits(Model):
    """The fields of the position that were edited: as they stood, and as the table wants them."""

    was: Patch = Field(default_factory=dict)
    wanted: Patch = Field(default_factory=dict)
    row: int = 0  # the game's head at the time
    leaving: bool = False


class Unsaved:
    def __init__(self, view: AnySeatView) -> None:
        self.view = view
        self.slot = view.device.draft(view.scope, ANY_QUESTION, Edits())
        self._now = plain(view.position)
        self._edits = list(edits(self.slot.value.was, self.slot.value.wanted, self._now))
        self.clashes = [edit for edit in self._edits if edit.clashes]
        self.is_older = self.slot.value.row != view.open_game.head.id

    @cached_property
    def position(self) -> Any:
        edited = self._now
        for edit in self._edits:
            edited = with_value(edited, edit.path, edit.wanted)
        return self._read(edited) if self._edits else self.view.position

    def keep(self, position: Any) -> None:
        edited = plain(self._read(plain(position)))  # a misfit must fail here, and not on every later screen
        fields = [field for field in edited if edited[field] != self._now[field]]
        was, wanted = ({field: data[field] for field in fields} for data in (self._now, edited))
        self.slot.set(Edits(was=was, wanted=wanted, row=self.view.open_game.head.id))

    def decide(self, clashes: list[Edit], *, mine: bool) -> None:
        was, wanted = self.slot.value.was, self.slot.value.wanted
        for edit in clashes:
            was = with_value(was, edit.path, edit.now)
            wanted = wanted if mine else with_value(wanted, edit.path, edit.now)
        self.slot.update(was=was, wanted=wanted)

    def in_words(self, before: Any, after: Any) -> list[Text]:
        game, facts = self.view.game, self.view.facts
        if any(finding.final for position in (before, after) for finding in game.audit(facts, position)):
            return []
        return list(corrections(game, facts, before, after))

    def told(self, edit: Edit, value: Any) -> list[Text]:
        """How one side has changed the value."""
        return self.in_words(*(self._read(with_value(self._now, edit.path, one)) for one in (edit.was, value)))

    def _read(self, data: Patch) -> Any:
        return self.view.game.position_type.model_validate(data)


def clashes_panel(unsaved: Unsaved) -> Children:
    yield h("h2.question", say("ui.match.clash", count=len(unsaved.clashes)))
    yield paragraph(say("ui.match.clash.hint"))
    if unsaved.clashes[1:]:
        yield row(
            button(
                "clash:all:game", say("ui.match.clash.all.game"), partial(unsaved.decide, unsaved.clashes, mine=False)
            ),
            button(
                "clash:all:mine", say("ui.match.clash.all.mine"), partial(unsaved.decide, unsaved.clashes, mine=True)
            ),
            look="fill",
        )
    for edit in unsaved.clashes:
        sides = [
            button(
                f"clash:{'.'.join(edit.path)}:{side}",
                say(f"ui.match.clash.{side}"),
                partial(unsaved.decide, [edit], mine=side == "mine"),
                hint=[h("span.change", change) for change in unsaved.told(edit, value)],
                look="wide",
            )
            for side, value in (("game", edit.now), ("mine", edit.wanted))
        ]
        yield panel(place_name(unsaved.view.game.id, edit.path), h("div.halves", sides))
