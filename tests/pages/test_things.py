"""The cards of named things: what they say, their address, and entering an unknown one."""

import pytest

from referee.core.things import Setting, Thing
from referee.games import GAMES, guide_of, load_game
from referee.journal.access import give_seat
from referee.pages.thing import card
from referee.ui.canvas.render import Rendering
from rulebook.rules import find_rule
from tests.lookup.positions import setting_of, start_at_position
from tests.pages.test_secrets import BATTLE, HOUSES, all_that_is_sent
from tests.tables import enter, open_journal, start_game
from tests.ui.tester import Tester, controls, words

BLANK = "thrones.card.stark-new-1"
ENTER = (f"write-down:{BLANK}", "strength:4", "swords:1", "card:save")  # made up


@pytest.mark.parametrize("title", GAMES)
@pytest.mark.parametrize(("language", "in_a_game"), [("en", False), ("de", True), ("fr", True)])
def test_every_thing_has_a_whole_card(journal, title, language, in_a_game):
    guide, device = guide_of(title), Tester(journal, lang=language).device
    setting = setting_of(title) if in_a_game else Setting(load_game(title).components())
    things = [Thing(title, kind, name) for kind, names in guide.things(setting.facts).items() for name in names]
    assert len(things) > 180
    for thing in things:
        profile = guide.profile(setting, thing)
        tree = Rendering(card(device, None, setting, profile), language).tree
        assert "⟦" not in words(tree) + device.words(profile.name), thing
        assert profile.rules and all(map(find_rule, profile.rules)), thing
        opened = [Thing.at(tap.removeprefix("thing:")) for tap in controls(tree) if tap.startswith("thing:")]
        assert set(opened) <= set(things), thing


@pytest.mark.parametrize(
    ("address", "said"),
    [
        ("thrones.area.riverrun", ["Stronghold", "1 barrel", "Held by Lannister", "1 footman and 1 knight"]),
        ("thrones.area.oldtown", ["unconfirmed"]),
        ("thrones.area.the-boneway", ["Not in this game", "only on the overlay"]),
        ("thrones.card.asha-greyjoy", ["Strength 2", "On a win", "among the discards of Greyjoy"]),
        ("thrones.card.theon-greyjoy", ["1 sword", "Greyjoy has it in hand"]),
        ("thrones.westeros.sea-of-storms", ["Deck III", "Nobody may place a Raid order"]),
        ("thrones.track.kings-court", ["Stark has the token"]),
        ("ring.event.orcs-attack", ["Event 5 of Moria", "5 Fighting symbols", "3 events off"]),
        ("ring.foe.lagduf", ["2 Fighting symbols", "number 2 from the left"]),
        ("ring.card.book", ["1 Hiding symbol", "Merry has it"]),
        ("ring.card.healing", ["Gandalf card", "Costs 5 shields"]),
        ("ring.tile.sundial", ["Base game: 6", "Still to come: 4"]),
        ("ring.hobbit.merry", ["4 steps from Sauron", "needs 1 more of these: a Heart and a Ring token"]),
    ],
)
def test_a_card_says_what_is_printed_and_how_it_stands(journal, address, said):
    game = start_at_position(journal, Thing.at(address).game)
    text = Tester(journal, game=game, page="settings", thing=address).text()
    assert [part for part in said if part not in text] == []


def test_a_tap_needs_no_handler_and_leads_on_to_neighbours_and_rules(journal):
    tablet = Tester(journal)
    tablet.send("thing:thrones.area.pyke", stamp="an earlier page")
    tablet.tap("thing:thrones.area.ironmans-bay", "rule:thrones.transport.chain", "rule-sheet:close")
    assert tablet.reload().frame["address"] == {"thing": "thrones.area.ironmans-bay"}
    assert tablet.tap("thing-sheet:close").frame["address"] == {}


@pytest.mark.parametrize("address", ["pyke", "thrones.area.atlantis", "chess.piece.king", "ring..", "thrones.rule.x"])
def test_an_address_that_names_nothing_says_so(journal, address):
    assert "No such card" in Tester(journal, thing=address, **{"write-down": address}).text()


def test_a_card_follows_my_copy(journal):
    journal.my_copy.amend(load_game("thrones"), {"boards": {"base": {"areas": {"pyke": {"barrels": 3}}}}})
    assert "3 barrels" in Tester(journal, thing="thrones.area.pyke").text()


def entered(journal):
    return journal.my_copy.facts(load_game("thrones")).cards["stark-new-1"].strength


