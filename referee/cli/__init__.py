"""The `referee` command. Each subcommand imports what it needs only when it runs."""

import io
import sys


def main() -> None:
    from referee.cli.commands import app

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old Windows console lacks some of our characters
    app(prog_name="referee")
