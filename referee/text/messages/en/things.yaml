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
