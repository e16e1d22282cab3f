"""The engine for The Lord of the Rings. `game.GAME` is the tracker, `calculators.CALCULATORS` the calculators."""
