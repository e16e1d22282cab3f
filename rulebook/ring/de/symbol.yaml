ring.symbol.friendship:
  title: Freundschaft
  text: >-
    Eine der vier Aktivitäten. Auf einer Karte oder einem Kärtchen bewegt sie den Marker der Freundschaftsleiste;
    in einem Ereignis ist sie ein Symbol zum Abwerfen.
  look: Zwei helle Hände beim Handschlag.
  words: [Handschlag, Händedruck, zwei Hände, Händeschütteln, Freund, Zeichen]
  asks:
    - Was bedeutet der Handschlag?
    - Was ist das Symbol mit zwei Händen?
    - Wie sieht Freundschaft aus?
    - Wofür ist die Karte mit den Händen?

ring.symbol.travelling:
  title: Reise
  text: >-
    Eine der vier Aktivitäten. Auf einer Karte oder einem Kärtchen bewegt sie den Marker der Reiseleiste;
    in einem Ereignis ist sie ein Symbol zum Abwerfen.
  look: Zwei nackte, schreitende Beine in grüner Kniehose.
  words: [Reisen, Wandern, Laufen, Füße, Beine, Stiefel, Hose, Zeichen]
  asks:
    - Was bedeuten die Füße?
    - Was ist das Symbol mit den Beinen?
    - Wie sieht Reise aus?
    - Wofür ist die Karte mit den Füßen?

ring.symbol.hiding:
  title: Versteck
  text: >-
    Eine der vier Aktivitäten. Auf einer Karte oder einem Kärtchen bewegt sie den Marker der Versteckleiste;
    in einem Ereignis ist sie ein Symbol zum Abwerfen.
  look: Ein breiter grüner Laubbaum mit kurzem braunem Stamm.
  words: [Baum, Busch, Wald, Verstecken, Verbergen, Schleichen, Zeichen]
  asks:
    - Was bedeutet der Baum?
    - Was ist der grüne Busch?
    - Wie sieht Versteck aus?
    - Wofür ist die Karte mit dem Baum?

ring.symbol.fighting:
  title: Kampf
  text: >-
    Eine der vier Aktivitäten. Auf einer Karte oder einem Kärtchen bewegt sie den Marker der Kampfleiste;
    in einem Ereignis ist sie ein Symbol zum Abwerfen.
  look: Ein Schwert und eine Axt, gekreuzt.
  words: [Kämpfen, gekreuzte Schwerter, Waffen, Axt, Beil, Zeichen]
  asks:
    - Was bedeuten die gekreuzten Waffen?
    - Was ist das Symbol mit Schwert und Axt?
    - Wie sieht Kampf aus?
    - Wofür ist die Karte mit den Schwertern?

ring.symbol.wild:
  title: Joker
  text: >-
    Ein Stern zählt als eine beliebige Aktivität, ob gespielt oder abgeworfen. Zeigen Kosten den Stern selbst,
    zahlt nur ein Joker.
  look: Ein gelber Stern mit vier langen und vier kurzen Zacken auf schwarzer Raute, wie eine Windrose.
  words: [Joker, Stern, Kompass, Windrose, Raute, Zeichen]
  asks:
    - Was bedeutet der Stern?
    - Was ist das Kompass-Symbol?
    - Was ist ein Joker?
    - Kann jede Karte einen Stern bezahlen?

ring.symbol.shield:
  title: Schild
  text: Wer den Marker auf dieses Feld zieht, nimmt 1 Schildpunkt.
  look: Ein kleiner spitzer Schild, links hellblau und rechts dunkler blau.
  words: [kleiner Schild, blaues Schild, Rune, Wappen, Zeichen]
  asks:
    - Was bedeutet der kleine Schild?
    - Was ist das blaue Symbol auf der Leiste?
    - Was gibt ein Schildfeld?
    - Wie viel ist ein kleiner Schild wert?

ring.symbol.big-shield:
  title: Großer Schild
  text: >-
    Wer den Marker auf dieses Feld zieht, nimmt zufällig einen der verdeckten Schilde. Er ist 1, 2 oder 3 Punkte
    wert. Es gibt 6, je zwei von jedem Wert.
  look: Der blaue Schild, viel größer, sodass er sein Feld füllt.
  words: [großes Schild, verdeckter Schild, zufälliger Schild, große Rune, Zeichen]
  asks:
    - Was bedeutet der große Schild?
    - Was ist das große Wappen am Ende der Leiste?
    - Wofür sind die verdeckten Schilde?
    - Wie viel ist ein verdeckter Schild wert?

