"""Table Referee, for `streamlit run app.py`."""

import streamlit as st
from starlette.middleware import Middleware

from referee.ui.server.loopback import LoopbackOnly
from referee.ui.server.page import page_route
from referee.ui.server.script import prepare, run
from referee.ui.server.stopping import lifespan

prepare()
app = st.App(run, lifespan=lifespan, routes=[page_route()], middleware=[Middleware(LoopbackOnly)])