def test_a_blank_card_is_entered_from_its_card(journal):
    tablet = Tester(journal, thing=BLANK).tap(*ENTER)
    assert entered(journal) == 4 and "Strength 4" in tablet.text()


def test_a_blank_card_is_entered_from_the_calculator(journal):
    tablet = Tester(journal, page="calculators").tap("attacker:by-name", "set:new", *ENTER, "card:stark-new-1")
    assert entered(journal) == 4 and "Stark card 1" in tablet.text()


def test_in_a_game_undo_takes_it_back(journal):
    game = start_game(journal, "thrones", players=HOUSES, variants=["new-house-cards"])
    tablet = Tester(journal, game=game, thing=BLANK).tap(*ENTER, "thing-sheet:close")
    assert entered(journal) == 4
    tablet.tap("undo")
    assert entered(journal) is None


def test_a_blank_card_of_the_ring_is_entered_from_its_card(journal):
    tablet = Tester(journal, thing="ring.card.nazgul-1").tap("write-down:ring.card.nazgul-1", "write:clear")
    tablet.tap("effect:sauron", "write:save")
    assert "Sauron moves 1" in tablet.text() and "nazgul-1" in journal.my_copy.patch("ring")["remembered"]


def in_battle(journal):
    game = start_game(journal, "thrones", BATTLE, players=HOUSES, variants=["new-house-cards"])
    return game, {house: give_seat(journal.store, game, house) for house in HOUSES}


REVEAL = {"do": "cards", "attacker": "lannister-new-2", "facts": {"cards": {"lannister-new-2": {"strength": 1}}}}
CHOOSE = ("card:stark-new-1", "lay-face-down")


@pytest.mark.parametrize("chosen_first", [False, True])
def test_a_card_entered_on_a_phone_reaches_my_copy_only_at_the_reveal(journal, chosen_first):
    game, codes = in_battle(journal)
    phone = Tester(journal, seat=codes["stark"]).tap(*CHOOSE[: 2 * chosen_first])
    phone.send(f"thing:{BLANK}")
    assert "Strength 4" in phone.tap(*ENTER).reload().text()
    phone.tap("thing-sheet:close", *CHOOSE[2 * chosen_first :])
    assert entered(journal) is None
    assert "Strength 4" not in Tester(journal, seat=codes["lannister"], thing=BLANK).text()
    enter(journal, game, REVEAL)
    assert entered(journal) == 4  # the phone has not been heard from since


def test_a_phone_is_offered_to_enter_the_blank_card_that_it_has_chosen(journal):
    phone = Tester(journal, seat=in_battle(journal)[1]["stark"]).tap(CHOOSE[0], *ENTER)
    assert ENTER[0] not in phone.controls() and phone.controls()[CHOOSE[0]]["aria-pressed"] == "true"
    assert "lay-face-down" in phone.controls() and entered(journal) is None


def test_no_other_device_can_tell_which_card_a_phone_has_entered(tmp_path):
    seen = []
    for blank in ("stark-new-1", "stark-new-2"):
        journal = open_journal(tmp_path / blank)
        game, codes = in_battle(journal)
        phone = Tester(journal, seat=codes["stark"], **{"write-down": f"thrones.card.{blank}"})
        phone.tap(*ENTER[1:], f"card:{blank}", "lay-face-down")
        ways = {"game": game}, {"seat": codes["lannister"]}
        seen.append([all_that_is_sent(journal, game, thing=BLANK, **way) for way in ways])
    assert seen[0] == seen[1]


def test_what_an_onlooker_enters_waits_for_the_reveal_too(journal):
    game, codes = in_battle(journal)
    phone = Tester(journal, seat=codes["baratheon"], thing=BLANK).tap(*ENTER).refresh()
    assert entered(journal) is None
    known = {"cards": {"lannister-new-2": {"strength": 1}, "stark-new-2": {"strength": 0}}}
    enter(journal, game, REVEAL | {"defender": "stark-new-2", "facts": known})
    phone.refresh()
    assert entered(journal) == 4


def test_outside_secret_choices_a_phone_fills_in_a_blank_at_once_and_corrects_nothing(journal):
    game = start_game(journal, "thrones", BATTLE[:4], players=HOUSES, variants=["new-house-cards"])
    phone = Tester(journal, seat=give_seat(journal.store, game, "stark"), thing=BLANK).tap(*ENTER)
    assert entered(journal) == 4 and "Strength 4" in phone.text()
    phone.send(ENTER[0])
    assert "card:save" not in phone.controls()
