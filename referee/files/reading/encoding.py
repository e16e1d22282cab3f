"""Bytes to text, however an editor saved them."""

from math import inf

from charset_normalizer import from_bytes

from referee.files.reading.errors import Unreadable
from referee.files.reading.limits import MAX_LINES
from referee.text import say

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decode(data: bytes) -> str:
    matches = from_bytes(data, cp_isolation=ENCODINGS, threshold=inf, preemptive_behaviour=False)
    readings = (str(reading) for match in matches for reading in (match, *match.submatch))
    text = max(readings, key=_share_of_ascii, default=None)
    if text is None or "\0" in text:
        raise Unreadable(say("reading.not-text"))
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MAX_LINES:
        raise Unreadable(say("reading.too-many-lines", limit=MAX_LINES))
    return text


def _share_of_ascii(text: str) -> float:
    """YAML is mostly ASCII, never NUL. The library's `best()` ranks prose, and takes some UTF-8 for Windows-1252."""
    return (len(text.encode("ascii", "ignore")) - 2 * text.count("\0")) / (len(text) or 1)
