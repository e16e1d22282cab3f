evening.lay-out: Spiel aufbauen
evening.learn: Spiel erklären
evening.pack: Einpacken
evening.play: Spielen
evening.play-on: Weiterspielen
evening.back: Zurück
evening.next: Weiter
evening.ticked: '{done} von {jobs} erledigt'
evening.unconfirmed: Nicht am gedruckten Exemplar geprüft. Sagt eure Schachtel etwas anderes, hat sie recht.
evening.learn.aloud: Zum Vorlesen. Es dauert etwa fünf Minuten.
evening.learn.none: Für dieses Spiel gibt es noch keine Erklärung.
evening.first-game: 'Erstes Spiel: jede Art von Schritt einmal erklären'
evening.explain.off: Erklärungen ausschalten
evening.explain.stopped: Die Erklärungen sind aus. Die letzte Seite von „Spiel erklären“ schaltet sie wieder ein.
evening.pack.match: Zeigt der Schiedsrichter, was auf dem Tisch liegt? Das Blatt entsteht aus dem, was er weiß.
evening.pack.unsaved: „Spielplan abgleichen“ hat ungespeicherte Änderungen. Sie würden auf dem Blatt fehlen.
evening.pack.secrets: Was mit dem Einpacken verloren ginge
evening.pack.secrets.hint: Reicht das Tablet herum. Was ihr Geheimes eintippt, steht auf keinem Blatt, in keinem Verlauf und in
  keinem Download. Beim Weiterspielen bekommt ihr es verdeckt zurück.
evening.pack.phones: Wer am Handy einen Platz hat, kann es dort unter „Einpacken“ tun.
evening.pack.skip: Alles hier lässt sich überspringen.
evening.pack.finish: Fertig, zum Blatt
evening.pack.own: Jedes Tippen wird sofort gespeichert. Hier findest du alles wieder, wenn das Spiel weitergeht.
evening.pack.own.nothing: Du hast gerade nichts Geheimes abzugeben.
evening.hands.kept: Verwahrt
evening.hands.looks:
  one: Einmal angesehen
  other: '{count}-mal angesehen'
evening.hands.pass: Gebt das Tablet an {who}. Alle anderen schauen weg.
evening.hands.look: Aufdecken
evening.hands.face-down: Verdeckt ablegen
evening.hands.older: Seit der Abgabe hat sich das Spiel verändert. Prüft die Angaben.
evening.sheet: Das Blatt
evening.sheet.hint: Druckt es aus und legt es in die Schachtel, wenn ihr mögt. Der Schiedsrichter behält ohnehin alles.
evening.sheet.done: Fertig
evening.packed: 'Dieses Spiel wurde eingepackt: {when}.'
evening.packed.mark: Eingepackt
evening.packed.own: Was ich abgegeben habe
evening.rebuild: Wieder aufbauen
evening.rebuild.board: Der Tisch
evening.rebuild.hands: Geheimes
evening.rebuild.story: Letztes Mal
evening.rebuild.hands.hint: Reicht das Tablet herum. Jeder sieht nach, nimmt das Gezeigte aus der Schachtel und legt es
  hier wieder verdeckt ab.
evening.rebuild.hands.lacking: Für {who} wurde nichts abgegeben.
evening.rebuild.since: Was geschah, ab {chapter}
evening.rebuild.earlier:
  one: '{count} früherer Eintrag'
  other: '{count} frühere Einträge'
evening.rebuild.open: 'Wo ihr aufgehört habt: {chapter}'
