ring.turn.sequence:
  title: Der Ablauf eines Zuges
  text: >-
    Decke zuerst Ereigniskärtchen auf und führe sie aus, bis eines eine Aktivität zeigt. Mache dann eine Aktion und
    lege zuletzt die Karten und Kärtchen des Zuges ab. Jeder Schritt endet, bevor der nächste beginnt; nur gelbe
    Karten, Gandalf, der Ring, einmalige Fähigkeiten und das Bezahlen von Feinden dürfen dazwischen. Ein
    Sauron-Spieler handelt vor dem ersten Kärtchen, und Feinde werden ganz am Schluss gezählt.
  words: [Spielzug, Zugablauf, Phasen, Spielablauf, Runde, Übersicht]
  asks:
    - Wie läuft ein Zug ab?
    - Was mache ich, wenn ich dran bin?
    - Zieht man erst Kärtchen oder spielt man erst Karten?
    - Wie ist die Reihenfolge der Phasen?

ring.turn.order:
  title: Wer am Zug ist
  text: >-
    Gespielt wird im Uhrzeigersinn, ohne die ausgeschiedenen Hobbits. Wer am Zug ist, der aktive Spieler,
    deckt die Kärtchen auf, macht die Aktion und erhält, was die Felder geben. Die anderen handeln nur, wenn
    ein Ereignis es verlangt, oder mit gelben Karten, Gandalf und dem Ring.
  reading: Die Richtung stammt aus der Spielhilfe eines Fans, der Rest aus dem Gedächtnis.
  words: [aktiver Spieler, Uhrzeigersinn, nächster Spieler, Zugreihenfolge, dran]
  asks:
    - Wer ist der aktive Spieler?
    - Wer ist als Nächstes dran?
    - Spielt man im Uhrzeigersinn?
    - Darf ich im Zug eines anderen weiße Karten spielen?

ring.turn.first-player:
  title: Der Ringträger beginnt
  text: >-
    Der Ringträger macht in jedem Szenario den ersten Zug, gleich wer das vorige beendet hat. Auch in Beutelsend,
    Bruchtal und Lothlórien ist er der aktive Spieler.
  words: [Startspieler, anfangen, beginnen, erster Zug]
  asks:
    - Wer fängt an?
    - Wer beginnt das nächste Szenario?
    - Wer ist auf dem Hauptspielplan aktiver Spieler?
    - Wer ist Startspieler auf einem neuen Plan?

ring.turn.reveal:
  title: Ereigniskärtchen aufdecken
  text: >-
    Decke zu Beginn deines Zuges das oberste Kärtchen auf und führe es aus. Mache Kärtchen für Kärtchen weiter,
    bis eines eine Aktivität zeigt: Freundschaft, Reise, Versteck oder Kampf. Eine Obergrenze gibt es nicht,
    ein Zug kann also mehrere Ereignisse bringen.
  words: [Ereignisplättchen, Plättchen ziehen, umdrehen, Stapel, Beutel, weiterziehen]
  asks:
    - Wie viele Kärtchen muss ich ziehen?
    - Wann höre ich auf, Plättchen aufzudecken?
    - Zieht man nach einem Ereignis weiter?
    - Können in einem Zug mehrere Ereignisse eintreten?

ring.turn.tile-mix:
  title: Die Verteilung der Ereigniskärtchen
  text: >-
    Das Grundspiel hat 23 Kärtchen: je 3 der vier Aktivitäten, 6 einfache Sonnenuhren, 2, die den Ringträger
    treffen, und je einmal „3 Karten oder Ereignis“, „Karte, Plättchen und Schild oder Ereignis“ und „2 Schritte
    oder Sauron“. Ein aufgedecktes Kärtchen bleibt bis zum nächsten Szenario draußen. Mit Sauron-Spieler kommen
    4 Kärtchen dazu, mit den dunklen 23.
  words: [Ereignisplättchen, Zusammensetzung, Wahrscheinlichkeit, Anzahl, gute Kärtchen, schlechte Kärtchen]
  asks:
    - Wie viele Ereigniskärtchen gibt es?
    - Wie viele Sonnenuhren sind im Stapel?
    - Wie wahrscheinlich ist ein schlechtes Kärtchen?
    - Wie viele Aktivitätskärtchen gibt es?

ring.turn.activity-tile:
  title: Aktivitätskärtchen
  text: >-
    Ein Aktivitätskärtchen rückt den Marker dieser Aktivität 1 Feld vor, und der aktive Spieler erhält, was
    das Feld gibt. Weitere Kärtchen werden in diesem Zug nicht aufgedeckt. Fehlt die Leiste auf dem Plan oder
    ist sie abgeschlossen, rückt stattdessen eine beliebige offene Leiste vor.
  reading: Die freie Wahl einer anderen Leiste folgt der Computerfassung eines Fans und dem Gedächtnis.
  words: [fehlende Leiste, Leiste voll, Leiste beendet, gutes Plättchen]
  asks:
    - Was, wenn es die Aktivität des Kärtchens auf dem Plan nicht gibt?
    - Was, wenn die Leiste des Plättchens schon fertig ist?
    - Bekomme ich die Belohnung, wenn ein Kärtchen den Marker bewegt?
    - Muss ich bei einem Aktivitätskärtchen vorrücken?
  cases:
    - situation: In Moria wird ein Freundschaft-Kärtchen aufgedeckt, doch diese Leiste gibt es dort nicht.
      ruling: Rücke eine beliebige offene Leiste 1 Feld vor. Es wird nichts mehr aufgedeckt.

