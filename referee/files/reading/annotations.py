"""What a model's type annotations say, in the terms that reading needs."""

from types import UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from rulebook.schema import Named


class Member(NamedTuple):
    """One member of a union, or a type that stands alone."""

    kind: Any  # without its arguments: `tuple`, `Literal`, `int`, a model
    arguments: tuple[Any, ...]
    marks: tuple[Any, ...]  # from `Annotated` and `Field`

    def setting(self, name: str) -> Any:
        settings = (getattr(mark, name, None) for mark in reversed(self.marks))
        return next((setting for setting in settings if setting is not None), None)

    @property
    def named(self) -> Named | None:
        return next((mark for mark in self.marks if isinstance(mark, Named)), None)

    @property
    def choices(self) -> tuple[Any, ...]:
        return self.arguments if self.kind is Literal else ()

    @property
    def is_model(self) -> bool:
        return isinstance(self.kind, type) and issubclass(self.kind, BaseModel)

    @property
    def is_list(self) -> bool:
        return self.kind in (tuple, list, set, frozenset) and self.arguments[1:] in ((), (...,))

    @property
    def is_free_text(self) -> bool:
        return self.kind is str and not self.named

    @property
    def typed_as(self) -> Any:
        return dict if self.is_model else list if self.is_list else type(self.choices[0]) if self.choices else self.kind


def members_of(annotation: Any, *outer_marks: Any) -> list[Member]:
    about = annotation if isinstance(annotation, FieldInfo) else FieldInfo.from_annotation(annotation)
    kind, marks = about.annotation, (*outer_marks, about, *about.metadata)
    if get_origin(kind) in (Union, UnionType):
        return [member for part in get_args(kind) for member in members_of(part, *marks)]
    return [Member(get_origin(kind) or kind, get_args(kind), marks)]


def fields_of(model: type[BaseModel]) -> dict[str, FieldInfo]:
    """By the names that files use."""
    model.model_rebuild()  # resolves a model's references to itself
    return {field.alias or name: field for name, field in model.model_fields.items()}
