ring.story.and-then: "{first} {second}"
ring.story.event: "Événement : {event}."
ring.story.eliminated: "{hobbit} est éliminé."
ring.story.ending: "{ending}."
ring.story.place: "Lieu suivant : {place}."
ring.story.tile: "{hobbit} révèle une tuile : {tile}."
ring.story.reject: "{hobbit} rejette une tuile : {tile}."
ring.story.advance: "{hobbit} avance le marqueur {line}."
ring.story.play: "{hobbit} joue : {card}."
ring.story.play.line: "{hobbit} joue sur la ligne {line} : {card}."
ring.story.draw: "{hobbit} pioche 2 cartes."
ring.story.heal: "{hobbit} se soigne."
ring.story.end-turn: "{hobbit} termine son tour."
ring.story.roll: "{hobbit} lance le dé : {face}."
ring.story.shield: "{hobbit} découvre {what}."
ring.story.pay: "{hobbit} cède {what}."
ring.story.pay.deed: "{hobbit} accepte : {what}."
ring.story.pay.group: Les joueurs cèdent {what}.
ring.story.pay.group.deed: "Les joueurs acceptent : {what}."
ring.story.pay.one: Un joueur cède {what}.
ring.story.pay.one.deed: "Un joueur accepte : {what}."
ring.story.decline.one: Personne ne cède {what}.
ring.story.decline.one.deed: "Personne n'accepte : {what}."
ring.story.pay.everyone.deed: "Tous les joueurs restants acceptent : {what}."
ring.story.decline.everyone.deed: "Aucun joueur restant n'accepte : {what}."
ring.story.pay.everyone: Chaque joueur restant cède {what}.
ring.story.decline: "{hobbit} ne cède pas {what}."
ring.story.decline.deed: "{hobbit} refuse : {what}."
ring.story.decline.group: Les joueurs ne cèdent pas {what}.
ring.story.decline.group.deed: "Les joueurs refusent : {what}."
ring.story.decline.everyone: Aucun joueur restant ne cède {what}.
ring.story.give.collect: "{hobbit} donne {what}."
ring.story.give.hand-over: "{hobbit} reçoit {what}."
ring.story.choose: "{question} {answer}."
ring.story.accept: Personne n'intervient.
ring.story.effect: "La table saisit un effet : {effect}."
ring.story.done: "L'exemplaire de la table indique : {what}."
ring.story.card: « {card} » entre en action.
ring.story.gandalf: "Gandalf est appelé : {card}."
ring.story.gandalf.for-cost: "Gandalf est appelé : {card}, pour payer un coût."
ring.story.ring: "{hobbit} met l'Anneau."
ring.story.discard: "Carte défaussée : {card}."
ring.story.differs: Ici, le plateau de la table diffère du nôtre.
ring.story.foe: "Un ennemi apparaît : {foe}."
ring.story.fight: "{hobbit} paie pour vaincre un ennemi : {foe}."
ring.story.defeat: "{hobbit} consacre son action à vaincre un ennemi : {foe}."
ring.story.skip: La Communauté saute le plateau {place}.
ring.story.enter: La Communauté choisit de jouer le plateau {place}.
ring.story.sauron-card: "Sauron joue une carte contre {hobbit} : {symbols}."
ring.story.symbol: "La carte de Sauron montre : {symbol}."
ring.story.sauron-draws: Sauron pioche une carte.
ring.story.sauron-draws.refill: Sauron complète sa main.
ring.story.nazgul: Sauron joue une carte Nazgûl contre {hobbit}.
ring.story.push-back: "{hobbit} repousse le Cavalier Noir."
ring.recap.event: "À l'instant : {event}"
ring.recap.scenario-end: "Fin du scénario : {place}"
ring.recap.steps: "{hobbit} {count}"
ring.recap.tokens-missing: "Un pas par jeton Vie manquant : {steps}. {hobbit} porte l'Anneau."
ring.recap.tokens-complete: "Aucun jeton Vie ne manque. {hobbit} porte l'Anneau."

ring.outcome.won:
  one: "{ending}. Les Hobbits gagnent avec {count} point."
  other: "{ending}. Les Hobbits gagnent avec {count} points."
ring.outcome.lost:
  one: "{ending}. Les Hobbits perdent, avec {count} point."
  other: "{ending}. Les Hobbits perdent, avec {count} points."

