thrones.port.location:
  title: Wo die Häfen liegen
  text: >-
    Es gibt acht Häfen, jeder ein kleines eigenes Gebiet zwischen einem Landgebiet und einer See. Legt jede Marke
    vor dem Spiel quer über diese Küste. Ein Hafen berührt nur die See, die seine Marke nennt: der von Sunspear
    die Summer Sea, nicht die Sea of Dorne.
  reading: >-
    Belegt ist nur Sunspear. Aus der zweiten Edition übernehmen wir Winterfell, White Harbor, Pyke, Lannisport,
    Dragonstone, Storm's End und Oldtown. Prüft eure Marken.
  words: [Hafen, Hafenspielmarke, Hafenmarker, Aufbau, Variante 5]
  asks:
    - Welche Gebiete haben einen Hafen?
    - Wie legt man die Hafenmarker?
    - An welche See grenzt der Hafen von Sunspear?
    - Ist ein Hafen ein eigenes Gebiet?

thrones.port.owner:
  title: Wem ein Hafen gehört
  text: >-
    Ein Hafen gehört dem Haus, das sein Landgebiet kontrolliert, und kein anderes darf dort Schiffe liegen haben.
    Die See davor zu halten gibt keinen Anspruch.
  reading: >-
    Schiffe in einem Hafen, dessen Land niemand mehr kontrolliert, werden zerstört. Das geschieht sofort: Wer ohne
    Stärke-Spielmarke in einen Kampf ausrückt und geschlagen zurückkehrt, bekommt sie nicht wieder.
  words: [Häfen, Hafenbesitzer, Kontrolle, Besitz]
  asks:
    - Wer kontrolliert einen Hafen?
    - Gehört mir der Hafen, wenn ich das Meer davor halte?
    - Reicht ein Machtmarker an Land für den Hafen?
    - Darf ein Verbündeter meinen Hafen nutzen?

thrones.port.entry:
  title: In den Hafen und hinaus
  text: >-
    Mit einem Marschbefehl fahren die Schiffe des Besitzers zwischen dem Hafen und seiner See, in beide Richtungen.
    Fremde Schiffe kommen nicht hinein, Landeinheiten nie. Ein Hafen kann also nie angegriffen werden, seine Schiffe
    dürfen aber zum Angriff auslaufen.
  words: [Häfen, einlaufen, auslaufen, betreten, Boote, sicher, Blockade brechen]
  asks:
    - Kann ich Schiffe im Hafen angreifen?
    - Wie ziehe ich Schiffe in einen Hafen?
    - Darf ich in einen feindlichen Hafen fahren?
    - Können Schiffe aus dem Hafen angreifen?

thrones.port.orders:
  title: Befehle im Hafen
  text: >-
    Schiffe im Hafen dürfen einen eigenen normalen Befehl bekommen, unabhängig vom Landgebiet. Verteidigung ist
    erlaubt, bringt aber nichts, weil dort nie gekämpft wird. Spezialbefehle sind im Hafen verboten.
  words: [Häfen, Befehlsmarker, Befehlsspielmarke]
  asks:
    - Bekommen Schiffe im Hafen Befehle?
    - Bringt ein Verteidigungsbefehl im Hafen etwas?
    - Darf ein Spezialbefehl in den Hafen?
    - Gilt der Befehl des Landgebiets auch für den Hafen?
  cases:
    - situation: Ein Haus legt einen Spezialbefehl in einen Hafen.
      ruling: Nicht erlaubt.

thrones.port.consolidate:
  title: Zusammenziehen der Kräfte im Hafen
  text: >-
    Ein Hafen mit mindestens einem Schiff darf diesen Befehl erhalten. Er bringt 1 Stärke-Spielmarke, aber nichts,
    wenn beim Ausführen feindliche Schiffe in der See des Hafens liegen. Die Kronen des Landgebiets zählen nicht.
  reading: Das Regelheft nennt nur die eine Marke, also zählen wir keine Kronen dazu.
  words: [Häfen, Machtzuwachs, Kronenbefehl, Blockade, Handel, Machtmarker]
  asks:
    - Kann ich im Hafen Macht sammeln?
    - Bringt mein Hafen Macht, wenn eine feindliche Flotte davor liegt?
    - Wie viel bringt der Kronenbefehl im Hafen?
    - Was bewirkt eine Blockade?

thrones.port.trade:
  title: Häfen bei „Spiel der Throne“
  text: >-
    Kommt die Karte Spiel der Throne, zahlt dir jeder eigene Hafen, in dem ein Schiff liegt, 1 Stärke-Spielmarke.
    Ein von feindlichen Schiffen blockierter Hafen zahlt nichts. Mehr Schiffe bringen nicht mehr.
  words: [Hafen, Handel, Einkommen, Blockade, freie Städte, Machtmarker]
  asks:
    - Bringen Häfen bei Spiel der Throne Macht?
    - Bringt ein leerer Hafen Einkommen?
    - Gibt es einen Marker pro Schiff im Hafen?
    - Zahlt ein blockierter Hafen in der Westerosphase?

