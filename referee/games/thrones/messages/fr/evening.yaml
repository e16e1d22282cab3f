thrones.sheet.game: La partie
thrones.sheet.round: Tour
thrones.sheet.wildlings: Sauvageons
thrones.sheet.now: En cours
thrones.sheet.then: Ensuite
thrones.sheet.acted-last: '{house} a joué en dernier'
thrones.sheet.lowest-bid: '{house} a misé le moins'
thrones.sheet.for: pour {house}
thrones.sheet.to-come: 'restent : {houses}'
thrones.sheet.deck: Paquet {deck}
thrones.sheet.bid: '{house} a misé {power}'
thrones.sheet.collected: '{house} a reçu {power}'
thrones.sheet.drawn: Cartes de ce tour
thrones.sheet.deceived: Dupé par le Lion
thrones.sheet.options: Options de la table
thrones.sheet.option.on: '{option} : oui'
thrones.sheet.option.off: '{option} : non'
thrones.sheet.option.goal: victoire à {castles} châteaux
thrones.sheet.tracks: Pistes d'influence
thrones.sheet.place: '{place}. {house}'
thrones.sheet.borrowed: son pion est chez {house}
thrones.sheet.blade-used: la lame a servi
thrones.sheet.power: Pouvoir disponible
thrones.sheet.supply: Ravitaillement
thrones.sheet.discards: Cartes Maison défaussées
thrones.sheet.spent: Ordres uniques utilisés
thrones.sheet.carried-out: Ordres déjà retirés
thrones.sheet.token: pion Pouvoir
thrones.sheet.fortification: fortification
thrones.sheet.unknown-order: ordre inconnu
thrones.sheet.star-unknown: étoile non précisée
thrones.sheet.face-down: Face cachée chez l'arbitre
thrones.sheet.secret.orders: Ordres
thrones.sheet.secret.one-time: Ordre unique sur {area:le}
thrones.sheet.secret.no-one-time: Pas d'ordre unique
thrones.sheet.secret.bid: Mise
thrones.sheet.secret.cards: Carte Maison
thrones.sheet.neutral: Forces neutres
thrones.sheet.strength: force {strength}
thrones.sheet.closed: Zones fermées
thrones.sheet.ports: Ports
thrones.sheet.gone: Cartes Westeros déjà sorties
thrones.sheet.rows: Cartes Westeros visibles, la prochaine en tête
thrones.sheet.battle: Le combat
thrones.sheet.battle.area: Zone disputée
thrones.sheet.battle.origin: Marche depuis
thrones.sheet.battle.units: Unités à l'attaque
thrones.sheet.battle.later: Attaque ensuite
thrones.sheet.battle.support.attacker: Soutien à l'attaquant
thrones.sheet.battle.support.defender: Soutien au défenseur
thrones.sheet.battle.spent: 'pouvoir dépensé : {power}'
thrones.sheet.battle.by-hand: '{strength} à la main'
thrones.sheet.battle.blade: avec la lame
thrones.sheet.battle.slain: 'pertes dues à une carte : {units}'
thrones.sheet.battle.ability: Capacité à résoudre
thrones.sheet.battle.winner: Vainqueur
thrones.sheet.battle.marches-again: peut marcher de nouveau
thrones.sheet.battle.casualties: Pertes à subir
thrones.pack.unknown: Ordres que l'arbitre ne connaît pas
thrones.pack.unknown.hint: Ils sont face visible, et vont donc sur la feuille. Quel ordre se trouve ici ?
thrones.pack.orders: Touchez l'ordre posé dans chaque zone.
thrones.pack.bid: Combien de pions Pouvoir avez-vous dans le poing ?
thrones.pack.cards: Touchez ce que vous avez choisi pour ce combat.
thrones.phase.westeros: Westeros
thrones.phase.planning: Ordres
thrones.phase.raids: Raids
thrones.phase.marches: Marches
thrones.phase.consolidate: Pouvoir
thrones.phase.progress: 'Étape {place} sur {steps} du tour : {phase}'
thrones.label.iron-throne: Trône
thrones.label.fiefdoms: Fiefs
thrones.label.kings-court: Cour
thrones.label.castles: Châteaux
thrones.label.power: Pouvoir
thrones.label.supply: Ravitaill.
thrones.aid.winning: Comment gagner
thrones.aid.at-once: 'Aussitôt : contrôler {castles} zones avec ville ou forteresse.'
thrones.aid.with-players: '{castles} (à {players} joueurs)'
thrones.aid.at-once.any: 'Aussitôt, en contrôlant assez de zones avec ville ou forteresse : {goals}.'
thrones.aid.final: 'Sinon, après le tour {rounds} : le plus de ces zones.'
thrones.aid.tie: 'En cas d''égalité : le meilleur ravitaillement, puis le plus de pouvoir disponible.'
thrones.aid.armies: Armées
thrones.aid.supply: Une armée, c'est deux unités ou plus dans une zone. Chaque niveau permet des armées de ces tailles.
thrones.aid.level: Niveau