ring.symbol.heal:
  title: Weißer Kreis
  text: Bewege deinen Hobbit 1 Schritt zum Licht, weg von Sauron.
  look: Ein leerer Kreis mit dünnem schwarzem Rand.
  words: [weißer Punkt, leerer Kreis, offener Kreis, Kringel, Zeichen]
  asks:
    - Was bedeutet der weiße Kreis?
    - Was ist der leere Kreis auf der Leiste?
    - Was macht ein weißer Punkt?
    - Welches Symbol heilt?

ring.symbol.heart:
  title: Herz
  text: >-
    Nimm ein Lebensplättchen Herz. Es ist eine der drei Sorten, die du am Ende eines Szenarios brauchst.
  look: Ein hohes rotes Herz mit schwarzem Rand.
  words: [rotes Herz, Herzplättchen, Zeichen]
  asks:
    - Was bedeutet das Herz?
    - Wofür ist das rote Plättchen?
    - Was gibt ein Herzfeld?
    - Wie bekomme ich ein Herz?

ring.symbol.sun:
  title: Sonne
  text: >-
    Nimm ein Lebensplättchen Sonne. Es ist eine der drei Sorten, die du am Ende eines Szenarios brauchst.
  look: Eine gelbe Sonne mit Gesicht und gewellten Strahlen.
  words: [gelbe Sonne, Sonnenplättchen, lachendes Gesicht, Zeichen]
  asks:
    - Was bedeutet die Sonne?
    - Was ist das gelbe Gesicht mit Strahlen?
    - Was gibt ein Sonnenfeld?
    - Wie bekomme ich eine Sonne?

ring.symbol.ring:
  title: Ring-Plättchen
  text: >-
    Nimm ein Lebensplättchen Ring, nicht den Ring selbst. Am Ende eines Szenarios brauchst du eines, und wer
    die meisten hat, wird Ringträger.
  look: Ein schlichter Goldring, schräg gesehen.
  words: [goldener Ring, Ringplättchen, Ringfeld, gelbes Oval, Zeichen]
  asks:
    - Was bedeutet der Ring auf der Leiste?
    - Ist das Ring-Plättchen der Ring?
    - Was gibt ein Ringfeld?
    - Wozu mehrere Ringplättchen sammeln?

ring.symbol.feature-card:
  title: Kartenfeld
  text: >-
    Wer den Marker auf dieses Feld zieht, nimmt die dort genannte Sonderkarte auf die Hand, falls sie noch
    da ist.
  look: Ein kleines Bild mit Rundbogen, darunter der Name der Karte.
  words: [Bild, Porträt, Bogen, Feld mit Namen, Abbildung, Zeichen]
  asks:
    - Was bedeutet das kleine Bild auf der Leiste?
    - Was passiert auf einem Feld mit Namen?
    - Wer bekommt die abgebildete Karte?
    - Wie bekomme ich Schattenfell oder Faramir?

ring.symbol.roll:
  title: Schwarzes Quadrat
  text: Würfle und erleide das Ergebnis. Mit Sauron-Spieler wird stattdessen Sauron aktiviert.
  look: Ein volles schwarzes Quadrat.
  words: [schwarzes Viereck, schwarzes Kästchen, schwarzer Würfel, Würfelsymbol, Würfelfeld, ■, Zeichen]
  asks:
    - Was bedeutet das schwarze Quadrat?
    - Was ist das schwarze Kästchen auf der Leiste?
    - Welches Symbol heißt würfeln?
    - Was passiert auf einem Würfelfeld?

ring.symbol.eye:
  title: Das Auge
  text: >-
    Sauron zieht je Auge 1 Schritt zum Licht, also auf die Hobbits zu. Ein sehr großes Auge auf einem Plan
    bedeutet, dass das Spiel verloren ist.
  look: >-
    Ein schwarzes Auge: ein schweres Lid mit geschwungenen Enden über einer runden Iris mit Schlitzpupille.
  words: [Saurons Auge, Augensymbol, Sauronsymbol, Sauron rückt vor, Würfelseite, Zeichen]
  asks:
    - Was bedeutet das Auge?
    - Ich habe das Auge gewürfelt, was passiert?
    - Was bedeuten zwei Augen bei einem Ereignis?
    - Welches Symbol bewegt Sauron?

