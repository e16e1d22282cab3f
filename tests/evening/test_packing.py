"""What a table hands in at packing up is kept, stays secret, and comes back seat by seat."""

from datetime import date

import pytest

from referee.journal.access import end_watching, give_seat, give_watching
from referee.journal.players import name_players
from referee.journal.upkeep import Upkeep
from tests.evening.paper import find, jobs_of, sheet_of
from tests.journal.backups import restored, saved
from tests.pages.test_secrets import AUCTION, BATTLE, HOUSES, all_that_is_sent
from tests.tables import enter, open_journal, start_game
from tests.ui.tester import Tester, words

THRONES = {"players": HOUSES, "variants": ["one-time-orders"]}
RING = {"boxes": ["sauron"]}
DEALT = [{"do": "correct", "position": {"cards": {"sting": "someone", "mithril": "someone"}}}]
# The game, its holder, two things that it might hand in, and how the first reads when it comes back.
SECRETS = {
    "orders": ("thrones", [], "stark", ["token:march-star"], ["token:raid"], "Winterfell :  March +1 ★"),
    "a one-time order": ("thrones", [], "stark", ["one-time:young-wolf"], ["one-time:recruit"], "The Young Wolf"),
    "a bid": ("thrones", AUCTION, "stark", ["bid:0"], ["bid:4"], "Bid   0"),
    "a house card": ("thrones", BATTLE, "stark", ["card:robb-stark"], ["card:eddard-stark"], "Robb Stark"),
    "Hobbit cards": ("ring", [], "sam", ["card:white-wild"] * 2, ["card:grey-hiding"] * 2, "White wild card 2"),
    "a named card": ("ring", DEALT, "sam", ["named:sting"], ["named:mithril"], "Sting"),
    "Sauron's cards": ("ring", [], "sauron", ["sign:eye", "sign:rider-2"], ["sign:one-dot"] * 2, "The eye Rider 2"),
}


def packed_up(journal, kind, choice=0):
    title, entries, holder, *choices, _ = SECRETS[kind]
    game = start_game(journal, title, entries, **(THRONES if title == "thrones" else RING))
    tablet = Tester(journal, game=game).tap("menu", "menu:pack", f"hand:{holder}", *choices[choice], "hand:done")
    return game, tablet.tap("pack:sheet")


def handed_back(journal, game, holder):
    tablet = Tester(journal, game=game).tap("go:rebuild", "rebuild:next", f"hand:{holder}", "hand:look")
    return words(find(tablet.frame["tree"], style="sheet")[0])


@pytest.mark.parametrize("kind", SECRETS)
def test_no_other_device_can_tell_what_was_handed_in(journal, kind):
    holder, seen = SECRETS[kind][2], []
    for choice in (0, 1):
        game, tablet = packed_up(journal, kind, choice)
        codes = {
            seat: give_seat(journal.store, game, seat)
            for seat in {holder, "lannister" if holder == "stark" else "frodo"}
        }
        views = {seat: all_that_is_sent(journal, game, seat=code) for seat, code in codes.items()}
        views["big screen"] = all_that_is_sent(journal, game, seat=give_watching(journal.store, game))
        end_watching(journal.store, game)  # or the tablet would show its code
        views["tablet"] = all_that_is_sent(journal, game, game=game)
        assert "big-last" in "".join(views["big screen"]) and '"packed"' in "".join(views["tablet"])  # and the sheet
        tablet.tap("go:rebuild", "tab:story", "tab:hands", f"hand:{holder}")
        views["the tablet that took it"] = [tablet.text(), list(tablet.frame["memory"].values())]
        seen.append(views)
    assert [device for device in seen[0] if seen[0][device] != seen[1][device]] == [holder]


@pytest.mark.parametrize("kind", SECRETS)
def test_it_comes_back_face_down_and_the_game_is_untouched(journal, kind):
    game, _ = packed_up(journal, kind)
    _, entries, holder, *_, reads = SECRETS[kind]
    assert reads in handed_back(journal, game, holder)
    assert journal.open(game).head.number == len(entries)
    assert "Looked at once" in Tester(journal, game=game, page="rebuild", tab="hands").text()


def test_it_survives_the_loss_of_the_journal_but_is_in_no_copy_beside_the_game(tmp_path):
    journal = open_journal(tmp_path)
    game, _ = packed_up(journal, "Hobbit cards")
    assert journal.open(restored(journal, saved(journal, game))).notes.packed is None
    Upkeep(journal).finish()
    journal.store.close()
    journal = open_journal(tmp_path)
    tablet = Tester(journal, page="backups")
    tablet.tap(next(name for name in tablet.controls() if name.startswith("copy:")), "copy:restore")
    copy = tablet.work().frame["address"]["game"]
    assert copy != game and journal.open(copy).notes.packed is None
    journal.store.close()
    for file in tmp_path.glob("journal.sqlite*"):
        file.unlink()
    assert "White wild card 2" in handed_back(open_journal(tmp_path), game, "sam")


