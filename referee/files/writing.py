"""Models as short YAML that `referee.files.reading` reads back the same."""

import re
from typing import Any, Literal, get_args, get_origin

import yaml
from pydantic import BaseModel
from pydantic.fields import FieldInfo

from referee.core.patch import Patch, plain


def lean(model: BaseModel) -> Patch:
    """A model's dump, without the fields that are at their default. A union's tag stays."""
    values: Patch = _lean(model, plain(model))
    return values


def _lean(value: object, dumped: Any) -> Any:
    if isinstance(value, BaseModel) and isinstance(dumped, dict):
        parts = ((about.alias or name, getattr(value, name), about) for name, about in type(value).model_fields.items())
        return {key: _lean(part, dumped[key]) for key, part, about in parts if not _goes_unsaid(part, about)}
    if isinstance(value, dict) and isinstance(dumped, dict):
        return {key: _lean(part, dump) for part, (key, dump) in zip(value.values(), dumped.items(), strict=True)}
    if isinstance(value, list | tuple) and isinstance(dumped, list):
        return [_lean(part, dump) for part, dump in zip(value, dumped, strict=True)]
    return sorted(dumped, key=str) if isinstance(value, set | frozenset) else dumped


def _goes_unsaid(value: object, about: FieldInfo) -> bool:
    is_tag = get_origin(about.annotation) is Literal and len(get_args(about.annotation)) == 1
    return not is_tag and not about.is_required() and value == about.get_default(call_default_factory=True)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        """Only ids go bare. Double quotes keep any other text as it is, and on one line."""
        style = None if re.fullmatch(r"[a-z][a-z0-9._-]*", text) else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def one_line(value: object) -> str:
    text = yaml.dump([value], Dumper=_Dumper, default_flow_style=True, sort_keys=False, allow_unicode=True, width=2**30)
    return text.strip()[1:-1]
