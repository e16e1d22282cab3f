import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.files.reading import Unreadable, events, read_document
from referee.files.reading.encoding import decode
from referee.files.reading.limits import MAX_ALIASES, MAX_BYTES, MAX_DEPTH, MAX_LINES, MAX_TEXT, MAX_VALUES

TEXT = "name: Éowyn’s\nunits:\n  knight: 2\n"
DATA = {"name": "Éowyn’s", "units": {"knight": 2}}
LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30))
TOWER = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(MAX_DEPTH))


def error_of(text):
    with pytest.raises(Unreadable) as caught:
        read_document(text if isinstance(text, bytes) else text.encode())
    assert "⟦" not in str(caught.value)
    return str(caught.value)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_encodings_and_line_endings(encoding, ending):
    for text in (TEXT, json.dumps(DATA, indent="\t", ensure_ascii=False)):
        assert read_document(text.replace("\n", ending).encode(encoding)) == DATA


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("areas: [4, 3] # −1 Les Eyrié", "utf-8"), ("name: Zoë\n", "cp1252"), ("name: Фродо", "utf-16-be")],
)
def test_a_short_file_is_not_taken_for_another_encoding(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("  ", "\t"),
        TEXT.replace(" ", "\xa0"),
        f"---\n{TEXT}---\n",
        f"```yaml\n{TEXT}```\n",
        f"// a note\n{json.dumps(DATA)}",
        f"\xa0\n{TEXT}" + " " * 200_000,
        "{name: Éowyn’s, units: {knight:2}}",
        '{"name": "Éowyn’s", "units": {"knight": 2},}  # not quite JSON',
        "<<: [{name: Éowyn’s, units: 1}, {name: other}]\nunits: {knight: 2}",
    ],
)
def test_other_ways_to_type_it(text):
    assert read_document(text.encode()) == DATA


@pytest.fixture(params=[events.SafeLoader, yaml.SafeLoader], ids=["compiled", "pure"])
def either_parser(request, monkeypatch):
    monkeypatch.setattr(events, "SafeLoader", request.param)


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ('"one\n  // two\n  three"', "one // two three"),
        ('"one\n  // two"', "one // two"),
        ("'one\n// two' # it's closed", "one // two"),
        ('"one\n```\n  two"', "one ``` two"),
        ('"one\n  \xa0two\n  -\xa0three\n  four:\tfive"', "one \xa0two -\xa0three four:\tfive"),
        ("|\n  // one\n  two\n  // three", "// one\ntwo\n// three\n"),
        (">-\n  one\n  // two\n// a comment", "one // two"),
        ("|-\n  \xa0one\n  two\n  \tthree\n  four:\xa0five", "\xa0one\ntwo\n\tthree\nfour:\xa0five"),
        ("|-\n\xa0\xa0one\n\xa0\xa0\xa0two\n\xa0\xa0// three", "one\n\xa0two\n// three"),
        ("|-\n\tone\n\t\ttwo", "one\n\ttwo"),
    ],
)
def test_no_repair_acts_inside_a_value(typed, value):
    text = f'```yaml\n// "Éowyn\nfirst: "\u2028"\nname: {typed}\n// Sam\'s\nunits:\n\xa0\xa0knight:\xa02\n```'
    assert read_document(text.encode()) == {"first": "\u2028", "name": value, "units": {"knight": 2}}


def test_a_line_amid_an_unquoted_value_is_not_dropped_in_silence():
    assert "Line 3" in error_of("name: one\n  // two\n  three")


@pytest.mark.parametrize(
    "word", ["no", "On", "True", "010", "+1", "1:30", "1e3", "1.50", "0x10", "1_000", "2003-10-01"]
)
def test_yaml_surprises_stay_text(word):
    assert read_document(f"{word}: {word}".encode()) == {word: word}


def test_plain_numbers_booleans_and_nulls():
    assert read_document(b"[0, -12, true, false, null, ~, '3', !!str 4]") == [0, -12, True, False, None, None, "3", "4"]


