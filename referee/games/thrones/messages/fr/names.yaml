thrones.area.castle-black: Châteaunoir
thrones.area.the-stony-shore: {name: Les Roches, le: les Roches}
thrones.area.winterfell: Winterfell
thrones.area.karhold: Karhold
thrones.area.flints-finger: Pouce-Flint
thrones.area.greywater-watch: Griseaux
thrones.area.moat-cailin: Moat Cailin
thrones.area.white-harbor: Blancport
thrones.area.widows-watch: {name: La Veuve, le: la Veuve}
thrones.area.pyke: Pyk
thrones.area.seagard: Salvemer
thrones.area.the-twins: {name: Les Jumeaux, le: les Jumeaux}
thrones.area.the-fingers: {name: Les Doigts, le: les Doigts}
thrones.area.lannisport: Port-Lannis
thrones.area.riverrun: Vivesaigues
thrones.area.the-mountains-of-the-moon: {name: Les Montagnes de la Lune, le: les Montagnes de la Lune}
thrones.area.the-eyrie: {name: Les Eyrié, le: les Eyrié}
thrones.area.stoney-sept: Pierremoûtier
thrones.area.harrenhal: Harrenhal
thrones.area.crackclaw-point: Claquepince
thrones.area.dragonstone: Peyredragon
thrones.area.searoad-marches: {name: Marches du Front de Mer, le: les Marches du Front de Mer}
thrones.area.blackwater: {name: La Néra, le: la Néra}
thrones.area.kings-landing: Port-Réal
thrones.area.highgarden: Hautjardin
thrones.area.the-reach: {name: Le Bief, le: le Bief}
thrones.area.kingswood: {name: Bois-du-Roi, le: le Bois-du-Roi}
thrones.area.storms-end: {name: Accalmie, de: d'Accalmie}
thrones.area.oldtown: Villevieille
thrones.area.dornish-marches: {name: Marches de Dorne, le: les Marches de Dorne}
thrones.area.the-arbor: {name: La Treille, le: la Treille}
thrones.area.starfall: {name: Les Météores, le: les Météores}
thrones.area.yronwood: Ferboys
thrones.area.sunspear: Lancehélion
thrones.area.bay-of-ice: {name: Baie des Glaces, le: la Baie des Glaces}
thrones.area.sunset-sea: {name: Mer du Crépuscule, le: la Mer du Crépuscule}
thrones.area.ironmans-bay: {name: Baie du Fer-né, le: la Baie du Fer-né}
thrones.area.the-golden-sound: {name: Le Chenal d'Or, le: le Chenal d'Or}
thrones.area.redwyne-straits: {name: Détroit de Redwyne, le: le Détroit de Redwyne}
thrones.area.summer-sea: {name: Mer d'Été, le: la Mer d'Été}
thrones.area.sea-of-dorne: {name: Mer de Dorne, le: la Mer de Dorne}
thrones.area.shipbreaker-bay: {name: Baie des Naufrageurs, le: la Baie des Naufrageurs}
thrones.area.blackwater-bay: {name: Baie de la Néra, le: la Baie de la Néra}
thrones.area.the-narrow-sea: {name: Le Détroit, le: le Détroit}
thrones.area.the-shivering-sea: {name: Mer Grelotte, le: la Mer Grelotte}
thrones.area.princes-pass: {name: Passe-du-Prince, le: la Passe-du-Prince}
thrones.area.salt-shore: Salrivage
thrones.area.the-boneway: {name: Les Osseux, le: les Osseux}
thrones.area.three-towers: Trois Tours
thrones.area.east-summer-sea: {name: Mer d'Été orientale, le: la Mer d'Été orientale}
thrones.area.west-summer-sea: {name: Mer d'Été occidentale, le: la Mer d'Été occidentale}
thrones.area.port-of-winterfell: {name: Port de Winterfell, le: le Port de Winterfell}
thrones.area.port-of-white-harbor: {name: Port de Blancport, le: le Port de Blancport}
thrones.area.port-of-pyke: {name: Port de Pyk, le: le Port de Pyk}
thrones.area.port-of-lannisport: {name: Port de Port-Lannis, le: le Port de Port-Lannis}
thrones.area.port-of-dragonstone: {name: Port de Peyredragon, le: le Port de Peyredragon}
thrones.area.port-of-storms-end: {name: Port d'Accalmie, le: le Port d'Accalmie}
thrones.area.port-of-oldtown: {name: Port de Villevieille, le: le Port de Villevieille}
thrones.area.port-of-sunspear: {name: Port de Lancehélion, le: le Port de Lancehélion}

thrones.house.stark: Stark
thrones.house.lannister: Lannister
thrones.house.baratheon: Baratheon
thrones.house.greyjoy: Greyjoy
thrones.house.tyrell: Tyrell
thrones.house.martell: Martell

thrones.unit.footman:
  one: Fantassin
  other: Fantassins
thrones.unit.knight:
  one: Chevalier
  other: Chevaliers
thrones.unit.siege_engine:
  one: Engin de siège
  other: Engins de siège
thrones.unit.ship:
  one: Navire
  other: Navires

thrones.castle.none: ni ville ni forteresse
thrones.castle.city: une ville
thrones.castle.stronghold: une forteresse

thrones.track.iron-throne: Trône de Fer
thrones.track.fiefdoms: Fiefs
thrones.track.kings-court: Cour royale
thrones.token.iron-throne: le Trône de Fer
thrones.token.fiefdoms: la lame d'acier valyrien
thrones.token.kings-court: le corbeau messager

thrones.order-kind.raid: Raid
thrones.order-kind.march: Marche
thrones.order-kind.defence: Défense
thrones.order-kind.support: Soutien
thrones.order-kind.consolidate: Consolider

thrones.order.raid: Raid
thrones.order.raid-star: Raid ★
thrones.order.march-minus: Marche −1
thrones.order.march: Marche +0
thrones.order.march-star: Marche +1 ★
thrones.order.defence: Défense +1
thrones.order.defence-star: Défense +2 ★
thrones.order.support: Soutien
thrones.order.support-star: Soutien +1 ★
thrones.order.consolidate: Consolidation
thrones.order.consolidate-star: Consolidation ★
thrones.order.none: Aucun ordre
thrones.order.unknown: Encore inconnu

thrones.one-time.face-down: Un ordre unique face cachée
thrones.one-time.recruit: Enrôlement
thrones.one-time.supply-train: Convoi de ravitaillement
thrones.one-time.forced-march: Marche forcée
thrones.one-time.iron-fleet: La Flotte de Fer
thrones.one-time.young-wolf: Le Jeune Loup
thrones.one-time.power-of-highgarden: La Puissance de Hautjardin
thrones.one-time.scorpion-sting: Le Dard du scorpion
thrones.one-time.lion-deceit: La Ruse du lion
thrones.one-time.will-of-rhllor: La Volonté de R'hllor

thrones.deck.i: I
thrones.deck.ii: II
thrones.deck.iii: III
thrones.westeros.supply: Ravitaillement
thrones.westeros.mustering: Recrutement
thrones.westeros.clash-of-kings: Le Choc des rois
thrones.westeros.game-of-thrones: Le Jeu des trônes
thrones.westeros.winter-is-coming: L'hiver vient
thrones.westeros.last-days-of-summer: Derniers jours de l'été
thrones.westeros.wildling-attack: Attaque des sauvageons
thrones.westeros.storm-of-swords: Tempête d'épées
thrones.westeros.sea-of-storms: Mer des tempêtes
thrones.westeros.feast-for-crows: Festin pour les corbeaux
thrones.westeros.rains-of-autumn: Pluies d'automne

thrones.variant.martell: Maison Martell
thrones.variant.new-house-cards: Nouvelles cartes Maison
thrones.variant.fortifications: Fortifications
thrones.variant.siege-engines: Engins de siège
thrones.variant.ports: Ports
thrones.variant.one-time-orders: Ordres uniques
thrones.variant.westeros-queue: Cartes Westeros visibles
thrones.variant.random-cards: Cartes Maison au hasard
thrones.variant.three-players: Partie à trois révisée
