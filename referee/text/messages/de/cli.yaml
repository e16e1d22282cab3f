cli.error: "{file}: {cause}"
cli.no-file: Diese Datei gibt es nicht.
cli.cannot-open: "Die Datei lässt sich nicht öffnen: {cause}."
cli.standard-input: Standardeingabe
cli.rule: Regel
cli.level.refusal: Abgelehnt
cli.level.question: Prüft euer Exemplar
cli.level.reminder: Erinnerung
cli.lookup.nothing: Keine Regel passt. Versucht es mit weniger Wörtern, einem gedruckten Begriff oder dem Aussehen des Symbols.
cli.replay.counts: "Geprüfte Einträge: {entries}. Abgelehnt: {refused}. Überstimmt: {overruled}. Korrekturen: {corrections}."
cli.replay.set-up: "Aufbau: {text}"
cli.replay.entry: "Eintrag {number}: {text}"
cli.replay.overruled: "Eintrag {number} überstimmt {rule}: {text}"
cli.replay.score: Wertung
cli.replay.unfinished: "Das Spiel ist nicht zu Ende. {chapter}: {question}"
cli.replay.not-started: Das Spiel lässt sich nicht aufbauen, daher wurde kein Eintrag geprüft.
