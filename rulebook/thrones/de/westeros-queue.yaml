thrones.westeros-queue.rows:
  title: Westeroskarten in offenen Reihen
  text: >-
    Legt beim Aufbau von jedem Westerosstapel drei Karten offen in eine Reihe. In jeder Westerosphase gilt die
    vorderste Karte der Reihen I, II und III. Sie kommt danach unter ihren Stapel, die Reihe rückt nach und erhält
    hinten eine neue Karte. So sehen alle drei Runden voraus.
  reading: Wildlingssymbole zählen, wenn eine Karte ausgeführt wird, nicht schon beim Auslegen.
  words: [alternative Westerosphase, Kartenreihe, Vorschau, kommende Ereignisse, aufgedeckt, Variante 7]
  asks:
    - Wie geht die alternative Westerosphase?
    - Sehen wir die kommenden Westeroskarten?
    - Wie viele Ereigniskarten liegen offen?
    - Wann werden die Reihen aufgefüllt?

thrones.westeros-queue.winter:
  title: Der Winter naht in einer offenen Reihe
  text: >-
    Liegt Der Winter naht vorn in einer Reihe, wird die Karte in ihren Stapel gemischt, und von diesem Stapel
    kommt der Ersatz. Die zwei anderen Karten der Reihe bleiben liegen und werden nicht mitgemischt.
  words: [alternative Westerosphase, Kartenreihe, offen, Ersatzkarte]
  asks:
    - Wie geht Der Winter naht mit offenen Westeroskarten?
    - Nehmen wir nach der Winterkarte die nächste aus der Reihe?
    - Werden die offenen Karten mitgemischt?
    - Woher kommt in der Variante die Ersatzkarte?
