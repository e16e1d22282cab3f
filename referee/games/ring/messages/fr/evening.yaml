ring.sheet.road: Le voyage
ring.sheet.place: Lieu
ring.sheet.reached: Nombre atteint au dernier plateau
ring.sheet.space: case {space}
ring.sheet.steps:
  one: à {count} case du départ
  other: à {count} cases du départ
ring.sheet.at-start: sur la case de départ
ring.sheet.tokens-ahead: 'jetons Ressource, en comptant du départ : {steps}'
ring.sheet.events: Marqueur d'Événement
ring.sheet.event: sur l'Événement {number}
ring.sheet.no-event: au-dessus du premier Événement
ring.sheet.ring-used: L'Anneau
ring.sheet.ring-used.yes: déjà mis dans ce scénario
ring.sheet.turn: Le tour
ring.sheet.active: Joueur actif
ring.sheet.now: En cours
ring.sheet.played: Joué pendant ce tour
ring.sheet.rejected: Dernière tuile
ring.sheet.rejected.yes: rejetée
ring.sheet.options: Options de la table
ring.sheet.option.on: '{option} : oui'
ring.sheet.option.off: '{option} : non'
ring.sheet.began: parti de {space}
ring.sheet.corruption: Piste de corruption
ring.sheet.eliminated: éliminé
ring.sheet.holds: Possède
ring.sheet.the-ring: l'Anneau
ring.sheet.cards: Cartes connues
ring.sheet.trophies: Ennemis vaincus
ring.sheet.rider.coming: tourné vers les Hobbits
ring.sheet.rider.returning: sur le retour
ring.sheet.hand: Cartes Sauron en main
ring.sheet.nazgul: Cartes Nazgûl visibles
ring.sheet.nazgul-deck: Cartes Nazgûl dans la pioche
ring.sheet.token-boards: Plateaux déjà dotés de jetons Ressource
ring.sheet.tiles: Tuiles déjà révélées
ring.sheet.named: Cartes nommées
ring.sheet.gone: Hors jeu
ring.sheet.someone: Dans une main
ring.sheet.foes: Ennemis
ring.sheet.foe-line: Depuis la gauche
ring.sheet.gate: La Porte Noire
ring.sheet.gate.opened: 'est ouverte ; ennemis revenus : {foes}'
ring.sheet.piles: Cartes spéciales
ring.pack.hand: Cartes en main
ring.pack.discards: Défausse
ring.pack.discards.what: Cartes Hobbit déjà utilisées
ring.pack.hobbit-cards: Touchez chaque carte Hobbit, une fois par exemplaire
ring.pack.named-cards: Cartes nommées dans votre main
ring.pack.take-out: 'Une de moins : {card}'
ring.pack.count:
  one: '{count} carte'
  other: '{count} cartes'
ring.pack.sauron-holds:
  one: "D'après l'arbitre, vous avez {count} carte Sauron."
  other: "D'après l'arbitre, vous avez {count} cartes Sauron."
ring.pack.sauron-card: Carte {number}
ring.pack.symbols: Touchez les symboles de la carte {number}
ring.pack.another: Carte suivante
ring.pack.clear: Retirer la carte {number}
ring.pack.nazgul: Noms de vos cartes Nazgûl visibles
ring.lesson.before: Avant
ring.lesson.after: Après
finding.ring.scenario-end.life-tokens.soon: 'Le scénario peut finir bientôt. Cases perdues faute de jetons Vie : {hobbits}.'
ring.lesson.steps: '{hobbit} {steps}'
