ring.corruption.line:
  title: La piste de corruption
  text: >-
    La piste du plateau principal va de 0, la lumière, à 15, les ténèbres. Les Hobbits partent de 0 et sont
    poussés vers les ténèbres ; Sauron vient à leur rencontre depuis l'autre bout. Plusieurs Hobbits peuvent
    partager une case. Personne n'est replacé entre les scénarios et, dans le jeu de base, Sauron ne recule
    jamais.
  reading: Que Sauron ne recule jamais est donné de mémoire ; aucun élément vu ne le fait reculer.
  words: [ligne de corruption, échelle, lumière, ténèbres, figurine de Sauron, pion Sauron, dégâts]
  asks:
    - Comment marche la piste de corruption ?
    - Sauron peut-il reculer ?
    - Deux Hobbits peuvent-ils être sur la même case ?
    - Dans quel sens avance Sauron ?

ring.corruption.heal:
  title: Revenir vers la lumière
  text: >-
    Au lieu de jouer ou de piocher des cartes, vous pouvez consacrer votre action à ramener votre propre Hobbit
    de 1 case vers la lumière. Les cercles blancs des plateaux, le Repos en Lothlórien et des cartes comme
    Guérison et Elessar font aussi reculer les Hobbits. Personne ne descend sous 0.
  words: [soigner, soin, guérir, récupérer, reculer son Hobbit, réduire la corruption]
  asks:
    - Comment se soigner ?
    - Comment s'éloigner de Sauron ?
    - Puis-je faire reculer un autre Hobbit avec mon action ?
    - Peut-on descendre sous zéro ?

ring.corruption.die:
  title: Lancer le dé
  text: >-
    Celui qui lance subit le résultat. Les six faces sont :

    • 1, 2 ou 3 points, soit autant de pas vers les ténèbres.

    • Deux cartes, pour défausser 2 cartes (avec Les forces des Ténèbres, révéler 2 ennemis).

    • L'œil, qui avance Sauron de 1 case.

    • Une face vierge, sans effet.
  words: [dé, jet de dé, dé de menace, faces du dé, résultat]
  asks:
    - Quelles sont les faces du dé ?
    - Que risque-t-on en lançant le dé ?
    - Qui subit le résultat du dé ?
    - Que veulent dire les symboles du dé ?

ring.corruption.elimination:
  title: Rencontrer Sauron
  text: >-
    Un Hobbit est éliminé dès qu'il se trouve sur la case de Sauron ou au-delà, peu importe lequel des deux
    a bougé. Si c'est le porteur, la partie est perdue ; sinon, les autres continuent. Un soin doit précéder
    le déplacement, pas le suivre.
  reading: Que se croiser compte comme une rencontre suit la version informatique d'un amateur et nos souvenirs.
  words: [éliminé, élimination, mort, mourir, rattrapé, capturé, corrompu, même case]
  asks:
    - Que se passe-t-il quand un Hobbit rencontre Sauron ?
    - Suis-je éliminé si Sauron arrive sur ma case ?
    - Et si je dépasse Sauron ?
    - La partie continue-t-elle si un Hobbit meurt ?
  cases:
    - situation: >-
        Le porteur, sur 9, obtient trois points alors que Sauron est sur 12, et veut se sauver avec Guérison.
      ruling: >-
        Il faut la jouer avant le déplacement : retour sur 7, puis avance jusqu'à 10. Le déplacement ne se
        coupe pas, et dès la rencontre avec Sauron la partie est finie.

ring.corruption.cannot-pay:
  title: Un coût impossible à payer
  text: >-
    Si vous devez céder quelque chose, sans autre choix, et ne pouvez pas tout payer, votre Hobbit est éliminé.
    Cela vaut pour la face aux deux cartes du dé, et pour les Événements dont la dernière option est elle-même
    un coût. Quand un Événement prévoit une pénalité en cas de non-paiement, vous subissez simplement celle-ci.
  words: [défausse obligatoire, forcé, pas assez de cartes, main vide, insolvable]
  asks:
    - Et si je ne peux pas défausser deux cartes ?
    - Que se passe-t-il si je n'ai pas assez de cartes ?
    - Est-on éliminé quand on ne peut pas payer ?
    - Je n'ai plus de cartes et dois défausser, que faire ?
  cases:
    - situation: Un joueur qui n'a qu'une carte obtient la face aux deux cartes.
      ruling: Il est éliminé, à moins qu'une carte comme Mithril ne le sauve.
    - situation: Aux Visages des morts, un joueur n'a aucun Joker et seulement 2 boucliers.
      ruling: 'Il ne peut payer aucun des deux coûts : il est éliminé.'

ring.corruption.eliminated-player:
  title: Après l'élimination d'un Hobbit
  text: >-
    Un joueur éliminé ne joue plus, ne prend plus part aux Événements et perd ses cartes et ses jetons Vie.
    Il ne peut pas revenir, mais il peut conseiller, et il partage la victoire ou la défaite. Ses boucliers
    ne peuvent plus être dépensés.
  reading: Ses boucliers comptent quand même pour le score.
  words: [joueur mort, Hobbit mort, hors jeu, ressusciter, hériter]
  asks:
    - Que deviennent les cartes d'un joueur éliminé ?
    - Un Hobbit mort peut-il revenir ?
    - Gagne-t-on même éliminé ?
    - Les boucliers d'un joueur mort comptent-ils ?
