# The base rulebook was not seen, so its steps rest on players' accounts. The variants' steps are those of A Clash of
# Kings.
- id: board
  rule: thrones.setup.start
  evidence: reported
  text:
    en: >-
      Lay out the board.
    de: >-
      Legt den Spielplan aus.
    fr: >-
      Dépliez le plateau.
- id: overlays
  box: martell
  rule: thrones.martell.setup
  evidence: printed
  text:
    en: >-
      Cover the southern third of the map with the six-player overlay, and the influence tracks with theirs.
    de: >-
      Deckt das südliche Drittel der Karte mit der Auflage für sechs Spieler ab, und die Einflusspfade mit ihrer
      eigenen.
    fr: >-
      Couvrez le tiers sud de la carte avec le cache pour six joueurs, et les pistes d'influence avec le leur.
- id: three-player-overlay
  box: three-players
  rule: thrones.three-players.overlay
  evidence: printed
  text:
    en: >-
      Lay the track overlay on the influence tracks, three-player side up.
    de: >-
      Legt die Einflussauflage mit der Seite für drei Spieler auf die Pfade.
    fr: >-
      Posez le cache sur les pistes d'influence, côté trois joueurs visible.
- id: ports
  box: ports
  lists: ports
  rule: thrones.port.location
  evidence: printed
  text:
    en: >-
      Lay each port token across the coast between its land and its sea.
    de: >-
      Legt jede Hafenmarke quer über die Küste zwischen ihrem Land und ihrer See.
    fr: >-
      Posez chaque pion Port à cheval sur la côte, entre sa terre et sa mer.
- id: houses
  only: setting-up
  without: martell
  rule: thrones.setup.players
  evidence: reported
  text:
    en: >-
      Draw start cards to see who plays {houses}.
    de: >-
      Zieht Startkarten und lost so aus, wer {houses} spielt.
    fr: >-
      Tirez les cartes de départ pour savoir qui joue {houses}.
- id: six-houses
  only: setting-up
  box: martell
  rule: thrones.martell.setup
  evidence: printed
  text:
    en: >-
      Draw from the expansion's own start cards to see who plays {houses}.
    de: >-
      Zieht die Startkarten der Erweiterung und lost so aus, wer {houses} spielt.
    fr: >-
      Tirez les cartes de départ de l'extension pour savoir qui joue {houses}.
- id: pieces
  rule: thrones.setup.piece-limit
  evidence: reported
  text:
    en: >-
      Give each house its {orders} orders, its markers and its units: {units}. Its {tokens} power tokens go in the
      pool for now.
    de: >-
      Jedes Haus erhält seine {orders} Befehle, seine Marken und seine Einheiten: {units}. Seine {tokens}
      Stärke-Spielmarken kommen zunächst in den Pool.
    fr: >-
      Donnez à chaque maison ses {orders} ordres, ses marqueurs et ses unités : {units}. Ses {tokens} pions Pouvoir
      vont d'abord dans la réserve.
- id: cards
  without: new-house-cards
  rule: thrones.setup.start
  evidence: reported
  text:
    en: >-
      Give each house its {cards} house cards, of the set with no crown on the back.
    de: >-
      Jedes Haus erhält seine {cards} Hauskarten aus dem Satz ohne Krone auf der Rückseite.
    fr: >-
      Donnez à chaque maison ses {cards} cartes Maison, de la série sans couronne au dos.
- id: new-cards
  box: new-house-cards
  rule: thrones.house-cards.new-set
  evidence: printed
  text:
    en: >-
      Give each house its {cards} house cards with a crown on the back. The other set stays in the box.
    de: >-
      Jedes Haus erhält seine {cards} Hauskarten mit Krone auf der Rückseite. Der andere Satz bleibt in der Schachtel.
    fr: >-
      Donnez à chaque maison ses {cards} cartes Maison à couronne au dos. L'autre série reste dans la boîte.
- id: one-time-orders
  box: one-time-orders
  rule: thrones.one-time.set
  evidence: printed
  text:
    en: >-
      Give each house the {one_time} square orders that bear its crest.
    de: >-
      Jedes Haus erhält die {one_time} quadratischen Spezialbefehle mit seinem Wappen.
    fr: >-
      Donnez à chaque maison les {one_time} ordres carrés à ses armes.
- id: fortifications
  box: fortifications
  rule: thrones.fortification.limit
  evidence: printed
  text:
    en: >-
      Put the {fortifications} grey fortifications beside the board.
    de: >-
      Stellt die {fortifications} grauen Befestigungen neben den Plan.
    fr: >-
      Placez les {fortifications} fortifications grises près du plateau.
