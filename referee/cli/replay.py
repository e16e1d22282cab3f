"""`referee replay`: what came of a record, as a report."""

from collections.abc import Iterator, Sequence

from referee.cli.answers import rule_ids
from referee.core.findings import Finding
from referee.core.game import Outcome, Report
from referee.core.replay import SET_UP, Replay
from referee.core.tally import Tally
from referee.files.reading import lines_named
from referee.files.record import read_record
from referee.games import load_game
from referee.text import Text, say

Numbered = Sequence[tuple[int, Finding]]


def judge_record(data: bytes) -> Report:
    record = read_record(data, load_game)
    with lines_named(data):
        result = record.replay()
    outcome = result.outcome
    winners = outcome.winners if outcome else ()
    fields = {
        "game": record.game.id,
        "entries": result.judged,
        "refused_entries": _listed(result.refusals),
        "overruled": rule_ids([finding for _, finding in result.overruled]),
        "overruled_entries": _listed(result.overruled),
        "questions": _listed(result.questions),
        "corrections": result.corrections,
        "over": outcome is not None,
        "ending": outcome.ending if outcome else None,
        "winner": winners[0] if len(winners) == 1 else None,
        "winners": winners,
        "score": outcome.score if outcome else None,
    }
    noted = sorted([*result.refusals, *result.questions, *result.doubts], key=lambda pair: pair[0])
    findings = [finding.but(text=_numbered(number, finding.text)) for number, finding in noted]
    return Report(fields, findings, list(_summary(result, outcome)))


def _listed(findings: Numbered) -> list[dict[str, object]]:
    return [{"entry": number, "rule": finding.rule, "reason": finding.text} for number, finding in findings]


def _numbered(number: int, text: Text) -> Text:
    return (
        say("cli.replay.set-up", text=text) if number == SET_UP else say("cli.replay.entry", number=number, text=text)
    )


def _summary(result: Replay, outcome: Outcome | None) -> Iterator[Text | tuple[Text, Tally]]:
    yield say(
        "cli.replay.counts",
        entries=result.judged,
        refused=len({number for number, _ in result.refusals if number != SET_UP}),
        overruled=len({number for number, _ in result.overruled}),
        corrections=result.corrections,
    )
    for number, finding in result.overruled:
        yield say("cli.replay.overruled", number=number, text=finding.text, rule=finding.rule)
    if outcome:
        yield outcome.text
        if outcome.score:
            yield say("cli.replay.score"), outcome.score
    elif table := result.table:
        status = table.game.status(table.facts, table.position)
        yield say("cli.replay.unfinished", chapter=status.chapter, question=status.question)
    else:
        yield say("cli.replay.not-started")
