"""The address that the QR codes lead to, on made-up interfaces, and the code in a terminal."""

import io
import os
import sys

import ifaddr
import pytest
import segno
from rich.console import Console
from rich.text import Text
from streamlit.web import cli

from referee.hosts.streamlit import serve
from referee.hosts.streamlit.addresses import addresses_beside, lan_hosts
from referee.hosts.streamlit.terminal_code import print_code
from referee.journal.access import give_seat, seat_of, table_key
from referee.journal.upkeep import Upkeep
from referee.ui.host import Host, Network
from tests.browser.harness import free_port
from tests.tables import open_journal, start_game
from tests.ui.tester import Tester

LINK = "http://192.168.178.123:8501/?key=0123456789abcdef"


def adapter(name, ip, description=None):
    """On Windows, ifaddr gives the adapter its description, and the address the adapter's name."""
    return ifaddr.Adapter(name, description or name, [ifaddr.IP(ip, 24, name), ifaddr.IP(("fe80::1", 0, 2), 64, name)])


@pytest.fixture
def interfaces(monkeypatch):
    adapters = [adapter("lo", "127.0.0.1"), adapter("en5", "169.254.3.4")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    return adapters


@pytest.mark.parametrize(
    ("real", "other"),
    [
        (("Ethernet", "10.0.0.23", "Realtek PCIe GbE"), ("Ethernet 2", "192.168.56.7", "VirtualBox Host-Only Adapter")),
        (("WLAN", "172.30.1.9", "Intel(R) AX201"), ("vEthernet (WSL)", "172.20.0.5", "Hyper-V Virtual Ethernet")),
        (("Wi-Fi", "192.168.178.20", "Intel(R) AX201"), ("LAN* 2", "192.168.137.2", "Wi-Fi Direct Virtual Adapter")),
        (("Ethernet", "10.0.0.23", "Realtek PCIe GbE"), ("Work", "192.168.3.9", "TAP-Windows Adapter V9")),
        # Hyper-V's external switch takes over the real address.
        (
            ("vEthernet (External)", "10.0.0.23", "Hyper-V Virtual Ethernet Adapter #2"),
            ("vEthernet (Default Switch)", "192.168.80.1", "Hyper-V Virtual Ethernet Adapter"),
        ),
        (("en0", "192.168.178.20"), ("bridge100", "192.168.64.2")),
        (("en0", "10.0.0.23"), ("utun4", "192.168.3.9")),
        (("wlp3s0", "10.0.0.23"), ("enp0s1", "192.168.1.5")),
        (("br0", "10.0.0.23"), ("br-3f2a", "192.168.16.2")),
        (("eth0", "10.0.0.23"), ("unheard-of0", "192.168.49.1")),
    ],
)
def test_the_real_network_comes_first_and_the_other_is_kept(interfaces, real, other):
    interfaces += [adapter(*other), adapter(*real)]
    assert list(lan_hosts().items()) == [(real[1], real[0]), (other[1], other[0])]


def test_lan_prints_the_home_network_with_a_key_that_lasts_until_it_is_renewed(
    interfaces, tmp_path, monkeypatch, capsys
):
    interfaces += [adapter("docker0", "172.17.0.1"), adapter("wlan0", "192.0.2.7")]
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(serve, "_claim", lambda host, port: None)
    monkeypatch.setattr(cli, "main", lambda flags, prog_name: print(*flags))
    keys = []
    for new_key in (False, False, True):
        serve.serve(8600, True, tmp_path, new_key)
        keys.append(table_key(tmp_path))
        printed = capsys.readouterr().out
        assert printed.splitlines()[0].endswith(f"http://192.0.2.7:8600/?key={keys[-1]}")
        assert "▄" in printed
        assert f"http://172.17.0.1:8600/?key={keys[-1]}" in printed
        assert f"http://127.0.0.1:8600/?key={keys[-1]}&page=settings" in printed
        assert "--server.address=0.0.0.0" in printed
    assert keys[0] == keys[1] != keys[2]


@pytest.mark.parametrize("damaged", ["header", "seats"])
def test_a_new_key_is_made_on_a_damaged_journal(journal, monkeypatch, damaged):
    store, game = journal.store, start_game(journal, "ring")
    key, code = table_key(store.folder), give_seat(store, game, "frodo")
    with store.transaction() as db:
        (page,) = db.execute("SELECT rootpage - 1 FROM sqlite_schema WHERE name = 'seats'").fetchone()
    Upkeep(journal).finish()
    with store.path.open("r+b") as file:
        file.seek(4096 * page if damaged == "seats" else 0)
        file.write(b"?" * 100)
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(cli, "main", lambda flags, prog_name: None)
    serve.serve(free_port(), False, store.folder, new_key=True)
    mended = open_journal(store.folder)
    assert list(store.folder.glob("damaged-*.sqlite"))
    assert (table_key(store.folder) == key, seat_of(mended.store, code)) == (False, None)
    assert mended.open(game).game.id == "ring"


def tablet_at(journal, origin, **address):
    host = Host(journal, Network(keyed=True, addresses=addresses_beside))
    tablet = Tester(journal, host=host, key=table_key(journal.store.folder), **address)
    tablet.device.origin = origin
    tablet.send("ping")
    return tablet


def test_another_address_is_one_tap_away_and_holds_for_the_seats(interfaces, journal):
    interfaces += [adapter("eth0", "198.51.100.4"), adapter("wlan0", "192.0.2.7")]
    game = start_game(journal, "ring", players=["frodo", "sam"])
    tablet = tablet_at(journal, "http://localhost:8501", game=game, page="seats").tap("seat:frodo")
    assert "http://192.0.2.7:8501/?seat=" in tablet.text()
    assert "http://198.51.100.4:8501/?seat=" in tablet.tap("network:198.51.100.4").text()
    assert "http://198.51.100.4:8501/?seat=" in tablet.tap("seat:done", "seat:sam").text()


@pytest.mark.parametrize(("origin", "offered"), [("http://198.51.100.4:8501", 2), ("https://proxy.test", 0)])
def test_a_tablet_passes_on_the_address_that_it_came_by(interfaces, journal, origin, offered):
    interfaces += [adapter("eth0", "198.51.100.4"), adapter("wlan0", "192.0.2.7")]
    tablet = tablet_at(journal, origin, page="settings")
    assert f"{origin}/?key=" in tablet.text()
    assert sum(name.startswith("network:") for name in tablet.controls()) == offered


def squares_seen(printed):
    """The colour of each half of each character. A colour left to the terminal fails, since it may be any."""
    for line in Text.from_ansi(printed.rstrip("\n")).split():
        styles = [line.get_style_at_offset(Console(), place) for place in range(len(line))]
        for inked in ("▀█", "▄█"):
            colours = (
                style.color if letter in inked else style.bgcolor
                for letter, style in zip(line.plain, styles, strict=True)
            )
            yield [{(0, 0, 0): 1, (255, 255, 255): 0}[colour.get_truecolor()] for colour in colours]


@pytest.mark.parametrize(("encoding", "size"), [("utf-8", 1), ("cp1252", 2)])
def test_the_terminal_code_is_black_on_white_and_fits_80_columns(monkeypatch, encoding, size):
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding, errors="replace", newline="\n"))
    print_code(LINK)
    seen = list(squares_seen(sys.stdout.buffer.getvalue().decode(encoding)))
    wanted = [list(row) for row in segno.make(LINK).matrix_iter(scale=size)]
    assert seen[: len(wanted)] == wanted
    assert len(seen[0]) < 80
