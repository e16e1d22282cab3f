thrones.chapter: Tour {round}

thrones.step.westeros: Cartes Westeros
thrones.step.winter: L'hiver vient
thrones.step.supply: Ravitaillement
thrones.step.reconcile: Réduction des armées
thrones.step.mustering: Recrutement
thrones.step.muster: Recrutement
thrones.step.auction: Enchère pour une piste
thrones.step.tie: Égalité à départager
thrones.step.crowns: Le Jeu des trônes
thrones.step.wildlings: Attaque des sauvageons
thrones.step.wildling-reward: Récompense de la Garde de Nuit
thrones.step.wildling-losses: Pertes face aux sauvageons
thrones.step.fill-queue: Rangées Westeros à compléter
thrones.step.planning: Programmation
thrones.step.raven: Le corbeau
thrones.step.raids: Raids
thrones.step.marches: Marches
thrones.step.port-capture: Prise d'un port
thrones.step.consolidate: Consolidation de pouvoir
thrones.step.round-end: Fin du tour
thrones.step.game-over: Fin de la partie

thrones.jump.westeros: Cartes Westeros
thrones.jump.supply: Ravitaillement
thrones.jump.mustering: Recrutement
thrones.jump.auction-iron-throne: Mises pour le Trône de Fer
thrones.jump.auction-fiefdoms: Mises pour les Fiefs
thrones.jump.auction-kings-court: Mises pour la Cour royale
thrones.jump.crowns: Le Jeu des trônes
thrones.jump.wildlings: Attaque des sauvageons
thrones.jump.planning: Programmation
thrones.jump.raids: Raids
thrones.jump.marches: Marches
thrones.jump.consolidate: Consolidation de pouvoir
thrones.jump.game-over: Fin de la partie

thrones.ask.westeros: Quelles sont les trois cartes Westeros révélées ?
thrones.ask.westeros.foretold: Résolvez la première carte de chaque rangée.
thrones.ask.winter: "L'hiver vient : remélangez cette carte dans le paquet {deck}, puis piochez. Quelle carte sort ?"
thrones.ask.fill-queue:
  one: Quelle carte complète les rangées Westeros ?
  other: Quelles sont les {count} cartes qui complètent les rangées Westeros ?
thrones.ask.reconcile:
  one: Quelles unités {houses} retire-t-il pour respecter son ravitaillement ?
  other: Quelles unités {houses} retirent-ils pour respecter leur ravitaillement ?
thrones.ask.muster:
  one: Que recrute {houses} ?
  other: Que recrutent {houses} ?
thrones.ask.auction: Combien chaque maison mise-t-elle pour la piste « {track} » ?
thrones.ask.wildlings: Les sauvageons attaquent avec une force de {strength}. Combien chaque maison mise-t-elle ?
thrones.ask.tie: Comment {holder} départage-t-il les mises égales pour la piste « {track} » ?
thrones.ask.tie.highest: Parmi les plus fortes mises, qui {holder} récompense-t-il ?
thrones.ask.tie.lowest: Parmi les plus faibles mises, qui {holder} désigne-t-il pour perdre 4 points ?
thrones.ask.wildling-reward: Quelle carte Maison {house} reprend-il ?
thrones.ask.wildling-losses:
  one: Quelles unités {houses} perd-il face aux sauvageons ?
  other: Quelles unités {houses} perdent-ils face aux sauvageons ?
thrones.ask.planning: Posez vos ordres face cachée. Tout le monde est prêt à révéler ?
thrones.ask.raven: "{house} échange-t-il un ordre grâce au corbeau ?"
thrones.ask.raid: Où {house} lance-t-il un raid ?
thrones.ask.raids: Qui lance le prochain raid ?
thrones.ask.march: "Quelle marche {house} exécute-t-il ?"
thrones.ask.marches: Qui marche ensuite ?
thrones.ask.port-capture: Combien de navires {house} capture-t-il dans {port:le} ?
thrones.ask.consolidate: "Où y a-t-il une consolidation de pouvoir ?"
thrones.ask.consolidate.waiting: "Quel ordre unique est exécuté maintenant ?"

thrones.story.westeros: "Cartes Westeros : {cards}"
thrones.story.redraw: "« L'hiver vient » laisse place à la carte « {card} »"
thrones.story.fill-queue:
  zero: Aucune carte ne rejoint les rangées
  one: "Nouvelle carte dans les rangées : {cards}"
  other: "Nouvelles cartes dans les rangées : {cards}"
thrones.story.disband: "{house} retire {units}"
thrones.story.wildling-losses: "{house} perd {units} face aux sauvageons"
thrones.story.step-down: {one: "{house} change {knights} en fantassin face aux sauvageons", other: "{house} change {knights} en fantassins face aux sauvageons"}
thrones.story.step-down.and-lose:
  one: "{house} perd {units} face aux sauvageons, et change {knights} en fantassin"
  other: "{house} perd {units} face aux sauvageons, et change {knights} en fantassins"
