"""A tap whose answer was lost comes again in a new session. It must count once, and end as it did the first time."""

from collections.abc import Mapping
from dataclasses import dataclass
from threading import Lock
from typing import Any
from weakref import WeakKeyDictionary

from referee.core.errors import TableError
from referee.journal.journal import Journal
from referee.journal.open_question import last_move, was_entered
from referee.pages.router import admission
from referee.ui.canvas.protocol import Post, Tap
from referee.ui.canvas.transfer import Download
from referee.ui.device import Device, Notice

MOST_BROWSERS = 24
MOVES = {"undo": "back", "redo": "forward"}


@dataclass(frozen=True)
class Answered:
    """Where a browser's last taps left it."""

    done: int
    let_in_by: tuple[str, str]  # before those taps, one of which may have renewed the key
    memory: dict[str, Any]
    route: dict[str, str]
    notice: Notice | None
    download: Download | None


_answered: WeakKeyDictionary[Journal, dict[str, Answered]] = WeakKeyDictionary()
_lock = Lock()


def credentials(route: Mapping[str, str]) -> tuple[str, str]:
    return route.get("key", ""), route.get("seat", "")


def note_answer(device: Device, client: str, done: int, let_in_by: tuple[str, str]) -> None:
    answered = Answered(done, let_in_by, dict(device.memory), device.route, device.notice, device.download)
    with _lock:
        browsers = _answered.setdefault(device.journal, {})
        browsers.pop(client, None)
        browsers[client] = answered
        if len(browsers) > MOST_BROWSERS:
            del browsers[next(iter(browsers))]


def catch_up(device: Device, post: Post) -> int:
    """Takes over from the session that took some of these taps, and gives the number of the last one."""
    with _lock:
        last = _answered.get(device.journal, {}).get(post.client)
    if not last or last.let_in_by != credentials(device.route) or all(tap.number > last.done for tap in post.taps):
        return 0
    device.memory, device.route = dict(last.memory), last.route
    device.notice, device.download = last.notice, last.download
    return last.done


def last_written(device: Device, post: Post) -> int:
    """For a restarted server, which has only the journal to go by: the number of the last tap that it shows."""

    def written(game: str, tap: Tap) -> bool:
        if tap.name not in MOVES:
            return was_entered(device.journal.store, game, f"{post.client}.{tap.number}")
        version, way = last_move(device.journal.store, game)
        return (tap.value, MOVES[tap.name]) == (str(version - 1), way)

    try:
        admitted = admission(device) if post.taps else None
        game = admitted.game if admitted else None
        return max((tap.number for tap in post.taps if game and written(game, tap)), default=0)
    except (TableError, OSError):
        return 0  # the page says what is wrong
