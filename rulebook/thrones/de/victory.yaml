thrones.victory.instant:
  title: Der sofortige Sieg
  text: >-
    Das Spiel endet, sobald ein Haus sieben Gebiete mit Stadt oder Festung kontrolliert, auch mitten in der Runde.
    Jedes solche Gebiet zählt einmal, gleich welcher Größe. Zu sechst genügen sechs Gebiete.
  reading: >-
    Sieben ist für vier und fünf Spieler belegt. Die Zahl für drei ist unbekannt: Wir nehmen acht, und eine
    Tischoption ändert das. Die friedlichen Züge eines Marsches können das Spiel beenden, bevor sein Kampf
    ausgetragen wird.
  words: [gewinnen, Siegbedingung, Spielziel, sieben Burgen, 7 Burgen, Siegpunkte, Spielende]
  asks:
    - Wie gewinnt man?
    - Wie viele Burgen brauche ich zum Sieg?
    - Gewinne ich mit der siebten Stadt sofort?
    - Zählt eine Festung für den Sieg doppelt?

thrones.victory.final:
  title: Der Sieg nach Runde zehn
  text: >-
    Hat vorher niemand gewonnen, endet das Spiel nach der zehnten Runde. Es siegt das Haus mit den meisten Gebieten
    mit Stadt oder Festung; jedes zählt 1.
  words: [Spielende, letzte Runde, Runde 10, meiste Burgen, Endwertung, Sieger]
  asks:
    - Wer gewinnt nach Runde 10?
    - Wann endet das Spiel?
    - Was, wenn niemand sieben Burgen erreicht?
    - Wie wird am Schluss gewertet?

thrones.victory.tie:
  title: Gleichstand am Spielende
  text: >-
    Haben Häuser nach Runde zehn gleich viele Städte und Festungen, siegt der höhere Nachschub. Ist auch der gleich,
    siegt, wer mehr verfügbare Stärke-Spielmarken hat.
  reading: >-
    Diese Folge ist nur schwach erinnert, seht also im Regelheft nach. Was bei weiterem Gleichstand gilt, ist
    unbekannt: Wir nehmen den Eiserner-Thron-Pfad; eine Tischoption teilt stattdessen den Sieg.
  words: [Tiebreaker, Unentschieden, Patt, gleich viele Burgen, geteilter Sieg]
  asks:
    - Zwei Spieler haben am Ende gleich viele Burgen, wer gewinnt?
    - Was entscheidet bei Gleichstand über den Spielsieg?
    - Kann das Spiel unentschieden enden?
    - Entscheiden nach Runde 10 die Festungen?
  cases:
    - situation: Entscheiden am Ende Landgebiete, dann Nachschub, dann der Thron-Pfad?
      ruling: Das ist die zweite Edition. Hier nehmen wir den Nachschub, dann die verfügbaren Stärke-Spielmarken.
