thrones.martell.setup:
  title: Der Aufbau zu sechst
  text: >-
    Haus Martell, in Orange, ist das sechste Haus und nur für sechs Spieler gedacht. Die Südauflage kommt auf
    das untere Drittel der Karte, die Auflage mit sechs Plätzen auf die Einflusspfade. Verteilt die sechs neuen
    Startkarten, denn die Startpositionen sind andere als im Grundspiel.
  words: [sechs Spieler, 6 Spieler, 6-Personen-Spiel, Dorne, Spielplanauflage, Variante 1]
  asks:
    - Wie baut man das Spiel für sechs auf?
    - Darf man Martell zu fünft spielen?
    - Wohin kommt die Spielplanauflage?
    - Welche Startkarten nehmen wir zu sechst?

thrones.martell.sunspear:
  title: Keine neutrale Armee in Sunspear
  text: >-
    Zu sechst gehört Sunspear Martell, also bleibt seine neutrale Armee in der Schachtel. King's Landing und The
    Eyrie behalten ihre.
  words: [sechs Spieler, Sonnspeer, neutraler Marker, Dorne]
  asks:
    - Benutzt man zu sechst den neutralen Marker für Sunspear?
    - Steht in Sonnspeer eine neutrale Armee, wenn Martell mitspielt?
    - Welche Neutralen gibt es bei 6 Spielern?
    - Warum bleibt ein neutraler Marker übrig?

thrones.martell.victory:
  title: Der Sieg zu sechst
  text: >-
    Zu sechst endet das Spiel, sobald ein Haus sechs Gebiete mit Stadt oder Festung hält: Es hat gewonnen.
  words: [6 Spieler, sechs Spieler, sechs Burgen, Siegbedingung, gewinnen]
  asks:
    - Wie viele Burgen brauche ich bei sechs Spielern?
    - Sind es zu sechst sechs oder sieben Städte?
    - Ändert sich die Siegbedingung mit Martell?
    - Wie gewinnt man das 6-Personen-Spiel?
