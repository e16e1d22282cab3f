thrones.setup.players:
  title: Spieler und Häuser
  text: >-
    Das Grundspiel ist für drei bis fünf Personen, jede führt ein anderes Haus. Zu fünft spielen Stark, Lannister,
    Baratheon, Greyjoy und Tyrell. Als sechstes Haus kommt Martell aus „Die Thronkriege“ hinzu. Die Häuser werden
    mit den Startkarten verlost.
  example: >-
    Stark ist weiß, Lannister rot, Baratheon gelb, Greyjoy schwarz, Tyrell grün und Martell orange.
  words: [Spielerzahl, Mitspieler, Fraktionen, Familien, Haus wählen, auslosen, fünf Spieler, Graufreud, Lennister]
  asks:
    - Mit wie vielen Leuten kann man spielen?
    - Welche Häuser gibt es?
    - Wer bekommt welches Haus?
    - Können zwei Spieler dasselbe Haus nehmen?

thrones.setup.start:
  title: Der Aufbau
  text: >-
    Legt die neutralen Armeen aus, setzt die Wildlinge auf 0 und den Rundenanzeiger auf 1 und mischt die drei
    Westerosstapel getrennt. Jedes Haus stellt Einheiten und Einflussmarken nach seiner Startkarte auf und nimmt
    5 Stärke-Spielmarken, seine 15 Befehle und seine 7 Hauskarten.
  reading: >-
    Die Startkarten lagen uns nicht vor. Zu fünft beginnt Greyjoy nach zwei Berichten mit der Klinge; sein Platz
    bei den Hofintrigen ist unsicher. Weichen eure Karten vom Aufbau des Schiedsrichters ab, gelten eure.
  example: >-
    Zu fünft hat jedes Haus einen Ritter und eine Infanterie im Heimatgebiet und eine weitere Infanterie in der
    Nähe. Stark, Lannister und Tyrell haben ein Schiff, Baratheon und Greyjoy zwei.
  words: [Spielaufbau, Vorbereitung, Startaufstellung, Startkarte, Starteinheiten, Startkapital, Spielbeginn,
    Anfang, Machtmarker]
  asks:
    - Wie baut man das Spiel auf?
    - Mit wie vielen Machtmarkern fange ich an?
    - Wo stehen meine Einheiten zu Beginn?
    - Was bekommt jeder am Anfang?
  cases:
    - situation: Beginnt Lannister mit einem zweiten Schiff im Hafen?
      ruling: Das ist die zweite Edition. Hier ist kein Schiff bekannt, das im Hafen beginnt.

thrones.setup.fewer-players:
  title: Zu dritt oder zu viert
  text: >-
    Zu viert bleibt Greyjoy draußen, und in seinen Startgebieten stehen neutrale Armeen. Zu dritt spielen Stark,
    Lannister und Baratheon. Auf den Einflusspfaden rücken die Häuser in die Lücken auf.
  reading: >-
    Die gedruckten Regeln für drei und vier lagen uns nicht vor. Für die Häuser zu viert stimmen zwei Berichte
    überein; die zu dritt beruhen auf einem, das Aufrücken auf der Erinnerung. Voreingestellt ist kein Gebiet
    gesperrt, und zu dritt hinterlassen fehlende Häuser keine neutralen Armeen. Folgt eurem Regelheft und stellt
    die Tischoptionen danach ein.
  words: [3 Spieler, 4 Spieler, drei Spieler, vier Spieler, fehlendes Haus, gesperrte Gebiete, unpassierbar]
  asks:
    - Welches Haus fällt bei vier Spielern weg?
    - Welche Häuser nimmt man zu dritt?
    - Was passiert zu viert mit Greyjoys Gebieten?
    - Sind bei weniger Spielern Gebiete gesperrt?

thrones.setup.piece-limit:
  title: Wie viele Einheiten ein Haus hat
  text: >-
    Ein Haus besitzt 10 Infanterieeinheiten, 4 Ritter und 6 Schiffe; mehr kann es nie auf dem Plan haben. Vernichtete
    Einheiten kehren in seinen Vorrat zurück und lassen sich neu mustern.
  reading: Die Zahlen sind gedruckt. Dass sie eine feste Obergrenze sind, stammt aus der Erinnerung.
  words: [Figuren, Spielmaterial, Limit, Obergrenze, Maximum, Vorrat leer, Ersatzfiguren, ausgehen, Pferde, Boote]
  asks:
    - Was, wenn mir die Ritter ausgehen?
    - Darf ich ein siebtes Schiff mit einer Ersatzfigur bauen?
    - Sind die Figuren begrenzt?
    - Kann ich getötete Einheiten wieder rekrutieren?

thrones.setup.power-limit:
  title: Höchstens zwanzig Stärke-Spielmarken
  text: >-
    Ein Haus besitzt 20 Stärke-Spielmarken. Jede liegt im Pool, verfügbar vor dem Spieler oder auf dem Plan, wo
    sie ein Gebiet hält. Nur verfügbare Marken lassen sich bieten oder ausgeben; sie gehen dann in den Pool. Liegt
    dort keine deiner Marken mehr, erhältst du nichts.
  words: [Machtmarker, Machtpool, verfügbare Macht, Maximum, Obergrenze, Limit, '20', Geld, Münzen, Vorrat]
  asks:
    - Wie viele Machtmarker darf ich höchstens haben?
    - Was, wenn der Pool leer ist?
    - Zählen Marker auf dem Plan zu den 20?
    - Wohin kommt ausgegebene Macht?

thrones.setup.table-talk:
  title: Absprachen und Geheimnisse
  text: >-
    Redet und verhandelt nach Belieben, aber kein Versprechen bindet. Spielmarken, Einheiten und Karten dürfen
    weder verschenkt noch getauscht werden, und Befehle zeigt man vor dem Aufdecken niemandem. Verfügbare Stärke-Spielmarken
    liegen offen, außer beim Bieten.
  words: [Bündnis, Allianz, Verbündeter, Diplomatie, Bestechung, Verrat, lügen, Handel, schenken, verbindlich,
    Machtmarker]
  asks:
    - Sind Bündnisse bindend?
    - Darf ich einem Mitspieler Machtmarker geben?
    - Darf ich meine Befehle einem Verbündeten zeigen?
    - Darf ich verstecken, wie viel Macht ich habe?

thrones.setup.edition:
  title: Erste Edition, nicht zweite
  text: >-
    Dies sind die Regeln des Spiels von 2003. Anders als die zweite Edition kennt es weder Garnisonen noch Wildlingskarten
    noch Schlachtenglück. Häfen und Belagerungsmaschinen sind Varianten aus „Die Thronkriege“. Gebiete dürfen
    ohne Befehl bleiben, und Zusammenziehen der Kräfte mit Stern erlaubt keinen Appell.
  words: [1. Edition, 2. Edition, Auflage, Unterschiede, Garnison, Schlachtenglück, Version, Sichtschirm]
  asks:
    - Was ist anders als in der zweiten Edition?
    - Hat meine Hauptstadt eine Garnison?
    - Gibt es Schlachtenglück-Karten?
    - Für welche Ausgabe gelten diese Regeln?
  cases:
    - situation: Ein leeres Heimatgebiet wird angegriffen. Kämpft seine Garnison?
      ruling: Das ist die zweite Edition. Hier gibt es keine Garnisonen, der Angreifer zieht einfach ein.
