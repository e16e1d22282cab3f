"""Table Referee, for `streamlit run app.py`. Streamlit knows an app by finding this very call in the file."""

import streamlit as st

from referee.hosts.streamlit.wiring import wiring

app = st.App(**wiring())
