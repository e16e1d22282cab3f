ring.things.hobbit: Hobbits
ring.things.figure: Figurines
ring.things.card: Cartes
ring.things.foe: Ennemis
ring.things.event: Événements
ring.things.tile: Tuiles
ring.things.place: Plateaux et haltes
ring.figure.sauron: Sauron
ring.figure.black-rider: Le Cavalier Noir
ring.thing.hobbit: Hobbit
ring.thing.figure: Figurine
ring.thing.own-cards: Ses cartes dans les extensions
ring.thing.known-cards: Ses cartes connues
ring.thing.token.heart: un Cœur
ring.thing.token.sun: un Soleil
ring.thing.token.ring: un jeton Anneau
ring.thing.lacks: "Il manque à {hobbit} {tokens}."
ring.thing.lacks.some: "Il en faut encore {count} à {hobbit} parmi : {tokens}."
ring.thing.lacks.nothing: "{hobbit} a tous les jetons Vie qu'il lui faut."
ring.thing.eliminated: "{hobbit} est éliminé."
ring.thing.from-sauron: "Sur la case {space}, à {count} pas de Sauron."
ring.thing.bearer: "{hobbit} porte l'Anneau."
ring.thing.on-space: "Sur la case {space}."
ring.thing.saurons-hand: "Cartes Sauron en main : {hand}. Cartes Nazgûl : {nazgul}."
ring.thing.rider.coming: Il chevauche vers le porteur de l'Anneau.
ring.thing.rider.returning: Il retourne vers le Mordor.
ring.thing.card.hobbit: Carte Hobbit
ring.thing.card.feature: Carte spéciale
ring.thing.card.gandalf: Carte Gandalf
ring.thing.card.ability: Carte à usage unique
ring.thing.card.special: Carte optionnelle
ring.thing.card.resource: Carte Ressource
ring.thing.card.nazgul: Carte Nazgûl
ring.thing.colour.white: Blanche
ring.thing.colour.grey: Grise
ring.thing.colour.yellow: Jaune
ring.thing.won-in: Provenance
ring.thing.owner: Appartient à
ring.thing.moves:
  one: "Le marqueur de « {line} » avance de 1 case."
  other: "Le marqueur de « {line} » avance de {count} cases."
ring.thing.moves.any:
  one: Un marqueur au choix avance de 1 case.
  other: "Un marqueur au choix avance de {count} cases."
ring.thing.card.held: "C'est {hobbit} qui l'a."
ring.thing.card.unused: Pas encore utilisée.
ring.thing.card.in-a-hand: Un Hobbit l'a peut-être en main. L'arbitre ne sait pas lequel.
ring.thing.card.gone: Utilisée, ou retirée du jeu.
ring.thing.card.not-won: Aucun Hobbit ne l'a encore obtenue.
ring.thing.foe: Ennemi
ring.thing.foe.black: Revient par la Porte Noire
ring.thing.foe.cost: "Pour le vaincre : {cost}."
ring.thing.foe.leftmost: C'est l'ennemi le plus à gauche.
ring.thing.foe.in-line: "Il est en position {place} en partant de la gauche."
ring.thing.foe.defeated: "Vaincu par {hobbit}."
ring.thing.foe.in-deck: Encore dans la pioche.
ring.thing.tile: Tuile Événement
ring.thing.copies: "{box} : {count}"
ring.thing.copies.unknown: "{box} : nombre inconnu"
ring.thing.tile.left: "Tirées sur ce plateau : {drawn}. Restantes : {left}."
ring.thing.tile.drawn: "Tirées sur ce plateau : {drawn}. On ignore combien il en reste."
ring.thing.board: Plateau de scénario
ring.thing.stop: Halte du plateau principal
ring.thing.main-line: "{line}, la ligne principale : {count} cases"
ring.thing.line: "{line} : {count} cases"
ring.thing.events: Événements, dans l'ordre
ring.thing.cards: Cartes à obtenir ici
ring.thing.place.here: "Les Hobbits y sont en ce moment : {place}."
ring.thing.place.ahead: "{place} : encore à venir."
ring.thing.place.behind: "{place} : les Hobbits sont déjà plus loin."
ring.thing.event: "{place}, Événement {number}"
ring.thing.happens-in: Lieu
ring.thing.event.off:
  one: C'est le prochain Événement.
  other: "Il arrive dans {count} Événements."
ring.thing.event.done: Il a déjà eu lieu.
ring.thing.card.also: "Qui la joue doit aussi : {effect}."
ring.thing.space: "{line}, case {steps} : {does}."
ring.thing.price: "Coûte {price}"
