ring.unnamed: "{id}"
ring.group: La Communauté
ring.sauron: Sauron
ring.rider: Le Cavalier Noir
ring.hobbit.frodo: Frodon
ring.hobbit.sam: Sam
ring.hobbit.pippin: Pippin
ring.hobbit.merry: Merry
ring.hobbit.fatty: Fatty

ring.box.base: Jeu de base
ring.box.friends-and-foes: Les forces des Ténèbres
ring.box.sauron: Sauron
ring.box.dark-tiles: Tuiles des Ténèbres

ring.place.bag-end: Cul-de-Sac
ring.place.bree: Bree
ring.place.rivendell: Rivendell
ring.place.moria: Moria
ring.place.lothlorien: Lothlórien
ring.place.isengard: Isengard
ring.place.helms-deep: Gouffre de Helm
ring.place.shelobs-lair: Antre d'Arachné
ring.place.mordor: Mordor

ring.ending.ring-destroyed: L'Anneau est détruit
ring.ending.ring-not-destroyed: Nul n'a survécu à la Montagne du Destin
ring.ending.last-event: Le dernier Événement du Mordor est survenu
ring.ending.bearer-eliminated: Le porteur de l'Anneau est éliminé
ring.ending.all-foes-defeated: Tous les ennemis sont vaincus
ring.ending.eight-foes: Huit ennemis submergent la Communauté
ring.ending.isengard-lost: Saroumane l'a emporté en Isengard
ring.ending.black-rider: Le Cavalier Noir a regagné le Mordor

ring.symbol.friendship: Amitié
ring.symbol.travelling: Voyager
ring.symbol.hiding: Se cacher
ring.symbol.fighting: Combattre
ring.symbol.wild: Joker

ring.tile.friendship: Amitié
ring.tile.travelling: Voyager
ring.tile.hiding: Se cacher
ring.tile.fighting: Combattre
ring.tile.sundial: Cadran solaire
ring.tile.ring-bearer-corruption: Anneau et point
ring.tile.two-corruption-or-sauron: Deux points ou l'œil
ring.tile.three-cards-or-event: Trois cartes ou Événement
ring.tile.card-token-shield-or-event: Carte, jeton, bouclier ou Événement
ring.tile.activate-sauron: Activer Sauron
ring.tile.activate-sauron-or-sauron-moves: Activer Sauron ou l'œil
ring.tile.symbols-or-event: Symboles ou Événement
ring.tile.two-cards-or-sauron: Deux cartes ou l'œil
ring.tile.ring-bearer-penalty: Pénalité du porteur

ring.face.blank: Face vierge
ring.face.one-dot: Un point
ring.face.two-dots: Deux points
ring.face.three-dots: Trois points
ring.face.two-cards: Deux cartes
ring.face.eye: L'œil

ring.sign.one-dot: Un point
ring.sign.two-dots: Deux points
ring.sign.three-dots: Trois points
ring.sign.one-card: Carte
ring.sign.life-token: Jeton Vie
ring.sign.discard-ring: Jeton Anneau
ring.sign.eye: L'œil
ring.sign.rider-1: Cavalier 1
ring.sign.rider-2: Cavalier 2
ring.sign.rider-3: Cavalier 3
ring.sign.rider-4: Cavalier 4
ring.sign.rider-5: Cavalier 5
ring.sign.rider-6: Cavalier 6

ring.resource.resource-card: Carte Ressource
ring.resource.draw-three: Piocher 3 cartes
ring.resource.three-shields: 3 boucliers
ring.resource.heal-two: 2 pas vers la lumière

