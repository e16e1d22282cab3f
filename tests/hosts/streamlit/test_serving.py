"""Starting and serving contact no outside host. Every look-up is met by a stub, so nothing leaves the loopback."""

import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest
from websockets.exceptions import InvalidHandshake

from referee.hosts.streamlit import addresses, serve
from referee.journal.access import table_key
from tests.browser.harness import ROOT, Server, free_port
from tests.socket_client import SocketClient, open_socket

STARTS = [("referee", "--port"), ("streamlit", "run", "app.py", "--server.port")]
WATCHED = """
import runpy, sys

def stub(event, arguments):
    if event in ("socket.connect", "socket.sendto"):
        host = arguments[1][0] if isinstance(arguments[1], tuple) else None
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    else:
        return
    if host not in (None, "127.0.0.1", "::1", "localhost"):
        print("OUTSIDE", host, flush=True)
        raise OSError("stubbed")

sys.addaudithook(stub)
runpy.run_module(sys.argv.pop(1), run_name="__main__")
"""


def outside_hosts(folder, *command):
    """With a key, since only then does a foreign origin get as far as Streamlit."""
    server = Server(folder, keyed=True, command=["-c", WATCHED, *command]).start()
    try:
        with pytest.raises(InvalidHandshake), open_socket(server.port, origin="http://elsewhere.test"):
            pass
        with SocketClient(server, page="rules", key=table_key(folder)):
            pass
    finally:
        server.kill()
    return [line for line in server.log.read_text().splitlines() if line.startswith("OUTSIDE")]


@pytest.mark.parametrize("command", STARTS)
def test_neither_starting_nor_a_foreign_origin_makes_the_server_look_outside(tmp_path, command):
    assert outside_hosts(tmp_path, *command) == []


def test_the_stub_does_catch_streamlit_when_it_is_not_disarmed(tmp_path):
    (script := tmp_path / "bare.py").write_text("import streamlit\n")
    assert outside_hosts(tmp_path, "streamlit", "run", str(script), "--server.port")


def test_the_installed_app_has_the_settings_of_the_checkout():
    installed = serve.SCRIPT.parent / ".streamlit" / "config.toml"
    assert installed.read_text() == (ROOT / ".streamlit" / "config.toml").read_text()


@pytest.mark.parametrize(("bound_to", "needed"), [("127.0.0.1", False), ("0.0.0.0", True), (None, True)])
def test_a_server_that_others_can_reach_always_asks_for_the_key(bound_to, needed, monkeypatch):
    monkeypatch.delenv(addresses.LAN, raising=False)
    assert addresses.key_is_needed(bound_to) is needed


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", port := free_port())):
        command = [sys.executable, "-m", "referee", "--port", str(port), "--data", str(tmp_path)]
        started = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (started.returncode, started.stdout) == (2, "")
    assert f"Port {port} cannot be used" in started.stderr


OPEN_SETTINGS = {
    "STREAMLIT_SERVER_ENABLE_CORS": "false",
    "STREAMLIT_SERVER_ENABLE_XSRF_PROTECTION": "false",
    "STREAMLIT_SERVER_ALLOWED_HOSTS": "*",
}
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}
OWN = [
    {"Host": "127.0.0.1:8501"},
    {"Host": "localhost:8501", "Origin": "http://localhost:8501"},
    {"Host": "[::1]:8501", "Origin": "http://[::1]:8501"},
    {"Host": "LOCALHOST", "Origin": "https://localhost"},
]
FOREIGN = [
    {"Host": "elsewhere.test:8501", "Origin": "http://elsewhere.test:8501"},
    {"Host": "elsewhere.test:8501"},
    {"Host": "localhost.elsewhere.test"},
    {"Host": "127.0.0.1:8501", "Origin": "http://elsewhere.test"},
    {"Host": "127.0.0.1:8501", "Origin": "http://127.0.0.1.elsewhere.test"},
    {"Host": "127.0.0.1:8501", "Origin": "null"},
]


def get(server, path, headers):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("GET", path, headers=headers)
        answer = connection.getresponse()
        return answer.status, answer.read().decode()


def statuses(server, headers):
    """Of the page, of a route of Streamlit's, and of the websocket."""
    asked = (("/", headers), ("/_stcore/host-config", headers), ("/_stcore/stream", headers | UPGRADE))
    return [get(server, *request)[0] for request in asked]


@pytest.mark.parametrize("command", STARTS)
def test_without_a_key_only_the_loopback_gets_in_whatever_streamlit_allows(tmp_path, command):
    server = Server(tmp_path, command=["-m", *command])
    server.environment |= OPEN_SETTINGS
    with server:
        assert [statuses(server, headers) for headers in OWN] == [[200, 200, 101]] * len(OWN)
        assert [statuses(server, headers) for headers in FOREIGN] == [[403, 403, 403]] * len(FOREIGN)
        assert "REFEREE_LAN=1" in get(server, "/", FOREIGN[0])[1]
        page = get(server, "/", OWN[0])[1]
        assert page.index("too old") < page.index("toArray") < page.index("./static/js/index.")


def test_with_a_key_a_proxy_may_bring_its_own_name_and_folder(tmp_path):
    server = Server(tmp_path, keyed=True)
    server.environment |= {"STREAMLIT_SERVER_BASE_URL_PATH": "games"}
    with server:
        assert get(server, "/games/_stcore/stream", FOREIGN[0] | UPGRADE)[0] == 101
        assert "too old" in get(server, "/games/", FOREIGN[0])[1]
