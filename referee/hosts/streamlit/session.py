"""The Streamlit script: it ties a visit to the session and to the component."""

import logging
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import streamlit as st

from referee.games import load_game
from referee.hosts.streamlit.addresses import key_is_needed
from referee.hosts.streamlit.upkeep_thread import UpkeepThread
from referee.journal.journal import Journal
from referee.journal.store import Store, data_folder
from referee.journal.upkeep import Upkeep
from referee.pages.visit import Visit
from referee.pages.warm_up import warm_up
from referee.text import render, say
from referee.ui.canvas.protocol import Post, read_post
from referee.ui.device import Device

POLL_SECONDS = 0.7
PATIENCE_SECONDS = 2
log = logging.getLogger(__name__)
_starting = threading.Lock()


def run() -> None:
    if "visit" not in st.session_state:
        st.session_state.visit = _new_visit()
    visit: Visit = st.session_state.visit
    if post := _post():
        warm_up()
    # Bytes, because Streamlit imports pandas to inspect anything else.
    _canvas()(key="canvas", data=visit.answer(post), on_post_change=lambda: None)
    _watch(visit)


def warm_first_screen() -> None:
    """Draw the home screen once for nobody, which loads all that it needs."""
    Visit(Device(_house()[0])).answer(None)


def close(hurry: Callable[[], bool]) -> None:
    journal, upkeep = _house()
    patience = threading.Timer(PATIENCE_SECONDS, log.warning, [render(say("serve.finishing"))])
    patience.start()
    try:
        upkeep.finish(hurry)
    finally:
        patience.cancel()
    if error := journal.store.backup_error:
        log.warning(render(error))


@st.fragment(run_every=POLL_SECONDS)
def _watch(visit: Visit) -> None:
    if visit.is_behind(_post()):
        st.rerun()


def _post() -> Post | None:
    return read_post((st.session_state.get("canvas") or {}).get("post"))


def _new_visit() -> Visit:
    journal = _house()[0]
    url = urlsplit(st.context.url or "")
    lan = key_is_needed(st.get_option("server.address"))
    device = Device(journal, st.context.locale or "en", f"{url.scheme}://{url.netloc}", lan)
    device.route = st.query_params.to_dict()
    return Visit(device)


def _house() -> tuple[Journal, UpkeepThread]:
    with _starting:
        return _house_in(data_folder())


@cache
def _house_in(folder: Path) -> tuple[Journal, UpkeepThread]:
    journal = Journal(Store(folder), load_game)
    return journal, UpkeepThread(Upkeep(journal))


@cache
def _canvas() -> Any:
    script = (Path(__file__).parents[2] / "ui" / "canvas" / "canvas.js").read_text("utf-8")
    return st.components.v2.component("table_referee", js=script, isolate_styles=False)
