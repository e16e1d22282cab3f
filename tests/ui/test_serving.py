"""Starting and serving contact no outside host. Every look-up is met by a stub, so nothing leaves the loopback."""

import os
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest
from streamlit.web import cli
from websockets.exceptions import InvalidHandshake

from referee.core.journal.keys import table_key
from referee.ui import serve
from referee.ui.server import addresses
from tests.browser.harness import ROOT, Server, free_port
from tests.socket_client import SocketClient, open_socket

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
    server = Server(folder, command=["-c", WATCHED, *command]).start()
    try:
        with pytest.raises(InvalidHandshake), open_socket(server.port, origin="http://elsewhere.test"):
            pass
        with SocketClient(server, page="rules"):
            pass
    finally:
        server.kill()
    return [line for line in server.log.read_text().splitlines() if line.startswith("OUTSIDE")]


@pytest.mark.parametrize("command", [("referee", "--port"), ("streamlit", "run", "app.py", "--server.port")])
def test_neither_starting_nor_a_foreign_origin_makes_the_server_look_outside(tmp_path, command):
    assert outside_hosts(tmp_path, *command) == []


def test_the_stub_does_catch_streamlit_when_it_is_not_disarmed(tmp_path):
    (script := tmp_path / "bare.py").write_text("import streamlit\n")
    assert outside_hosts(tmp_path, "streamlit", "run", str(script), "--server.port")


def test_the_installed_app_has_the_settings_of_the_checkout():
    installed = serve.SCRIPT.parent / ".streamlit" / "config.toml"
    assert installed.read_text() == (ROOT / ".streamlit" / "config.toml").read_text()


def adapter(name, *ips):
    return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])


def test_lan_prints_the_home_network_with_a_key_that_lasts_until_it_is_renewed(tmp_path, monkeypatch, capsys):
    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("wlan0", ("fe80::1", 0, 2), "192.0.2.7"),
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(serve, "_claim", lambda host, port: None)
    monkeypatch.setattr(cli, "main", lambda flags, prog_name: print(*flags))
    keys = []
    for new_key in (False, False, True):
        serve.serve(8600, True, tmp_path, new_key)
        keys.append(table_key(tmp_path))
        printed = capsys.readouterr().out
        assert printed.splitlines()[0].endswith(f"http://192.0.2.7:8600/?key={keys[-1]}")
        assert "█" in printed
        assert "--server.address=0.0.0.0" in printed
    assert keys[0] == keys[1] != keys[2]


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
