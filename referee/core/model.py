"""The base of every stored or typed record, and the field types that they share."""

from typing import Annotated

from pydantic import Field

from rulebook.schema import Shape

MAX_COUNT = 999
MAX_NAME = 60

Count = Annotated[int, Field(ge=0, le=MAX_COUNT, strict=True)]
Modifier = Annotated[int, Field(ge=-MAX_COUNT, le=MAX_COUNT, strict=True)]
Name = Annotated[str, Field(max_length=MAX_NAME)]


class Model(Shape):
    """A record that is stored or typed."""
