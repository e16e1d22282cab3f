thrones.supply.start:
  title: Nachschub zu Spielbeginn
  text: >-
    Zähle vor der ersten Runde die Fässer in deinen Startgebieten: Auf dieser Nachschubstufe beginnst du.
  example: Auf dem Grundplan ergibt das Stark 1, Baratheon 1, Lannister 2, Greyjoy 2 und Tyrell 3.
  words: [Startnachschub, Anfangsversorgung, Versorgung, Anfang, Aufbau, Startwert]
  asks:
    - Wie viel Nachschub habe ich am Anfang?
    - Wohin kommen die Versorgungsmarker beim Aufbau?
    - Mit welchem Nachschub startet Stark?
    - Beginnen alle mit derselben Versorgung?

thrones.supply.army:
  title: Was als Armee zählt
  text: >-
    Eine Armee sind zwei oder mehr Einheiten eines Hauses im selben Gebiet, an Land oder auf See. Jede Einheit
    zählt einfach, gleich welcher Kampfstärke. Eine einzelne Einheit ist keine Armee und braucht keinen Nachschub.
  words: [Heer, einzelne Einheit, Flotte, Gruppe, Versorgung, Boote]
  asks:
    - Was ist eine Armee?
    - Zählt eine einzelne Einheit für den Nachschub?
    - Zählen Schiffe zur Versorgung?
    - Zählt ein Ritter für die Armeegröße doppelt?

thrones.supply.limits:
  title: Die Grenzen des Nachschubs
  text: >-
    Deine Nachschubstufe begrenzt Zahl und Größe deiner Armeen.

    • Stufe 0: Armeen von 2 und 2.

    • Stufe 1: 3, 2.

    • Stufe 2: 3, 2, 2.

    • Stufe 3: 3, 2, 2, 2.

    • Stufe 4: 3, 3, 2, 2.

    • Stufe 5: 4, 3, 2, 2.

    • Stufe 6: 4, 3, 2, 2, 2.

    Kleinere oder weniger Armeen sind immer erlaubt.
  example: Auf Stufe 2 passen Gebiete mit 3, 2, 2, 1 und 1 Einheiten. Gebiete mit 3 und 3 passen nicht.
  words: [Nachschubpfad, Versorgungsleiste, Versorgungslimit, Nachschublimit, Tabelle, Armeegröße, Truppenlimit]
  asks:
    - Wie viele Armeen darf ich mit 3 Fässern haben?
    - Wie viele Einheiten dürfen in einem Gebiet stehen?
    - Wie groß darf eine Armee höchstens sein?
    - Wie liest man die Versorgungsleiste?

thrones.supply.level:
  title: Wann sich der Nachschub ändert
  text: >-
    Deine Nachschubstufe ändert sich, wenn eine Nachschub-Karte kommt: Sie wird dann gleich der Zahl der Fässer
    in deinen Gebieten. Dazwischen gewonnene oder verlorene Fässer ändern nichts. Der Pfad endet bei 6.
  reading: Dass mehr als sechs Fässer als 6 zählen, stammt aus der Erinnerung.
  words: [Versorgung, Nachschublevel, anpassen, aktualisieren, sofort, Fässer erobern, Fässer verlieren]
  asks:
    - Steigt mein Nachschub sofort, wenn ich ein Fass erobere?
    - Sinkt meine Versorgung gleich, wenn ich ein Gebiet verliere?
    - Wann wird der Nachschub angepasst?
    - Was, wenn ich mehr als sechs Fässer habe?
  cases:
    - situation: Lannister nimmt Blackwater mit seinen zwei Fässern ein.
      ruling: Seine Nachschubstufe bleibt bis zur nächsten Nachschub-Karte, wo sie ist.

thrones.supply.reconcile:
  title: Armeen an den Nachschub anpassen
  text: >-
    Passen deine Armeen nicht mehr zu deiner Nachschubstufe, entfernst du sofort Einheiten, bis sie passen. Du
    wählst, welche. Du darfst weder stattdessen Einheiten versetzen noch mehr entfernen als nötig.
  reading: Die freie Wahl und ihre Grenzen stammen aus der Erinnerung.
  example: >-
    Auf Stufe 1 (Armeen von 3 und 2) müssen Armeen von 3, 2 und 2 eine Einheit abgeben, aus einer der Zweierarmeen.
  words: [auflösen, verkleinern, überschreiten, zu viele Einheiten, überzählig, verhungern, Versorgung sinkt]
  asks:
    - Was passiert, wenn ich über dem Versorgungslimit bin?
    - Mein Nachschub ist gesunken, welche Einheiten müssen weg?
    - Darf ich Einheiten wegziehen, statt sie aufzulösen?
    - Darf ich freiwillig Einheiten auflösen?
