"""What a position, a set-up and an entry are made of."""
