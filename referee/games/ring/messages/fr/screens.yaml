# Shared
ring.ui.hobbits: Hobbits
ring.ui.seating: Places, en sens horaire
ring.ui.swap: Échanger {first} et {second}
ring.ui.bearer: Porteur de l'Anneau
ring.ui.space: Case
ring.ui.rings: Anneaux
ring.ui.token.heart: Cœur
ring.ui.token.sun: Soleil

# The corruption line
ring.ui.corruption-line: La piste de corruption
ring.ui.sauron-on: Sauron sur {space}
ring.ui.on-space: sur la case {space}
ring.ui.rider.coming: Le Cavalier Noir sur {space}, aux trousses du porteur
ring.ui.rider.returning: Le Cavalier Noir sur {space}, en route vers le Mordor

# Calculators
ring.ui.scenario-end: Fin d'un scénario
ring.ui.final-score: Score final
ring.ui.sauron-space: Case de Sauron
ring.ui.sauron-plays: Un joueur est Sauron
ring.ui.in-mordor: Le scénario est le Mordor
ring.ui.spared: Épargné
ring.ui.afterwards: Ensuite
ring.ui.game-lost: La partie est perdue
ring.ui.start-again: Recommencer
ring.ui.how-ended: Comment la partie a-t-elle fini ?
ring.ui.shields-left: Boucliers restants, en tout
ring.ui.foes-defeated: Ennemis vaincus
ring.ui.last-board: Dernier plateau joué
ring.ui.ends-only-in: "Cette fin n'arrive que sur le plateau {place}."
ring.ui.main-marker: Nombre atteint sur la ligne principale

# Setting up
ring.ui.how-many: Combien de Hobbits ?
ring.ui.sauron-is-extra: Un joueur de plus incarne Sauron.
ring.ui.boxes: Extensions
ring.ui.box.friends-and-foes: Bree, Isengard et 30 ennemis
ring.ui.box.sauron: Un joueur du côté des ténèbres, et le Cavalier Noir
ring.ui.box.dark-tiles: 23 tuiles néfastes de plus, et le droit d'en rejeter une
ring.ui.difficulty: Difficulté
ring.ui.difficulty.15: Facile
ring.ui.difficulty.12: Normale
ring.ui.difficulty.10: Difficile
ring.ui.difficulty.from: Sauron part de {space}
ring.ui.options: Options
ring.ui.extras: Suppléments
ring.ui.readings: Quand la règle n'est pas claire

# The table
ring.ui.journey: Le parcours
ring.ui.active: Joueur actif
ring.ui.eliminated: Éliminé
ring.ui.power.frodo: Blanches = Jokers
ring.ui.power.sam: 1 dégât au plus
ring.ui.power.pippin: 2 cartes au choix
ring.ui.power.merry: 2 jetons suffisent
ring.ui.power.fatty: "+2 par scénario"
ring.ui.main-line:
  zero: "{line}, ligne principale : terminée"
  one: "{line}, ligne principale : encore {count} case"
  other: "{line}, ligne principale : encore {count} cases"
ring.ui.side-line:
  zero: "{line} : ligne terminée"
  one: "{line} : encore {count} case"
  other: "{line} : encore {count} cases"
ring.ui.space-gives: "Case {count} : {gives}"
ring.ui.next-event: "À venir : {event}"
ring.ui.no-more-events: Plus aucun Événement sur ce plateau
ring.ui.foes-shown: Ennemis en jeu
ring.ui.no-foes: Aucun ennemi en jeu.
ring.ui.fight: "{hobbit} paie"
ring.ui.saurons-cards: "Cartes Sauron en main : {hand}. Cartes Nazgûl : {nazgul}."

# The open question
ring.ui.source.tile: "Tuile : {name}"
ring.ui.source.symbol: Une case de la ligne {name}
ring.ui.source.foe: "Ennemi affronté : {name}"
ring.ui.times: ×{count}
ring.ui.reject: Rejeter la tuile tirée
ring.ui.reject.not-again: "Une tuile vient d'être rejetée : celle-ci compte"
ring.ui.wild-hint: Pour une carte Hobbit Joker, touchez la ligne qu'elle fait avancer.
ring.ui.detour-hint: "Si sa ligne est absente ou terminée, une autre avance :"
ring.ui.timely: Jouable maintenant
ring.ui.pays: Paie
ring.ui.pays-with: "Avec {cards}"
ring.ui.pays-not: Ne paie pas
ring.ui.ending-rule: Cette fin dans les règles
ring.ui.colour.white: Blanche
ring.ui.colour.grey: Grise
ring.ui.effect-self: Le Hobbit concerné
ring.ui.effect-one: Au choix
ring.ui.effect-each: Chacun
ring.ui.effect-bearer: Porteur
ring.ui.effect-table: La table
ring.ui.big.group: le groupe
ring.ui.seat.waiting: "La table attend {seats}."
ring.ui.seat.together: Le groupe en décide, sur la tablette.
ring.ui.seat.nobody: Si personne ne le fait, indiquez-le sur la tablette.
ring.ui.seat.watching: Les coups se saisissent sur la tablette.