ring.card.white: Carte Hobbit blanche
ring.card.grey: Carte Hobbit grise
ring.card.white-hiding: Carte Se cacher blanche
ring.card.white-fighting: Carte Combattre blanche
ring.card.white-friendship: Carte Amitié blanche
ring.card.white-travelling: Carte Voyager blanche
ring.card.white-wild: Carte Joker blanche
ring.card.grey-hiding: Carte Se cacher grise
ring.card.grey-travelling: Carte Voyager grise
ring.card.grey-fighting: Carte Combattre grise
ring.card.grey-friendship: Carte Amitié grise
ring.card.bill-the-pony: Bill le poney
ring.card.fire-brand: Brandon
ring.card.gandalfs-letter: Lettre de Gandalf
ring.card.barliman-butterbur: Poiredebeurré
ring.card-short.barliman-butterbur: Poiredebeurré
ring.card.glorfindel: Glorfindel
ring.card.tom-bombadil: Tom Bombadil
ring.card.strider: Grands-Pas
ring.card.farmer-maggot: Père Maggotte
ring.card.mithril: Mithril
ring.card.athelas: Athelas
ring.card.staff: Bâton
ring.card.miruvor: Miruvor
ring.card.sting: Dard
ring.card.glamdring: Glamdring
ring.card.anduril: Andúril
ring.card.boromir: Boromir
ring.card.aragorn: Aragorn
ring.card.legolas: Legolas
ring.card.gandalf: Gandalf
ring.card.gimli: Gimli
ring.card.book: Livre
ring.card.pipe: Pipe
ring.card.elessar: Elessar
ring.card.phial: Fiole
ring.card.lembas: Lembas
ring.card.belt: Ceinture
ring.card.arwen: Arwen
ring.card.galadriel: Galadriel
ring.card.box-of-earth: Boîte de terre
ring.card.bow: Arc
ring.card.elven-rope: Corde elfique
ring.card.elven-cloak: Cape elfique
ring.card.boat: Barque
ring.card.brooch: Broche
ring.card.ent-draught: Breuvage des Ents
ring.card.pipe-weed: Herbe à pipe
ring.card.treebeard: Sylvebarbe
ring.card.ents: Ents
ring.card.gandalf-the-white: Gandalf le Blanc
ring.card.shadowfax: Grispoil
ring.card.riders-of-rohan: Cavaliers du Rohan
ring.card.theoden: Théoden
ring.card.eomer: Éomer
ring.card.gollum: Gollum
ring.card.faramir: Faramir
ring.card.ghan: Ghân
ring.card.army-of-the-dead: Armée des Morts
ring.card.eowyn: Éowyn
ring.card.foresight: Prévoyance
ring.card.magic: Magie
ring.card.healing: Guérison
ring.card.guidance: Conseil
ring.card.persistence: Persévérance
ring.card.defiance: Défi
ring.card.integrity: Intégrité
ring.card.firestorm: Tempête de feu
ring.card.determination: Détermination
ring.card.valour: Vaillance
ring.card.impetuosity: Impétuosité
ring.card.bravery: Bravoure
ring.card.resourcefulness: Ingéniosité
ring.card.the-one-ring: L'Anneau Unique
ring.card.watchful-peace: Paix vigilante
ring.card.new-gandalf: Nouvelle carte Gandalf (boîte Sauron)
ring.card.improved-gandalf: Carte Gandalf améliorée (boîte Sauron)
ring.card.fellowship-frodo: Carte Communauté de Frodon
ring.card.fellowship-sam: Carte Communauté de Sam
ring.card.fellowship-pippin: Carte Communauté de Pippin
ring.card.fellowship-merry: Carte Communauté de Merry
ring.card.fellowship-fatty: Carte Communauté de Fatty
ring.card.resource-1: Carte Ressource 1
ring.card.resource-2: Carte Ressource 2
ring.card.resource-3: Carte Ressource 3
ring.card.resource-4: Carte Ressource 4
ring.card.resource-5: Carte Ressource 5
ring.card.resource-6: Carte Ressource 6
ring.card.nazgul-1: Carte Nazgûl 1
ring.card.nazgul-2: Carte Nazgûl 2
ring.card.nazgul-3: Carte Nazgûl 3
ring.card.nazgul-4: Carte Nazgûl 4
ring.card.nazgul-5: Carte Nazgûl 5
ring.card.nazgul-6: Carte Nazgûl 6
ring.card.nazgul-7: Carte Nazgûl 7
ring.card.nazgul-8: Carte Nazgûl 8
ring.card.nazgul-9: Carte Nazgûl 9

ring.foe.haradrim: Haradrim
ring.foe.dead-faces: Visages morts
ring.foe.grishnakh: Grishnákh
ring.foe.old-man-willow: Vieil Homme-Saule
ring.foe.variags-of-khand: Variags de Khand
ring.foe.gothmog: Gothmog
ring.foe.lagduf: Lagduf
ring.foe.dunlendings: Dunlendings
ring.foe.corsairs-of-umbar: Corsaires d'Umbar
ring.foe.southrons: Suderons
ring.foe.gorbags-company: Compagnie de Gorbag
ring.foe.orcs-of-the-white-hand: Orques de la Main Blanche
ring.foe.shagrats-patrol: Patrouille de Shagrat
ring.foe.wolf-riders: Chevaucheurs de loups
ring.foe.wargs: Ouargues
ring.foe.ugluk: Uglúk
ring.foe.morgul-rats: Rats de Morgul
ring.foe.hill-trolls: Trolls des collines
ring.foe.cave-trolls: Trolls des cavernes
ring.foe.olog-hai: Olag-hai
ring.foe.mountain-trolls: Trolls des montagnes
ring.foe.uruk-hai: Uruk-hai
ring.foe.wolves: Loups
ring.foe.easterlings: Orientaux
ring.foe.spiders-of-mirkwood: Araignées de la Forêt Noire
ring.foe.orcs-of-the-red-eye: Orques de l'Œil Rouge
ring.foe.muzgash: Muzgash
ring.foe.snaga: Snaga
ring.foe.barrow-wights: Êtres des Galgals
ring.foe.crebain-of-dunland: Crebain du Pays de Dun

ring.table-option.sauron: Case de départ de Sauron
ring.table-option.risk: Proposer les probabilités
ring.table-option.black_gate: Jouer avec la carte Porte Noire
ring.table-option.special_cards: Jouer avec les cartes L'Anneau Unique et Paix vigilante
ring.table-option.bearer_keeps_ties: Le porteur garde l'Anneau en cas d'égalité
ring.table-option.foe_limit_at_scenario_end: Huit ennemis font aussi perdre au tour qui termine le scénario
ring.table-option.foes_count_twice: Un ennemi revaincu après la Porte Noire compte deux fois
ring.table-option.resources_on_new_boards: Bree et Isengard reçoivent aussi des jetons Ressource
ring.table-option.resource_replaces_space: Un jeton Ressource remplace le gain de sa case
ring.table-option.tiles_activate_fully: Une tuile Sauron vaut une activation complète, et non mineure
ring.table-option.unpaid_symbol_eliminates: Un Hobbit qui ne peut pas payer un symbole d'une carte Sauron est éliminé
ring.table-option.cards_stop_activations: Ceinture, Mithril et Intégrité valent contre une activation complète
ring.table-option.push_back_after_turn: Le Cavalier Noir peut être repoussé après son demi-tour
ring.table-option.discarded_gollum_rolls: Défausser Gollum oblige à lancer le dé
ring.table-option.foe_after_rejection: Une tuile d'Activité après le rejet de la première tuile révèle un ennemi
