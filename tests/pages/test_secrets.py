"""Whatever a seat chooses, every other device is sent exactly the same, on every page and in every download."""

import json
import random
import re

import pytest

from referee.core.entries import Correct
from referee.core.patch import difference, plain
from referee.files.record import read_record
from referee.games import load_game
from referee.games.thrones.engine.jumps import jump
from referee.journal.access import end_watching, give_seat, give_watching
from referee.pages import router
from tests.journal.backups import restored, saved
from tests.journal.racing import go_to, undo
from tests.tables import enter, open_journal, start_game
from tests.ui.tester import Tester

HOUSES = ["stark", "lannister", "baratheon"]
MARCHING = [{"do": "reveal-orders"}, {"do": "no-more-raids"}]
AUCTION = [
    *MARCHING,
    {"do": "no-more-marches"},
    {"do": "consolidate"},
    {"do": "westeros", "cards": ["supply", "clash-of-kings", "last-days-of-summer"]},
]
BATTLE = [
    {"do": "correct", "position": {"areas": {"moat-cailin": {"house": "stark", "units": {"footman": 1}}}}},
    {"do": "correct", "position": {"areas": {"seagard": {"house": "lannister", "units": {"knight": 1}}}}},
    *MARCHING,
    {"do": "march", "from": "seagard", "to": {"moat-cailin": {"knight": 1}}, "order": "march"},
    {"do": "support"},
]
CHOICES = {
    "orders": (
        [],
        {"do": "plan", "orders": {"winterfell": "march-star", "white-harbor": "support"}},
        {"do": "plan", "orders": {"winterfell": "raid", "white-harbor": "defence"}},
    ),
    "an overruled order": (
        [],
        {"do": "plan", "orders": {"the-shivering-sea": "support"}},
        {"do": "plan", "orders": {"the-shivering-sea": "consolidate"}, "overrule": ["thrones.consolidate.sea"]},
    ),
    "an answer about the stars": (
        [],
        {"do": "plan", "orders": {"winterfell": "march-star"}},
        {"do": "plan", "orders": {"winterfell": "march-star"}, "facts": {"starts": {"three": {"stars": [3, 3, 3]}}}},
    ),
    "a one-time order": (
        [],
        {"do": "plan-one-time", "area": "winterfell", "order": "recruit"},
        {"do": "plan-one-time", "area": "winterfell", "order": "young-wolf"},
    ),
    "a bid": (AUCTION, {"do": "bid", "power": 0}, {"do": "bid", "power": 4}),
    "a house card": (
        BATTLE,
        {"do": "pick-card", "cards": ["robb-stark"]},
        {"do": "pick-card", "cards": ["catelyn-stark"]},
    ),
}


def all_that_is_sent(journal, game, /, **way_in):
    sent = []
    for page in sorted({*router.OPEN_PAGES, *router.GAME_PAGES, "my-copy"}):
        device = Tester(journal, page=page, **way_in)
        if "change" in device.controls():  # a phone hides its own choice until it is asked
            device.tap("change")
        if page == "sketch" and "tab:ask" in device.controls():  # an edit puts the whole copy into the device's memory
            sent.append(json.dumps(device.tap("area:winterfell", "ask:supporters", "area:white-harbor").frame["tree"]))
            device.tap("tab:houses", "power:0")
        for download in [name for name in ("backup", "record", "my-copy:export") if name in device.controls()]:
            sent.append(device.download(download))
        sent.append(json.dumps([device.frame[part] for part in ("tree", "memory", "title")]))
    # What differs between any two games: their ids, their rows' ids and their clocks.
    return [re.sub(rf"{game}(:\d+)?|line:\d+|\d\d:\d\d(:\d\d[.\d]*)?", "", text) for text in sent]


