"""For each type annotation, a forgiving pydantic schema that gives plain data in its canonical spelling.

In a patch any field may be missing, null stays, and an empty value becomes BLANK.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache, partial
from types import NoneType
from typing import Any, get_args

from pydantic import BaseModel
from pydantic_core import CoreSchema, PydanticOmit, SchemaValidator, ValidationError, core_schema
from pydantic_core.core_schema import no_info_before_validator_function as before
from pydantic_core.core_schema import no_info_plain_validator_function as function
from pydantic_core.core_schema import no_info_wrap_validator_function as around

from referee.files.reading.annotations import Member, fields_of, members_of
from referee.files.reading.document import BLANK
from referee.files.reading.errors import Unreadable, WrongKind, at, cause_of, missing, shown
from referee.files.reading.names import Vocabulary, fold
from referee.files.reading.scalars import as_id, as_text, as_truth, as_whole, one_of
from referee.text import say

Reader = Callable[[Any], Any]
COMMA = re.compile(r"\s*[,;]\s*")


def reader(annotation: Any) -> Reader:
    """Gives None for a value that is left out, if the annotation allows None."""
    return partial(_read, SchemaValidator(_or_left_out(members_of(annotation), patch=False)))


@cache
def model_reader(model: type[BaseModel], *, patch: bool) -> Reader:
    fields = fields_of(model)
    parts = {name: _or_left_out(members_of(field), patch, field.is_required()) for name, field in fields.items()}
    schema = core_schema.typed_dict_schema(
        {name: core_schema.typed_dict_field(part, required=False) for name, part in parts.items()}
    )
    read = partial(_read_mapping, field_names(model).field, SchemaValidator(schema))
    required = {name: members_of(field)[0].choices for name, field in fields.items() if field.is_required()}

    def read_whole(data: object) -> dict[str, Any]:
        values = read(data)
        for name, choices in required.items():
            if name not in values:
                raise missing(name, choices)
        return values

    return read if patch else read_whole


def field_names(model: type[BaseModel], *others: str) -> Vocabulary:
    aliases = {name: field.alias for name, field in model.model_fields.items() if field.alias}
    return Vocabulary([*others, *fields_of(model)], aliases=aliases)


def as_mapping(data: object) -> dict[str, Any]:
    if isinstance(data, dict):
        return data
    if data == []:
        return {}
    raise WrongKind("reading.expected.mapping", data)


def as_list(data: object, commas: bool = True) -> list[Any]:
    """A lone item, or items with commas between them, need no brackets."""
    if isinstance(data, list | tuple):
        return list(data)
    return COMMA.split(data) if commas and isinstance(data, str) else [] if data == {} else [data]


def typed_keys(keys: Iterable[str], read_key: Reader) -> dict[str, str]:
    """Each key as it was typed, under its canonical spelling."""
    typed: dict[str, str] = {}
    for key in keys:
        try:
            name = as_text(read_key(key))
        except Unreadable as error:
            raise error.under(key) from None
        if name in typed:
            raise Unreadable(say("reading.duplicate", key=shown(name)), (key,))
        typed[name] = key
    return typed


def _schema(members: list[Member], patch: bool) -> CoreSchema:
    member, *others = members
    if others:
        tag = member.setting("discriminator")
        return _tagged(tag, members, patch) if tag else _either(members, patch)
    if member.is_model:
        return function(lambda data: model_reader(member.kind, patch=patch)(data))  # built late: it may contain itself
    if member.kind is dict:
        key, value = map(members_of, member.arguments)
        read_key = partial(_read, SchemaValidator(_schema(key, patch=False)))
        values = core_schema.dict_schema(values_schema=_or_left_out(value, patch))
        return function(partial(_read_mapping, read_key, SchemaValidator(values)))
    if member.is_list:
        item = members_of(member.arguments[0])
        whole_item = _or_left_out(item, patch=False)  # a patch replaces a list whole
        items = core_schema.list_schema(whole_item, max_length=member.setting("max_length"), fail_fast=True)
        return before(partial(as_list, commas=not any(each.is_free_text for each in item)), items)
    if member.choices:
        return function(one_of(member.choices, member.named))
    if member.named:
        return function(partial(as_id, member.named))
    if member.kind is str:
        return before(as_text, core_schema.str_schema(max_length=member.setting("max_length")))
    if member.kind is int:
        return before(as_whole, core_schema.int_schema(ge=member.setting("ge"), le=member.setting("le")))
    return function(as_truth) if member.kind is bool else core_schema.any_schema()


def _or_left_out(members: list[Member], patch: bool, needed: bool = True) -> CoreSchema:
    """What is left out is dropped, so that a default applies. Only a `needed` value that may be None becomes None."""
    given = [member for member in members if member.kind is not NoneType]
    if given[0].kind is Any:
        return core_schema.any_schema()
    free_text = any(member.is_free_text for member in given)
    choices = [choice for member in given for choice in member.choices]

    def unless_left_out(data: object, read: Reader) -> Any:
        empty = data is BLANK or (isinstance(data, str) and not (data.strip() or free_text or data in choices))
        if data is not None and not empty:
            return read(data)
        if patch:
            return BLANK if empty else None
        if needed and given != members:
            return None
        raise PydanticOmit

    return around(unless_left_out, _schema(given, patch))


def _either(members: list[Member], patch: bool) -> CoreSchema:
    """The first member that understands the value takes it. Those of the value's own kind go first."""
    choices: dict[type, CoreSchema] = {}
    for kind in (dict, list, str, int, object):
        in_order = sorted(members, key=lambda member: member.typed_as is not kind)
        if kind is dict:  # tried as a lone item too, a fault would cost twice as much with each level of nesting
            in_order = [member for member in members if member.typed_as is dict] or members
        choices[kind] = core_schema.union_schema([_schema([each], patch) for each in in_order], mode="left_to_right")
    return core_schema.tagged_union_schema(choices, lambda data: type(data) if type(data) in choices else object)


def _tagged(tag: str, members: list[Member], patch: bool) -> CoreSchema:
    """Models that one field tells apart. The bare tag stands for a model with nothing else, and a patch needs none."""
    choices = {
        value: _schema([member], patch)
        for member in members
        for value in get_args(member.kind.model_fields[tag].annotation)
    }
    read_tag = one_of(list(choices))

    def with_tag(data: object) -> dict[str, Any]:
        values = {tag: data} if isinstance(data, str) else as_mapping(data)
        key = tag if tag in values else next((key for key in values if fold(key) == fold(tag)), tag)
        if values.get(key) is None or values[key] is BLANK:
            if patch:
                return values
            raise missing(tag, choices)
        with at(key):
            values = values | {key: read_tag(values[key])}
        return {tag if name == key else name: value for name, value in values.items()}

    untagged = {"": _either(members, patch)} if patch else {}
    return before(with_tag, core_schema.tagged_union_schema(choices | untagged, lambda values: values.get(tag) or ""))


def _read_mapping(read_key: Reader, validator: SchemaValidator, data: Any) -> dict[str, Any]:
    """A pair at a time, since pydantic would go on past a faulty field, and in the model's order."""
    values: dict[str, Any] = {}
    for name, key in typed_keys(as_mapping(data), read_key).items():
        values |= _read(validator, {name: data[key]}, key)
    return values


def _read(validator: SchemaValidator, data: object, *place: str) -> Any:
    try:
        return validator.validate_python(data)
    except ValidationError as errors:
        first = errors.errors(include_url=False)[0]
        indexes = [step for step in first["loc"] if isinstance(step, int)]  # `place` has the key as it was typed
        raise cause_of(first).under(*place, *indexes) from None
