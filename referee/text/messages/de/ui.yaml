
serve.local: "Table Referee läuft unter {address}\nFür den Zugriff vom Tablet starte das Programm mit --lan."
serve.scan: "Scanne diesen Code mit dem Tablet oder öffne {address}"
serve.also: "Auch unter {address}"
serve.no-network: Dieser Computer scheint in keinem Netzwerk zu sein. Nur sein eigener Browser erreicht den Schiedsrichter.
serve.data: "Die Spiele liegen in {folder}. Beenden mit Strg+C."
serve.finishing: "Die automatischen Sicherungen werden aktualisiert. Noch einmal Strg+C beendet sofort; eure Spiele sind gespeichert."
serve.no-folder: "Der Ordner {folder} ist nicht nutzbar ({cause}). Wähle mit --data einen anderen."
serve.no-port: "Port {port} ist nicht nutzbar ({cause}). Wähle mit --port einen anderen."

ui.home: Startseite
ui.game: Spiel
ui.menu: Menü
ui.menu.game: Dieses Spiel
ui.menu.help: Hilfen
ui.menu.table: Der Tisch
ui.close: Schließen
ui.cancel: Abbrechen
ui.done: Fertig
ui.details: "Details"
ui.travelling: "Datei wird übertragen"
ui.less: "{what}: eins weniger"
ui.more: "{what}: eins mehr"
ui.show-rule: Regel zeigen
ui.no-terms: Noch zählt nichts.
ui.unconfirmed: Nicht mit einem gedruckten Exemplar verglichen
ui.offline: Neue Verbindung wird aufgebaut. Das Spiel ist gesichert, und die Eingabe zählt.
ui.unofficial: Inoffiziell und kein eigenständiges Spiel. Ihr braucht die Brettspiele.

ui.trouble: Etwas klemmt
ui.fault.tap: Das konnte der Schiedsrichter nicht ausführen; das Spiel ist unverändert. Versucht es anders oder gleicht den Spielplan ab.
ui.fault.screen: Der Schiedsrichter konnte diese Seite nicht anzeigen. Euer Spiel ist gesichert. Versucht es erneut, geht im Verlauf einen Schritt zurück oder gleicht den Spielplan ab.
ui.fault.again: Erneut versuchen
ui.shut-out: Dieser Tisch ist privat
ui.shut-out.key: Scanne zum Mitspielen den Code auf dem Computer, auf dem der Schiedsrichter läuft.
ui.shut-out.seat: Der Code dieses Platzes gilt nicht mehr. Hol dir am Tablet einen neuen.

ui.resume: Spiel fortsetzen
ui.new-game: Neues Spiel
ui.no-game-needed: Ohne Spiel
ui.archived: {one: "{count} archiviertes Spiel", other: "{count} archivierte Spiele"}
ui.restore: Sicherung laden
ui.restored:
  one: "{count} Spiel wurde wiederhergestellt. Nichts wurde überschrieben."
  other: "{count} Spiele wurden wiederhergestellt. Nichts wurde überschrieben."
ui.offer: "In „Mein Exemplar“ übernehmen?"
ui.offer.hint:
  one: "Die Datei enthält auch eine Korrektur am Spielmaterial, die in „Mein Exemplar“ fehlt. Übernehmt ihr sie, gilt sie für jedes neue Spiel."
  other: "Die Datei enthält auch {count} Korrekturen am Spielmaterial, die in „Mein Exemplar“ fehlen. Übernehmt ihr sie, gelten sie für jedes neue Spiel."
