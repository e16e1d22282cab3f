"""Answers for reading in a terminal."""

from collections.abc import Mapping, Sequence
from functools import cache

from rich import box
from rich.console import Console
from rich.table import Table

from referee.core.findings import Finding
from referee.core.game import Report
from referee.core.tally import Tally
from referee.text import Text, render, say
from rulebook.schema import Language

COLOURS = {"refusal": "red", "question": "yellow", "reminder": "cyan"}


def print_report(title: Text | str, report: Report, language: Language) -> None:
    console = _console()
    console.print(_words(title, language), style="bold underline")
    for part in report.summary:
        console.print(_words(part, language) if isinstance(part, Text) else _tally(*part, language))
    if report.findings:
        console.print(_findings(report.findings, language))
    console.print()


def print_results(query: str, answer: str, results: Sequence[Mapping[str, object]], language: Language) -> None:
    console = _console()
    console.print(printable(query), style="bold underline")
    if answer:
        console.print(printable(answer), style="cyan")
    elif not results:
        console.print(_words(say("cli.lookup.nothing"), language))
    for number, result in enumerate(results, 1):
        table = Table.grid(padding=(0, 1))
        table.add_row(f"{number:2}.", f"{result['title']}  ({result['id']})", style="bold")
        for part in filter(None, (result["text"], result["reading"], result["look"])):
            table.add_row("", str(part).strip())
        table.add_row("", f"{result['source']}. {result['evidence']}.", style="dim")
        console.print(table)
    console.print()


def printable(text: str) -> str:
    """Without the control characters that would steer a terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


@cache
def _console() -> Console:
    """Players' text stays text: no markup, no emoji codes."""
    return Console(markup=False, emoji=False, highlight=False)


def _words(text: Text | str, language: Language) -> str:
    return printable(render(text, language))


def _tally(title: Text, tally: Tally, language: Language) -> Table:
    table = Table(box=box.ROUNDED)
    table.add_column(str(tally.total), justify="right")
    table.add_column(_words(title, language))
    table.add_column(_words(say("cli.rule"), language), style="dim", overflow="fold")
    for term in tally.terms:
        table.add_row(f"{term.value:+}", _words(term.label, language), term.rule)
    return table


def _findings(findings: Sequence[Finding], language: Language) -> Table:
    table = Table(box=box.ROUNDED, show_header=False)
    for _ in range(3):
        table.add_column(overflow="fold")
    for finding in findings:
        level = _words(say(f"cli.level.{finding.level}"), language)
        table.add_row(level, _words(finding.text, language), finding.rule, style=COLOURS[finding.level])
    return table
