# A battle in a tracked game: its questions
question.thrones.battle.support: Qui apporte son soutien dans le combat pour {area:le} ?
question.thrones.battle.support-and-defence: Qui apporte son soutien dans le combat pour {area:le}, et la zone a-t-elle un ordre de défense ?
question.thrones.battle.defence: Y a-t-il un ordre de défense sur {area:le} ?
question.thrones.battle.cards: "Quelles cartes {attacker} et {defender} jouent-ils dans le combat pour {area:le} ?"
question.thrones.battle.drawn-cards: "{attacker} et {defender} présentent chacun trois cartes dans le combat pour {area:le}. Lesquelles sont tirées ?"
question.thrones.battle.read-cards:
  one: "L'arbitre ne connaît pas cette carte : {cards}. Que montre-t-elle ?"
  other: "L'arbitre ne connaît pas ces cartes : {cards}. Que montrent-elles ?"
question.thrones.battle.ability: "{house} a joué {card}. {ability}"
question.thrones.battle.blade: La lame d'acier valyrien ferait gagner ce combat. {house} l'utilise-t-il ?
question.thrones.battle.casualties:
  one: Quelle unité {house} perd-il ?
  other: "{house} perd {count} unités. Lesquelles ?"
thrones.fight.retreat.supply: Pourquoi une retraite peut coûter des unités
question.thrones.battle.retreat:
  zero: Où {house} bat-il en retraite avec {units} ?
  one: Où {house} bat-il en retraite avec {units}, et quelle unité perd-il en route ?
  other: Où {house} bat-il en retraite avec {units}, et quelles sont les {count} unités perdues en route ?

# Ways to use an ability
thrones.choice.nothing: ne rien faire
thrones.choice.use: appliquer la capacité
thrones.choice.destroy-unit: détruire {units}
thrones.choice.upgrade-footman: promouvoir un fantassin en chevalier
thrones.choice.recover-card: reprendre {card}
thrones.choice.discard-card: faire défausser {card}
thrones.choice.remove-order: retirer l'ordre sur {area:le}
thrones.choice.remove-one-time: retirer l'ordre unique sur {area:le}
thrones.choice.take-token.iron-throne: prendre le Trône de Fer
thrones.choice.take-token.fiefdoms: prendre la lame d'acier valyrien
thrones.choice.take-token.kings-court: prendre le corbeau messager
thrones.choice.spend-power:
  one: dépenser {count} pion Pouvoir
  other: dépenser {count} pions Pouvoir
thrones.choice.by-hand:
  zero: appliquer la capacité à la main
  one: modifier la force de {count}
  other: modifier la force de {count}

# The log
story.thrones.battle.and-then: "{first} {second}"
story.thrones.battle.goes-on: Le combat continue.
story.thrones.support:
  one: "{house} reçoit un soutien depuis {areas:le}."
  other: "{house} reçoit des soutiens depuis {areas:le}."
story.thrones.support.declined: Le soutien offert depuis {areas:le} est refusé.
story.thrones.support.none: Aucun soutien dans le combat pour {area:le}.
story.thrones.pick-card:
  one: "{house} a choisi une carte."
  other: "{house} a choisi {count} cartes."
story.thrones.card: "{house} joue {card}."
story.thrones.read-cards: "Une nouvelle carte est saisie."
story.thrones.use-ability: "{house} utilise {card} pour {choice}."
story.thrones.skip-ability: "{house} renonce à la capacité de sa carte {card}."
story.thrones.blade.used: "{house} utilise la lame d'acier valyrien."
story.thrones.blade.announced: "{house} compte utiliser la lame d'acier valyrien."
story.thrones.blade.kept: "{house} garde la lame d'acier valyrien."
story.thrones.casualties: "Les épées font perdre {units} à {house}."
story.thrones.battle.strength: "{winner} bat {loser} sur {area:le}, {high} contre {low}."
story.thrones.battle.fiefdoms: "{winner} bat {loser} sur {area:le}, à {high} partout, grâce à son rang aux Fiefs."
story.thrones.battle.last-unit: "{winner} l'emporte sur {area:le}, où {loser} n'a plus d'unité."
story.thrones.battle.neutral: "{winner} bat la force neutre sur {area:le}, {high} contre {low}."
story.thrones.battle.lost: "Le combat coûte {units} à {house}."
story.thrones.battle.lost.supply: "{house} perd {units}, faute de ravitaillement pour sa retraite."
story.thrones.battle.lost.partly-supply: "Le combat coûte {units} à {house}, dont {unsupplied} faute de ravitaillement."
story.thrones.battle.retreat: "{house} bat en retraite vers {area:le}."
story.thrones.battle.retreat-instead: "{house} bat plutôt en retraite vers {area:le}."
story.thrones.fortify: "{house} construit une fortification sur {area:le}."

