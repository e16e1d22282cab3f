thrones.units.footman:
  one: "{count} fantassin"
  other: "{count} fantassins"
thrones.units.knight:
  one: "{count} chevalier"
  other: "{count} chevaliers"
thrones.units.siege_engine:
  one: "{count} engin de siège"
  other: "{count} engins de siège"
thrones.units.ship:
  one: "{count} navire"
  other: "{count} navires"
thrones.units.list: "{units}"
thrones.units.none: 0 unité
finding.thrones.supply.limits.armies:
  one: Un ravitaillement de {level} nourrit des armées de {limits}, et non de {armies}. Cela fait {count} unité de trop.
  other: Un ravitaillement de {level} nourrit des armées de {limits}, et non de {armies}. Cela fait {count} unités de trop.

# The supply calculator
thrones.supply.allows: Un ravitaillement de {level} permet des armées de {limits}.
thrones.supply.remove:
  zero: Les armées sont dans les limites.
  one: Il faut retirer {count} unité.
  other: Il faut retirer {count} unités.
thrones.supply.way: Gardez {remains}.
thrones.supply.more-ways:
  one: Il existe {count} autre solution.
  other: Il existe {count} autres solutions.

# Strength
term.thrones.neutral.forces: la force neutre
term.thrones.routed.strength: "{units}, en déroute"
term.thrones.house-cards.timing.slain: "{units}, hors de combat par l'effet d'une carte"
term.thrones.siege-engine.strength.walls: "{units}, contre des murs"
term.thrones.siege-engine.strength.idle: "{units}, sans murs à attaquer"
term.thrones.fortification.knights:
  one: la fortification freine {count} chevalier
  other: la fortification freine {count} chevaliers
term.thrones.fortification.defence: la fortification
term.thrones.fortification.card-bonus: "{card} : la fortification annule le bonus des chevaliers"
term.thrones.march.modifier: l'ordre de marche
term.thrones.orders.defence: l'ordre de défense
term.thrones.westeros.rains-of-autumn: "{units}, sans effet sous les Pluies d'automne"
term.thrones.support.strength.order: l'ordre de soutien étoilé
term.thrones.support.strength.units: "{units} en soutien"
term.thrones.support.strength.from: "{units} en soutien depuis {area:le}"
term.thrones.house-cards.play: la carte Maison
term.thrones.house-cards.tywin:
  one: "{card}, avec {count} pion Pouvoir dépensé"
  other: "{card}, avec {count} pions Pouvoir dépensés"
term.thrones.house-cards.new-abilities.by-hand: "{card} : la capacité, calculée par la table"
term.thrones.blade.use: la lame d'acier valyrien
thrones.by-card.cancel-ability: "{card} annule la capacité de cette carte"
thrones.by-card.cancel-strength: "{victim} : force ramenée à 0 par {card}"
thrones.by-card.add-strength: "{card} : la capacité"
thrones.by-card.double-defence: "{card} : l'ordre de défense une seconde fois"
thrones.by-card.unit-bonus: "{card} : le bonus pour {units}"
thrones.by-card.silence-support: "{units} : soutien annulé par {card}"
thrones.by-card.block-blade: la lame d'acier valyrien, bloquée par {card}

# Abilities in words
thrones.ability.of: "{card} : {ability}"
thrones.ability.optional: "{effect} C'est facultatif."
thrones.ability.only.attacking: "{effect} En attaque seulement."
thrones.ability.only.defending: "{effect} En défense seulement."
thrones.ability.only.behind-on-throne: "{effect} Seulement contre une maison mieux placée sur la piste du Trône de Fer."
thrones.ability.when.win: "En cas de victoire : {effect}"
thrones.ability.when.loss: "En cas de défaite : {effect}"
thrones.ability.cancel-ability: La capacité de la carte adverse est sans effet.
thrones.ability.cancel-strength: La force de la carte adverse vaut 0.
thrones.ability.add-strength: Ajoutez {count} à votre force.
thrones.ability.add-swords:
  one: Ajoutez {count} épée.
  other: Ajoutez {count} épées.
