thrones.house-cards.play:
  title: Eine Hauskarte spielen
  text: >-
    In jedem Kampf zwischen Häusern müssen Angreifer und Verteidiger geheim je eine Hauskarte aus der Hand wählen.
    Die Karten werden gleichzeitig aufgedeckt, und jede zählt mit ihrer Kampfstärke für ihre Seite. Wer nur unterstützt,
    spielt keine Karte.
  reading: Dass eine Karte gespielt werden muss, stammt aus der Erinnerung.
  words: [Charakterkarte, Anführer, Held, Kampfkarte, Pflicht, ausspielen]
  asks:
    - Muss ich eine Hauskarte spielen?
    - Darf ich zwei Karten in einem Kampf spielen?
    - Spielt ein Unterstützer auch eine Karte?
    - Wer deckt zuerst auf?
  cases:
    - situation: Marschiert Loras weiter, tötet Mace eine Infanterie, wählt Robb den Rückzug?
      ruling: 'Das ist die zweite Edition. Hier tun die Karten dieses Namens anderes: Lies die Karte.'

thrones.house-cards.discard:
  title: Benutzte Hauskarten
  text: >-
    Nach dem Kampf legen Sieger und Verlierer ihre Hauskarte auf die eigene Ablage. Sie ist erst wieder spielbar,
    wenn sie auf die Hand zurückkehrt. Jeder darf jede Ablage durchsehen.
  reading: Die offene Ablage folgt der zweiten Edition.
  words: [Ablagestapel, abgelegt, gespielte Karten, öffentlich, ansehen]
  asks:
    - Darf ich die abgelegten Karten der anderen ansehen?
    - Darf ich dieselbe Hauskarte zweimal hintereinander spielen?
    - Legt auch der Sieger seine Karte ab?
    - Liegen gespielte Karten offen?

thrones.house-cards.refresh:
  title: Hauskarten zurückbekommen
  text: >-
    Hast du die letzte deiner sieben Hauskarten gespielt, nimmst du deine Ablage wieder auf die Hand. Am Rundenende
    kommen die Karten nicht zurück.
  reading: >-
    Das Regelheft spricht von allen abgelegten Karten, also kehrt bei uns auch die siebte zurück. Eine Tischoption
    lässt sie liegen, wie in der zweiten Edition.
  words: [letzte Karte, siebte Karte, leere Hand, aufnehmen, auffüllen, aufgebraucht]
  asks:
    - Wann bekomme ich meine Hauskarten zurück?
    - Was passiert, wenn ich meine letzte Karte spiele?
    - Was, wenn ich keine Karten mehr habe?
    - Wird die Hand jede Runde aufgefüllt?
  cases:
    - situation: Kommt die siebte Karte mit den anderen sechs zurück?
      ruling: Keine Regel ist bekannt. Wir geben alle sieben zurück, sofern der Tisch nichts anderes wählt.

thrones.house-cards.timing:
  title: Die Reihenfolge der Kartenfähigkeiten
  text: >-
    Zuerst wirkt eine Fähigkeit, die die andere Karte aufhebt. Dann folgen Fähigkeiten, die beim Aufdecken wirken,
    und zuletzt solche, die von Sieg oder Niederlage abhängen.
  reading: >-
    Fallen zwei auf denselben Moment, folgen wir einer Quelle zur ersten Edition und beginnen mit dem Haus, das
    auf dem Lehen-Pfad höher steht.
  words: [Kartentext, Spezialfähigkeit, Sonderfähigkeit, Effekt, Vorrang, gleichzeitig]
  asks:
    - Welche Kartenfähigkeit wirkt zuerst?
    - Beide Hauskarten haben Text, was gilt?
    - Wann werden Karteneffekte ausgelöst?
    - Was, wenn sich zwei Fähigkeiten widersprechen?
  cases:
    - situation: Eine aufhebende Fähigkeit trifft auf eine, die beim Aufdecken wirkt.
      ruling: Die aufhebende kommt zuerst, die andere wirkt also nie.

