thrones.things.area: Zones
thrones.things.card: Cartes Maison
thrones.things.westeros: Cartes Westeros
thrones.things.order: Ordres
thrones.things.one-time: Ordres uniques
thrones.things.house: Maisons
thrones.things.track: Pistes d'influence
thrones.thing.area.land: Zone terrestre
thrones.thing.area.sea: Zone maritime
thrones.thing.area.port: Port
thrones.thing.map: "{area:Le} sur la carte"
thrones.thing.borders: Zones voisines
thrones.thing.borders.unconfirmed: "Zones voisines (non confirmé : vérifiez sur votre plateau)"
thrones.thing.castle.none: Ni ville ni forteresse
thrones.thing.castle.city: Ville
thrones.thing.castle.stronghold: Forteresse
thrones.thing.home: "Capitale de {house}"
thrones.thing.held: "Aux mains de {house}."
thrones.thing.unheld: Aucune maison ne contrôle cette zone.
thrones.thing.units: "Unités : {units}."
thrones.thing.routed: "En déroute : {units}."
thrones.thing.power-token: Un pion Pouvoir s'y trouve.
thrones.thing.fortified: Une fortification s'y dresse.
thrones.thing.neutral: "Une force neutre de {strength} s'y trouve."
thrones.thing.closed: Zone fermée dans cette partie.
thrones.thing.order-here: "Ordre : {order}."
thrones.thing.port-of: "Il dépend {land:de} et donne sur {sea:le}."
thrones.thing.has-port: "Avec les ports, cette zone en a un sur {sea:le}."
thrones.thing.overlay.only: Cette zone n'existe que sur le cache pour six maisons.
thrones.thing.overlay.differs: Ceci est le plateau de base. Le cache pour six maisons modifie cette zone.
thrones.thing.card.base: "Carte Maison de {house}"
thrones.thing.card.new: "Carte Maison de {house}, nouvelle série"
thrones.thing.no-ability: Elle n'a pas de capacité.
thrones.thing.in-battle: "Jouée dans la bataille pour {area:le}."
thrones.thing.discarded: "Déjà jouée : elle est dans la défausse de {house}."
thrones.thing.in-hand: "Pas encore jouée : {house} l'a en main."
thrones.thing.westeros: Carte Westeros
thrones.thing.deck.icon: "Paquet {deck}, avec icône de sauvageon"
thrones.thing.deck.no-icon: "Paquet {deck}, sans icône de sauvageon"
thrones.thing.deck.icon-unknown: "Paquet {deck}, icône de sauvageon inconnue"
thrones.thing.in-force: En vigueur pour ce tour.
thrones.thing.drawn: Tirée à ce tour.
thrones.thing.not-drawn: Pas tirée à ce tour.
thrones.thing.queued: "Elle est visible dans la rangée {deck}, pour le tour {round}."
thrones.thing.order: Ordre
thrones.thing.each-house: "{count} par maison"
thrones.thing.bonus: "Force {bonus}"
thrones.thing.starred: Demande une étoile
thrones.thing.banned: "Interdit à ce tour par « {card} »."
thrones.thing.lies-in: "Posé sur {areas:le}."
thrones.thing.one-time: Ordre unique
thrones.thing.symbol: "Symbole : {kind}"
thrones.thing.unspent: "Pas encore utilisé par {houses}."
thrones.thing.spent: Déjà utilisé.
thrones.thing.house: Maison
thrones.thing.home-area: Capitale
thrones.thing.cards: Cartes Maison
thrones.thing.discards: Défausse
thrones.thing.areas: Zones contrôlées
thrones.thing.place: "{track} {place}"
thrones.thing.places: "Rangs : {places}."
thrones.thing.track: "Piste d'influence. Son pion : {token}"
thrones.thing.token-held: "{house} a le pion."
thrones.thing.blade-used: La lame a déjà servi à ce tour.
thrones.thing.ranks: "Du premier au dernier rang : {houses}."
thrones.ui.area.card: Sa fiche et ses voisines
thrones.ui.westeros.does.supply: Chaque maison recompte ses tonneaux, et ses armées doivent tenir.
thrones.ui.westeros.does.mustering: Chaque maison lève des unités dans ses villes et forteresses.
thrones.ui.westeros.does.clash-of-kings: Les trois pistes d'influence sont mises aux enchères.
thrones.ui.westeros.does.game-of-thrones: Chaque maison gagne 1 pion Pouvoir par couronne contrôlée.
thrones.ui.westeros.does.winter-is-coming: On la remélange, et on tire une autre carte de son paquet.
thrones.ui.westeros.does.last-days-of-summer: Il ne se passe rien.
thrones.ui.westeros.does.wildling-attack: Toutes les maisons misent du pouvoir contre les sauvageons.
thrones.ui.westeros.does.lasting: "{effect}."
thrones.fight.enter-now: "Saisir {card} maintenant"