@pytest.mark.parametrize("kind", CHOICES)
def test_no_other_device_can_tell_two_secret_choices_apart(journal, kind):
    before, *choices = CHOICES[kind]
    seen = []
    for choice in choices:
        variants = ["one-time-orders"] if "one-time" in kind else []
        game = start_game(journal, "thrones", before, players=HOUSES, variants=variants)
        codes = {house: give_seat(journal.store, game, house) for house in HOUSES}
        enter(journal, game, choice | {"house": "stark"}, seat="stark")
        views = {house: all_that_is_sent(journal, game, seat=code) for house, code in codes.items()}
        views["big screen"] = all_that_is_sent(journal, game, seat=give_watching(journal.store, game))
        end_watching(journal.store, game)  # or the tablet would show its code
        views["tablet"] = all_that_is_sent(journal, game, game=game)
        assert "big-last" in "".join(views["big screen"]) and '"packed"' in "".join(views["tablet"])  # and the sheet
        Tester(journal, game=game).tap("undo")
        seen.append(views | {"tablet after an undo": all_that_is_sent(journal, game, game=game)})
    first, second = seen
    assert [device for device in first if first[device] != second[device]] == ["stark"]


PRYING = [
    "which order is in Winterfell",
    "can Winterfell march to Karhold",
    "where can White Harbor support",
    "Winterfell",
    "Stark",
    "how much power does Stark have",
    "which cards has Stark left",
    "is Robb spent",
    "which one-time orders has Stark left",
    "Young Wolf",
    "Stark's stars",
    "whose turn is it",
]


def all_answers(journal, game, /, **way_in):
    device = Tester(journal, page="rules", **way_in)
    return [json.dumps(device.tap("query", value=query).frame["tree"]).replace(game, "") for query in PRYING]


@pytest.mark.parametrize("kind", CHOICES)
def test_no_answer_on_another_device_tells_two_secret_choices_apart(journal, kind):
    before, *choices = CHOICES[kind]
    seen = []
    for choice in choices:
        variants = ["one-time-orders"] if "one-time" in kind else []
        game = start_game(journal, "thrones", before, players=HOUSES, variants=variants)
        code = give_seat(journal.store, game, "lannister")
        enter(journal, game, choice | {"house": "stark"}, seat="stark")
        seen.append([all_answers(journal, game, game=game), all_answers(journal, game, seat=code)])
    assert seen[0] == seen[1]
    assert all("The referee is asking" in answers[-1] for answers in seen[0])


def test_what_a_seat_tries_in_what_if_reaches_no_other_device_and_no_file(journal):
    game = start_game(journal, "thrones", players=HOUSES)
    codes = {house: give_seat(journal.store, game, house) for house in HOUSES}

    def seen():
        files = {path: path.read_bytes() for path in journal.store.folder.rglob("*") if path.is_file()}
        devices = [all_that_is_sent(journal, game, **way) for way in ({"seat": codes["lannister"]}, {"game": game})]
        return (
            devices,
            Tester(journal, page="sketch").frame["tree"],
            {path: files[path] for path in files if "-shm" not in path.name},
        )

    seen()  # the first downloads are noted
    before = seen()
    phone = Tester(journal, seat=codes["stark"], page="sketch").tap("drop", value="winterfell seagard")
    assert "Stark" in phone.tap("area:seagard", "order:seagard:raid").controls()["area:seagard"]["aria-label"]
    assert seen() == before


def jump_to(journal, game, step):
    """As Match the board does it: against the tablet's view."""
    table = journal.open(game).table
    view = table.game.view(table.position, None)
    enter(journal, game, Correct(position=difference(plain(view), plain(jump(table.facts, view, step)))))


def replayed(journal, game):
    record = Tester(journal, game=game, page="files").download("record")
    result = read_record(record.encode(), load_game).replay()
    assert (result.refusals, result.questions) == ([], []), record
    return result.table.position