thrones.house-cards.plain:
  title: Karten ohne Fähigkeit
  text: >-
    Im alten Satz hat jedes Haus Karten der Kampfstärke 3, 2, 2, 1, 1, 0 und 0; die folgenden tragen nur
    Symbole.

    • Kampfstärke 3: Eddard hat zwei Befestigungssymbole, Stannis eines und ein Schwert, Tywin, Euron, Mace und
    die Rote Viper zwei Schwerter.

    • Kampfstärke 2: Greatjon, Theon, Garlan und Areo haben ein Schwert, Tyrion und Davos ein
    Befestigungssymbol.

    • Kampfstärke 1: Rodrik, Aeron, der Blacktyde-Kapitän und Margaery haben ein Befestigungssymbol; Kevan,
    Axell, Nymeria und die übrigen Lords und Hauptleute ein Schwert.
  reading: Davos und Martells Karten beruhen auf einer einzigen Abschrift. Eure Karte hat das letzte Wort.
  words: [Eddard, Rote Viper]
  asks:
    - Welche Kampfstärken haben die Hauskarten?
    - Welche Hauskarte ist die stärkste?

thrones.house-cards.unit-bonus:
  title: Robb Stark, Vargo Hoat und Victarion Greyjoy
  text: >-
    Diese Karten des alten Satzes geben 1 für jede Einheit einer Art in der angreifenden Armee. Mit Robb Stark
    (Kampfstärke 2) zählen Ritter 3, mit Vargo Hoat (Lannister, 0) zählt Infanterie 2, mit Victarion (Greyjoy, 0)
    zählen Schiffe 2. In der Verteidigung und für unterstützende Einheiten wirken sie nicht.
  words: [Hauskarte, Einheitenbonus, stärkere Ritter, doppelte Schiffe]
  asks:
    - Was macht Robb Stark?
    - Stärkt Victarion unterstützende Schiffe?
    - Wirkt Vargo Hoat in der Verteidigung?
    - Was zählen meine Ritter mit Robb?

thrones.house-cards.catelyn:
  title: Catelyn Stark
  text: >-
    Karte von Stark im alten Satz, Kampfstärke 0. Verteidigt Stark ein Gebiet mit Verteidigungsbefehl, zählt dessen
    Bonus in diesem Kampf doppelt: Aus +1 wird +2, aus +2 wird +4.
  words: [Hauskarte, Verteidigung verdoppeln]
  asks:
    - Was macht Catelyn?
    - Verdoppelt Catelyn die Verteidigung +2?
    - Wirkt Catelyn ohne Verteidigungsbefehl?
    - Welche Karte verdoppelt den Verteidigungsbonus?

thrones.house-cards.luwin:
  title: Maester Luwin
  text: >-
    Karte von Stark im alten Satz, Kampfstärke 0. Gewinnt Stark den Kampf, darf es eine Karte aus seiner Ablage auf
    die Hand zurücknehmen.
  reading: Luwin liegt in diesem Moment noch im Spiel und kann sich daher nicht selbst holen.
  words: [Hauskarte, zurückholen, Ablagestapel]
  asks:
    - Was macht Maester Luwin?
    - Kann ich mit Luwin Eddard zurückholen?
    - Wirkt Luwin bei einer Niederlage?
    - Welche Stark-Karte holt eine Karte zurück?
  cases:
    - situation: Darf Maester Luwin sich selbst zurücknehmen?
      ruling: Keine Regel ist bekannt. Wir sagen nein.

thrones.house-cards.jaime:
  title: Ser Jaime Lannister
  text: >-
    Karte von Lannister im alten Satz, Kampfstärke 2. Gewinnt Lannister den Kampf, nimmt es sofort 2
    Stärke-Spielmarken aus dem Pool.
  words: [Hauskarte, Jamie, Königsmörder, Machtmarker]
  asks:
    - Was macht Jaime?
    - Kommen Jaimes Marker vom Gegner?
    - Wirkt Jaime in der Verteidigung?
    - Welche Karte bringt beim Sieg zwei Machtmarker?

