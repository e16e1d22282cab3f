thrones.march.move:
  title: Marschieren
  text: >-
    Ein Marschbefehl bewegt alle, einige oder keine der Einheiten seines Gebiets. Sie dürfen zusammen ziehen oder
    sich auf mehrere Nachbargebiete verteilen. Einheiten ziehen nur mit einem Marschbefehl im eigenen Gebiet,
    der danach den Plan verlässt.
  words: [bewegen, Bewegung, ziehen, Armee aufteilen, zurücklassen, stehen bleiben, Truppen]
  asks:
    - Darf ich meine Armee beim Marsch aufteilen?
    - Müssen alle Einheiten mitziehen?
    - Darf ich trotz Marschbefehl stehen bleiben?
    - Wie bewege ich meine Truppen?

thrones.march.adjacent:
  title: Marsch in Nachbargebiete
  text: >-
    Ein Marsch bringt jede Einheit einen Schritt weit, in ein Gebiet mit gemeinsamer Grenze. Ritter sind nicht
    schneller als Infanterie. Weiter kommen Landeinheiten nur per Schiffstransport.
  reading: >-
    Unsere Karte wurde nicht mit einem gedruckten Plan verglichen. Zeigt eurer eine andere Grenze, gilt eurer.
  words: [angrenzend, benachbart, Grenze, Reichweite, Zugweite, Fluss, Brücke, hindurchziehen]
  asks:
    - Wie weit dürfen Einheiten ziehen?
    - Dürfen Ritter zwei Felder weit?
    - Darf ich durch mein eigenes Gebiet hindurchmarschieren?
    - Kann ich einen Fluss überqueren?

thrones.march.terrain:
  title: Landeinheiten an Land, Schiffe auf See
  text: >-
    Infanterie, Ritter und Belagerungsmaschinen betreten nie ein Seegebiet, Schiffe nie das Land. Schiffe greifen
    also nur Schiffe an, Landeinheiten nur Landeinheiten. Eine Flotte zieht mit eigenem Marschbefehl von See zu
    Nachbarsee.
  words: [Boote, segeln, fahren, Meer, Wasser, Seefeld, Küste, Seeschlacht]
  asks:
    - Können Schiffe ein Landgebiet angreifen?
    - Wie bewegen sich Schiffe?
    - Darf ein Fußsoldat auf dem Meer stehen?
    - Können Landeinheiten Schiffe angreifen?

thrones.march.one-battle:
  title: Ein Kampf je Marsch
  text: >-
    Wer ein Gebiet mit Einheiten eines anderen Hauses betritt, beginnt einen Kampf; friedlich teilen sich zwei
    Häuser nie ein Gebiet. Ein Marschbefehl darf nur einen Kampf auslösen. Seine übrigen Züge müssen friedlich
    sein und geschehen vor dem Kampf.
  reading: Dass die friedlichen Züge zuerst kommen, stammt aus der Erinnerung.
  words: [zwei Angriffe, mehrere Kämpfe, Schlacht, Angriff aufteilen, Gebiet teilen]
  asks:
    - Darf ich mit einem Marschbefehl zwei Gebiete angreifen?
    - Kann ich mit einem Teil angreifen und den Rest woandershin ziehen?
    - Darf ich durch die Armee eines Verbündeten ziehen?
    - Können zwei Häuser im selben Gebiet stehen?
  cases:
    - situation: Ein Marsch schickt Einheiten in zwei Gebiete mit feindlichen Einheiten.
      ruling: Nicht erlaubt. Ein Kampf und beliebig viele friedliche Züge wären erlaubt.

thrones.march.modifier:
  title: Die Zahl auf dem Marschbefehl
  text: >-
    Die -1, +0 oder +1 eines Marschbefehls zählt einmal zur Summe des Angreifers in dem Kampf, den er auslöst.
    Sie ändert weder Zugweite noch Zahl der Einheiten und wirkt nicht, wenn sein Gebiet angegriffen wird.
  example: Zwei Infanterieeinheiten greifen mit dem Befehl -1 mit Kampfstärke 1 an.
  words: [Marsch -1, Marsch +0, Marsch +1, minus eins, plus eins, Modifikator, Angriffsbonus, Malus]
  asks:
    - Was bedeutet die -1 auf dem Marschbefehl?
    - Gilt der Marschbonus pro Einheit?
    - Komme ich mit Marsch +1 weiter?
    - Zählt der Marschmodifikator beim Verteidigen?

thrones.march.supply:
  title: Marsch im Rahmen des Nachschubs
  text: >-
    Nach einem Marsch darfst du nicht mehr oder größere Armeen haben, als deine Nachschubstufe erlaubt. Du kannst
    nicht erst ziehen und dann den Überschuss entfernen.
  words: [Versorgungslimit, überschreiten, kurzzeitig, Armeen vereinen, zusammenlegen, zu groß]
  asks:
    - Darf ich beim Marsch kurz über das Versorgungslimit?
    - Darf ich ziehen, wenn die Armee dadurch zu groß wird?
    - Kann ich Armeen vereinen und den Rest abgeben?
    - Wird der Nachschub nach jedem Zug geprüft?
  cases:
    - situation: Ein geteilter Marsch passt nur zum Nachschub, wenn die angreifende Einheit nie zurückkehrt.
      ruling: >-
        Eine Online-Fassung der zweiten Edition verbietet das. Eine gedruckte Regel dazu kennen wir nicht und
        erlauben es; ein Rückzug kann dann Einheiten kosten.

thrones.march.again:
  title: Zweimal marschieren in einer Runde
  text: >-
    Kommen Einheiten in ein Gebiet, in dem noch ein eigener Marschbefehl liegt, dürfen sie später mit diesem weiterziehen.
    So kann eine Einheit in einer Runde mehrmals marschieren und sogar kämpfen. Geschlagene Einheiten können das
    nicht.
  words: [Kettenmarsch, verketten, doppelt ziehen, weiterziehen, zweiter Marsch]
  asks:
    - Darf dieselbe Einheit zweimal pro Runde ziehen?
    - Kann ich Marschbefehle verketten?
    - Dürfen angekommene Truppen mit dem nächsten Marschbefehl weiter?
    - Kann eine Armee zweimal angreifen?
