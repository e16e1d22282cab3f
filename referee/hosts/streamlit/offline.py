"""Keeps the server from contacting any outside host."""

from typing import Any

from streamlit import net_util


def disarm_address_lookups() -> None:
    """Streamlit asks two outside hosts for this machine's addresses when a websocket comes from a foreign origin."""
    lookups: Any = net_util
    lookups.get_internal_ip = lookups.get_external_ip = lambda: None
