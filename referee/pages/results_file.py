"""The results as CSV, with a line for each seat of each game, as a spreadsheet opens it on a double click."""

import csv
import re
from collections.abc import Iterable, Iterator
from io import StringIO

from referee.pages.results import Finished, conditions
from referee.text import Text, say
from referee.ui.device import Device

COLUMNS = (
    *("number", "day", "title", "name", "conditions", "seat", "player", "won"),
    *("score", "minutes", "whole-time", "counted", "ending"),
)
DECIMAL_POINT = ("en", "ja", "ko", "zh", "he", "th")  # where numbers have a comma, Excel expects a semicolon
MONTHS = "jan|jän|f[eé][bv]|m[aä]r|mrz|a[pv]r|ma[iy]|ju[inl]|aug|ao[uû]|sep|o[ck]t|nov|d[eé][cz]"
# What a spreadsheet would take for a formula, a number, a truth value or a date.
NOT_TEXT = re.compile(rf"(?i)[\W\d_]|(true|false|wahr|falsch|vrai|faux)$|({MONTHS})\w*\W*\d")
# One that expects another separator ignores our quotes, and starts a cell there.
INNER_FORMULA = re.compile(r"""([,;][\s"]*)(?=[=+\-@＝＋－＠])""")


def results_file(device: Device, games: list[Finished]) -> bytes:
    """Without the byte order mark, Excel would read it in the system's old encoding."""
    writer = csv.writer(file := StringIO(), delimiter="," if device.locale[:2].lower() in DECIMAL_POINT else ";")
    writer.writerow(device.words(say(f"ui.csv.{column}")) for column in COLUMNS)
    for number, game in enumerate(reversed(games), 1):
        writer.writerows(_lines(device, number, game))
    return file.getvalue().encode("utf-8-sig")


def _lines(device: Device, number: int, game: Finished) -> Iterator[Iterable[object]]:
    def text(words: Text | str) -> str:
        return as_text(device.words(words))

    listing, time = game.listing, game.time_played
    title, boxes = say(f"game.{listing.title}"), conditions(device, game.game, game.setup)
    before = (number, game.day.isoformat(), text(title), text(listing.name), text(boxes))
    after = (game.score, time and time.minutes, time and int(time.whole), int(game.counts), text(game.ending))
    for seat, name in game.game.seats(game.setup).items():
        yield *before, text(name), text(game.players.get(seat, "")), int(seat in game.winners), *after


def as_text(words: str) -> str:
    """An apostrophe keeps it text. Ordinary names get none."""
    words = INNER_FORMULA.sub(r"\1'", " ".join(words.split()))
    return f"'{words}" if NOT_TEXT.match(words) else words
