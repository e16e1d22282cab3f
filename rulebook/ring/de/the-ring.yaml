ring.the-ring.bearer:
  title: Der Ringträger
  text: >-
    Ringträger ist der Hobbit, der den Ring hat: zuerst Frodo, dann jeweils, wer ihn am Ende eines Szenarios
    gewinnt. Er beginnt jedes Szenario, darf den Ring aufsetzen und wird von manchen Kärtchen und Ereignissen
    getroffen. Scheidet er aus, verlieren alle. Während eines Szenarios kann er den Ring nur mit einer Zusatzkarte
    aus der Sauron-Schachtel abgeben.
  words: [Träger, Ringbesitzer, der Eine Ring, Ring abgeben]
  asks:
    - Was macht der Ringträger?
    - Darf ich den Ring im Szenario weitergeben?
    - Ist Frodo immer Ringträger?
    - Welchen Nachteil hat der Ring?

ring.the-ring.wear:
  title: Den Ring aufsetzen
  text: >-
    Einmal pro Szenario darf der Ringträger jederzeit den Ring aufsetzen. Er würfelt, erleidet das Ergebnis
    und rückt dann einen Marker seiner Wahl um 4 Felder minus der gewürfelten Symbole vor: 4 bei der leeren
    Seite, 3 bei einem Punkt oder dem Auge, 2 bei zwei Punkten oder zwei Karten, 1 bei drei Punkten. Die überquerten
    Felder wirken nicht, weder gut noch schlecht.
  reading: >-
    Dass er den Wurf erleidet und auch das Zielfeld nicht wirkt, folgt der Computerfassung eines Fans und dem
    Gedächtnis. Mit Sauron-Spieler wartet der Ring laut der Übersicht eines Fans, bis dessen kleine Aktivierung
    vorbei ist.
  words: [Ring benutzen, Ring einsetzen, anstecken, überstreifen, unsichtbar, Macht des Rings]
  asks:
    - Wie benutzt man den Ring?
    - Wie oft darf man den Ring aufsetzen?
    - Wie weit zieht der Marker mit dem Ring?
    - Bekomme ich mit dem Ring die Schilde?
    - Darf der Ring im Zug eines anderen eingesetzt werden?
  cases:
    - situation: >-
        Der Marker in Moria steht auf 16. Der Ringträger setzt den Ring auf und würfelt die leere Seite.
      ruling: >-
        Der Marker zieht 4 Felder bis 20, ohne Würfe für 17 und 19 und ohne Schild für 18. Das Szenario endet.
    - situation: Der Ring bringt den Marker auf einen großen Schild am Ende der Leiste.
      ruling: Der Schild wird nicht genommen. Auch das Zielfeld wirkt nicht.
    - situation: Sam setzt den Ring auf und würfelt drei Punkte.
      ruling: 'Er geht nur 1 Schritt, doch die Seite zeigt weiter 3 Symbole: Der Marker zieht 1 Feld.'
    - situation: Der Ring wird im Spiel mit Sauron-Spieler aufgesetzt.
      ruling: Es wird wirklich gewürfelt. Sauron wird nicht aktiviert.
