"""What a position, a set-up, an entry and a question are made of, and their words."""
