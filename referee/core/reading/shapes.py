"""Readers for nested values, and the reader that a type annotation calls for."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from collections.abc import Set as AbstractSet
from enum import Enum
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, ForwardRef, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from referee.core.reading.document import BLANK
from referee.core.reading.errors import Unreadable, WrongKind, at, shown
from referee.core.reading.names import Vocabulary, fold
from referee.core.reading.scalars import Anything, Choice, Fraction, Id, Reader, Truth, Whole, Words, as_text
from referee.core.text import say
from rulebook.schema import Named

COMMA = re.compile(r"\s*[,;]\s*")


class Items(Reader):
    """A list. A lone item, or items with commas between them, need no brackets."""

    native = (list, tuple)

    def __init__(self, item: Reader, longest: int | None = None) -> None:
        self.item, self.longest = item, longest

    def read(self, data: Any, patch: bool) -> list[Any]:
        if not isinstance(data, list | tuple):
            data = COMMA.split(data) if isinstance(data, str) and not self.item.free_text else [data] * (data != {})
        if self.longest is not None and len(data) > self.longest:
            raise Unreadable(say("reading.too-many-items", limit=self.longest, length=len(data)))
        items = []
        for index, value in enumerate(data):
            try:
                if not self.item.left_out(value):
                    items.append(self.item.read(value, False))  # a patch replaces a list whole
                elif self.item.optional:
                    items.append(None)
            except Unreadable as error:
                raise error.under(index) from None
        return items


class Row(Reader):
    """A list with a fixed kind in each place."""

    native = (list, tuple)

    def __init__(self, parts: Sequence[Reader]) -> None:
        self.parts = parts

    def read(self, data: Any, patch: bool) -> list[Any]:
        if not isinstance(data, list | tuple) or len(data) != len(self.parts):
            raise WrongKind("reading.expected.row", data, length=len(self.parts))
        values = []
        for index, (part, value) in enumerate(zip(self.parts, data, strict=True)):
            with at(index):
                values.append(part.read(value, False))
        return values


class Keyed(Reader):
    """A mapping from ids to values."""

    native = (dict,)

    def __init__(self, key: Reader, value: Reader) -> None:
        self.key, self.value = key, value

    def read(self, data: Any, patch: bool) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for typed, value in as_mapping(data).items():
            try:
                key = as_text(self.key.read(typed, False))
                if key in values:
                    raise Unreadable(say("reading.duplicate", key=shown(key)))
                values[key] = self.value.given(value, patch)
            except Unreadable as error:
                raise error.under(str(typed)) from None
        return values if patch or self.value.optional else _given(values)


class Fields(Reader):
    """A model. Its parts are looked up on first use, since a model may contain itself."""

    native = (dict,)

    def __init__(self, model: type[BaseModel]) -> None:
        self.model = model
        checks = model.__pydantic_decorators__.model_validators.values()
        self.has_shorthand = any(check.info.mode != "after" for check in checks)

    @cached_property
    def fields(self) -> dict[str, FieldInfo]:
        if any(_unresolved(field.annotation) for field in self.model.model_fields.values()):
            self.model.model_rebuild()
        return {field.alias or name: field for name, field in self.model.model_fields.items()}

    @cached_property
    def vocabulary(self) -> Vocabulary:
        aliases = {name: field.alias for name, field in self.model.model_fields.items() if field.alias}
        return Vocabulary(self.fields, aliases=aliases)

    @cached_property
    def parts(self) -> dict[str, Reader]:
        return {name: reader_for(field.annotation, *field.metadata) for name, field in self.fields.items()}

    @cached_property
    def required(self) -> list[str]:
        return [name for name, field in self.fields.items() if field.is_required()]

    def read(self, data: Any, patch: bool) -> Any:
        if self.has_shorthand and not isinstance(data, dict):
            return data
        values: dict[str, Any] = {}
        parts = self.parts
        for typed, value in as_mapping(data).items():
            try:
                name = typed if typed in parts else self.vocabulary.field(str(typed))
                if name in values:
                    raise Unreadable(say("reading.duplicate", key=name))
                values[name] = parts[name].given(value, patch)
            except Unreadable as error:
                raise error.under(str(typed)) from None
        return values if patch else self._complete(values)

    def _complete(self, values: dict[str, Any]) -> dict[str, Any]:
        values = _given(values)
        for name in self.required:
            if name not in values:
                if not self.parts[name].optional:
                    raise missing(name, self.parts[name])
                values[name] = None
        return values


class Either(Reader):
    """A union. The first member that understands the value takes it; those of the value's own kind go first."""

    def __init__(self, members: Sequence[Reader], optional: bool = False) -> None:
        self.members, self.optional = members, optional
        self.native = tuple(kind for member in members for kind in member.native)
        self.free_text = any(member.free_text for member in members)

    def read(self, data: Any, patch: bool) -> Any:
        if self.optional and self.left_out(data):
            return None
        if len(self.members) == 1:
            return self.members[0].read(data, patch)
        errors = []
        for member in sorted(self.members, key=lambda member: type(data) not in member.native):
            try:
                return member.read(data, patch)
            except Unreadable as error:
                errors.append(error)
        raise errors[0]


