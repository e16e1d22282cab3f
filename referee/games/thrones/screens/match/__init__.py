"""Match the board: correcting the position."""
