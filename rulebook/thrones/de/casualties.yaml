thrones.casualties.swords:
  title: Schwerter und Verluste
  text: >-
    Der Verlierer eines Kampfes verliert eine Einheit je Schwert auf der Hauskarte des Siegers, abzüglich der
    Befestigungssymbole auf seiner eigenen. Bleibt kein Schwert übrig, stirbt niemand, wie hoch der Sieg auch
    war. Schwerter des Verlierers und Befestigungssymbole des Siegers bewirken nichts.
  example: Zwei Schwerter gegen ein Befestigungssymbol kosten eine Einheit.
  words: [sterben, töten, Tote, Schaden, Türme, Turm, Schwertsymbole, abwehren]
  asks:
    - Wie viele Einheiten sterben im Kampf?
    - Verliert der Verlierer immer Einheiten?
    - Heben Türme Schwerter auf?
    - Zählen meine Schwerter, wenn ich verliere?

thrones.casualties.choice:
  title: Verluste auswählen
  text: >-
    Der Verlierer wählt, welche seiner kämpfenden Einheiten sterben. Ein Ritter ist ein Verlust wie jede andere
    Einheit. Der Sieger verliert nichts, und unterstützende Einheiten sind nie Verluste.
  reading: Dass der Verlierer wählt, ist gedruckt. Der Rest stammt aus der Erinnerung.
  words: [aussuchen, entfernen, getötet, herabstufen, Unterstützer, Opfer]
  asks:
    - Wer bestimmt, welche Einheiten sterben?
    - Zählt ein Ritter als zwei Verluste?
    - Können unterstützende Einheiten sterben?
    - Hat der Sieger auch Verluste?
