"""Texts for players, as message keys with values, put into words only when they are shown."""

from referee.text.catalogs import catalog
from referee.text.rendering import fill, render
from referee.text.texts import Text, say

__all__ = ["Text", "catalog", "fill", "render", "say"]
