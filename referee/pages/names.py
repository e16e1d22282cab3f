"""What a stored game is called in a list, and how its times read."""

from datetime import date, datetime

from referee.games import GAMES
from referee.text import Text, say
from referee.text.grammar import dated, day_in_words
from referee.ui.device import Device


def game_name(title: str, name: str) -> Text | str:
    return name or say(f"game.{title}" if title in GAMES else "ui.some-game")


def when(device: Device, moment: datetime) -> str:
    return dated(local(moment), date.today().year, device.language)


def on_day(device: Device, day: date) -> str:
    return day_in_words(day, device.language)


def local(moment: datetime) -> datetime:
    try:
        return moment.astimezone()
    except (OverflowError, ValueError, OSError):  # a year that the system's clock does not reach
        return moment.replace(tzinfo=None)