thrones.house-cards.cersei:
  title: Cersei Lannister
  text: >-
    Karte von Lannister im alten Satz, Kampfstärke 0. Gewinnt Lannister den Kampf, entfernt es einen Befehl des
    Verlierers aus einem beliebigen Gebiet.
  words: [Hauskarte, Königin, Befehl entfernen]
  asks:
    - Was macht Cersei?
    - Kann Cersei einen Marschbefehl entfernen?
    - Muss der Befehl bei Cersei angrenzen?
    - Darf Cersei einen dritten Spieler treffen?

thrones.house-cards.renly:
  title: Renly Baratheon
  text: >-
    Karte von Baratheon im alten Satz, Kampfstärke 2. Gewinnt Baratheon den Kampf, darf es eine Infanterie, die
    angegriffen oder verteidigt hat, zum Ritter machen, sofern noch ein Ritter frei ist.
  words: [Hauskarte, aufrüsten, aufwerten, Fußsoldat]
  asks:
    - Was macht Renly?
    - Darf Renly eine unterstützende Infanterie aufwerten?
    - Wirkt Renly, wenn alle Ritter auf dem Plan stehen?
    - Welche Karte rüstet nach dem Sieg auf?
  cases:
    - situation: Renly siegt, und Baratheons einzige Infanterie hat unterstützt.
      ruling: Keine Aufrüstung. Die Infanterie muss angegriffen oder verteidigt haben.

thrones.house-cards.melisandre:
  title: Melisandre von Asshai
  text: >-
    Karte von Baratheon im alten Satz, Kampfstärke 0. Gewinnt Baratheon den Kampf, darf es 1 Stärke-Spielmarke
    zahlen und eine Handkarte des Verlierers wählen, die abgelegt wird.
  words: [Hauskarte, rote Frau, rote Priesterin, abwerfen]
  asks:
    - Was macht Melisandre?
    - Geht Melisandre ohne Machtmarker?
    - Wer wählt die Karte bei Melisandre?
    - Wirkt Melisandre bei einer Niederlage?

thrones.house-cards.salladhor:
  title: Salladhor Saan
  text: >-
    Karte von Baratheon im alten Satz, Kampfstärke 0. Schiffe, die den Gegner unterstützen, zählen in diesem Kampf
    0. Angreifende und verteidigende Schiffe sind nicht betroffen.
  reading: >-
    Die zwei Abschriften weichen voneinander ab. Bei uns trifft es nur Schiffe, die den Gegner unterstützen.
  words: [Hauskarte, Pirat, Salador, Schiffsunterstützung, Boote]
  asks:
    - Was macht Salladhor Saan?
    - Welche Karte hebt unterstützende Schiffe auf?
    - Trifft Salladhor verteidigende Schiffe?
    - Unterstützen meine eigenen Schiffe mit Saan noch?
  cases:
    - situation: Trifft Salladhor Saan auch Schiffe, die Baratheon unterstützen?
      ruling: Die Quellen sind uneins. Wir sagen nein; das letzte Wort hat eure Karte.

thrones.house-cards.asha:
  title: Asha Greyjoy
  text: >-
    Karte von Greyjoy im alten Satz, Kampfstärke 2. Gewinnt Greyjoy den Kampf, darf es sofort aus einem Land- oder
    Seegebiet neben dem Kampf eine Unterstützung oder ein Zusammenziehen der Kräfte entfernen.
  words: [Hauskarte, Yara, Graufreud, Befehl entfernen]
  asks:
    - Was macht Asha?
    - Kann Asha einen Befehl auf See entfernen?
    - Kann Asha einen Marschbefehl entfernen?
    - Wirkt Asha vor oder nach dem Kampf?

thrones.house-cards.balon:
  title: Balon Greyjoy
  text: Karte von Greyjoy im alten Satz, Kampfstärke 0. Die Kampfstärke der gegnerischen Hauskarte zählt 0.
  reading: >-
    Balon setzt nur die Kampfstärke auf 0. Schwerter, Befestigungssymbole und Fähigkeit der Karte wirken weiter.
  words: [Hauskarte, Graufreud, 'null', Kartenstärke aufheben]
  asks:
    - Was macht Balon?
    - Hebt Balon Schwerter auf?
    - Wirkt meine Fähigkeit gegen Balon?
    - Welche Karte setzt die gegnerische auf null?
  cases:
    - situation: Stoppt Balon auch Schwerter und Fähigkeit der anderen Karte?
      ruling: Keine Regel ist bekannt. Wir sagen nein.

