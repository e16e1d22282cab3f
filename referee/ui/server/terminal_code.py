"""A QR code that scans in any terminal: black on white whatever its colours, in characters that it can print."""

import sys
from collections.abc import Sequence
from itertools import zip_longest

import segno
from rich.console import Console
from rich.text import Text

BLACK, WHITE = "color(16)", "color(231)"  # no theme changes these two, as it does the first sixteen
HALVES = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}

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
    return [Text("".join(map(HALVES.__getitem__, zip(*pair, strict=True))), f"{BLACK} on {WHITE}") for pair in pairs]


def _in_spaces(rows: Rows) -> list[Text]:
    return [Text.assemble(*(("  ", f"on {BLACK if dark else WHITE}") for dark in row)) for row in rows]
