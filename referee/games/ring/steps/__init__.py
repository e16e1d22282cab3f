"""The base game, one stage of the rules a file. Importing a file declares its steps."""
