thrones.march.move:
  title: La marche
  text: >-
    Un ordre de marche déplace toutes les unités de sa zone, certaines ou aucune. Elles partent ensemble ou se
    répartissent entre plusieurs zones adjacentes. Une unité ne bouge que par un ordre de marche dans sa zone,
    qui quitte ensuite le plateau.
  words: [mouvement, déplacement, déplacer, bouger, diviser, séparer, scinder, rester, troupes]
  asks:
    - Puis-je diviser mon armée en marchant ?
    - Toutes les unités doivent-elles bouger ?
    - Puis-je ne pas bouger avec un ordre de marche ?
    - Comment déplacer mes troupes ?

thrones.march.adjacent:
  title: Marcher vers une zone adjacente
  text: >-
    Une marche fait faire un pas à chaque unité, vers une zone qui a une frontière commune avec la sienne. Les
    chevaliers ne vont pas plus vite que les fantassins. Seul le transport maritime mène plus loin.
  reading: >-
    Notre carte n'a pas été comparée à un plateau imprimé. Si le vôtre montre une autre frontière, il a raison.
  words: [voisin, limitrophe, distance, portée, rivière, fleuve, pont, traverser, deux cases]
  asks:
    - De combien de cases se déplace-t-on ?
    - Les chevaliers avancent-ils de deux zones ?
    - Puis-je traverser mon propre territoire ?
    - Peut-on franchir une rivière ?

thrones.march.terrain:
  title: Les troupes à terre, les navires en mer
  text: >-
    Fantassins, chevaliers et engins de siège n'entrent jamais en mer, ni les navires à terre. Les navires n'attaquent
    donc que des navires, et les troupes que des troupes. Une flotte passe d'une mer à la voisine avec son propre
    ordre de marche.
  words: [bateaux, naviguer, eau, océan, côte, embarquer, bataille navale]
  asks:
    - Les bateaux peuvent-ils attaquer une zone terrestre ?
    - Comment se déplacent les navires ?
    - Un fantassin peut-il s'arrêter en mer ?
    - Des troupes peuvent-elles attaquer des bateaux ?

thrones.march.one-battle:
  title: Un seul combat par marche
  text: >-
    Entrer là où sont les unités d'une autre maison déclenche un combat ; deux maisons ne partagent jamais une
    zone. Un ordre de marche ne peut déclencher qu'un combat. Ses autres déplacements doivent être pacifiques,
    et se font avant le combat.
  reading: Que les déplacements pacifiques viennent d'abord est de mémoire.
  words: [deux attaques, plusieurs batailles, cohabiter, partager un territoire]
  asks:
    - Puis-je attaquer deux zones avec une seule marche ?
    - Puis-je attaquer avec une partie et déplacer le reste ?
    - Puis-je traverser l'armée d'un allié ?
    - Deux maisons peuvent-elles être dans la même zone ?
  cases:
    - situation: Une marche envoie des unités dans deux zones occupées par l'ennemi.
      ruling: Interdit. Un combat et autant de déplacements pacifiques qu'on veut seraient permis.

thrones.march.modifier:
  title: Le chiffre de l'ordre de marche
  text: >-
    Le -1, +0 ou +1 d'une marche s'ajoute une fois au total de l'attaquant dans le combat qu'elle déclenche. Il
    ne change ni la distance ni le nombre d'unités, et ne fait rien quand sa zone est attaquée.
  example: Deux fantassins qui marchent avec l'ordre -1 attaquent avec une force de 1.
  words: [marche -1, marche +0, marche +1, moins un, plus un, modificateur, bonus d'attaque, malus]
  asks:
    - Que signifie le -1 sur l'ordre de marche ?
    - Le bonus de marche est-il par unité ?
    - La marche +1 fait-elle aller plus loin ?
    - Le modificateur compte-t-il en défense ?

thrones.march.supply:
  title: Marcher selon son ravitaillement
  text: >-
    Une marche ne peut pas vous laisser avec des armées plus nombreuses ou plus grandes que votre niveau ne le
    permet. Vous ne pouvez pas bouger d'abord et retirer l'excédent ensuite.
  words: [dépasser la limite, temporairement, fusionner, regrouper, approvisionnement]
  asks:
    - Puis-je dépasser temporairement mon ravitaillement en marchant ?
    - Puis-je bouger si l'armée devient trop grande ?
    - Puis-je fusionner deux armées et perdre le surplus ?
    - Vérifie-t-on le ravitaillement à chaque déplacement ?
  cases:
    - situation: Une marche divisée ne respecte le ravitaillement que si l'unité attaquante ne revient pas.
      ruling: >-
        Une version en ligne de la seconde édition la refuse. Nous ne connaissons aucune règle imprimée en ce
        sens et la permettons ; une retraite peut alors coûter des unités.

thrones.march.again:
  title: Marcher deux fois dans un tour
  text: >-
    Des unités qui arrivent là où il vous reste un ordre de marche peuvent repartir plus tard avec lui. Une unité
    peut ainsi marcher, et même combattre, plusieurs fois dans un tour. Les unités en déroute ne le peuvent pas.
  words: [enchaîner, marches en chaîne, double déplacement, relais, seconde marche]
  asks:
    - Une unité peut-elle bouger deux fois par tour ?
    - Peut-on enchaîner les ordres de marche ?
    - Des troupes arrivées peuvent-elles repartir avec une autre marche ?
    - Une armée peut-elle attaquer deux fois ?