thrones.house-cards.loras:
  title: Ser Loras Tyrell
  text: >-
    Karte von Tyrell im alten Satz, Kampfstärke 2. Gleich beim Aufdecken wird eine angreifende oder verteidigende
    Infanterie des Gegners vernichtet und zählt nicht mehr mit. Unterstützende Infanterie ist sicher.
  reading: >-
    War diese Infanterie die letzte Einheit ihrer Seite, gewinnt Tyrell unabhängig von den Summen. Das beruht auf
    einer einzigen inoffiziellen Quelle.
  words: [Hauskarte, Ritter der Blumen, Fußsoldat töten]
  asks:
    - Was macht Loras?
    - Kann Loras einen Ritter töten?
    - Zählt die von Loras getötete Infanterie noch?
    - Tötet Loras auch bei einer Niederlage?
  cases:
    - situation: Ser Loras tötet die einzige gegnerische Einheit.
      ruling: >-
        Nach einer inoffiziellen Quelle endet der Kampf damit: Es siegt, wer noch Einheiten hat, ungeachtet von
        Unterstützung und Karten.

thrones.house-cards.brienne:
  title: Brienne von Tarth
  text: >-
    Karte von Tyrell im alten Satz, Kampfstärke 0. Gleich beim Aufdecken wird der Verteidigungsbefehl des Gegners im
    umkämpften Gebiet entfernt und zählt nicht mehr.
  words: [Hauskarte, Verteidigungsbefehl entfernen]
  asks:
    - Was macht Brienne?
    - Welche Tyrell-Karte entfernt einen Verteidigungsbefehl?
    - Kommt der Befehl nach Briennes Kampf zurück?
    - Nützt Brienne in der Verteidigung?

thrones.house-cards.queen-of-thorns:
  title: Die Dornenkönigin
  text: >-
    Karte von Tyrell im alten Satz, Kampfstärke 0. Die Textfähigkeit der gegnerischen Karte wirkt nicht. Deren
    Kampfstärke, Schwerter und Befestigungssymbole zählen weiter.
  words: [Hauskarte, Königin der Dornen, Olenna, Queen of Thorns, Fähigkeit aufheben]
  asks:
    - Was macht die Dornenkönigin?
    - Hebt die Dornenkönigin Schwerter auf?
    - Welche Karte hebt den Text der anderen auf?
    - Stoppt Olenna Balon?
  cases:
    - situation: Die Dornenkönigin trifft auf den Tywin des Grundspiels mit Kampfstärke 3 und zwei Schwertern.
      ruling: Nichts ändert sich. Sie hebt nur eine Textfähigkeit auf, und er hat keine.

thrones.house-cards.obara:
  title: Obara Sand
  text: >-
    Karte von Martell im alten Satz, Kampfstärke 2. Greift Martell an, hat sie ein Schwert, in der Verteidigung
    keines.
  words: [Hauskarte, Sandschlange]
  asks:
    - Was macht Obara?
    - Hat Obara in der Verteidigung ein Schwert?
    - Wann tötet Obara Sand eine Einheit?
    - Welche Martell-Karte hat nur im Angriff ein Schwert?

thrones.house-cards.ellaria:
  title: Ellaria Sand
  text: >-
    Karte von Martell im alten Satz, Kampfstärke 1. Verteidigt Martell, darf es sofort eine verteidigende Infanterie
    zum Ritter machen, sofern noch ein Ritter frei ist.
  reading: Der neue Ritter kämpft schon mit.
  words: [Hauskarte, aufrüsten, aufwerten]
  asks:
    - Was macht Ellaria?
    - Zählt Ellarias neuer Ritter im Kampf?
    - Wirkt Ellaria im Angriff?
    - Welche Martell-Karte wertet Infanterie auf?

