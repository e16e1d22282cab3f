"""Becomes referee/games/race."""

COMMANDS = {"lead": "Work out who leads the race."}
