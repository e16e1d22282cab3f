"""Laying edits over data that has changed since they were made."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from referee.core.patch import Patch

Path = tuple[str, ...]


@dataclass(frozen=True)
class Edit:
    """One edited value. None stands for a value that is not there."""

    path: Path
    was: Any
    wanted: Any
    now: Any

    @property
    def clashes(self) -> bool:
        return bool(self.now != self.was)


def edits(was: Patch, wanted: Patch, now: Patch, path: Path = ()) -> Iterator[Edit]:
    """What is still to be done to `now`, in pieces as small as both sides' changes allow."""
    for key in wanted | was:
        edit = Edit((*path, key), was.get(key), wanted.get(key), now.get(key))
        if edit.wanted in (edit.was, edit.now):
            continue
        if edit.clashes and _is_one_thing(edit, field=not path):
            yield from edits(edit.was, edit.wanted, edit.now, edit.path)
        else:
            yield edit


def with_value(data: Patch, path: Path, value: Any) -> Patch:
    key, *rest = path
    inner = with_value(data.get(key) or {}, tuple(rest), value) if rest else value
    return {name: kept for name, kept in (data | {key: inner}).items() if name != key or inner is not None}


def _is_one_thing(edit: Edit, *, field: bool) -> bool:
    """An area that has changed hands is another thing, whose units must not be mixed with the edited ones."""
    versions = (edit.was, edit.wanted, edit.now)
    if not all(isinstance(version, Mapping) for version in versions):
        return False
    ids = [{key: value for key, value in version.items() if isinstance(value, str)} for version in versions]
    return field or ids[0] == ids[1] == ids[2]
