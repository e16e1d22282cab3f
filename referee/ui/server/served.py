"""What `referee` serves. Streamlit reads its settings from beside this file, so a wheel has them too."""

import streamlit as st

from referee.ui.server.script import prepare, run
from referee.ui.server.stopping import lifespan

prepare()
app = st.App(run, lifespan=lifespan)
