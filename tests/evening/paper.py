"""Reading a page as a person would: from its English words alone."""

import re
from functools import cache

from referee.text import catalog, render, say
from tests.ui.tester import walk, words


def find(node, tag=None, style=None):
    return [it for it in walk(node) if tag in (None, it[0]) and style in (None, *it[1].get("class", "").split())]


def lines_of(node):
    """(label, values) for each line of a list."""
    pairs = zip(find(node, "dt"), find(node, "dd"), strict=True)
    return [(words(label), [words(value).replace("\xa0", " ") for value in values[2]]) for label, values in pairs]


def sheet_of(tester):
    """The boxes in play, and each part's lines by its title."""
    (sheet,) = find(tester.frame["tree"], style="packed")
    parts = [part for part in find(sheet, "section") if find(part, "h3")]
    boxes = [words(box) for box in find(sheet, style="boxes")[0][2]]
    return boxes, {words(find(part, "h3")[0]): lines_of(part) for part in parts}


def jobs_of(tester):
    """Each job of a list to tick, as its words and its lines."""
    (listed,) = find(tester.frame["tree"], style="jobs")
    boxes = [(find(job, style="toggle")[0], job) for job in listed[2]]
    return {box[1]["data-tap"].removeprefix("job:"): (words(box), lines_of(job)) for box, job in boxes}


@cache
def ids(prefix):
    """The ids of one kind, by their English names."""
    keys = [key for key in catalog("en") if key.startswith(f"{prefix}.")]
    return {render(say(key)): key.removeprefix(f"{prefix}.") for key in keys}


def number(text):
    return int(re.search(r"[+-]?\d+", text)[0])


def listed(text):
    return re.split(r", | and ", text)
