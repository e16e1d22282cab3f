"""The Streamlit script: it ties a visit to the session and to the component."""

from functools import cache
from typing import Any
from urllib.parse import urlsplit

import streamlit as st

from referee.hosts.streamlit.host import the_host
from referee.hosts.streamlit.page import COMPONENT
from referee.pages.visit import Visit
from referee.ui.canvas.protocol import Post, read_post
from referee.ui.device import Device

POLL_SECONDS = 0.7


def run() -> None:
    if "visit" not in st.session_state:
        st.session_state.visit = _new_visit()
    visit: Visit = st.session_state.visit
    # Bytes, because Streamlit imports pandas to inspect anything else.
    _canvas()(key="canvas", data=visit.answer(_post()), on_post_change=lambda: None)
    _watch(visit)


@st.fragment(run_every=POLL_SECONDS)
def _watch(visit: Visit) -> None:
    if visit.is_behind(_post()):
        st.rerun()


def _post() -> Post | None:
    return read_post((st.session_state.get("canvas") or {}).get("post"))


def _new_visit() -> Visit:
    url = urlsplit(st.context.url or "")
    device = Device(the_host(), st.context.locale or "en", f"{url.scheme}://{url.netloc}")
    device.route = st.query_params.to_dict()
    return Visit(device)


@cache
def _canvas() -> Any:
    return st.components.v2.component("table_referee", js=COMPONENT, isolate_styles=False)
