thrones.westeros.phase:
  title: Die Westerosphase
  text: >-
    Ab Runde 2 deckt ihr von jedem der drei Westerosstapel die oberste Karte auf. Für jedes Wildlingssymbol rücken
    die Wildlinge ein Feld vor, dann gelten die Karten in der Folge I, II, III. Eine benutzte Karte kommt unter
    ihren Stapel.
  reading: >-
    Dass die Symbole vor dem Ausführen zählen, folgt der zweiten Edition. Dass benutzte Karten unter den Stapel
    kommen, ist nur für die Variante mit offenen Reihen gedruckt.
  words: [Ereigniskarten, Ereignisphase, Westeros-Phase, drei Stapel, ziehen, aufdecken]
  asks:
    - In welcher Reihenfolge werden die Westeroskarten ausgeführt?
    - Wie läuft die Westerosphase ab?
    - Wohin kommen benutzte Ereigniskarten?
    - Rücken die Wildlinge vor oder nach den Karten vor?

thrones.westeros.decks:
  title: Was in den Westerosstapeln steckt
  text: >-
    Stapel I enthält Nachschub und Appell, Stapel II Streit der Könige und Spiel der Throne. Stapel III enthält
    Angriff der Wildlinge, Sturm der Schwerter, Meer der Stürme, Festmahl der Krähen und Herbstregen. In allen
    dreien stecken auch Der Winter naht und Die letzten Tage des Sommers. Zusammen sind es 30 Karten.
  reading: >-
    Wofür jeder Stapel da ist, ist mehrfach belegt. Die ganze Liste ist zusammengetragen, die Anzahl je Karte
    unbekannt. Karten, bei denen der Inhaber von Thron, Klinge oder Rabe wählt, kamen laut einer Rezension erst
    mit der zweiten Erweiterung. Es gilt immer die Karte, die ihr gezogen habt.
  words: [Kartenliste, Verteilung, Deck, Häufigkeit, Wahrscheinlichkeit, Ereignisse]
  asks:
    - Welche Karten sind in welchem Westerosstapel?
    - Wie viele Appellkarten gibt es?
    - In welchem Stapel ist der Wildlingsangriff?
    - Welche Ereignisse gibt es?

thrones.westeros.supply:
  title: 'Westeroskarte: Nachschub'
  text: >-
    In Spielerreihenfolge zählt jedes Haus die Fässer in seinen Gebieten und setzt seine Nachschubmarke auf diese
    Zahl, höchstens 6. Passen seine Armeen nicht mehr, entfernt es sofort Einheiten.
  words: [Nachschubkarte, Versorgungskarte, Versorgung, Ereignis, neu zählen, Supply]
  asks:
    - Was macht die Karte Nachschub?
    - Was passiert, wenn Versorgung gezogen wird?
    - Die Nachschubkarte kam, was nun?
    - Wer passt den Nachschub zuerst an?

thrones.westeros.mustering:
  title: 'Westeroskarte: Appell'
  text: >-
    In Spielerreihenfolge mustert jedes Haus neue Einheiten in all seinen Städten (1 Punkt) und Festungen (2 Punkte),
    bevor das nächste beginnt. Im Grundspiel gibt es nur durch diese Karte einen Appell.
  words: [Apell, Appellkarte, Musterung, Rekrutierungskarte, Verstärkung, Ereignis, Mustering]
  asks:
    - Was macht die Karte Apell?
    - Wann bekomme ich neue Einheiten?
    - Wie komme ich an mehr Truppen?
    - Wer mustert zuerst?

thrones.westeros.clash-of-kings:
  title: 'Westeroskarte: Streit der Könige'
  text: >-
    Die drei Einflusspfade werden geräumt und gegen Stärke-Spielmarken versteigert: erst der Eiserne Thron, dann
    die Lehen, dann die Hofintrigen. Die Sieger erhalten Thron, Klinge und Rabe.
  words: [Königskampf, Kampf der Könige, Ereignis, Versteigerung, Clash of Kings]
  asks:
    - Was macht die Karte Streit der Könige?
    - Wann wird auf die Einflussleisten geboten?
    - Wie steige ich auf einer Leiste auf?
    - Wann wechselt der Thron den Besitzer?

thrones.westeros.game-of-thrones:
  title: 'Westeroskarte: Spiel der Throne'
  text: >-
    Jedes Haus erhält 1 Stärke-Spielmarke für jede Krone in seinen Gebieten. Ein Befehl ist nicht nötig, und auch
    ein nur mit einer Spielmarke gehaltenes Gebiet zählt. Spielt ihr mit Häfen, bringt jeder nicht blockierte
    Hafen mit Schiff 1 dazu.
  words: [Ereignis, Einkommen, Machtmarker, Kronen, Steuern, Game of Thrones]
  asks:
    - Was macht die Karte Spiel der Throne?
    - Wie viel Macht gibt es bei Spiel der Throne?
    - Bringen Kronen auch ohne Befehl etwas?
    - Zählt eine Krone, wenn dort nur mein Marker liegt?