- id: house
  only: setting-up
  lists: house
  rule: thrones.setup.start
  evidence: reported
  text:
    en: >-
      {who}: place the units, take the power, and set the supply marker.
    de: >-
      {who}: Einheiten aufstellen, Spielmarken nehmen, Nachschubmarke setzen.
    fr: >-
      {who} : placez les unités, prenez le pouvoir et posez le marqueur de ravitaillement.
- id: house-again
  only: rebuilding
  lists: house
  rule: thrones.setup.start
  evidence: reported
  text:
    en: >-
      {who}: put everything back as it was.
    de: >-
      {who}: Legt alles wieder so hin, wie es war.
    fr: >-
      {who} : remettez tout comme c'était.
- id: battle
  only: rebuilding
  lists: battle
  rule: thrones.combat.steps
  evidence: reported
  text:
    en: >-
      You stopped in a battle. Put the attacking units back into it.
    de: >-
      Ihr habt mitten im Kampf aufgehört. Stellt die Angreifer wieder hinein.
    fr: >-
      Vous étiez en plein combat : remettez-y les unités qui attaquent.
- id: tracks
  lists: tracks
  rule: thrones.setup.start
  evidence: reported
  text:
    en: >-
      Put the influence markers on the tracks. The first on each takes its token: the throne, the blade or the raven.
    de: >-
      Setzt die Einflussmarken auf die Pfade. Wer vorn steht, nimmt den Spielstein: Thron, Klinge oder Rabe.
    fr: >-
      Placez les marqueurs d'influence sur les pistes. Le premier de chacune en prend le pion : trône, lame ou
      corbeau.
- id: neutral
  lists: neutral
  rule: thrones.neutral.forces
  evidence: reported
  text:
    en: >-
      Place the neutral forces. Where the box has no token for one, use anything to hand.
    de: >-
      Legt die neutralen Armeen aus. Fehlt für eine die Marke, nehmt, was zur Hand ist.
    fr: >-
      Posez les forces neutres. S'il n'y a pas de pion pour l'une d'elles, prenez ce que vous avez sous la main.
- id: markers
  only: setting-up
  rule: thrones.setup.start
  evidence: reported
  text:
    en: >-
      Put the round marker on {round} and the wildling marker on {wildlings}.
    de: >-
      Setzt den Rundenanzeiger auf {round} und die Wildlinge auf {wildlings}.
    fr: >-
      Mettez le compte-tours sur {round} et les sauvageons sur {wildlings}.
- id: round
  only: rebuilding
  lists: round
  rule: thrones.round.phases
  evidence: reported
  text:
    en: >-
      Set the round marker and the wildling marker.
    de: >-
      Setzt den Rundenanzeiger und die Wildlinge.
    fr: >-
      Placez le compte-tours et les sauvageons.
- id: gone
  only: rebuilding
  lists: gone
  rule: thrones.westeros.phase
  evidence: reported
  text:
    en: >-
      Take these Westeros cards out before you shuffle, and then put them under their decks.
    de: >-
      Nehmt diese Westeroskarten vor dem Mischen heraus und legt sie danach unter ihre Stapel.
    fr: >-
      Retirez ces cartes Westeros avant de mélanger, puis remettez-les sous leur paquet.
- id: rows-again
  only: rebuilding
  lists: rows
  rule: thrones.westeros-queue.rows
  evidence: printed
  text:
    en: >-
      Lay these cards face up in their rows, the next to come first.
    de: >-
      Legt diese Karten offen in ihre Reihen, die nächste zuerst.
    fr: >-
      Alignez ces cartes face visible dans leur rangée, la prochaine en tête.
- id: decks
  rule: thrones.westeros.decks
  evidence: reported
  text:
    en: >-
      Shuffle the Westeros decks I, II and III, each by itself, and lay them face down.
    de: >-
      Mischt die Westerosstapel I, II und III, jeden für sich, und legt sie verdeckt hin.
    fr: >-
      Mélangez séparément les paquets Westeros I, II et III, et posez-les face cachée.
- id: rows
  only: setting-up
  box: westeros-queue
  rule: thrones.westeros-queue.rows
  evidence: printed
  text:
    en: >-
      Turn up {row} cards of each deck in a row. The referee will ask which they are.
    de: >-
      Deckt von jedem Stapel {row} Karten in einer Reihe auf. Der Schiedsrichter fragt gleich danach.
    fr: >-
      Alignez {row} cartes de chaque paquet, face visible. L'arbitre vous les demandera.
