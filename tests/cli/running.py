"""Runs the `referee` command in this process."""

import json

from typer.testing import CliRunner

from referee.cli.commands import app


def run(*arguments, typed=None):
    result = CliRunner().invoke(app, [str(argument) for argument in arguments], input=typed, catch_exceptions=False)
    assert "⟦" not in result.output and "\\u27e6" not in result.output, result.output
    return result


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def answer(command, typed, *options):
    """The exit code and the one JSON line for a file on standard input."""
    result = run(command, "-", "--json", *options, typed=typed)
    (line,) = lines(result)
    return result.exit_code, line