ui.offer.more: "Und {count} weitere."
ui.offer.leave: "Nichts übernehmen"
ui.offer.take: "Übernehmen"
ui.damage.game: Dieses Spiel ist beschädigt oder stammt von einem neueren Table Referee. Es bleibt unverändert.
ui.some-game: "Ein Spiel"
ui.recovery: "Die Datei mit euren Spielen war beschädigt"
ui.recovery.missing: "Die Datei mit euren Spielen fehlte oder war leer"
ui.recovery.banner: "Die Datei mit euren Spielen war beschädigt."
ui.recovery.lossless: "Alles ist wiederhergestellt. Nichts ging verloren."
ui.recovery.whole:
  one: "{count} Spiel ist vollständig zurück."
  other: "{count} Spiele sind vollständig zurück."
ui.recovery.lost: "Verloren: Nichts davon war lesbar, und keine Sicherung enthält es."
ui.recovery.unreadable: "Es lässt sich nicht öffnen, und keine Sicherung enthält es. Es bleibt unverändert."
ui.recovery.from-backup: "Zurück aus der Sicherung vom {when}. Was später eingetragen wurde und nicht im Verlauf steht, ist verloren."
ui.recovery.from-rows: "Aus seinen Einträgen zusammengesetzt. Sein Name, das letzte Zurücknehmen und die Werte aus „Mein Exemplar“, mit denen es begann, können verloren sein."
ui.recovery.gaps:
  one: "{count} früherer Eintrag ist verloren. Der Spielstand ist unverändert."
  other: "{count} frühere Einträge sind verloren. Der Spielstand ist unverändert."
ui.recovery.entries:
  one: "{count} Eintrag ist verloren."
  other: "{count} Einträge sind verloren."
ui.recovery.stands-at: "Es steht jetzt bei „{story}“."
ui.recovery.more:
  one: "{count} weiteres Spiel"
  other: "{count} weitere Spiele"
ui.recovery.list-lost: "Die Liste der Spiele war nicht lesbar. Ein Spiel, das nie gesichert wurde, kann fehlen."
ui.recovery.my-copy: "Mein Exemplar: {game}"
ui.recovery.my-copy.backed-up: "Zurück aus der Sicherung vom {when}. Spätere Korrekturen können verloren sein."
ui.recovery.my-copy.partly: "Einige Korrekturen waren nicht lesbar und sind verloren."
ui.recovery.my-copy.lost: "Falls es Korrekturen enthielt, sind sie verloren."
ui.recovery.set-aside: "Die beschädigte Datei bleibt als {file} erhalten."
ui.recovery.go-on: "So weitermachen"
ui.recovery.sure: "Ohne das Verlorene weitermachen?"
ui.recovery.sure.hint: "Nichts wird gelöscht. Dieser Bericht und alle Sicherungen bleiben auf der Startseite unter „Automatische Sicherungen“. Ein Spiel, das ihr mit „Sichern“ gespeichert habt, lässt sich jederzeit laden."
ui.recovery.earlier: "Wiederherstellung vom {when}"
ui.backups: "Automatische Sicherungen"
ui.backups.failing: "Die automatische Sicherung schlägt fehl"
ui.backups.hint: "Jedes Spiel wird laufend in zwei Dateien gesichert und kommt nach einem Schaden von selbst zurück. Sie liegen auf demselben Datenträger: Um ein Spiel anderswo aufzubewahren, wählt „Sichern“ in seinem Menü."
ui.backups.none: "Es gibt noch keine automatische Sicherung."
ui.backups.no-games: "In dieser Datei ist kein Spiel lesbar."
ui.backups.empty: "Keine Spiele"
ui.backups.older: "Frühere Version"
ui.backups.damaged: "Beschädigt"
ui.backups.played: "Zuletzt gespielt: {when}"
ui.backups.folder: "Die Dateien liegen in {folder}."
ui.backups.restore: "Laden"
ui.backups.back: "Dieses Spiel fehlt unter euren Spielen. Es kommt so zurück, wie es gesichert wurde ({when})."
ui.backups.beside: "Ihr habt dieses Spiel noch, und es bleibt unverändert. Die Sicherung ({when}) wird ein zweites Spiel daneben."

