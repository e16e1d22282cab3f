thrones.round.phases:
  title: Les trois phases d'un tour
  text: >-
    Un tour comprend la phase Westeros, la phase de programmation et la phase d'action, dans cet ordre. Au premier
    tour, on saute la phase Westeros. La partie dure dix tours au plus.
  words: [déroulement, séquence, manche, résumé, premier tour, durée de la partie, planification]
  asks:
    - Comment se déroule un tour ?
    - Tire-t-on des cartes Westeros au premier tour ?
    - Combien de tours dure la partie ?
    - Quelles sont les phases ?

thrones.round.action:
  title: La phase d'action
  text: >-
    On exécute d'abord tous les raids, puis toutes les marches, puis toutes les consolidations de pouvoir. Le
    soutien et la défense ne s'exécutent jamais seuls : ils restent sur le plateau et comptent dans les combats.
  words: [résoudre les ordres, résolution, exécution, séquence, en premier, avant, après]
  asks:
    - Dans quel ordre résout-on les ordres ?
    - Les raids passent-ils avant les marches ?
    - Quand résout-on la consolidation ?
    - Quel type d'ordre vient en premier ?

thrones.round.step:
  title: Une étape à la fois
  text: >-
    Chaque chose a son moment dans le tour, et l'étape en cours doit finir avant la suivante. Un combat, une enchère
    ou une carte Westeros se règle entièrement avant de continuer. Si la table est déjà plus loin, alignez l'arbitre
    sur le plateau.
  words: [mauvaise étape, trop tôt, trop tard, pas maintenant, interrompre]
  asks:
    - Pourquoi ne puis-je pas faire cela maintenant ?
    - Puis-je marcher avant la fin des raids ?
    - Peut-on continuer pendant un combat en cours ?
    - Pourquoi est-ce la mauvaise étape ?

thrones.round.turn-order:
  title: Chacun son tour
  text: >-
    Les maisons agissent dans l'ordre de la piste du Trône de Fer. À chaque étape, une maison exécute un de ses
    ordres de ce type, au choix, puis c'est à la suivante, et l'on tourne jusqu'à épuisement. Une maison qui a
    encore un tel ordre ne peut pas passer, mais peut l'utiliser sans effet.
  reading: Qu'on ne puisse pas passer, nous le tenons de mémoire.
  words: [ordre du tour, ordre de jeu, à qui de jouer, à tour de rôle, un par un, passer, attendre]
  asks:
    - Résout-on toutes ses marches d'un coup ou une par une ?
    - Puis-je passer et marcher plus tard ?
    - Puis-je choisir quelle marche jouer d'abord ?
    - À qui est-ce de jouer ?

thrones.round.end:
  title: La fin du tour
  text: >-
    Après la dernière consolidation, tous les ordres restants reviennent à leur propriétaire. Les unités en déroute
    se relèvent, la lame et le corbeau redeviennent utilisables. Les interdictions des cartes Westeros prennent
    fin.
  words: [nettoyage, fin de manche, redresser, relever, réinitialiser]
  asks:
    - Que se passe-t-il à la fin du tour ?
    - Quand relève-t-on les unités en déroute ?
    - Les ordres inutilisés restent-ils en place ?
    - Quand récupère-t-on ses pions d'ordre ?