thrones.westeros.winter-is-coming:
  title: 'Westeroskarte: Der Winter naht'
  text: >-
    Mischt diese Karte in ihren Stapel zurück, zieht von dort eine neue und führt diese aus. Ein Wildlingssymbol
    auf der neuen Karte zählt. Kommt wieder Der Winter naht, wiederholt das Ganze.
  words: [neu mischen, nachziehen, Ersatzkarte, Ereignis, Winter is Coming]
  asks:
    - Was macht Der Winter naht?
    - Mischen wir alle drei Stapel oder nur einen?
    - Was, wenn die Winterkarte zweimal kommt?
    - Wird die Karte selbst mit eingemischt?
  cases:
    - situation: Die Ersatzkarte für Der Winter naht zeigt ein Wildlingssymbol.
      ruling: Die Wildlinge rücken ein Feld vor.

thrones.westeros.last-days-of-summer:
  title: 'Westeroskarte: Die letzten Tage des Sommers'
  text: Nichts geschieht. Zeigt die Karte ein Wildlingssymbol, rücken die Wildlinge trotzdem ein Feld vor.
  words: [kein Effekt, leere Karte, Ereignis, Last Days of Summer]
  asks:
    - Was bewirken die letzten Tage des Sommers?
    - Hat die Sommerkarte einen Effekt?
    - Welche Westeroskarte tut nichts?
    - Rücken die Wildlinge bei der Sommerkarte vor?

thrones.westeros.wildling-attack:
  title: 'Westeroskarte: Angriff der Wildlinge'
  text: >-
    Die Wildlinge greifen jetzt mit der Stärke an, die ihre Marke zeigt, selbst mit 0. Alle Häuser bieten Stärke-Spielmarken
    gegen sie. Nur diese Karte löst einen Angriff aus.
  words: [Wildlingsangriff, Wildlingskarte, Ereignis, auslösen, Wildling Attack]
  asks:
    - Was macht die Karte Wildlingsangriff?
    - Wann greifen die Wildlinge an?
    - Was löst den Angriff der Wildlinge aus?
    - Wir haben die Wildlingskarte gezogen, was nun?

thrones.westeros.storm-of-swords:
  title: 'Westeroskarte: Sturm der Schwerter'
  text: >-
    In dieser Runde darf niemand einen Verteidigungsbefehl legen, auch keinen mit Stern. Einheiten wehren sich
    wie sonst und können unterstützt werden.
  words: [keine Verteidigungsbefehle, Verbot, Ereignis, Storm of Swords]
  asks:
    - Was macht Sturm der Schwerter?
    - Welche Karte verbietet Verteidigungsbefehle?
    - Kann ich mich bei Sturm der Schwerter noch wehren?
    - Ist auch Verteidigung +2 verboten?

thrones.westeros.sea-of-storms:
  title: 'Westeroskarte: Meer der Stürme'
  text: >-
    In dieser Runde darf niemand einen Plünderbefehl legen, auch keinen mit Stern, weder an Land noch auf See.
    Sonst ändert sich für Schiffe nichts.
  words: [keine Plünderbefehle, kein Überfall, Verbot, Ereignis, stürmische See, Sea of Storms]
  asks:
    - Was macht Meer der Stürme?
    - Welche Karte verbietet das Plündern?
    - Dürfen Schiffe bei stürmischer See fahren?
    - Warum darf ich diese Runde keinen Überfall legen?

thrones.westeros.feast-for-crows:
  title: 'Westeroskarte: Festmahl der Krähen'
  text: >-
    In dieser Runde darf niemand einen Befehl zum Zusammenziehen der Kräfte legen, auch keinen mit Stern.
  words: [kein Machtzuwachs, kein Kronenbefehl, Verbot, Ereignis, Krähenfest, Zeit der Krähen, Feast for Crows]
  asks:
    - Was macht Festmahl der Krähen?
    - Welche Karte verbietet Zusammenziehen der Kräfte?
    - Darf ich beim Krähenfest eine Krone legen?
    - Warum ist der Machtzuwachs diese Runde verboten?

thrones.westeros.rains-of-autumn:
  title: 'Westeroskarte: Herbstregen'
  text: >-
    In dieser Runde zählt Infanterie beim Unterstützen nichts. Sie greift an und verteidigt wie sonst, andere
    Einheiten unterstützen normal, und kein Befehl ist verboten.
  words: [Regen, Fußsoldaten, Ereignis, Marsch +1, Rains of Autumn]
  asks:
    - Was macht Herbstregen?
    - Dürfen Fußsoldaten im Regen unterstützen?
    - Verbietet Herbstregen den Marsch +1?
    - Warum zählt meine unterstützende Infanterie null?
  cases:
    - situation: Bei Herbstregen unterstützen ein Ritter und eine Infanterie.
      ruling: 'Sie bringen 2. Marsch +1 bleibt erlaubt: Sein Verbot gehört zur zweiten Edition.'
