cli.error: "{file}: {cause}"
cli.no-file: There is no such file.
cli.cannot-open: "The file cannot be opened: {cause}."
cli.standard-input: standard input
cli.rule: Rule
cli.level.refusal: Refused
cli.level.question: Check your copy
cli.level.reminder: Reminder
cli.lookup.nothing: No rule matches. Try fewer words, a printed term, or what the symbol looks like.
cli.replay.counts: "Entries judged: {entries}. Refused: {refused}. Overruled: {overruled}. Corrections: {corrections}."
cli.replay.set-up: "Set-up: {text}"
cli.replay.entry: "Entry {number}: {text}"
cli.replay.overruled: "Entry {number} overrules {rule}: {text}"
cli.replay.score: Score
cli.replay.unfinished: "The game is not over. {chapter}: {question}"
cli.replay.not-started: The game cannot be set up, so no entry was judged.
