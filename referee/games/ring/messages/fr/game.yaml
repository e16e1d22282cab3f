game.ring: Le Seigneur des Anneaux
game.ring.boxes: Avec Les forces des Ténèbres, Sauron et les tuiles des Ténèbres
game.ring.chart: La corruption et Sauron, tour par tour
fact.ring.confirmed: conforme à notre exemplaire
fact.ring.tiles: Tuiles
fact.ring.sauron_cards: Cartes Sauron
corrected.ring.options: Options de la table modifiées
corrected.ring.active: Un autre joueur est actif
corrected.ring.tiles: Tuiles révélées modifiées
corrected.ring.ring_used: Usage de l'Anneau dans ce scénario modifié
