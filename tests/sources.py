"""What the program's source cites, found by reading it rather than by running it."""

import ast
import re
from functools import cache
from pathlib import Path

from referee.text import catalog

PACKAGE = Path(__file__).parents[1] / "referee"
RULE_ID = re.compile(r"(thrones|ring)\.[a-z-]+\.[a-z0-9-]+")
PREFIXES = dict.fromkeys(["refusal", "impossible", "question", "reminder"], "finding") | {"term": "term"}


@cache
def nodes():
    return [node for path in PACKAGE.rglob("*.py") for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def literal(node):
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def cited_rules():
    """Every string shaped like a rule id that does not start a message key, and the rules in findings' keys."""
    keys = catalog("en").keys()
    starts = {".".join(key.split(".")[:3]) for key in keys}
    pieces = {id(part) for node in nodes() if isinstance(node, ast.JoinedStr) for part in node.values}
    strings = {literal(node) for node in nodes() if literal(node) and id(node) not in pieces}
    in_keys = {".".join(key.split(".")[1:4]) for key in keys if key.startswith(("finding.", "term."))}
    return {text for text in (strings - starts) | in_keys if RULE_ID.fullmatch(text)}


def used_messages():
    """(key, names of the values given) for each call whose key is written out."""
    for node in nodes():
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in (*PREFIXES, "say"):
            parts = [literal(argument) for argument in node.args[node.func.id == "term" :]]
            names = {keyword.arg for keyword in node.keywords}
            if parts and None not in parts:
                yield ".".join(filter(None, [PREFIXES.get(node.func.id), *parts])), None if None in names else names
