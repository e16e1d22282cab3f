"""One screen for each step of a round."""
