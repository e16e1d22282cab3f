finding.referee.facts: "Das passt nicht zum Spielmaterial, bei {field}: {cause}"
finding.referee.position: "Das passt nicht zu einem Spielstand, bei {field}: {cause}"
story.started: Das Spiel ist aufgebaut
story.corrected: Mit dem Spielplan abgeglichen
story.answered: Von unserem Exemplar abgelesen
story.goes-on: "Hier geht es weiter: {question}"
story.gap:
  one: "Hier ging ein Eintrag verloren, als die Datei beschädigt wurde"
  other: "Hier gingen {count} Einträge verloren, als die Datei beschädigt wurde"
evidence.printed: So in der Quelle gedruckt
evidence.reported: Durch öffentliche Quellen bestätigt
evidence.single-source: Aus einer einzelnen inoffiziellen Quelle
evidence.other-edition: Aus einer anderen Edition, vermutlich gleich
evidence.recalled: Nicht mit einem gedruckten Exemplar verglichen
evidence.our-reading: Keine Regel ist bekannt; das ist unsere Auslegung
trouble.newer-format: "Das wurde mit einem neueren Table Referee gespeichert (Format {found}; dieser liest bis {known}). Es bleibt unverändert: Aktualisiert das Programm, um es zu öffnen."
trouble.damaged-file: "Die Datei mit euren Spielen ist beschädigt und noch nicht wiederhergestellt. Startet den Schiedsrichter noch einmal, ohne Optionen."
trouble.mended: "Dieses Tippen hat nichts geändert: Die Datei mit euren Spielen war beschädigt und wurde eben wiederhergestellt. Tippt noch einmal."
trouble.recovering: "Die Spiele in {folder} werden wiederhergestellt. Bei Hunderten von Spielen dauert das eine Minute."
trouble.stopped: "Nicht gespeichert: Der Schiedsrichter wird gerade beendet. Alles davor ist sicher."
trouble.backups: "In {folder} lässt sich keine Sicherung schreiben ({cause}). Eure Einträge werden weiter gespeichert, und der Schiedsrichter versucht es erneut."
trouble.backups.full: "Der Datenträger mit {folder} ist voll. Schafft Platz: Der Schiedsrichter versucht es erneut."
trouble.disk-full: "Nicht gespeichert: Das Laufwerk mit {folder} ist voll. Schafft Platz und tippt noch einmal. Alles davor ist gesichert."
trouble.read-only: "Nicht gespeichert: Der Schiedsrichter darf in {folder} nicht schreiben. Gebt den Ordner frei und tippt noch einmal. Alles davor ist gesichert."
trouble.busy: "Nicht gespeichert: Ein anderes Programm blockiert die Spiele in {folder}. Tippt gleich noch einmal."
trouble.disk: "Nicht gespeichert: {folder} lässt sich nicht lesen oder beschreiben ({cause}). Prüft den freien Speicherplatz und tippt noch einmal."
trouble.no-such-game: Dieses Spiel gibt es hier nicht.
trouble.damaged-game: Dieses Spiel ist beschädigt und nicht lesbar. Eure anderen Spiele sind nicht betroffen.
trouble.damaged-line: Diese Zeile des Spiels ist beschädigt, daher bleibt das Spiel, wo es ist. Wählt im Verlauf eine andere Zeile oder gleicht den Spielplan ab.
trouble.not-your-seat: Diesen Eintrag kannst du gerade nicht machen. Das kann, wem er zusteht, oder das Tablet.
trouble.stale: Das Spiel war schon weiter, daher hat dieses Tippen nichts geändert.
trouble.file-too-large: "Diese Datei ist zu groß. Die Grenze liegt bei {megabytes} MB."
trouble.game-too-large: "Dieses Spiel ist zu lang für eine Sicherung, die höchstens {megabytes} MB groß sein darf. Die automatischen Sicherungen enthalten es weiterhin."
trouble.file-cut-short: "Die Datei ist nicht vollständig angekommen. Wählt sie noch einmal."
trouble.not-a-backup: Diese Datei ist keine Sicherung von Table Referee. Wählt eine Datei, die mit „Sichern“, „Alles sichern“ oder „Protokoll exportieren“ gespeichert wurde.
trouble.damaged-backup: "Diese Sicherung ist beschädigt, bei {place}. Nichts wurde geändert."
trouble.other-game: "dieses Exemplar gehört zu „{found}“, die offene Seite aber zu „{wanted}“"