ring.symbol.one-dot:
  title: Ein schwarzer Punkt
  text: >-
    Bewege deinen Hobbit 1 Schritt in die Finsternis. Überall steht jeder schwarze Punkt für einen Schritt.
  look: Ein voller schwarzer Punkt.
  words: [schwarzer Kreis, schwarzer Fleck, 1 Punkt, Finsternissymbol, Würfelseite, Zeichen]
  asks:
    - Was bedeutet ein schwarzer Punkt?
    - Ich habe einen Punkt gewürfelt, was passiert?
    - Was sind die schwarzen Kreise?
    - Welches Symbol steht für Finsternis?

ring.symbol.two-dots:
  title: Zwei schwarze Punkte
  text: Bewege deinen Hobbit 2 Schritte in die Finsternis. Würfelt Sam das, geht er nur 1.
  look: Zwei volle schwarze Punkte.
  words: [2 Punkte, zwei schwarze Kreise, Würfelseite]
  asks:
    - Was bedeuten zwei schwarze Punkte?
    - Ich habe zwei Punkte gewürfelt, was passiert?
    - Wie weit ziehe ich bei zwei Kreisen?
    - Was ist die Seite mit 2 Punkten?

ring.symbol.three-dots:
  title: Drei schwarze Punkte
  text: Bewege deinen Hobbit 3 Schritte in die Finsternis. Würfelt Sam das, geht er nur 1.
  look: Drei volle schwarze Punkte.
  words: [3 Punkte, drei schwarze Kreise, Würfelseite]
  asks:
    - Was bedeuten drei schwarze Punkte?
    - Ich habe drei Punkte gewürfelt, was passiert?
    - Wie weit ziehe ich bei drei Kreisen?
    - Was ist die Seite mit 3 Punkten?

ring.symbol.two-cards:
  title: Zwei Karten
  text: >-
    Wirf 2 Karten deiner Wahl ab. Mit den Feinden werden stattdessen 2 Feinde aufgedeckt, beim Würfel wie
    auf den Plänen. Was gilt, bestimmt die Erweiterung; eine Wahl ist es nie.
  look: Zwei umrandete Rechtecke, wie Spielkarten.
  words: [zwei Rechtecke, weiße Kästchen, 2 Karten, zwei Feinde, Würfelseite, Zeichen]
  asks:
    - Was bedeuten die zwei Rechtecke?
    - Ich habe die zwei Karten gewürfelt, was passiert?
    - Darf ich zwischen Abwerfen und Feinden wählen?
    - Wirft man mit den Feinden beim Würfel noch Karten ab?

ring.symbol.blank:
  title: Leere Seite
  text: Es geschieht nichts. Beim Aufsetzen des Rings bewegt diese Seite den Marker volle 4 Felder.
  look: Eine Würfelseite ohne Aufdruck.
  words: [weiße Seite, blanko, kein Symbol, Würfelseite]
  asks:
    - Was bedeutet die leere Seite?
    - Ich habe die weiße Seite gewürfelt, was passiert?
    - Ist die blanke Würfelseite gut?
    - Gibt es einen harmlosen Wurf?

ring.symbol.resource-card:
  title: Eine Lichtkarte nehmen
  text: >-
    Nimm die passende Karte auf die Hand. Die 6 Lichtkarten werden wie Sonderkarten benutzt. Dies ist ein Motiv
    der Lichtplättchen.
  reading: Die Texte der Karten kennen wir nicht.
  look: Unser Zeichen ist eine Karte mit einem Edelstein.
  words: [Lichtkarte, Ressourcenkarte, Plättchen mit Bild]
  asks:
    - Was sind Lichtkarten?
    - Wie bekomme ich eine Lichtkarte?
    - Was gibt ein Plättchen mit einer Karte?
    - Wie spielt man eine Ressourcenkarte?

ring.symbol.draw-three:
  title: Drei Karten ziehen
  text: Ziehe 3 Hobbitkarten vom Stapel. Dies ist ein Motiv der Lichtplättchen.
  look: Unser Zeichen ist ein Fächer aus drei Karten mit grünem Plus.
  words: [3 Hobbitkarten ziehen, Plättchen mit Karten]
  asks:
    - Was gibt das Plättchen mit drei Karten?
    - Welches Plättchen lässt mich ziehen?
    - Wie viele Karten gibt das Lichtplättchen?
    - Was bedeutet der Kartenfächer?

