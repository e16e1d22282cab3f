"""Every game as a tree of rows in one SQLite file, with My copy, seats and backups beside it."""
