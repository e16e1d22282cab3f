thrones.variants.combine:
  title: Varianten wählen
  text: >-
    „Die Thronkriege“ besteht aus neun Varianten: Haus Martell, neue Hauskarten, Befestigungen, Belagerungsmaschinen,
    Häfen, Spezialbefehle, alternative Westerosphase, alternative Kampfphase und ein überarbeitetes Spiel zu dritt.
    Nehmt davon, was ihr wollt, in jeder Mischung. Martell ist für sechs Spieler gedacht, das überarbeitete Spiel
    für drei.
  words: [Erweiterung, Module, Optionen, optionale Regeln, kombinieren, kompatibel]
  asks:
    - Kann man die Varianten kombinieren?
    - Müssen wir alles aus der Erweiterung nutzen?
    - Gehen Häfen ohne Belagerungsmaschinen?
    - Was bringt die Erweiterung?