thrones.ability.add-fortifications:
  one: Ajoutez {count} icône de fortification.
  other: Ajoutez {count} icônes de fortification.
thrones.ability.unit-bonus: Chacune de vos unités engagées vaut {count} de plus.
thrones.ability.unit-bonus.footman: Chacun de vos fantassins engagés vaut {count} de plus.
thrones.ability.unit-bonus.knight: Chacun de vos chevaliers engagés vaut {count} de plus.
thrones.ability.unit-bonus.siege_engine: Chacun de vos engins de siège engagés vaut {count} de plus.
thrones.ability.unit-bonus.ship: Chacun de vos navires engagés vaut {count} de plus.
thrones.ability.double-defence: Votre ordre de défense compte double.
thrones.ability.silence-support: Les soutiens de votre adversaire valent 0.
thrones.ability.silence-support.footman: Les fantassins qui soutiennent votre adversaire valent 0.
thrones.ability.silence-support.knight: Les chevaliers qui soutiennent votre adversaire valent 0.
thrones.ability.silence-support.siege_engine: Les engins de siège qui soutiennent votre adversaire valent 0.
thrones.ability.silence-support.ship: Les navires qui soutiennent votre adversaire valent 0.
thrones.ability.block-blade: Votre adversaire ne peut pas utiliser la lame d'acier valyrien.
thrones.ability.spend-power: Dépensez autant de pions Pouvoir que vous voulez. Leur nombre est la force de la carte.
thrones.ability.remove-defence: Retirez l'ordre de défense adverse de la zone du combat.
thrones.ability.destroy-unit: Détruisez une unité adverse engagée.
thrones.ability.destroy-unit.footman: Détruisez un fantassin adverse engagé.
thrones.ability.destroy-unit.knight: Détruisez un chevalier adverse engagé.
thrones.ability.destroy-unit.siege_engine: Détruisez un engin de siège adverse engagé.
thrones.ability.destroy-unit.ship: Détruisez un navire adverse engagé.
thrones.ability.upgrade-footman: Promouvez en chevalier un de vos fantassins engagés.
thrones.ability.gain-power:
  one: Gagnez {count} pion Pouvoir.
  other: Gagnez {count} pions Pouvoir.
thrones.ability.recover-card: Reprenez une autre carte dans votre défausse.
thrones.ability.discard-card:
  zero: "Choisissez une carte dans la main adverse : elle est défaussée."
  one: Payez {count} pion Pouvoir pour faire défausser à votre adversaire la carte de votre choix.
  other: Payez {count} pions Pouvoir pour faire défausser à votre adversaire la carte de votre choix.
thrones.ability.remove-order.opponent: Retirez un ordre de votre adversaire, n'importe où.
thrones.ability.remove-order.opponent.kinds: "Retirez un ordre de votre adversaire, n'importe où. Ordres concernés : {kinds}."
thrones.ability.remove-order.adjacent: Retirez un ordre adjacent au combat.
thrones.ability.remove-order.adjacent.kinds: "Retirez un ordre adjacent au combat. Ordres concernés : {kinds}."
thrones.ability.remove-order.anywhere: Retirez un ordre, n'importe où.
thrones.ability.remove-order.anywhere.kinds: "Retirez un ordre, n'importe où. Ordres concernés : {kinds}."
thrones.ability.order.march: marche
thrones.ability.order.defence: défense
thrones.ability.order.support: soutien
thrones.ability.order.raid: raid
thrones.ability.order.consolidate: consolidation de pouvoir
thrones.ability.take-token: Prenez à votre adversaire le trône, la lame ou le corbeau, jusqu'au prochain Choc des rois.
thrones.ability.march-again: Votre ordre de marche suit l'armée, et peut resservir.
thrones.ability.by-hand: La table applique elle-même cette capacité.

