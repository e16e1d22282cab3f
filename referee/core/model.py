"""The base of every stored or typed record, and the field types that they share."""

from typing import Annotated, Any, Self

from pydantic import Field

from rulebook.schema import Shape

MAX_COUNT = 999
MAX_NAME = 60

Count = Annotated[int, Field(ge=0, le=MAX_COUNT, strict=True)]
Modifier = Annotated[int, Field(ge=-MAX_COUNT, le=MAX_COUNT, strict=True)]
Name = Annotated[str, Field(max_length=MAX_NAME)]


class Model(Shape):
    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. Unchecked, and quicker than `model_copy`: the engines live on it."""
        copy = object.__new__(type(self))
        _set(copy, "__dict__", self.__dict__ | changes)
        _set(copy, "__pydantic_fields_set__", self.__pydantic_fields_set__)
        _set(copy, "__pydantic_extra__", None)
        _set(copy, "__pydantic_private__", None)
        return copy


_set = object.__setattr__