ui.start: Starten
ui.join: Mitten im Spiel einsteigen
ui.name: Name dieses Spiels
ui.name.optional: Name dieses Spiels (optional)

ui.undo: Rückgängig
ui.undo.changes:
  zero: "Korrektur: {change}"
  other: "Korrektur: {change}, und {count} mehr"
ui.redo: "Wiederholen: {story}"
ui.checklist: Auf dem Spielplan
ui.score: Wertung
ui.story-and-chart: Verlauf und Diagramm
ui.secrets-seen: Geheime Entscheidungen waren vor der Rücknahme schon aufgedeckt und sind daher bekannt.

ui.held.refused: Das ist gegen die Regeln
ui.held.back: Zurücknehmen
ui.held.overrule: Überstimmen
ui.held.overrule.hint: Bleibt im Verlauf markiert
ui.held.impossible: Das lässt sich nicht ausführen
ui.held.impossible.hint: Stimmt der Spielstand des Schiedsrichters nicht, gleicht zuerst den Spielplan ab.
ui.held.question: Bitte seht in eurem Exemplar nach
ui.held.differs: Bei uns ist es anders
ui.held.differs.hint: Gilt auch für spätere Spiele
ui.held.once: Nur dieses Mal
ui.held.mistake: Mein Fehler

ui.rules: Regeln
ui.search: "Frage oder Symbol …"
ui.symbols: Symbole
ui.contents: Inhalt
ui.search.nothing: "Nichts gefunden zu „{query}“"
ui.search.nothing.hint: Versucht es mit dem Namen einer Figur oder Karte oder beschreibt ein Symbol, auf Deutsch, Englisch oder Französisch. „Symbole“ und „Inhalt“ gehen ohne Tippen.
ui.search.nothing.boxes: Gesucht wird nur in den Erweiterungen dieses Spiels.
ui.rule.unknown: Diese Regel gibt es nicht
ui.rule.unknown.hint: Diese Adresse führt zu keiner Regel. Sucht unter „Regeln“ danach.
ui.rule.look: So sieht es aus
ui.rule.own-sign: Das gedruckte Aussehen ist nicht bekannt; dies ist nur unser Zeichen dafür
ui.rule.reading: Unsere Auslegung
ui.rule.example: Beispiel
ui.rule.cases: Knifflige Fälle
ui.rule.related: Siehe auch
ui.rule.source: "Quelle: {source}"

ui.calculators: Rechner
ui.aid: Spielhilfe
ui.aid.boxes: Im Spiel
ui.aid.turn-order: Spielablauf
ui.aid.forgotten: Leicht vergessen
ui.print: Drucken

ui.match: Spielplan abgleichen
ui.match.hint: Stellt hier alles so ein wie auf eurem Tisch. Es wird als eine Korrektur gespeichert.
ui.match.oddities:
  one: "{count} Angabe verstößt gegen die Regeln; siehe Seitenende."
  other: "{count} Angaben verstoßen gegen die Regeln; siehe Seitenende."
ui.match.audit: Regelgerecht kommt man nicht hierher
ui.match.discard: Verwerfen
ui.match.save: Speichern

ui.my-copy: Mein Exemplar
ui.my-copy.hint: Weicht euer Spielmaterial von unserem ab, korrigiert es hier. Laufende und neue Spiele verwenden eure Korrekturen.
ui.my-copy.clash: „Mein Exemplar“ weicht von diesem Spiel ab
ui.my-copy.clash.keep: Wie bisher weiterspielen
ui.my-copy.clash.take: Diese Werte übernehmen
ui.my-copy.in-game: Eine Korrektur gilt für dieses Spiel und für spätere. „Rückgängig“ nimmt sie zurück.
ui.my-copy.differences: {one: "{count} Korrektur", other: "{count} Korrekturen"}
ui.my-copy.forget: Korrektur löschen
ui.my-copy.export: Exemplar exportieren
ui.my-copy.import: Exemplar importieren
ui.my-copy.imported: Die Korrekturen der Datei wurden in „Mein Exemplar“ übernommen.

