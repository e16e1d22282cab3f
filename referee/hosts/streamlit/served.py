"""What `referee` serves. Streamlit reads its settings from beside this file, so a wheel has them too."""

import streamlit as st

from referee.hosts.streamlit.wiring import wiring

app = st.App(**wiring())
