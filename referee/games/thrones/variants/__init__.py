"""The nine variants of A Clash of Kings, each in the file with its name."""
