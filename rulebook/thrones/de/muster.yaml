thrones.muster.points:
  title: Appellpunkte
  text: >-
    Jede deiner Festungen bringt 2 Appellpunkte, jede Stadt 1. Punkte gelten nur für ihr Gebiet: Man kann sie
    nicht zusammenlegen, verschieben oder aufsparen. Kontrolle genügt, eine Einheit muss dort nicht stehen. Gemustert
    wird in Spielerreihenfolge, und Punkte dürfen verfallen.
  reading: Die 2 Punkte der Festung sind gedruckt. Der Rest folgt der zweiten Edition.
  words: [Apellpunkte, Apell, Musterungspunkte, Rekrutierungspunkte, rekrutieren, ausheben, Burg, kombinieren]
  asks:
    - Wie viele Einheiten kann ich in einer Festung mustern?
    - Darf ich die Punkte zweier Städte zusammenlegen?
    - Kann ich Musterungspunkte aufheben?
    - Darf ich in einer Burg rekrutieren, in der nur ein Machtmarker liegt?

thrones.muster.costs:
  title: Was Einheiten kosten
  text: >-
    Infanterie kostet 1 Appellpunkt, ein Schiff 1 und ein Ritter 2. Eine Stadt stellt also eine Infanterie oder
    ein Schiff, eine Festung einen Ritter oder zwei Dinge zu je 1.
  words: [Kosten, Preis, kaufen, bauen, rekrutieren, Apell, Musterung, Pferd, Reiter, Boot, Fußsoldat]
  asks:
    - Was kostet ein Ritter?
    - Wie teuer ist ein Schiff?
    - Kann eine Stadt einen Ritter mustern?
    - Was bekomme ich für zwei Apellpunkte?

thrones.muster.upgrade:
  title: Infanterie aufrüsten
  text: >-
    Für 1 Appellpunkt wird eine Infanterie im musternden Gebiet zum Ritter. Sie geht in deinen Vorrat zurück,
    und du brauchst einen freien Ritter. Die Armee bleibt gleich groß, am Nachschub ändert sich nichts.
  words: [aufwerten, befördern, umwandeln, upgraden, Fußsoldat, Pferd, Reiter, Apell]
  asks:
    - Kann ich einen Fußsoldaten zum Ritter aufwerten?
    - Was kostet das Aufrüsten?
    - Darf ich Infanterie im Nachbargebiet aufrüsten?
    - Geht Aufwerten auch in einer Stadt?

thrones.muster.placement:
  title: Wo neue Landeinheiten erscheinen
  text: >-
    Neue Infanterie und Ritter kommen in das Gebiet der Stadt oder Festung, die sie bezahlt hat und die du kontrollieren
    musst. Nebenan dürfen sie nicht erscheinen, und ein Gebiet ohne Stadt oder Festung mustert nichts.
  words: [einsetzen, platzieren, aufstellen, rekrutieren, neue Truppen, Burg, Apell]
  asks:
    - Wo setze ich neu gemusterte Einheiten ein?
    - Darf ich ins Nachbargebiet rekrutieren?
    - Kann ich in einem Gebiet ohne Burg mustern?
    - Darf ich alle neuen Truppen in die Hauptstadt stellen?

thrones.muster.ships:
  title: Schiffe mustern
  text: >-
    Ein neues Schiff kommt in ein Seegebiet neben der Stadt oder Festung, die es bezahlt hat. Diese See muss leer
    sein oder darf nur deine Schiffe enthalten. Im Binnenland entstehen keine Schiffe.
  words: [Schiff bauen, Boote, Flotte, Werft, Küste, Meer, Seefeld, rekrutieren, Apell]
  asks:
    - Wohin setze ich ein neues Schiff?
    - Darf ich ein Boot in ein Meer mit feindlichen Schiffen bauen?
    - Kann ich Schiffe in ein leeres Seefeld mustern?
    - Brauche ich einen Hafen, um Schiffe zu bauen?
  cases:
    - situation: Ein Haus will ein Schiff in eine See mit feindlichen Schiffen mustern.
      ruling: Das geht nicht. Ein Appell löst nie einen Kampf aus.

thrones.muster.supply:
  title: Appell im Rahmen des Nachschubs
  text: >-
    Du darfst keine Einheit mustern, durch die eine Armee zu groß würde oder eine Armee zu viel entstünde. Rüste
    stattdessen eine Infanterie auf, setze ein Schiff in eine leere See oder lass den Punkt verfallen.
  words: [Versorgungslimit, überschreiten, rekrutieren, Musterung, Apell, Armeegröße]
  asks:
    - Darf ich über mein Versorgungslimit mustern?
    - Darf ich erst rekrutieren und dann Einheiten auflösen?
    - Was kann ich mustern, wenn meine Armeen voll sind?
    - Begrenzt der Nachschub den Apell?
