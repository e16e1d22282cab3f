"""Back up everything: every game, with its players, and My copy, in one file."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from io import BytesIO

from referee.core.steps import in_slices
from referee.games import GAMES
from referee.journal.archive import Written, write_archive
from referee.journal.game_list import list_games
from referee.pages.jobs import start_job
from referee.pages.keeping import note_copy
from referee.pages.names import game_name
from referee.pages.travel_report import Games, naming, report
from referee.text import say
from referee.ui.device import Device
from referee.ui.kit import Node, button


def everything_button(device: Device) -> Node:
    return button("everything", say("ui.everything"), partial(_start, device), symbol="download")


def _start(device: Device) -> None:
    steps = write_archive(device.journal, GAMES, file := BytesIO())
    start_job(device, say("ui.everything.working"), in_slices(steps), partial(_save, file))


def _save(file: BytesIO, device: Device, written: Written) -> None:
    note_copies = partial(device.host.background.once, partial(_note_copies, device, set(written.games)))
    device.save_file(f"table-referee-{date.today()}.zip", file.getvalue(), note_copies)
    waiting = [game_name(game.title, game.name) for game in written.games.values() if game.choices_wait]
    failed = [say("ui.travel.why", name=game_name(game.title, game.name), why=why) for game, why in written.left_out]
    packed = [game_name(game.title, game.name) for game in written.games.values() if game.hands_wait]
    parts = naming("ui.everything.left-out", failed) + naming("ui.everything.choices", waiting)
    if parts := parts + naming("ui.everything.hands", packed):
        report(
            device, say("ui.everything"), [Games(words=say("ui.everything.holds", count=len(written.games))), *parts]
        )


def _note_copies(device: Device, saved: set[str]) -> Iterator[None]:
    """A note has its game backed up anew, so one that is still true stays."""
    for game in list_games(device.journal.store) if device.host.installation else ():
        last = game.notes.saved
        if game.id in saved and not (last and game.played and last.timestamp() >= game.played.timestamp()):
            note_copy(device, game.id)
            yield