class Tagged(Either):
    """A union of models that one field tells apart. The bare tag stands for a record with nothing else in it."""

    def __init__(self, tag: str, members: Sequence[Fields], optional: bool) -> None:
        super().__init__(members, optional)
        self.tag = tag
        self.by_tag = {kind: member for member in members for kind in get_args(member.fields[tag].annotation)}
        self.kinds = Choice(list(self.by_tag))

    def read(self, data: Any, patch: bool) -> Any:
        if self.optional and self.left_out(data):
            return None
        data = {self.tag: data} if isinstance(data, str) else as_mapping(data)
        key = self.tag if self.tag in data else next((key for key in data if fold(str(key)) == fold(self.tag)), None)
        if key is None or data[key] is None or data[key] is BLANK:
            if patch:
                return super().read(data, patch)
            raise missing(self.tag, self.kinds)
        try:
            kind = self.kinds.read(data[key], False)
        except Unreadable as error:
            raise error.under(key) from None
        return self.by_tag[kind].read(data if data[key] == kind else data | {key: kind}, patch)


def as_mapping(data: object) -> dict[str, Any]:
    if isinstance(data, dict):
        return data
    if data == []:
        return {}
    raise WrongKind("reading.expected.mapping", data)


def missing(name: str, reader: Reader) -> Unreadable:
    if isinstance(reader, Choice):
        return Unreadable(say("reading.missing-choice", field=name, choices=", ".join(reader.values)))
    return Unreadable(say("reading.missing", field=name))


def _given(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None} if None in values.values() else values


fields_of: Callable[[type[BaseModel]], Fields] = cache(Fields)


def reader_for(kind: Any, *marks: Any) -> Reader:
    """`marks` are the annotations around the type: its bounds, and `Named`."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return reader_for(arguments[0], *marks, *_unwrapped(arguments[1:]))
    if origin in (Union, UnionType):
        return _union([reader_for(part, *marks) for part in arguments if part is not NoneType], NoneType in arguments)
    if origin is Literal:
        return Choice(arguments, _named(marks))
    if origin is tuple and arguments and arguments[-1] is not ...:
        return Row([reader_for(part) for part in arguments])
    if origin in (dict, Mapping):
        return Keyed(reader_for(arguments[0]), reader_for(arguments[1]))
    if origin in (list, tuple, set, frozenset, Sequence, AbstractSet) and arguments:
        return Items(reader_for(arguments[0]), _bound(marks, "max_length"))
    return _simple(kind, marks) if isinstance(kind, type) and origin is None else Anything()


def _simple(kind: type, marks: Sequence[Any]) -> Reader:
    named = _named(marks)
    if issubclass(kind, BaseModel):
        return fields_of(kind)
    if issubclass(kind, Enum):
        return Choice([member.value for member in kind], named)
    if kind is str:
        return Id(named) if named else Words(_bound(marks, "max_length"))
    if kind is int:
        return Whole(_bound(marks, "ge"), _bound(marks, "le"))
    return Truth() if kind is bool else Fraction() if kind is float else Anything()


def _union(members: list[Reader], optional: bool) -> Reader:
    models = [member for member in members if isinstance(member, Fields)]
    if len(models) == len(members) > 1:
        for tag in models[0].fields:
            kinds = [model.fields[tag].annotation if tag in model.fields else None for model in models]
            tags = [value for kind in kinds for value in get_args(kind)]
            if all(get_origin(kind) is Literal for kind in kinds) and len(set(tags)) == len(tags):
                return Tagged(tag, models, optional)
    return Either(members, optional)


def _unwrapped(marks: Sequence[Any]) -> Iterator[Any]:
    for mark in marks:
        yield from mark.metadata if isinstance(mark, FieldInfo) else [mark]


def _named(marks: Sequence[Any]) -> Named | None:
    return next((mark for mark in marks if isinstance(mark, Named)), None)


def _bound(marks: Sequence[Any], name: str) -> int | None:
    return next((getattr(mark, name) for mark in reversed(marks) if getattr(mark, name, None) is not None), None)


def _unresolved(kind: Any) -> bool:
    if get_origin(kind) is Literal:
        return False
    return isinstance(kind, ForwardRef | str) or any(map(_unresolved, get_args(kind)))
