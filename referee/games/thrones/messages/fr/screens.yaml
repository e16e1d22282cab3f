thrones.ui.cancel: "Retour"
thrones.ui.change: Voir ou modifier
thrones.ui.yes: Oui
thrones.ui.no: Non
thrones.ui.awaited: On attend
thrones.ui.answer-later: Continuez si votre table joue ainsi. Vous répondrez au moment de valider.
thrones.ui.routed: en déroute
thrones.ui.on-the-tablet: Cette étape se saisit sur la tablette. Votre téléphone vous sollicite quand il y a un choix secret à faire.
thrones.ui.face-down: saisie face cachée
thrones.ui.handed-in: Votre choix est enregistré, face cachée. La tablette le révélera.
thrones.ui.keep-earlier: "Garder l'envoi"
thrones.ui.unsent.change: "Ce changement n'est pas encore envoyé."
thrones.ui.missed: "La partie a avancé avant l'envoi de votre choix : il n'a pas compté."
thrones.ui.missed.counted: "Ce qui a compté : {revealed}"
thrones.ui.missed.change: "La partie a avancé avant l'envoi de votre changement : ce changement n'a pas compté."
thrones.ui.arrived: {one: "Un choix plus récent de {houses} est arrivé face cachée. Il remplace la saisie faite ici.", other: "Des choix plus récents de {houses} sont arrivés face cachée. Ils remplacent la saisie faite ici."}
thrones.ui.not-entered: "Choix commencé, pas encore validé : {houses}."
thrones.ui.pass-round: Saisir en secret
thrones.ui.pass-round.hint: Faites passer la tablette. Rien ne s'affiche avant la révélation.
thrones.ui.barrels:
  one: "{count} tonneau"
  other: "{count} tonneaux"
thrones.ui.crowns:
  one: "{count} couronne"
  other: "{count} couronnes"
thrones.ui.power:
  one: "{count} pion Pouvoir"
  other: "{count} pions Pouvoir"
thrones.ui.castle.none: Aucun
thrones.ui.castle.city: Ville
thrones.ui.castle.stronghold: Forteresse
thrones.ui.token.raid: "Raid"
thrones.ui.token.march: "Marche"
thrones.ui.token.defence: "Défense"
thrones.ui.token.support: "Soutien"
thrones.ui.token.consolidate: "Consolider"
thrones.ui.siege-engine: "Engin de siège"

thrones.ui.map: Carte de Westeros
thrones.ui.map.zoom-in: Agrandir
thrones.ui.map.zoom-out: Voir toute la carte
thrones.ui.map.as-list: Voir les zones en liste
thrones.ui.map.as-map: Voir la carte
thrones.ui.list.lit: Au choix
thrones.ui.list.held: Contrôlées
thrones.ui.list.others: Autres zones

thrones.ui.area.label: "{area} : {things}"
thrones.ui.area.things: "{things}"
thrones.ui.area.units: "{units} de {house}"
thrones.ui.area.routed: "{units} de {house}, en déroute"
thrones.ui.area.token: un pion Pouvoir de {house}
thrones.ui.area.fortified: une fortification
thrones.ui.area.neutral: une force neutre de {strength}
thrones.ui.area.unknown-order: un ordre encore inconnu
thrones.ui.area.empty: Il n'y a rien ici.
thrones.ui.area.borders: "Zones voisines : {areas:le}."
thrones.ui.area.name-order: Quel ordre se trouve ici ?
thrones.ui.area.no-order: "Sans unité, cette zone ne reçoit pas d'ordre."
thrones.ui.area.differs: "Notre plateau montre autre chose"

thrones.ui.ledger.wildlings: "Sauvageons : force {strength}"
thrones.ui.ledger.track: "{track} : {houses}. {holder} en détient le pion."
thrones.ui.ledger.track.spent: "{track} : {houses}. {holder} détient la lame, déjà utilisée ce tour-ci."
thrones.ui.ledger.house: "{house} : villes et forteresses {castles} sur {goal}, pouvoir {power}, ravitaillement {supply}"
thrones.ui.final.house: "Maison"
thrones.ui.final.castles: "Châteaux"
thrones.ui.final.supply: "Ravitail\u00adlement"
thrones.ui.final.power: "Pouvoir"
thrones.ui.house.own: Vos cartes et vos armées
thrones.ui.house.castles: "Villes et forteresses : {held} sur {goal}"
thrones.ui.house.stars:
  zero: Aucun ordre étoilé
  one: "{count} ordre étoilé"
  other: "{count} ordres étoilés"
