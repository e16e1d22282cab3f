ring.events.order:
  title: Wie Ereignisse eintreten
  text: >-
    Jeder Plan hat 6 Ereignisse, die von oben nach unten eintreten. Verlangt ein Kärtchen das nächste, rückt
    der Ereignismarker weiter, und dieses Ereignis wird ganz ausgeführt. Dann geht der Zug mit dem nächsten
    Kärtchen weiter. Das sechste Ereignis beendet das Szenario; in Mordor ist damit das Spiel verloren.
  words: [Ereignisleiste, Ereignismarker, Ereignisfeld, auslösen, nächstes Ereignis]
  asks:
    - Wann tritt ein Ereignis ein?
    - In welcher Reihenfolge kommen die Ereignisse?
    - Wie viele Ereignisse hat ein Plan?
    - Müssen nicht erreichte Ereignisse gespielt werden?

ring.events.who-pays:
  title: Wer für ein Ereignis zahlt
  text: >-
    Jedes Ereignis nennt, wer zahlt. „Die Gruppe“ darf die Kosten beliebig aufteilen. „Ein Spieler“ heißt,
    dass ein einzelner Freiwilliger alles zahlt. „Jeder Spieler“ heißt, dass jeder für sich zahlt oder leidet,
    im Uhrzeigersinn ab dem aktiven Spieler. Kosten des aktiven Spielers oder des Ringträgers trägt dieser
    allein.
  words: [Gruppe, ein Spieler, jeder Spieler, gemeinsam, zusammenlegen, Kosten teilen, Freiwilliger]
  asks:
    - Dürfen wir die Kosten eines Ereignisses aufteilen?
    - Was heißt Gruppe bei einem Ereignis?
    - Was unterscheidet ein Spieler und jeder Spieler?
    - Darf ich für jemand anderen zahlen?

ring.events.paying:
  title: Mit Karten und Symbolen zahlen
  text: >-
    Kosten werden voll und aus eigenem Besitz bezahlt. Kosten in Symbolen zählen die Symbole auf den Karten,
    gleich welcher Farbe; Überzähliges verfällt. Ein Joker ersetzt jede Aktivität, doch ein verlangter Joker
    muss ein Joker sein. Kosten in Karten zählen Karten jeder Art. Abgeworfene Karten bewegen keinen Marker.
  example: Fünf Kampf-Symbole lassen sich mit Gimli (2), Aragorn (2 Joker) und einer Kampfkarte zahlen.
  words: [abwerfen, abgeben, ablegen, bezahlen, Teilzahlung, ersetzen, Doppelsymbol]
  asks:
    - Darf ich einen Joker statt des verlangten Symbols abwerfen?
    - Zählt eine Karte mit zwei Symbolen beim Ereignis doppelt?
    - Darf ich gelbe Karten abwerfen?
    - Spielt die Farbe beim Abwerfen eine Rolle?

ring.events.declining:
  title: Kosten verweigern
  text: >-
    Lässt ein Ereignis die Wahl zwischen Kosten und Strafe, dürft ihr die Strafe nehmen, auch wenn ihr zahlen
    könntet. Niemand kann gezwungen werden, sich zu melden. Einigt ihr euch nicht, entscheidet der aktive
    Spieler.
  reading: Bestätigt ist das für Beutelsend. Wir wenden es auf alle Ereignisse an.
  words: [verzichten, freiwillig, sonst, uneinig, Streit, letztes Wort]
  asks:
    - Müssen wir zahlen, wenn wir können?
    - Darf ich lieber würfeln als abwerfen?
    - Wer entscheidet, wenn wir uneinig sind?
    - Dürfen wir die Strafe absichtlich nehmen?

ring.events.interrupt:
  title: Vor einem Ereignis handeln
  text: >-
    Nach dem Aufdecken einer Sonnenuhr und bevor der Ereignismarker zieht, dürft ihr noch den Ring aufsetzen,
    Gandalf rufen oder gelbe Karten spielen. Schließt das die Hauptleiste ab, endet das Szenario ohne das
    Ereignis.
  reading: >-
    Eine einzelne Wirkung, etwa eine Bewegung um 3 Schritte, lässt sich nicht mittendrin unterbrechen.
  words: [Timing, Zeitpunkt, unterbrechen, reagieren, letzter Moment]
  asks:
    - Dürfen wir nach einer Sonnenuhr noch den Ring benutzen?
    - Können wir vor dem Ereignis handeln?
    - Können wir den Plan beenden, um ein Ereignis zu vermeiden?
    - Darf man mitten in einer Wirkung eine Karte spielen?
  cases:
    - situation: Eine Sonnenuhr wird aufgedeckt, und das nächste Ereignis wäre tödlich.
      ruling: >-
        Bevor der Ereignismarker zieht, dürft ihr Ring, Gandalf oder gelbe Karten einsetzen und sogar die
        Hauptleiste abschließen.

