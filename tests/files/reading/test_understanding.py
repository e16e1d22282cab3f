import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.core.patch import plain
from referee.files.reading import Unreadable, parse_model, parse_patch, read_document, read_model
from referee.text import Text, say
from tests.files.reading.toy import Army, Hold, Sail


def army(text):
    return read_model(Army, text.encode())


@pytest.mark.parametrize(
    ("typed", "unit"),
    [
        *[(name, "footman") for name in ("FOOTMAN", "footmen", "Foot men", "Fußsoldaten", "fusssoldat", "fantassins")],
        *[(name, "siege-engine") for name in ("siege_engines", "Siege Engine", "siegeEngine", "engins de siege")],
        *[(name, "siege-engine") for name in ("Belagerungstürme", "belagerungsturm", "ENGIN DE SIÈGE")],
        *[(name, "ship") for name in ("ships", "Schiffe", "bateaux")],
    ],
)
def test_a_unit_by_any_of_its_names(typed, unit):
    assert army(f"Units: {{{typed}: 2}}").units == {unit: 2}


@pytest.mark.parametrize(
    ("typed", "area"),
    [
        *[
            (name, "kings-landing")
            for name in ("King’s Landing", "Königsmund", "koenigsmund", "konigsmund", "port real")
        ],
        *[(name, "reach") for name in ("the reach", "Reach", "Weite", "die Weite")],
        ("Eyrié", "eyrie"),
    ],
)
def test_an_area_by_any_of_its_names(typed, area):
    assert army(f"from: {typed}").origin == area


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("bonus: +1", {"bonus": 1}),
        ("bonus: −1", {"bonus": -1}),
        ("bonus: '2'", {"bonus": 2}),
        ("bonus: 010", {"bonus": 10}),
        ("bonus: 2.0", {"bonus": 2}),
        ("step: +1", {"step": 1}),
        ("step: -1", {"step": -1}),
        ("face: Eyes", {"face": "eye"}),
        ("face: '+3'", {"face": 3}),
        ("Supply Trains: 2", {"supply_train": 2}),
        ("area: 4", {"areas": (4,)}),
        ("areas: 4, 3", {"areas": (4, 3)}),
        ("blade: Yes", {"blade": True}),
        ("blade: nein", {"blade": False}),
        ("castle: Cities", {"castle": "city"}),
        ("castle: Festung", {"castle": "stronghold"}),
        ("origin: reach", {"origin": "reach"}),
        ("order: march -1", {"order": "slow"}),
        ("order: MARCH+1", {"order": "fast"}),
        ("order: Our Own", {"order": "Our Own"}),
        ("plan: HOLD", {"plan": Hold()}),
        ("plan: {Kind: Set Sail, to: Weite, then: [hold]}", {"plan": Sail(to="reach", then=(Hold(),))}),
        ("{units: [], areas: {}, bonus: , castle: '', from: null, plan: ~}", {}),
        ("units: {ship: null}", {}),
        ("name:\nunits:\n  ship:", {}),
    ],
)
def test_values_as_people_type_them(text, meant):
    assert army(text) == Army(**meant)


