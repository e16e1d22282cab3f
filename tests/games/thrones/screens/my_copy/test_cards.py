"""House cards in My copy. The values entered here are made up."""

import pytest

from referee.core.patch import patched
from referee.games.thrones.game import GAME
from referee.games.thrones.rules.battle_arithmetic.abilities import FIELDS
from rulebook.thrones.cards import Ability
from tests.tables import open_journal
from tests.ui.tester import Tester


@pytest.fixture
def journal(tmp_path):
    opened = open_journal(tmp_path)
    yield opened
    opened.store.close()


@pytest.fixture
def box(journal):
    return Tester(journal, page="my-copy", title="thrones").tap("copy:cards")


def mine(journal, card):
    return patched(GAME.components(), journal.my_copy.patch("thrones")).cards[card]


def test_a_new_card_is_entered_before_a_game(journal, box):
    box.tap("set:new", "cards-of:tyrell", "card:tyrell-new-1").tap("card-name", value="<b>Hodor</b>")
    assert "card:save" not in box.controls()
    box.tap("strength:more", "swords:1", "fortifications:2", "add-ability", "effect:unit-bonus")
    box.tap("ability:0:unit:ship", "ability:0:amount:more", "ability:0:only:defending", "card:save")
    card = mine(journal, "tyrell-new-1")
    assert (card.name, card.strength, card.swords, card.fortifications) == ("<b>Hodor</b>", 6, 1, 2)
    assert card.abilities == (Ability(does="unit-bonus", unit="ship", amount=2, only="defending"),)
    assert "Tyrell 1/7" in box.text()


def test_a_base_card_is_corrected_and_put_back(journal, box):
    box.tap("card:robb-stark", "strength:3", "ability:0:remove", "card:save")
    assert (mine(journal, "robb-stark").strength, mine(journal, "robb-stark").abilities) == (3, ())
    box.tap("card:robb-stark", "card:forget")
    assert mine(journal, "robb-stark") == GAME.components().cards["robb-stark"]


def test_a_forgotten_new_card_is_blank_again(journal, box):
    box.tap("set:new", "card:stark-new-1", "strength:1", "card:save", "card:stark-new-1", "card:forget")
    assert not mine(journal, "stark-new-1").known


def test_an_unconfirmed_card_is_confirmed_on_purpose(journal, box):
    card = next(key for key, card in GAME.components().cards.items() if card.known and not card.confirmed)
    box.tap(f"cards-of:{mine(journal, card).house}", f"card:{card}", "card:agree")
    assert mine(journal, card).confirmed


def test_a_name_of_spaces_leaves_the_card_its_title(box):
    assert box.tap("card:robb-stark").tap("card-name", value="  ").text().count("Robb Stark") == 3  # box, sheet, face


@pytest.mark.parametrize("effect", FIELDS)
def test_every_effect_can_be_set_in_every_way(journal, box, effect):
    box.tap("card:eddard-stark", "add-ability", f"effect:{effect}")
    fields = [name for name in box.controls() if name.startswith("ability:0:") and not name.endswith(":remove")]
    assert {name.split(":")[2] for name in fields} == {*FIELDS[effect], "only"}
    box.tap(*fields, "card:save")
    assert [(one.does, one.only) for one in mine(journal, "eddard-stark").abilities] == [(effect, "behind-on-throne")]


def test_hearsay_is_a_marked_starting_point_that_counts_only_once_it_is_saved(journal, box):
    box.tap("set:new", "cards-of:baratheon", "card:melisandre-new")
    assert "card:save" not in box.controls()
    assert "Unconfirmed" in box.tap("hearsay").text() and not mine(journal, "melisandre-new").known
    box.tap("swords:1", "card:save")
    card = mine(journal, "melisandre-new")
    assert (card.strength, card.swords, card.abilities) == (4, 1, (Ability(does="cancel-ability"),))
    assert "One review" not in box.tap("card:melisandre-new").text()
