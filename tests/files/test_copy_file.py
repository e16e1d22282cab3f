import pytest

from referee.core.patch import plain
from referee.files.copy_file import read_copy, write_copy
from referee.files.reading import Unreadable
from referee.games import load_game

THRONES = load_game("thrones")
PATCH = {"cards": {"stark-new-1": {"name": "Éowyn: no", "strength": 4}}}  # made up
TYPED = 'Game: Thrones\r\nFacts:\r\n  Cards:\r\n    Stark new 1: {Name: "Éowyn: no", Strength: "+4"}\r\n'


def test_an_export_reads_back_the_same():
    assert read_copy(THRONES, write_copy(THRONES, PATCH).encode()) == PATCH


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_copy_reads_as_people_type_and_save_it(encoding):
    assert read_copy(THRONES, TYPED.encode(encoding)) == PATCH


@pytest.mark.parametrize("game", [THRONES, load_game("ring")], ids=lambda game: game.id)
def test_every_value_of_the_components_can_be_exported(game):
    whole = plain(game.components())
    assert game.facts_type(**read_copy(game, write_copy(game, whole).encode())) == game.components()


def test_empty_values_are_named_and_remove_nothing():
    typed = "game: thrones\nfacts:\n boards:\n  base:\n   areas:\n    winterfell:\n     barrels:\n     castle:\n"
    with pytest.raises(Unreadable, match=r"Line 7, .*winterfell.* “barrels” and “castle” are empty. Write “null”"):
        read_copy(THRONES, typed.encode())


def test_a_long_list_of_empty_values_is_cut_short():
    cards = dict.fromkeys(list(THRONES.components().cards)[:23], "")
    with pytest.raises(Unreadable, match="” and 3 more are empty"):
        read_copy(THRONES, write_copy(THRONES, {"cards": cards}).encode())


def test_areas_cards_and_places_may_be_named_in_any_language():
    borders = b"game: thrones\nfacts: {boards: {base: {areas: {Port-R\xc3\xa9al: {crowns: 1}}}}}"
    assert read_copy(THRONES, borders) == {"boards": {"base": {"areas": {"kings-landing": {"crowns": 1}}}}}
    cards = b"game: ring\nfacts: {cards: {Schattenfell: {colour: White}}}"
    assert read_copy(load_game("ring"), cards) == {"cards": {"shadowfax": {"colour": "white"}}}
