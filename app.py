"""Table Referee, for `streamlit run app.py`."""

import streamlit as st

from referee.ui.server.script import prepare, run
from referee.ui.server.stopping import lifespan

prepare()
app = st.App(run, lifespan=lifespan)
