fact.within: "{outer} · {inner}"
fact.is: "{what} : {value}"
fact.was: "{what} : {value} au lieu de {old}"
fact.gains: "{what} : ajout de {value}"
fact.loses: "{what} : retrait de {value}"
fact.added: "{what} : ajout"
fact.removed: "{what} : retrait"
fact.read: "{what} : comme sur notre exemplaire"
fact.checked: "{what} : vérification faite sur notre exemplaire"
fact.yes: oui
fact.no: non
fact.none: néant
fact.step: Où reprend la partie
fact.position: La partie
fact.thrones.boards.base: Plateau
fact.thrones.boards.six_player: Plateau à six
fact.thrones.castle: château
fact.thrones.castle.none: aucun
fact.thrones.castle.city: ville
fact.thrones.castle.stronghold: forteresse
fact.thrones.barrels: tonneaux
fact.thrones.crowns: couronnes
fact.thrones.neighbours: frontières
fact.thrones.sea: donne sur
fact.thrones.starts.three: Mise en place à trois
fact.thrones.starts.four: Mise en place à quatre
fact.thrones.starts.five: Mise en place à cinq
fact.thrones.starts.six: Mise en place à six
fact.thrones.houses: maisons
fact.thrones.stars: étoiles de la Cour royale
fact.thrones.neutral: forces neutres
fact.thrones.castles_to_win: villes et forteresses pour gagner aussitôt
fact.thrones.three_player_overlay: Partie à trois révisée
fact.thrones.decks: Cartes Westeros
fact.thrones.wildling_icon: icône de sauvageons
fact.thrones.name: nom
fact.thrones.strength: force
fact.thrones.swords: épées
fact.thrones.fortifications: icônes de fortification
fact.thrones.abilities: texte
fact.ring.confirmed: conforme à notre exemplaire
fact.ring.tiles: Tuiles
fact.ring.sauron_cards: Cartes Sauron
corrected.thrones.setup: Options de la table modifiées
corrected.thrones.drawn: Cartes Westeros de ce tour modifiées
corrected.thrones.queue: Cartes Westeros visibles modifiées
corrected.ring.options: Options de la table modifiées
corrected.ring.active: Un autre joueur est actif
corrected.ring.tiles: Tuiles révélées modifiées
corrected.ring.ring_used: Usage de l'Anneau dans ce scénario modifié
