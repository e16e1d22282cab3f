ring.list: "{items}"
ring.source.mount-doom: "Montagne du Destin : qui y survit détruit l'Anneau"
ring.source.ring-destroyed: L'Anneau est détruit. Un dernier bouclier compte pour le score
ring.source.the-ring: Mettre l'Anneau
ring.source.sauron-card: La carte de Sauron
ring.source.nazgul-card: Carte Nazgûl
ring.source.black-rider: Le Cavalier Noir a trouvé le porteur de l'Anneau
ring.line.friendship: Une case de la ligne Amitié
ring.line.travelling: Une case de la ligne Voyager
ring.line.hiding: Une case de la ligne Se cacher
ring.line.fighting: Une case de la ligne Combattre
ring.skip.moria: Sauter la Moria
ring.skip.helms-deep: Sauter le Gouffre de Helm
ring.skip.shelobs-lair: Sauter l'antre d'Arachné

ring.ask.tile: Quelle tuile {hobbit} révèle-t-il ?
ring.ask.next-tile: Quelle tuile {hobbit} révèle-t-il ensuite ?
ring.ask.action: Que fait {hobbit} ?
ring.ask.another-card: "{hobbit} joue-t-il une autre carte ?"
ring.ask.line:
  one: Quel marqueur {hobbit} avance-t-il de {count} case ?
  other: Quel marqueur {hobbit} avance-t-il de {count} cases ?
ring.ask.big-shield: Combien vaut le bouclier face cachée de {hobbit} ?
ring.ask.roll: Qu'obtient {hobbit} au dé ?
ring.ask.whom: Quel Hobbit ?
ring.ask.choose: Que choisissez-vous ?
ring.ask.option: Que choisit {hobbit} ?
ring.ask.as-shown: Que montre la tuile pour {hobbit} ?
ring.ask.pay.self: "{hobbit} cède-t-il {what} ?"
ring.ask.pay.each: Qui cède {what} ?
ring.ask.pay.one: Un joueur cède-t-il {what} ?
ring.ask.pay.group: La Communauté cède-t-elle {what} ?
ring.ask.do.self: "{hobbit} accepte-t-il ceci : {what} ?"
ring.ask.do.each: "Qui accepte ceci : {what} ?"
ring.ask.do.one: "Un joueur accepte-t-il ceci : {what} ?"
ring.ask.do.group: "La Communauté accepte-t-elle ceci : {what} ?"
ring.ask.about.event.preparations: "{hobbit} lance-t-il le dé pour répartir 4 cartes de plus ?"
ring.ask.about.event.barrow-downs: "{hobbit} lance-t-il le dé pour vaincre 2 ennemis ou prendre Tom Bombadil ?"
ring.ask.about.event.fly-you-fools: Qui fait 3 pas vers les ténèbres ?
ring.ask.about.event.shelob-appears: "{hobbit} lance-t-il deux fois le dé ?"
ring.ask.about.event.saruman: La Communauté paie-t-elle ce qu'exige Saroumane sur votre plateau ?
ring.ask.about.skip.moria: "{hobbit} lance-t-il le dé pour donner à chacun une carte de la Lothlórien ?"
ring.ask.about.tile.two-corruption-or-sauron: Qui fait 2 pas vers les ténèbres ?
ring.ask.about.tile.activate-sauron-or-sauron-moves: "{hobbit} active-t-il Sauron ?"
ring.ask.about.tile.symbols-or-event: La Communauté défausse-t-elle les symboles de la tuile ?
ring.ask.charge: "{hobbit} doit céder {what}."
ring.ask.collect: "Reste à payer : {what}. Qui donne quoi ?"
ring.ask.hand-over: À qui {hobbit} donne-t-il des boucliers ?
ring.ask.doubt: "Votre plateau indique-t-il ceci : {what} ?"
ring.ask.read: Que dit votre exemplaire ?
ring.ask.elimination:
  one: "{hobbits} va être éliminé. Quelqu'un intervient ?"
  other: "{hobbits} vont être éliminés. Quelqu'un intervient ?"
ring.ask.fatal:
  one: "{hobbits} va être éliminé, et la partie perdue. Quelqu'un intervient ?"
  other: "{hobbits} vont être éliminés, et la partie perdue. Quelqu'un intervient ?"
