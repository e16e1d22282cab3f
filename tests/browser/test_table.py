"""A tablet and three phones, in three languages, through a restart of the server."""

import json

from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from referee.journal.access import give_seat, table_key
from referee.text import render
from tests.browser.harness import PHONE, Server
from tests.tables import start_game
from tests.ui.tester import walk

LOCALES = {"baratheon": "en-GB", "lannister": "de-DE", "stark": "fr-FR"}
SECOND_ROUND = [
    {"do": "reveal-orders"},
    {"do": "no-more-raids"},
    {"do": "march", "from": "stoney-sept", "to": {"harrenhal": {"footman": 1}}, "order": "march"},
    {"do": "march", "from": "dragonstone", "to": {"crackclaw-point": {"knight": 1}}, "order": "march"},
    {"do": "no-more-marches"},
    {"do": "consolidate"},
]


def take_seat(device, tablet, house):
    tablet.tap(f"seat:{house}")
    link = tablet.text(".invitation code")
    tablet.tap("seat:done")
    # The code names this computer's network address; the test stays on loopback.
    return device(f"{tablet.page.url.split('?')[0]}?{link.split('?')[1]}", size=PHONE, locale=LOCALES[house])


def answer(phone, *taps):
    phone.control(taps[0]).wait_for()
    phone.tap(*taps)


def catch_up(tablet, server, game):
    tablet.sees(render(server.journal.open(game).head.story), ".undo")


def test_a_round_with_secret_orders_an_auction_and_a_battle(device, tmp_path):
    with Server(tmp_path, keyed=True) as server:
        game = start_game(server.journal, "thrones", SECOND_ROUND, players=list(LOCALES))
        tablet = device(server.address(key=table_key(tmp_path), game=game)).tap("menu", "menu:seats")
        phones = baratheon, lannister, stark = [take_seat(device, tablet, house) for house in LOCALES]
        assert [phone.page.get_attribute("html", "lang") for phone in phones] == ["en", "de", "fr"]
        tablet.tap("go:game", "card:i:supply", "card:ii:clash-of-kings", "card:iii:last-days-of-summer", "resolve")

        for bids in ((2, 1, 0), (0, 1, 2), (1, 0, 2)):
            for phone, bid in zip(phones, bids, strict=True):
                answer(phone, f"bid:{bid}", "send")
            catch_up(tablet, server, game)
            tablet.tap("reveal")
        position = server.journal.open(game).table.position
        assert position.tracks["fiefdoms"] == ("stark", "lannister", "baratheon")
        assert [position.houses[house].power for house in LOCALES] == [2, 3, 1]

        answer(stark, "plan:winterfell", "token:consolidate", "plan:white-harbor", "token:defence", "send")
        answer(lannister, "plan:harrenhal", "token:defence", "send")
        answer(baratheon, "plan:crackclaw-point", "token:march")
        entered = server.journal.open(game).head.number
        server.kill()
        baratheon.page.wait_for_selector("#referee[data-offline=true]", state="attached")
        baratheon.control("send").tap()  # while the server is away: it must still count, and only once
        server.start()
        baratheon.settle()
        catch_up(tablet, server, game)
        assert server.journal.open(game).head.number == entered + 1

        tablet.tap("reveal", "no-swap", "area:crackclaw-point", "area:harrenhal", "march")
        answer(baratheon, "card:stannis-baratheon", "lay-face-down")
        answer(lannister, "card:kevan-lannister", "lay-face-down")
        catch_up(tablet, server, game)
        assert "Stannis" not in tablet.text() + lannister.text() + stark.text()
        tablet.tap("show-cards")
        # 2 + 3 against 1 + 1 + 1, and Stannis's sword takes the footman. Only Winterfell's power is left to collect.
        stark.sees("Tour 3", ".bar")
        lannister.sees("Runde 3", ".bar")
        position = server.journal.open(game).table.position
        assert (position.areas["harrenhal"].house, position.houses["stark"].power) == ("baratheon", 3)


def frames(player, since):
    """What has come down the websocket. Nothing but our one component may be in it."""
    messages = [ForwardMsg.FromString(data) for data in player.received]
    whole = {message.hash: message for message in messages if not message.ref_hash}
    deltas = [whole.get(message.ref_hash or message.hash, message).delta for message in messages[since:]]
    elements = [delta.new_element for delta in deltas if delta.HasField("new_element")]
    assert {element.WhichOneof("type") for element in elements} <= {"bidi_component"}
    return {without_counters(json.loads(element.bidi_component.bytes)) for element in elements}


def without_counters(frame):
    for _, attributes, _ in walk(frame["tree"]):
        attributes.pop("key", None)
        attributes.pop("data-shows", None)
    return json.dumps(frame)


def next_frames(player, since):
    for _ in range(300):
        if received := frames(player, since):
            return received
        player.page.wait_for_timeout(100)
    raise AssertionError("the change never reached this device")


def test_no_secret_reaches_another_browsers_websocket(device, server):
    """Stark changes his order twice. If the others are sent the same both times, nothing in it tells the order."""
    game = start_game(server.journal, "thrones", players=list(LOCALES))
    codes = [give_seat(server.journal.store, game, house) for house in ("stark", "lannister")]
    stark, lannister = (device(server.address(seat=code), size=PHONE) for code in codes)
    others, sent = (device(server.address(game=game)), lannister), []
    for token in ("support", "march-star", "raid"):
        marks = [len(player.received) for player in others]
        stark.tap(*(["change"] if sent else []), "plan:winterfell", f"token:{token}", "send")
        assert server.journal.open(game).table.position.secrets["stark"].orders == {"winterfell": token}
        sent.append([next_frames(player, mark) for player, mark in zip(others, marks, strict=True)])
    assert sent[1] == sent[2]
