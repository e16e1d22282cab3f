"""Streamlit's own page, with what older browsers need ahead of its bundle, and the canvas's modules beside it."""

from importlib.resources import files
from pathlib import Path

import streamlit as st
from starlette.responses import Response
from starlette.routing import Route

FOLDER = Path(__file__).parent
PACKAGE = FOLDER.parents[1]
BUNDLE = '<script type="module"'
# A component's script has no address of its own, so it cannot import by a relative one.
COMPONENT = """
const line = import(new URL("referee/hosts/streamlit/line.js", document.baseURI)).then(({ Line }) => new Line());
export default (component) => void line.then((opened) => opened.receive(component));
"""


def page_routes() -> list[Route]:
    paths = [FOLDER / "line.js", *PACKAGE.glob("ui/canvas/*.js")]
    modules = {path.relative_to(PACKAGE.parent).as_posix(): path.read_text("utf-8") for path in paths}
    too_old = (FOLDER.parent / "too-old.js").read_text("utf-8")
    built_ins = (FOLDER / "built-ins.js").read_text("utf-8")
    preloads = "".join(f'<link rel="modulepreload" href="./{name}">' for name in modules)
    page = (files("streamlit") / "static" / "index.html").read_text("utf-8")
    page = page.replace(BUNDLE, f"<script>{too_old}</script>{preloads}{BUNDLE}>{built_ins}</script>{BUNDLE}", 1)
    return [_route("", page, "text/html"), *(_route(name, text, "text/javascript") for name, text in modules.items())]


def _route(name: str, text: str, kind: str) -> Route:
    base = st.get_option("server.baseUrlPath").strip("/")
    path = f"/{base}/{name}" if base else f"/{name}"
    return Route(path, lambda _: Response(text, media_type=kind, headers={"Cache-Control": "no-cache"}))
