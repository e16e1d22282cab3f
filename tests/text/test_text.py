import pytest

from referee.text import Text, render, rendering, say

CATALOGS = {
    "en": {"ships": {"one": "{count} ship", "other": "{count} ships"}, "of": "{what} of {who}", "only": "English"},
    "de": {"of": "{what} von {who}"},
    "fr": {"ships": {"one": "{count} navire", "other": "{count} navires"}},
}


@pytest.fixture(autouse=True)
def catalogs(monkeypatch):
    monkeypatch.setattr(rendering, "catalog", CATALOGS.get)


@pytest.mark.parametrize(
    ("count", "language", "words"),
    [(0, "en", "0 ships"), (1, "en", "1 ship"), (0, "fr", "0 navire"), (2, "fr", "2 navires")],
)
def test_plurals_follow_the_language(count, language, words):
    assert render(say("ships", count=count), language) == words


def test_values_nest_and_lists_are_joined():
    assert render(say("of", what=say("ships", count=2), who=["A", "B", "C"])) == "2 ships of A, B and C"
    assert render(say("of", what="x", who=["A", "B"]), "de") == "x von A und B"


def test_a_name_that_ends_a_sentence_takes_no_full_stop():
    assert rendering.fill("Next: {event}.", {"event": "Trapped!"}, "en") == "Next: Trapped!"
    assert rendering.fill("Next: {event}", {"event": "as typed!."}, "en") == "Next: as typed!."


def test_a_players_braces_stay_text():
    assert render(say("of", what="{who}", who="{0.__class__}")) == "{who} of {0.__class__}"


def test_a_stored_text_reads_the_same():
    stored = say("of", what=say("ships", count=1), who=["7", say("only")]).model_dump_json()
    assert render(Text.model_validate_json(stored)) == "1 ship of 7 and English"


def test_a_text_that_no_longer_fits_is_marked_and_does_not_raise():
    assert render(say("gone")) == "⟦gone⟧"
    assert render(say("of", what="x")) == "⟦of⟧"
