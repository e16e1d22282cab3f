ring.yellow-cards.play:
  title: Gelbe Karten spielen
  text: >-
    Wer eine gelbe Karte hat, darf sie jederzeit spielen, auch im Zug eines anderen. Sie ist keine Aktion
    und zählt nicht zu den 1 oder 2 Karten des Zuges. Führt ihren Text aus; danach kommt sie aus dem Spiel.
  reading: Dass jeder sie spielen darf, zusätzlich zu den Karten des Zuges, stammt aus dem Gedächtnis.
  words: [gelb, goldene Karten, außer der Reihe, jederzeit, freie Aktion]
  asks:
    - Wann darf ich eine gelbe Karte spielen?
    - Darf man gelbe Karten spielen, wenn man nicht dran ist?
    - Zählen gelbe Karten zu den zwei Karten?
    - Darf ich mit einer gelben Karte anderen helfen?

ring.yellow-cards.rivendell:
  title: Mithril, Athelas, Stab und Miruvor
  text: >-
    Das sind die gelben Karten aus Bruchtal.

    • Mithril: Nach einem Wurf ignoriert ein Spieler das Ergebnis.

    • Athelas: Ein Spieler erleidet einmal nichts für fehlende Lebensplättchen.

    • Stab: Ein Kärtchen mit Sonnenuhr und drei Dingen wird ignoriert.

    • Miruvor: Ein Spieler darf einem anderen 1 Karte geben.
  words: [Mithril, Kettenhemd, Athelas, Königskraut, Stab, Miruvor, Wurf aufheben]
  asks:
    - Was macht Mithril?
    - Kann ich einen Wurf nachträglich ignorieren?
    - Wann spiele ich Athelas?
    - Gegen welche Kärtchen hilft der Stab?
    - Was macht Miruvor?
  cases:
    - situation: Der Stab wird gegen eine einfache Sonnenuhr gespielt.
      ruling: Er wirkt nicht. Er gilt nur für Kärtchen mit Sonnenuhr und drei Dingen.

ring.yellow-cards.lothlorien:
  title: Elessar, Phiole, Lembas und Gürtel
  text: >-
    Das sind die gelben Karten aus Lothlórien.

    • Elessar: Ein Hobbit geht 1 Schritt zum Licht.

    • Phiole: Der aktive Spieler deckt das nächste Kärtchen nicht auf.

    • Lembas: Ein Spieler zieht Hobbitkarten, bis er 6 Karten hat.

    • Gürtel: Ein Spieler lässt einen Wurf aus, bevor gewürfelt ist.
  words: [Elessar, Phiole, Lembas, Elbenbrot, Gürtel, Wurf vermeiden]
  asks:
    - Was macht die Phiole?
    - Wie viele Karten gibt Lembas?
    - Darf der Gürtel nach dem Würfeln gespielt werden?
    - Was unterscheidet Gürtel und Mithril?
  cases:
    - situation: Der Gürtel wird nach einem schlechten Wurf gespielt.
      ruling: Das ist zu spät. Der Gürtel vermeidet einen Wurf; Mithril hebt einen schon gefallenen auf.

ring.yellow-cards.friends-and-foes:
  title: Die gelben Karten aus Bree und Isengart
  text: >-
    • Lutz das Pony: ersetzt 1 Schild oder 1 Lebensplättchen.

    • Fackel: besiegt 1 beliebigen Feind.

    • Gandalfs Brief: ruft eine Gandalfkarte ohne Kosten.

    • Ent-Trunk: Ein Spieler darf einem einzelnen anderen Schilde geben.

    • Pfeifenkraut: Verteilt 3 Schritte zum Licht auf die Hobbits.
  words: [Lutz, Bill das Pony, Fackel, Feuerbrand, Gandalfs Brief, Ent-Trunk, Pfeifenkraut]
  asks:
    - Was macht Lutz das Pony?
    - Besiegt die Fackel jeden Feind?
    - Wie funktioniert Gandalfs Brief?
    - Darf man Pfeifenkraut aufteilen?