thrones.ui.house.place: "{track} : rang {place}"
thrones.ui.house.supply: Un ravitaillement de {level} permet des armées de {limits}.
thrones.ui.house.armies:
  zero: Cette maison n'a pas d'armée.
  one: Cette maison a une armée de {armies}.
  other: Cette maison a des armées de {armies}.
thrones.ui.house.stock: "En stock : {units}."
thrones.ui.house.hand: En main
thrones.ui.house.discards: "Défausse : {cards}."
thrones.ui.house.spent: "Ordres uniques utilisés : {orders}."
thrones.ui.house.barrels: Tonneaux contrôlés
thrones.ui.house.income: Pouvoir gagné avec la carte Le Jeu des trônes

thrones.ui.in-force.storm-of-swords: Pas d'ordre de défense ce tour-ci
thrones.ui.in-force.sea-of-storms: Pas d'ordre de raid ce tour-ci
thrones.ui.in-force.feast-for-crows: Pas d'ordre de consolidation ce tour-ci
thrones.ui.in-force.rains-of-autumn: Les fantassins ne soutiennent pas ce tour-ci
thrones.ui.in-force.deceit: "{house} ne peut pas s'en prendre à Lannister ce tour-ci"

thrones.ui.westeros.deck: Paquet {deck}
thrones.ui.westeros.resolve: Résoudre
thrones.ui.westeros.icon: La carte « {card} » porte-t-elle une icône de sauvageons ?
thrones.ui.westeros.has-icon: « {card} » porte une icône de sauvageons
thrones.ui.westeros.wildling-icon: avec une icône de sauvageons
thrones.ui.westeros.icons-differ: Nos icônes de sauvageons diffèrent
thrones.ui.westeros.other-card: Une autre carte est sortie
thrones.ui.queue.title: Cartes Westeros à venir
thrones.ui.queue.round: Tour {round}
thrones.ui.queue.lay-out: Ces cartes sont visibles

thrones.ui.muster.what: Que recrute {house} ?
thrones.ui.muster.points:
  zero: tout est dépensé
  one: reste {count} point
  other: reste {count} points
thrones.ui.muster.upgrade: par promotion
thrones.ui.muster.placed: "{unit} : {area}"
thrones.ui.muster.upgraded: "{unit} par promotion : {area}"
thrones.ui.muster.why-not: Pourquoi pas autre chose ?
thrones.ui.muster.enter: Recruter pour {house}
thrones.ui.muster.pass: "{house} passe"
thrones.ui.muster.no-more: Plus personne ne recrute

thrones.ui.losses.supply:
  one: "Armées de {house} : {armies}. Limite : {limits}. Il faut retirer {count} unité ; sélection : {chosen}."
  other: "Armées de {house} : {armies}. Limite : {limits}. Il faut retirer {count} unités ; sélection : {chosen}."
thrones.ui.losses.wildlings:
  one: "{house} perd des unités valant {count} point de recrutement ; sélection : {chosen}."
  other: "{house} perd des unités valant {count} points de recrutement ; sélection : {chosen}."
thrones.ui.losses.which: Quelles unités {house} perd-il ?
thrones.ui.losses.step-down: Chevaliers qui deviennent fantassins
thrones.ui.losses.remove: "{house} perd ces unités"

thrones.ui.bids.of:
  one: La mise de {house}, qui a {count} pion Pouvoir
  other: La mise de {house}, qui a {count} pions Pouvoir
thrones.ui.bids.more: Une mise plus haute
thrones.ui.bids.clear: "Effacer cette mise"
thrones.ui.bids.clear.sealed: "Garder la mise cachée"
thrones.ui.bids.replaces: "{house} a déjà une mise cachée. Celle saisie ici la remplace."
thrones.ui.bids.enter: Valider les mises
thrones.ui.bids.reveal: Révéler les mises
thrones.ui.bids.missing:
  one: "{count} maison n'a pas misé : elle mise 0"
  other: "{count} maisons n'ont pas misé : elles misent 0"
thrones.ui.bids.choose: Choisissez votre mise
thrones.ui.bids.yours: "Combien misez-vous pour la piste « {track} » ?"
thrones.ui.bids.yours.wildlings: "Les sauvageons attaquent avec une force de {strength}. Combien misez-vous ?"
thrones.ui.bids.send: Miser {bid}, en secret
thrones.ui.tie.bid: Chacun a misé {bid}
thrones.ui.tie.hint: Pour chaque égalité, touchez les maisons en partant du meilleur rang. Inutile de toucher la dernière.
thrones.ui.reward.none: Ne rien reprendre

