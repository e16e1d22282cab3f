"""The parts that every screen is made of."""

from referee.ui.kit.controls import (
    button,
    chips,
    file_field,
    icon_button,
    large_file_field,
    signed_number,
    stepper,
    text_field,
    toggle,
)
from referee.ui.kit.dragging import drop_handler
from referee.ui.kit.layout import badge, column, fold, grid, heading, note, panel, paragraph, row, table
from referee.ui.kit.nodes import Asset, Child, Children, Handler, Node, Words, h
from referee.ui.kit.numbers import number_picker
from referee.ui.kit.pictures import drawing, glyph, icon, picture, svg_glyph
from referee.ui.kit.rulings import findings, rule_link, tally, unconfirmed
from referee.ui.kit.sheets import sheet

__all__ = [
    "Asset",
    "Child",
    "Children",
    "Handler",
    "Node",
    "Words",
    "badge",
    "button",
    "chips",
    "column",
    "drawing",
    "drop_handler",
    "file_field",
    "findings",
    "fold",
    "glyph",
    "grid",
    "h",
    "heading",
    "icon",
    "icon_button",
    "large_file_field",
    "note",
    "number_picker",
    "panel",
    "paragraph",
    "picture",
    "row",
    "rule_link",
    "sheet",
    "signed_number",
    "stepper",
    "svg_glyph",
    "table",
    "tally",
    "text_field",
    "toggle",
    "unconfirmed",
]
