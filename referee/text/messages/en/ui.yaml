
serve.local: "Table Referee is at {address}\nTo reach it from a tablet, start it with --lan."
serve.scan: "Scan this code with the tablet, or open {address}"
serve.also: "Also at {address}"
serve.no-network: This computer seems to be on no network, so only its own browser can open the referee.
serve.data: "Games are kept in {folder}. Press Ctrl+C to stop."
serve.finishing: "Bringing the automatic backups up to date. Press Ctrl+C again to stop without that; your games are saved."
serve.no-folder: "The folder {folder} cannot be used ({cause}). Choose another with --data."
serve.no-port: "Port {port} cannot be used ({cause}). Choose another with --port."

ui.home: Home
ui.game: Game
ui.menu: Menu
ui.menu.game: This game
ui.menu.help: Help
ui.menu.table: The table
ui.close: Close
ui.cancel: Cancel
ui.done: Done
ui.details: "Details"
ui.travelling: "Sending the file"
ui.less: "{what}: one less"
ui.more: "{what}: one more"
ui.show-rule: Show the rule
ui.no-terms: Nothing counts yet.
ui.unconfirmed: Not checked against a printed copy
ui.offline: Reconnecting. Your game is safe, and your tap will count.
ui.unofficial: Unofficial, and not a game by itself. You need the physical games.

ui.trouble: Something is in the way
ui.fault.tap: The referee could not do that, and the game is as it was. Try another way, or match the board.
ui.fault.screen: The referee could not draw this screen. Your game is safe. Try again, go back a step in the log, or match the board.
ui.fault.again: Try again
ui.shut-out: This table is private
ui.shut-out.key: To join, scan the code on the computer that runs the referee.
ui.shut-out.seat: This seat's code is no longer valid. Ask at the tablet for a new one.

ui.resume: Resume a game
ui.new-game: Start a game
ui.no-game-needed: Without a game
ui.archived: {one: "{count} archived game", other: "{count} archived games"}
ui.restore: Restore a backup
ui.restored: {one: "{count} game has been restored. Nothing was overwritten.", other: "{count} games have been restored. Nothing was overwritten."}
ui.offer: "Add to My copy?"
ui.offer.hint:
  one: "The file also holds a correction to the components that My copy lacks. If you add it, every new game starts with it."
  other: "The file also holds {count} corrections to the components that My copy lacks. If you add them, every new game starts with them."
ui.offer.more: "And {count} more."
ui.offer.leave: "Leave My copy as it is"
ui.offer.take: "Add to My copy"
ui.damage.game: This game is damaged, or was saved by a later Table Referee. It has been left as it is.
ui.some-game: "A game"
ui.recovery: "The file with your games was damaged"
ui.recovery.missing: "The file with your games was missing or empty"
ui.recovery.banner: "The file with your games was damaged."
ui.recovery.lossless: "Everything has been recovered. Nothing was lost."
ui.recovery.whole:
  one: "{count} game is back whole."
  other: "{count} games are back whole."
ui.recovery.lost: "Lost: nothing of it could be read, and no backup holds it."
ui.recovery.unreadable: "It cannot be opened, and no backup holds it. It has been left as it is."
ui.recovery.from-backup: "Back from the backup of {when}. Whatever was entered later and is not in its log is lost."
ui.recovery.from-rows: "Put together from its entries. Its name, its last undo and the values of My copy that it began with may be lost."
ui.recovery.gaps:
  one: "{count} earlier entry is lost. The position is as you left it."
  other: "{count} earlier entries are lost. The position is as you left it."
ui.recovery.entries:
  one: "{count} entry is lost."
  other: "{count} entries are lost."
ui.recovery.stands-at: "It now stands at “{story}”."
ui.recovery.more:
  one: "{count} more game"
  other: "{count} more games"
ui.recovery.list-lost: "The list of games could not be read. A game that was never backed up may be missing."
ui.recovery.my-copy: "My copy of {game}"
ui.recovery.my-copy.backed-up: "Back from the backup of {when}. Later corrections may be lost."
ui.recovery.my-copy.partly: "Some of its corrections could not be read, and are lost."
ui.recovery.my-copy.lost: "Any corrections that it held are lost."
ui.recovery.set-aside: "The damaged file is kept as {file}."
ui.recovery.go-on: "Go on like this"
ui.recovery.sure: "Go on without what was lost?"
ui.recovery.sure.hint: "Nothing is deleted. This report and every backup stay under Automatic backups, on the home screen. A game that you saved with Back up can be restored at any time."
ui.recovery.earlier: "Recovery of {when}"
ui.backups: "Automatic backups"
ui.backups.failing: "The automatic backups are failing"
ui.backups.hint: "Every game is backed up to two files as it is played, and comes back by itself after damage. They lie on the same disk: to keep a game elsewhere, use Back up in its menu."
ui.backups.none: "There is no automatic backup yet."
ui.backups.no-games: "No game can be read in this file."
ui.backups.empty: "No games"
ui.backups.older: "Earlier release"
ui.backups.damaged: "Damaged"
ui.backups.played: "Last played {when}"
ui.backups.folder: "The files are in {folder}."
ui.backups.restore: "Restore"
ui.backups.back: "This game is not among your games. It comes back as it was backed up ({when})."
ui.backups.beside: "You still have this game, and it stays as it is. The backup ({when}) becomes a second game beside it."

ui.start: Start
ui.join: Join in the middle
ui.name: Name of this game
ui.name.optional: Name of this game (optional)

