import json
import re

import pytest

from referee.games.thrones.model.ids import VARIANTS
from referee.journal.access import table_key
from referee.journal.backup_file import MAX_BACKUP_BYTES
from tests.browser.harness import Server
from tests.journal.backups import saved
from tests.tables import start_game

AWKWARD = "<b>*x*</b> :red[y] ![](z)"
HOUSES = ["stark", "lannister", "baratheon"]
EVERY_BOX = {
    "ring": {"boxes": ["friends-and-foes", "sauron", "dark-tiles"]},
    "thrones": {
        "players": [*HOUSES, "greyjoy", "tyrell", "martell"],
        "variants": [variant for variant in VARIANTS if variant != "three-players"],
    },
}


def test_a_browser_without_the_table_key_sees_no_game(device, tmp_path):
    with Server(tmp_path, keyed=True) as server:
        game = start_game(server.journal, "ring", name="Second breakfast")
        stranger = device(server.address())
        for address in (server.address(game=game), server.address(game=game, key="guess")):
            stranger.open(address)
            assert "This table is private" in stranger.text()
        assert not [data for data in stranger.received if b"breakfast" in data or b"Frodo" in data]
        assert "Second breakfast" in device(server.address(key=table_key(tmp_path))).text()


def test_a_symbol_is_found_by_its_look_and_on_the_wall(device, server):
    player = device(server.address()).tap("home:rules", "rule:ring.symbol.sundial")
    assert "next event" in player.text(".sheet")
    player.page.go_back()
    player.page.locator(".sheet").wait_for(state="detached")
    player.control("query").press_sequentially("carre noir")
    player.settle()
    player.touch(player.page.locator(".result").first)
    assert player.page.url.endswith("rule=ring.symbol.roll")
    player.reload()
    assert "Roll the die" in player.text(".sheet")


def test_back_closes_a_sheet_and_never_opens_a_closed_one(device, server):
    game = start_game(server.journal, "ring")
    player = device(server.address()).tap(f"game:{game}", "menu")
    player.page.go_back()
    player.page.locator(".sheet").wait_for(state="detached")
    player.settle()
    assert player.page.url.endswith(game)
    player.tap("menu", "menu:aid", "rule:ring.symbol.sundial").reload()
    player.tap("rule-sheet:close", "go:game").page.go_back()
    player.control("new:ring").wait_for()


def test_a_new_question_starts_at_the_top(device, server):
    game = start_game(server.journal, "thrones", [{"do": "reveal-orders"}, {"do": "no-more-raids"}], players=HOUSES)
    player = device(server.address(game=game))
    player.page.add_style_tag(content="#referee .ask { max-height: 80px }")
    assert player.page.locator(".ask").evaluate("(ask) => (ask.scrollTo(0, 30), ask.scrollTop)") == 30
    player.tap("area:winterfell")
    assert player.page.locator(".ask").evaluate("(ask) => ask.scrollTop") == 0


def test_a_tap_on_a_dead_socket_counts_once(device, server):
    game = start_game(server.journal, "thrones", [{"do": "reveal-orders"}], players=HOUSES)
    player = device(server.address(game=game))
    player.page.evaluate("() => { WebSocket.prototype.send = () => {}; }")  # open, as after a sleep, but unheard
    player.control("no-more").tap()
    player.page.wait_for_selector("#referee[data-offline=true]", state="attached")
    player.sees("No more marches")
    assert server.journal.open(game).head.number == 2


def test_a_double_tap_never_advances_two_steps(device, server):
    game = start_game(server.journal, "thrones", [{"do": "reveal-orders"}], players=HOUSES)
    player = device(server.address(game=game))
    box = player.control("no-more").bounding_box()  # "no more marches" will appear on the same spot
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    finger, now = player.context.new_cdp_session(player.page), player.page.evaluate("Date.now()") / 1000
    for later in (0, 0.2):  # the touches carry their own times, however slow this machine is
        finger.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point], "timestamp": now + later}
        )
        finger.send(
            "Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [], "timestamp": now + later + 0.02}
        )
        player.sees("No more marches")
        player.settle()
    assert server.journal.open(game).head.number == 2


def test_a_name_stays_text_and_a_backup_comes_back_through_the_browser(device, server, tmp_path):
    player = device(server.address(game=start_game(server.journal, "ring"), page="files"))
    player.type("name", AWKWARD)
    with player.page.expect_download() as download:
        player.tap("backup")
    assert json.loads(download.value.path().read_bytes())["name"] == AWKWARD
    with (huge := tmp_path / "film.mp4").open("wb") as file:
        file.truncate(MAX_BACKUP_BYTES + 1)
    player.tap("go:game", "go:home").control("restore").set_input_files(huge)
    player.sees("The limit is 100 MB")
    player.control("restore").set_input_files(download.value.path())
    player.sees("holds nothing new")
    assert player.tap("go:home").text().count(AWKWARD) == 1


def test_a_backup_too_large_for_one_message_travels_both_ways(device, tmp_path):
    with Server(tmp_path / "data") as server:
        backup = json.loads(saved(server.journal, start_game(server.journal, "ring", [{"do": "answer"}])))
        first, row = backup["rows"]
        row["story"]["values"] = {"padding": "é" * 500_000}
        backup |= {
            "rows": [first, *(row | {"parent": place} for place in range(26))],
            "head": 26,
            "started": "2020-01-01T00:00:00Z",
        }
        (file := tmp_path / "long.json").write_text(json.dumps(backup, ensure_ascii=False), "utf-8")
        assert file.stat().st_size > 26_000_000
        player = device(server.address())
        player.control("restore").set_input_files(file)
        player.page.locator(".travelling").wait_for()
        player.sees("1 game has been restored")
        with player.tap("menu", "menu:files").page.expect_download() as again:
            player.tap("backup")
        assert json.loads(again.value.path().read_bytes())["rows"] == backup["rows"]


@pytest.mark.parametrize("title", EVERY_BOX)
def test_the_aid_prints_on_a_sheet_or_two(device, server, title):
    game = start_game(server.journal, title, **EVERY_BOX[title])
    pdf = device(server.address(game=game, page="aid"), locale="de-DE").page.pdf(format="A4")
    assert len(re.findall(rb"/Type /Page\b", pdf)) in (1, 2)
