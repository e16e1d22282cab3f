shell.fetching: Der Schiedsrichter wird geladen. Das geschieht nur einmal; danach braucht er kein Netz.
shell.starting: Wird gestartet
shell.waiting: Table Referee ist in einem anderen Tab oder Fenster offen, und nur eines kann die Spiele führen. Schließt das andere, dann startet dieses von selbst.
shell.failed: Der Schiedsrichter hat angehalten oder konnte nicht starten. Gespeicherte Spiele bleiben erhalten. Der erste Besuch braucht das Netz.
shell.again: Neu starten
shell.share.ready: Die Datei ist fertig
shell.share: Teilen oder in „Dateien“ sichern
shell.share.download: Herunterladen
shell.share.cancel: Abbrechen
shell.share.refused: Dieser Browser teilt die Datei nicht. Ladet sie stattdessen herunter.

ui.keep: Spiele auf diesem Gerät
ui.keep.persistent: Der Browser hat zugesagt, eure Spiele zu behalten. Sie gehen verloren, wenn ihr die Daten dieser Website löscht oder die App entfernt. Sichert also, was euch wichtig ist.
ui.keep.evictable.short: Dieser Browser hat nicht zugesagt, eure Spiele zu behalten.
ui.keep.evictable: Dieser Browser hat nicht zugesagt, eure Spiele zu behalten. Er darf sie löschen, wenn der Platz knapp wird oder die Website lange ungenutzt bleibt, und ein privates Fenster löscht sie beim Schließen. Als installierte App bekommt der Schiedsrichter die Zusage meist. Sichert jedes wichtige Spiel über sein Menü.
ui.keep.none.short: Hier wird nichts gespeichert. Schließen oder Neuladen löscht das Spiel.
ui.keep.none: Dieser Browser gibt dem Schiedsrichter keinen Speicher, wie in einem privaten Fenster oder nach dem Löschen der Websitedaten. Ein Spiel bleibt nur, bis diese Seite geschlossen oder neu geladen wird. Sichert es über sein Menü, und ladet es in einem normalen Fenster oder einem anderen Browser.
ui.keep.insecure: Browser geben nur einer Adresse Speicher, die mit https beginnt. Hier bleibt ein Spiel nur, bis diese Seite geschlossen oder neu geladen wird. Sichert es über sein Menü.
ui.keep.home-screen: Legt den Schiedsrichter vor dem ersten Spiel auf den Home-Bildschirm
ui.keep.home-screen.how: Im Browser können eure Spiele nach einer Woche ohne Besuch gelöscht werden. Tippt auf „Teilen“, dann auf „Zum Home-Bildschirm“, und spielt über dieses Symbol.
ui.keep.home-screen.move: Das Symbol hat seinen eigenen Speicher. Um ein Spiel mitzunehmen, sichert es hier und ladet es dort.
ui.keep.offline: Der Schiedsrichter liegt auf diesem Gerät und startet ohne Netz.
ui.keep.online-only: Der Schiedsrichter ließ sich nicht auf diesem Gerät ablegen und braucht zum Starten das Netz.
ui.version: "Version {version}"
ui.update.ready: Eine neue Version ist bereit. Eure Spiele bleiben.
ui.update: Aktualisieren
ui.copy.save: Kopie sichern
ui.copy.saved: "Letzte Kopie gesichert: {when}"
ui.copy.never: Es wurde noch keine Kopie gesichert
ui.shared: "{file} wurde übergeben."
trouble.storage-full: "Nicht gespeichert: Der Browser hat keinen Platz mehr für den Schiedsrichter. Schafft Platz auf diesem Gerät und tippt noch einmal. Alles davor ist gesichert."
trouble.storage: "Nicht gespeichert: Der Browser konnte nicht in seinen Speicher schreiben ({cause}). Tippt noch einmal oder ladet die Seite neu. Alles davor ist gesichert."
trouble.backups.storage: "Der Browser konnte die Sicherungen nicht schreiben ({cause}). Schafft Platz auf diesem Gerät: Der Schiedsrichter versucht es weiter."

site.step.runtime: Laufzeitumgebung holen
site.step.wheels: Bibliotheken holen
site.step.rules: Regeln lesen und Suchindex aufbauen
site.step.python: Python packen
site.step.libraries: Bibliotheken packen
site.step.referee: Schiedsrichter packen
site.built: "Version {version} liegt in {folder}. Dieser Ordner läuft auf jedem statischen Host mit HTTPS."
site.no-npm: "npm wurde nicht gefunden, und die Laufzeitumgebung {runtime} kommt aus dessen Registry.\nInstalliert Node.js, das npm mitbringt. Oder führt „npm pack {runtime}“ auf einem anderen Computer aus und gebt die erzeugte Datei mit --runtime an."
site.no-node: Ohne Node.js ließ sich nichts vorab kompilieren. Die Website funktioniert, startet aber viel langsamer. Installiert Node.js und baut sie neu.
site.wrong-runtime: "{file} ist nicht die Datei, die „npm pack {runtime}“ erzeugt."
site.wrong-hash: "{tool} hat eine andere als die festgelegte Datei geliefert (SHA-256 {hash}); es wurde nichts gebaut. Prüft, welche Registry es verwendet."
site.failed: "{tool} ist fehlgeschlagen; es wurde nichts gebaut:\n{output}"
site.folder-in-use: "{folder} enthält andere Dateien; es wurde nichts geschrieben. Wählt einen neuen oder leeren Ordner."
site.cannot: "{file} lässt sich nicht verwenden: {cause}."
