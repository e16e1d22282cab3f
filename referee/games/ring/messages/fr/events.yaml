ring.event.gandalf: Gandalf
ring.event-text.gandalf: Chaque joueur reçoit 6 cartes Hobbit.
ring.event.preparations: Préparatifs
ring.event-text.preparations: Le porteur de l'Anneau peut lancer le dé. Il retourne alors 4 cartes Hobbit et les répartit à sa guise.
ring.event.nazgul-appears: Un Nazgûl apparaît
ring.event-text.nazgul-appears: Un joueur défausse 2 symboles Se cacher, sinon Sauron avance de 1.
ring.event.elrond: Elrond
ring.event-text.elrond: Les cartes spéciales de Rivendell sont distribuées.
ring.event.council: Conseil
ring.event-text.council: Chacun à son tour passe 1 carte face cachée à son voisin de gauche.
ring.event.fellowship: Communauté
ring.event-text.fellowship: Chaque joueur défausse 1 symbole Amitié ou lance le dé.
ring.event.galadriel: Galadriel
ring.event-text.galadriel: Les cartes spéciales de la Lothlórien sont distribuées.
ring.event.recovery: Repos
ring.event-text.recovery: Chaque joueur peut payer 2 boucliers pour piocher 2 cartes Hobbit ou faire 1 pas vers la lumière.
ring.event.test-of-galadriel: Épreuve de Galadriel
ring.event-text.test-of-galadriel: Chaque joueur défausse 1 Joker ou lance le dé.

ring.event.barrow-downs: Hauts des Galgals
ring.event-text.barrow-downs: 3 ennemis apparaissent. Le joueur actif peut ensuite lancer le dé pour vaincre 2 ennemis au choix ou prendre Tom Bombadil.
ring.event.prancing-pony-inn: Auberge du Poney Fringant
ring.event-text.prancing-pony-inn: Le porteur de l'Anneau peut échanger 1 jeton Anneau contre la Lettre de Gandalf. Nous ignorons ce qui arrive s'il ne le fait pas.
ring.event.nazgul-strike-at-bree: Les Nazgûl frappent à Bree
ring.event-text.nazgul-strike-at-bree: Si la ligne Se cacher est terminée, le joueur actif prend Bill le poney. Sinon, selon nous, Sauron avance de 1 par case restante.
ring.event.weathertop: Attaque au Mont Venteux
ring.event-text.weathertop: Chaque joueur cède 1 symbole Combattre et 1 bouclier, ou lance le dé.
ring.event.knife-in-the-dark: Un poignard dans le noir
ring.event-text.knife-in-the-dark: Le porteur de l'Anneau cède 1 jeton Anneau et lance le dé, sinon Sauron avance de 2.
ring.event.flight-to-the-ford: Fuite vers le gué
ring.event-text.flight-to-the-ford: La Communauté défausse 7 symboles Voyager, sinon Sauron avance de 3.

ring.event.speak-friend-and-enter: Parlez, ami, et entrez
ring.event-text.speak-friend-and-enter: La Communauté défausse 1 symbole Amitié et 1 Joker, sinon Sauron avance de 1.
ring.event.watcher-in-the-water: Le Guetteur de l'eau
ring.event-text.watcher-in-the-water: Chaque joueur défausse 1 symbole Se cacher ou lance le dé.
ring.event.stone-in-the-well: La pierre dans le puits
ring.event-text.stone-in-the-well: Retournez une carte Hobbit. Contre 2 symboles de cette sorte, le joueur actif prend la Pipe. Sinon, Sauron avance de 1 et l'Événement suivant survient.
ring.event.trapped: Pris au piège !
ring.event-text.trapped: À moins que les lignes Voyager et Se cacher ne soient toutes deux terminées, Sauron avance de 2 et le porteur de l'Anneau lance le dé.
ring.event.orcs-attack: Attaque des Orques
ring.event-text.orcs-attack: La Communauté défausse 5 symboles Combattre, sinon Sauron avance de 2.
ring.event.fly-you-fools: Fuyez, pauvres fous !
ring.event-text.fly-you-fools: Un joueur fait 3 pas vers les ténèbres, sinon chacun lance le dé.