thrones.port.retreat:
  title: Rückzug in den Hafen
  text: >-
    Auf See besiegte Schiffe dürfen in einen eigenen Hafen an dieser See fliehen. Die Grenze von drei Schiffen
    und der Nachschub gelten weiter.
  words: [Häfen, zurückziehen, Flucht, Boote, Flotte]
  asks:
    - Dürfen sich Schiffe in einen Hafen zurückziehen?
    - Kann meine besiegte Flotte in den Hafen fliehen?
    - Darf ich in einen leeren feindlichen Hafen fliehen?
    - Was, wenn der Hafen beim Rückzug voll ist?
  cases:
    - situation: Besiegte Schiffe ziehen sich in den eigenen Hafen zurück.
      ruling: Erlaubt.

thrones.port.capacity:
  title: Drei Schiffe im Hafen
  text: >-
    Ein Hafen fasst höchstens drei Schiffe. Sie zählen zum Nachschub wie alle anderen; zwei oder drei sind also
    eine Armee.
  words: [Häfen, Maximum, Limit, Kapazität, Boote, voll, viertes Schiff, Versorgung]
  asks:
    - Wie viele Schiffe passen in einen Hafen?
    - Darf ich vier Boote im Hafen haben?
    - Zählen Schiffe im Hafen zum Nachschub?
    - Gehören Schiffe im Hafen zur Landarmee?

thrones.port.muster:
  title: In den Hafen mustern
  text: >-
    Ein Gebiet mit Hafen setzt neue Schiffe nach deiner Wahl in den Hafen oder in eine benachbarte See. Der Hafen
    steht dafür auch offen, wenn Feinde die See davor halten.
  words: [Häfen, Schiffe bauen, Boote, rekrutieren, Apell, Appell, Blockade]
  asks:
    - Darf ich in einem blockierten Hafen Schiffe bauen?
    - Kann ich direkt in den Hafen mustern?
    - Müssen neue Schiffe in den Hafen?
    - Wie komme ich an Schiffe, wenn der Feind mein Meer hält?
  cases:
    - situation: Feindliche Schiffe halten die See vor einem Hafen.
      ruling: >-
        Man darf trotzdem hineinmustern, bis zu drei Schiffe und im Rahmen des Nachschubs. Marken bringt der Hafen
        so lange nicht.

thrones.port.support:
  title: Unterstützung aus dem Hafen
  text: >-
    Ein Unterstützungsbefehl im Hafen reicht nur in dessen See. An Land helfen die Schiffe nie, auch nicht bei
    der Verteidigung ihres eigenen Landgebiets.
  words: [Häfen, unterstützen, helfen, Boote, Landkampf]
  asks:
    - Dürfen Schiffe im Hafen einen Landkampf unterstützen?
    - Helfen Schiffe im Hafen, die Stadt zu verteidigen?
    - Kann ein Hafen die angrenzende See unterstützen?
    - Wohin reicht Unterstützung aus dem Hafen?
  cases:
    - situation: Schiffe im Hafen wollen die Verteidigung seines Landgebiets unterstützen.
      ruling: Das geht nicht. Sie unterstützen nur einen Kampf in der See des Hafens.

thrones.port.raid:
  title: Plündern und Häfen
  text: >-
    Ein Plünderbefehl im Hafen erreicht nur dessen See. Umgekehrt können Feinde von dieser See aus im Hafen ein
    Plündern, eine Unterstützung oder ein Zusammenziehen der Kräfte entfernen. Zwischen Hafen und Land wird nie
    geplündert.
  words: [Hafen, Überfall, überfallen, Plünderung]
  asks:
    - Kann ein Hafen geplündert werden?
    - Dürfen Schiffe aus dem Hafen die See plündern?
    - Kann ich einen Hafen von Land aus überfallen?
    - Können Schiffe im Hafen ein Landgebiet plündern?

thrones.port.capture:
  title: Einen Hafen erobern
  text: >-
    Eroberst du das Landgebiet eines Hafens, werden die feindlichen Schiffe darin entfernt. Du darfst an ihre
    Stelle sofort eigene setzen, soweit Vorrat und Nachschub reichen, oder sie einfach untergehen lassen. Übernommene
    Schiffe lassen sich später nicht mehr versenken.
  reading: Du darfst weniger Schiffe ersetzen, als möglich wäre.
  words: [Häfen, übernehmen, kapern, Schiffe ersetzen, einnehmen, Eroberung, Boote]
  asks:
    - Was passiert mit Schiffen im Hafen, wenn das Land erobert wird?
    - Bekomme ich die gegnerischen Schiffe im Hafen?
    - Was, wenn ich keine freien Schiffe zum Ersetzen habe?
    - Muss ich die Schiffe übernehmen?
  cases:
    - situation: Das Landgebiet eines Hafens wird erobert.
      ruling: 'Der Eroberer entscheidet sofort: die Schiffe im Rahmen des Nachschubs ersetzen oder zerstören.'
    - situation: >-
        Verluste durch Wildlinge leeren ein besetztes fremdes Heimatgebiet, in dessen Hafen Schiffe des Besetzers
        liegen.
      ruling: Das Gebiet fällt an sein Haus zurück, das mit dem Hafen wie bei einer Eroberung verfährt.
