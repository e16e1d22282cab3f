"""The map: a still ground that is sent once, and the pieces and lights that change with every tap."""