@pytest.mark.parametrize("name", ["no", "true", "007", "12", "1.50", "Ships", "<b>*x*</b> :red[y] ![](z)"])
def test_a_players_text_is_untouched(name):
    assert army(f"name: {name}").name == name


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("name: x\nunits:\n  ship: -1", "Line 3, at units.ship: Expected a whole number of 0 or more, but found “-1”"),
        ("units: {ship: yes}", "units.ship: Expected a whole number, but found “yes”"),
        ("units: {ship: true}", "units.ship: Expected a whole number, but found “true”"),
        ("units: {ship: 1000}", "at most 999"),
        ("bonus: 1:30", "Expected a whole number"),
        ("bonus: 1.5", "Expected a whole number"),
        ("bonus: 1.000", "Expected a whole number"),
        ("bonus: " + "9" * 100, "too large"),
        ("areas: [1, x]", "areas#2"),
        ("areas: [null, x]", "areas#2"),
        ("areas: 1, 2, 3, 4, 5", "at areas: This list has 5 items. The limit is 3"),
        ("face: eey", "at face: Unknown value “eey”. Did you mean “eye”?"),
        ("face: 1000", "at face: Expected a whole number of at most 999"),
        ("Plan: {kind: set-sail, to: reach, Then: {kind: hold, Turn: x}}", "at Plan.Then#1.Turn: Expected a whole"),
        ("blade: 2\nbonus: x", "Line 1, at blade"),
        ("blade: 2", "Expected true or false"),
        ("units: 3", "at units: Expected fields"),
        ("[1]", "Expected fields"),
        ("castle: [city]", "Expected one of none, city, stronghold, but found a list"),
        ("bonsu: 1", "Unknown field “bonsu”. Did you mean “bonus”?"),
        ("bonsu:", "Unknown field “bonsu”"),
        ("units: {fotman: 1}", "Did you mean “footman”? Expected one of footman, siege-engine, ship."),
        ("from: Königsmnd", "Did you mean “kings-landing”?"),
        ("from: bay", "more than one thing. Write one of north-bay, south-bay"),
        ("units: {ship: 1, Schiffe: 2}", "units.Schiffe: Duplicate key: “ship”"),
        ("bonus: 1\nBonus: 1", "Line 2, at Bonus: Duplicate key"),
        ("plan: {to: reach}", "“kind” is missing. Expected one of hold, set-sail"),
        ("plan: set-sail", "at plan: The field “to” is missing"),
        ("plan: {kind: hodl}", "plan.kind: Unknown value “hodl”. Did you mean “hold”?"),
        ("name: " + "x" * 61, "61 characters. The limit is 60"),
        ("{name: nobody, blade: true}", "nobody cannot hold a blade"),
    ],
)
def test_errors_name_the_place_and_what_was_expected(text, words):
    with pytest.raises(Unreadable) as caught:
        army(text)
    assert words in str(caught.value)


def test_a_union_keeps_a_value_of_its_own_kind():
    text = say("outer", name="007", count=7, inner=say("inner"), several=("1", 2))
    assert parse_model(Text, plain(text)) == text


def test_a_patch_keeps_nulls_and_needs_no_field():
    typed = read_document(b"{Units: {Schiffe: null, footmen: +2}, origin: null, plan: {To: Weite}}")
    assert parse_patch(Army, typed) == {
        "units": {"ship": None, "footman": 2},
        "from": None,
        "plan": {"to": "reach"},
    }


@pytest.mark.parametrize("patch", [{"units": {"ship": -1}}, {"unit s x": None}, {"plan": {"then": ["set-sail"]}}, 3])
def test_a_patch_is_checked_too(patch):
    with pytest.raises(Unreadable):
        parse_patch(Army, patch)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("bonus:", "At bonus: “bonus” is empty. Write “null” to remove the value, or drop the line"),
        ("name:", "“name” is empty"),
        ('{"castle": "", "blade": " ", "bonus": 1}', "At castle: “castle” and “blade” are empty"),
        ("units: {Schiffe: , footman: }", "At units.Schiffe: “Schiffe” and “footman” are empty"),
        ("units: {ship: ''}\nplan:\nareas:", "“units.ship”, “plan” and “areas” are empty"),
        ("plan: {kind: , to: reach}", "At plan.kind: “kind” is empty"),
    ],
)
def test_an_empty_value_in_a_patch_is_an_error(text, words):
    with pytest.raises(Unreadable) as caught:
        parse_patch(Army, read_document(text.encode()))
    assert words in str(caught.value)


def test_a_patch_takes_an_empty_text_and_lists_as_they_are():
    typed = read_document(b"{name: '', plan: {kind: set-sail, then: [{kind: hold, turns: }]}}")
    assert parse_patch(Army, typed) == {"name": "", "plan": {"kind": "set-sail", "then": [{"kind": "hold"}]}}


WORDS = st.sampled_from([*Army.model_fields, "kind", "to", "then", "hold", "set-sail", "ship", "reach", "+1", ""])
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4) | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=5,
)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.dictionaries(WORDS, ANYTHING, min_size=1, max_size=2))
def test_any_data_gives_a_model_or_a_clear_error(data):
    try:
        parse_patch(Army, data)
        model = parse_model(Army, data)
    except Unreadable as error:
        assert "⟦" not in str(error)
    else:
        assert parse_model(Army, plain(model)) == model