ring.events.bree:
  title: Die Ereignisse in Bree
  text: >-
    1. Hügelgräberhöhen: Deckt 3 Feinde auf; der aktive Spieler darf würfeln, um 2 beliebige Feinde zu besiegen
    oder Tom Bombadil zu nehmen.

    2. Zum Tänzelnden Pony: Der Ringträger darf ein Ring-Plättchen gegen Gandalfs Brief tauschen.

    3. Nazgûl überfallen Bree: Ist Versteck abgeschlossen, nimmt der aktive Spieler Lutz das Pony; sonst rückt
    Sauron 1 je fehlendem Feld dieser Leiste vor.

    4. Angriff auf der Wetterspitze: Jeder gibt 1 Kampf-Symbol und 1 Schild ab oder würfelt.

    5. Ein Messer im Dunkeln: Der Ringträger gibt ein Ring-Plättchen ab und würfelt, sonst rückt Sauron 2 vor.

    6. Flucht zur Furt: Die Gruppe wirft 7 Reise-Symbole ab, sonst rückt Sauron 3 vor.
  reading: Die Ereignisse 2 und 3 sind zweifelhaft. Weicht euer Plan ab, gilt er.
  words: [Bree, Hügelgräber, Tänzelndes Pony, Wetterspitze, Messer im Dunkeln, Furt, Tom Bombadil]
  asks:
    - Welche Ereignisse gibt es in Bree?
    - Wie bekommen wir Tom Bombadil?
    - Was passiert auf der Wetterspitze?
    - Wie funktionieren die Hügelgräberhöhen?

ring.events.moria:
  title: Die Ereignisse in Moria
  text: >-
    1. Sprich, Freund, und tritt ein: Die Gruppe wirft 1 Freundschaft und 1 Joker ab, sonst rückt Sauron 1 vor.

    2. Der Wächter im Wasser: Jeder wirft 1 Versteck ab oder würfelt.

    3. Der Stein im Brunnen: Deckt eine Hobbitkarte auf; der aktive Spieler wirft 2 solche Symbole ab und nimmt
    die Pfeife, sonst rückt Sauron 1 vor und das nächste Ereignis folgt.

    4. In der Falle!: Sind Reise und Versteck nicht beide abgeschlossen, rückt Sauron 2 vor und der Ringträger
    würfelt.

    5. Orks greifen an: Die Gruppe wirft 5 Kampf ab, sonst rückt Sauron 2 vor.

    6. Flieht, ihr Narren!: Ein Spieler geht 3 Schritte in die Finsternis, sonst würfelt jeder.
  words: [Moria, Minen, Balrog, Wächter im Wasser, Brunnen, Falle, Flieht ihr Narren, Pfeife]
  asks:
    - Welche Ereignisse gibt es in Moria?
    - Wie funktioniert der Stein im Brunnen?
    - Was passiert bei Flieht ihr Narren?
    - Wie bekommen wir die Pfeife?
  cases:
    - situation: Niemand zahlt beim Stein im Brunnen.
      ruling: Sauron zieht 1 Schritt, und „In der Falle!“ tritt sofort ein.

ring.events.isengard:
  title: Die Ereignisse in Isengart
  text: >-
    1. Flucht vor den Orks: Der aktive Spieler wirft 2 Kampf ab und würfelt, um Baumbart zu nehmen, sonst rückt
    Sauron 1 vor.

    2. Weiße Gestalten im Fangorn: Der aktive Spieler darf Hobbitkarten aufdecken, um Gandalf den Weißen zu
    gewinnen, und zahlt je Fehlversuch 2 passende Symbole.

    3. Sarumans Uruk-hai: Ist Reise abgeschlossen, nimmt der aktive Spieler das Pfeifenkraut; ist keine
    Nebenleiste abgeschlossen, folgt das nächste Ereignis.

    4. Sarumans Stimme: Jeder zahlt 2 Schilde oder würfelt.

    5. Kampf der Zauber: Reihum wird gewürfelt, bis die leere Seite fällt; ein Joker hebt ein Ergebnis auf.

    6. Saruman: Die Gruppe zahlt die aufgedruckten Kosten oder verliert das Spiel.
  reading: Die Ereignisse 2, 3 und 6 kennen wir nicht vollständig. Lest sie auf eurem Plan nach.
  words: [Isengart, Isengard, Fangorn, Sarumans Stimme, Kampf der Zauber, Baumbart, Gandalf der Weiße, Ents]
  asks:
    - Welche Ereignisse gibt es in Isengart?
    - Wie funktioniert der Kampf der Zauber?
    - Wie bekommen wir Gandalf den Weißen?
    - Was kostet Sarumans Stimme?