thrones.story.upgraded: {one: "{units} à la place d'un fantassin", other: "{units} à la place de fantassins"}
thrones.story.muster:
  zero: "{house} ne recrute rien"
  other: "{house} recrute {units}"
thrones.story.no-more-mustering: Plus personne ne recrute
thrones.story.bid: "{house} a choisi sa mise"
thrones.story.one-bid: "{house}\u00a0{bid}"
thrones.story.bids: "Mises : {bids}"
thrones.story.auction: "Mises pour la piste « {track} » : {bids}"
thrones.story.watch-wins: "La Garde de Nuit tient bon, {total} contre {strength} : {bids}"
thrones.story.wildlings-win: "Les sauvageons percent, {strength} contre {total} : {bids}"
thrones.story.tie: "{holder} tranche pour la piste « {track} » : {houses}"
thrones.story.wildling-tie: "{holder} tranche entre les mises égales et désigne {house}"
thrones.story.take-back: "{house} reprend {card}"
thrones.story.take-nothing: "{house} ne reprend aucune carte"
thrones.story.plan: "{house} a posé ses ordres"
thrones.story.lay-one-time: "{house} pose un ordre unique face cachée sur {area:le}"
thrones.story.plan-one-time: "{house} ne pose pas d'ordre unique"
thrones.story.reveal-orders: Les ordres sont révélés
thrones.story.one-order: "{order} sur {area:le}"
thrones.story.name-orders:
  zero: Aucun ordre n'est indiqué
  one: "Ordre indiqué : {orders}"
  other: "Ordres indiqués : {orders}"
thrones.story.raven: "{house} envoie le corbeau : {order} sur {area:le}"
thrones.story.no-raven: "{house} n'utilise pas le corbeau"
thrones.story.raid: "{house} lance un raid sur {targets:le} depuis {origin:le}"
thrones.story.raid.pillage: "{house} pille {targets:le} depuis {origin:le}"
thrones.story.raid.idle: "{house} renonce à son raid depuis {origin:le}"
thrones.story.no-more-raids: Fin des raids
thrones.story.column: "{units} vers {area:le}"
thrones.story.march: "{house} marche depuis {origin:le} : {columns}"
thrones.story.march.attack: "{house} attaque {enemy} depuis {origin:le} : {columns}."
thrones.story.march.neutral: "{house} attaque une force neutre depuis {origin:le} : {columns}."
thrones.story.march.idle: "{house} reste sur {origin:le}"
thrones.story.no-more-marches: Fin des marches
thrones.story.one-gain: "{house} {power}"
thrones.story.consolidate:
  zero: Personne ne consolide son pouvoir
  one: "Consolidation de pouvoir : {gains}"
  other: "Consolidation de pouvoir : {gains}"
thrones.story.capture-port:
  zero: "{house} détruit les navires {port:de}"
  one: "{house} capture {count} navire dans {port:le}"
  other: "{house} capture {count} navires dans {port:le}"
thrones.story.forgo: "{house} renonce à son ordre unique sur {area:le} : {order}"
thrones.story.recruit: "{house} enrôle {units} sur {area:le}"
thrones.story.supply-train: Un convoi sur {area:le} porte le ravitaillement de {house} à {level}
thrones.story.forced-march: "Par une Marche forcée, {house} rassemble {units} sur {area:le}"
thrones.story.iron-fleet:
  zero: "{house} renonce à la Flotte de Fer sur {area:le}"
  one: "Depuis {area:le}, la Flotte de Fer de {house} retire l'ordre sur {targets:le}"
  other: "Depuis {area:le}, la Flotte de Fer de {house} retire les ordres sur {targets:le}"
thrones.story.young-wolf:
  zero: Le Jeune Loup de {house} reste sur {area:le}
  one: "Le Jeune Loup de {house} marche depuis {area:le} : {columns}"
  other: "Le Jeune Loup de {house} marche depuis {area:le} : {columns}"
thrones.story.lion-deceit: "Depuis {area:le}, {house} joue la Ruse du lion contre {victim}"
thrones.story.power-of-highgarden:
  one: "{house} défausse {card} pour la Puissance de Hautjardin, posée sur {area:le}, et prend {count} pion Pouvoir"
  other: "{house} défausse {card} pour la Puissance de Hautjardin, posée sur {area:le}, et prend {count} pions Pouvoir"
thrones.story.scorpion-sting:
  zero: Depuis {area:le}, le Dard du scorpion de {house} ne prend aucune carte
  one: Depuis {area:le}, le Dard du scorpion de {house} prend {cards}
  other: Depuis {area:le}, le Dard du scorpion de {house} prend {cards}