WILDLINGS = {"do": "correct", "position": {"wildlings": 4}}
CASTLES = ["winterfell", "white-harbor", "moat-cailin", "seagard", "riverrun", "harrenhal", "kings-landing", "oldtown"]
VICTORY = {"do": "correct", "position": {"areas": {area: {"house": "stark", "token": True} for area in CASTLES}}}
# For each kind of choice: another in its place, a reveal that takes it, and one that has it entered anew on the tablet.
PLANNED = (
    {"do": "plan", "orders": {"winterfell": "march"}},
    {"do": "reveal-orders"},
    {"do": "reveal-orders", "orders": {"winterfell": "raid"}},
)
INSTEAD = {
    "a one-time order": (
        {"do": "plan-one-time", "area": "winterfell", "order": "supply-train"},
        {"do": "reveal-orders"},
        {"do": "reveal-orders", "one_time": {"white-harbor": "recruit"}},
    ),
    "a bid": ({"do": "bid", "power": 2}, {"do": "bids"}, {"do": "bids", "bids": {"stark": 1}}),
    "a house card": (
        {"do": "pick-card", "cards": ["eddard-stark"]},
        {"do": "cards", "attacker": "tywin-lannister"},
        {"do": "cards", "attacker": "tywin-lannister", "defender": "eddard-stark"},
    ),
}


def never_reveal(journal, game, kind, fate):
    another, reveal, anew = INSTEAD.get(kind, PLANNED)
    enter(journal, game, WILDLINGS)
    if fate == "cleared by a jump":
        jump_to(journal, game, "marches")
    elif fate == "replaced":
        enter(journal, game, another | {"house": "stark"}, {"do": "correct", "position": {"wildlings": 6}}, reveal)
    elif fate == "entered anew":
        enter(journal, game, anew)
    elif fate == "overtaken by the end":
        enter(journal, game, VICTORY)
    elif fate == "undone":
        undo(journal, game)
        undo(journal, game)
        enter(journal, game, WILDLINGS, anew)


@pytest.mark.parametrize(
    "fate", ["waiting", "cleared by a jump", "replaced", "entered anew", "undone", "overtaken by the end"]
)
@pytest.mark.parametrize("kind", CHOICES)
def test_a_choice_that_was_never_revealed_stays_out_of_every_download_and_log(tmp_path, kind, fate):
    before, *choices = CHOICES[kind]
    seen = []
    for place, choice in enumerate(choices):
        journal, variants = open_journal(tmp_path / str(place)), ["one-time-orders"] if "one-time" in kind else []
        game = start_game(journal, "thrones", before, players=HOUSES, variants=variants)
        enter(journal, game, choice | {"house": "stark"}, seat="stark")
        never_reveal(journal, game, kind, fate)
        backup, table = re.sub(rb"\d{4}-\d\d-\d\dT[\d:.]+", b"", saved(journal, game)), journal.open(game).table
        pages = [Tester(journal, game=game, page=page).text() for page in ("log", "my-copy")]
        seen.append((backup, pages, journal.my_copy.patch("thrones")))
        public = table.position.but(secrets={})
        assert replayed(journal, game) == journal.open(restored(journal, saved(journal, game))).table.position == public
        assert public.wildlings in (4, 6)  # the correction is in
    assert seen[0] == seen[1]


def test_of_three_cards_a_download_holds_only_the_one_that_was_drawn(journal):
    game = start_game(journal, "thrones", BATTLE, players=HOUSES, variants=["random-cards"])
    picks = {
        "stark": ["catelyn-stark", "eddard-stark", "robb-stark"],
        "lannister": ["tywin-lannister", "cersei-lannister", "tyrion-lannister"],
    }
    enter(journal, game, *({"do": "pick-card", "house": house, "cards": cards} for house, cards in picks.items()))
    enter(journal, game, {"do": "cards", "draw": {"attacker": 1, "defender": 2}})
    rows = json.dumps(json.loads(saved(journal, game))["rows"])
    assert [card for cards in picks.values() for card in cards if card in rows] == ["eddard-stark", "tywin-lannister"]
    assert replayed(journal, game) == journal.open(game).table.position


