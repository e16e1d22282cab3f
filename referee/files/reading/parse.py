"""Plain data to models: first every spelling is made canonical, then pydantic checks the result."""

from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from referee.core.patch import Patch
from referee.files.reading.document import BLANK, lines_named, read_document
from referee.files.reading.errors import Place, Unreadable, cause_of, missing, shown, spelled
from referee.files.reading.shapes import model_reader
from referee.text import say

M = TypeVar("M", bound=BaseModel)
NAMED = 20  # an error names so many empty values at most


def read_model(model_type: type[M], data: bytes) -> M:
    """A whole file as one model. Errors name their line too."""
    document = read_document(data)
    with lines_named(data):
        return parse_model(model_type, document)


def parse_model(model_type: type[M], data: object) -> M:
    return validated(model_type, model_reader(model_type, patch=False)(data))


def parse_patch(model_type: type[BaseModel], data: object) -> Patch:
    """A merge patch over the model: any field may be missing, and null, which removes, is kept.

    An empty value could mean "remove" or "as it was", so it is an error.
    """
    patch: Patch = model_reader(model_type, patch=True)({} if data is None or data is BLANK else data)
    if empty := list(_empty_places(data, patch)):
        raise _no_values(empty)
    return patch


def validated(model_type: type[M], data: Any) -> M:
    try:
        return model_type.model_validate(data)
    except ValidationError as error:
        first = error.errors(include_url=False)[0]
        place = tuple(step if isinstance(step, int) else shown(step) for step in first["loc"])
        if first["type"] == "missing":
            raise missing(str(place[-1])).under(*place[:-1]) from None
        raise cause_of(first).under(*place) from None


def _empty_places(typed: object, understood: object) -> Iterator[Place]:
    if understood is BLANK:
        yield ()
    elif isinstance(typed, dict) and isinstance(understood, dict):
        for key, part in zip(typed, understood.values(), strict=True):
            yield from ((key, *place) for place in _empty_places(typed[key], part))


def _no_values(places: list[Place]) -> Unreadable:
    """Placed at the first of them. The others are named from where their ways part."""
    shared = max(n for n in range(len(places[0])) if all(place[:n] == places[0][:n] for place in places))
    names = [say("reading.found.value", value=spelled(place[shared:])) for place in places[:NAMED]]
    more = [say("reading.more", count=len(places) - NAMED)] if places[NAMED:] else []
    return Unreadable(say("reading.empty-values", count=len(places), names=(*names, *more)), places[0])