ring.event.escape-from-the-orcs: Échapper aux Orques
ring.event-text.escape-from-the-orcs: Le joueur actif défausse 2 symboles Combattre et lance le dé pour prendre Sylvebarbe. Sinon, Sauron avance de 1.
ring.event.white-figures: Silhouettes blanches à Fangorn
ring.event-text.white-figures: Le joueur actif peut retourner des cartes Hobbit. La couleur indiquée sur votre plateau fait gagner Gandalf le Blanc ; chaque échec coûte 2 symboles de la sorte retournée.
ring.event.sarumans-forces: Les Uruk-Hai de Saroumane
ring.event-text.sarumans-forces: Si la ligne Voyager est terminée, le joueur actif prend l'Herbe à pipe. Si Amitié l'est aussi, 12 symboles Combattre terminent Isengard et font sauter le Gouffre de Helm, et 4 ennemis apparaissent. Si aucune ne l'est, l'Événement suivant survient.
ring.event.voice-of-saruman: La voix de Saroumane
ring.event-text.voice-of-saruman: Chaque joueur paie 2 boucliers ou lance le dé.
ring.event.battle-of-the-spells: Duel de sortilèges
ring.event-text.battle-of-the-spells: On lance le dé à tour de rôle jusqu'à une face vierge. Un joueur peut défausser 1 Joker pour ignorer son résultat.
ring.event.saruman: Saroumane
ring.event-text.saruman: Payez le coût imprimé sur votre plateau, sinon la partie est perdue. Nous ne le connaissons pas exactement.

ring.event.wormtongue-unmasked: Langue de Serpent démasqué
ring.event-text.wormtongue-unmasked: Un joueur défausse 1 symbole Amitié et 1 symbole Combattre, sinon les cartes restantes du Gouffre de Helm quittent le jeu.
ring.event.riders-of-rohan: Cavaliers du Rohan
ring.event-text.riders-of-rohan: Si la ligne Amitié est terminée, le joueur actif prend les Cavaliers du Rohan. Sinon, Sauron avance de 1 et le porteur de l'Anneau lance le dé.
ring.event.orcs-attack-the-gate: Les Orques attaquent la porte
ring.event-text.orcs-attack-the-gate: Si les 5 premières cases Voyager sont parcourues, chacun pioche 1 carte Hobbit. Sinon, Sauron avance de 2.
ring.event.fire-of-orthanc: Le feu d'Orthanc
ring.event-text.fire-of-orthanc: Retournez une carte Hobbit. Le joueur actif défausse 2 symboles de cette sorte, sinon chacun lance le dé.
ring.event.orcs-storm-forward: L'assaut des Orques
ring.event-text.orcs-storm-forward: La Communauté cède un Cœur, un Soleil et un jeton Anneau, sinon Sauron avance de 2.
ring.event.orcs-conquer-helms-deep: Les Orques prennent le Gouffre
ring.event-text.orcs-conquer-helms-deep: Sauron avance de 2. Si la ligne Voyager n'est pas terminée, le porteur de l'Anneau lance en plus deux fois le dé.

ring.event.gollum: Gollum
ring.event-text.gollum: Si la Communauté paie 7 boucliers, le joueur actif prend Gollum et les autres piochent 2 cartes Hobbit chacun.
ring.event.faces-of-the-dead: Les Visages des morts
ring.event-text.faces-of-the-dead: Chaque joueur défausse 1 Joker ou paie 3 boucliers. Qui ne peut faire ni l'un ni l'autre est éliminé.
ring.event.the-forbidden-pool: Le lac interdit
ring.event-text.the-forbidden-pool: Si un joueur paie 5 boucliers, chacun pioche 1 carte Hobbit. Sinon, Sauron avance de 2.
ring.event.nazgul-searches: Le Seigneur des Nazgûl cherche l'Anneau
ring.event-text.nazgul-searches: Retournez une carte Hobbit. Contre 3 symboles de cette sorte, le porteur de l'Anneau fait 1 pas vers la lumière. Sinon, chacun lance le dé.
ring.event.shelob-appears: Arachné apparaît
ring.event-text.shelob-appears: Le joueur actif lance deux fois le dé, sinon Sauron avance de 2.
ring.event.shelob-attacks: Arachné attaque
ring.event-text.shelob-attacks: La Communauté défausse 7 symboles Combattre, sinon Sauron avance de 3.

