"""Keeps the server's memory in one heap."""

import ctypes
import platform

M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Streamlit gives each run a thread, and glibc gives threads heaps of their own, which it never hands back.

    A heap that exists already stays in use, so this does most before Streamlit has started.
    """
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)