ring.check.event: Placez le marqueur d'Événement sur « {event} »
ring.check.event-start: Remettez le marqueur d'Événement au-dessus du premier Événement
ring.check.marker-on: Avancez le marqueur {line} de {count}, jusqu'à la case {space}
ring.check.marker-back: Reculez le marqueur {line} de {count}, jusqu'à la case {space}
ring.check.tiles-back: "Remettez parmi les tuiles cachées : {tiles}"
ring.check.stop: Placez le marqueur du plateau principal sur « {place} »
ring.check.scenario: "Installez le plateau {place} : marqueurs au départ, jetons Vie sortis, tuiles toutes mélangées"
ring.check.scenario-again: Remettez le plateau {place} comme il était
ring.check.hobbit: Déplacez {hobbit} de {old} à {space}
ring.check.sauron: Déplacez Sauron de {old} à {space}
ring.check.eliminated: Retirez {hobbit} de la piste, et défaussez ses cartes et ses jetons Vie
ring.check.revived: Remettez {hobbit} sur {space}, avec ses cartes
ring.check.bearer: Donnez l'Anneau à {hobbit}
ring.check.no-bearer: Posez l'Anneau sur la Montagne du Destin
ring.check.tokens-back: Chacun rend ses jetons Vie
ring.check.takes: "{hobbit} prend {what}"
ring.check.returns: "{hobbit} rend {what}"
ring.check.discards: {one: "{who} défausse {what}", other: "{who} défaussent chacun {what}"}
ring.check.takes-back: {one: "{who} reprend {what}", other: "{who} reprennent chacun {what}"}
ring.check.draw:
  one: Donnez {count} carte Hobbit à {hobbits}
  other: Donnez {count} cartes Hobbit à {hobbits}
ring.check.undraw:
  one: Reprenez {count} carte Hobbit piochée à {hobbits}
  other: Reprenez {count} cartes Hobbit piochées à {hobbits}
ring.check.takes-card: "{hobbit} prend « {card} »"
ring.check.cards-gone: "Retirez du jeu : {cards}"
ring.check.cards-back: "Remettez en jeu : {cards}"
ring.check.cards-laid-out: "Reposez à côté du plateau : {cards}"
ring.check.black-gate: "La Porte Noire s'ouvre : mélangez les ennemis vaincus à symbole noir ({count}) en un nouveau paquet"
ring.check.foe-appears: Posez la carte {foe} à gauche de la rangée d'ennemis
ring.check.foe-defeated: Posez la carte {foe} face cachée devant {hobbit}
ring.check.foes-to-deck: "Remettez dans le paquet d'ennemis : {foes}"
ring.check.rider: Placez le Cavalier Noir sur {space}
ring.check.rider-returns: Tournez le Cavalier Noir vers la case 15
ring.check.rider-hunts: Tournez le Cavalier Noir vers les Hobbits
ring.check.sauron-hand:
  one: Sauron pioche {count} carte, et en a {hand} en main
  other: Sauron pioche {count} cartes, et en a {hand} en main
ring.check.nazgul:
  one: Sauron pioche {count} carte Nazgûl, et en a {hand}
  other: Sauron pioche {count} cartes Nazgûl, et en a {hand}
ring.check.sauron-as-before: "Remettez les cartes de Sauron comme avant : {hand} en main, et {nazgul} Nazgûl"
ring.check.resources-away: Défaussez les jetons Ressource que personne n'a atteints
ring.check.resources: Posez un jeton Ressource sur la 4e et la dernière case de chaque ligne secondaire

ring.chore.preparations: "{hobbit} retourne 4 cartes Hobbit et les répartit à sa guise"
ring.chore.deal-rivendell: Mélangez les cartes de Rivendell et distribuez-les, en commençant par {hobbit}
ring.chore.deal-lothlorien: Mélangez les cartes de la Lothlórien et distribuez-les, en commençant par {hobbit}
ring.chore.council: En commençant par {hobbit}, chacun passe 1 carte face cachée à son voisin de gauche
ring.chore.lothlorien-gifts: "{hobbit} choisit et donne à chaque joueur 1 carte de la Lothlórien"
ring.chore.miruvor: Un joueur donne 1 carte à un autre
ring.chore.lembas: Un joueur pioche des cartes Hobbit jusqu'à avoir 6 cartes en main
ring.chore.foresight: Un joueur regarde les 3 premières tuiles et les repose dans l'ordre voulu
ring.chore.reshuffle: "Il ne reste aucune tuile : remélangez-les toutes"
ring.amended.length: {one: "{count} case au lieu de {old}", other: "{count} cases au lieu de {old}"}
ring.amended.space: "case {count} ({gives})"
ring.amended.number: "la case {count} porte le numéro {number}"
