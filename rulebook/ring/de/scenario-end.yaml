ring.scenario-end.trigger:
  title: Wann ein Szenario endet
  text: >-
    Ein Szenario endet, sobald der Marker der Hauptleiste das letzte Feld erreicht oder das letzte Ereignis
    des Plans ausgeführt ist. Die Nebenleisten müssen nicht abgeschlossen sein. Dann folgen der Reihe nach
    die Lebensplättchen, der neue Ringträger und das Abräumen.
  words: [Plan beenden, Spielplan verlassen, Hauptleiste fertig, Szenarioende, Abenteuer zu Ende]
  asks:
    - Wann ist ein Szenario vorbei?
    - Müssen wir alle Leisten beenden?
    - Was passiert nach dem letzten Ereignis eines Plans?
    - Wie kommen wir aus Moria heraus?

ring.scenario-end.sauron:
  title: Sauron am Ende eines Szenarios
  text: >-
    Endet ein Szenario, zieht Sauron 1 Nazgûlkarte, und der Schwarze Reiter kommt für eine neue Jagd zurück
    auf Feld 15. Durch diese Rückkehr ist das Spiel nicht verloren.
  words: [Reiter zurückstellen, zwischen den Szenarien, zwischen den Plänen]
  asks:
    - Was bekommt Sauron am Szenarioende?
    - Wird der Schwarze Reiter zwischen den Plänen zurückgestellt?
    - Zieht Sauron nach jedem Szenario eine Nazgûlkarte?
    - Wohin kommt der Reiter nach einem Plan?

ring.scenario-end.life-tokens:
  title: Fehlende Lebensplättchen
  text: >-
    Am Ende eines Szenarios braucht jeder Hobbit ein Herz, eine Sonne und ein Ring-Plättchen und geht für
    jede fehlende Sorte 1 Schritt in die Finsternis. Doppelte helfen nicht. Merry braucht nur zwei Sorten.
    Nach Mordor entfällt diese Prüfung.
  example: Sam hat 2 Ringe und eine Sonne. Ihm fehlt ein Herz, also geht er 1 Schritt.
  words: [Lebensmarker, Lebenschips, vollständiger Satz, Strafe, Herz Sonne Ring, doppelte]
  asks:
    - Was passiert, wenn mir Lebensplättchen fehlen?
    - Welche Plättchen brauche ich am Ende eines Plans?
    - Ersetzen zwei Herzen eine Sonne?
    - Braucht man in Mordor Lebensplättchen?
    - Wofür sind die Lebensplättchen?
  cases:
    - situation: Ein Szenario endet. Pippin hat nur 3 Ring-Plättchen, Merry nur 2 Herzen.
      ruling: Pippin geht 2 Schritte in die Finsternis, Merry 1.
    - situation: >-
        Fehlende Plättchen bringen den Ringträger auf Saurons Feld, doch ein anderer hat mehr Ring-Plättchen.
      ruling: Das Spiel ist verloren. Die Hobbits ziehen, bevor der Ring wechselt.

ring.scenario-end.bearer:
  title: Der neue Ringträger
  text: >-
    Nachdem die Hobbits für fehlende Lebensplättchen vorgerückt sind, wird der Überlebende mit den meisten
    Ring-Plättchen Ringträger und zieht 2 Hobbitkarten, auch wenn er es schon war. Bei Gleichstand gewinnt, wer dem
    bisherigen Ringträger am nächsten sitzt. Nach Mordor gibt es keinen Ringträger.
  reading: >-
    „Am nächsten“ ist der erste Beteiligte nach dem Ringträger in Zugreihenfolge; der Ringträger verliert
    also jeden Gleichstand, auch bei null. Mit einer Tischoption behält er den Ring bei Gleichstand.
  words: [Gleichstand, Unentschieden, Patt, meiste Ringe, Ring wechselt, Ringträgerwechsel]
  asks:
    - Wer wird neuer Ringträger?
    - Wer bekommt den Ring bei Gleichstand?
    - Was, wenn niemand ein Ring-Plättchen hat?
    - Zieht der neue Ringträger Karten?
  cases:
    - situation: Der Ringträger hat gleich viele Ring-Plättchen wie ein anderer Spieler, und niemand hat mehr.
      ruling: Der andere erhält den Ring; bei mehreren der erste links vom Ringträger.

ring.scenario-end.clean-up:
  title: Abräumen nach einem Szenario
  text: >-
    Alle Lebensplättchen gehen zurück, der nächste Plan wird aufgebaut, und alle Ereigniskärtchen werden neu
    gemischt. Karten und Schilde behaltet ihr; die Hobbits und Sauron bleiben stehen. Nicht gewonnene Sonderkarten
    des alten Plans kommen aus dem Spiel. Mit Sauron-Spieler werden übrige Lichtplättchen abgelegt und 4 neue
    ausgelegt.
  reading: Was die Spieler behalten und dass übrige Sonderkarten verfallen, stammt aus dem Gedächtnis.
  words: [mitnehmen, behalten, zwischen den Plänen, Plättchen zurückgeben, Kärtchen mischen]
  asks:
    - Behalten wir Lebensplättchen fürs nächste Szenario?
    - Behalte ich Karten und Schilde zwischen den Plänen?
    - Werden die Kärtchen nach jedem Szenario gemischt?
    - Was passiert mit nicht geholten Sonderkarten?
