"""Restoring a file, which adds games and changes nothing else without asking."""

from functools import partial
from typing import IO

from referee.core.steps import in_slices
from referee.journal.archive import MAX_ARCHIVE_BYTES
from referee.journal.arrivals import Arrivals, restore_file
from referee.journal.game_list import list_games
from referee.pages.copy_offer import Offer, offer_sheet
from referee.pages.jobs import progress, start_job
from referee.pages.names import game_name
from referee.pages.returned import ask_about, returned_sheet
from referee.pages.travel_report import Games, naming, report, report_sheet
from referee.text import say
from referee.ui.device import Device
from referee.ui.kit import Node, large_file_field


def restore_field(device: Device) -> Node:
    return large_file_field("restore", say("ui.restore"), partial(_restore, device), limit=MAX_ARCHIVE_BYTES)


def travel_sheet(device: Device) -> Node | None:
    """One at a time, over any page, and none while an answer is being carried out."""
    return report_sheet(device) or returned_sheet(device) or offer_sheet(device) if progress(device) is None else None


def _restore(device: Device, file: IO[bytes]) -> None:
    start_job(device, say("ui.restore.working"), in_slices(restore_file(device.journal, file, device.tap_id)), _tell)


def _tell(device: Device, arrivals: Arrivals) -> None:
    device.keep(Offer()).set(Offer(copies=arrivals.my_copy))
    ask_about(device, arrivals.returned, opens=not arrivals.is_archive)
    if arrivals.is_archive:
        report(device, say("ui.restore.done"), _parts(device, arrivals))
    elif not arrivals.returned:
        device.go(game=(*arrivals.added, *arrivals.known)[0])
        device.tell(say("ui.restored", count=1) if arrivals.added else say("ui.restore.nothing-new"))


def _parts(device: Device, arrivals: Arrivals) -> list[Games]:
    settled = {*arrivals.added, *arrivals.known}
    deleted = [game for game in list_games(device.journal.store, with_deleted=True) if game.notes.deleted]
    counts = {
        "ui.restored": len(arrivals.added),
        "ui.restore.known": len(arrivals.known),
        "ui.restore.returned": len(arrivals.returned),
    }
    refused = [say("ui.travel.why", name=game_name(game.title, game.name), why=why) for game, why in arrivals.refused]
    waiting = [game_name(game.title, game.name) for game in arrivals.without_choices]
    parts = [Games(words=say(key, count=count)) for key, count in counts.items() if count]
    parts += naming("ui.restore.refused", refused) + naming("ui.restore.choices", waiting)
    parts += naming("ui.restore.hands", [game_name(game.title, game.name) for game in arrivals.without_hands])
    parts += naming("ui.restore.deleted", [game_name(game.title, game.name) for game in deleted if game.id in settled])
    return parts or [Games(words=say("ui.restore.no-games"))]
