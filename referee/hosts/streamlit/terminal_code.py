"""A QR code that scans in any terminal: black on white whatever its colours, in characters that it can print."""

import sys
from collections.abc import Sequence
from itertools import zip_longest

import segno
from rich.console import Console
from rich.text import Text

COLOURS = ("color(231)", "color(16)")  # white and black; no theme changes these, as it does the first sixteen

Rows = Sequence[Sequence[int]]  # a dark square is 1


def print_code(link: str) -> None:
    rows = [list(row) for row in segno.make(link).matrix_iter()]
    # The colours are the code, so they go into a pipe too: on Windows, that is what Git Bash and editors read.
    legacy_windows = None if sys.stdout.isatty() else False
    console = Console(color_system="256", no_color=False, legacy_windows=legacy_windows, soft_wrap=True)
    for line in _in_spaces(rows) if console.options.ascii_only else _in_half_blocks(rows):
        console.print(line)


def _in_half_blocks(rows: Rows) -> list[Text]:
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=rows[0])
    return [Text.assemble(*map(_character, upper, lower)) for upper, lower in pairs]


def _character(upper: int, lower: int) -> tuple[str, str]:
    """As much as can be is background, since many fonts leave gaps around their blocks."""
    return " " if upper == lower else "▄", f"{COLOURS[lower]} on {COLOURS[upper]}"


def _in_spaces(rows: Rows) -> list[Text]:
    return [Text.assemble(*(("  ", f"on {COLOURS[dark]}") for dark in row)) for row in rows]
