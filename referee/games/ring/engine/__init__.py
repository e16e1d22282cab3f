"""The lists of steps and boxes, an entry's way through them, and settling a corrected position."""