thrones.house-cards.doran:
  title: Doran Martell
  text: >-
    Karte von Martell im alten Satz, Kampfstärke 0. Gewinnt Martell den Kampf, darf es dem Gegner Thron, Klinge oder
    Rabe abnehmen, falls er sie hält, und bis zum nächsten Streit der Könige nutzen.
  reading: 'Nur die Marke wechselt: Die Plätze auf den Pfaden bleiben gleich.'
  words: [Hauskarte, stehlen, wegnehmen]
  asks:
    - Was macht Doran?
    - Kann Doran die Klinge stehlen?
    - Wie lange behalte ich, was Doran nimmt?
    - Ändert Doran die Zugreihenfolge?

thrones.house-cards.arianne:
  title: Arianne Martell
  text: >-
    Karte von Martell im alten Satz, Kampfstärke 0. Verliert Martell den Kampf, darf es eine beteiligte gegnerische
    Einheit vernichten. War das die letzte, zieht sich Martell trotzdem zurück, aber der Gegner erhält das Gebiet
    nicht.
  words: [Hauskarte, Rache, bei Niederlage töten]
  asks:
    - Was macht Arianne?
    - Was, wenn Arianne den einzigen Angreifer tötet?
    - Muss Martell mit Arianne trotzdem zurück?
    - Welche Karte vernichtet eine Einheit, wenn ich verliere?

thrones.house-cards.new-set:
  title: Die neuen Hauskarten
  text: >-
    „Die Thronkriege“ bringt jedem Haus einen zweiten Satz von sieben Karten, erkennbar an der Krone hinten. Nutzt
    ihr ihn, dann alle, und der alte bleibt in der Schachtel: Gemischt wird nie. Am Ausspielen ändert sich nichts.
    Martell hat Karten für beide Sätze.
  reading: >-
    Laut einer Rezension sind die Kampfstärken in jedem Haus anders verteilt; von einem Haus lässt sich also nicht
    auf ein anderes schließen.
  words: [Erweiterungskarten, Kartensatz, Deck, Krone auf der Rückseite, mischen, alte Karten, Variante 2]
  asks:
    - Dürfen wir alte und neue Hauskarten mischen?
    - Darf einer die neuen Karten nehmen und die anderen die alten?
    - Woran erkenne ich die zwei Kartensätze?
    - Warum hat Martell zwei Decks?

thrones.house-cards.new-abilities:
  title: Fähigkeiten im neuen Satz
  text: >-
    Die meisten neuen Karten kennt der Schiedsrichter nicht; lies also deine Karte und gib ihre Zahlen ein. Nach
    einer unbestätigten Liste sperrt Jaime die Klinge des Gegners, erhält Stannis 2 gegen ein Haus, das auf dem
    Thron-Pfad höher steht, und behält Mace Tyrell nach einem Sieg seinen Marschbefehl. Laut einer Rezension hat
    Melisandre Kampfstärke 4 und hebt die Fähigkeit der gegnerischen Karte auf; ihre Symbole sind unbekannt. Es
    gilt immer die gedruckte Karte.
  words: [Stannis, Mace, Melisandre, Willas, Tyrion, Erweiterungskarten, unbekannte Karte]
  asks:
    - Was macht der neue Stannis?
    - Was kann Mace Tyrell aus der Erweiterung?
    - Warum werde ich nach der Stärke meiner Karte gefragt?
    - Was können die Hauskarten der Thronkriege?

thrones.house-cards.tywin:
  title: Tywin ohne seine Fähigkeit
  text: >-
    Der neue Tywin Lannister bezieht seine ganze Kampfstärke aus seiner Fähigkeit. Fällt sie aus, zählt er 0.
    Der Tywin des Grundspiels hat keine Fähigkeit und behält seine 3.
  reading: >-
    Zwei Berichte von Spielern stimmen überein: Er ist so viel wert, wie Lannister Stärke-Spielmarken ausgibt.
    Eine Obergrenze ist nicht bekannt.
  words: [Hauskarte, aufgehoben, ignoriert, annulliert, variable Stärke]
  asks:
    - Wie stark ist Tywin, wenn seine Fähigkeit aufgehoben wird?
    - Zählt Tywin ohne Text null?
    - Wie funktioniert der neue Tywin?
    - Bleibt Tywin etwas Stärke, wenn er ignoriert wird?
  cases:
    - situation: Die Fähigkeit des neuen Tywin wird aufgehoben.
      ruling: Seine Kampfstärke ist 0.
