"""The base game, one stage of the rules a file. Each ends with its `STEPS`, and its entries' `HANDLERS`."""
