"""Match the board: the whole position, a part at a time."""
