thrones.blade.use:
  title: Die Valyrische Klinge
  text: >-
    Einmal je Runde darf der Inhaber der Klinge in einem Kampf, in dem er angreift oder verteidigt, 1 zu seiner
    Summe zählen. Er entscheidet, nachdem beide Hauskarten offen liegen. In der nächsten Runde ist die Klinge
    wieder bereit.
  words: [valyrisches Schwert, Stahlklinge, valyrischer Stahl, Schwertmarker, '+1', umdrehen]
  asks:
    - Was macht die valyrische Stahlklinge?
    - Darf ich die Klinge nach dem Aufdecken der Karten einsetzen?
    - Wie oft darf ich das Schwert benutzen?
    - Kann ich die Klinge als Unterstützer nutzen?