def test_a_revealed_bid_of_nothing_stays_in_the_download(journal):
    bids = [{"do": "bid", "house": "stark", "power": 0}, {"do": "bids", "bids": {"lannister": 2, "baratheon": 1}}]
    game = start_game(journal, "thrones", [*AUCTION, *bids], players=HOUSES)
    assert [row["entry"]["do"] for row in json.loads(saved(journal, game))["rows"][-2:]] == ["bid", "bids"]


def test_undoing_a_jump_does_not_say_that_secrets_were_seen(journal):
    game = start_game(journal, "thrones", [{"do": "plan", "house": "stark", "orders": {}}], players=HOUSES)
    jump_to(journal, game, "marches")
    undo(journal, game)
    assert not journal.open(game).secrets_seen


CARD = {"cards": {"stark-new-1": {"strength": 4}}}  # made up


def test_an_answer_that_the_first_release_let_through_stays_out_of_the_downloads(journal):
    game = start_game(journal, "thrones", [{"do": "plan", "house": "stark", "facts": CARD}], players=HOUSES)
    jump_to(journal, game, "marches")
    with journal.store.transaction(write=True) as db:  # it kept the answer in every later row, and in My copy
        db.execute("UPDATE rows SET answers = ? WHERE number > 0", (json.dumps(CARD),))
    journal.my_copy.amend(load_game("thrones"), CARD)
    enter(journal, game, WILDLINGS)
    backup = json.loads(saved(journal, game))
    assert [backup["my_copy"], *(row["answers"] for row in backup["rows"])] == [{}] * 4
    head = journal.open(game).head.id
    undo(journal, game)
    undo(journal, game)
    go_to(journal, game, head)
    assert journal.my_copy.patch("thrones") == {}


def test_an_answer_goes_with_the_choice_that_replaces_its_own_and_rests_on_it(journal):
    stars = {"starts": {"three": {"stars": [3, 3, 3]}}}  # made up
    orders = {"winterfell": "march-star", "white-harbor": "support-star", "the-shivering-sea": "defence-star"}
    plan = {"do": "plan", "house": "stark", "orders": orders}
    game = start_game(
        journal, "thrones", [{"do": "correct", "position": {"tracks": {"kings-court": HOUSES[::-1]}}}], players=HOUSES
    )
    enter(journal, game, plan | {"facts": stars}, plan | {"orders": orders | {"winterfell": "raid-star"}}, MARCHING[0])
    assert replayed(journal, game) == journal.open(game).table.position
    assert (b'march-star"}' in saved(journal, game), journal.my_copy.patch("thrones")) == (False, stars)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_becomes_of_the_choices_the_record_replays_to_the_public_position(journal, seed):
    rng = random.Random(seed)
    game = start_game(journal, "thrones", players=HOUSES, variants=["one-time-orders"])
    made = []
    with journal.store.transaction(write=True):
        for _ in range(150):
            open_game, luck = journal.open(game), rng.random()
            offers = open_game.game.offers(open_game.table.facts, open_game.table.position)
            choices = [entry for entry in offers if entry.secret_of()]
            made = [*made, *choices] if open_game.head.status.sealed else choices
            if luck < 0.15 and open_game.undo_to:
                undo(journal, game)
            elif luck < 0.25 or not offers:
                jump_to(journal, game, rng.choice(["planning", "wildlings", "marches"]))
            elif luck < 0.3:
                enter(journal, game, {"do": "correct", "position": {"wildlings": rng.randrange(0, 12, 2)}})
            else:
                entry = rng.choice(made if made and luck < 0.85 else offers)
                journal.enter(game, entry, step=open_game.step, entry_id=str(rng.random()))
    position = journal.open(restored(journal, saved(journal, game))).table.position
    assert replayed(journal, game) == position
    assert position.but(secrets={}) == journal.open(game).table.position.but(secrets={})
