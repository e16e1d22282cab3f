"""Plain data to models: first every spelling is made canonical, then pydantic checks the result."""

from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from referee.core.patch import Patch
from referee.core.reading.document import lines_named, read_document
from referee.core.reading.errors import Unreadable, shown
from referee.core.reading.shapes import as_mapping, fields_of
from referee.core.text import say

M = TypeVar("M", bound=BaseModel)


def read_model(model_type: type[M], data: bytes) -> M:
    """A whole file as one model. Errors name their line too."""
    document = read_document(data)
    with lines_named(data):
        return understand(model_type, document)


def understand(model_type: type[M], data: object) -> M:
    return validated(model_type, fields_of(model_type).read(data, False))


def understand_patch(model_type: type[BaseModel], data: object) -> Patch:
    """A merge patch over the model: any field may be missing, and null, which removes, is kept."""
    patch: Patch = fields_of(model_type).read({} if data is None else as_mapping(data), True)
    return patch


def validated(model_type: type[M], data: Any) -> M:
    try:
        return model_type.model_validate(data)
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
        place = tuple(step if isinstance(step, int) else shown(step) for step in first["loc"])
        if first["type"] == "missing":
            raise Unreadable(say("reading.missing", field=str(place[-1])), place[:-1]) from None
        raise Unreadable(say("reading.invalid", cause=first["msg"].removeprefix("Value error, ")), place) from None
