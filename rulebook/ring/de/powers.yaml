ring.powers.once:
  title: Fähigkeiten der Erweiterungen wirken einmal
  text: >-
    Die besonderen Fähigkeiten aus „Die Feinde“ und „Sauron“ sind je einmal im ganzen Spiel nutzbar, nicht
    einmal pro Szenario. Die Fähigkeit auf der Charakterkarte eines Hobbits gilt dagegen dauerhaft.
  words: [einmal pro Spiel, einmalig, erneut nutzen, verbraucht]
  asks:
    - Wie oft darf ich meine Sonderfähigkeit nutzen?
    - Kommt die Charakterstärke nach einem Szenario zurück?
    - Gilt die Fähigkeit meines Charakters dauerhaft?
    - Darf ich meine einmalige Fähigkeit noch mal einsetzen?

ring.powers.abilities:
  title: Die Charakterstärken
  text: >-
    Jede wirkt einmal.

    • Frodos Entschlossenheit: Er rückt in einem beliebigen Zug einen Marker 1 Feld vor und erhält dessen
    Wirkung.

    • Sams Heldenmut: Nach dem Zug des Ereignismarkers würfelt er mit vollem Schaden, und das Ereignis entfällt.

    • Pippins Ungestüm: Er spielt in seinem Zug bis zu 4 weiße oder graue Karten.

    • Merrys Tapferkeit: Er besiegt in seinem Zug alle offenen Feinde, die Lebensplättchen kosten.

    • Fattys Einfallsreichtum: ersetzt bis zu 3 Schilde.
  words: [Entschlossenheit, Heldenmut, Ungestüm, Tapferkeit, Einfallsreichtum, Charakterstärke, Fähigkeitskarte]
  asks:
    - Was machen die Charakterstärken?
    - Wie funktioniert Sams Heldenmut?
    - Welche Feinde besiegt Merrys Tapferkeit?
    - Wann darf Frodo Entschlossenheit nutzen?
  cases:
    - situation: Sam nutzt Heldenmut und würfelt drei Punkte.
      ruling: Er geht alle 3 Schritte, und das Ereignis entfällt.

ring.powers.fellowship-cards:
  title: Die Gefährtenkarten
  text: >-
    Gegen einen Sauron-Spieler erhält jeder Hobbit eine Gefährtenkarte: eine Fähigkeit für einen Einsatz im
    Spiel, zusätzlich zu einer Charakterstärke aus „Die Feinde“. Ihre Texte kennen wir nicht; folgt dem Aufdruck.
  words: [Gefährtenkarte, Gemeinschaftskarte]
  asks:
    - Was sind die Gefährtenkarten?
    - Bekommen Hobbits gegen Sauron zusätzliche Fähigkeiten?
    - Darf ich Charakterstärke und Gefährtenkarte zugleich haben?
    - Wann darf ich meine Gefährtenkarte nutzen?