# Findings
finding.thrones.support.declare.both-sides: "Les unités sur {area:le} ne peuvent pas soutenir les deux camps."
finding.thrones.support.declare.against-itself: "{house} ne peut pas soutenir son propre adversaire depuis {area:le}."
finding.thrones.support.adjacent.itself: "Les unités sur {area:le} livrent ce combat, et ne peuvent pas aussi le soutenir."
finding.thrones.support.adjacent.empty: Il n'y a aucune unité sur {area:le} pour apporter un soutien.
finding.thrones.support.adjacent.no-order: Il n'y a pas d'ordre de soutien sur {area:le}.
finding.thrones.support.adjacent.apart: "Il n'y a pas de frontière entre {one:le} et {other:le} : ce soutien est impossible."
finding.thrones.neutral.attack.at-best: Avec tous les soutiens possibles, la marche atteint {attack}. La force neutre vaut {neutral}.
finding.thrones.neutral.attack.unsupported: "Une force de {attack} ne suffit pas contre une force neutre de {neutral}. Sans autre soutien, la marche est interdite : annulez-la."
finding.thrones.neutral.attack.unconfirmed: "Pour nous, cette force neutre vaut {neutral}, sans confirmation, et la marche atteint {attack}. La vôtre vaut-elle {attack} ou moins ?"
finding.thrones.house-cards.play.no-such-card: Il n'existe pas de carte Maison « {card} ».
finding.thrones.house-cards.play.not-own: "{card} ne fait pas partie des cartes de {house}."
finding.thrones.house-cards.play.not-fighting: "{house} ne livre pas ce combat, et ne joue donc pas de carte."
finding.thrones.house-cards.play.number: Chaque camp joue exactement une carte Maison.
finding.thrones.house-cards.play.missing: "{house} n'a pas choisi de carte Maison, et doit en jouer une."
finding.thrones.house-cards.new-set.other-set: "{card} appartient à la série de cartes Maison qui n'est pas en jeu."
finding.thrones.house-cards.new-set.unread: "{cards} : l'arbitre a besoin de la force, des épées et des fortifications."
finding.thrones.house-cards.discard.discarded: "{card} se trouve dans la défausse de {house}."
finding.thrones.house-cards.timing.not-allowed: "Avec {card}, {house} ne peut pas choisir ceci : {choice}. La carte dit : {ability}"
finding.thrones.house-cards.timing.which: "Indiquez comment {house} utilise {card}. Au choix : {choices}."
finding.thrones.house-cards.timing.compulsory: "{house} doit utiliser la capacité de sa carte {card}. Elle dit : {ability}"
finding.thrones.random-cards.draw.number: "Chaque camp présente exactement trois cartes Maison différentes."
finding.thrones.random-cards.draw.which: Indiquez laquelle des {count} cartes de {house} est tirée.
finding.thrones.blade.use.not-fighting: "{house} détient la lame d'acier valyrien, et ne livre pas ce combat."
finding.thrones.blade.use.in-vain: La lame d'acier valyrien ne change rien à ce combat, mais ne pourra plus servir ce tour-ci.
finding.thrones.blade.use.spent: "{house} a déjà utilisé la lame d'acier valyrien ce tour-ci."
finding.thrones.casualties.choice.not-there: "{house} n'a pas ces unités. Dans ce combat, il a : {units}."
finding.thrones.casualties.swords:
  one: Les épées font perdre {count} unité à {house}, et non {chosen}.
  other: Les épées font perdre {count} unités à {house}, et non {chosen}.
