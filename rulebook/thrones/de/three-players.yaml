thrones.three-players.overlay:
  title: Die Auflage für drei Spieler
  text: >-
    Dreht die Einflussauflage für sechs Spieler um und legt sie auf die Pfade. Mit ihr erlauben die Plätze bei
    den Hofintrigen andere Zahlen von Sternchen-Befehlen, sodass dieser Pfad mehr Gewicht hat. Sonst ändert sich
    nichts.
  reading: >-
    Die Zahlen der Auflage lagen uns nicht vor. Wir schlagen 3, 2 und 1 aus der zweiten Edition vor: Bestätigt
    sie beim Aufbau.
  words: [3 Spieler, zu dritt, überarbeitete Regeln, Sterne, Variante 9]
  asks:
    - Was ändert die Variante für drei Spieler?
    - Wie viele Sterne gibt es zu dritt?
    - Wo ist die Auflage für 3 Spieler?
    - Was ist auf der Rückseite der Einflussauflage?
