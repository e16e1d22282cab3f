trouble.tablet-only: That needs the table's word. Enter it on the tablet.
trouble.own-moves-off: At this table, moves are entered on the tablet.
seat.own-moves: Players enter their own moves
seat.own-moves.hint: Overruling, undoing, mending and correcting stay on the tablet. When this is off, phones take only secret choices.
seat.your-move: "Your move, {seat}"
seat.in-line: You may be next
seat.ahead: {one: "In turn order, {seats} comes before you.", other: "In turn order, {seats} come before you."}
seat.author: "{seat}'s phone"
seat.last-entry: "The last entry: {story}"
seat.last-entry.by: "The last entry, from {seat}'s phone: {story}"
seat.impossible.hint: If the referee's position is wrong, match the board on the tablet first.
seat.appeal: Ask the table
seat.appeal.hint: The tablet can allow it
seat.appeal.waiting: Waiting for the table's word
seat.appeal.asks: "{seat} asks for the table's word"
seat.appeal.no: Not allowed
seat.told.allowed: The table has allowed your move
seat.told.refused: The table has not allowed your move
seat.told.overtaken: The game moved on before the table had decided, so this was not entered
seat.told.undone: {one: Your entry was undone, other: Your entries were undone}
seat.told.mended: {one: Your entry was changed or removed, other: Your entries were changed or removed}
