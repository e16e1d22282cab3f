"""The steps of a battle."""
