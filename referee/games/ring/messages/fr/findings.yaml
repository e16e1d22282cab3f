finding.ring.setup.players.few: Il faut au moins 2 Hobbits, et non {count}.
finding.ring.setup.players.which: À {count} joueurs, les Hobbits sont {hobbits}.
finding.ring.setup.players.stranger: "{hobbit} doit être à la fois parmi les joueurs et sur le plateau, ou nulle part."
finding.ring.setup.difficulty: Sauron part de 15, 12 ou 10, et non de {space}.
finding.ring.setup.boxes: Il faut pour cela l'extension « {box} », qui n'est pas en jeu.
finding.ring.setup.scenario: Les Hobbits détiennent {tokens}, mais le jeu n'en compte que {supply}.
finding.ring.journey.route.unknown: Le parcours n'a pas de lieu nommé « {place} ».
finding.ring.journey.route.no-skip: On ne peut sauter que la Moria, le Gouffre de Helm et l'antre d'Arachné, et seulement juste avant d'y entrer.
finding.ring.journey.skip-moria:
  one: Impossible de sauter la Moria avec {count} ennemi en jeu.
  other: Impossible de sauter la Moria avec {count} ennemis en jeu.
finding.ring.journey.skip-helms-deep:
  one: Impossible de sauter le Gouffre de Helm avec {count} ennemi en jeu.
  other: Impossible de sauter le Gouffre de Helm avec {count} ennemis en jeu.
finding.ring.journey.skip-shelob:
  one: Impossible de sauter l'antre d'Arachné avec {count} ennemi en jeu.
  other: Impossible de sauter l'antre d'Arachné avec {count} ennemis en jeu.
finding.ring.journey.skip-shelob.card: "La Communauté doit détenir et défausser l'une de ces cartes : {cards}."
finding.ring.turn.sequence: "Cela ne répond pas à la question en cours : {question}"
finding.ring.turn.sequence.option: "« {option} » n'est pas possible ici. Choix possibles : {options}."
finding.ring.turn.sequence.unknown-step: Le jeu n'a pas d'étape nommée « {step} ».
finding.ring.turn.sequence.no-scenario: "{card} ne s'utilise que pendant un scénario."
finding.ring.turn.order: C'est à {due}, et non à {hobbit}.
finding.ring.turn.reveal.stop: "{place} est une étape, sans tuiles ni lignes d'Activité."
finding.ring.turn.tile-mix:
  one: "Il ne reste aucune tuile « {tile} » : {count} est déjà sortie dans ce scénario."
  other: "Il ne reste aucune tuile « {tile} » : {count} sont déjà sorties dans ce scénario."
finding.ring.turn.activity-tile.own-line: "La ligne {line} n'est pas terminée : cette tuile fait avancer son marqueur, et aucun autre."
finding.ring.turn.tile-mix.box: La tuile « {tile} » vient d'une extension qui n'est pas en jeu.
finding.ring.turn.tile-mix.unknown: Il n'existe pas de tuile « {tile} ».
finding.ring.turn.tile-mix.too-many:
  one: Le jeu ne contient pas {count} tuile « {tile} ».
  other: Le jeu ne contient pas {count} tuiles « {tile} ».
