"""A game as a file that people can read and type: its set-up, and its entries in order."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, cast, get_args

from pydantic import BaseModel, Field

from referee.core.entries import Answer, Correct, Entry
from referee.core.game import AnyGame
from referee.core.patch import Patch, difference, merge, plain
from referee.core.replay import Replay, replay
from referee.files.reading import lines_named, parse_model, parse_patch, read_document
from referee.files.reading.annotations import fields_of
from referee.files.reading.errors import at, missing
from referee.files.reading.names import fold
from referee.files.reading.parse import validated
from referee.files.reading.scalars import as_text, one_of
from referee.files.reading.shapes import Reader, as_list, as_mapping, field_names, reader, typed_keys
from referee.files.writing import lean, one_line
from rulebook.rules import games

OWN_FIELDS = ("game", "facts", "start", "entries")


@dataclass(frozen=True)
class Record:
    game: AnyGame
    setup: Any
    facts: Patch  # over the game's components
    start: Patch  # over the position that the set-up gives; or a whole position
    entries: tuple[Entry, ...]

    def components(self) -> Any:
        """The rulebook's components, with the record's own facts laid over them."""
        components = self.game.components()
        return validated(self.game.facts_type, merge(plain(components), self.facts)) if self.facts else components

    def replay(self) -> Replay:
        return replay(self.game, self.components(), self.setup, self.entries, self.opening if self.start else None)

    def opening(self, position: BaseModel) -> Correct:
        """The correction that leads from the set-up's position to `start`."""
        fields = fields_of(self.game.position_type)
        whole = all(name in self.start for name, about in fields.items() if about.default is not None)
        with at("start"):
            wanted = validated(self.game.position_type, merge({} if whole else plain(position), self.start))
        return Correct(position=difference(plain(position), plain(wanted)))


def read_record(data: bytes, load_game: Callable[[str], AnyGame]) -> Record:
    document = read_document(data)
    with lines_named(data):
        typed = as_mapping(document)
        game = _game_of(typed, load_game)
        keys = typed_keys(typed, field_names(game.setup_type, *OWN_FIELDS).field)
        parts = {name: typed[key] for name, key in keys.items()}
        setup = parse_model(game.setup_type, {name: part for name, part in parts.items() if name not in OWN_FIELDS})
        with at("facts"):
            facts = parse_patch(game.facts_type, parts.get("facts"))
        with at("start"):
            start = parse_patch(game.position_type, parts.get("start"))
        with at("entries"):
            entries = tuple(_read_entries(game, parts.get("entries")))
        record = Record(game, setup, facts, start, entries)
        with at("facts"):
            record.components()
        return record


def write_record(game: AnyGame, setup: BaseModel, facts_patch: Patch, entries: Iterable[Entry]) -> str:
    head = {"game": game.id, **lean(setup), **({"facts": facts_patch} if facts_patch else {})}
    lines = [f"{name}: {one_line(value)}" for name, value in head.items()]
    rows = [f"  - {one_line(_lean_entry(entry))}" for entry in entries]
    return "\n".join([*lines, "entries:" if rows else "entries: []", *rows, ""])


def _game_of(document: Mapping[str, Any], load_game: Callable[[str], AnyGame]) -> AnyGame:
    key = next((key for key, value in document.items() if fold(key) in ("game", "games") and value), None)
    if key is None:
        raise missing("game", games())
    with at(key):
        try:
            return load_game(as_text(document[key]))
        except KeyError:
            return load_game(str(one_of(games())(document[key])))


def _read_entries(game: AnyGame, data: object) -> Iterator[Entry]:
    kinds = {name: kind for kind in _entry_types(game) for name in get_args(kind.model_fields["do"].annotation)}
    for index, typed in enumerate(as_list(data)):
        with at(index):
            if values := _entry_reader(game)(typed):
                yield validated(kinds[values["do"]], _with_patches(game, values))


def _entry_types(game: AnyGame) -> tuple[type[Entry], ...]:
    return (*game.entry_types, Correct, Answer)


@cache
def _entry_reader(game: AnyGame) -> Reader:
    return reader(Annotated[reduce(or_, cast(Any, _entry_types(game))) | None, Field(discriminator="do")])


def _with_patches(game: AnyGame, values: dict[str, Any]) -> dict[str, Any]:
    """An entry's annotations do not say what its patches lie over, nor that `overrule` holds rule ids."""
    if "facts" in values:
        with at("facts"):
            values["facts"] = parse_patch(game.facts_type, values["facts"])
    if "overrule" in values:
        values["overrule"] = [_rule_id(typed) for typed in values["overrule"]]
    if values["do"] == "correct":
        with at("position"):
            values["position"] = parse_patch(game.position_type, values["position"])
    return values


def _rule_id(typed: str) -> str:
    return re.sub(r"[\s_]+", "-", typed.strip().lower())


def _lean_entry(entry: Entry) -> Patch:
    return dict(sorted(lean(entry).items(), key=lambda pair: pair[0] in ("overrule", "facts")))
