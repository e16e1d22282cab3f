thrones.tracks.iron-throne:
  title: Der Eiserner-Thron-Pfad
  text: >-
    Dieser Pfad ist die Spielerreihenfolge. Das Haus auf dem ersten Platz hält den Eisernen Thron und entscheidet
    jeden Gleichstand außerhalb eines Kampfes nach Belieben, auch in eigener Sache.
  words: [Einflussleiste, Einflussbereich, Thronleiste, Eisenthron, Startspieler, König, Initiative]
  asks:
    - Was bringt der Eiserne Thron?
    - Wer fängt an?
    - Was bestimmt die Zugreihenfolge?
    - Welche Gleichstände entscheidet der Throninhaber?

thrones.tracks.fiefdoms:
  title: Der Lehen-Pfad
  text: >-
    Das Haus auf dem ersten Platz hält die Valyrische Klinge. Jeder Platz zählt, denn einen unentschiedenen Kampf
    gewinnt, wer von beiden auf diesem Pfad höher steht.
  reading: Die Entscheidung bei Gleichstand im Kampf folgt der zweiten Edition.
  words: [Einflussleiste, Einflussbereich, Lehnsgüter, Lehensleiste, Schwertleiste, Fiefdoms]
  asks:
    - Wofür ist die Lehen-Leiste gut?
    - Wer bekommt die Klinge?
    - Warum sollte ich auf die Lehen bieten?
    - Was macht die Schwertleiste?

thrones.tracks.kings-court:
  title: Der Hofintrigen-Pfad
  text: >-
    Die Sterne neben deinem Platz zeigen, wie viele Sternchen-Befehle du je Runde legen darfst. Vom ersten Platz
    abwärts sind es 3, 3, 2, 1 und 0. Das erste Haus hält außerdem den Botenraben.
  reading: >-
    Die Zahlen sind für fünf Spieler belegt. Zu dritt und zu viert nehmen wir denselben gedruckten Pfad; ein sechster
    Platz hat keinen Stern.
  words: [Königshof, Einflussleiste, Einflussbereich, Rabenleiste, Sternleiste, Hof]
  asks:
    - Wofür ist der Königshof gut?
    - Wer bekommt den Raben?
    - Wie viele Sterne hat der vierte Platz?
    - Was bedeuten die Sterne auf der Leiste?
