ring.gandalf.call:
  title: Gandalf rufen
  text: >-
    Jederzeit darf ein Spieler 5 Schilde zahlen, um Gandalf zu rufen. Zusammenlegen ist nicht erlaubt. Der
    aktive Spieler wählt eine der noch verfügbaren Gandalfkarten, und sie wirkt sofort. Jede Karte ist einmal
    pro Spiel nutzbar.
  reading: Dass jede Karte nur einmal wirkt, stammt aus dem Gedächtnis.
  words: [Zauberer, Gandalfkarte kaufen, fünf Schilde, Runen, Hilfe]
  asks:
    - Wie rufen wir Gandalf?
    - Was kostet eine Gandalfkarte?
    - Dürfen wir Schilde für Gandalf zusammenlegen?
    - Kann man eine Gandalfkarte zweimal nutzen?
    - Wer wählt die Gandalfkarte?
  cases:
    - situation: Zwei Spieler wollen 3 und 2 Schilde für Gandalf zusammenlegen.
      ruling: Das geht nicht. Ein Spieler zahlt alle 5.

ring.gandalf.cards:
  title: Die fünf Gandalfkarten
  text: >-
    • Voraussicht: Ein Spieler sieht die obersten 3 Kärtchen an und ordnet sie beliebig.

    • Magie: Nachdem der Ereignismarker gezogen hat, entfällt dieses Ereignis.

    • Heilung: Ein Hobbit geht 2 Schritte zum Licht.

    • Führung: Der aktive Spieler erhält 2 Joker.

    • Ausdauer: Ein Spieler zieht 4 Hobbitkarten.
  reading: >-
    Die 2 Joker der Führung behandeln wir wie alle anderen: Sie ziehen einen Marker oder zählen beim Abgeben
    von Symbolen.
  words: [Voraussicht, Weitsicht, Magie, Heilung, Führung, Ausdauer, Ereignis verhindern, Kärtchen sortieren]
  asks:
    - Was machen die Gandalfkarten?
    - Wie funktioniert Voraussicht?
    - Verhindert Magie ein Ereignis?
    - Kann man ein Ereignis ignorieren?

ring.gandalf.foes-cards:
  title: Widerstand, Standhaftigkeit und Feuersturm
  text: >-
    „Die Feinde“ bringt drei Gandalfkarten zu je 5 Schilden.

    • Widerstand: Eine fällige Bewegung Saurons entfällt.

    • Standhaftigkeit: Statt zu würfeln, wird die leere Seite nach oben gelegt.

    • Feuersturm: 2 beliebige Feinde sind besiegt, wo auch immer sie in der Reihe liegen.
  words: [Widerstand, Trotz, Standhaftigkeit, Feuersturm, neue Gandalfkarten, Sauron aufhalten]
  asks:
    - Was macht Widerstand?
    - Trifft Feuersturm jeden Feind?
    - Wann spielt man Standhaftigkeit?
    - Können wir verhindern, dass Sauron zieht?

ring.gandalf.sauron-cards:
  title: Die Gandalfkarten der Sauron-Schachtel
  text: >-
    In der Sauron-Schachtel liegen zwei Gandalfkarten: eine neue und die verbesserte Fassung einer alten.
    Ihre Texte kennen wir nicht; folgt dem Aufdruck.
  words: [Ersatzkarte, verbesserte Gandalfkarte, zusätzliche Gandalfkarten]
  asks:
    - Welche Gandalfkarten hat die Sauron-Erweiterung?
    - Warum haben wir eine Gandalfkarte doppelt?
    - Ersetzt die Sauron-Erweiterung eine Gandalfkarte?
    - Was machen die zwei zusätzlichen Gandalfkarten?
