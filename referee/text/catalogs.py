"""The messages of each language, from every `messages` folder in the program."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from rulebook.files import read_yaml
from rulebook.schema import Language

PACKAGE = Path(__file__).parents[1]
# A mapping holds plural forms, chosen by the value `count`, or a `name` with its grammatical forms.
Message = str | Mapping[str, str]


@cache
def catalog(language: Language) -> Mapping[str, Message]:
    return {key: message for path in message_files(language) for key, message in (read_yaml(path) or {}).items()}


def message_files(language: Language) -> list[Path]:
    return sorted(PACKAGE.glob(f"**/messages/{language}/*.yaml"))