ring.ask.loss: La partie va être perdue ({ending}). Quelqu'un intervient ?
ring.ask.go-on: On continue ?
ring.ask.foe:
  one: Quel ennemi apparaît ?
  other: "{count} ennemis apparaissent. Quel est le prochain ?"
ring.ask.defeat-any:
  one: Quel ennemi est vaincu ?
  other: "{count} ennemis sont vaincus. Quel est le premier ?"
ring.ask.lose-gandalf: Quelle carte Gandalf quitte le jeu ?
ring.ask.skip: Aucun ennemi n'est en jeu. La Communauté joue-t-elle le plateau {place}, ou le saute-t-elle ?
ring.ask.minor-activation: Que fait Sauron avant la tuile de {hobbit} ?
ring.ask.activation: Sauron est activé contre {hobbit}. Que fait-il ?
ring.ask.pick-symbol: Quel unique symbole {hobbit} subit-il ?
ring.ask.resource: "{hobbit} atteint un jeton Ressource. Que montre ce jeton ?"
ring.ask.resource-card: Quelle carte Ressource {hobbit} prend-il ?
ring.open-point.discarded_gollum_rolls: Gollum est défaussé, et non joué. Faut-il quand même lancer le dé ?
ring.open-point.foe_after_rejection: La première tuile a été rejetée, et la suivante est une Activité. Cela révèle-t-il un ennemi ?

ring.explain.last-chance: C'est le dernier moment où une carte ou l'Anneau peut aider.
ring.explain.meeting: "Cela mettrait {hobbits}, et Sauron sur {sauron}."
ring.explain.on-space: "{hobbit} sur {space}"
ring.explain.rolled: "{hobbit} a obtenu : {face}."
ring.explain.open-point: Aucune règle n'est connue. Nous pensons que oui. Votre réponse vaut pour le reste de la partie.
ring.explain.ring: Le porteur lance le dé, puis avance un marqueur de 4 moins les symboles obtenus
ring.explain.read: Nous ne connaissons pas ce texte. Touchez chaque effet, une fois par pas, carte ou bouclier.
ring.explain.so-far: "Jusqu'ici : {effects}."
ring.explain.one-symbol: S'il joue une carte, touchez le seul symbole que {hobbit} choisit de subir.
ring.explain.every-symbol: "S'il joue une carte, touchez chacun de ses symboles : tous frappent {hobbit}."
ring.explain.push-back: Jusqu'à la case {space}
ring.explain.first-tile-foe: Une Activité en première tuile du tour amène un ennemi.
ring.explain.skip.moria: La sauter fait aussi manquer la Lothlórien, mais le porteur peut lancer le dé pour en donner une carte à chacun. Puis 4 ennemis apparaissent.
ring.explain.skip.helms-deep: Le sauter fait apparaître 4 ennemis.
ring.explain.skip.shelobs-lair: Le sauter coûte le Livre ou Grispoil, et 4 ennemis apparaissent.

ring.choice.accept: Personne n'intervient
ring.choice.draw:
  one: Piocher {count} carte
  other: Piocher {count} cartes
ring.choice.heal: Se soigner de 1
ring.choice.end-turn: Finir le tour
ring.choice.detour: Tuile {tile}, avancer sur la ligne {line}
ring.choice.pay.self: "{hobbit} paie"
ring.choice.pay.one: Un joueur paie
ring.choice.pay.group: La Communauté paie
ring.choice.pay-not.self: "{hobbit} ne paie pas"
ring.choice.pay-not.one: Personne ne paie
ring.choice.pay-not.group: On ne paie pas
ring.choice.do.self: "{hobbit} accepte"
ring.choice.do.one: Un joueur accepte
ring.choice.do.group: Oui
ring.choice.do-not.self: "{hobbit} refuse"
ring.choice.do-not.one: Personne
ring.choice.do-not.group: Non
ring.choice.all-pay: "{hobbits} paient"
ring.choice.none-pays: Aucun ne paie
ring.choice.cannot-pay: "{hobbit} ne peut pas"
ring.choice.using: "{choice}, avec {cards}"
ring.choice.gives: "{hobbit} donne {what}"
ring.choice.gets: "{hobbit} reçoit {what}"
ring.choice.ring: Mettre l'Anneau
ring.choice.gandalf: "{card} ({hobbit} paie)"
ring.choice.for-cost: "{card}, pour payer un coût"
ring.explain.for-cost:
  one: Vaut {count} Joker dans un paiement, et n'avance aucun marqueur
  other: Vaut {count} Jokers dans un paiement, et n'avance aucun marqueur
