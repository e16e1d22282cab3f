"""Knizia's The Lord of the Rings, with Friends & Foes, Sauron and the dark tiles."""

# The help of each of `calculators.CALCULATORS`, which the command line lists without loading the engine.
COMMANDS = {
    "scenario-end": "Work out the end of a scenario: corruption, eliminations and the new bearer.",
    "score": "Work out the final score.",
}
