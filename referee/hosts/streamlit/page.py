"""Streamlit's own page, with what older browsers need ahead of its bundle."""

from importlib.resources import files
from pathlib import Path

import streamlit as st
from starlette.responses import HTMLResponse
from starlette.routing import Route

FOLDER = Path(__file__).parent
BUNDLE = '<script type="module"'


def page_route() -> Route:
    too_old = (FOLDER.parent / "too-old.js").read_text("utf-8")
    built_ins = (FOLDER / "built-ins.js").read_text("utf-8")
    page = (files("streamlit") / "static" / "index.html").read_text("utf-8")
    page = page.replace(BUNDLE, f"<script>{too_old}</script>{BUNDLE}>{built_ins}</script>{BUNDLE}", 1)
    base = st.get_option("server.baseUrlPath").strip("/")
    return Route(f"/{base}/" if base else "/", lambda _: HTMLResponse(page, headers={"Cache-Control": "no-cache"}))
