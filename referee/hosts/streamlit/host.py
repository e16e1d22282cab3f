"""What a server can do for the screens."""

from functools import cache

import streamlit as st

from referee.games import load_game
from referee.hosts.streamlit.addresses import addresses_beside, key_is_needed
from referee.journal.journal import Journal
from referee.journal.store import Store, data_folder
from referee.ui.host import Host, Network


@cache
def the_host() -> Host:
    network = Network(keyed=key_is_needed(st.get_option("server.address")), addresses=addresses_beside)
    return Host(Journal(Store(data_folder()), load_game), network)
