"""The pages that every game shares."""

import json
from base64 import b64decode
from pathlib import Path

import pytest

from referee.files.record import read_record
from referee.games import GAMES, load_game
from referee.journal.access import give_seat, table_key
from referee.journal.game_list import list_games
from referee.pages import play, router
from referee.pages.files import file_name
from tests.tables import enter, open_journal, start_game, start_recorded
from tests.ui.tester import FAULTS, Tester, walk

RECORDS = Path(__file__).parents[1] / "records"
FINISHED = {
    "thrones": RECORDS / "thrones" / "three-houses.yaml",
    "ring": RECORDS / "ring" / "base-2-ring-destroyed.yaml",
}
HOUSES = ["stark", "lannister", "baratheon"]
AWKWARD = "<b>*x*</b> :red[y] ![](z)"
PAGES = sorted({*router.OPEN_PAGES, *router.TABLE_PAGES, *router.GAME_PAGES})


@pytest.fixture
def marching(journal):
    entries = [{"do": "reveal-orders"}, {"do": "no-more-raids"}]
    return start_game(journal, "thrones", entries, name=AWKWARD, players=HOUSES)


def march(tester, origin, target):
    return tester.tap(f"area:{origin}", f"area:{target}", "token:march")


def upload(tester, name, text):
    tester.upload(name, text.encode()).work()


@pytest.mark.parametrize("language", ["en", "de", "fr"])
@pytest.mark.parametrize("title", GAMES)
def test_every_page_is_drawn_in_every_language(journal, title, language):
    game = start_recorded(journal, FINISHED[title], 40)
    for page in PAGES:
        for place in ({"game": game}, {"title": title}):
            tester = Tester(journal, locale=language, page=page, **place)
            assert (tester.frame["language"], "menu" in tester.controls()) == (language, True)


def test_a_device_starts_in_its_browsers_language_and_can_choose_another(journal):
    tester = Tester(journal, locale="fr-CA", page="settings")
    assert tester.frame["language"] == "fr"
    remembered = tester.tap("language:de", "theme:dark").frame["lasting"]
    later = Tester(journal, locale="fr-CA", memory=remembered)
    assert (later.frame["language"], later.frame["theme"], Tester(journal, locale="sv").frame["language"]) == (
        "de",
        "dark",
        "en",
    )


@pytest.mark.parametrize("key", [None, "", "wrong"])
def test_without_the_key_no_page_shows_a_game_and_no_tap_changes_one(journal, marching, key):
    version = journal.version(marching)
    for page in PAGES:
        stranger = Tester(journal, lan=True, game=marching, page=page, **({} if key is None else {"key": key}))
        assert (stranger.controls(), "Round" in stranger.text()) == ({}, False)
        for stamp in ("notice", f" {marching}/2"):
            stranger.send("undo", stamp=stamp)
    assert journal.version(marching) == version


def test_renewing_the_key_keeps_this_device_and_shuts_out_the_others(journal, marching):
    key = table_key(journal.store.folder)
    tablet, other = (Tester(journal, lan=True, key=key, page="settings") for _ in range(2))
    tablet.tap("key:renew", "key:sure", "go:home", f"game:{marching}")
    tablet.send("address", f"?key={key}&page=settings")  # the browser's Back
    assert "key:renew" in tablet.controls()
    assert "This table is private" in other.refresh().text()


def test_a_seats_code_opens_its_own_seat_and_nothing_else(journal, marching):
    other_game = start_game(journal, "ring", name="Another game")
    code = give_seat(journal.store, marching, "stark")
    table_pages = [page for page in PAGES if page not in {*router.OPEN_PAGES, *router.SEAT_PAGES}]
    at_home = Tester(journal, lan=True, seat=code).text()
    for page in table_pages:
        assert Tester(journal, lan=True, seat=code, game=other_game, page=page).text() == at_home
    for page in PAGES:
        phone = Tester(journal, lan=True, seat=code, page=page)
        assert table_key(journal.store.folder) not in phone.sent
        assert not [name for name in phone.controls() if name.startswith(("undo", "redo", "line:", "key:"))]
    assert not Tester(journal, lan=True, key=code).controls()
    assert not Tester(journal, lan=True, seat="stark", game=marching).controls()


def test_a_tap_made_on_an_earlier_step_changes_nothing(journal, marching):
    tablet, second = Tester(journal, game=marching), Tester(journal, game=marching)
    tablet.tap("no-more")
    second.send("undo")
    assert journal.open(marching).head.number == 3
    assert "already moved on" in second.text()


def test_a_late_tap_that_only_leads_somewhere_still_counts(journal, marching):
    slept = Tester(journal, seat=give_seat(journal.store, marching, "stark"))
    Tester(journal, game=marching).tap("no-more")
    assert slept.tap("go:rules").frame["address"]["page"] == "rules"