ring.choice.done: C'est tout
ring.choice.no-effect: Rien ne se passe
ring.choice.remember: C'est tout, à retenir
ring.choice.remember-nothing: Rien, à retenir
ring.choice.differs.event: Cet Événement diffère sur notre plateau
ring.choice.differs.space: Cette case diffère sur notre plateau
ring.choice.fight: "{hobbit} paie pour vaincre : {foe}"
ring.choice.defeat: "Vaincre sans payer : {foe}"
ring.choice.enter: "Entrer : {place}"
ring.choice.skip: "Passer à la suite : {place}"
ring.choice.skip-for: "Défausser {card} et passer à la suite : {place}"
ring.choice.sauron-draws: Piocher 1 carte
ring.choice.sauron-refills: Remonter à 6 cartes
ring.choice.nazgul: Jouer une carte Nazgûl
ring.choice.whole-card: C'est toute la carte
ring.choice.push-back: Repousser le Cavalier

ring.choices.answer: Réponse
ring.choices.activity-tile: Tuiles d'Activité
ring.choices.tile: Autres tuiles
ring.choices.reject: Rejeter une tuile
ring.choices.white: Carte Hobbit blanche
ring.choices.grey: Carte Hobbit grise
ring.choices.white-feature: Cartes spéciales blanches
ring.choices.grey-feature: Cartes spéciales grises
ring.choices.action: Ou bien
ring.choices.line: Lignes d'Activité
ring.choices.face: Le dé
ring.choices.everyone: Tous ensemble
ring.choices.each: Un par un
ring.choices.rescue: Ce qui peut aider
ring.choices.foe: Ennemis encore dans le paquet
ring.choices.symbol: Symboles de la carte de Sauron
ring.choices.sauron: Ou bien
ring.choices.remembered: Cartes déjà vues
ring.choices.effect-self: Le Hobbit concerné
ring.choices.effect-one: Un Hobbit au choix
ring.choices.effect-each: Chaque Hobbit
ring.choices.effect-bearer: Le porteur de l'Anneau
ring.choices.effect-table: La table
ring.choices.ring: L'Anneau
ring.choices.gandalf: Gandalf
ring.choices.yellow: Cartes jaunes
ring.choices.ability: Une fois par partie
ring.choices.special: Cartes optionnelles
ring.choices.resource: Cartes Ressource
ring.choices.fight: Ennemis
ring.choices.before-event: Avant l'Événement qui vient de survenir
ring.choices.before-turn-end: Avant la fin du tour précédent
ring.choices.differs: Notre plateau diffère
ring.choices.discard: Une carte spéciale a été défaussée

ring.option.draw: Piocher
ring.option.heal: Se soigner
ring.option.foes: Les ennemis
ring.option.card: La carte
ring.option.dot: Le point
ring.option.both: Les deux
ring.option.first: Le premier choix
ring.option.second: Le deuxième choix
ring.option.third: Le troisième choix
ring.option.found: La bonne couleur est sortie
ring.option.not-tried: Il n'a pas essayé, ou a renoncé
ring.option.unpaid: Il n'a pas pu payer un échec
ring.option.it-does: Oui
ring.option.it-does-not: Non
ring.option.same: Oui
ring.option.differs: Non, le nôtre diffère
ring.option.no-token: Il n'y a pas de jeton ici
ring.option.another: Autre

ring.palette.corrupt: 1 pas vers les ténèbres
ring.palette.heal: Se soigner
ring.palette.roll: Lancer le dé
ring.palette.draw: Piocher une carte
ring.palette.discard: Défausser une carte
ring.palette.take-shield: Prendre un bouclier
ring.palette.pay-shield: Payer un bouclier
ring.palette.pay-token: Perdre un jeton Vie
ring.palette.pay-ring: Perdre un jeton Anneau
ring.palette.sauron: Sauron avance
ring.palette.sauron-back: Sauron recule
ring.palette.advance: Avancer un marqueur
ring.palette.event: Événement suivant
ring.palette.take-heart: Prendre un Cœur
ring.palette.take-sun: Prendre un Soleil
ring.palette.take-ring-token: Prendre un jeton Anneau
ring.palette.group-shield: Le groupe paie 1 bouclier
ring.palette.foes: Révéler un ennemi
ring.palette.defeat-any: Vaincre un ennemi
ring.palette.rider: Le Cavalier avance
ring.palette.rider-back: Le Cavalier recule
ring.palette.sauron-hand: Sauron pioche

