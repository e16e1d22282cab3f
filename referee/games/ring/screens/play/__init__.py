"""A game in play: the open question, and what may be done at any time."""
