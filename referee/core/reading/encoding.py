"""Bytes to text, however an editor saved them."""

import codecs
import re

from referee.core.reading.errors import Unreadable
from referee.core.reading.limits import MAX_LINES
from referee.core.text import say

# UTF-32 comes first: its little-endian mark begins with that of UTF-16.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# The possessive quantifiers keep these linear, whatever the file holds.
INDENT = re.compile(r"^ *+[\t\xa0][ \t\xa0]*+", re.MULTILINE)
SPACE_AFTER_SIGN = re.compile(r"^( *+(?:-|[\w -]++:))[\t\xa0]", re.MULTILINE)
FOREIGN_LINE = re.compile(r"^(?:```\w*+ *+|[ \t]*+//.*)$", re.MULTILINE)  # a Markdown fence, or a comment in JSON


def decode(data: bytes) -> str:
    try:
        text = _decoded(data)
    except UnicodeError:
        raise Unreadable(say("reading.not-text")) from None
    if "\0" in text:
        raise Unreadable(say("reading.not-text"))
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MAX_LINES:
        raise Unreadable(say("reading.too-many-lines", limit=MAX_LINES))
    if "```" in text or "//" in text:
        text = FOREIGN_LINE.sub("", text)
    return _plain_spaces(text) if "\t" in text or "\xa0" in text else text


def _decoded(data: bytes) -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    if 0 in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252")


def _plain_spaces(text: str) -> str:
    """Web pages indent with no-break spaces, and some people with tabs. Beside spaces a tab has no sure width."""
    tab = "\t" if "\n " in text else "  "
    text = INDENT.sub(lambda indent: indent[0].replace("\xa0", " ").replace("\t", tab), text)
    return SPACE_AFTER_SIGN.sub(r"\1 ", text)