def test_phones_hand_in_at_the_same_time_and_get_only_their_own(journal):
    game = start_game(journal, "ring")
    frodo, sam = (Tester(journal, seat=give_seat(journal.store, game, it), page="pack") for it in ("frodo", "sam"))
    frodo.tap("card:white-wild")
    sam.tap("card:grey-hiding", "card:grey-hiding", "card:grey-fighting", "fewer:grey-hiding")
    assert "White wild card 1" in handed_back(journal, game, "frodo")
    assert "Grey Fighting card 1 Grey Hiding card 1 2 cards" in handed_back(journal, game, "sam")
    for page in ("sheet", "rebuild", "lay-out"):
        assert find(Tester(journal, seat=sam.frame["address"]["seat"], page=page).frame["tree"], "main", "play")


def test_hands_last_until_the_table_has_resumed_and_played_on(journal):
    def kept():
        return "Kept" in Tester(journal, game=game, page="pack").text()

    game, tablet = packed_up(journal, "orders")
    tablet.tap("sheet:done", f"game:{game}", "packed:close")
    assert "go:rebuild" not in tablet.controls() and kept()
    tablet.tap("menu", "menu:pack", "pack:sheet", "go:rebuild", "rebuild:next", "rebuild:next", "rebuild:play")
    enter(journal, game, *AUCTION[:-1], {"do": "westeros", "cards": ["last-days-of-summer"] * 3})
    assert "hand:stark" in Tester(journal, game=game, page="pack").controls() and not kept()


def test_an_entry_before_resuming_loses_no_hand(journal):
    game, _ = packed_up(journal, "Hobbit cards")
    open_game = journal.open(game)
    enter(journal, game, open_game.game.offers(open_game.table.facts, open_game.table.position)[0])
    assert "White wild card 2" in handed_back(journal, game, "sam")
    assert "has moved since" in Tester(journal, game=game, page="rebuild", tab="hands").text()


def test_a_house_that_has_handed_its_orders_in_is_not_asked(journal):
    game = start_game(journal, "thrones", [{"do": "plan", "house": "stark"}], players=HOUSES)
    asked = [name for name in Tester(journal, game=game, page="pack").controls() if name.startswith("hand:")]
    assert asked == ["hand:baratheon", "hand:lannister"]


def test_orders_that_lie_face_up_take_a_tap_each_and_go_on_the_sheet(journal):
    game = start_game(journal, "thrones", AUCTION[:2], players=HOUSES)
    tablet = Tester(journal, game=game, page="pack").tap("token:support", "unname", "token:march", "token:defence")
    tablet.tap("place:winterfell", "token:none", "pack:sheet", "go:rebuild")
    houses = {house: dict(jobs_of(tablet)[f"house-again:{house}"][1]) for house in HOUSES}
    assert houses["baratheon"]["Dragonstone"] == ["1 footman and 1 knight", "March +0"]
    assert houses["baratheon"]["Kingswood"] == ["1 footman", "Defence +1"]
    assert houses["stark"]["Winterfell"] == ["1 footman and 1 knight"]
    assert houses["lannister"]["Stoney Sept"] == ["1 footman", "order not known"]


def test_resuming_recalls_the_last_round(journal):
    game = start_game(journal, "thrones", AUCTION, players=HOUSES)
    text = Tester(journal, game=game, page="rebuild", tab="story").text()
    assert (
        text.index("The orders are revealed") < text.index("Clash of Kings") < text.index("Where you stopped: Round 2")
    )


def test_what_only_told_the_referee_something_is_not_recalled(journal):
    game = start_game(journal, "thrones", AUCTION[:2], players=HOUSES)
    tablet = Tester(journal, game=game, page="pack").tap("token:support", "token:march", "pack:sheet", "go:rebuild")
    (recalled,) = find(tablet.tap("tab:story").frame["tree"], style="recalled")
    assert [words(line) for line in recalled[2]] == ["The game is set up", "The orders are revealed", "No more raids"]


@pytest.mark.parametrize(("kind", "seat"), [("orders", "Stark"), ("Hobbit cards", "Sam")])
def test_the_sheet_and_the_way_back_say_who_played_which_seat(journal, kind, seat):
    game, tablet = packed_up(journal, kind)
    name_players(journal.store, game, {seat.lower(): "Anna"})
    assert f"{seat} Anna" in sheet_of(tablet.refresh())[1]
    assert str(date.today().year) in tablet.text()  # paper outlasts the year
    assert f"{seat} · Anna" in tablet.tap("go:rebuild").text()
    assert f"Pass the tablet to {seat} · Anna" in tablet.tap("tab:hands", f"hand:{seat.lower()}").text()


def test_the_home_screen_marks_a_game_until_it_is_resumed(journal):
    game, tablet = packed_up(journal, "orders")
    assert "Packed up" in tablet.tap("sheet:done").text()
    assert "Packed up" not in tablet.tap(f"game:{game}", "packed:close", "go:home").text()


def test_packing_up_tells_of_a_mend_that_the_sheet_would_lack(journal):
    game = start_game(journal, "thrones", AUCTION[:2], players=HOUSES)
    tablet = Tester(journal, game=game, page="log").tap(f"line:{journal.open(game).head.id}", "line:insert")
    assert "The past: Round 1" in tablet.tap("menu", "menu:pack", "mend:continue").text()


def test_packing_up_tells_of_a_correction_that_is_not_saved(journal):
    tablet = Tester(journal, game=start_game(journal, "thrones", players=HOUSES), page="match")
    assert "not saved" in tablet.tap("tool:move", "area:winterfell", "area:karhold", "menu", "menu:pack").text()
    assert "not saved" not in tablet.tap("go:match", "match:save", "menu", "menu:pack").text()
