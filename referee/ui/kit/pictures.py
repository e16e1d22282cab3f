"""Glyphs of the games, and the referee's own line icons."""

from functools import cache

from referee.ui.kit.nodes import Asset, Node, Words, h
from rulebook.rules import glyphs

ICONS = {
    "aid": "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z",
    "archive": "M3 4h18v5H3zM5 9v11h14V9M10 13h4",
    "back": "M15 5l-7 7 7 7",
    "bin": "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6",
    "book": "M12 6c-2-2-6-2-9-2v14c3 0 7 0 9 2 2-2 6-2 9-2V4c-3 0-7 0-9 2zM12 6v14",
    "box": "M3 7l9-4 9 4v10l-9 4-9-4zM3 7l9 4 9-4M12 11v10",
    "calculator": "M5 3h14v18H5zM8 7h8M8 12h1M11.5 12h1M15 12h1M8 16h1M11.5 16h1M15 16h1",
    "chart": "M4 4v16h16M7 15l4-5 3 3 5-7",
    "check": "M5 13l4 4L19 7",
    "close": "M6 6l12 12M18 6L6 18",
    "download": "M12 4v11M7 11l5 5 5-5M5 20h14",
    "edit": "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
    "eye": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 100 6 3 3 0 000-6",
    "home": "M3 11l9-8 9 8M6 9v11h4v-6h4v6h4V9",
    "learn": "M2 9l10-5 10 5-10 5zM6 11v6c3 3 9 3 12 0v-6M22 9v6",
    "list": "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
    "lock": "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4",
    "map": "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "minus": "M5 12h14",
    "next": "M9 5l7 7-7 7",
    "phone": "M7 2h10v20H7zM11 18h2",
    "plus": "M5 12h14M12 5v14",
    "question": "M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2.2M12 17v.1",
    "redo": "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h4",
    "refusal": "M12 3a9 9 0 100 18 9 9 0 000-18M6 6l12 12",
    "reminder": "M12 3L2 20h20zM12 10v4M12 17v.1",
    "scales": "M12 3v17M7 21h10M4 6h16M5 6l-3 8a3.5 3 0 006 0zM19 6l-3 8a3.5 3 0 006 0z",
    "screen": "M2 4h20v13H2zM12 17v4M7 21h10",
    "search": "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L21 21",
    "settings": "M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6",
    "swap": "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
    "undo": "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-4",
    "upload": "M12 16V5M7 9l5-5 5 5M5 20h14",
}


def icon(name: str) -> Node:
    return h("svg.icon", h("path", d=ICONS[name]), viewBox="0 0 24 24", aria_hidden="true")


def glyph(name: str, label: Words = "", size: str = "", *, tap: str = "") -> Node:
    """A game's glyph, named as `ring/sundial`. Give it a label unless words stand beside it. Sizes: small, large."""
    return h(f"img.glyph.{size}", src=glyph_asset(name), alt=label, tap=tap)


def svg_glyph(name: str, x: float, y: float, size: float) -> Node:
    """The same inside a drawing, centred on a point."""
    return h("image", href=glyph_asset(name), x=x - size / 2, y=y - size / 2, width=size, height=size)


def picture(name: str, size: str = "") -> Node | None:
    """A glyph if the name has a game in it, otherwise an icon."""
    if not name:
        return None
    return glyph(name, size=size) if "/" in name else icon(name)


def drawing(asset: Asset) -> Node:
    """Unchanging SVG elements inside a drawing. They take the page's styles, and cost nothing after the first time."""
    return h("g", markup=asset)


@cache
def glyph_asset(name: str) -> Asset:
    game, _, stem = name.partition("/")
    return Asset(name, glyphs(game)[stem])
