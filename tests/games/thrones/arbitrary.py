"""Well-formed entries of every kind with arbitrary values, and what must hold for each of them."""

from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError

from referee.core.ruling import rule_on, tell
from referee.games.thrones.game import GAME
from tests.random_play import assert_reads


def arbitrary(kind, table, rng, named=""):
    """A value of a type. Areas and cards lean towards those in play, so that the deeper checks are reached."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return arbitrary(parts[0], table, rng, next((part.prefix for part in parts if hasattr(part, "prefix")), named))
    if origin is Literal:
        return rng.choice(parts)
    if origin in (Union, UnionType):
        return arbitrary(rng.choice(parts), table, rng, named)
    if origin is tuple:
        return [arbitrary(parts[0], table, rng) for _ in range(rng.choice([0, 1, 1, 2, 3]))]
    if origin is dict:
        return {
            arbitrary(parts[0], table, rng): arbitrary(parts[1], table, rng) for _ in range(rng.choice([0, 1, 1, 2]))
        }
    if kind is str:
        return rng.choice(_words(table, rng, named))
    if issubclass(kind, BaseModel):
        hints = {name: field for name, field in kind.model_fields.items() if name not in ("overrule", "facts")}
        chosen = {
            name: field for name, field in hints.items() if field.is_required() or name == "do" or rng.random() < 0.6
        }
        return {name: arbitrary(field.rebuild_annotation(), table, rng) for name, field in chosen.items()}
    return rng.choice({int: [0, 1, 1, 1, 2, 3, 40], bool: [False, True], NoneType: [None]}[kind])


def _words(table, rng, named):
    board = table.facts.boards["six_player"]
    if rng.random() < 0.03:
        return ["", "braavos"]
    if named == "thrones.card":
        return list(table.facts.cards)
    return [*board.areas, *board.ports] if rng.random() < 0.25 else [*table.position.areas, "winterfell"]


def arbitrary_entry(table, rng):
    open_kinds = [kind for kind in GAME.entry_types if table.position.task.step in kind.steps]
    while True:
        kind = rng.choice(open_kinds if open_kinds and rng.random() < 0.5 else GAME.entry_types)
        try:
            return kind.model_validate(arbitrary(kind, table, rng))
        except ValidationError:
            continue


def force(table, entry):
    """Judge the entry, overrule all that can be, and return the table that follows. It must be fit to play on."""
    findings = rule_on(table, entry).findings
    assert_reads(*(finding.text for finding in findings))
    ruling = rule_on(table, entry.but(overrule=tuple(finding.rule for finding in findings)))
    after = ruling.after
    assert (after is None) == any(finding.final for finding in findings)
    if after is None:
        return table
    facts, position = after.facts, after.position
    status, audit = GAME.status(facts, position), GAME.audit(facts, position)
    assert not [finding for finding in audit if finding.final], entry
    assert_reads(status.question, tell(table, entry, ruling), *GAME.checklist(facts, table.position, position))
    assert_reads(*(finding.text for finding in audit))
    assert GAME.position_type.model_validate_json(position.model_dump_json()) == position
    return after