ring.step.turn: Le début d'un tour
ring.step.tile: La première tuile du tour
ring.step.next-tile: Une autre tuile
ring.step.event: L'Événement suivant
ring.step.action: Jouer des cartes
ring.step.scenario-end: La fin du scénario
ring.step.mount-doom: Détruire l'Anneau

ring.moment.event: quand un Événement va survenir
ring.moment.result: juste après un lancer
ring.moment.die: quand il faut lancer le dé, avant de le lancer
ring.moment.sauron: quand Sauron va avancer
ring.moment.life-tokens: au décompte des jetons Vie, en fin de scénario
ring.moment.tile-effect: quand une tuile vient d'être révélée
ring.moment.turn-end: quand un tour va se terminer
ring.moment.crossroads: quand la Communauté va commencer un scénario

ring.amount.shield:
  one: "{count} bouclier"
  other: "{count} boucliers"
ring.amount.heart:
  one: "{count} jeton Cœur"
  other: "{count} jetons Cœur"
ring.amount.sun:
  one: "{count} jeton Soleil"
  other: "{count} jetons Soleil"
ring.amount.ring:
  one: "{count} jeton Anneau"
  other: "{count} jetons Anneau"
ring.amount.any:
  one: "{count} jeton Vie"
  other: "{count} jetons Vie"
ring.cost.nothing: rien
ring.cost.symbols:
  one: "{count} symbole {symbol}"
  other: "{count} symboles {symbol}"
ring.cost.cards.any:
  one: "{count} carte"
  other: "{count} cartes"
ring.cost.cards.white:
  one: "{count} carte blanche"
  other: "{count} cartes blanches"
ring.cost.cards.grey:
  one: "{count} carte grise"
  other: "{count} cartes grises"
ring.cost.cards.yellow:
  one: "{count} carte jaune"
  other: "{count} cartes jaunes"
ring.cost.matching:
  one: "{count} symbole identique à la carte retournée"
  other: "{count} symboles identiques à la carte retournée"
ring.cost.card: la carte {card}
ring.cost.whole-hand: toute sa main
ring.cost.all-shields: tous ses boucliers
ring.cost.as-shown: ce qui est imprimé

ring.effect.nothing: rien ne se passe
ring.effect.other: d'autres effets suivent
ring.effect.eliminated: il est éliminé
ring.effect.for.active: "{effect} (joueur actif)"
ring.effect.for.bearer: "{effect} (porteur de l'Anneau)"
ring.effect.for.each: "{effect} (chacun)"
ring.effect.for.others: "{effect} (tous les autres)"
ring.effect.for.one: "{effect} (un Hobbit)"
ring.effect.corrupt: "{count} pas vers les ténèbres"
ring.effect.heal: "{count} pas vers la lumière"
ring.effect.roll: {one: lancer le dé, other: "lancer le dé {count} fois"}
ring.effect.result: subir le lancer
ring.effect.draw:
  one: piocher {count} carte
  other: piocher {count} cartes
ring.effect.sauron: Sauron avance de {count}
ring.effect.sauron-back: Sauron recule de {count}
ring.effect.sauron-per-space: Sauron avance de 1 par case restante de la ligne {name}
ring.effect.event: l'Événement suivant
ring.effect.take: prendre « {name} »
ring.effect.charge: céder {cost}
ring.effect.card-symbol:
  one: "{count} carte ou ennemi"
  other: "{count} cartes ou ennemis"
