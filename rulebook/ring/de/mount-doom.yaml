ring.mount-doom.attempt:
  title: Den Ring vernichten
  text: >-
    Ist Mordors Hauptleiste abgeschlossen, gibt es keinen Ringträger mehr. Der aktive Spieler würfelt: Übersteht
    sein Hobbit das Ergebnis, ist der Ring vernichtet, und alle gewinnen. Sonst würfelt der Nächste, bis einer
    überlebt oder keiner übrig ist.
  reading: >-
    Feld 60 hat einen eigenen Wurf, der vor dem Versuch kommt, und der erfolgreiche Hobbit nimmt einen verdeckten
    Schild. So lesen wir die Symbole auf dem Plan.
  words: [Schicksalsberg, Vulkan, Schicksalsklüfte, letzter Wurf, Ring zerstören, Ring einwerfen, Feld 60]
  asks:
    - Wie zerstören wir den Ring?
    - Was passiert am Ende der Mordor-Leiste?
    - Muss der Ringträger den Ring vernichten?
    - Was, wenn ich beim letzten Wurf sterbe?
  cases:
    - situation: Der frühere Ringträger scheidet bei seinem Versuch am Schicksalsberg aus.
      ruling: Das Spiel geht weiter. Es gibt keinen Ringträger mehr, und der Nächste versucht es.
    - situation: Der Ringträger scheidet durch den Wurf für Feld 60 selbst aus.
      ruling: Das Spiel ist verloren, denn der Versuch hat noch nicht begonnen. Die Wertung ist 60.

ring.mount-doom.sauron:
  title: Der Sauron-Spieler am Schicksalsberg
  text: >-
    Ist Mordors Hauptleiste abgeschlossen, füllt Sauron seine Hand auf 6 Karten auf und darf keine Nazgûlkarten
    mehr spielen. Jeder Versuch, den Ring zu vernichten, ist eine volle Aktivierung statt eines Wurfs. Hat
    der Schwarze Reiter den Ringträger noch nicht getroffen, muss er bis Feld 0 reiten und dort wenden.
  words: [Finale, Endspiel, letzte Aktivierung, Vulkan, Reiter wendet bei null]
  asks:
    - Wie vernichten wir den Ring gegen einen Sauron-Spieler?
    - Darf Sauron am Schicksalsberg Nazgûlkarten spielen?
    - Wo wendet der Reiter ohne Ringträger?
    - Füllt Sauron am Ende von Mordor seine Hand auf?