finding.thrones.routed.casualties: "Les unités en déroute ne peuvent pas être choisies comme pertes : {units}."
finding.thrones.siege-engine.casualties: Un engin de siège ne peut pas être choisi comme perte.
finding.thrones.retreat.nowhere: "{house} peut battre en retraite, et doit donc le faire : {areas:le}."
finding.thrones.retreat.nowhere.unconfirmed: "Sur notre carte, non confirmée ici, un passage mène {area:de} {others:à}, où la retraite coûterait moins d'unités. Ce passage manque-t-il sur la vôtre ?"
finding.thrones.retreat.attacker.elsewhere: "Un attaquant vaincu retourne d'où il vient : {origin}."
finding.thrones.retreat.defender.stays: Le vaincu ne peut pas rester sur {area:le}.
finding.thrones.retreat.defender.terrain: "Les unités terrestres reculent par la terre et les navires par l'eau : pas de retraite vers {area:le}."
finding.thrones.retreat.defender.apart: Impossible d'atteindre {other:le} depuis {one:le}, ni par une frontière ni par navire.
finding.thrones.retreat.defender.origin: "L'attaque a été lancée depuis {area:le} : le défenseur ne peut pas y battre en retraite."
finding.thrones.retreat.defender.neutral: Une force neutre occupe {area:le}.
finding.thrones.retreat.defender.held: "{house} tient {area:le}."
finding.thrones.retreat.defender.manned: "{house} a des unités sur {area:le}. Si vous passez outre, elles quittent le plateau."
finding.thrones.retreat.supply.not-there: "Seules ces unités battent en retraite : {units}."
finding.thrones.retreat.supply.dearer:
  one: "Une retraite vers {area:le} coûte {count} unité. Il faut aller là où elle n'en coûte que {least} : {others:le}."
  other: "Une retraite vers {area:le} coûte {count} unités. Il faut aller là où elle n'en coûte que {least} : {others:le}."
finding.thrones.retreat.supply.losses:
  zero: "Une retraite vers {area:le} ne coûte aucune unité : on ne peut pas en sacrifier."
  one: Une retraite vers {area:le} coûte {count} unité, et non {chosen}. Indiquez laquelle.
  other: Une retraite vers {area:le} coûte {count} unités, et non {chosen}. Indiquez lesquelles.
finding.thrones.combat.steps.no-battle: Cette étape fait partie d'un combat, et aucun n'est en cours.
finding.thrones.combat.steps.unfinished: Un combat est en cours. Terminez-le ou annulez-le avant de passer à une autre étape.
finding.thrones.combat.steps.misfit: Le combat ne correspond pas à cette position. Annulez-le, puis ressaisissez la marche.
finding.thrones.fortification.build.no-units: Il n'y a aucune unité sur {area:le} pour construire une fortification.
finding.thrones.fortification.build.no-order: Une fortification demande un ordre de consolidation, et il n'y en a pas sur {area:le}.
finding.thrones.fortification.where.water: Les fortifications se construisent à terre, donc pas sur {area:le}.
finding.thrones.fortification.where.second: Il y a déjà une fortification sur {area:le}.
finding.thrones.fortification.limit: Les {most} fortifications sont toutes sur le plateau.
finding.thrones.fortification.limit.too-many: La boîte contient {most} fortifications, et il y en a {count} sur le plateau.
finding.thrones.fortification.limit.turn-order:
  one: Il reste {count} fortification, et l'ordre du tour donne la priorité à {houses}.
  other: Il reste {count} fortifications, et l'ordre du tour donne la priorité à {houses}.
finding.thrones.fortification.loss: La fortification sur {area:le} aurait dû disparaître avec la dernière unité.

# The steps
thrones.step.battle-support: Soutiens du combat
thrones.step.battle-cards: Cartes Maison
thrones.step.battle-reveal: Lecture d'une nouvelle carte Maison
thrones.step.battle-ability: Capacité d'une carte Maison
thrones.step.battle-blade: La lame d'acier valyrien
thrones.step.battle-result: Résultat du combat
thrones.step.battle-casualties: Pertes
thrones.step.battle-retreat: Retraite
thrones.step.battle-end: Fin du combat