def test_undo_takes_back_only_what_it_named(journal):
    game = start_game(journal, "thrones", [{"do": "plan", "house": "stark", "orders": {}}], players=HOUSES)
    tablet = Tester(journal, game=game)
    enter(journal, game, {"do": "plan", "house": "lannister", "orders": {}})
    assert "already moved on" in tablet.tap("undo").text()
    assert journal.open(game).head.number == 2
    tablet.tap("undo")
    assert journal.open(game).head.number == 1


def test_the_log_and_undo_say_what_a_correction_and_an_answer_changed(journal, marching):
    enter(journal, marching, {"do": "correct", "position": {"wildlings": 4, "houses": {"stark": {"supply": 6}}}})
    assert "supply marker to 6, and 1 more" in Tester(journal, game=marching).text()
    enter(journal, marching, {"do": "answer", "facts": {"cards": {"stark-new-1": {"strength": 4}}}})  # made up
    assert "Correction: Stark card 1 · strength: 4" in Tester(journal, game=marching).text()
    log = Tester(journal, game=marching, page="log").text()
    assert all(change in log for change in ("strength: 4", "supply marker to 6", "wildling marker to 4"))


def test_a_correction_that_moves_no_piece_is_named_too(journal):
    game = start_game(journal, "ring", [{"do": "correct", "position": {"ring_used": True}}])
    assert "Correction: Use of the Ring" in Tester(journal, game=game).text()


def test_french_punctuation_never_starts_a_line(journal):
    aid = Tester(journal, locale="fr", page="aid").text()
    assert ("\xa0;" in aid, " ;" in aid, " : " in aid) == (True, False, False)


def test_a_long_story_has_every_line_in_one_of_its_chapters(journal):
    game = start_recorded(journal, FINISHED["ring"], -1)
    tablet = Tester(journal, game=game, page="log")
    chapters = [name for name in tablet.controls() if name.startswith("chapter:")]
    lines = [name for chapter in chapters for name in tablet.tap(chapter).controls() if name.startswith("line:")]
    assert (len(chapters), len(lines), len(set(lines))) == (7, *[journal.open(game).head.number + 1] * 2)


def test_a_half_made_entry_survives_a_restart(journal, marching):
    before = Tester(journal, game=marching).tap("area:kingswood", "area:storms-end")
    after = Tester(open_journal(journal.store.folder), game=marching, memory=before.frame["memory"]).tap("token:march")
    assert "storms-end" in journal.open(marching).table.position.areas
    assert "Storm's End" in after.text()


def test_memory_that_no_longer_fits_is_dropped(journal, marching):
    memory = Tester(journal, game=marching).tap("area:kingswood").frame["memory"]
    assert "no-more" in Tester(journal, game=marching, memory=dict.fromkeys(memory, "[1")).controls()


def test_any_line_is_two_taps_away_and_the_abandoned_one_can_be_returned_to(journal, marching):
    tablet = march(Tester(journal, game=marching), "kingswood", "storms-end").tap("go:log")
    lines = [name for name in tablet.controls() if name.startswith("line:")]
    tablet.tap(lines[-1], "rewind:go")
    assert journal.open(marching).head.number == 0
    tablet.tap("reveal", "go:log")
    assert "1 abandoned line" in tablet.text()
    tablet.tap(next(name for name in tablet.controls() if name.startswith("line:")), "rewind:go")
    assert "storms-end" in journal.open(marching).table.position.areas


@pytest.mark.parametrize("title", GAMES)
def test_a_finished_game_has_its_chart_its_record_and_its_backup(journal, title, tmp_path):
    game = start_recorded(journal, FINISHED[title])
    ended = journal.open(game)
    tablet = Tester(journal, page="past").tap(f"game:{game}")
    assert len([node for node in walk(tablet.frame["tree"]) if node[0] == "polyline"]) == 2 * 3  # lines and legend
    tablet.tap("menu", "menu:files")
    replayed = read_record(tablet.download("record").encode(), load_game).replay()
    assert (replayed.refusals, replayed.table.position) == ([], ended.table.position)
    backup = tablet.download("backup")
    elsewhere = open_journal(tmp_path / "elsewhere")
    upload(Tester(elsewhere), "restore", backup)
    assert elsewhere.open(list_games(elsewhere.store)[0].id).table.position == ended.table.position


def test_a_name_stays_text_on_the_screens_and_in_the_files(journal, marching):
    assert AWKWARD in Tester(journal).text()
    download = Tester(journal, game=marching, page="files").tap("backup").frame["download"]
    assert (download["name"], json.loads(b64decode(download["data"]))["name"]) == (
        "thrones-b-x-b-red-y-z.backup.json",
        AWKWARD,
    )


@pytest.mark.parametrize(
    ("name", "spelled"),
    [
        ("../../Übung\0", "-ubung"),
        ("Straße", "-strasse"),
        ("Cœur, Sø", "-coeur-so"),
        ("Игра", "-игра"),
        (" ", ""),
    ],
)
def test_a_file_name_keeps_every_letter(name, spelled):
    assert file_name(name, "ring", ".yaml") == f"ring{spelled}.yaml"


