evening.lay-out: Set up the board
evening.learn: Learn the game
evening.pack: Pack up
evening.play: Play
evening.play-on: Play on
evening.back: Back
evening.next: Next
evening.ticked: '{done} of {jobs} done'
evening.unconfirmed: Not checked against a printed copy. Where your box says otherwise, your box is right.
evening.learn.aloud: To read aloud. It takes about five minutes.
evening.learn.none: There is no lesson for this game yet.
evening.first-game: 'First game: explain each kind of step once'
evening.explain.off: Switch the explanations off
evening.explain.stopped: Explanations are off. The last page of “Learn the game” brings them back.
evening.pack.match: Does the referee show what is on the table? The sheet is made from what it knows.
evening.pack.unsaved: “Match the board” has changes that are not saved. The sheet will lack them.
evening.pack.secrets: What would be lost with the box
evening.pack.secrets.hint: Pass the tablet round. A secret that you tap in is on no sheet, in no log and in no download, and comes
  back face down when you resume.
evening.pack.phones: Anyone with a seat on a phone can do it there, under “Pack up”.
evening.pack.skip: Anything here can be skipped.
evening.pack.finish: Finish, and show the sheet
evening.pack.own: Each tap is kept at once. Come back here for it when the game goes on.
evening.pack.own.nothing: You have nothing secret to hand in just now.
evening.hands.kept: Kept
evening.hands.looks:
  one: Looked at once
  other: Looked at {count} times
evening.hands.pass: Pass the tablet to {who}. Nobody else should look.
evening.hands.look: Show me
evening.hands.face-down: Lay face down
evening.hands.older: The game has moved since this was handed in, so check it.
evening.sheet: The sheet
evening.sheet.hint: Print it and put it in the box, if you like. The referee keeps all of it anyway.
evening.sheet.done: Done
evening.packed: 'This game was packed up: {when}.'
evening.packed.mark: Packed up
evening.packed.own: What I handed in
evening.rebuild: Set it up again
evening.rebuild.board: The table
evening.rebuild.hands: Secrets
evening.rebuild.story: Last time
evening.rebuild.hands.hint: Pass the tablet round. Each of you looks, takes from the box what is shown, and lays the tablet
  face down again.
evening.rebuild.hands.lacking: Nothing was handed in for {who}.
evening.rebuild.since: What happened, from {chapter} on
evening.rebuild.earlier:
  one: '{count} earlier entry'
  other: '{count} earlier entries'
evening.rebuild.open: 'Where you stopped: {chapter}'
