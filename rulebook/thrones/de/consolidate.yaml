thrones.consolidate.power:
  title: Zusammenziehen der Kräfte
  text: >-
    Nach den Märschen bringt in Spielerreihenfolge jedes noch liegende Zusammenziehen der Kräfte 1 Stärke-Spielmarke,
    dazu 1 für jede Krone im Gebiet. Wie viele Einheiten dort stehen, ist gleich.
  example: In King's Landing mit zwei Kronen bringt der Befehl 3 Marken.
  words: [Machtzuwachs, Macht festigen, Macht sammeln, Kronenbefehl, Machtmarker, Einkommen, Geld, konsolidieren]
  asks:
    - Wie viel Macht bringt der Machtzuwachs?
    - Wie bekomme ich mehr Stärke-Spielmarken?
    - Was macht der Kronenbefehl?
    - Geht das auch in einem Gebiet ohne Krone?

thrones.consolidate.sea:
  title: Kein Zusammenziehen der Kräfte auf See
  text: >-
    Zusammenziehen der Kräfte darf nicht in ein Seegebiet gelegt werden, auch nicht als Bluff. Die anderen vier
    Befehlsarten dürfen an Land und auf See liegen. Ein Hafen ist kein Seegebiet: Dort ist der Befehl erlaubt.
  words: [Machtzuwachs, Kronenbefehl, Schiffe, Boote, Flotte, Meer, Wasser, Seefeld]
  asks:
    - Können Schiffe Macht sammeln?
    - Darf ich einen Kronenbefehl aufs Meer legen?
    - Welche Befehle darf eine Flotte bekommen?
    - Geht Machtzuwachs auf dem Wasser?
  cases:
    - situation: Ein Haus legt als Bluff Zusammenziehen der Kräfte auf eine Flotte auf See.
      ruling: Nicht erlaubt.

thrones.consolidate.starred:
  title: Zusammenziehen der Kräfte mit Stern
  text: >-
    In dieser Edition wirkt der Befehl mit Stern genau wie ein einfacher und verbraucht einen deiner Sterne. Er
    ist nur eine dritte Marke. Mit ihm zu mustern ist eine Regel der zweiten Edition.
  words: [Machtzuwachs mit Stern, Sternkrone, Kronenbefehl, Sternchen, rekrutieren]
  asks:
    - Kann ich mit dem Stern-Machtzuwachs mustern?
    - Was macht der Kronenbefehl mit Stern?
    - Bringt die Krone mit Stern mehr Macht?
    - Darf ich mit der Sternkrone rekrutieren?
  cases:
    - situation: In Winterfell liegt Zusammenziehen der Kräfte mit Stern.
      ruling: Es bringt 2 Marken, 1 für den Befehl und 1 für die Krone. Mustern kann es nicht.
