"""Changes to nested data, as JSON merge patches (RFC 7386): mappings merge, null removes, all else replaces."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from pydantic import BaseModel

Patch = dict[str, Any]
M = TypeVar("M", bound=BaseModel)


def merge(data: Mapping[str, Any], patch: Mapping[str, Any]) -> Patch:
    merged = dict(data)
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        elif isinstance(value, Mapping):
            inner = merged.get(key)
            merged[key] = merge(inner if isinstance(inner, Mapping) else {}, value)
        else:
            merged[key] = value
    return merged


def combine(first: Mapping[str, Any], second: Mapping[str, Any]) -> Patch:
    """One patch that does both. Unlike `merge` it keeps nulls, which still have something to remove."""
    combined = dict(first)
    for key, value in second.items():
        inner = combined.get(key)
        combined[key] = combine(inner, value) if isinstance(inner, Mapping) and isinstance(value, Mapping) else value
    return combined


def difference(before: Mapping[str, Any], after: Mapping[str, Any]) -> Patch:
    """The patch that turns `before` into `after`."""
    patch: Patch = {key: None for key, value in before.items() if key not in after and value is not None}
    for key, value in after.items():
        old = before.get(key)
        if old != value:
            both = isinstance(old, Mapping) and isinstance(value, Mapping)
            patch[key] = difference(before[key], value) if both else value
    return patch


def leaves(patch: Mapping[str, Any], path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Any]]:
    for key, value in patch.items():
        if isinstance(value, Mapping) and value:
            yield from leaves(value, (*path, key))
        else:
            yield (*path, key), value


def from_leaves(values: Mapping[tuple[str, ...], Any]) -> Patch:
    patch: Patch = {}
    for path, value in values.items():
        for key in reversed(path):
            value = {key: value}
        patch = combine(patch, value)
    return patch


def plain(model: BaseModel) -> Patch:
    return model.model_dump(mode="json", by_alias=True)


def patched(model: M, patch: Mapping[str, Any]) -> M:
    """The model with the patch laid over it, checked anew. Raises pydantic's ValidationError."""
    return type(model).model_validate(merge(plain(model), patch)) if patch else model
