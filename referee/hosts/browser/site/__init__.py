"""`referee site`: builds the static site. None of this is in it."""
