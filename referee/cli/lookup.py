"""`referee lookup`: the answer to each query, and its rules."""

import sys
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from referee.cli.answers import FINE, UNREADABLE, complain, contents_of, print_json
from referee.core.replay import SET_UP
from referee.core.ruling import Table
from referee.core.things import Profile, Setting
from referee.files.reading import Unreadable, lines_named
from referee.files.record import Record, read_record
from referee.games import GAMES, guide_of, load_game
from referee.lookup import Answer, Subject, look_up
from referee.text import Text, render, say
from rulebook.rules import citation, find_rule
from rulebook.schema import Language, Rule


def look_up_each(
    queries: Sequence[str], game: str | None, record: str | None, language: Language, limit: int, as_json: bool | None
) -> int:
    as_json = not sys.stdout.isatty() if as_json is None else as_json
    boxes: Collection[str] | None = None
    if record is None:
        settings = {title: Setting[Any, Any](load_game(title).components()) for title in GAMES if game in (None, title)}
    else:
        try:
            game, setting, boxes = _where_it_ends(contents_of(record), game, language)
        except Unreadable as error:
            complain(record, error, as_json, language)
            return UNREADABLE
        settings = {game: setting}
    subjects = [Subject(title, guide, setting) for title, setting in settings.items() if (guide := guide_of(title))]
    for query in queries:
        found = look_up(query, subjects, game=game, boxes=boxes, limit=limit)
        answer = _answer(found.answer, language) if found.answer else None
        results = [_result(rule, language) for key in found.rules if (rule := find_rule(key, language))]
        if as_json:
            print_json({"query": query, "answer": answer, "results": results}, language)
        else:
            from referee.cli.tables import print_results

            print_results(query, str(answer["text"]) if answer else "", results, language)
    return FINE


def _where_it_ends(
    data: bytes, wanted: str | None, language: Language
) -> tuple[str, Setting[Any, Any], Collection[str]]:
    """As the tablet sees it. A refused entry is skipped, as in `referee replay`, and standard error says so."""
    record = read_record(data, load_game)
    if wanted not in (None, record.game.id):
        raise Unreadable(say("cli.lookup.other-game", game=say(f"game.{record.game.id}")))
    with lines_named(data):
        result = record.replay()
    if (table := result.table) is None:
        raise Unreadable(say("cli.lookup.not-started", reasons=[finding.text for _, finding in result.refusals]))
    for finding in (finding for number, finding in result.refusals if number == SET_UP):
        print(render(finding.text, language), file=sys.stderr)
    if skipped := sorted({number for number, _ in result.refusals if number != SET_UP}):
        print(render(say("cli.lookup.skipped", numbers=skipped, count=len(skipped)), language), file=sys.stderr)
    setting = Setting(_public_facts(record, table), table.game.view(table.position, None))
    return table.game.id, setting, table.game.boxes(record.setup)


def _public_facts(record: Record, table: Table) -> Any:
    """What was told of a component with a secret choice is as secret as the choice."""
    game = table.game
    if not game.status(table.facts, table.position).sealed:
        return table.facts
    waiting = takewhile(lambda entry: game.secret_of(entry) or entry.do in ("correct", "answer"), record.entries[::-1])
    since = len(record.entries) - len(list(waiting))
    public = [entry for entry in record.entries[since:] if not game.secret_of(entry)]
    before = replace(record, entries=(*record.entries[:since], *public)).replay().table
    return before.facts if before else record.components()


def _answer(answer: Answer, language: Language) -> dict[str, object]:
    reply, parts = answer.reply, list[Text | str](answer.notes)
    if reply:
        verdict = [] if reply.verdict is None else [say("ui.answer.value", value=answer.yes_or_no)]
        parts = [reply.question, *verdict, *reply.lines, *parts]
    else:
        parts += [part for card in answer.cards for part in _card(card, answer, language)]
    return {
        "things": answer.things,
        "verdict": reply.verdict if reply else None,
        "value": reply.value if reply else None,
        "text": " ".join(render(part, language) for part in parts),
        "rules": answer.rules,
    }


def _card(card: Profile, answer: Answer, language: Language) -> list[Text | str]:
    figures = [it.text if it.confirmed else say("cli.lookup.unconfirmed", text=it.text) for it in card.figures]
    rule = find_rule(card.explained_by, language)
    absent = answer.setting.position is not None and not card.in_play
    return [
        say("cli.lookup.listed", title=card.name, items=[card.kind]),
        *([say("ui.answer.value", value=figures)] if figures else []),
        *(_sentence(render(text, language)) for text in card.does),
        *([rule.text] if rule else []),
        *([say("ui.thing.blank")] if card.blank else []),
        *([say("ui.answer.value", value=say("ui.thing.not-in-play"))] if absent else card.now),
        *(
            say("cli.lookup.listed", title=title, items=[name for _, name in others])
            for title, others in card.links
            if others
        ),
    ]


def _sentence(words: str) -> str:
    return words[:1].upper() + words[1:] + ("" if words.endswith((".", "!", "?")) else ".")


def _result(rule: Rule, language: Language) -> dict[str, object]:
    return {
        "id": rule.id,
        "title": rule.title,
        "text": rule.text,
        "source": citation(rule, language),
        "evidence": render(say(f"evidence.{rule.evidence}"), language),
        "box": rule.box,
        "reading": rule.reading,
        "look": rule.look,
        "cases": [{"situation": case.situation, "ruling": case.ruling} for case in rule.cases],
    }
