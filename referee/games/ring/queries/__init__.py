"""What the screens ask, a file for each topic, so that no screen works out a rule."""
