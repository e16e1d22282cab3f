"""Table Referee, for `streamlit run app.py`."""

import streamlit as st

from referee.ui.server.script import prepare, run

prepare()
app = st.App(run)
