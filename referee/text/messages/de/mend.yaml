mend.change: „{line}“ ändern
mend.insert: Vor „{line}“ einfügen
mend.remove: „{line}“ entfernen
mend.change.button: Ändern
mend.insert.button: Davor einfügen
mend.remove.button: Entfernen
mend.hint: Die späteren Einträge bleiben erhalten.
mend.title: 'Früher: {chapter}'
mend.back: Schritt zurück
mend.give-up: Abbrechen
mend.continue: Fortsetzen
mend.go-on: Das ist alles
mend.decide: Entscheiden
mend.stop.change: Tragt ein, was statt „{line}“ geschah
mend.stop.insert: Tragt ein, was vor „{line}“ geschah
mend.stop.question: Diese Frage kommt jetzt vor „{line}“
mend.stop.conflict: Wartet bei „{line}“
mend.conflict: Ein späterer Eintrag passt nicht mehr
mend.keep: Behalten
mend.keep.hint: So ist es geschehen
mend.drop: Streichen
mend.drop-all:
  one: Streichen, samt dem Eintrag, der davon abhängt
  other: Streichen, samt den {count} Einträgen, die davon abhängen
mend.drift: 'Eingetragen wurde er für: {was}. Jetzt gälte er für: {now}.'
mend.cancels: Diese Korrektur würde überschreiben, was ihr gerade berichtigt habt.
mend.half-done: 'Eine Berichtigung ist halb fertig: {purpose}'
mend.overtaken: Die Zeile, die ihr berichtigen wolltet, wurde zurückgenommen.
mend.differences: Jetzt auf dem Tablet
mend.removed: 'Gestrichen: {line}'
mend.unneeded: 'Nicht mehr nötig: {line}'
mend.misfit: 'Passt nicht mehr: {line}'
mend.choose-again:
  one: Nach der Berichtigung muss {seats} neu wählen.
  other: Nach der Berichtigung müssen {seats} neu wählen.
mend.choose-again.you: Am Tisch wurde etwas berichtigt, und deine Wahl passt nicht mehr. Bitte wähle neu.
mend.mark.changed: Nachträglich geändert
mend.mark.inserted: Nachgetragen
mend.mark.added: Ergänzt, um den Schritt zu beenden
mend.mark.mended: Berichtigung
story.mended.change: 'Geändert: „{line}“'
story.mended.insert: 'Nachgetragen: „{line}“'
story.mended.remove: 'Entfernt: „{line}“'
trouble.mend-among-secrets: Hier warten geheime Entscheidungen. Bis zum Aufdecken lässt sich an dieser Stelle nichts eintragen.
ui.log.line: Zeile {number}
mend.first: Davor geschah noch etwas
mend.unchanged: So war es schon eingetragen. Es hat sich nichts geändert.
