# A battle on the tablet and on phones
thrones.fight.wins-ties.attacker: Attaquant, gagne à égalité
thrones.fight.wins-ties.defender: Défenseur, gagne à égalité
thrones.fight.go-on: Continuer
thrones.fight.order-in: L'ordre sur {area:le}
thrones.fight.no-defence: Pas de défense
thrones.fight.support.backs: "{area} : soutien à {house}"
thrones.fight.support.star: Étoilé, +1
thrones.fight.support.declined: "{house} le refuse"
thrones.fight.support.unknown: Pour chaque zone voisine qui a un ordre de soutien, touchez la maison soutenue.
thrones.fight.support.done:
  zero: Aucun soutien
  one: Continuer avec {count} soutien
  other: Continuer avec {count} soutiens
thrones.fight.show: Révéler les cartes
thrones.fight.your-card:
  one: Quelle carte jouez-vous contre {house} ?
  other: Quelles sont les {count} cartes que vous offrez contre {house} ?
thrones.fight.lay:
  one: La poser face cachée
  other: Les poser face cachée
thrones.fight.lay.for: Face cachée pour {house}
thrones.fight.face-down: Une carte face cachée
thrones.fight.choosing: On attend {house}
thrones.fight.chosen: "{house} a choisi"
thrones.fight.choose-again: Choisir à nouveau ici
thrones.fight.keep-face-down: "Garder le choix caché"
thrones.fight.draw: "{house} tire l'une de ces cartes."
thrones.fight.draw.place: Tirer la carte {place} de {house}
thrones.fight.three-cards: Touchez la carte tirée. Pour tirer à l'écran, touchez-en trois et posez-les face cachée.
thrones.fight.blank-cards: Pour une carte pas encore saisie, touchez une carte vierge. Vous la saisirez une fois révélée.
thrones.fight.discards:
  one: "{count} carte dans la défausse"
  other: "{count} cartes dans la défausse"
thrones.fight.new-card: "{house} a joué une carte inconnue de l'arbitre. Que montre-t-elle ?"
thrones.fight.new-card.kept: "Mon exemplaire retient la carte : vous ne la saisissez qu'une fois."
thrones.fight.ability: Comment {house} utilise-t-il {card} ?
thrones.fight.skip: Ne pas l'utiliser
thrones.fight.power: Pouvoir à dépenser
thrones.fight.by-hand: Si la capacité modifie le plateau, saisissez-le après le combat avec « Ajuster au plateau ».
thrones.fight.by-hand.strength: Ce qu'elle ajoute à la force
thrones.fight.blade.with: Utilise la lame
thrones.fight.blade.use: Utiliser la lame
thrones.fight.blade.keep: La garder
thrones.fight.blade.late: Lame utilisée ?
thrones.fight.retreat.hint: Touchez une zone éclairée. Les autres disent pourquoi elles sont fermées.
thrones.fight.retreat.late: "Autre retraite ?"
thrones.fight.retreat.instead: "Où la maison {house} a-t-elle battu en retraite depuis {area:le} ?"
thrones.fight.retreat.instead.hint: "Touchez cette zone sur la carte, même si elle n'est pas éclairée."
thrones.fight.retreat.nowhere: "Nulle part, tout est perdu"
thrones.fight.retreat.losses:
  one: Quelle unité est perdue en route vers {area:le} ?
  other: Quelles sont les {count} unités perdues en route vers {area:le} ?

# House cards
thrones.cards.strength: Force
thrones.cards.strength-of: Force {strength}
thrones.cards.swords:
  one: "{count} épée"
  other: "{count} épées"
thrones.cards.swords.label: Épées
thrones.cards.fortifications:
  one: "{count} icône de fortification"
  other: "{count} icônes de fortification"