ring.symbol.three-shields:
  title: Drei Schilde
  text: Nimm 3 Schildpunkte aus dem Vorrat. Dies ist ein Motiv der Lichtplättchen.
  look: Unser Zeichen sind drei blaue Schilde.
  words: [3 Schilde, Schild mit einer 3, Plättchen mit Schilden]
  asks:
    - Was gibt das Plättchen mit Schilden?
    - Was bedeutet ein Schild mit einer 3?
    - Wie viele Schilde gibt das Lichtplättchen?
    - Was bedeuten drei Schilde?

ring.symbol.heal-two:
  title: Zwei weiße Kreise
  text: >-
    Bewege deinen Hobbit 2 Schritte zum Licht. Das Symbol steht auf Gandalfs Karte Heilung. Es ist auch ein
    Motiv der Lichtplättchen aus der Sauron-Schachtel.
  look: Zwei leere Kreise nebeneinander.
  words: [zwei weiße Punkte, 2 Kreise, Doppelkreis, zwei Schritte zum Licht]
  asks:
    - Was bedeuten zwei weiße Kreise?
    - Was gibt das Plättchen mit zwei Kreisen?
    - Welches Symbol heilt zwei Schritte?
    - Was sind die Kreise auf der Karte Heilung?

ring.symbol.black-rider:
  title: Reitersymbol
  text: Der Schwarze Reiter zieht so viele Felder in Blickrichtung, wie das Symbol angibt.
  look: Unser Zeichen ist ein Reiter mit Kapuze auf schwarzem Pferd.
  words: [Pferdesymbol, Reiterzeichen, Reiter mit Zahl]
  asks:
    - Was bedeutet das Pferdesymbol?
    - Was ist die Zahl neben dem Reiter?
    - Wie weit bewegt diese Karte den Reiter?
    - Was ist der Reiter auf einer Sauronkarte?

ring.symbol.life-token:
  title: Ein beliebiges Lebensplättchen
  text: 'Gib 1 Lebensplättchen deiner Wahl ab: Herz, Sonne oder Ring.'
  reading: So sieht es auf einem Kärtchen des Grundspiels aus. Auf Saurons Karten kann es abweichen.
  look: Eine einfarbig grüne Scheibe.
  words: [grüner Kreis, grüner Punkt, Lebensplättchen abgeben, Zeichen]
  asks:
    - Was bedeutet der grüne Kreis?
    - Welches Plättchen gebe ich für die grüne Scheibe ab?
    - Was ist der grüne Punkt?
    - Darf ich wählen, welches Lebensplättchen ich verliere?

ring.symbol.discard-ring:
  title: Ein Ring-Plättchen abgeben
  text: Gib 1 Lebensplättchen Ring ab. Der Ring selbst bleibt beim Ringträger.
  reading: Wir halten dies für ein Symbol von Saurons Karten.
  look: Unser Zeichen ist ein Goldring mit rotem Minus.
  words: [Ringplättchen verlieren, durchgestrichener Ring]
  asks:
    - Was bedeutet der Ring auf einer Sauronkarte?
    - Kann Sauron mir ein Ring-Plättchen nehmen?
    - Kostet mich dieses Symbol den Ring?
    - Welches Symbol kostet ein Ringplättchen?

ring.symbol.one-card:
  title: Eine Karte
  text: >-
    Wirf 1 Karte ab. Mit den Feinden wird stattdessen 1 Feind aufgedeckt. Was gilt, bestimmt die Erweiterung;
    eine Wahl ist es nie.
  reading: Das Aussehen stammt aus einer Rezension zu „Die Feinde“. Auf Saurons Karten kann es abweichen.
  look: Ein Rechteck in Kartenform.
  words: [einzelnes Rechteck, weißes Kästchen, 1 Karte, ein Feind, Kartensymbol, Zeichen]
  asks:
    - Was bedeutet ein einzelnes Rechteck?
    - Was ist das Kartensymbol auf einer Sauronkarte?
    - Deckt ein Kartensymbol einen Feind auf?
    - Was macht das weiße Rechteck?

