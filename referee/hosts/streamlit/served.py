"""What `referee` serves. Streamlit reads its settings from beside this file, so a wheel has them too."""

import streamlit as st
from starlette.middleware import Middleware

from referee.hosts.streamlit.loopback import LoopbackOnly
from referee.hosts.streamlit.page import page_route
from referee.hosts.streamlit.script import prepare, run
from referee.hosts.streamlit.stopping import lifespan

prepare()
app = st.App(run, lifespan=lifespan, routes=[page_route()], middleware=[Middleware(LoopbackOnly)])
