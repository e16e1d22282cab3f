"""Running the stack of steps, and checking and settling a corrected position."""