ring.symbol.sundial:
  title: Kärtchen mit Sonnenuhr
  text: >-
    Das nächste Ereignis des Plans tritt ein. Decke danach ein weiteres Kärtchen auf. Das Grundspiel hat 6
    davon.
  look: 'Eine Sonnenuhr: eine gelbe Flosse über einer gebogenen Skala mit Strahlenlinien.'
  words: [Sonnenuhr, Uhr, Ereignissymbol, Segel, Haiflosse, gelbes Dreieck, Sanduhr, Zeichen]
  asks:
    - Was bedeutet die Sonnenuhr?
    - Was ist das Plättchen mit der Uhr?
    - Ich habe eine Sonnenuhr gezogen, was passiert?
    - Welches Kärtchen löst ein Ereignis aus?

ring.symbol.ring-bearer-corruption:
  title: 'Kärtchen: Ring mit Punkt'
  text: >-
    Der Ringträger geht 1 Schritt in die Finsternis, gleich wer das Kärtchen aufgedeckt hat. Decke danach
    ein weiteres auf. Das Grundspiel hat 2 davon.
  look: Ein Goldring mit einem schwarzen Punkt links oben.
  words: [Ringträger-Kärtchen, Ring und schwarzer Kreis, Ringkärtchen]
  asks:
    - Was bedeutet das Kärtchen mit Ring und schwarzem Punkt?
    - Wer zieht beim Ringkärtchen?
    - Ich habe das Ringkärtchen gezogen, was passiert?
    - Welches Kärtchen trifft den Ringträger?

ring.symbol.two-corruption-or-sauron:
  title: 'Kärtchen: Auge oder zwei Punkte'
  text: >-
    Entweder geht ein Freiwilliger 2 Schritte in die Finsternis, oder Sauron rückt 1 Schritt vor. Die Schritte sind
    nicht teilbar. Decke danach ein weiteres Kärtchen auf.
  look: Eine Diagonale, darüber das Auge und darunter zwei schwarze Punkte.
  words: [geteiltes Plättchen, Schrägstrich, Auge und Punkte, Freiwilliger]
  asks:
    - Was bedeutet das Kärtchen mit Auge und zwei Punkten?
    - Wer geht die zwei Schritte beim Augenkärtchen?
    - Dürfen zwei Hobbits je einen Schritt gehen?
    - Was ist das Plättchen mit der Diagonale?

ring.symbol.three-cards-or-event:
  title: 'Kärtchen: drei Karten oder Ereignis'
  text: >-
    Die Gruppe wirft 3 beliebige Karten ab, frei aufgeteilt, oder das nächste Ereignis tritt ein. Decke danach
    ein weiteres Kärtchen auf. Auch mit den Feinden bleibt es beim Abwerfen.
  look: Drei graue Karten nebeneinander über einer Sonnenuhr.
  words: [Sonnenuhr mit Karten, drei Rechtecke, 3 Karten, Uhr mit Karten]
  asks:
    - Was bedeutet die Sonnenuhr mit drei Karten?
    - Dürfen wir die drei Karten für das Kärtchen aufteilen?
    - Können wir Karten abwerfen, um das Ereignis zu verhindern?
    - Deckt das Drei-Karten-Plättchen Feinde auf?

ring.symbol.card-token-shield-or-event:
  title: 'Kärtchen: Karte, Plättchen und Schild oder Ereignis'
  text: >-
    Die Gruppe gibt 1 Karte, 1 Lebensplättchen und 1 Schildpunkt ab, oder das nächste Ereignis tritt ein.
    Die drei dürfen von verschiedenen Spielern kommen. Decke danach ein weiteres Kärtchen auf.
  look: Eine graue Karte, eine grüne Scheibe und ein blauer Schild über einer Sonnenuhr.
  words: [Sonnenuhr mit drei Dingen, Uhr mit Schild, Karte Kreis Schild]
  asks:
    - Was bedeutet die Sonnenuhr mit Karte, Kreis und Schild?
    - Muss ein Spieler Karte, Plättchen und Schild allein zahlen?
    - Was, wenn wir kein Lebensplättchen für das Kärtchen haben?
    - Was ist das Kärtchen mit drei verschiedenen Dingen?

ring.symbol.activate-sauron:
  title: 'Kärtchen: Sauron aktivieren'
  text: Sauron wird gegen den aktiven Spieler aktiviert. Decke danach ein weiteres Kärtchen auf.
  reading: >-
    Wir halten dies für eines der 4 Sauron-Kärtchen und die Aktivierung für die volle. Mit einer Tischoption ist
    es die kleine. Laut einer Rezension sind diese Kärtchen rot.
  look: Unser Zeichen ist ein feuriges Auge auf schwarzem Quadrat.
  words: [Sauron-Ereigniskärtchen, Sauronplättchen, Aktivierungskärtchen]
  asks:
    - Was macht das Sauron-Kärtchen?
    - Welches Kärtchen aktiviert Sauron?
    - Ist das Kärtchen eine volle oder kleine Aktivierung?
    - Was sind die vier neuen Kärtchen?

