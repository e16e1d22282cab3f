"""Layouts that people type or paste, made into sound JSON or YAML. Every line keeps its number."""

import re

from referee.files.reading.events import parse

# The possessive quantifiers keep these linear, whatever the file holds.
FOREIGN_LINE = re.compile(r"^(```\w*+ *+|[ \t]*+//.*)$", re.MULTILINE)  # a Markdown fence, or a comment in JSON
# The second half steps over the first line of a block scalar that is indented with spaces.
INDENT = re.compile(r"^ *+[\t\xa0][ \t\xa0]*+|[:-] [|>][-+]?\n  ", re.MULTILINE)
SPACE_AFTER_SIGN = re.compile(r"^( *+(?:-|[\w -]++:))[\t\xa0]", re.MULTILINE)
LINE_START = re.compile("(?<=[\n\x85\u2028\u2029])")  # as YAML counts lines


def as_json(text: str) -> str:
    """No JSON value spans lines, so every line may be repaired."""
    return text if _is_plain(text) else INDENT.sub(lambda indent: _spaces(indent[0]), FOREIGN_LINE.sub("", text))


def as_yaml(text: str) -> str:
    """Repairs every line, asks the parser which of them lie inside a value, and puts those back."""
    if _is_plain(text) or (repaired := _repaired(text)) == text:
        return text
    lines, typed = LINE_START.split(repaired), LINE_START.split(text)
    for event in parse(repaired):
        if style := getattr(event, "style", None):
            inside = slice(event.start_mark.line + 1, event.end_mark.line + bool(event.end_mark.column))
            lines[inside] = _block(typed[inside]) if style in "|>" else typed[inside]
    return "".join(lines)


def _is_plain(text: str) -> bool:
    return not any(sign in text for sign in ("\t", "\xa0", "//", "```"))


def _repaired(text: str) -> str:
    """Web pages indent with no-break spaces, and some people with tabs. Beside spaces a tab has no sure width."""
    tab = "\t" if "\n " in FOREIGN_LINE.sub("", text) else "  "
    text = FOREIGN_LINE.sub(lambda line: _as_comment(line[0]), text)
    text = INDENT.sub(lambda indent: _spaces(indent[0], tab), text)
    return SPACE_AFTER_SIGN.sub(r"\1 ", text)


def _as_comment(line: str) -> str:
    """The words stay, since a quote among them may close a value."""
    words = line.lstrip()
    return _spaces(line.removesuffix(words)) + "#" + words


def _block(lines: list[str]) -> list[str]:
    """A block scalar's margin is layout, and all after it is the value. Web pages never keep two spaces in a row."""
    first = next((line for line in lines if line.strip()), "")
    margin = 0 if first.startswith("  ") else len(first) - len(first.lstrip())
    return [_spaces(line[:margin]) + line[margin:] for line in lines]


def _spaces(indent: str, tab: str = "  ") -> str:
    return indent.replace("\xa0", " ").replace("\t", tab)
