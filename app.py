"""Table Referee, for `streamlit run app.py`."""

import streamlit as st

from referee.ui.server.offline import disarm_address_lookups
from referee.ui.session import run
from referee.ui.warm_up import warm_first_screen

disarm_address_lookups()
warm_first_screen()
app = st.App(run)
