"""Turns nodes into what drawing.js draws: `[tag, attributes, children]`, with every text in one language."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from referee.text import Text, render
from referee.ui.kit import Asset, Child, Handler, Node
from rulebook.schema import Language

LOOSE_SPACE = re.compile(r" (?=[;:?!»](?!\w))|(?<=«) ")  # French punctuation must not start a line


class Rendering:
    def __init__(self, screen: Node, language: Language) -> None:
        self.language = language
        self.handlers: dict[str, Handler] = {}
        self.assets: dict[str, str] = {}
        self.tree = self._element(screen)

    def _element(self, node: Node) -> list[Any]:
        attributes: dict[str, Any] = {}
        for name, value in node.attributes.items():
            kind = type(value)
            if kind is Text:
                value = render(value, self.language)
            elif kind is Asset:
                self.assets[value.name] = value.source
                name, value = f"@{name}", value.name
            elif value is None or value is False:
                continue
            attributes[_hyphenated(name)] = "" if value is True else value
        if node.tap:
            attributes["data-tap"] = self._register(node.tap, node.on) if node.on else node.tap
        children: list[Any] = []
        self._gather(node.children, children)
        return [node.tag, attributes, children]

    def _gather(self, children: Iterable[Child], into: list[Any]) -> None:
        for child in children:
            if type(child) is Node:
                into.append(child.painted or self._element(child))
            elif child is None:
                into.append("")  # holds the place, so that its neighbours keep their focus and their scrolling
            elif type(child) is Text:
                into.append(render(child, self.language))
            elif type(child) is str and self.language == "fr":
                into.append(LOOSE_SPACE.sub("\xa0", child))
            elif isinstance(child, str | int):
                into.append(str(child))
            else:
                self._gather(child, into)  # type: ignore[arg-type]

    def _register(self, tap: str, handler: Handler) -> str:
        while tap in self.handlers:
            tap += "'"
        self.handlers[tap] = handler
        return tap


def still(node: Node) -> Node:
    """Paints a node once and for all, for a screen to cache. It must hold no Text, handler or Asset."""
    node.painted = Rendering(node, "en").tree
    return node


@cache
def _hyphenated(name: str) -> str:
    return name.replace("_", "-")
