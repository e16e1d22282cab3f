thrones.routed.strength:
  title: Les unités en déroute
  text: >-
    Toute unité qui bat en retraite est en déroute jusqu'à la fin du tour : couchez-la. Elle a une force de 0,
    en défense comme en soutien, mais compte toujours pour le ravitaillement et tient toujours sa zone.
  reading: Que toute unité repliée soit en déroute, même celle d'un attaquant, est de mémoire.
  words: [couchées, renversées, sur le côté, vaincues, épuisées]
  asks:
    - Que veut dire en déroute ?
    - Les unités couchées comptent-elles si on les attaque ?
    - Des unités qui ont fui peuvent-elles soutenir ?
    - Pourquoi certaines pièces sont-elles couchées ?
  cases:
    - situation: Les unités en déroute comptent-elles pour le ravitaillement ?
      ruling: Oui.
    - situation: Une carte Maison renforce les chevaliers, et l'un d'eux est en déroute.
      ruling: Ce chevalier vaut toujours 0.

thrones.routed.march:
  title: Pas de marche en déroute
  text: >-
    Les unités en déroute ne bougent plus ce tour-ci, même repliées dans une zone où reste un ordre de marche.
    Les autres unités de la zone peuvent l'utiliser normalement.
  words: [couchées, contre-attaque, bouger après une retraite]
  asks:
    - Des unités en déroute peuvent-elles marcher ?
    - Je me replie sur un ordre de marche, peuvent-elles repartir ?
    - Puis-je contre-attaquer après une retraite ?
    - Un bateau couché peut-il bouger ?
  cases:
    - situation: Des unités se replient dans une zone où reste un ordre de marche de leur maison.
      ruling: Celles en déroute ne peuvent pas l'utiliser. Les autres, si.

thrones.routed.casualties:
  title: Une unité en déroute n'est jamais une perte
  text: >-
    Une unité en déroute ne peut pas être sacrifiée à une épée. Les pertes se prennent parmi les unités encore
    debout.
  words: [couchée, absorber, encaisser, sacrifier]
  asks:
    - Puis-je prendre une unité en déroute comme perte ?
    - Les unités couchées absorbent-elles les épées ?
    - Qui meurt si une unité est couchée et l'autre debout ?
    - Puis-je sacrifier une unité qui a déjà fui ?
  cases:
    - situation: Un chevalier en déroute et un fantassin frais sont attaqués, et perdent contre une épée.
      ruling: >-
        Ils défendent avec 1. Le fantassin est la perte, et le chevalier est détruit faute de pouvoir reculer
        encore.

thrones.routed.retreat:
  title: Pas de seconde retraite
  text: >-
    Une unité en déroute qui devrait de nouveau battre en retraite dans le même tour est détruite, en plus des
    pertes éventuelles.
  words: [reculer deux fois, battue de nouveau, deuxième défaite, couchée]
  asks:
    - Une unité peut-elle battre en retraite deux fois par tour ?
    - Et si des unités en déroute perdent un autre combat ?
    - Les unités couchées meurent-elles si on les attaque encore ?
    - Mon armée en fuite est rebattue, meurt-elle ?