ui.undo: Undo
ui.undo.changes:
  zero: "Correction: {change}"
  other: "Correction: {change}, and {count} more"
ui.redo: "Redo: {story}"
ui.checklist: On the board
ui.score: Score
ui.story-and-chart: The story and the chart
ui.secrets-seen: Secret choices were revealed before the undo, so they have been seen.

ui.held.refused: That breaks the rules
ui.held.back: Take it back
ui.held.overrule: Overrule
ui.held.overrule.hint: It stays marked in the log
ui.held.impossible: That cannot be carried out
ui.held.impossible.hint: If the referee's position is wrong, match the board first.
ui.held.question: Please look at your copy
ui.held.differs: Our copy differs
ui.held.differs.hint: Remembered for later games
ui.held.once: Just this once
ui.held.mistake: My mistake

ui.rules: Rules
ui.search: Ask, or describe a symbol
ui.symbols: Symbols
ui.contents: Contents
ui.search.nothing: "Nothing found for “{query}”"
ui.search.nothing.hint: Try the name of a piece or a card, or say what a symbol looks like, in English, German or French. Symbols and Contents need no typing.
ui.search.nothing.boxes: Only the boxes in this game are searched.
ui.rule.unknown: No such rule
ui.rule.unknown.hint: This address names no rule. Search for it under Rules.
ui.rule.look: What it looks like
ui.rule.own-sign: The printed look is not known, so this is only our sign for it
ui.rule.reading: Our reading
ui.rule.example: Example
ui.rule.cases: Tricky situations
ui.rule.related: See also
ui.rule.source: "Source: {source}"

ui.calculators: Calculators
ui.aid: Player aid
ui.aid.boxes: In play
ui.aid.turn-order: Order of play
ui.aid.forgotten: Easily forgotten
ui.print: Print

ui.match: Match the board
ui.match.hint: Make this look like your table. It is saved as one correction.
ui.match.oddities: {one: "{count} thing here is against the rules; see the end of the page.", other: "{count} things here are against the rules; see the end of the page."}
ui.match.audit: No legal play leads here
ui.match.discard: Discard
ui.match.save: Save

ui.my-copy: My copy
ui.my-copy.hint: Where your components differ from ours, correct them here. Games in play and new ones use your corrections.
ui.my-copy.clash: My copy differs from this game
ui.my-copy.clash.keep: Play on as before
ui.my-copy.clash.take: Use My copy's values
ui.my-copy.in-game: A correction holds for this game and for later ones. Undo takes it back.
ui.my-copy.differences: {one: "{count} correction", other: "{count} corrections"}
ui.my-copy.forget: Forget this correction
ui.my-copy.export: Export My copy
ui.my-copy.import: Import a copy
ui.my-copy.imported: The file's corrections have been added to My copy.

ui.log: Log
ui.log.hint: Tap a line to change or remove it, to insert before it, or to go back to it.
ui.log.overruled: Overruled
ui.log.corrected: Correction
ui.log.abandoned: {one: "{count} abandoned line", other: "{count} abandoned lines"}
ui.log.abandoned.line: {one: "{chapter}, {count} entry", other: "{chapter}, {count} entries"}
ui.log.rewind.back:
  one: "The game goes on from just after this line, which undoes the last entry."
  other: "The game goes on from just after this line, which undoes {count} entries."
ui.log.rewind.over: The game goes on from the end of this abandoned line.
ui.log.latest: Latest
ui.log.rewind.hint: Nothing is deleted, and you can return from the log.
ui.log.rewind: Go on from here
ui.chart.numbers: The numbers

ui.past: Past games
ui.past.none: No game has been finished yet.

ui.files: Names, back up, delete
ui.archive: Archive
ui.archive.hint: Moves the game out of the way on the home screen
ui.backup: Back up
ui.backup.hint: The whole game, with its abandoned lines and My copy
ui.backup.sealed: "Secret choices are waiting to be revealed. A download leaves them out, and holds everything else."
ui.record: Export the record
ui.record.hint: The entries as a text file, which can be restored, or checked with “referee replay”
ui.downloaded: "Look for {file} among the downloads of this device."

ui.seats: Phones
ui.seats.hint: A player who scans a seat's code sees the game, the rules and the calculators on a phone, and makes that seat's moves and secret choices there. The tablet can still enter for anyone.
ui.seats.give: Show this seat's code
ui.seats.again: Given out. Tap to give it out again.
ui.seats.scan: Let only this player scan it. The code is not shown again.
ui.seats.replace: A new code shuts out the phone that has this seat now. Choices already made are kept.
ui.seats.new-code: Make a new code
ui.needs-lan: Other devices cannot reach this computer yet. Start the referee with “referee --lan”.
ui.qr-code: QR code of the address

ui.settings: Settings
ui.this-device: This device
ui.language: Language
ui.theme: Theme
ui.theme.auto: As the device
ui.theme.light: Light
ui.theme.dark: Dark
ui.awake: The screen stays awake while the referee is open.
ui.may-sleep: This browser will not let the referee keep the screen awake. Lengthen auto-lock in the device's display settings. If it does sleep, it wakes at the right step.
ui.table-key: Table key
ui.table-key.hint: A device that scans this code can do all that the tablet can.
ui.table-key.renew: Renew the key
ui.table-key.sure: Shut out every other device and phone
ui.table-key.renewed: The key is new. Other devices must scan again.