# At any time
ring.ui.now: Maintenant
ring.ui.none: Aucun
ring.ui.gandalf: Gandalf
ring.ui.gandalf.title: Appeler Gandalf
ring.ui.gandalf.who-pays: Qui paie les 5 boucliers ?
ring.ui.gandalf.you-pay: "Cela coûte 5 boucliers, et vous en avez {count}."
ring.ui.gandalf.none: Toutes les cartes Gandalf ont servi.
ring.ui.gandalf.rule: Comment appeler Gandalf
ring.ui.cards: Cartes
ring.ui.cards.title: Cartes jaunes et pouvoirs
ring.ui.cards.you-have-none: Vous n'avez aucune carte à jouer hors de votre tour.
ring.ui.cards.none: Personne n'a de carte jouable hors de son tour.
ring.ui.cards.discard-hint: "Si l'une a servi à payer un coût, touchez-la : elle ne sera plus proposée."
ring.ui.cards.rule: Quand jouer les cartes jaunes
ring.ui.ring: Anneau
ring.ui.ring.title: L'Anneau Unique
ring.ui.ring.not-here: Seul le porteur peut mettre l'Anneau, pendant un scénario.
ring.ui.ring.used: "{hobbit} porte l'Anneau, qui a déjà été mis dans ce scénario."
ring.ui.ring.unused: "{hobbit} porte l'Anneau, et peut le mettre une fois dans ce scénario."
ring.ui.ring.rule: Comment mettre l'Anneau
ring.ui.risk: Risque
ring.ui.risk.title: Le risque en un coup d'œil
ring.ui.risk.switch: Pour jouer sans les probabilités, désactivez-les sous « Ajuster au plateau », Options.
ring.ui.risk.scenario-end: Si le scénario finissait maintenant
ring.ui.risk.steps:
  zero: Reste sur {space}
  one: "{count} pas vers les ténèbres, jusqu'à {space}"
  other: "{count} pas vers les ténèbres, jusqu'à {space}"
ring.ui.risk.eliminated: Va sur {space} et est éliminé
ring.ui.risk.bearer: "{hobbit} porterait l'Anneau."
ring.ui.percent: "{count} %"
ring.ui.stock: Stock
ring.ui.stock.title: Ce qu'il reste
ring.ui.stock.tiles: Tuiles
ring.ui.stock.left: Encore {count}
ring.ui.stock.drawn:
  one: "{count} tirée"
  other: "{count} tirées"
ring.ui.stock.gone: Cartes utilisées
ring.ui.stock.gandalf: Cartes Gandalf restantes
ring.ui.stock.held: Chez {hobbit}
ring.ui.stock.foes: "Ennemis vaincus : {count}"
ring.ui.events: Événements
ring.ui.events.rule: Ces Événements dans les règles
ring.ui.unconfirmed-board: Nous n'avons pas pu comparer ce plateau à un exemplaire imprimé. Si le vôtre diffère, c'est lui qui a raison.
ring.ui.correct-board: Le corriger dans Mon exemplaire

