"""The app's script. It imports the app late, so that the server listens while that goes on."""

import threading
from importlib import import_module

from referee.hosts.streamlit.heap import share_one_heap
from referee.hosts.streamlit.offline import disarm_address_lookups

LISTENING_SECONDS = 0.25


def prepare() -> None:
    disarm_address_lookups()
    share_one_heap()
    # By then the browser is busy fetching Streamlit, and the server has nothing else to do.
    timer = threading.Timer(
        LISTENING_SECONDS, lambda: import_module("referee.hosts.streamlit.session").warm_first_screen()
    )
    timer.daemon = True
    timer.start()


def run() -> None:
    import_module("referee.hosts.streamlit.session").run()