# The battle calculator
thrones.battle.own-words: "{words}"
thrones.battle.attacker: l'attaquant
thrones.battle.defender: le défenseur
thrones.battle.title.attacker: Attaquant
thrones.battle.title.defender: Défenseur
thrones.battle.title.neutral: Force neutre
thrones.battle.verdict.tie: "{attack} contre {defence}. La maison la mieux placée sur la piste des Fiefs l'emporte."
thrones.battle.verdict.strength.attacker: L'attaquant l'emporte, {attack} contre {defence}.
thrones.battle.verdict.strength.defender: Le défenseur l'emporte, {defence} contre {attack}.
thrones.battle.verdict.fiefdoms.attacker: "{attack} contre {defence}. Mieux placé aux Fiefs, l'attaquant l'emporte."
thrones.battle.verdict.fiefdoms.defender: "{attack} contre {defence}. Mieux placé aux Fiefs, le défenseur l'emporte."
thrones.battle.verdict.last-unit.attacker: "Le défenseur n'a plus d'unité : l'attaquant l'emporte."
thrones.battle.verdict.last-unit.defender: "L'attaquant n'a plus d'unité : le défenseur l'emporte."
thrones.battle.verdict.neutral.attacker: "{attack} contre {defence}, cela suffit. La force neutre est détruite."
thrones.battle.verdict.neutral.defender: "{attack} contre {defence}, cela ne suffit pas. La marche est interdite."
thrones.battle.casualties.attacker:
  zero: L'attaquant ne perd aucune unité sous les épées.
  one: L'attaquant perd {count} unité sous les épées.
  other: L'attaquant perd {count} unités sous les épées.
thrones.battle.casualties.defender:
  zero: Le défenseur ne perd aucune unité sous les épées.
  one: Le défenseur perd {count} unité sous les épées.
  other: Le défenseur perd {count} unités sous les épées.
thrones.battle.destroyed:
  one: "{count} unité ne peut pas battre en retraite, et est détruite."
  other: "{count} unités ne peuvent pas battre en retraite, et sont détruites."
thrones.battle.slain.attacker: La capacité de la carte adverse coûte {units} à l'attaquant.
thrones.battle.slain.defender: La capacité de la carte adverse coûte {units} au défenseur.
finding.thrones.support.land-and-sea: "Les unités terrestres ne peuvent pas soutenir un combat en mer : {supporter}."
finding.thrones.port.support: "Les navires au port ne soutiennent qu'un combat dans la mer de ce port : {supporter}."
finding.thrones.neutral.attack.too-weak: Une force de {attack} ne suffit pas contre une force neutre de {neutral}.
finding.thrones.fortification.where.sea-battle: Il n'y a pas de fortification en mer.
finding.thrones.march.terrain.castle-at-sea: Une zone maritime n'a ni ville ni forteresse.
finding.thrones.march.terrain.at-sea: Seuls les navires vont en mer ou au port, or {side} y a {units}.
finding.thrones.march.terrain.on-land: Les navires ne vont pas à terre, or {side} y a {units}.
finding.thrones.routed.march.attack: "Les unités en déroute ne peuvent pas marcher, ni donc attaquer : {units}."
finding.thrones.march.modifier.value: Un ordre de marche donne −1, 0 ou +1, et non {value}.
finding.thrones.orders.defence.value: Un ordre de défense donne +1 ou +2, et non {value}.
finding.thrones.support.strength.value: Un ordre de soutien donne 0 ou +1, et non {value}.
finding.thrones.tracks.fiefdoms.place: "La piste des Fiefs compte au plus {last} rangs : {side} ne peut pas être au rang {place}."
finding.thrones.tracks.fiefdoms.shared: Deux maisons ne peuvent pas partager le rang {place} sur la piste des Fiefs.
finding.thrones.supply.limits.largest: Aucun ravitaillement ne nourrit une armée de plus de {largest}, et {side} a {count} unités.
finding.thrones.combat.steps.no-units: Un combat demande des unités des deux côtés, et {side} n'en a aucune.
finding.thrones.port.capacity.supporting: Un port abrite au plus {most} navires, et non {count}.
finding.thrones.neutral.no-cards.card: On ne joue pas de carte Maison contre une force neutre.
finding.thrones.neutral.no-cards.blade: La lame d'acier valyrien ne sert pas contre une force neutre.
finding.thrones.neutral.no-cards.support: Personne ne peut soutenir une force neutre.
finding.thrones.neutral.forces.alone: Une force neutre est seule, sans unité, ordre ni fortification.
finding.thrones.blade.use.both: "Il n'y a qu'une lame d'acier valyrien : un seul camp peut l'utiliser."
finding.thrones.house-cards.play.one-house: Les deux cartes sont de la même maison, qui ne peut pas se combattre elle-même.
finding.thrones.house-cards.new-set.mixed: On ne mélange jamais les anciennes et les nouvelles cartes Maison.

