"""What a stored game is called in a list, and how its times read."""

from datetime import datetime

from referee.games import GAMES
from referee.text import Text, say
from referee.text.grammar import dated
from referee.ui.device import Device


def game_name(title: str, name: str) -> Text | str:
    return name or say(f"game.{title}" if title in GAMES else "ui.some-game")


def when(device: Device, moment: datetime) -> str:
    try:
        moment = moment.astimezone()
    except (OverflowError, ValueError, OSError):  # a year that the system's clock does not reach
        moment = moment.replace(tzinfo=None)
    return dated(moment, datetime.now().astimezone().year, device.language)
