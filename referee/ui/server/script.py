"""The app's script. It imports the app late, so that the server listens while that goes on."""

import ctypes
import platform
import threading
from importlib import import_module

from referee.ui.server.offline import disarm_address_lookups

LISTENING_SECONDS = 0.25
M_ARENA_MAX = -8


def prepare() -> None:
    disarm_address_lookups()
    _share_one_heap()
    # By then the browser is busy fetching Streamlit, and the server has nothing else to do.
    timer = threading.Timer(LISTENING_SECONDS, lambda: import_module("referee.ui.session").warm_first_screen())
    timer.daemon = True
    timer.start()


def _share_one_heap() -> None:
    """Streamlit gives each run a thread, and glibc gives threads heaps of their own, which it never hands back."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


def run() -> None:
    import_module("referee.ui.session").run()
