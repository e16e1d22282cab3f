"""`referee`: print the way in, and serve the app."""

import os
import socket
import sys
from contextlib import closing
from pathlib import Path

from streamlit.web import cli

from referee.core.errors import Recovered, TableError
from referee.games import load_game
from referee.hosts.streamlit.addresses import LAN, address, key_is_needed, lan_hosts
from referee.hosts.streamlit.terminal_code import print_code
from referee.journal.access import renew_table_key, table_key
from referee.journal.journal import Journal
from referee.journal.store import Store, data_folder
from referee.text import Text, render, say

SCRIPT = Path(__file__).with_name("served.py")
EVERY_INTERFACE = "0.0.0.0"


def serve(port: int, lan: bool, data: Path | None, new_key: bool) -> None:
    folder = data_folder(data)
    os.environ["REFEREE_DATA"] = str(folder)
    if lan:
        os.environ[LAN] = "1"
    host = EVERY_INTERFACE if lan else "127.0.0.1"
    _claim(host, port)
    try:
        if new_key:
            _renew_key(folder)
        hosts = list(lan_hosts()) if lan else ["127.0.0.1"]
        print_way_in(port, table_key(folder) if key_is_needed(host) else None, hosts)
    except (OSError, TableError) as error:
        _stop(say("serve.no-folder", folder=str(folder), cause=str(error)))
    print(render(say("serve.data", folder=str(folder))), flush=True)

    # Who gets in is for the key and loopback.py to say, not for settings that were made for other apps.
    flags = [f"--server.port={port}", f"--server.address={host}", "--server.allowedHosts=*"]
    cli.main(["run", str(SCRIPT), *flags], prog_name="streamlit")


def print_way_in(port: int, key: str | None, hosts: list[str]) -> None:
    if key is None:
        print(render(say("serve.local", address=address("127.0.0.1", port))))
        return
    if hosts:
        print(render(say("serve.scan", address=address(hosts[0], port, key=key))))
        print_code(address(hosts[0], port, key=key))
    else:
        print(render(say("serve.no-network")))
    for host in list(dict.fromkeys([*hosts, "127.0.0.1"]))[bool(hosts) :]:
        print(render(say("serve.also", address=address(host, port, key=key))))
    if len(hosts) > 1:
        print(render(say("serve.other-codes", address=address("127.0.0.1", port, key=key, page="settings"))))


def _renew_key(folder: Path) -> None:
    with closing(Journal(Store(folder), load_game).store) as store:  # only a journal's store can recover
        try:
            renew_table_key(store)
        except Recovered:
            renew_table_key(store)


def _claim(host: str, port: int) -> None:
    """Say so now if the port is taken, rather than print an address that leads elsewhere."""
    try:
        with socket.socket() as probe:  # binds and never listens, so that no early browser is let in and dropped
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
            probe.bind((host, port))
    except (OSError, OverflowError) as error:
        _stop(say("serve.no-port", port=port, cause=str(error)))


def _stop(text: Text) -> None:
    print(render(text), file=sys.stderr)
    raise SystemExit(2)