# The outlook
thrones.outlook.blade: Le détenteur de la lame l'utilise chaque fois qu'elle change le résultat.
thrones.outlook.unknown-cards:
  one: "Cette carte n'a pas encore été saisie, donc rien n'est sûr contre elle : {cards}."
  other: "Ces cartes n'ont pas encore été saisies, donc rien n'est sûr contre elles : {cards}."
thrones.outlook.spend-power: "{card} compte comme si tout le pouvoir disponible ({count}) était dépensé."
thrones.outlook.by-hand: La capacité de la carte {card} est calculée par la table, et n'est pas comptée ici.
thrones.outlook.left-out: "Non compté ici, saisissez donc son effet vous-même : {card}. {ability}"
thrones.outlook.no-throne: "Non compté tant que vous n'indiquez pas qui est le plus haut au Trône de Fer : {card}."
thrones.outlook.no-retreat: Les unités perdues faute de retraite, ou de ravitaillement en chemin, ne sont pas comptées.
thrones.outlook.unconfirmed-cards: "Compté avec des valeurs non confirmées : {cards}."
thrones.outlook.hearsay: "Selon une critique, {card} a une force de {strength} et cette capacité : {abilities}"
thrones.outlook.game-over: "Les autres déplacements de cette marche font gagner {house} : le combat n'a pas lieu."
thrones.outlook.ties: "Les rangs aux Fiefs ne sont pas indiqués : une égalité ne compte pas comme victoire."
thrones.outlook.at-random: Si l'adversaire offre trois de ses cartes au hasard
thrones.outlook.at-worst: Si l'adversaire connaissait vos trois cartes, et leur opposait ses trois meilleures
thrones.outlook.uncounted: "Un soutien est possible depuis ces zones, et n'est pas compté : {areas:le}."
thrones.outlook.unknown-order: L'ordre sur {area:le} n'a pas été indiqué, et n'est pas compté comme une défense.

# The effects that an ability can be put together from
thrones.effect.add-strength: Plus de force
thrones.effect.add-swords: Plus d'épées
thrones.effect.add-fortifications: Plus d'icônes de fortification
thrones.effect.unit-bonus: Un bonus par unité
thrones.effect.spend-power: De la force contre du pouvoir
thrones.effect.double-defence: L'ordre de défense compte double
thrones.effect.cancel-ability: Annuler la capacité adverse
thrones.effect.cancel-strength: Annuler la force de la carte adverse
thrones.effect.silence-support: Annuler les soutiens adverses
thrones.effect.block-blade: Bloquer la lame
thrones.effect.remove-defence: Retirer l'ordre de défense
thrones.effect.destroy-unit: Détruire une unité
thrones.effect.upgrade-footman: Promouvoir un fantassin
thrones.effect.gain-power: Gagner du pouvoir
thrones.effect.recover-card: Reprendre une carte
thrones.effect.discard-card: Défausser une carte adverse
thrones.effect.remove-order: Retirer un ordre
thrones.effect.take-token: Prendre trône, lame ou corbeau
thrones.effect.march-again: Marcher de nouveau
thrones.effect.by-hand: Autre chose, fait à la main
thrones.moment.reveal: À la révélation
thrones.moment.win: En cas de victoire
thrones.moment.loss: En cas de défaite
thrones.condition.attacking: En attaque
thrones.condition.defending: En défense
thrones.condition.behind-on-throne: Contre une maison mieux placée au Trône de Fer
thrones.reach.opponent: De l'adversaire, n'importe où
thrones.reach.adjacent: Adjacent au combat
thrones.reach.anywhere: De toute autre maison, n'importe où