ui.log: Verlauf
ui.log.hint: Tippt eine Zeile an, um sie zu ändern, zu entfernen, davor etwas einzufügen oder dorthin zurückzugehen.
ui.log.overruled: Überstimmt
ui.log.corrected: Korrektur
ui.log.abandoned: {one: "{count} verworfener Zweig", other: "{count} verworfene Zweige"}
ui.log.abandoned.line: {one: "{chapter}, {count} Eintrag", other: "{chapter}, {count} Einträge"}
ui.log.rewind.back:
  one: "Das Spiel geht direkt nach dieser Zeile weiter; der letzte Eintrag wird zurückgenommen."
  other: "Das Spiel geht direkt nach dieser Zeile weiter; {count} Einträge werden zurückgenommen."
ui.log.rewind.over: Das Spiel geht am Ende dieses verworfenen Zweigs weiter.
ui.log.latest: Zuletzt
ui.log.rewind.hint: Nichts wird gelöscht, und über den Verlauf kommt ihr zurück.
ui.log.rewind: Von hier weiterspielen
ui.chart.numbers: Die Zahlen

ui.past: Frühere Spiele
ui.past.none: Noch wurde kein Spiel beendet.

ui.files: Namen, Sichern, Löschen
ui.archive: Archivieren
ui.archive.hint: Räumt das Spiel auf der Startseite beiseite
ui.backup: Sichern
ui.backup.hint: Das ganze Spiel, samt verworfenen Zweigen und „Mein Exemplar“
ui.backup.sealed: "Geheime Entscheidungen sind noch nicht aufgedeckt. Ein Download lässt sie aus und enthält alles andere."
ui.record: Protokoll exportieren
ui.record.hint: Die Einträge als Textdatei, die sich laden oder mit „referee replay“ prüfen lässt
ui.downloaded: "{file} liegt bei den Downloads dieses Geräts."

ui.seats: Handys
ui.seats.hint: Wer den Code eines Platzes scannt, sieht Spiel, Regeln und Rechner auf dem Handy und macht dort seine Züge und geheimen Entscheidungen. Am Tablet geht weiterhin alles für alle.
ui.seats.give: Code dieses Platzes zeigen
ui.seats.again: Vergeben. Tippen, um ihn neu zu vergeben.
ui.seats.scan: Nur dieser Spieler darf ihn scannen. Der Code wird nicht noch einmal gezeigt.
ui.seats.replace: Ein neuer Code sperrt das Handy aus, das diesen Platz jetzt hat. Getroffene Entscheidungen bleiben erhalten.
ui.seats.new-code: Neuen Code erzeugen
ui.needs-lan: Andere Geräte erreichen diesen Computer noch nicht. Startet den Schiedsrichter mit „referee --lan“.
ui.qr-code: QR-Code der Adresse

ui.settings: Einstellungen
ui.this-device: Dieses Gerät
ui.language: Sprache
ui.theme: Darstellung
ui.theme.auto: Wie das Gerät
ui.theme.light: Hell
ui.theme.dark: Dunkel
ui.awake: Der Bildschirm bleibt an, solange der Schiedsrichter geöffnet ist.
ui.may-sleep: In diesem Browser kann der Schiedsrichter den Bildschirm nicht anlassen. Verlängert die automatische Sperre in den Anzeigeeinstellungen des Geräts. Geht er doch aus, macht ihr danach am richtigen Schritt weiter.
ui.table-key: Tischschlüssel
ui.table-key.hint: Ein Gerät, das diesen Code scannt, darf alles, was das Tablet darf.
ui.table-key.renew: Schlüssel erneuern
ui.table-key.sure: Alle anderen Geräte und Handys aussperren
ui.table-key.renewed: Der Schlüssel ist neu. Andere Geräte müssen erneut scannen.