# Match the board
ring.ui.numbered: "{count}. {name}"
ring.ui.holding.heart: Cœurs
ring.ui.holding.sun: Soleils
ring.ui.holding.ring: Jetons Anneau
ring.ui.holding.shield: Boucliers
ring.ui.holder.gone: Utilisée
ring.ui.holder.someone: Dans une main
ring.ui.holder.unclaimed: Pas encore en jeu
ring.ui.holder.unused: Inutilisée
ring.ui.kind.gandalf: Cartes Gandalf
ring.ui.kind.ability: Cartes à usage unique
ring.ui.kind.special: Cartes optionnelles
ring.ui.kind.resource: Cartes Ressource
ring.ui.kind.nazgul: Cartes Nazgûl
ring.ui.match.place: Plateau
ring.ui.match.figures: Figurines
ring.ui.match.tiles: Tuiles
ring.ui.match.cards: Cartes
ring.ui.match.foes: Ennemis
ring.ui.match.options: Options
ring.ui.match.where: Lieu
ring.ui.match.step: Reprendre à
ring.ui.match.over: "La partie est finie ({place}) : {question}"
ring.ui.match.goes-on: "La suite ({place}) : {question}"
ring.ui.match.reached: Numéro atteint sur la dernière ligne principale
ring.ui.match.open-step: Là où en est la partie
ring.ui.match.markers: Touchez la case où se trouve chaque marqueur.
ring.ui.match.events: Le dernier Événement survenu
ring.ui.match.ring-used: L'Anneau a été mis dans ce scénario
ring.ui.match.hand: Cartes en main
ring.ui.match.nazgul: Cartes Nazgûl
ring.ui.match.nazgul_deck: Paquet Nazgûl
ring.ui.match.rider: Case du Cavalier
ring.ui.match.returning: Le Cavalier a fait demi-tour
ring.ui.match.tiles-out: Tuiles tirées dans ce scénario
ring.ui.match.tiles-back: Tout remettre
ring.ui.match.rejected: La dernière tuile a été rejetée
ring.ui.match.card-goes: Choisissez un endroit, puis touchez les cartes qui s'y trouvent
ring.ui.match.card-again: Touchez à nouveau une carte pour annuler ou pour ôter sa marque.
ring.ui.match.foe-goes: Choisissez un endroit, puis touchez les ennemis qui s'y trouvent
ring.ui.match.foe-again: Touchez la rangée de droite à gauche, le plus ancien d'abord. Touchez à nouveau un ennemi pour annuler ou le remettre dans le paquet.
ring.ui.match.into-line: En jeu
ring.ui.match.defeated-by: Vaincu par {hobbit}
ring.ui.match.line-up: La rangée, depuis la gauche
ring.ui.match.in-line: Nº {count} depuis la gauche
ring.ui.match.in-deck: Dans le paquet
ring.ui.match.gate-opened: La Porte Noire s'est ouverte

# My copy
ring.ui.copy.spaces: Cases
ring.ui.copy.spaces.hint: Touchez une case qui diffère sur votre plateau.
ring.ui.copy.space: "{line}, case {count}"
ring.ui.copy.gives: Sur cette case
ring.ui.copy.gives-card: Ou prendre cette carte
ring.ui.copy.number: Nombre imprimé
ring.ui.copy.add-space: Ajouter une case après
ring.ui.copy.remove-space: La retirer
ring.ui.copy.confirmed: Tout correspond à mon plateau
ring.ui.copy.confirmed.hint: L'arbitre s'y fie alors, et ne pose plus la question.
ring.ui.copy.tiles.hint: Nous connaissons le nombre de tuiles, mais pas leurs sortes. Comptez les vôtres, et l'arbitre pourra suivre le sac et donner des probabilités exactes.
ring.ui.copy.tiles.listed:
  one: "{count} comptée sur {total}"
  other: "{count} comptées sur {total}"
ring.ui.copy.sauron-cards: Cartes Sauron
ring.ui.copy.add-card: Ajouter une carte par ses symboles
ring.ui.copy.other-cards: Cartes à texte
ring.ui.copy.unread: Pas encore de texte
ring.ui.copy.write: "Saisir l'effet : {name}"
ring.ui.copy.remember: Retenir
ring.ui.copy.forget: Oublier
ring.ui.copy.target: Pour qui
ring.ui.copy.condition.hint: Touchez la case que le marqueur doit avoir atteinte.
ring.ui.copy.unsaved: Modifications non retenues
ring.ui.copy.clear: Effacer
ring.ui.copy.discard: Renoncer
ring.ui.copy.remove: "Retirer : {what}"
ring.ui.copy.branch.all: Ce qui se passe
ring.ui.copy.branch.then: Si oui
ring.ui.copy.branch.otherwise: Sinon
ring.ui.copy.branch.after: Et ensuite
ring.ui.copy.branch.hint: Pour ajouter un effet, touchez le titre marqué d'un + sous lequel il doit figurer.
ring.ui.copy.may-pay: "{who} peut céder {cost}"
ring.ui.copy.may-do: "{who} peut accepter ceci"
ring.ui.copy.add.cost: Un coût ou une offre
ring.ui.copy.add.choice: L'un ou l'autre
ring.ui.copy.add.condition: Une condition
ring.ui.copy.add.unknown: Demander en jeu
ring.ui.copy.add.option: Un choix de plus
ring.ui.copy.unknown.hint: L'arbitre posera la question en jeu. Un effet ajouté ici prend sa place. S'il ne se passe rien, retirez cette ligne.
ring.ui.copy.who: Qui
ring.ui.copy.count: Combien
ring.ui.copy.earlier: Monter
ring.ui.copy.later: Descendre
ring.ui.copy.matching: Comme la carte retournée
ring.ui.copy.any-token: Jeton Vie au choix