thrones.cards.fortifications.label: Icônes de fortification
thrones.cards.blank: Pas encore saisie
thrones.cards.name: Nom, si vous voulez
thrones.cards.add-ability: Ajouter une capacité
thrones.cards.remove: Retirer cette capacité
thrones.cards.any-unit: Toute unité
thrones.cards.always: Dans tout combat
thrones.cards.field.amount: Combien
thrones.cards.field.price: Pouvoir à payer
thrones.cards.field.unit: Quelles unités
thrones.cards.field.orders: Quels ordres (tous, si aucun n'est choisi)
thrones.cards.field.reach: L'ordre de qui
thrones.cards.field.when: Quand elle agit
thrones.cards.field.only: Dans quels combats
thrones.cards.field.optional: Son propriétaire peut y renoncer
thrones.cards.save: Enregistrer la carte
thrones.cards.forget: Oublier nos changements
thrones.cards.discard: "Abandonner les changements"
thrones.cards.agree: "Notre carte est identique"
thrones.cards.unsaved: "Saisie commencée, pas encore enregistrée : {cards}."
thrones.cards.set: Série de cartes
thrones.cards.set.base: Jeu de base
thrones.cards.set.new: Nouvelles cartes
thrones.cards.box.base: Touchez une carte pour la corriger. Un point d'interrogation signale des valeurs tirées d'une seule source.
thrones.cards.box.new: Nous ne connaissons pas les valeurs de ces cartes. Touchez une carte vierge pour en saisir une de votre boîte, maintenant ou la première fois qu'elle est jouée.

# The outlook
thrones.odds.title: Pronostic
thrones.odds.for: Le pronostic pour {area:le}
thrones.odds.suppose: "Les autres ordres ne comptent que si vous les supposez ici."
thrones.odds.with-march: "Calculé avec {order}."
thrones.odds.any-card: "{house} est sûr de gagner avec n'importe quelle carte."
thrones.odds.sure:
  one: "{house} est sûr de gagner avec {cards}."
  other: "{house} est sûr de gagner avec chacune de ces cartes : {cards}."
thrones.odds.needed:
  one: "{house} n'est pas sûr de gagner. Avec {more} de force en plus, il le serait en jouant {cards}."
  other: "{house} n'est pas sûr de gagner. Avec {more} de force en plus, il le serait avec chacune de ces cartes : {cards}."
thrones.odds.never: "{house} n'est pas sûr de gagner, et nous ne pouvons pas dire quelle force il lui faudrait."
thrones.odds.last-unit: "Aucune force n'assure la victoire à {house}, car une carte peut détruire sa dernière unité."
thrones.odds.certain: sûr
thrones.odds.against: Si {house} joue
thrones.odds.win: Victoire
thrones.odds.loss: Défaite
thrones.odds.open: Égalité
thrones.odds.blade: Avec la lame
thrones.odds.slays: détruit {count}
thrones.odds.loses: perd {count}
thrones.odds.key: Chaque ligne est une carte de {house}, chaque colonne une carte de {opponent}. Une coche est une victoire de {house} et une croix une défaite, avec les deux totaux et les unités qu'il détruit ou perd.
thrones.odds.key.short: † compte les unités détruites, et − les unités perdues.
thrones.odds.chances: Les chances de gagner, quand une carte sur trois est tirée
thrones.odds.best-offer: "La meilleure offre : {cards}"
thrones.odds.own-offer: "Votre offre : {cards}"
thrones.odds.percent: "{percent} %"
thrones.odds.try: Touchez trois de vos cartes ci-dessous pour voir leurs chances.
thrones.odds.no-chances: Les chances du tirage parmi trois cartes seront calculées une fois les cartes saisies.

# The battle calculator
thrones.calc.battle: Combat
thrones.calc.begin: Touchez les unités des deux camps.
thrones.calc.wins: gagne
thrones.calc.reset: Recommencer
thrones.calc.ground: Lieu du combat
thrones.calc.castle: Ville ou forteresse
thrones.calc.fortification: Fortification
thrones.calc.sea: En mer
thrones.calc.neutral-force: Force neutre
thrones.calc.rains: Pluies d'automne
thrones.calc.units: Unités
thrones.calc.routed: En déroute
thrones.calc.one-more: "{what} : {count}. Plus un"
thrones.calc.no-order: Aucun
thrones.calc.support: Soutien
thrones.calc.from.land: Terre
thrones.calc.from.sea: Mer
thrones.calc.from.port: Port
thrones.calc.support.land: Soutien depuis la terre
thrones.calc.support.sea: Soutien depuis la mer
thrones.calc.support.port: Soutien depuis un port
thrones.calc.support.remove: Retirer ce soutien
thrones.calc.card: Carte Maison
thrones.calc.card.attacker: La carte de l'attaquant
thrones.calc.card.defender: La carte du défenseur
thrones.calc.by-name: Par nom
thrones.calc.no-card: Retirer la carte
thrones.calc.icons: Ses icônes
thrones.calc.blank-cards: Touchez une carte vierge pour la saisir d'après votre exemplaire.
thrones.calc.tracks: Pistes
thrones.calc.blade: Lame
thrones.calc.higher.fiefdoms: Devant aux Fiefs
thrones.calc.higher.throne: Devant au Trône de Fer
thrones.calc.hands: Les cartes en main, et la façon de les jouer
thrones.calc.three-cards: Chaque camp offre trois cartes, dont une est tirée

# The supply calculator
thrones.calc.supply: Ravitaillement
thrones.calc.barrels: Tonneaux (au-delà de {most}, comptez {most})
thrones.calc.supply-train: Tonneaux dans la zone d'un convoi
thrones.calc.lone-units: Une unité seule n'est pas une armée, et se passe de ravitaillement.
thrones.calc.armies: Vos armées
thrones.calc.armies.hint: Ajoutez chacune de vos armées pour voir si elles tiennent, et ce qu'il faudrait retirer.
thrones.calc.add-army: Ajouter une armée de
thrones.calc.take-away: Retirer cette armée de {count}
thrones.calc.take-away.hint: Touchez une armée pour la retirer.
thrones.calc.ways:
  one: La solution
  other: "{count} solutions"
thrones.calc.ways.key: Chaque groupe est une solution. Une croix est une unité retirée.