finding.ring.turn.reject-tile: "La tuile précédente a été rejetée : celle-ci est obligatoire."
finding.ring.turn.reject-tile.box: On ne peut rejeter une tuile qu'avec les tuiles des Ténèbres.
finding.ring.turn.actions: "{hobbit} a joué une carte : c'est son unique action de ce tour."
finding.ring.turn.actions.none: "{hobbit} n'a pas encore fait son action."
finding.ring.turn.play-cards.white: "{hobbit} a joué une carte blanche : la seconde doit être grise. Seul Pippin peut en jouer deux de même couleur."
finding.ring.turn.play-cards.grey: "{hobbit} a joué une carte grise : la seconde doit être blanche. Seul Pippin peut en jouer deux de même couleur."
finding.ring.turn.play-cards.colour: "{card} : cette carte n'est ni blanche ni grise, et ne fait donc pas partie des cartes du tour."
finding.ring.turn.advance.complete: "La ligne {line} est terminée : son marqueur ne peut plus avancer."
finding.ring.turn.advance.missing: "Le plateau {place} n'a pas de ligne {line} : aucun marqueur n'avance."
finding.ring.turn.advance.complete-here: Sur notre plateau {place}, la ligne {line} s'arrête ici. La vôtre est-elle plus longue ?
finding.ring.turn.advance.missing-here: Notre plateau {place} n'a pas de ligne {line}. Et le vôtre ?
finding.ring.turn.advance.beyond: Il n'y a pas ici de case {steps} sur la ligne {line}.
finding.ring.hobbits.frodo: Le pouvoir de Frodon ne vaut que pour les cartes Hobbit blanches. « {card} » fait avancer le marqueur {line}.
finding.ring.cards.wild: « {card} » n'est pas un Joker, et fait avancer le marqueur {line}.
finding.ring.cards.feature.unknown: Il n'existe pas de carte « {card} ».
finding.ring.cards.feature.gone: « {card} » a quitté le jeu.
finding.ring.cards.feature.not-in-play: "Personne n'a « {card} » : cette carte n'est pas entrée en jeu."
finding.ring.cards.feature.holder: C'est {hobbit} qui a « {card} ».
finding.ring.cards.feature.twice: Il n'existe qu'une carte « {card} ».
finding.ring.cards.special.moment: « {card} » se joue {moment}.
finding.ring.corruption.heal: "{hobbit} est déjà sur 0 : se soigner ne sert à rien."
finding.ring.corruption.die: "Le dé n'a pas de face « {face} ». Ses faces sont : {faces}."
finding.ring.corruption.eliminated-player: "{hobbit} n'est pas en jeu."
finding.ring.symbol.big-shield: Un bouclier face cachée vaut 1, 2 ou 3, et non {value}.
finding.ring.events.order:
  one: Il ne peut pas y avoir eu {count} Événement ici.
  other: Il ne peut pas y avoir eu {count} Événements ici.
