thrones.round.phases:
  title: Die drei Phasen einer Runde
  text: >-
    Eine Runde besteht aus Westerosphase, Planungsphase und Aktionsphase, in dieser Folge. In der ersten Runde
    entfällt die Westerosphase. Gespielt werden höchstens zehn Runden.
  words: [Spielablauf, Rundenablauf, Übersicht, erste Runde, Spieldauer, Rundenzahl, überspringen]
  asks:
    - Wie läuft eine Runde ab?
    - Zieht man in der ersten Runde Westeroskarten?
    - Wie viele Runden dauert das Spiel?
    - Welche Phasen gibt es?

thrones.round.action:
  title: Die Aktionsphase
  text: >-
    Zuerst werden alle Plünderbefehle ausgeführt, dann alle Marschbefehle, dann alle Befehle zum Zusammenziehen
    der Kräfte. Unterstützung und Verteidigung werden nie eigens ausgeführt: Sie bleiben liegen und zählen in
    Kämpfen.
  words: [Befehle ausführen, abhandeln, auswerten, Reihenfolge, Abwicklung, zuerst]
  asks:
    - In welcher Reihenfolge werden die Befehle ausgeführt?
    - Kommt Plündern vor dem Marsch?
    - Wann wird der Machtzuwachs abgehandelt?
    - Welche Befehlsart ist zuerst dran?

thrones.round.step:
  title: Ein Schritt nach dem anderen
  text: >-
    Alles hat seinen Platz in der Runde, und der offene Schritt muss beendet sein, bevor der nächste beginnt.
    Ein Kampf, ein Gebot oder eine Westeroskarte wird ganz abgewickelt, ehe es weitergeht. Ist der Tisch schon
    weiter, gleicht den Schiedsrichter an den Spielplan an.
  words: [falscher Schritt, zu früh, zu spät, Zeitpunkt, unterbrechen]
  asks:
    - Warum geht das jetzt nicht?
    - Darf ich marschieren, bevor alle geplündert haben?
    - Können wir weiterziehen, während ein Kampf offen ist?
    - Warum ist das der falsche Schritt?

thrones.round.turn-order:
  title: Wer an der Reihe ist
  text: >-
    Die Häuser handeln in der Reihenfolge des Eiserner-Thron-Pfads. In jedem Schritt führt ein Haus einen beliebigen
    seiner Befehle dieser Art aus, dann das nächste, reihum, bis keiner mehr liegt. Wer noch einen solchen Befehl
    hat, kann nicht passen, darf ihn aber wirkungslos verfallen lassen.
  reading: Dass man nicht passen kann, stammt aus der Erinnerung.
  words: [Spielerreihenfolge, Zugreihenfolge, dran, abwechselnd, einzeln, passen, aussetzen, warten]
  asks:
    - Führe ich alle Märsche auf einmal aus oder einzeln?
    - Darf ich passen und später marschieren?
    - Darf ich wählen, welchen Marschbefehl ich zuerst nehme?
    - Wer ist dran?

thrones.round.end:
  title: Das Ende der Runde
  text: >-
    Ist das letzte Zusammenziehen der Kräfte erledigt, gehen alle übrigen Befehle an ihre Besitzer zurück. Geschlagene
    Einheiten werden aufgerichtet, Klinge und Rabe sind wieder einsatzbereit. Verbote von Westeroskarten enden.
  words: [Rundenende, aufräumen, abräumen, zurücksetzen, aufstellen, erholen]
  asks:
    - Was passiert am Ende der Runde?
    - Wann stehen geschlagene Einheiten wieder auf?
    - Bleiben ungenutzte Befehle liegen?
    - Wann bekomme ich meine Befehlsmarker zurück?
