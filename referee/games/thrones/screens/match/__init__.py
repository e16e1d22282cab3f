"""Setting up, matching the board, and My copy."""
