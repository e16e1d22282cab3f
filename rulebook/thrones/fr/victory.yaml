thrones.victory.instant:
  title: La victoire immédiate
  text: >-
    La partie s'arrête dès qu'une maison contrôle sept zones avec ville ou forteresse, même au milieu d'un tour.
    Chacune compte une fois, quelle que soit sa taille. À six joueurs, six zones suffisent.
  reading: >-
    Sept est confirmé à quatre et à cinq joueurs. À trois, le nombre est inconnu : nous prenons huit, et une
    option de table le change. Les déplacements pacifiques d'une marche peuvent finir la partie avant son combat.
  words: [gagner, condition de victoire, but du jeu, sept châteaux, 7 châteaux, points de victoire]
  asks:
    - Comment gagne-t-on ?
    - Combien de châteaux faut-il pour gagner ?
    - Gagne-t-on tout de suite à la septième ville ?
    - Une forteresse compte-t-elle double pour la victoire ?

thrones.victory.final:
  title: La victoire après le dixième tour
  text: >-
    Si personne n'a gagné avant, la partie finit après le dixième tour. La maison qui contrôle le plus de zones
    avec ville ou forteresse l'emporte ; chacune compte 1.
  words: [fin de partie, dernier tour, tour 10, le plus de châteaux, décompte, vainqueur]
  asks:
    - Qui gagne après le tour 10 ?
    - Quand la partie se termine-t-elle ?
    - Et si personne n'atteint sept châteaux ?
    - Comment fait-on le décompte final ?

thrones.victory.tie:
  title: Égalité en fin de partie
  text: >-
    Si des maisons ont autant de villes et de forteresses après le dixième tour, le meilleur ravitaillement l'emporte.
    S'il est égal aussi, c'est le plus de pouvoir disponible.
  reading: >-
    Cet ordre n'est qu'un vague souvenir : vérifiez dans votre livret. La suite est inconnue : nous prenons la
    piste du Trône de Fer, et une option de table partage plutôt la victoire.
  words: [départager, ex aequo, match nul, même nombre de châteaux, victoire partagée]
  asks:
    - Deux joueurs ont autant de châteaux à la fin, qui gagne ?
    - Comment départager pour la victoire ?
    - La partie peut-elle finir sur un nul ?
    - Les forteresses départagent-elles après le tour 10 ?
  cases:
    - situation: Départage-t-on par les zones terrestres, puis le ravitaillement, puis le Trône de Fer ?
      ruling: C'est la seconde édition. Ici nous prenons le ravitaillement, puis le pouvoir disponible.
