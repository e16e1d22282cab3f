ui.everything: "Back up everything"
ui.everything.working: "Backing up"
ui.everything.holds:
  one: "The file holds {count} game, its players, and My copy."
  other: "The file holds {count} games, their players, and My copy."
ui.everything.choices:
  one: "Secret choices that wait in {count} game are not in the file. They are still safe here:"
  other: "Secret choices that wait in {count} games are not in the file. They are still safe here:"
ui.everything.hands:
  one: "What was handed in at packing up is not in the file. Resume this game on this device, or note its hands on paper:"
  other: "What was handed in at packing up is not in the file. Resume these {count} games on this device, or note their hands on paper:"
ui.everything.left-out:
  one: "{count} game could not be saved:"
  other: "{count} games could not be saved:"
ui.backup.hands: "What was handed in when this game was packed up is in no download. It stays on this device."
ui.travel.why: "{name}: {why}"

ui.restore.working: "Restoring"
ui.restore.done: "The file has been read"
ui.restore.nothing-new: "You have this game already, and the file holds nothing new of it."
ui.restore.known:
  one: "{count} game is here already, with nothing new."
  other: "{count} games are here already, with nothing new."
ui.restore.returned:
  one: "{count} game is here already, and the file has more of it. You decide on that next."
  other: "{count} games are here already, and the file has more of them. You decide on those next."
ui.restore.refused:
  one: "{count} game could not be read:"
  other: "{count} games could not be read:"
ui.restore.choices:
  one: "In {count} game, secret choices were waiting. They must be entered again:"
  other: "In {count} games, secret choices were waiting. They must be entered again:"
ui.restore.hands:
  one: "{count} game was packed up. What was handed in then is only on the device that made the file:"
  other: "{count} games were packed up. What was handed in then is only on the device that made the file:"
ui.restore.deleted:
  one: "{count} is among the deleted games on the home screen, where you can bring it back:"
  other: "{count} are among the deleted games on the home screen, where you can bring them back:"
ui.restore.no-games: "It holds no games."

ui.returned.news:
  zero: "You have this game already. The file has no new entry, but adds names or a result."
  one: "You have this game already. The file has {count} entry that is new here."
  other: "You have this game already. The file has {count} entries that are new here."
ui.returned.continue: "Continue it"
ui.returned.goes-on: "The game goes on from where the file ends."
ui.returned.both-went-on: "It went on here too, so it stays where it is. The file's entries become a second line in the log."
ui.returned.secrets-wait: "Secret choices wait here, so it stays where it is. The file's entries become a second line in the log."
ui.returned.stays: "It gains what is new, and stays where it is."
ui.returned.separate: "Keep it as a separate game"
ui.returned.separate.hint: "The game that is here does not change."
ui.returned.for-all:
  one: "Do the same for {count} more game"
  other: "Do the same for {count} more games"
ui.returned.hint: "Either way, no entry is lost. Close this to take nothing from the file."
ui.returned.lost: "The referee no longer has the file that it was asking about. Choose the file again."
ui.returned.done: "Done for {count} games. Nothing was overwritten."
ui.continued.goes-on: "The game now stands where the file ends."
ui.continued.both-went-on: "Both lines are kept. To go on with the file's, choose it among the abandoned lines in the log."
ui.continued.secrets-wait: "The secret choices still wait. To go on with the file's line instead, choose it among the abandoned lines in the log."
ui.continued.stays: "What was new has been added. The game stands where it stood."

trouble.damaged-archive: "The file is damaged or cut short. Try another copy of it."
trouble.archive-too-large: "Your games do not fit into one file, which may have up to {megabytes} MB and {games} games. Back up some games singly, then delete and erase them. The automatic backups still hold them all."
trouble.record-set-up: "The record's set-up or start is refused: {reason} Nothing was restored."
trouble.record-entry: "Entry {number} of the record is refused ({rule}): {reason} Nothing was restored. Correct the entry in the file, or overrule the rule there."
trouble.record-too-long: "This record is too long for one game, from entry {number} on. Nothing was restored."
