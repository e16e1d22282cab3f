"""The game in play."""
