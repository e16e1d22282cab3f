thrones.combat.steps:
  title: Un combat, pas à pas
  text: >-
    1. Les voisins annoncent d'abord leur soutien.

    2. Chaque camp fait son total et choisit en secret une carte Maison ; on les révèle ensemble.

    3. Le détenteur de la lame peut alors ajouter 1.

    4. Le plus fort total gagne.

    5. Le perdant subit ses pertes, et ses survivants battent en retraite.
  words: [bataille, déroulement, résolution, attaque, dés, guerre]
  asks:
    - Comment marche un combat ?
    - Quelles sont les étapes d'une bataille ?
    - Lance-t-on des dés ?
    - Que se passe-t-il quand j'attaque quelqu'un ?

thrones.combat.units:
  title: La force des unités
  text: >-
    Un fantassin a une force de 1, un chevalier de 2 et un navire de 1, en attaque, en défense comme en soutien.
  words: [valeur de combat, cheval, cavalier, soldat, piéton, infanterie, bateau]
  asks:
    - Quelle est la force d'un chevalier ?
    - Combien vaut chaque unité au combat ?
    - Que vaut un bateau ?
    - Les cavaliers valent-ils deux en défense ?

thrones.combat.strength:
  title: Faire le total d'un combat
  text: >-
    L'attaquant additionne ses unités en marche, le chiffre de son ordre et ses soutiens. Le défenseur additionne
    ses unités dans la zone, son ordre de défense et ses soutiens. Chacun ajoute sa carte Maison, et peut-être la
    lame. Le plus fort total gagne. Villes et forteresses ne donnent aucun bonus. Une pièce de fortification, elle,
    donne +1 au défenseur.
  example: >-
    Deux chevaliers avec la marche -1 et une carte de 2 font 5. Un fantassin avec la défense +2, un navire en
    soutien et une carte de 0 fait 4.
  words: [force de combat, calcul, somme, bataille, bonus de château]
  asks:
    - Comment calculer la force de combat ?
    - Qui gagne une bataille ?
    - Un château donne-t-il un bonus en défense ?
    - Qu'est-ce qui compte dans mon total ?

thrones.combat.tie:
  title: Égalité au combat
  text: >-
    Si les totaux finaux sont égaux, la maison la plus haute sur la piste des Fiefs gagne, qu'elle attaque ou
    défende. Le Trône de Fer n'a pas son mot à dire.
  words: [ex aequo, match nul, même force, départager, bataille]
  asks:
    - Qui gagne en cas d'égalité au combat ?
    - Le défenseur gagne-t-il les égalités ?
    - Nous avons la même force, que se passe-t-il ?
    - Le trône tranche-t-il une bataille nulle ?

thrones.combat.clean-up:
  title: Après le combat
  text: >-
    L'ordre de marche quitte le plateau et les deux cartes Maison sont défaussées. Si l'attaquant a gagné, ses
    unités restent dans la zone, d'où l'on retire l'ordre et le pion Pouvoir du défenseur. Si le défenseur a gagné,
    son ordre reste. Les ordres de soutien restent dans tous les cas.
  words: [nettoyage, fin de bataille, défense réussie, garder son ordre]
  asks:
    - Est-ce que je garde mon ordre si je gagne en défense ?
    - Que retire-t-on après une bataille ?
    - Être attaqué annule-t-il ma marche ?
    - L'attaquant victorieux doit-il entrer dans la zone ?
