"""The expansions, each a `BOX` that joins or replaces steps of the base game."""
