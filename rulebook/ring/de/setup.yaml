ring.setup.overview:
  title: Ziel und Aufbau
  text: >-
    Die Hobbits gewinnen oder verlieren gemeinsam: Sie müssen den Ring nach Mordor bringen und vernichten,
    bevor Sauron den Ringträger erreicht. Stellt alle Hobbits auf Feld 0 der Finsternisanzeige und Sauron
    auf 12 (oder 15 oder 10), mischt die Hobbitkarten, sortiert die Sonderkarten nach Orten und legt Gandalfkarten
    und Schilde bereit. Frodo nimmt den Ring, und das Spiel beginnt in Beutelsend.
  words: [Spielaufbau, Vorbereitung, Spielziel, kooperativ, Koop, Material, Hauptspielplan]
  asks:
    - Wie baut man das Spiel auf?
    - Was ist das Ziel des Spiels?
    - Wo starten die Hobbits?
    - Ist das Spiel kooperativ?

ring.setup.players:
  title: Die Spieler und ihre Hobbits
  text: >-
    Zwei bis fünf Spieler übernehmen je einen Hobbit. Zu zweit spielen Frodo und Sam; als Dritter kommt Pippin
    dazu, als Vierter Merry und als Fünfter Fatty. Frodo ist der erste Ringträger. An den Lebensplättchen
    ändert die Spielerzahl nichts.
  reading: >-
    Wählt eure Hobbits oder lost sie aus, wie ihr mögt. Der Satz über die Lebensplättchen stammt aus dem
    Gedächtnis.
  words: [Spielerzahl, Charaktere, Charakterkarten, Figuren, zu zweit, solo, erster Ringträger]
  asks:
    - Mit wie vielen kann man spielen?
    - Welche Hobbits spielen zu dritt mit?
    - Wer hat am Anfang den Ring?
    - Darf man sich den Charakter aussuchen?

ring.setup.difficulty:
  title: 'Schwierigkeit: wo Sauron beginnt'
  text: >-
    Sauron beginnt im normalen Spiel auf Feld 12, im leichten auf 15 und im schweren auf 10. Die Wahl hängt
    nicht von der Spielerzahl ab. Für die erste Partie mit den Feinden wird 15 empfohlen.
  words: [Schwierigkeitsgrad, Anfänger, Einsteiger, Profi, leichter, schwerer, Startfeld]
  asks:
    - Wo startet Sauron?
    - Wie machen wir das Spiel leichter?
    - Beginnt Sauron auf 10, 12 oder 15?
    - Welche Stufe passt für Anfänger?

ring.setup.boxes:
  title: Die Erweiterungen und ihre Kombination
  text: >-
    „Die Feinde“ bringt Bree, Isengart, 30 Feinde, 13 Sonderkarten, 3 Gandalfkarten und eine Charakterstärke
    je Hobbit. „Sauron“ bringt einen Gegenspieler, den Schwarzen Reiter und die Lichtplättchen. In dieser
    Schachtel liegen auch 23 dunkle Ereigniskärtchen, für die kein Sauron-Spieler nötig ist. Alle drei lassen
    sich beliebig kombinieren.
  words: [Erweiterung, Modul, Variante, kombinieren, kompatibel, Friends and Foes]
  asks:
    - Kann man beide Erweiterungen zusammen spielen?
    - Was bringt die Feinde-Erweiterung?
    - Gehen die dunklen Kärtchen ohne Sauron-Spieler?
    - Was ist in der Sauron-Erweiterung?

ring.setup.scenario:
  title: Einen Szenarioplan aufbauen
  text: >-
    Stellt je einen Marker auf das Startfeld jeder Aktivitätsleiste und den Ereignismarker über das erste
    Ereignis. Mischt alle Ereigniskärtchen verdeckt und legt die Lebensplättchen und die Sonderkarten des
    Plans bereit. Die Leiste mit den Wertungszahlen ist die Hauptleiste, die anderen sind Nebenleisten. Jeder
    Plan bietet 3 Herzen und 3 Sonnen und, außer Mordor, 5 Ring-Plättchen.
  words: [Abenteuerplan, Aktivitätslinie, Hauptleiste, Hauptweg, Nebenleiste, Marker, Kegel, neuer Spielplan]
  asks:
    - Wie baut man ein neues Szenario auf?
    - Welche Leiste ist die Hauptleiste?
    - Wo startet der Ereignismarker?
    - Wie viele Lebensplättchen gibt es pro Plan?

ring.setup.table-talk:
  title: Reden, zeigen, tauschen
  text: >-
    Ihr dürft alles über eure Karten sagen, sie aber nicht zeigen. Ein Handkartenlimit gibt es nicht. Karten,
    Lebensplättchen und Schilde wechseln nur dann den Besitzer, wenn eine Karte oder Regel es erlaubt, etwa
    Miruvor oder der Rat.
  words: [Absprache, Kommunikation, offen spielen, geheim, Tausch, weitergeben, schenken, Handlimit, Handkarten]
  asks:
    - Dürfen wir uns die Karten zeigen?
    - Gibt es ein Handkartenlimit?
    - Darf ich einem Mitspieler eine Karte geben?
    - Darf man Plättchen tauschen?
    - Darf ich sagen, was ich auf der Hand habe?

ring.setup.editions:
  title: Namen in späteren Ausgaben
  text: >-
    Die Ausgaben von 2010 und 2020 sind im Kern dasselbe Spiel mit anderen Namen: Questkarten sind Hobbitkarten,
    legendäre Karten sind Sonderkarten, Story-Plättchen sind Ereigniskärtchen, Konfliktpläne sind Szenariopläne
    und Runen sind Schilde. Auch die Kartenfarben wurden geändert. Die Erweiterungen gehören zur Ausgabe von
    2000. Unsere Namen für Karten, Feinde und Ereignisse sind aus deren englischer Fassung übersetzt und können
    von euren abweichen.
  words: [Fantasy Flight, FFG, Kosmos, Jubiläumsausgabe, Neuauflage, Version, Begriffe, braune Karten]
  asks:
    - Was ist in der Jubiläumsausgabe anders?
    - Meine Ausgabe hat andere Begriffe, ist es dasselbe Spiel?
    - Passen die Erweiterungen zur Neuauflage?
    - Warum sind meine Karten braun?