ring.events.helms-deep:
  title: Die Ereignisse in Helms Klamm
  text: >-
    1. Schlangenzunge entlarvt: Ein Spieler wirft 1 Freundschaft und 1 Kampf ab, sonst verfallen die übrigen
    Sonderkarten des Plans.

    2. Reiter von Rohan: Ist Freundschaft abgeschlossen, nimmt der aktive Spieler diese Karte; sonst rückt
    Sauron 1 vor und der Ringträger würfelt.

    3. Orks greifen das Tor an: Ist die erste Hälfte von Reise abgeschlossen, zieht jeder 1 Karte; sonst rückt
    Sauron 2 vor.

    4. Feuer von Orthanc: Deckt eine Hobbitkarte auf; der aktive Spieler wirft 2 solche Symbole ab, sonst
    würfelt jeder.

    5. Orks stürmen vor: Die Gruppe gibt ein Herz, eine Sonne und ein Ring-Plättchen ab, sonst rückt Sauron 2
    vor.

    6. Orks erobern Helms Klamm: Sauron rückt 2 vor, und ist Reise nicht abgeschlossen, würfelt der Ringträger
    zweimal.
  words: [Helms Klamm, Schlangenzunge, Gríma, Reiter von Rohan, Feuer von Orthanc, Orks stürmen]
  asks:
    - Welche Ereignisse gibt es in Helms Klamm?
    - Was passiert, wenn wir Schlangenzunge nicht schaffen?
    - Wie funktioniert das Feuer von Orthanc?
    - Was ist der erste Teil der Reiseleiste?
  cases:
    - situation: Das letzte Ereignis von Helms Klamm tritt bei abgeschlossener Reiseleiste ein.
      ruling: Sauron zieht trotzdem 2 Schritte. Nur die beiden Würfe entfallen.

ring.events.shelobs-lair:
  title: Die Ereignisse in Kankras Lauer
  text: >-
    1. Gollum: Die Gruppe darf 7 Schilde zahlen; dann nimmt der aktive Spieler Gollum, und die anderen ziehen je
    2 Karten.

    2. Gesichter der Toten: Jeder wirft 1 Joker ab oder zahlt 3 Schilde.

    3. Der verbotene Weiher: Ein Spieler zahlt 5 Schilde und jeder zieht 1 Karte, sonst rückt Sauron 2 vor.

    4. Der Herr der Nazgûl sucht den Ring: Deckt eine Hobbitkarte auf; der Ringträger wirft 3 solche Symbole ab
    und geht 1 Schritt zum Licht, sonst würfelt jeder.

    5. Kankra erscheint: Der aktive Spieler würfelt zweimal, sonst rückt Sauron 2 vor.

    6. Kankra greift an: Die Gruppe wirft 7 Kampf ab, sonst rückt Sauron 3 vor.
  words: [Kankra, Spinne, Gesichter der Toten, Totensümpfe, verbotener Weiher]
  asks:
    - Welche Ereignisse gibt es in Kankras Lauer?
    - Wie bekommen wir Gollum?
    - Wie funktioniert Gesichter der Toten?
    - Was kostet der verbotene Weiher?

ring.events.mordor:
  title: Die Ereignisse in Mordor
  text: >-
    1. Sam rettet Frodo: Jeder darf 3 Schilde zahlen, um 2 Karten zu ziehen oder 1 Schritt zum Licht zu gehen.

    2. Der Herr der Nazgûl greift an: Ein Spieler wirft Éowyn ab und jeder zieht 1 Karte, sonst würfelt jeder.

    3. Schlacht auf dem Pelennor: Jeder gibt ein Herz ab, oder er würfelt und wirft 2 Karten ab.

    4. Saurons Mund: Jeder gibt eine Sonne ab, oder er würfelt und wirft 2 Karten ab.

    5. Von dunklen Mächten umzingelt: Die Gruppe wirft 7 Karten ab, sonst rückt Sauron 3 vor.

    6. Der Ring ist mein!: Das Spiel ist verloren.
  words: [Mordor, Hexenkönig, Éowyn, Pelennor, Saurons Mund, umzingelt]
  asks:
    - Welche Ereignisse gibt es in Mordor?
    - Wofür braucht man Éowyn?
    - Wozu sind Herzen und Sonnen in Mordor gut?
    - Wie funktioniert Saurons Mund?
