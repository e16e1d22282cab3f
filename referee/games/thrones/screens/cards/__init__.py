"""House cards on the screen."""