thrones.ui.plan.hint: Un ordre peut s'indiquer plus tard, quand il compte. Pour le saisir maintenant, touchez une maison ou une zone.
thrones.ui.plan.one-time.hint: "Les ordres uniques se saisissent avant de continuer : touchez la zone, puis l'ordre."
thrones.ui.plan.reveal: Révéler les ordres
thrones.ui.plan.as-you-go:
  one: "{count} maison indique ses ordres au fil du jeu"
  other: "{count} maisons indiquent leurs ordres au fil du jeu"
thrones.ui.plan.which: "{house} : quel ordre sur {area:le} ?"
thrones.ui.plan.complete: Ce sont bien les ordres de {house} ?
thrones.ui.plan.replaces: "{house} a déjà des ordres face cachée. Ceux saisis ici les remplacent."
thrones.ui.plan.done: Terminé
thrones.ui.plan.send: Les poser face cachée
thrones.ui.plan.clear: "Effacer tous ces ordres"
thrones.ui.plan.one-time.send: "Poser l'ordre unique seul"
thrones.ui.plan.one-time.hide: "Le cacher, et donner les autres ordres plus tard"
thrones.ui.plan.one-time.laid: "Votre ordre unique est posé face cachée."
thrones.ui.plan.as-before: "Reprendre mes ordres"
thrones.ui.plan.astray: "Vous n'avez plus d'unités ici, aucun ordre n'y comptera donc : {areas}."
thrones.ui.plan.go-on: "Donner vos autres ordres"
thrones.ui.plan.one-time.withdraw: "Reprendre l'ordre unique posé sur {area:le}"
thrones.ui.plan.bare:
  one: "{count} zone reste sans ordre"
  other: "{count} zones restent sans ordre"
thrones.ui.raven.hint: Touchez l'ordre à échanger, ou continuez.
thrones.ui.raven.which: Quel ordre le remplace sur {area:le} ?
thrones.ui.raven.keep: Pas d'échange

thrones.ui.turn.pick: Touchez la zone dont l'ordre est exécuté, ici ou sur la carte.
thrones.ui.turn.another-order: Autre ordre sur {area:le}
thrones.ui.raid.no-more: Fin des raids
thrones.ui.raid.where: Que vise le raid de {house} depuis {area:le} ?
thrones.ui.raid.what: Quel ordre se trouve sur {area:le} ?
thrones.ui.raid.hint:
  one: Touchez la zone visée.
  other: Touchez jusqu'à {count} zones visées.
thrones.ui.raid.no-prey: Aucune cible à portée.
thrones.ui.raid.starred: "Le raid lancé depuis {area:le} est étoilé"
thrones.ui.raid.only: Viser seulement {areas:le}
thrones.ui.raid.idle: Ne rien viser
thrones.ui.march.no-more: Fin des marches
thrones.ui.march.where: Où {house} marche-t-il depuis {area:le} ?
thrones.ui.march.who: Quelles unités de {house} quittent {area:le} ?
thrones.ui.march.hint: "Un contour rouge annonce un combat. Touchez une zone éteinte sur la carte pour savoir pourquoi elle est exclue."
thrones.ui.march.to: Vers {area:le}
thrones.ui.march.staying: Restent sur {area:le}
thrones.ui.march.hold-back: Touchez une unité pour la laisser sur place, ou l'envoyer ailleurs.
thrones.ui.march.split: Touchez une autre zone pour les y envoyer, ou une zone choisie pour l'annuler.
thrones.ui.march.leave-token: Laisser un pion Pouvoir sur {area:le}
thrones.ui.march.which: Marcher avec cet ordre
thrones.ui.march.which.stay: Ou utiliser cet ordre sans bouger
thrones.ui.march.go: Marcher
thrones.ui.march.attack: Attaquer
thrones.ui.march.stay: Ne pas bouger
thrones.ui.consolidate.hint: Touchez chaque zone qui a un ordre de consolidation.
thrones.ui.consolidate.collect: Prendre le pouvoir gagné
thrones.ui.consolidate.nobody: Personne ne consolide
thrones.ui.consolidate.fortify: Fortifier à la place
thrones.ui.port.take:
  zero: Tout détruire
  one: Capturer {count} navire
  other: Capturer {count} navires