finding.ring.events.order.nothing-differs: Aucun Événement ni aucune case ne vient de s'appliquer. Pour ce qui précède, utilisez « Ajuster au plateau ».
finding.ring.events.who-pays: C'est à {due} de payer, et non à {hobbit}.
finding.ring.events.who-pays.alone: Un joueur doit payer seul. Ce coût ne se partage pas.
finding.ring.events.who-pays.name: Plusieurs Hobbits peuvent payer. Indiquez lequel le fait.
finding.ring.events.paying.short: "Il faut {due}. Disponible chez {hobbits} : {held}."
finding.ring.events.paying.cards: "Il faut {cost}, et ceci n'y suffit pas : {cards}."
finding.ring.events.paying.stand-in: « {card} » ne peut pas remplacer ce coût.
finding.ring.events.paying.not-due: "Reste à payer : {due}."
finding.ring.events.paying.unconfirmed: Sur notre plateau, il faut {cost}, et ceci n'y suffit pas. Le vôtre est-il différent ?
finding.ring.events.interrupt: Ceci devait se faire {moment}, mais la partie n'en est pas là.
finding.ring.the-ring.wear: L'Anneau a déjà été mis sur le plateau {place}. Il ne se met qu'une fois par scénario.
finding.ring.the-ring.wear.no-scenario: L'Anneau ne se met que pendant un scénario.
finding.ring.the-ring.wear.bearer: Seul le porteur, {hobbit}, peut mettre l'Anneau.
finding.ring.the-ring.wear.belt: Sans lancer de dé, l'Anneau n'avance aucun marqueur.
finding.ring.gandalf.call.gone: « {card} » a déjà servi. Chaque carte Gandalf ne sert qu'une fois par partie.
finding.ring.gandalf.call.unknown: « {card} » n'est pas une carte Gandalf.
finding.ring.gandalf.call.alone: Un seul joueur paie les 5 boucliers de Gandalf. On ne se cotise pas.
finding.ring.gandalf.call.short: "Gandalf coûte {due} à un seul joueur. Disponible chez {hobbits} : {held}."
finding.ring.gandalf.call.moment: « {card} » s'utilise {moment}.
finding.ring.yellow-cards.play: « {card} » n'est pas une carte qui se joue à tout moment.
finding.ring.yellow-cards.play.stand-in: « {card} » s'utilise en payant un coût, à la place de boucliers.
finding.ring.yellow-cards.play.moment: « {card} » se joue {moment}.
finding.ring.yellow-cards.rivendell.staff: Le Bâton ne vaut que pour une tuile montrant un cadran solaire et trois éléments.
finding.ring.gandalf.cards.no-symbols: « {card} » ne fournit aucun symbole pour payer.
finding.ring.yellow-cards.lothlorien.phial: "Il n'y a plus de tuile à révéler ce tour-ci : la Fiole n'a rien à empêcher."
finding.ring.yellow-cards.friends-and-foes.shields-only: Le Breuvage des Ents ne permet de donner que des boucliers.
finding.ring.powers.once.gone: « {card} » a déjà servi. Cette carte ne sert qu'une fois par partie.
finding.ring.powers.abilities.moment: « {card} » s'utilise {moment}.
finding.ring.powers.abilities.own-turn: « {card} » ne s'utilise que pendant le tour de {hobbit}.
finding.ring.powers.abilities.action-over: "L'action de ce tour est terminée : on ne peut plus jouer de carte."
finding.ring.powers.abilities.no-token-foe: Aucun ennemi en jeu ne coûte de jetons Vie.
finding.ring.foes.reveal.unknown: Il n'existe pas d'ennemi « {foe} ».
finding.ring.foes.reveal.displayed: "{foe} : cet ennemi est déjà en jeu."
finding.ring.foes.reveal.defeated: "{foe} : cet ennemi a été vaincu, et n'est plus dans le paquet."
finding.ring.foes.reveal.twice: Il n'existe qu'une carte {foe}, et elle se trouve à deux endroits.
finding.ring.foes.defeat: Il faut vaincre l'ennemi de gauche, « {leftmost} », avant « {foe} ».
finding.ring.foes.defeat.none: Aucun ennemi n'est en jeu.
finding.ring.foes.defeat.absent: "{foe} : cet ennemi n'est pas en jeu."
finding.ring.foes.defeat.no-turn: Seul le joueur actif affronte les ennemis, à son tour, pendant un scénario.
finding.ring.foes.defeat.busy: Finissez d'abord de révéler ou de vaincre les ennemis en attente.
finding.ring.foes.costs.gandalf: Cet ennemi coûte une carte Gandalf inutilisée, et il n'en reste aucune.
finding.ring.foes.black-gate: La Porte Noire demande Les forces des Ténèbres.
finding.ring.sauron.activation.nazgul: Sur un carré noir, Sauron complète sa main ou joue une carte Sauron. Les cartes Nazgûl se jouent en début de tour.
finding.ring.sauron.minor-activation.first: Selon le résumé d'un amateur, l'Anneau et les combats attendent que Sauron ait agi en début de tour.
finding.ring.sauron.cards.symbols: Une carte Sauron porte au plus 3 symboles, et non {count}.
finding.ring.sauron.cards.empty-hand: Sauron n'a aucune carte en main.
finding.ring.sauron.cards.deck-empty: "Sauron a ses {count} cartes en main : il n'en reste aucune à piocher."
finding.ring.sauron.cards.too-many: "Sauron aurait {count} cartes en main, mais la boîte n'en contient que {supply}."
finding.ring.sauron.nazgul-cards: Sauron n'a aucune carte Nazgûl.
finding.ring.sauron.nazgul-cards.used: "{card} : cette carte a été jouée, et ne revient pas."
finding.ring.sauron.nazgul-cards.too-many: Il y a 9 cartes Nazgûl, et non {count}.
finding.ring.sauron.resource-tokens.moment: « {card} » se joue {moment}.
finding.ring.black-rider.push-back: Le Cavalier Noir ne peut pas être repoussé au-delà de la case {space}.
finding.ring.black-rider.push-back.turned: À cette table, le Cavalier Noir ne peut plus être repoussé après son demi-tour.
finding.ring.black-rider.ride: "Le Cavalier Noir ne bouge pas : il commence chaque scénario sur la case 15."
finding.ring.mount-doom.sauron: À la Montagne du Destin, Sauron ne peut plus jouer de carte Nazgûl.
finding.ring.ending.overview: La partie est terminée.
finding.ring.ending.last-event: Le dernier Événement du Mordor ne peut pas être ignoré. La partie est perdue dès que le marqueur l'atteint.
