finding.referee.facts: "This does not fit the game's components, at {field}: {cause}"
finding.referee.position: "This does not fit a position, at {field}: {cause}"
story.started: The game is set up
story.corrected: The table matched the board
story.answered: The table said what its copy shows
evidence.printed: Printed in the source
evidence.reported: Confirmed by public sources
evidence.single-source: From one unofficial source
evidence.other-edition: From another edition, believed the same
evidence.recalled: Not checked against a printed copy
evidence.our-reading: No ruling is known, so this is our reading
