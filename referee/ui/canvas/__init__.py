"""The canvas, which any host carries: nodes go out to it, and numbered taps come back."""
