"""The big screen only watches, and the countdown enters nothing."""

import pytest

from referee.core.errors import TableError
from referee.journal.access import BIG_SCREEN, give_seat, give_watching, renew_table_key, table_key, watching_code
from referee.journal.players import name_players
from referee.pages import router
from referee.ui.host import Host
from tests.games.ring.screens.tables import FOES, SAURON, game_at
from tests.pages.test_secrets import BATTLE, HOUSES
from tests.tables import enter, start_game
from tests.ui.tester import Tester, walk, words

PAGES = {*router.OPEN_PAGES, *router.TABLE_PAGES, *router.GAME_PAGES}


def watching(journal, game, **more):
    return Tester(journal, lan=True, seat=give_watching(journal.store, game), **more)


def parts(tester, name):
    return [node for node in walk(tester.refresh().frame["tree"]) if node[1].get("class") == name]


@pytest.mark.parametrize("title", ["thrones", "ring"])
def test_whatever_it_sends_it_has_one_page_and_changes_nothing(journal, title):
    if title == "ring":
        game, entry = game_at(journal, "moria", "tile", boxes=[FOES, SAURON]), {"do": "tile", "tile": "hiding"}
    else:
        game, entry = start_game(journal, title, players=HOUSES), {"do": "plan", "house": "stark"}
    screen = watching(journal, game)
    shown, version, code = screen.text(), journal.version(game), screen.device.route["seat"]
    assert "Waiting for" in shown and not screen.controls()
    for page in PAGES:
        screen.send("address", value=f"seat={code}&page={page}&game={game}&mend=1")
        assert (screen.text(), table_key(journal.store.folder) in screen.sent) == (shown, False)
    screen.send("address", value=f"seat={code}")
    for name in (*Tester(journal, game=game).controls(), "menu:countdown:1", "watching:end"):
        screen.send(name)
    with pytest.raises(TableError):
        enter(journal, game, entry, seat=BIG_SCREEN)
    assert (screen.text(), journal.version(game)) == (shown, version)


def test_its_code_is_in_the_menu_and_ends_on_a_tap_or_with_the_table_key(journal):
    game = start_game(journal, "ring")
    tablet = Tester(journal, game=game).tap("menu", "menu:big-screen", "watching:give")
    assert f"?seat={watching_code(journal.store, game)}" in tablet.text()
    screen = Tester(journal, lan=True, seat=watching_code(journal.store, game))
    assert "Bag End" in screen.text()
    tablet.tap("watching:end")
    assert "This table is private" in screen.refresh().text()
    screen = watching(journal, game)
    renew_table_key(journal.store)
    assert "This table is private" in screen.refresh().text()


def test_a_host_without_phones_has_only_the_countdown(journal):
    alone = Tester(journal, host=Host(journal), game=start_game(journal, "ring"), page="big-screen")
    assert "watching:give" not in alone.controls()
    assert {"menu:big-screen", "menu:countdown:3"} & set(alone.tap("menu").controls()) == {"menu:countdown:3"}


def test_a_card_is_in_the_totals_only_once_it_is_revealed(journal):
    game = start_game(journal, "thrones", BATTLE, players=HOUSES)
    picks = {"lannister": "tywin-lannister", "stark": "robb-stark"}
    enter(journal, game, *({"do": "pick-card", "house": house, "cards": [card]} for house, card in picks.items()))
    screen = watching(journal, game)
    assert [words(total) for total in parts(screen, "total")] == ["2", "1"]  # a knight against a footman
    assert "Tywin" not in screen.sent and "Robb" not in screen.sent
    enter(journal, game, {"do": "cards"})
    cards = journal.open(game).table.facts.cards
    totals = [2 + cards["tywin-lannister"].strength, 1 + cards["robb-stark"].strength]
    assert [int(words(total)) for total in parts(screen, "total")] == totals


def test_a_countdown_is_on_every_device_until_the_reveal_and_enters_nothing(journal):
    game = start_game(journal, "thrones", players=HOUSES)
    phone, screen = Tester(journal, seat=give_seat(journal.store, game, "stark")), watching(journal, game)
    devices = tablet, *_ = Tester(journal, game=game).tap("menu", "menu:countdown:3"), phone, screen
    assert journal.open(game).head.number == 0
    assert "menu:countdown:stop" not in phone.refresh().tap("menu").controls()
    enter(journal, game, {"do": "plan", "house": "stark"}, seat="stark")
    assert [len(parts(device.reload(), "countdown")) for device in devices] == [1, 1, 1]
    assert not parts(tablet.tap("menu", "menu:countdown:stop"), "countdown")
    assert not parts(tablet.tap("menu", "menu:countdown:1", "menu", "menu:pack", "pack:sheet"), "countdown")
    tablet.tap("go:game", "menu", "menu:countdown:1")
    enter(journal, game, {"do": "reveal-orders"})
    assert not any(parts(device, "countdown") for device in devices)


def test_it_shows_the_phase_and_the_players_and_puts_the_winner_of_a_tie_first(journal):
    game = start_game(journal, "thrones", BATTLE[2:4], players=HOUSES)
    name_players(journal.store, game, {"lannister": "Anna"})
    screen = watching(journal, game)
    assert [words(phase) for phase in parts(screen, "t-phases")[0][2] if "data-open" in phase[1]] == ["Marches"]
    level = {"riverrun": {"house": "lannister", "token": True}}  # two castles, as Stark has
    supply = {"stark": {"supply": 3}, "lannister": {"supply": 2}}
    last_round = {"do": "correct", "position": {"round": 10, "areas": level, "houses": supply}}
    enter(journal, game, last_round, {"do": "no-more-marches"}, {"do": "consolidate"})
    assert [words(name) for name in parts(screen, "name")] == ["Stark", "Lannister Anna", "Baratheon"]
    assert not parts(screen, "t-phases")
