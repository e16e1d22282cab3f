ring.foes.reveal:
  title: Feinde aufdecken
  text: >-
    Die Feinde kommen von einem gemischten Stapel mit 30 Karten. Einer erscheint, wenn das erste Kärtchen
    eines Zuges eine Aktivität zeigt, einer je Kartensymbol auf Würfel oder Plan (statt des Abwerfens) und
    4, wenn ein Plan übersprungen wird. Jeder neue Feind kommt ans linke Ende der Reihe. Feinde bleiben von
    Plan zu Plan liegen; ist der Stapel leer, kommen keine mehr.
  reading: >-
    In Worten verlangte Abgaben und die der zwei Sonnenuhr-Kärtchen mit Dingen bleiben Abgaben. Dass Feinde von Plan
    zu Plan liegen bleiben, stammt aus dem Gedächtnis.
  words: [Feind, Gegner, Monster, Feindstapel, Feindreihe, Auslage, erscheinen]
  asks:
    - Wann kommen neue Feinde?
    - Auf welche Seite kommt ein neuer Feind?
    - Bleiben Feinde beim nächsten Plan liegen?
    - Was, wenn der Feindstapel leer ist?
  cases:
    - situation: Ein Feind müsste aufgedeckt werden, doch der Stapel ist leer.
      ruling: Es geschieht nichts.

ring.foes.defeat:
  title: Feinde besiegen
  text: >-
    In deinem Zug darfst du den Feind ganz links, den neuesten, besiegen, indem du die Kosten auf seiner Karte
    zahlst, und das wiederholen, solange du zahlen kannst. Das ist keine Aktion. Du darfst auch deine Aktion
    nutzen, um den Feind ganz links umsonst zu besiegen. Nur Karten wie Fackel und Feuersturm erreichen andere
    Feinde der Reihe.
  reading: >-
    Der aktive Spieler zahlt allein. Das stammt aus dem Gedächtnis. Mit Sauron-Spieler warten Kämpfe laut der
    Übersicht eines Fans, bis dessen kleine Aktivierung vorbei ist.
  words: [töten, bekämpfen, schlagen, loswerden, entfernen, Gegner, ganz links]
  asks:
    - Wie besiege ich einen Feind?
    - Wie viele Feinde darf ich pro Zug töten?
    - Darf ich mir den Feind aussuchen?
    - Dürfen andere beim Bezahlen helfen?
    - Kann ich einen Feind ohne Kosten besiegen?
  cases:
    - situation: Ein Spieler will einen billigen Feind aus der Mitte der Reihe bezahlen.
      ruling: Das geht nicht. Nur der ganz links ist angreifbar, außer eine Karte sagt „beliebig“.

ring.foes.costs:
  title: Was jeder Feind kostet
  text: >-
    • Joker: Tote Gesichter 1, Alter Weidenmann 2, Grabunholde 3.

    • Zwei Symbole: Lagduf Kampf, Muzgash Reise, Snaga Freundschaft, Spinnen des Düsterwalds Versteck.

    • Karten: Gorbags Trupp 1 graue, Grishnákh 1 gelbe, Uglúk 2 weiße, Gothmog alle.

    • Lebensplättchen: Südländer 1, Ostlinge 2, Korsaren von Umbar 3, Dunländer ein Herz, Crebain eine Sonne,
    Haradrim ein Ring, Variags aus Khand 2 Ringe.

    • Schilde: Hügeltrolle 2, Höhlentrolle 3, Bergtrolle alle.

    • Schritte in die Finsternis: Wölfe 1, Wolfsreiter 2, Warge 3.

    • Ein Wurf: Shagrats Streife, Morgulratten, Olag-hai, Uruk-hai.

    • Orks des Roten Auges: Sauron rückt 1 vor.

    • Orks der Weißen Hand: Eine unbenutzte Gandalfkarte kommt aus dem Spiel.
  words: [Liste der Feinde, Feindkarten, Preis, Troll, Ork, Warg, Gothmog]
  asks:
    - Was kostet dieser Feind?
    - Kann ich Gothmog ohne Karten besiegen?
    - Kann ich die Bergtrolle ohne Schilde besiegen?
    - Kosten die Orks der Weißen Hand Schilde?
  cases:
    - situation: Ein Spieler ohne Karten trifft auf Gothmog, oder einer ohne Schilde auf die Bergtrolle.
      ruling: Der Feind ist umsonst besiegt.

ring.foes.trophies:
  title: Besiegte Feinde
  text: >-
    Lege jeden Feind, den du besiegst, verdeckt vor dir ab. Jeder bringt der Gruppe am Ende 1 Punkt, bei Sieg
    wie Niederlage. Der rote Schild auf seiner Karte zeigt diesen Punkt und kann nicht ausgegeben werden.
  reading: Dass der rote Schild nicht ausgegeben werden kann, stammt aus dem Gedächtnis.
  words: [Trophäe, getötete Gegner, geschlagene Feinde, roter Schild]
  asks:
    - Wohin kommen besiegte Feinde?
    - Bringen besiegte Feinde Punkte?
    - Darf ich den roten Schild ausgeben?
    - Wer behält einen besiegten Feind?

ring.foes.limit:
  title: Die Grenze von acht Feinden
  text: >-
    Zählt am Ende jedes Zuges die offenen Feinde: Bis 7 ist alles gut, ab 8 ist das Spiel verloren. Während
    eines Zuges dürfen es beliebig viele sein. An den Stationen des Hauptspielplans wird nicht gezählt.
  reading: >-
    Auch nach dem Zug, der ein Szenario beendet, wird gezählt, außer in Mordor. Eine Tischoption erlässt diese
    Zählung.
  words: [zu viele Feinde, Höchstzahl, Limit, 8 Feinde, acht Gegner]
  asks:
    - Wie viele Feinde dürfen ausliegen?
    - Verlieren wir sofort beim achten Feind?
    - Wann wird die Zahl der Feinde geprüft?
    - Gilt die Grenze in Bruchtal?
  cases:
    - situation: Mitten im Zug liegen neun Feinde offen.
      ruling: Noch ist nichts verloren. Gezählt wird am Zugende.
    - situation: Ein Wurf in Bruchtal bringt den achten Feind.
      ruling: Das Spiel geht weiter, denn an Stationen gilt die Grenze nicht.

ring.foes.black-gate:
  title: Das Schwarze Tor
  text: >-
    Diese optionale Karte erschwert den militärischen Sieg. Wird der letzte Feind des Stapels aufgedeckt,
    werden alle besiegten Feinde, die ein schwarzes Quadrat, schwarze Punkte oder das Auge kosten, zu einem
    neuen Stapel gemischt, der auch besiegt werden muss. Es gibt 8 solche Feinde; die noch offenen bleiben
    liegen.
  reading: >-
    Für die Wertung zählen wir die am Ende gehaltenen Feinde; keiner zählt doppelt. Mit einer Tischoption
    zählt jeder Sieg.
  words: [Schwarzes Tor, Promokarte, Variante, schwarzes Symbol, zweiter Feindstapel]
  asks:
    - Wie funktioniert das Schwarze Tor?
    - Welche Feinde kommen zurück?
    - Wie wird der militärische Sieg schwerer?
    - Zählen zweimal besiegte Feinde doppelt?
  cases:
    - situation: Mit dem Schwarzen Tor liegen die Warge noch offen, als der letzte Feind aufgedeckt wird.
      ruling: Sie bleiben liegen. Nur besiegte Feinde mit schwarzem Symbol bilden den neuen Stapel.
