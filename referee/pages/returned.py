"""A game that has come back from another device with something new: continue it, or keep it as a separate game."""

import secrets
from dataclasses import dataclass, field
from functools import partial
from weakref import WeakKeyDictionary

from referee.core.model import Model
from referee.core.steps import Steps, in_slices, part
from referee.journal.arrivals import Returned
from referee.journal.backup import restore_beside
from referee.journal.journal import Journal, new_id
from referee.journal.returning import continue_with
from referee.pages.jobs import start_job
from referee.pages.names import game_name
from referee.text import Text, say
from referee.ui.device import Device
from referee.ui.kit import Node, button, note, paragraph, sheet, toggle

MOST_FILES = 4


@dataclass
class Waiting:
    games: list[Returned]
    opens: bool  # the game, afterwards
    id: str = field(default_factory=lambda: secrets.token_hex(8))


class Asking(Model):
    file: str = ""
    for_all: bool = False


# The games are too large for a device's memory. Nothing is lost with them: the file can be chosen again.
_waiting: WeakKeyDictionary[Journal, list[Waiting]] = WeakKeyDictionary()


def ask_about(device: Device, games: list[Returned], *, opens: bool) -> None:
    if games:
        waiting = Waiting(games, opens)
        _waiting[device.journal] = [*_waiting.get(device.journal, ()), waiting][-MOST_FILES:]
        device.keep(Asking()).set(Asking(file=waiting.id))


def returned_sheet(device: Device) -> Node | None:
    asking = device.keep(Asking())
    if not asking.value.file:
        return None
    waiting = next((one for one in _waiting.get(device.journal, ()) if one.id == asking.value.file), None)
    if waiting is None:
        return sheet("returned", say("ui.restore"), asking.clear, paragraph(say("ui.returned.lost")))
    if not waiting.games:
        asking.clear()
        return None
    first, others = waiting.games[0], len(waiting.games) - 1
    games = waiting.games[:] if asking.value.for_all else [first]

    def answer(way: str, *, separate: bool) -> Node:
        names = [device.words(game_name(game.title, game.name)) if separate else None for game in games]
        steps = in_slices(_carry_out(device.journal, waiting, list(zip(games, names, strict=True))))
        start = partial(start_job, device, say("ui.restore.working"), steps, partial(_tell, waiting.opens))
        hint = say("ui.returned.separate.hint" if separate else f"ui.returned.{first.course}")
        symbol = "plus" if separate else "redo"
        return button(f"returned:{way}", say(f"ui.returned.{way}"), start, symbol=symbol, hint=hint, look="card")

    def leave() -> None:
        del waiting.games[: len(games)]

    for_all = say("ui.returned.for-all", count=others)
    body = (
        paragraph(say("ui.returned.news", count=first.entries)),
        answer("continue", separate=False),
        answer("separate", separate=True),
        toggle("returned:all", for_all, asking.value.for_all, lambda on: asking.update(for_all=on)) if others else None,
        note(say("ui.returned.hint")),
    )
    return sheet("returned", game_name(first.title, first.name), leave, body)


def _carry_out(journal: Journal, waiting: Waiting, games: list[tuple[Returned, str | None]]) -> Steps[tuple[str, Text]]:
    """One that is given a name becomes a separate game. Returns the last, and what to tell."""
    for done, (game, name) in enumerate(games):
        yield done / len(games)
        if name is None:
            steps = continue_with(journal, game.game, game.stored())
            found = yield from part(steps, done / len(games), (done + 1) / len(games))
            last = game.game, say(f"ui.continued.{found.course}")
        else:
            last = restore_beside(journal, game.stored(), new_id(), name), say("ui.restored", count=1)
        waiting.games.remove(game)
    return (last[0], say("ui.returned.done", count=len(games))) if games[1:] else last


def _tell(opens: bool, device: Device, told: tuple[str, Text]) -> None:
    if opens:
        device.go(game=told[0])
    device.tell(told[1])
