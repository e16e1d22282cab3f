"""What happened and what to do on the board, in words."""
