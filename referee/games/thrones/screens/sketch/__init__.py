"""Ask the board, and What if: the tools of Match the board, with questions in place of a Save button."""
