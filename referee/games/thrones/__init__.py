"""A Game of Thrones, first edition, with A Clash of Kings."""

# The help of each of `calculators.CALCULATORS`, which the command line lists without loading the engine.
COMMANDS = {
    "battle": "Work out a battle: both totals, the winner and the losses.",
    "supply": "Check armies against supply, and list the ways back within it.",
}
