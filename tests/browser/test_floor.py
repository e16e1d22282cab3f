"""Chromium, made to lack what older browsers lack. `tests/engines` has real ones."""

import json
from pathlib import Path

import pytest

from tests.browser.harness import ROOT, Server

WITHOUT_NEWER = Path(__file__).with_name("without-newer-built-ins.js")
FLOOR = json.loads((ROOT / "package.json").read_bytes())["floor"]
NAMED = [f"{name} {FLOOR[name.lower()]}" for name in ("Safari", "Chrome", "Firefox")]


@pytest.mark.parametrize("command", [None, ["-m", "streamlit", "run", "app.py", "--server.port"]])
def test_the_home_screen_opens_without_the_newer_built_ins(device, tmp_path, command):
    with Server(tmp_path, command=command) as server:
        player = device(server.address())
        player.page.add_init_script(path=WITHOUT_NEWER)
        player.reload()
        assert player.page.evaluate("[typeof Iterator, typeof Object.groupBy]") == ["undefined", "undefined"]
        assert "Frodo" in player.tap("new:ring", "start").text()


def test_streamlit_alone_does_not(browser, server):
    with browser.new_page() as page, page.expect_event("pageerror"):
        page.add_init_script(path=WITHOUT_NEWER)
        page.goto(f"http://127.0.0.1:{server.port}/index.html")


@pytest.mark.parametrize(
    ("locale", "query", "words"),
    [("es-ES", {}, "too old"), ("de-AT", {}, "zu alt"), ("de-AT", {"key": "k", "lang": "fr"}, "trop ancien")],
)
def test_below_the_floor_there_is_one_line_in_the_player_s_language(browser, server, locale, query, words):
    with browser.new_page(locale=locale) as page:
        page.add_init_script("CSS.supports = () => false")
        page.goto(server.address(**query))
        line = page.inner_text("body")
        assert page.locator("script[type=module]").count() == 0
    assert words in line and "\n" not in line.strip()
    assert [name for name in NAMED if name not in line] == []


def test_the_readme_states_the_floor():
    assert [name for name in NAMED if name not in (ROOT / "README.md").read_text("utf-8")] == []
