"""Around the play: setting up, learning, the player aid and packing up."""