thrones.ui.one-time: Ordre unique
thrones.ui.one-time.for: "Ordre unique sur {area:le}"
thrones.ui.one-time.where: "{house}, sur {area:le}"
thrones.ui.one-time.title: "{order} sur {area:le}"
thrones.ui.one-time.carry-out: Exécuter
thrones.ui.one-time.forgo: Sans effet
thrones.ui.one-time.no-castle: "Il n'y a ni ville ni forteresse sur {area:le} : rien ne peut y être recruté."
thrones.ui.one-time.supply-train: Le ravitaillement de {house} passe de {before} à {after}.
thrones.ui.one-time.supply-train.same: "Le ravitaillement de {house} reste à {before}."
thrones.ui.one-time.forced-march:
  zero: Aucune unité à portée.
  one: Touchez les unités à faire venir, ou leur zone pour les prendre toutes.
  other: Touchez les unités à faire venir, ou une zone pour prendre toutes les siennes.
thrones.ui.one-time.iron-fleet: Touchez jusqu'à deux zones voisines pour en retirer l'ordre.
thrones.ui.one-time.will-of-rhllor: Mélisandre est défaussée. Touchez n'importe quelle zone pour en retirer l'ordre de défense ou de soutien.
thrones.ui.one-time.lion-deceit:
  zero: Aucune autre maison n'a d'unités à côté de cette zone.
  one: Quelle maison est désignée ? Seul {houses} a des unités à côté de cette zone.
  other: Quelle maison est désignée ? {houses} ont des unités à côté de cette zone.
thrones.ui.one-time.scorpion-sting:
  zero: Aucune maison voisine n'a de carte à prendre.
  one: Choisissez la carte défaussée.
  other: Choisissez une carte à défausser par maison.
thrones.ui.one-time.highgarden.card: Quelle carte Maison est défaussée ?
thrones.ui.one-time.highgarden.take:
  zero: "Aucune autre maison n'a d'unités à côté de cette zone : il n'y a pas de pouvoir à prendre."
  one: Combien de pions Pouvoir prendre, jusqu'à la force de la carte ?
  other: Combien de pions Pouvoir prendre à chaque maison, jusqu'à la force de la carte en tout ?

thrones.ui.setup.houses: Qui joue ?
thrones.ui.setup.players: Joueurs
thrones.ui.setup.variants: A Clash of Kings
thrones.ui.setup.options: Options de table
thrones.ui.setup.variant.martell: Une sixième maison, et un Sud agrandi
thrones.ui.setup.variant.new-house-cards: La série à couronne au dos
thrones.ui.setup.variant.fortifications: À bâtir au lieu de gagner du pouvoir
thrones.ui.setup.variant.siege-engines: Forts contre les murs, inutiles ailleurs
thrones.ui.setup.variant.ports: Huit ports pour les navires et le commerce
thrones.ui.setup.variant.one-time-orders: Cinq ordres carrés par maison
thrones.ui.setup.variant.westeros-queue: Les cartes sont visibles trois tours à l'avance
thrones.ui.setup.variant.random-cards: Offrez trois cartes Maison ; l'adversaire en tire une
thrones.ui.setup.variant.three-players: D'autres étoiles à la Cour royale
thrones.ui.option.outlook: Les joueurs peuvent demander le pronostic d'un combat
thrones.ui.option.seventh_card_returns: La dernière carte Maison jouée revient avec les autres
thrones.ui.option.knight_may_step_down: Un chevalier peut devenir fantassin pour payer 1 point aux sauvageons
thrones.ui.option.bans_bind_one_time_orders: Les interdictions Westeros frappent aussi les ordres uniques
thrones.ui.option.iron_fleet_reaches_sea: La Flotte de Fer atteint la mer depuis la terre
thrones.ui.option.tie: Égalité finale en châteaux, ravitaillement et pouvoir
thrones.ui.option.tie.throne: Le Trône de Fer départage
thrones.ui.option.tie.shared: Victoire partagée
thrones.ui.option.absent: Les unités des maisons absentes servent de forces neutres
thrones.ui.option.closed:
  zero: Zones fermées
  one: "{count} zone fermée"
  other: "{count} zones fermées"

