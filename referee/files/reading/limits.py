"""Limits on a typed file, far above real use. Those on counts and names are in `referee.core.model`."""

MAX_BYTES = 4_000_000
MAX_LINES = 100_000
MAX_DEPTH = 40
MAX_VALUES = 200_000  # keys included, and an alias counted as all that it stands for
MAX_ALIASES = 5_000
MAX_TEXT = 2_000
MAX_DIGITS = 15
