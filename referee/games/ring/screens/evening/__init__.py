"""Around the play: setting up, learning and packing up."""
