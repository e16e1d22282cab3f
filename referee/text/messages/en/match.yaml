ui.match.kept: Your unsaved edits are laid over the game as it stands now.
ui.match.discard.title: Discard your edits?
ui.match.discard.hint: None of them has been saved.
ui.match.discard.keep: Keep editing
ui.match.clash:
  one: The game has changed a value that you had edited
  other: "The game has changed {count} values that you had edited"
ui.match.clash.hint: Which is on your table? Your other edits are kept.
ui.match.clash.game: As played since
ui.match.clash.mine: As I edited it
ui.match.clash.all.game: All as played
ui.match.clash.all.mine: All as edited
