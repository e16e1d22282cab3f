import re
from functools import cache
from pathlib import Path

import pytest

from referee.core.ruling import rule_on, tell
from referee.files.record import read_record
from referee.games import GAMES, load_game
from referee.text import Text, catalog, render, say
from referee.text.forms import FORMS, in_form
from rulebook.schema import LANGUAGES
from tests.random_play import open_table

RECORDS = Path(__file__).parents[1] / "records"
PLACEHOLDER = re.compile(r"\{(\w+)(?::([^}]*))?\}")


def areas(ids):
    return [say(f"thrones.area.{area}") for area in ids.split()]


@pytest.mark.parametrize(
    ("language", "form", "ids", "words"),
    [
        ("de", "in", "pyke", "in Pyke"),
        ("de", "In", "port-of-pyke", "Im Hafen von Pyke"),
        ("de", "Nach", "port-of-pyke", "In den Hafen von Pyke"),
        ("de", "Der", "pyke", "Pyke"),
        ("de", "in", "pyke seagard riverrun", "in Pyke, Seagard und Riverrun"),
        ("de", "In", "port-of-pyke seagard", "Im Hafen von Pyke und in Seagard"),
        ("de", "nach", "seagard port-of-pyke", "nach Seagard und in den Hafen von Pyke"),
        (
            "de",
            "nach",
            "pyke seagard port-of-pyke karhold",
            "nach Pyke, Seagard, in den Hafen von Pyke und nach Karhold",
        ),
        ("de", "den", "seagard port-of-pyke", "Seagard und den Hafen von Pyke"),
        ("de", "in", "", ""),
        ("fr", "le", "the-fingers kings-landing bay-of-ice", "les Doigts, Port-Réal et la Baie des Glaces"),
        ("fr", "de", "the-reach storms-end pyke", "du Bief, d'Accalmie et de Pyk"),
        ("fr", "À", "the-twins the-arbor", "Aux Jumeaux et à la Treille"),
    ],
)
def test_names_in_a_form(language, form, ids, words):
    messages = [catalog(language)[area.key] for area in areas(ids)]
    assert in_form([{"name": it} if isinstance(it, str) else it for it in messages], form, language) == words


def test_a_name_is_bare_by_itself_and_has_its_form_in_a_message():
    [port] = areas("port-of-pyke")
    assert render(port, "de") == "Hafen von Pyke"
    assert render(say("thrones.choice.remove-order", area=port), "de") == "den Befehl im Hafen von Pyke entfernen"
    borders = say("thrones.ui.area.borders", areas=areas("ironmans-bay port-of-pyke"))
    assert render(borders, "de") == "Grenzt an Ironman's Bay und den Hafen von Pyke."


@pytest.mark.parametrize("typed", ["Hafen von Pyke", "wir in Hafen von Pyke", "{area:in}", 7])
def test_a_players_words_are_never_touched(typed):
    assert render(say("thrones.choice.remove-order", area=typed), "de") == f"den Befehl in {typed} entfernen"
    assert render(say("thrones.fight.support.backs", area=typed, house="A"), "de") == f"{typed} unterstützt A"


def names(language):
    return {key: it for key, it in catalog(language).items() if not isinstance(it, str) and "name" in it}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_name_holds_known_forms_and_a_known_article(language):
    for key, name in names(language).items():
        form, articles = next(iter(FORMS[language].items()))
        assert name.keys() <= {"name", *FORMS[language]}, key
        assert form not in name or name[form].startswith(articles[:-1]), key


def sentences(language):
    """Each with its key and its group: its game, or the first part of a shared key."""
    for key, message in catalog(language).items():
        group = next((part for part in key.split(".") if part in GAMES), key.partition(".")[0])
        for sentence in [message] if isinstance(message, str) else message.values():
            yield group, key, sentence


@pytest.mark.parametrize("language", LANGUAGES)
def test_messages_ask_for_known_forms(language):
    asked = [(key, form) for _, key, sentence in sentences(language) for _, form in PLACEHOLDER.findall(sentence)]
    assert [(key, form) for key, form in asked if form and form.lower() not in FORMS[language]] == []


def fillings(text):
    for placeholder, value in text.values.items():
        for part in value if isinstance(value, tuple) else [value]:
            if isinstance(part, Text):
                yield text.key, placeholder, part.key
                yield from fillings(part)


@cache
def recorded_fillings(title):
    """(message, placeholder, the message that fills it) in all that the recorded games say."""
    texts = []
    for path in sorted(RECORDS.glob(f"{title}/*.yaml")):
        record = read_record(path.read_bytes(), load_game)
        game, table = record.game, open_table(record.game, record.setup, record.components())
        for entry in record.entries:
            ruling = rule_on(table, entry)
            before, table = table, ruling.after
            texts += [tell(before, entry, ruling), game.status(table.facts, table.position).question]
            texts += [*game.checklist(table.facts, before.position, table.position), *(f.text for f in ruling.findings)]
    return {filling for text in texts for filling in fillings(text)}


def lacks_its_form(found, language):
    """Bare, a name can only be a label: beside a colon, or in quotes. A preposition that merges goes in the braces."""
    before, after = found.string[: found.start()], found.string[found.end() :]
    if not found[2]:
        return bool(re.search(r"\w[ '-]$", before) or re.match(r" \w", after))
    prepositions = "|".join(form for form, openings in FORMS[language].items() if openings[-1])
    return bool(re.search(rf"(?i)\b({prepositions}) $", before))


@pytest.mark.parametrize("language", ["de", "fr"])
def test_a_name_with_forms_never_stands_bare_in_a_sentence(language):
    """A placeholder takes such names if a message of its group asks it for a form, or a recorded game gives it one."""
    kinds = {key.rpartition(".")[0] for key in names(language)}
    recorded = (filling for kind in kinds for filling in recorded_fillings(kind.partition(".")[0]))
    given = {(key, name) for key, name, value in recorded if value.rpartition(".")[0] in kinds}
    uses = [(group, key, found) for group, key, words in sentences(language) for found in PLACEHOLDER.finditer(words)]
    named = {(group, found[1]) for group, key, found in uses if found[2] or (key, found[1]) in given}
    assert given and named
    assert [key for group, key, found in uses if (group, found[1]) in named and lacks_its_form(found, language)] == []
