title: {en: The Lord of the Rings, de: Der Herr der Ringe, fr: Le Seigneur des Anneaux}

emblem: the-ring

boxes:
  base: {en: Base game, de: Grundspiel, fr: Jeu de base}
  friends-and-foes: {en: Friends & Foes, de: Die Feinde, fr: Les forces des Ténèbres}
  sauron: {en: Sauron, de: Sauron, fr: Sauron}
  dark-tiles: {en: Dark tiles, de: Dunkle Ereigniskärtchen, fr: Tuiles des Ténèbres}

sections:
  setup: {en: Setting up, de: Vorbereitung, fr: Mise en place}
  hobbits: {en: The hobbits, de: Die Hobbits, fr: Les Hobbits}
  journey: {en: The journey, de: Die Reise, fr: Le parcours}
  stops: {en: Stops on the master board, de: Stationen auf dem Hauptspielplan, fr: Les étapes du plateau principal}
  turn: {en: A turn, de: Der Spielzug, fr: Le tour de jeu}
  cards: {en: Cards and shields, de: Karten und Schilde, fr: Cartes et boucliers}
  corruption: {en: Corruption and the die, de: Finsternis und Würfel, fr: La corruption et le dé}
  events: {en: Events, de: Ereignisse, fr: Les Événements}
  the-ring: {en: The Ring, de: Der Ring, fr: L'Anneau}
  gandalf: {en: Gandalf, de: Gandalf, fr: Gandalf}
  yellow-cards: {en: Yellow cards, de: Gelbe Karten, fr: Les cartes jaunes}
  powers: {en: Once-a-game powers, de: Einmalige Fähigkeiten, fr: Les pouvoirs à usage unique}
  foes: {en: Foes, de: Feinde, fr: Les ennemis}
  sauron: {en: The Sauron player, de: Der Sauron-Spieler, fr: Le joueur Sauron}
  black-rider: {en: The Black Rider, de: Der Schwarze Reiter, fr: Le Cavalier Noir}
  scenario-end: {en: End of a scenario, de: Ende eines Szenarios, fr: Fin d'un scénario}
  mount-doom: {en: Mount Doom, de: Der Schicksalsberg, fr: La Montagne du Destin}
  ending: {en: End of the game, de: Spielende, fr: Fin de la partie}
  score: {en: The score, de: Die Wertung, fr: Le score}
  symbol: {en: Symbols, de: Symbole, fr: Les symboles}

sources:
  aid:
    en: French player aid
    de: Französische Spielhilfe
    fr: Aide de jeu française
  components:
    en: Pictures of the printed cards, tiles and boards (English edition)
    de: Abbildungen der gedruckten Karten, Kärtchen und Spielpläne (englische Ausgabe)
    fr: Images des cartes, tuiles et plateaux imprimés (édition anglaise)
  rules:
    en: Rules of the base game, seen in part
    de: Regeln des Grundspiels, in Auszügen eingesehen
    fr: Règles du jeu de base, consultées en partie
  expansion-rules:
    en: Rules of the expansions, seen in part, and reviews
    de: Regeln der Erweiterungen, in Auszügen eingesehen, und Rezensionen
    fr: Règles des extensions, consultées en partie, et critiques
  later-edition:
    en: Rules of the 2010 edition, seen in part
    de: Regeln der Ausgabe von 2010, in Auszügen eingesehen
    fr: Règles de l'édition de 2010, consultées en partie
  designer:
    en: A ruling by Reiner Knizia, relayed in a forum
    de: Eine Auskunft von Reiner Knizia, in einem Forum wiedergegeben
    fr: Une réponse de Reiner Knizia, rapportée sur un forum
  reviews:
    en: Reviews and play reports
    de: Rezensionen und Spielberichte
    fr: Critiques et comptes rendus de parties
  redrawing:
    en: A fan's redrawing of the board, not checked against a printed one
    de: Nachzeichnung des Spielplans durch einen Fan, nicht mit dem Original verglichen
    fr: Plateau redessiné par un amateur, non comparé à l'original
  fan-version:
    en: A fan's computer version, not checked against a printed rulebook
    de: Computerfassung eines Fans, nicht mit einer gedruckten Regel verglichen
    fr: Version informatique d'un amateur, non comparée à une règle imprimée
  memory:
    en: From memory, not checked against a printed rulebook
    de: Aus dem Gedächtnis, nicht mit einer gedruckten Regel verglichen
    fr: De mémoire, sans comparaison avec une règle imprimée

turn_order:
  - rule: ring.sauron.minor-activation
    box: sauron
    text:
      en: "Sauron goes first: one symbol of a Sauron card, a Nazgûl card, or he draws a card."
      de: "Zuerst Sauron: ein Symbol einer Sauronkarte, eine Nazgûlkarte, oder er zieht eine Karte."
      fr: "Sauron commence : un symbole d'une carte Sauron, une carte Nazgûl, ou il pioche une carte."
  - rule: ring.turn.reveal
    text:
      en: Turn up tiles and resolve each, until one shows an activity. That line moves 1 space.
      de: Kärtchen aufdecken und ausführen, bis eines eine Aktivität zeigt. Diese Leiste rückt 1 Feld vor.
      fr: Retournez et résolvez des tuiles jusqu'à une Activité, dont la ligne avance de 1 case.
  - rule: ring.turn.reject-tile
    box: dark-tiles
    text:
      en: You may reject a tile, but must then take the next.
      de: Du darfst ein Kärtchen ablehnen, musst dann aber das nächste nehmen.
      fr: Vous pouvez refuser une tuile, mais la suivante est alors obligatoire.
  - rule: ring.turn.first-tile-foe
    box: friends-and-foes
    text:
      en: An activity on your very first tile brings out 1 foe.
      de: Zeigt schon dein erstes Kärtchen eine Aktivität, erscheint 1 Feind.
      fr: Une Activité dès la première tuile fait apparaître 1 ennemi.
  - rule: ring.turn.actions
    text:
      en: "Take one action: play 1 or 2 cards (white and grey), draw 2 cards, or step 1 toward the light."
      de: "Eine Aktion: 1 oder 2 Karten spielen (weiß und grau), 2 Karten ziehen oder 1 Schritt zum Licht."
      fr: "Une seule action : jouer 1 ou 2 cartes (blanche et grise), en piocher 2, ou faire 1 pas vers la lumière."
  - rule: ring.foes.defeat
    box: friends-and-foes
    text:
      en: Or spend the action to defeat the leftmost foe free. Paying a foe's cost takes no action.
      de: Oder als Aktion den Feind ganz links umsonst besiegen. Seine Kosten zu zahlen ist keine Aktion.
      fr: Ou, comme action, vaincre gratuitement l'ennemi de gauche. Payer son coût n'est pas une action.
  - rule: ring.black-rider.push-back
    box: sauron
    text:
      en: Or spend the action to push the Black Rider back 3 spaces.
      de: Oder als Aktion den Schwarzen Reiter 3 Felder zurückdrängen.
      fr: Ou, comme action, repousser le Cavalier Noir de 3 cases.
  - rule: ring.turn.discard
    text:
      en: Clear away the turn's cards and tiles. The player on your left is next.
      de: Karten und Kärtchen des Zuges abräumen. Es folgt der linke Nachbar.
      fr: Rangez les cartes et les tuiles du tour. C'est à votre voisin de gauche.
  - rule: ring.foes.limit
    box: friends-and-foes
    text:
      en: "Count the foes as the turn ends: 8 or more lose the game."
      de: "Am Zugende die Feinde zählen: Ab 8 ist das Spiel verloren."
      fr: "En fin de tour, comptez les ennemis : à partir de 8, c'est perdu."

easily_forgotten:
  - rule: ring.turn.first-player
    text:
      en: The Ring-bearer starts every stop and every scenario.
      de: Der Ringträger beginnt jede Station und jedes Szenario.
      fr: Le porteur de l'Anneau ouvre chaque étape et chaque scénario.
  - rule: ring.the-ring.wear
    text:
      en: The Ring can be worn once a scenario, and spaces that it crosses do nothing.
      de: Der Ring darf einmal pro Szenario aufgesetzt werden; die überquerten Felder wirken nicht.
      fr: L'Anneau se met une fois par scénario, et les cases ainsi franchies restent sans effet.
  - rule: ring.gandalf.call
    text:
      en: Gandalf costs 5 shields, all from one player, at any time.
      de: Gandalf kostet jederzeit 5 Schilde, alle von einem Spieler.
      fr: Gandalf coûte 5 boucliers, payés par un seul joueur, à tout moment.
  - rule: ring.events.interrupt
    text:
      en: After a sundial there is still time for Gandalf, the Ring or a yellow card.
      de: Nach einer Sonnenuhr bleibt noch Zeit für Gandalf, den Ring oder eine gelbe Karte.
      fr: Après un cadran solaire, il reste le temps d'utiliser Gandalf, l'Anneau ou une carte jaune.
  - rule: ring.scenario-end.life-tokens
    text:
      en: "Collect a Heart, a Sun and a Ring: each kind missing costs a step (not in Mordor)."
      de: "Sammle Herz, Sonne und Ring: Jede fehlende Sorte kostet einen Schritt (nicht in Mordor)."
      fr: "Réunissez Cœur, Soleil et Anneau : chaque sorte absente coûte un pas (pas en Mordor)."
  - rule: ring.scenario-end.bearer
    text:
      en: Most Ring tokens take the Ring, and 2 Hobbit cards with it.
      de: Wer die meisten Ring-Plättchen hat, bekommt den Ring und 2 Hobbitkarten.
      fr: La majorité de jetons Anneau donne l'Anneau, et 2 cartes Hobbit avec lui.
  - rule: ring.hobbits.fatty
    text:
      en: Fatty draws 2 cards after every scenario.
      de: Fatty zieht nach jedem Szenario 2 Karten.
      fr: Fatty pioche 2 cartes après chaque scénario.
  - rule: ring.foes.reveal
    box: friends-and-foes
    text:
      en: The card symbol reveals foes, in place of discarding.
      de: Das Kartensymbol deckt Feinde auf, statt Karten zu kosten.
      fr: Le symbole de carte révèle des ennemis au lieu de faire défausser.
  - rule: ring.journey.route
    box: friends-and-foes
    text:
      en: With no foe on display you may skip Moria, Helm's Deep or Shelob's Lair, for 4 new foes.
      de: Ohne offene Feinde könnt ihr Moria, Helms Klamm oder Kankras Lauer überspringen, für 4 neue Feinde.
      fr: Sans ennemi en jeu, la Moria, le Gouffre de Helm ou l'antre d'Arachné s'évitent, contre 4 nouveaux ennemis.
  - rule: ring.powers.abilities
    box: friends-and-foes
    text:
      en: Each hobbit has an ability card for one use.
      de: Jeder Hobbit hat eine Charakterstärke für einen Einsatz.
      fr: Chaque Hobbit dispose d'un pouvoir spécial à usage unique.
  - rule: ring.sauron.activation
    box: sauron
    text:
      en: A black square activates Sauron; wearing the Ring still uses the die.
      de: Ein schwarzes Quadrat aktiviert Sauron; für den Ring wird weiter gewürfelt.
      fr: Un carré noir active Sauron ; pour l'Anneau, on lance toujours le dé.
  - rule: ring.black-rider.ride
    box: sauron
    text:
      en: Once the Black Rider has turned, he must not get back to 15.
      de: Hat der Schwarze Reiter gewendet, darf er die 15 nicht mehr erreichen.
      fr: Une fois qu'il a fait demi-tour, le Cavalier Noir ne doit pas regagner la case 15.
  - rule: ring.scenario-end.sauron
    box: sauron
    text:
      en: After each scenario Sauron gains a Nazgûl card and the Rider starts again from 15.
      de: Nach jedem Szenario erhält Sauron eine Nazgûlkarte, und der Reiter beginnt wieder auf 15.
      fr: Après chaque scénario, Sauron gagne une carte Nazgûl et le Cavalier repart de 15.
