ring.hobbits.frodo:
  title: 'Frodo: Weiße Karten sind Joker'
  text: >-
    Frodo darf jede weiße Hobbitkarte als Joker nutzen, beim Ausspielen wie beim Abwerfen für Kosten. Graue
    Karten und Sonderkarten behalten ihre Symbole. Die Fähigkeit gilt das ganze Spiel, auch ohne den Ring.
  words: [Frodo, Beutlin, Sonderfähigkeit, Eigenschaft, weißer Joker]
  asks:
    - Was ist Frodos Fähigkeit?
    - Darf Frodo weiße Karten als Joker abwerfen?
    - Gilt Frodos Fähigkeit für Sonderkarten?
    - Behält Frodo seine Fähigkeit ohne Ring?
  cases:
    - situation: >-
        Frodo schuldet 2 Versteck-Symbole. Er hat zwei Hobbitkarten: Freundschaft in Weiß und Versteck in
        Grau.
      ruling: Er kann zahlen, denn die weiße Karte zählt als Joker.
    - situation: Frodo will Gimli, eine weiße Sonderkarte, als 2 Joker nutzen.
      ruling: Das geht nicht. Seine Fähigkeit gilt nur für Hobbitkarten.

ring.hobbits.sam:
  title: 'Sam: höchstens 1 Schaden pro Wurf'
  text: >-
    Sam erleidet durch einen Würfelwurf nie mehr als 1 Schaden. Zwei oder drei Punkte bewegen ihn nur 1 Schritt,
    und die Seite mit zwei Karten kostet ihn nur 1 Karte. Das Auge bewegt Sauron wie üblich, und Schritte,
    die nicht vom Würfel kommen, geht er voll.
  reading: >-
    Die Wirkung auf die einzelnen Seiten folgt der Computerfassung eines Fans. Dass Sam von einer Sauronkarte
    nur ein Symbol erleidet, sagen zwei Berichte übereinstimmend.
  words: [Sam, Samweis, Gamdschie, Sonderfähigkeit, Eigenschaft, weniger Schaden]
  asks:
    - Was ist Sams Fähigkeit?
    - Sam würfelt drei Punkte, wie weit zieht er?
    - Wirft Sam eine oder zwei Karten ab?
    - Schützt Sams Fähigkeit vor Sauronkarten?
  cases:
    - situation: Sam würfelt das Auge oder meldet sich bei „Flieht, ihr Narren!“.
      ruling: >-
        Sauron zieht wie üblich, und die 3 Schritte des Ereignisses gelten voll. Die Fähigkeit mildert nur
        Schaden durch den Würfel.
    - situation: Im Spiel mit den Feinden würfelt Sam die zwei Karten.
      ruling: Es erscheint nur 1 Feind.
    - situation: Sauron spielt bei einer vollen Aktivierung eine Karte gegen Sam.
      ruling: Sam erleidet ein Symbol seiner Wahl.

ring.hobbits.pippin:
  title: 'Pippin: zwei beliebige Karten'
  text: >-
    Pippin darf in seinem Zug zwei Karten derselben Farbe spielen: zwei weiße oder zwei graue. Mehr als zwei
    Karten sind auch ihm nicht erlaubt.
  words: [Pippin, Peregrin, Tuk, Sonderfähigkeit, Eigenschaft]
  asks:
    - Was ist Pippins Fähigkeit?
    - Darf Pippin zwei weiße Karten spielen?
    - Darf Pippin zwei graue legen?
    - Kann Pippin drei Karten spielen?

ring.hobbits.merry:
  title: 'Merry: zwei Sorten Lebensplättchen'
  text: >-
    Am Ende eines Szenarios braucht Merry nur 2 verschiedene Lebensplättchen statt 3. Mit zwei Sorten bleibt
    er stehen, mit einer geht er 1 Schritt in die Finsternis und ohne Plättchen 2 Schritte.
  words: [Merry, Meriadoc, Brandybock, Sonderfähigkeit, Eigenschaft]
  asks:
    - Was ist Merrys Fähigkeit?
    - Wie viele Lebensplättchen braucht Merry?
    - Reichen Merry zwei Herzen?
    - Wie weit zieht Merry ohne Plättchen?

ring.hobbits.fatty:
  title: 'Fatty: zwei Karten nach jedem Szenario'
  text: >-
    Fatty zieht am Ende jedes Szenarios 2 Hobbitkarten. Wird er zugleich Ringträger, zieht er dessen 2 Karten
    zusätzlich. Er spielt nur bei fünf Hobbits mit.
  words: [Fatty, Dick, Fredegar, Bolger, fünfter Hobbit, Sonderfähigkeit, Eigenschaft]
  asks:
    - Was ist Fattys Fähigkeit?
    - Wann zieht Fatty seine Karten?
    - Bekommt Fatty als Ringträger vier Karten?
    - Was kann Dick Bolger?
