ui.things: Names
ui.thing.unknown: No such card
ui.thing.unknown.hint: This address names nothing in the games. Search for it under Rules.
ui.thing.not-in-play: Not in this game
ui.thing.now: Now
ui.thing.blank: The referee does not know all that is printed on it.
ui.thing.write-down: Enter it from your copy
ui.thing.correct: Ours is different
ui.thing.saved: Saved in My copy.
ui.thing.withheld: Only this phone knows it for now. It reaches My copy at the reveal.
ui.answer.value: "{value}."
ui.answer.none: None.
ui.answer.yes: "Yes"
ui.answer.no: "No"
ui.answer.needs-position: That depends on the position. Ask it in a game, or put the pieces down under Ask the board.
ui.answer.counted: "{count} in all: {things}."
ui.answer.more-rules: Other rules with these words
ui.answer.needs-game: That depends on the game. Ask it in a game that the referee is following.
ui.answer.not-in-play: "Not in this game: {things}."
ui.thing.on-the-sketch: On Ask the board
cli.lookup.listed: "{title}: {items}."
cli.lookup.unconfirmed: "{text} (unconfirmed)"
cli.lookup.other-game: "It is a record of {game}, and --game names another."
cli.lookup.not-started: "Its game cannot be set up: {reasons}"
cli.lookup.skipped:
  one: "Entry {numbers} was refused, and is left out of the position. `referee replay` says why."
  other: "Entries {numbers} were refused, and are left out of the position. `referee replay` says why."
