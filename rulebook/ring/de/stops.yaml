ring.stops.bag-end:
  title: Beutelsend
  text: >-
    Drei Dinge geschehen nacheinander.

    1. Gandalf: Jeder Spieler erhält 6 Hobbitkarten.

    2. Vorbereitungen: Der Ringträger darf würfeln und das Ergebnis erleiden; dann deckt er 4 Hobbitkarten auf
    und verteilt sie beliebig.

    3. Ein Nazgûl erscheint: Ein Spieler wirft 2 Versteck-Symbole ab, sonst rückt Sauron 1 Schritt vor.
  words: [Beutelsend, Auenland, Hobbingen, Vorbereitungen, Starthand, Startkarten, erste Station]
  asks:
    - Was passiert in Beutelsend?
    - Mit wie vielen Karten beginnt man?
    - Muss Frodo bei den Vorbereitungen würfeln?
    - Wer bekommt die vier Karten am Anfang?
  cases:
    - situation: In Beutelsend könnte ein Spieler die 2 Versteck-Symbole zahlen, will aber nicht.
      ruling: Das ist erlaubt. Zahlt niemand, zieht Sauron 1 Schritt.
    - situation: Zwei Spieler bieten in Beutelsend je 1 Versteck-Symbol an.
      ruling: Das genügt nicht. Ein Spieler muss beide zahlen.
    - situation: Nach den Vorbereitungen behält der Ringträger alle 4 Karten.
      ruling: Das darf er. Die Entscheidung liegt bei ihm.

ring.stops.rivendell:
  title: Bruchtal
  text: >-
    Drei Dinge geschehen nacheinander.

    1. Elrond: Die 12 Sonderkarten von Bruchtal werden verteilt.

    2. Rat: Reihum gibt jeder 1 Karte verdeckt nach links weiter.

    3. Gemeinschaft: Jeder wirft 1 Freundschaft-Symbol ab oder würfelt.
  words: [Bruchtal, Rivendell, Elrond, Rat, Karte weitergeben, linker Nachbar]
  asks:
    - Was passiert in Bruchtal?
    - Wie läuft Elronds Rat ab?
    - Darf ich die gerade erhaltene Karte weitergeben?
    - Was, wenn ich in Bruchtal keine Freundschaft habe?
  cases:
    - situation: Beim Rat gibt ein Spieler die eben erhaltene Karte weiter.
      ruling: Das ist erlaubt, ebenso das Weitergeben einer Sonderkarte.

ring.stops.lothlorien:
  title: Lothlórien
  text: >-
    Drei Dinge geschehen nacheinander.

    1. Galadriel: Die 12 Sonderkarten von Lothlórien werden verteilt.

    2. Erholung: Jeder darf 2 Schilde zahlen, um 2 Hobbitkarten zu ziehen oder 1 Schritt zum Licht zu gehen.

    3. Galadriels Prüfung: Jeder wirft 1 Joker ab oder würfelt.
  reading: Jeder darf die Erholung nur einmal nutzen. Das stammt aus dem Gedächtnis.
  words: [Lothlórien, Lorien, Galadriel, Erholung, Galadriels Prüfung]
  asks:
    - Was passiert in Lothlórien?
    - Darf ich die Erholung mehrmals bezahlen?
    - Was ist Galadriels Prüfung?
    - Was gibt es in Lorien für zwei Schilde?

ring.stops.deal:
  title: Sonderkarten an einer Station verteilen
  text: >-
    Mischt in Bruchtal und Lothlórien die 12 Sonderkarten des Ortes und teilt sie einzeln im Uhrzeigersinn
    aus, beim Ringträger beginnend. Zu dritt erhält jeder 4, zu viert 3, und zu fünft gibt es 3, 3, 2, 2 und
    2.
  reading: >-
    Für zwei Spieler kennen wir zwei Fassungen: je 6 Karten, oder je 4 und der Rest kommt aus dem Spiel. Folgt
    eurer Regel.
  words: [austeilen, Verteilung, aufteilen]
  asks:
    - Wie werden die Bruchtal-Karten verteilt?
    - Wer bekommt zu fünft die überzähligen Karten?
    - Wie viele Sonderkarten gibt es zu zweit?
    - Werden die Lothlórien-Karten zufällig verteilt?
