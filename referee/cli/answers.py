"""One answer for each file, as JSON or for reading, and the exit code that they add up to."""

import json
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from pydantic import BaseModel

from referee.core.findings import Finding
from referee.core.game import Report
from referee.core.tally import Tally
from referee.files.reading import Unreadable
from referee.files.reading.limits import MAX_BYTES
from referee.text import Text, render, say
from rulebook.schema import Language

FINE, REFUSED, UNREADABLE = 0, 1, 2


def answer_each(files: Sequence[str], answer: Callable[[bytes], Report], as_json: bool, language: Language) -> int:
    worst = FINE
    for file in files:
        try:
            report = answer(contents_of(file))
        except Unreadable as error:
            complain(file, error, as_json, language)
            worst = UNREADABLE
            continue
        refusals = rule_ids([finding for finding in report.findings if finding.level == "refusal"])
        if as_json:
            findings = [{"rule": each.rule, "level": each.level, "text": each.text} for each in report.findings]
            print_json({**report.fields, "refusals": refusals, "findings": findings}, language)
        else:
            from referee.cli.tables import print_report

            print_report(_title(file), report, language)
        worst = max(worst, REFUSED if refusals else FINE)
    return worst


def rule_ids(findings: Sequence[Finding]) -> list[str]:
    return list(dict.fromkeys(finding.rule for finding in findings))


def print_json(value: object, language: Language) -> None:
    print(json.dumps(_in_words(value, language)))


def _in_words(value: object, language: Language) -> object:
    if isinstance(value, Text):
        return render(value, language)
    if isinstance(value, Tally):
        return {"total": value.total, "terms": _in_words(value.terms, language)}
    if isinstance(value, BaseModel | Mapping):
        return {key: _in_words(part, language) for key, part in dict(value).items()}
    if isinstance(value, list | tuple):
        return [_in_words(part, language) for part in value]
    return value


def contents_of(file: str) -> bytes:
    """One byte more than the limit is enough for the reader to refuse a file."""
    try:
        if file == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1)
        with Path(file).open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise Unreadable(say("cli.no-file")) from None
    except OSError as error:
        raise Unreadable(say("cli.cannot-open", cause=error.strerror or str(error))) from None


def _title(file: str) -> Text | str:
    return say("cli.standard-input") if file == "-" else file.encode(errors="replace").decode()


def complain(file: str, cause: Unreadable, as_json: bool, language: Language) -> None:
    error = say("cli.error", file=_title(file), cause=cause.text)
    if as_json:
        print_json({"error": error}, language)
    else:
        from referee.cli.tables import printable

        print(printable(render(error, language)), file=sys.stderr)
