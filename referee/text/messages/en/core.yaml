finding.referee.facts: "This does not fit the game's components, at {field}: {cause}"
finding.referee.position: "This does not fit a position, at {field}: {cause}"
story.started: The game is set up
story.corrected: Matched to the board
story.answered: Read from our copy
story.goes-on: "Play goes on here: {question}"
story.gap:
  one: "An entry was lost here when the file was damaged"
  other: "{count} entries were lost here when the file was damaged"
evidence.printed: Printed in the source
evidence.reported: Confirmed by public sources
evidence.single-source: From one unofficial source
evidence.other-edition: From another edition, believed the same
evidence.recalled: Not checked against a printed copy
evidence.our-reading: No ruling is known, so this is our reading
trouble.newer-format: "This was saved by a later Table Referee (format {found}; this one reads up to {known}). It has been left untouched: update the referee to open it."
trouble.damaged-file: "The file that holds your games is damaged, and has not been recovered yet. Start the referee again, with no options."
trouble.mended: "That tap changed nothing: the file that holds your games was damaged, and has just been recovered. Tap again."
trouble.recovering: "Recovering the games in {folder}. With hundreds of games, this takes a minute."
trouble.stopped: "Not saved: the referee is stopping. Everything before this is safe."
trouble.backups: "No backup can be written in {folder} ({cause}). Your entries are still saved, and the referee keeps trying."
trouble.backups.full: "The disk that holds {folder} is full. Free some space: the referee keeps trying."
trouble.disk-full: "Not saved: the disk that holds {folder} is full. Free some space and tap again. Everything before this is safe."
trouble.read-only: "Not saved: the referee may not write in {folder}. Make the folder writable and tap again. Everything before this is safe."
trouble.busy: "Not saved: another program is holding the games in {folder}. Tap again in a moment."
trouble.disk: "Not saved: {folder} cannot be read or written ({cause}). Check that the disk has room and tap again."
trouble.no-such-game: There is no such game here.
trouble.damaged-game: This game is damaged and cannot be read. Your other games are not affected.
trouble.damaged-line: That line of the game is damaged, so the game stays where it is. Choose another line in the log, or match the board.
trouble.not-your-seat: That is not your seat's to enter now. Its own player or the tablet can enter it.
trouble.stale: The game had already moved on, so that tap changed nothing.
trouble.file-too-large: "This file is too large. The limit is {megabytes} MB."
trouble.game-too-large: "This game is too long for a backup, which may have up to {megabytes} MB. The automatic backups still hold it."
trouble.file-cut-short: "The file did not arrive whole. Choose it again."
trouble.not-a-backup: This file is not a Table Referee backup. Choose a file that was saved with Back up, Back up everything or Export the record.
trouble.damaged-backup: This backup is damaged, at {place}. Nothing was changed.
trouble.other-game: "this copy is for “{found}”, and the open page is for “{wanted}”"
