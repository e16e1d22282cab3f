from collections import Counter
from string import Formatter

import pytest
import yaml

from referee.text import catalog
from referee.text.catalogs import message_files
from rulebook.files import SafeLoader
from rulebook.schema import LANGUAGES
from tests.sources import used_messages


def placeholders(message):
    forms = [message] if isinstance(message, str) else message.values()
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name is not None}


def test_every_message_that_the_code_asks_for_exists_and_gets_its_values():
    used = list(used_messages())
    assert len(used) > 300
    assert sorted({key for key, _ in used if key not in catalog("en")}) == []
    assert [key for key, given in used if given is not None and placeholders(catalog("en")[key]) - given] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_given_twice(language):
    files = [yaml.compose(path.read_bytes(), SafeLoader) for path in message_files(language)]
    keys = Counter(key.value for file in files for key, _ in file.value)
    assert [key for key, count in keys.items() if count > 1] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_plurals_have_their_forms(language):
    for key, message in catalog(language).items():
        if not isinstance(message, str) and "name" not in message:
            assert {"other"} <= set(message) <= {"zero", "one", "many", "other"}, key


@pytest.mark.parametrize("language", ["de", "fr"])
def test_a_translation_has_every_key_with_the_same_placeholders(language):
    english, translated = catalog("en"), catalog(language)
    assert sorted(english.keys() ^ translated.keys()) == []
    assert [key for key in english if placeholders(english[key]) != placeholders(translated[key])] == []