thrones.story.will-of-rhllor: La Volonté de R'hllor, posée par {house} sur {area:le}, retire l'ordre sur {target:le}

thrones.outcome.outright: "{house} gagne aussitôt avec {count} villes et forteresses."
thrones.outcome.castles: "{house} gagne avec le plus de villes et de forteresses : {count}."
thrones.outcome.supply: "{house} gagne au ravitaillement, après une égalité à {count} en villes et forteresses."
thrones.outcome.power: "{house} gagne au pouvoir, après une égalité au ravitaillement et à {count} en villes et forteresses."
thrones.outcome.iron-throne: "{house} gagne grâce à la piste du Trône de Fer, après une égalité au ravitaillement, au pouvoir et à {count} en villes et forteresses."
thrones.outcome.shared: "{houses} se partagent la victoire, à égalité au ravitaillement, au pouvoir et à {count} en villes et forteresses."

thrones.ui.final.iron-throne: Trône
thrones.ui.final.place: "nº\u00a0{place}"
thrones.ui.final.rule.instant: La victoire immédiate
thrones.ui.final.rule.final: La victoire après le dixième tour
thrones.ui.final.rule.tie: Le départage

thrones.do.reveal-orders: Retournez tous les ordres face visible
thrones.do.hide-orders: Remettez tous les ordres face cachée
thrones.do.clear-orders: Retirez tous les ordres du plateau
thrones.do.clear-normal-orders: Retirez tous les ordres normaux du plateau
thrones.do.restore-orders: Remettez sur le plateau les ordres restants du tour
thrones.do.remove-orders:
  one: Retirez l'ordre posé sur {areas:le}
  other: Retirez les ordres posés sur {areas:le}
thrones.do.return-orders:
  one: Remettez l'ordre sur {areas:le}
  other: Remettez les ordres sur {areas:le}
thrones.do.no-order: "Aucun ordre sur {area:le}"
thrones.do.maybe-order: "Il peut y avoir un ordre sur {area:le}"
thrones.do.place-order: "Posez cet ordre sur {area:le} : {order}"
thrones.do.box-one-time: "Rangez dans la boîte l'ordre unique posé sur {area:le} : {order}"
thrones.do.remove-neutral: Retirez la force neutre posée sur {area:le}
thrones.do.place-neutral: Posez une force neutre de {strength} sur {area:le}
thrones.do.remove-token: Retirez le pion Pouvoir de {house} posé sur {area:le}
thrones.do.place-token: Posez un pion Pouvoir de {house} sur {area:le}
thrones.do.remove-fortification: Retirez la fortification posée sur {area:le}
thrones.do.place-fortification: Posez une fortification sur {area:le}
thrones.do.move: "{house} : depuis {origin:le}, déplacez {units} vers {target:le}"
thrones.do.replace: "{house} : sur {area:le}, remplacez {old} par {new}"
thrones.do.remove: "{house} : sur {area:le}, retirez {units}"
thrones.do.place: "{house} : posez {units} sur {area:le}"
thrones.do.rout: "{house} : sur {area:le}, couchez {units} (déroute)"
thrones.do.stand-up: "{house} : relevez {units} sur {area:le}"
thrones.do.gain-power:
  one: "{house} : prenez {count} pion Pouvoir, soit {power} en tout"
  other: "{house} : prenez {count} pions Pouvoir, soit {power} en tout"
thrones.do.lose-power:
  one: "{house} : rendez {count} pion Pouvoir, il en reste {power}"
  other: "{house} : rendez {count} pions Pouvoir, il en reste {power}"
thrones.do.supply: "{house} : placez le marqueur de ravitaillement sur {level}"
thrones.do.discard: "{house} : défaussez {cards}"
thrones.do.recover: "{house} : reprenez en main {cards}"
thrones.do.track: "Classez ainsi la piste « {track} » : {houses}"
thrones.do.hand-over: Donnez {token} à {house}
thrones.do.blade-used: Retournez la lame d'acier valyrien
thrones.do.blade-ready: Remettez la lame d'acier valyrien face visible
thrones.do.wildlings: Placez le marqueur des sauvageons sur {strength}
thrones.do.round: Placez le compte-tours sur {round}

thrones.check.houses: Les maisons en jeu sont {houses}.
thrones.check.units: "{house} commence avec {units} sur {area:le}."
thrones.check.track: "{track}, à partir du premier rang : {houses}."
thrones.check.stars: "Étoiles de la Cour royale, à partir du premier rang : {stars}."
thrones.check.neutral: Une force neutre de {strength} occupe {area:le}.
thrones.check.castles: Une maison gagne aussitôt avec {count} villes et forteresses.