@pytest.mark.parametrize("name", ["   ", "\xa0\u200b"])
def test_a_game_whose_name_cannot_be_seen_goes_by_its_title(journal, marching, name):
    tablet = Tester(journal, game=marching, page="files").tap("name", value=name).tap("go:game", "go:home")
    assert "Resume a game A Game of Thrones Round 1" in tablet.text()


@pytest.mark.parametrize(("answer", "taken"), [("offer:take", {"strength": 4}), ("offer:leave", {})])
def test_a_restore_shows_what_my_copy_would_gain_and_asks(journal, marching, tmp_path, answer, taken):
    thrones, other = load_game("thrones"), open_journal(tmp_path / "other")
    journal.my_copy.amend(thrones, {"cards": {"stark-new-1": {"strength": 4, "swords": 2}}})  # made up
    other.my_copy.amend(thrones, mine := {"cards": {"stark-new-1": {"swords": 1}}})
    backup = Tester(journal, game=marching, page="files").download("backup")
    upload(owner := Tester(other), "restore", backup)
    assert ("Stark card 1 · strength: 4" in owner.text(), "swords" in owner.text()) == (True, False)
    assert other.my_copy.patch("thrones") == mine
    reloaded = Tester(other, memory=owner.frame["memory"], **owner.frame["address"])
    assert "no-more" in reloaded.tap(answer).controls()
    assert other.my_copy.patch("thrones") == {"cards": {"stark-new-1": {"swords": 1} | taken}}


def test_a_game_is_renamed_and_archived(journal, marching):
    tablet = (
        Tester(journal, game=marching, page="files")
        .tap("name", value="Boxing Day")
        .tap("archive", "go:game", "go:home")
    )
    assert "1 archived game Boxing Day" in tablet.text()


def test_my_copy_passes_to_another_owner(journal, tmp_path):
    patch = {"cards": {"stark-new-1": {"name": AWKWARD, "strength": 4}}}  # made up
    journal.my_copy.amend(load_game("thrones"), patch)
    exported = Tester(journal, page="my-copy").download("my-copy:export")
    other = open_journal(tmp_path / "other")
    upload(owner := Tester(other, page="my-copy"), "my-copy:import", exported)
    assert other.my_copy.patch("thrones") == patch
    owner.tap("forget:cards.stark-new-1.name")
    assert other.my_copy.patch("thrones") == {"cards": {"stark-new-1": {"strength": 4}}}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("game: ring", "this copy is for “ring”"),
        ("game: thrones\nformat: 99", "later Table Referee"),
        ("game: thrones\nfacts: {cards: {robb-stark: {strength: -1}}}", "facts.cards.robb-stark.strength"),
    ],
)
def test_a_copy_that_does_not_fit_is_refused_with_its_cause(journal, text, cause):
    upload(owner := Tester(journal, page="my-copy"), "my-copy:import", text)
    assert (cause in owner.text(), journal.my_copy.patch("thrones")) == (True, {})


def test_a_fault_in_a_screen_shows_no_traceback_and_leaves_a_way_on(journal, marching, monkeypatch):
    monkeypatch.setattr(play, "screens_of", lambda title: 1 / 0)
    monkeypatch.setattr(FAULTS, "emit", lambda record: None)
    tablet = Tester(journal, game=marching)
    assert "ZeroDivision" not in tablet.sent
    assert "The game is set up" in tablet.tap("go:log").text()


def test_lookup_keeps_to_the_boxes_in_play(journal, marching):
    def found(**place):
        return [
            name
            for name in Tester(journal, page="rules", **place).tap("query", value="siege engine").controls()
            if ":thrones.siege" in name
        ]

    assert found() and not found(game=marching)


@pytest.mark.parametrize("query", ['"*(^', "zzzzqqq", "\0"])
def test_an_odd_search_gets_a_helpful_empty_result(journal, query):
    assert "Try the name of a piece" in Tester(journal, page="rules").tap("query", value=query).text()


def test_a_rule_has_its_own_address(journal):
    tester = Tester(journal, rule="thrones.port.capacity")
    assert "Source:" in tester.text()
    assert tester.tap("rule-sheet:close").frame["address"] == {}
    assert "No such rule" in Tester(journal, rule="../../etc").text()


def test_the_aid_has_exactly_the_boxes_in_play(journal):
    def aid(*boxes):
        game = start_game(journal, "ring", boxes=list(boxes))
        return json.dumps(Tester(journal, game=game, page="aid").frame["tree"])

    assert ("ring.foes." in aid(), "ring.foes." in aid("friends-and-foes"), "ring.foes." in aid("sauron")) == (
        False,
        True,
        False,
    )


def test_rules_open_on_the_symbols_but_a_reload_keeps_the_query(journal):
    game = start_game(journal, "ring", players=["frodo", "sam"])
    tablet = Tester(journal, game=game).tap("go:rules").tap("query", value="siege engine")
    assert Tester(journal, game=game, page="rules", memory=tablet.frame["memory"]).controls()["query"]["value"]
    assert tablet.tap("go:game", "go:rules").controls()["query"]["value"] == ""
