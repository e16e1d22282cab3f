"""Table Referee: what the program does. What the games say is in the `rulebook` package."""