thrones.ui.start.title: La position de départ
thrones.ui.start.show: Voir ou corriger la position de départ
thrones.ui.start.check: Comparez avec vos cartes de départ
thrones.ui.start.check.hint: Nous n'avons pas pu le vérifier sur un exemplaire imprimé. Une fois confirmé, on ne vous le redemandera plus.
thrones.ui.start.agree: Les nôtres sont pareilles
thrones.ui.start.correct: Les nôtres diffèrent
thrones.ui.start.houses: Maisons
thrones.ui.start.units: Unités
thrones.ui.start.tracks: Pistes
thrones.ui.start.stars: Étoiles de la Cour royale
thrones.ui.start.neutral: Forces neutres
thrones.ui.start.castles_to_win: Villes et forteresses pour gagner aussitôt
thrones.ui.start.numbers: Étoiles et victoire
thrones.ui.start.place: Rang {place}
thrones.ui.start.tap-area: Touchez une zone pour régler ses unités de départ ou sa force neutre.

thrones.ui.edit.empty: Vider
thrones.ui.edit.token: Pion Pouvoir
thrones.ui.edit.fortification: Fortification
thrones.ui.edit.neutral: Force neutre
thrones.ui.edit.routed: Unités en déroute
thrones.ui.edit.order: Ordre
thrones.ui.edit.power: Pouvoir disponible
thrones.ui.edit.supply: Niveau de ravitaillement
thrones.ui.edit.tracks.hint: "Touchez les maisons de la première à la dernière ; les autres gardent leur ordre. Un second appui annule."

thrones.ui.match.area: Zones
thrones.ui.match.houses: Maisons
thrones.ui.match.tracks: Pistes
thrones.ui.match.round: Tour
thrones.ui.match.tap-area: Touchez une zone qui diffère, faites glisser une armée, ou prenez une pièce et touchez sa zone.
thrones.ui.match.barrels:
  one: Cette maison contrôle {count} tonneau.
  other: Cette maison contrôle {count} tonneaux.
thrones.ui.match.discards: Cartes Maison défaussées
thrones.ui.match.spent: Ordres uniques utilisés
thrones.ui.match.placed: "Pions d'ordre utilisés ce tour-ci : {orders}."
thrones.ui.match.placed.forget: Ne compter que ceux du plateau
thrones.ui.match.blade-used: La lame a servi ce tour-ci
thrones.ui.match.borrowed: Une carte Maison a pris un pion
thrones.ui.match.number: Tour
thrones.ui.match.wildlings: Sauvageons
thrones.ui.match.step: Reprendre à
thrones.ui.match.stay: "Comme maintenant : {step}"
thrones.ui.match.called-off: "Le combat est annulé. Les attaquants reviennent, et leur ordre reste utilisé."
thrones.ui.match.attackers: "Attaquants : {house}, depuis {area:le}"
thrones.ui.match.defenders: "Défenseurs"
thrones.ui.match.no-defenders: "Sans défenseur, pas de combat : les attaquants entrent, et aucune carte n'est utilisée."
thrones.ui.match.no-attackers: "Sans attaquant, pas de combat, et aucune carte n'est utilisée."
thrones.ui.match.marched-off: "Ces unités sont restées en arrière. Les attaquants se corrigent sur {area:le}."
thrones.ui.match.supports: "Soutien dans le combat pour {area:le}"
thrones.ui.match.supports.nobody: "Personne"
thrones.ui.match.to-come: Cartes Westeros à résoudre ensuite
thrones.ui.match.in-force: Cartes Westeros en vigueur
thrones.ui.match.deceived: Maison liée par la Ruse du lion

thrones.ui.copy.map: Zones
thrones.ui.copy.setups: Mises en place
thrones.ui.copy.cards: Cartes Maison
thrones.ui.copy.westeros: Cartes Westeros
thrones.ui.copy.board: Plateau
thrones.ui.copy.board.base: Jeu de base
thrones.ui.copy.board.six: Six joueurs
thrones.ui.copy.tap-area: Touchez une zone dont les icônes ou les frontières diffèrent sur votre plateau.
thrones.ui.copy.castle: Château
thrones.ui.copy.barrels: Tonneaux
thrones.ui.copy.crowns: Couronnes
thrones.ui.copy.borders: Corriger ses frontières
thrones.ui.copy.borders.hint: Touchez ensuite une zone pour ajouter ou retirer cette frontière.
thrones.ui.copy.port: Son port donne sur
thrones.ui.copy.agree: Cette zone correspond à notre plateau
thrones.ui.copy.wildling-icons: Cartes à icône de sauvageons
