"""What came of backing up or restoring many games, where there is more to say than a notice holds."""

from collections.abc import Sequence

from referee.core.model import Model
from referee.text import Text, say
from referee.ui.device import Device
from referee.ui.kit import Node, button, h, note, paragraph, sheet

MAX_LISTED = 40


class Games(Model):
    words: Text
    lines: tuple[Text | str, ...] = ()
    more: int = 0


class Report(Model):
    title: Text | None = None
    parts: tuple[Games, ...] = ()


def naming(key: str, lines: Sequence[Text | str]) -> list[Games]:
    """Nothing, if there are no such games."""
    more = max(0, len(lines) - MAX_LISTED)
    return [Games(words=say(key, count=len(lines)), lines=tuple(lines[:MAX_LISTED]), more=more)] if lines else []


def report(device: Device, title: Text, parts: Sequence[Games]) -> None:
    device.keep(Report()).set(Report(title=title, parts=tuple(parts)))


def report_sheet(device: Device) -> Node | None:
    kept = device.keep(Report())
    if kept.value.title is None:
        return None
    parts = [
        (
            paragraph(games.words),
            h("ul.aside.offered", [h("li", line) for line in games.lines], tabindex=0) if games.lines else None,
            note(say("ui.offer.more", count=games.more)) if games.more else None,
        )
        for games in kept.value.parts
    ]
    done = button("travel:done", say("ui.done"), kept.clear, look="primary")
    return sheet("travel", kept.value.title, kept.clear, parts, done)
