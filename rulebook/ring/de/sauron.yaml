ring.sauron.player:
  title: Als Sauron spielen
  text: >-
    Ein Spieler ist Sauron, gegen 2 bis 5 Hobbits, und gewinnt, wenn sie verlieren. Er beginnt mit 2 verdeckten
    Sauronkarten und 2 offenen Nazgûlkarten. Der Schwarze Reiter startet auf 15, und die 4 Sauron-Kärtchen
    kommen zu den anderen in den Beutel. Einen eigenen Zug hat Sauron nicht: Er handelt, wenn er aktiviert
    wird.
  words: [Dunkler Herrscher, Bösewicht, Gegenspieler, sechster Spieler, einer gegen alle]
  asks:
    - Wie gewinnt der Sauron-Spieler?
    - Mit wie vielen Karten beginnt Sauron?
    - Kann man zu sechst spielen?
    - Hat Sauron einen eigenen Zug?

ring.sauron.minor-activation:
  title: Saurons kleine Aktivierung
  text: >-
    Zu Beginn des Zuges jedes Hobbits, vor dem ersten Kärtchen, tut Sauron eines von drei Dingen: Er spielt eine
    Sauronkarte gegen den aktiven Spieler, von der nur ein Symbol gilt; er zieht 1 Sauronkarte; oder er spielt
    eine Nazgûlkarte. Das Symbol wählt der Hobbit.
  reading: >-
    Laut der Übersicht eines Fans muss der Hobbit ein Symbol wählen, das er ganz erfüllen kann, und Ring und
    Feinde warten, bis Sauron gehandelt hat. Der Schiedsrichter lehnt deswegen nichts ab.
  words: [Teilaktivierung, Zugbeginn, nur ein Symbol]
  asks:
    - Was macht Sauron zu Beginn jedes Zuges?
    - Wer wählt das Symbol auf der Sauronkarte?
    - Was ist eine kleine Aktivierung?
    - Ist Sauron vor den Kärtchen dran?
  cases:
    - situation: Sauron spielt zu Beginn eines Zuges eine Karte mit drei Symbolen.
      ruling: Nur eines gilt, und der Hobbit wählt es.

ring.sauron.activation:
  title: Sauron aktivieren
  text: >-
    Mit Sauron-Spieler aktiviert ein schwarzes Quadrat Sauron, statt dass gewürfelt wird. Er füllt dann entweder
    seine Hand auf 6 Karten auf oder spielt eine Sauronkarte, von der alle Symbole gelten. Beim Aufsetzen
    des Rings wird weiter gewürfelt.
  reading: >-
    Die Karte trifft den Hobbit, der gewürfelt hätte: So sagen es zwei Berichte, während die französische
    Spielhilfe den aktiven Spieler nennt. Dass Sauron vor dem Auffüllen abwerfen darf, stammt aus einem einzigen
    Spielbericht.
  words: [volle Aktivierung, große Aktivierung, statt würfeln, auf sechs auffüllen, alle Symbole]
  asks:
    - Was passiert, wenn Sauron aktiviert wird?
    - Würfelt man mit Sauron-Spieler noch?
    - Gelten alle Symbole der Karte?
    - Wann darf Sauron auf sechs Karten auffüllen?
  cases:
    - situation: Sauron will bei einem schwarzen Quadrat eine Nazgûlkarte spielen.
      ruling: Das darf er nicht. Dort füllt er auf 6 auf oder spielt eine Sauronkarte.
    - situation: Ein Ereignis lässt einen anderen Hobbit als den aktiven Spieler würfeln.
      ruling: Saurons Karte trifft diesen Hobbit.

ring.sauron.cards:
  title: Sauronkarten
  text: >-
    Die 30 Sauronkarten werden geheim gehalten und zeigen je 1 bis 3 Symbole: Schritte in die Finsternis,
    Abgabe einer Karte oder eines Lebensplättchens, Bewegung Saurons oder des Schwarzen Reiters. Bei der kleinen
    Aktivierung gilt ein Symbol, bei der vollen gelten alle. Sauron kann nur Karten spielen, die er auf der
    Hand hat.
  reading: >-
    Wer ein Symbol nicht zahlen kann, scheidet dadurch nicht aus, und Gürtel, Mithril und Standhaftigkeit wirken
    gegen eine volle Aktivierung wie gegen einen Wurf; Tischoptionen ändern beides. Ein Handlimit für Sauron
    kennen wir nicht. Laut einer Rezension ist ein Symbol bis zu 3 Schritte wert. Die Übersicht eines Fans
    erlaubt Karten auch gegen die kleine Aktivierung, sagt aber nicht, welche.
  words: [Sauron-Karten, Saurons Stapel, Saurons Hand, verdeckte Karten]
  asks:
    - Was steht auf den Sauronkarten?
    - Hat Sauron ein Handlimit?
    - Was, wenn ich ein Symbol der Sauronkarte nicht zahlen kann?
    - Hilft Mithril gegen eine Sauronkarte?

ring.sauron.nazgul-cards:
  title: Nazgûlkarten
  text: >-
    Eine Nazgûlkarte darf Sauron nur als kleine Aktivierung spielen, und nie am Schicksalsberg. Ihr oberes
    Symbol trifft den aktiven Spieler, ihr Text die Gefährten. Er beginnt mit 2 der 9 Karten, offen, und zieht
    eine weitere nach jedem Szenario und wenn der Schwarze Reiter den Ringträger trifft. Gespielte kehren
    nicht zurück.
  reading: >-
    Laut der Übersicht eines Fans gelten Symbol und Text zugleich. Einer Rezension zufolge bewegen manche der
    Karten den Schwarzen Reiter.
  words: [Nazgul, Nazgul-Karten, Ringgeister]
  asks:
    - Wann darf Sauron eine Nazgûlkarte spielen?
    - Wie bekommt Sauron neue Nazgûlkarten?
    - Liegen Nazgûlkarten offen?
    - Wen trifft eine Nazgûlkarte?

ring.sauron.resource-tokens:
  title: Lichtplättchen
  text: >-
    Legt zu Beginn eines Szenarios 4 neue Lichtplättchen auf die Nebenleisten: je eines auf das 4. und auf das
    letzte Feld. Wer ein Plättchen erreicht, erhält seinen Vorteil. Nicht erreichte werden am Ende des Szenarios
    abgelegt. Die 12 Plättchen reichen für drei Pläne; Mordor erhält keine. Ein Plättchen bringt eine
    Lichtkarte, 3 Hobbitkarten, 3 Schilde oder 2 Schritte zum Licht.
  reading: >-
    Ein Plättchen gibt es zusätzlich zur Belohnung des Feldes, und auch Bree und Isengart erhalten welche,
    solange der Vorrat reicht; Tischoptionen ändern beides.
  words: [Ressourcenplättchen, Ressourcen, Bonusplättchen, Chips]
  asks:
    - Wohin kommen die Lichtplättchen?
    - Wie bekomme ich ein Lichtplättchen?
    - Gibt es Lichtplättchen in Mordor?
    - Was passiert mit übrigen Ressourcenplättchen?
