game.thrones: Le Trône de Fer
game.thrones.boxes: Première édition, avec A Clash of Kings
game.thrones.chart: La course aux châteaux, tour par tour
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
corrected.thrones.setup: Options de la table modifiées
corrected.thrones.drawn: Cartes Westeros de ce tour modifiées
corrected.thrones.queue: Cartes Westeros visibles modifiées
