"""Table Referee, for `streamlit run app.py`."""

import streamlit as st

from referee.ui.server.offline import disarm_address_lookups
from referee.ui.session import run

disarm_address_lookups()
app = st.App(run)
