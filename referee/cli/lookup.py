"""`referee lookup`: the rules that answer each query."""

import sys
from collections.abc import Sequence

from referee.cli.answers import print_json
from referee.lookup import search
from referee.text import render, say
from rulebook.rules import citation, find_rule
from rulebook.schema import Language, Rule


def look_up(queries: Sequence[str], game: str | None, language: Language, limit: int, as_json: bool | None) -> None:
    as_json = not sys.stdout.isatty() if as_json is None else as_json
    for query in queries:
        rules = filter(None, (find_rule(rule_id, language) for rule_id in search(query, game=game, limit=limit)))
        results = [_result(rule, language) for rule in rules]
        if as_json:
            print_json({"query": query, "results": results}, language)
        else:
            from referee.cli.tables import print_results

            print_results(query, results, language)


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