ring.turn.reject-tile:
  title: Ein Kärtchen ablehnen
  text: >-
    Sind die 23 dunklen Kärtchen im Spiel, darf der aktive Spieler ein aufgedecktes Kärtchen ablehnen und
    ein neues aufdecken, aber nie zweimal hintereinander. Der Ersatz muss also ausgeführt werden; das Kärtchen
    danach darf wieder abgelehnt werden. Ohne die dunklen Kärtchen gibt es kein Ablehnen.
  words: [dunkle Ereigniskärtchen, dunkle Plättchen, schwarze Plättchen, verweigern, zurückweisen, neu ziehen,
    verwerfen]
  asks:
    - Darf ich ein Plättchen ablehnen und neu ziehen?
    - Wie funktionieren die dunklen Kärtchen?
    - Darf man zwei Kärtchen nacheinander ablehnen?
    - Muss ich das zweite Kärtchen nehmen?
  cases:
    - situation: Ein Spieler lehnt ein Kärtchen ab, und das nächste gefällt ihm auch nicht.
      ruling: Es muss ausgeführt werden. Das folgende darf er wieder ablehnen.

ring.turn.first-tile-foe:
  title: Ein Feind bei Aktivität als erstem Kärtchen
  text: >-
    Zeigt gleich das erste Kärtchen deines Zuges eine Aktivität, decke 1 Feind auf. Ein Aktivitätskärtchen,
    das auf ein anderes Kärtchen folgt, bringt keinen Feind.
  reading: >-
    Für ein abgelehntes erstes Kärtchen ist uns keine Regel bekannt. Der Tisch entscheidet, ob der Ersatz als erstes
    zählt.
  words: [erstes Plättchen, neuer Feind, Gegner]
  asks:
    - Kommt ein Feind, wenn mein erstes Kärtchen eine Aktivität ist?
    - Deckt man jeden Zug einen Feind auf?
    - Die Aktivität kam als zweites, erscheint ein Feind?
    - Zählt ein abgelehntes Kärtchen als erstes?
  cases:
    - situation: Das erste Kärtchen ist eine Sonnenuhr, das zweite eine Aktivität.
      ruling: Es erscheint kein Feind.
    - situation: Das erste Kärtchen wird abgelehnt, und der Ersatz ist eine Aktivität.
      ruling: Dazu ist keine Regel bekannt. Der Tisch entscheidet, ob ein Feind erscheint.

ring.turn.actions:
  title: Eine Aktion pro Zug
  text: >-
    Nach den Kärtchen tust du genau eines: 1 oder 2 Karten spielen, 2 Hobbitkarten ziehen oder 1 Schritt zum
    Licht gehen. Mit den Feinden darfst du stattdessen den Feind ganz links umsonst besiegen, mit Sauron-Spieler
    den Schwarzen Reiter 3 Felder zurückdrängen.
  words: [Möglichkeiten, Optionen, passen, aussetzen, zwei Karten ziehen, nichts tun]
  asks:
    - Welche Aktionen habe ich nach den Kärtchen?
    - Darf ich im selben Zug spielen und ziehen?
    - Muss ich eine Karte spielen?
    - Darf ich passen?
    - Wie komme ich an neue Karten?

ring.turn.play-cards:
  title: Eine oder zwei Karten spielen
  text: >-
    Als Aktion darfst du 1 Karte spielen oder 2 Karten, von denen eine weiß und eine grau ist. Jede bewegt
    den Marker ihrer Aktivität, auch auf verschiedenen Leisten. Sonderkarten zählen nach ihrer Farbe wie Hobbitkarten;
    gelbe Karten zählen nicht mit. Nur Pippin darf zwei gleichfarbige spielen.
  words: [weiß, grau, gleiche Farbe, ausspielen, legen, zwei weiße, zwei graue]
  asks:
    - Darf ich zwei Karten derselben Farbe spielen?
    - Wie viele Karten darf ich pro Zug spielen?
    - Was ist der Unterschied zwischen weißen und grauen Karten?
    - Müssen beide Karten auf dieselbe Leiste?
  cases:
    - situation: Merry spielt zwei weiße Karten.
      ruling: 'Das darf er nicht: Eine muss weiß und eine grau sein. Nur Pippin ist davon befreit.'

ring.turn.advance:
  title: Auf einer Aktivitätsleiste vorrücken
  text: >-
    Eine Karte rückt den Marker 1 Feld je Symbol vor. Jedes betretene Feld wirkt der Reihe nach für den aktiven
    Spieler, Belohnungen wie Würfelfelder. Schritte über das Ende einer Leiste hinaus verfallen, und eine
    Karte für eine fehlende oder abgeschlossene Leiste bewegt nichts.
  example: >-
    In Moria steht der Marker auf 16, und du spielst eine Karte mit 2 Kampf-Symbolen. Du würfelst für Feld
    17 und nimmst dann den Schild auf 18.
  words: [Leiste, Marker, Doppelsymbol, Zwischenfelder, überquerte Felder, einsammeln, überzählige Schritte]
  asks:
    - Bekomme ich alle Felder, über die ich ziehe?
    - Wie weit zieht eine Karte mit zwei Symbolen?
    - Wer bekommt die Belohnung eines Feldes?
    - Muss ich würfeln, wenn ich über ein Würfelfeld ziehe?

ring.turn.discard:
  title: Das Ende eines Zuges
  text: >-
    Nach deiner Aktion kommen die gespielten Karten und die aufgedeckten Kärtchen auf die Ablage. Deine Hand
    füllst du nicht auf. Die Kärtchen kehren erst im nächsten Szenario zurück.
  words: [Zugende, Ablagestapel, benutzte Plättchen, nachziehen, auffüllen]
  asks:
    - Ziehe ich am Zugende nach?
    - Wohin kommen gespielte Karten?
    - Was passiert mit benutzten Kärtchen?
    - Fülle ich meine Hand wieder auf?