ring.event.sam-saves-frodo: Sam sauve Frodon
ring.event-text.sam-saves-frodo: Chaque joueur peut payer 3 boucliers pour piocher 2 cartes Hobbit ou faire 1 pas vers la lumière.
ring.event.lord-of-the-nazgul-attacks: Le Seigneur des Nazgûl attaque
ring.event-text.lord-of-the-nazgul-attacks: Si un joueur défausse Éowyn, chacun pioche 1 carte Hobbit. Sinon, chacun lance le dé.
ring.event.pelennor-fields: Bataille des Champs du Pelennor
ring.event-text.pelennor-fields: Chaque joueur cède un Cœur, ou bien lance le dé et défausse 2 cartes.
ring.event.mouth-of-sauron: La Bouche de Sauron
ring.event-text.mouth-of-sauron: Chaque joueur cède un Soleil, ou bien lance le dé et défausse 2 cartes.
ring.event.surrounded-by-dark-forces: Encerclés par les forces obscures
ring.event-text.surrounded-by-dark-forces: La Communauté défausse 7 cartes au choix, sinon Sauron avance de 3.
ring.event.the-ring-is-mine: L'Anneau est à moi !
ring.event-text.the-ring-is-mine: La partie est perdue.

ring.card-text.bill-the-pony: Remplace 1 bouclier ou 1 jeton Vie
ring.card-text.fire-brand: Vaincre 1 ennemi au choix
ring.card-text.gandalfs-letter: Appeler Gandalf sans payer
ring.card-text.mithril: Ignorer le lancer qui vient d'avoir lieu
ring.card-text.athelas: Un Hobbit se passe de jetons Vie à la fin de ce scénario
ring.card-text.staff: Ignorer une tuile à cadran solaire et trois éléments
ring.card-text.miruvor: Un joueur donne une carte à un autre
ring.card-text.elessar: Un Hobbit fait 1 pas vers la lumière
ring.card-text.phial: La prochaine tuile n'est pas révélée
ring.card-text.lembas: Un joueur complète sa main à 6 cartes
ring.card-text.belt: Éviter le lancer à venir
ring.card-text.ent-draught: Un joueur donne des boucliers à un autre
ring.card-text.pipe-weed: Répartir 3 pas vers la lumière
ring.card-text.foresight: Réordonner les 3 premières tuiles
ring.card-text.magic: Ignorer l'Événement qui survient
ring.card-text.healing: Un Hobbit fait 2 pas vers la lumière
ring.card-text.guidance: Le joueur actif avance un marqueur de 2 cases
ring.card-text.persistence: Un joueur pioche 4 cartes Hobbit
ring.card-text.defiance: Sauron n'effectue pas son déplacement
ring.card-text.integrity: Le dé est posé sur sa face vierge, sans lancer
ring.card-text.firestorm: Vaincre 2 ennemis au choix
ring.card-text.determination: Frodon avance un marqueur de 1 case, au tour de n'importe qui
ring.card-text.valour: Sam subit un lancer en entier, et l'Événement est ignoré
ring.card-text.impetuosity: Pippin joue jusqu'à 4 cartes ce tour-ci
ring.card-text.bravery: Merry vainc tous les ennemis qui coûtent des jetons Vie
ring.card-text.resourcefulness: Remplace jusqu'à 3 boucliers
ring.card-text.the-one-ring: Passer l'Anneau à un autre Hobbit

ring.space.nothing: Aucun effet
ring.space.shield: Prendre 1 bouclier
ring.space.big-shield: Prendre un bouclier face cachée
ring.space.heart: Prendre un Cœur
ring.space.sun: Prendre un Soleil
ring.space.ring: Prendre un jeton Anneau
ring.space.heal: 1 pas vers la lumière
ring.space.roll: Lancer le dé
ring.space.card: Prendre « {card} »
ring.space.foes:
  one: "{count} ennemi apparaît"
  other: "{count} ennemis apparaissent"
ring.space.ask: Lisez cette case sur votre plateau
