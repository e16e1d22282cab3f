"""My copy as a file, to edit or to pass to another owner: `game`, `format`, and `facts` as in a record."""

from typing import Any

import yaml
from pydantic import Field

from referee.core.formats import FORMAT, refuse_newer
from referee.core.game import AnyGame
from referee.core.model import Count, Model, Name
from referee.core.patch import Patch, merge, plain
from referee.files.reading import Unreadable, lines_named, parse_model, parse_patch, read_document
from referee.files.reading.errors import at
from referee.files.reading.parse import validated
from referee.files.reading.scalars import one_of
from referee.text import say
from rulebook.rules import games


class CopyFile(Model):
    game: Name
    format: Count = FORMAT
    facts: dict[str, Any] = Field(default_factory=dict)


def write_copy(game: AnyGame, patch: Patch) -> str:
    return yaml.safe_dump({"game": game.id, "format": FORMAT, "facts": patch}, sort_keys=False, allow_unicode=True)


def read_copy(game: AnyGame, data: bytes) -> Patch:
    document = read_document(data)
    if isinstance(document, dict) and isinstance(version := document.get("format"), int):
        refuse_newer(version)
    with lines_named(data):
        file = parse_model(CopyFile, document)
        with at("game"):
            if one_of(games())(file.game) != game.id:
                raise Unreadable(say("trouble.other-game", found=file.game, wanted=game.id))
        with at("facts"):
            patch = parse_patch(game.facts_type, file.facts)
            validated(game.facts_type, merge(plain(game.components()), patch))
    return patch