ring.effect.choose: un choix
ring.effect.either: "{first} ou {second}"
ring.effect.believed: "selon nous : {effect}"
ring.effect.option: "« {option} » : {effect}"
ring.effect.nested: "[{effect}]"
ring.effect.if: "Si {conditions} : {then}. Sinon : {otherwise}"
ring.effect.if-complete: "la ligne {name} est terminée"
ring.effect.if-reached: "la ligne {name} a atteint la case {count}"
ring.effect.demand.cost: "{who} peut céder {cost}. Dans ce cas : {then}. Sinon : {otherwise}"
ring.effect.demand.free: "{who} peut accepter ceci : {then}. Sinon : {otherwise}"
ring.who.self: Le Hobbit concerné
ring.who.active: Le joueur actif
ring.who.bearer: Le porteur de l'Anneau
ring.who.each: Chaque joueur
ring.who.others: Chaque autre joueur
ring.who.one: Un joueur
ring.who.group: La Communauté
ring.effect.remove-cards: les cartes restantes du plateau {name} quittent le jeu
ring.effect.end: la partie est perdue
ring.effect.end-early: Isengard se termine et on saute le Gouffre de Helm
ring.effect.spells: "lancer le dé à tour de rôle jusqu'à une face vierge, et céder {cost} permet d'ignorer son résultat"
ring.effect.chore.preparations: répartir 4 cartes
ring.effect.chore.lothlorien-gifts: une carte de la Lothlórien pour chacun
ring.effect.ask: à lire sur votre exemplaire
ring.effect.read: à lire sur votre exemplaire
ring.effect.advance: avancer un marqueur de {count}
ring.effect.shields:
  one: prendre {count} bouclier
  other: prendre {count} boucliers
ring.effect.group-shield:
  one: la Communauté paie {count} bouclier
  other: la Communauté paie {count} boucliers
ring.effect.token.heart:
  one: prendre {count} jeton Cœur
  other: prendre {count} jetons Cœur
ring.effect.token.sun:
  one: prendre {count} jeton Soleil
  other: prendre {count} jetons Soleil
ring.effect.token.ring:
  one: prendre {count} jeton Anneau
  other: prendre {count} jetons Anneau
ring.effect.spare: aucune pénalité pour les jetons Vie manquants
ring.effect.lend-token: un jeton Vie manquant est remplacé
ring.effect.hand-over: donner des boucliers à un autre
ring.effect.take-ring: prendre l'Anneau
ring.effect.open-point: Gollum défaussé
ring.effect.foes:
  one: "{count} ennemi apparaît"
  other: "{count} ennemis apparaissent"
ring.effect.defeat-any:
  one: vaincre un ennemi au choix
  other: vaincre {count} ennemis au choix
ring.effect.lose-gandalf: une carte Gandalf quitte le jeu
ring.effect.tile-activation: activer Sauron
ring.effect.rider: le Cavalier avance de {count}
ring.effect.rider-back: le Cavalier recule de {count}
ring.effect.sauron-hand:
  one: Sauron pioche {count} carte
  other: Sauron pioche {count} cartes

ring.warning.foes: "{count} ennemis. À 8 en fin de tour, la partie est perdue."
ring.warning.overrun: "{count} ennemis ! Si un tour finit ainsi, la partie est perdue."
ring.warning.rider: "Cavalier sur {space}. S'il atteint 15, la partie est perdue."
ring.warning.last-event: Le prochain Événement fait perdre la partie.
ring.warning.fatal-event: Le prochain Événement peut faire perdre la partie.

ring.risk.roll: Un lancer élimine {hobbit}
ring.risk.event: Un Événement survient avant la prochaine tuile d'Activité
ring.risk.mount-doom: L'Anneau est détruit
ring.risk.mount-doom-now: L'Anneau est détruit, si les tentatives commençaient maintenant
ring.risk.sauron-decides: "Les cartes de Sauron remplacent le dé : il n'y a pas de probabilités."
ring.risk.unknown-mix: Nous ignorons la répartition des tuiles des Ténèbres. Saisissez la vôtre dans Mon exemplaire pour obtenir les probabilités.
ring.risk.no-cards-played: On suppose que personne ne joue de carte pour aider.
ring.risk.holds-cards: "On suppose qu'il a de quoi défausser pour la face aux deux cartes, et qu'aucune carte n'aide. S'il n'a pas de quoi : {odds} ({percent} %)."
ring.risk.all-hold-cards: "On suppose que chacun a de quoi défausser pour la face aux deux cartes, et qu'aucune carte n'aide. Si personne n'a de quoi : {odds} ({percent} %)."
ring.risk.shuffled: On suppose que l'ordre des tuiles est aléatoire et qu'aucune n'est rejetée.
ring.risk.pays-tiles: "On suppose un ordre aléatoire, aucun rejet, et que la Communauté paie dès qu'une tuile le permet. Si elle ne paie jamais : {odds} ({percent} %)."
