"""Where two features meet: undo, mending, deleting and restoring, with what the phones and the notes hold."""

import pytest

from referee.journal.access import give_seat, renew_table_key
from referee.journal.backup import restore
from referee.journal.deleting import delete, take_back
from referee.journal.log import log
from referee.journal.rows import read_game
from referee.journal.upkeep import Upkeep
from tests.pages.test_mend import LATER, NEXT_ROUND, WRONG, at_line, march, thrones
from tests.pages.test_secrets import BATTLE
from tests.pages.test_things import BLANK, CHOOSE, ENTER, REVEAL, entered, in_battle
from tests.tables import enter, open_journal
from tests.ui.tester import Tester

OTHER_CARDS = REVEAL | {
    "defender": "stark-new-2",
    "facts": {"cards": {"lannister-new-2": {"strength": 1}, "stark-new-2": {"strength": 0}}},  # made up
}


@pytest.mark.parametrize("chosen", [False, True])
def test_undoing_the_start_of_a_battle_tells_nobody_which_card_a_phone_has_entered(journal, chosen):
    game, codes = in_battle(journal)
    phone = Tester(journal, seat=codes["stark"], thing=BLANK).tap(*ENTER, "thing-sheet:close", *CHOOSE[: 2 * chosen])
    Tester(journal, game=game).tap(*["undo"] * (2 + chosen))
    for entry in (LATER[1], march("winterfell", "karhold"), *BATTLE[-2:]):
        phone.refresh()
        enter(journal, game, entry | {"overrule": ["thrones.round.turn-order"]})
    phone.refresh()
    assert entered(journal) is None
    enter(journal, game, OTHER_CARDS)
    phone.refresh()
    assert entered(journal) == 4


def test_nor_does_a_mend_of_it(journal):
    game, codes = in_battle(journal)
    phone = Tester(journal, seat=codes["stark"], thing=BLANK).tap(*ENTER)
    at_line(journal, game, len(BATTLE)).tap("line:remove")
    phone.refresh()
    assert entered(journal) is None


def test_half_made_orders_outlast_a_mend_of_the_line_that_led_to_planning(journal):
    mustering = {"do": "westeros", "cards": ["mustering", "last-days-of-summer", "last-days-of-summer"]}
    musters = [{"do": "muster", "house": house} for house in ("baratheon", "lannister")]
    game = thrones(journal, *NEXT_ROUND[:2], mustering, *musters, {"do": "no-more-mustering"})
    phone = Tester(journal, seat=give_seat(journal.store, game, "lannister")).tap("token:raid")
    tablet = at_line(journal, game, 8).tap("line:change", "recruit:footman", "muster")
    for _ in ("mended", "undone"):
        assert "which order in Stoney Sept" in phone.refresh().text() and "did not count" not in phone.text()
        tablet.tap("undo")


def test_a_game_with_an_entered_result_can_be_mended(journal):
    game = thrones(journal, WRONG, *LATER)
    Tester(journal, game=game, page="result").tap("won:stark", "result:save")
    tablet = at_line(journal, game, 3).tap("line:insert")
    assert "The past" in tablet.text()
    assert "result:change" in tablet.tap("mend:give-up").controls()


def with_an_appeal(journal):
    game = thrones(journal)
    phone = Tester(journal, seat=give_seat(journal.store, game, "baratheon"))
    phone.tap("area:kingswood", "area:winterfell", "token:march", "held:appeal")
    return game


@pytest.mark.parametrize("shut_out_by", ["deleting", "a new key"])
def test_a_move_that_waits_for_the_table_lapses_even_if_its_phone_is_shut_out(journal, shut_out_by):
    game = with_an_appeal(journal)
    if shut_out_by == "deleting":
        delete(journal.store, game)
        take_back(journal.store, game)
    else:
        renew_table_key(journal.store)
    enter(journal, game, LATER[1])
    assert not journal.open(game).notes.post.appeals


def test_a_copy_beside_its_game_has_no_mend_and_no_appeal_of_the_original(journal):
    game = with_an_appeal(journal)
    at_line(journal, game, 2).tap("line:insert")
    Upkeep(journal).finish()
    journal.store.close()
    tablet = Tester(open_journal(journal.store.folder), page="backups")
    tablet.tap(next(name for name in tablet.controls() if name.startswith("copy:")), "copy:restore")
    assert tablet.frame["address"]["game"] != game
    assert not [name for name in tablet.controls() if name.startswith(("mend:", "notice:appeal"))]


def test_a_half_done_mend_follows_rows_that_are_given_new_ids(journal):
    game = thrones(journal, WRONG, *LATER)
    at_line(journal, game, 4).tap("line:change")
    with journal.store.transaction() as db:
        stored = read_game(db, game)
    moved = restore(journal, stored, "0123456789ab")  # as a recovery does where the ids are taken
    assert "Lannisport" in Tester(journal, game=moved).text().partition("half done")[2][:120]
    assert journal.open(moved).notes.mend[0].line == log(journal, moved, None, up_to=4, limit=1)[0].id
