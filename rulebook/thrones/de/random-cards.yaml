thrones.random-cards.draw:
  title: Drei Karten anbieten, eine spielen
  text: >-
    In jedem Kampf wählen beide Seiten drei Hauskarten statt einer. Der Gegner zieht blind eine davon, und diese
    wird gespielt. Die anderen zwei gehen gleich zurück auf die Hand.
  words: [alternative Kampfphase, Kampfvariante, zufällige Hauskarte, Zufall, Glück, Variante 8]
  asks:
    - Wie geht die alternative Kampfphase?
    - Wer zieht aus meinen drei Karten?
    - Was passiert mit den zwei nicht gezogenen Karten?
    - Gibt es eine Variante mit zufälligen Hauskarten?
  cases:
    - situation: Beide Seiten haben drei Karten angeboten.
      ruling: Der Gegner zieht eine ungesehen. Die anderen zwei werden nicht abgelegt.

thrones.random-cards.refresh:
  title: Die Ablage kehrt nach fünf Karten zurück
  text: >-
    Mit der alternativen Kampfphase kommt deine Ablage schon nach der fünften statt der siebten Karte zurück,
    damit du immer drei anbieten kannst.
  reading: Die Ablage kehrt immer zurück, wenn eine Hand unter drei Karten fiele, gleich aus welchem Grund.
  words: [Kampfvariante, fünfte Karte, weniger als drei, Handkarten]
  asks:
    - Wann kommen die Karten in der Kampfvariante zurück?
    - Was, wenn ich nur noch zwei Karten habe?
    - Nehme ich nach fünf oder sieben Karten auf?
    - Kann meine Hand unter drei fallen?
  cases:
    - situation: Melisandre oder die Macht Highgardens hinterlässt eine Hand von weniger als drei Karten.
      ruling: Keine Regel ist bekannt. Wir geben die Ablage sofort zurück.
