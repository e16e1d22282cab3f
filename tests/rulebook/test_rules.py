import re
from collections import Counter
from xml.etree import ElementTree

import pytest

from rulebook.files import ROOT, read_yaml
from rulebook.rules import book, find_rule, games, glyphs, rules, translations
from tests.sources import cited_rules

pytestmark = pytest.mark.parametrize("game", games())


def test_every_rule_that_the_code_cites_exists(game):
    cited = {rule for rule in cited_rules() if rule.startswith(f"{game}.")}
    assert len(cited) > 30
    assert sorted(rule for rule in cited if find_rule(rule) is None) == []


def test_every_released_id_still_leads_to_its_rule(game):
    released = (ROOT.parent / "tests" / "rulebook" / f"{game}-ids.txt").read_text().split()
    assert [rule for rule in released if find_rule(rule) is None] == []


def test_no_id_is_used_twice(game):
    ids = Counter(rule["id"] for path in (ROOT / game / "en").glob("*.yaml") for rule in read_yaml(path))
    assert [rule for rule, count in ids.items() if count > 1] == []


def test_boxes_sources_glyphs_and_related_rules_exist(game):
    front = book(game)
    for rule in rules(game).values():
        assert (rule.game, rule.box in front.boxes, rule.source in front.sources) == (game, True, True), rule.id
        assert set(rule.related) <= set(rules(game)) - {rule.id}, rule.id
        assert not rule.glyph or rule.glyph in glyphs(game), rule.id
    for line in (*front.turn_order, *front.easily_forgotten):
        assert line.rule in rules(game) and line.box in front.boxes, line.rule


def test_every_symbol_has_a_glyph_and_a_look(game):
    assert [
        rule.id for rule in rules(game).values() if rule.section == "symbol" and not (rule.glyph and rule.look)
    ] == []


def test_a_ruling_against_another_edition_is_not_marked_as_believed_the_same(game):
    cases = [(rule.id, case) for rule in rules(game).values() for case in rule.cases]
    differing = [(key, case.evidence) for key, case in cases if case.ruling.startswith("That is the second edition")]
    assert [key for key, evidence in differing if evidence == "other-edition"] == []


def test_glyphs_are_plain_drawings(game):
    for name, source in glyphs(game).items():
        assert ElementTree.fromstring(source).get("viewBox") == "0 0 48 48", name
        assert not re.search("<script|<image|href=", source), name


@pytest.mark.parametrize("language", ["de", "fr"])
def test_every_rule_is_translated_in_full(game, language):
    translated = translations(game, language)
    assert set(translated) == set(rules(game))
    for key, rule in rules(game).items():
        for part in ("reading", "example", "look"):
            assert bool(getattr(translated[key], part)) == bool(getattr(rule, part)), (key, part)
        assert len(translated[key].cases) == len(rule.cases), key


@pytest.mark.parametrize("language", ["de", "fr"])
def test_a_translation_keeps_the_numbers(game, language):
    def numbers(rule):
        parts = (rule.text, rule.reading, rule.example, *(f"{case.situation} {case.ruling}" for case in rule.cases))
        return set(re.findall(r"[+-]\d+|\b(?:[2-9]|\d\d+)\b", " ".join(parts)))

    english = rules(game)
    assert [key for key, rule in rules(game, language).items() if numbers(rule) != numbers(english[key])] == []


def test_a_list_has_a_line_for_each_item_and_the_same_items_in_every_language(game):
    def marks(rule):
        return re.findall(r"^(•|\d+\.) ", rule.text, re.MULTILINE)

    for language in ("en", "de", "fr"):
        for key, rule in rules(game, language).items():
            assert marks(rule) == marks(rules(game)[key]), (key, language)
            assert not re.search(r".•|^1\. .*\. 2\. ", rule.text, re.MULTILINE), (key, language)