ring.symbol.activate-sauron-or-sauron-moves:
  title: 'Kärtchen: Sauron aktivieren oder bewegen'
  text: >-
    Entweder wird Sauron gegen den aktiven Spieler aktiviert, oder er zieht 1 Schritt zum Licht. Decke danach
    ein weiteres Kärtchen auf.
  reading: >-
    Wir halten dies für eines der 4 Sauron-Kärtchen und die Aktivierung für die volle; die Wahl geben wir
    den Hobbits. Mit einer Tischoption ist es die kleine Aktivierung.
  look: Unser Zeichen ist eine Diagonale, darüber das Auge und darunter ein schwarzes Quadrat.
  words: [Sauron-Kärtchen mit Wahl, Auge oder Quadrat]
  asks:
    - Was macht das Sauron-Kärtchen mit Wahl?
    - Wer wählt zwischen Aktivieren und Bewegen?
    - Was ist das Kärtchen mit Auge und schwarzem Quadrat?
    - Dürfen wir Sauron bewegen, statt ihn zu aktivieren?

ring.symbol.symbols-or-event:
  title: 'Kärtchen: Symbole oder Ereignis'
  text: >-
    Die Gruppe wirft die auf dem Kärtchen gezeigten Aktivitätssymbole ab, oder das nächste Ereignis tritt
    ein. Es ist kein Aktivitätskärtchen; decke danach also ein weiteres auf.
  reading: Wir halten dies für ein dunkles Kärtchen. Lest Art und Zahl der Symbole darauf ab.
  look: Unser Zeichen sind drei Aktivitätssymbole über einer Sonnenuhr.
  words: [dunkles Kärtchen mit Aktivitäten, Sonnenuhr mit Symbolen]
  asks:
    - Was bedeutet die Sonnenuhr mit Aktivitätssymbolen?
    - Bewegt ein dunkles Kärtchen mit Symbolen einen Marker?
    - Wer wirft die Symbole für das dunkle Kärtchen ab?
    - Dürfen Joker das dunkle Kärtchen bezahlen?

ring.symbol.two-cards-or-sauron:
  title: 'Kärtchen: zwei Karten oder Auge'
  text: >-
    Entweder wirft ein Spieler 2 Karten ab, oder Sauron rückt 1 Schritt vor. Mit den Feinden werden statt des
    Abwerfens 2 Feinde aufgedeckt. Decke danach ein weiteres Kärtchen auf.
  reading: Wir halten dies für ein dunkles Kärtchen.
  look: Unser Zeichen ist eine Diagonale, darüber das Auge und darunter zwei Karten.
  words: [dunkles Kärtchen mit Karten, Auge und Rechtecke]
  asks:
    - Was bedeutet das Kärtchen mit Auge und zwei Karten?
    - Wer wirft beim dunklen Kärtchen die zwei Karten ab?
    - Dürfen wir zwei Feinde aufdecken, statt Sauron zu bewegen?
    - Dürfen zwei Spieler je eine Karte für das Kärtchen geben?

ring.symbol.ring-bearer-penalty:
  title: 'Kärtchen: Strafe für den Ringträger'
  text: >-
    Der Ringträger erleidet, was das Kärtchen zeigt: Ein Punkt ist 1 Schritt in die Finsternis, ein Kartensymbol
    1 abgeworfene Karte (mit den Feinden: 1 aufgedeckter Feind). Decke danach ein weiteres Kärtchen auf.
  reading: >-
    Wir halten dies für ein dunkles Kärtchen. Ob eines beide Strafen zeigt, wissen wir nicht: Führt aus, was
    eures zeigt.
  look: Unser Zeichen ist ein Goldring über einem schwarzen Punkt und einer Karte.
  words: [dunkles Kärtchen mit Ring, Ring und Karte, Ring und Rechteck]
  asks:
    - Was bedeutet das dunkle Kärtchen mit Ring?
    - Was ist das Kärtchen mit Ring und Karte?
    - Wirft der Ringträger für das dunkle Kärtchen ab?
    - Deckt das Ringkärtchen einen Feind auf?