def test_json_keeps_what_yaml_would_not():
    assert read_document(json.dumps(["🐉", "a\x7f\x85"]).encode()) == ["🐉", "a\x7f\x85"]


def test_aliases_within_the_limit():
    assert read_document(b"a: &army {knight: 1}\nb: *army")["b"] == {"knight": 1}


def test_an_anchor_may_be_set_anew():
    assert read_document(b"[&a 1, *a, &a [2], *a]") == [1, 1, [2], [2]]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a: 1\nb:\n  c: 1\n  c: 2", "Line 4: Duplicate key: “c”"),
        ('{"a": 1,\n"a": 2}', "Line 2: Duplicate key: “a”"),
        ("a: [1, 2\nb: 3", "begins on line 1"),
        ("a:\n  b: 1\nc:\n\td: 1", "Line 4: This line is indented with a tab"),
        ("units: {knight}", "“knight” has no value"),
        ("a: 1\n---\nb: 2", "Line 3: A second document"),
        ("a: !!python/object/apply:os.getcwd []", "tag"),
        ("a: &a [*a]", "“*a” has no finished anchor"),
        ("&a\n---\nb: *a", "“*a” has no finished anchor"),
        ("[1]: 2", "plain name"),
        ("<<: 1", "Only mappings"),
        ("# nothing\n", "empty"),
        ("a: 1\nb: \x07", "Line 2: This is not a text file"),
        (b"PK\x03\x04\x00\x00", "not a text file"),
        ('["\\ud83d"]', "not valid"),
    ],
)
def test_errors_name_their_cause(text, words):
    assert words in error_of(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        pytest.param("#" * (MAX_BYTES + 1), "4 MB", id="size"),
        pytest.param("\n" * (MAX_LINES + 1), "too many lines", id="lines"),
        pytest.param("[" * 100_000, "nested too deeply", id="open brackets"),
        pytest.param("[" * (MAX_DEPTH + 1) + "]" * (MAX_DEPTH + 1), "nested too deeply", id="JSON"),
        pytest.param("- " * 100_000, "nested too deeply", id="block lists"),
        pytest.param(TOWER, "nested too deeply", id="depth through aliases"),
        pytest.param(LAUGHS, "aliases", id="aliases that multiply"),
        pytest.param("- &a 1\n" + "- *a\n" * (MAX_ALIASES + 1), "aliases", id="many aliases"),
        pytest.param(json.dumps([1] * MAX_VALUES), "too many values", id="values"),
        pytest.param(json.dumps(["x" * (MAX_TEXT + 1)]), "too long", id="text"),
        pytest.param("[" + "9" * 5000 + "]", "too long", id="digits"),
    ],
)
def test_limits(text, words):
    assert words in error_of(text)


def test_the_deepest_nesting_allowed():
    nest = "[" * MAX_DEPTH + "]" * MAX_DEPTH
    assert read_document(f"{nest} # YAML".encode()) == read_document(nest.encode()) == json.loads(nest)


PIECES = [*"[]{}:,-?&*!|>'\"#%@\\\n\t ", ": ", "- ", "a", "1", "<<", "---", "*a", "&a ", "!!str ", "é", "\\u", "\x85"]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.binary(max_size=40) | st.lists(st.sampled_from(PIECES), max_size=20).map("".join).map(str.encode))
def test_any_bytes_give_data_or_a_clear_error(data):
    try:
        document = read_document(data)
    except Unreadable as error:
        assert "⟦" not in str(error)
    else:
        assert json.loads(json.dumps(document)) == document


PLAIN_DATA = st.recursive(
    st.none() | st.booleans() | st.integers(-999, 999) | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=8,
)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(PLAIN_DATA)
def test_what_other_programs_write_is_read_back(data):
    for text in (json.dumps([data]), json.dumps([data], ensure_ascii=False), yaml.safe_dump([data])):
        assert read_document(text.encode()) == [data]
