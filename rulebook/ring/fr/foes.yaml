ring.foes.reveal:
  title: Révéler des ennemis
  text: >-
    Les ennemis sortent d'un paquet mélangé de 30 cartes. Il en vient un quand le tour s'ouvre sur une tuile
    d'Activité, un par symbole de carte sur le dé ou un plateau (à la place d'une défausse), et 4 quand un
    plateau est sauté. Chaque nouveau venu se place à gauche de la rangée. Ils restent d'un plateau à l'autre
    et, le paquet épuisé, il n'en vient plus.
  reading: >-
    Les défausses écrites en toutes lettres, et celles des deux tuiles à cadran et éléments, restent des défausses.
    Que les ennemis restent d'un plateau à l'autre est donné de mémoire.
  words: [ennemi, monstres, adversaires, paquet d'ennemis, rangée, file, apparition]
  asks:
    - Quand les ennemis apparaissent-ils ?
    - De quel côté place-t-on un nouvel ennemi ?
    - Les ennemis restent-ils au plateau suivant ?
    - Et si la pioche d'ennemis est vide ?
  cases:
    - situation: Il faut révéler un ennemi, mais le paquet est vide.
      ruling: Il ne se passe rien.

ring.foes.defeat:
  title: Vaincre les ennemis
  text: >-
    Pendant votre tour, vous pouvez vaincre l'ennemi de gauche, le plus récent, en payant le coût de sa carte,
    et recommencer tant que vous pouvez payer. Ce n'est pas une action. Vous pouvez aussi consacrer votre
    action à le vaincre gratuitement. Seules des cartes comme Brandon et Tempête de feu atteignent le reste
    de la rangée.
  reading: >-
    Le joueur actif paie seul. Ce point est donné de mémoire. Avec un joueur Sauron, le résumé d'un amateur fait
    attendre les combats jusqu'à la fin de l'activation mineure.
  words: [tuer, battre, combattre un ennemi, éliminer, se débarrasser, le plus à gauche]
  asks:
    - Comment tuer un ennemi ?
    - Combien d'ennemis peut-on tuer par tour ?
    - Peut-on choisir quel ennemi combattre ?
    - Les autres peuvent-ils aider à payer ?
    - Peut-on tuer un ennemi sans payer ?
  cases:
    - situation: Un joueur veut payer pour un ennemi bon marché au milieu de la rangée.
      ruling: C'est impossible. Seul celui de gauche peut être affronté, sauf si une carte dit « au choix
        ».

ring.foes.costs:
  title: Le coût de chaque ennemi
  text: >-
    • Jokers : Visages morts 1, Vieil Homme-Saule 2, Êtres des Galgals 3.

    • Deux symboles : Lagduf Combattre, Muzgash Voyager, Snaga Amitié, Araignées de la Forêt Noire Se cacher.

    • Cartes : Compagnie de Gorbag 1 grise, Grishnákh 1 jaune, Uglúk 2 blanches, Gothmog toutes.

    • Jetons Vie : Suderons 1, Orientaux 2, Corsaires d'Umbar 3, Dunlendings un Cœur, Crebain un Soleil,
    Haradrim un Anneau, Variags de Khand 2 Anneaux.

    • Boucliers : Trolls des collines 2, Trolls des cavernes 3, Trolls des montagnes tous.

    • Pas vers les ténèbres : Loups 1, Chevaucheurs de loups 2, Ouargues 3.

    • Un lancer de dé : Patrouille de Shagrat, Rats de Morgul, Olag-hai, Uruk-hai.

    • Orques de l'Œil Rouge : Sauron avance de 1.

    • Orques de la Main Blanche : une carte Gandalf inutilisée quitte le jeu.
  words: [liste des ennemis, cartes ennemi, prix, troll, orque, warg, Gothmog]
  asks:
    - Que coûte cet ennemi ?
    - Peut-on tuer Gothmog sans carte ?
    - Peut-on battre les Trolls des montagnes sans bouclier ?
    - Les Orques de la Main Blanche coûtent-ils des boucliers ?
  cases:
    - situation: Un joueur sans carte affronte Gothmog, ou un joueur sans bouclier les Trolls des montagnes.
      ruling: L'ennemi est vaincu pour rien.

ring.foes.trophies:
  title: Les ennemis vaincus
  text: >-
    Gardez devant vous, face cachée, chaque ennemi que vous battez. Chacun ajoute 1 point au score final,
    en cas de victoire comme de défaite. Le bouclier rouge de sa carte rappelle ce point et ne se dépense
    pas.
  reading: Que le bouclier rouge ne se dépense pas est donné de mémoire.
  words: [trophée, ennemis tués, ennemis morts, bouclier rouge]
  asks:
    - Où met-on les ennemis tués ?
    - Les ennemis vaincus rapportent-ils des points ?
    - Peut-on dépenser le bouclier rouge ?
    - Qui garde un ennemi battu ?

ring.foes.limit:
  title: La limite de huit ennemis
  text: >-
    Comptez les ennemis en jeu à la fin de chaque tour : jusqu'à 7 tout va bien, à partir de 8 la partie est
    perdue. En cours de tour, leur nombre est libre. On ne les compte pas aux étapes du plateau principal.
  reading: >-
    On compte aussi après le tour qui termine un scénario, sauf en Mordor. Une option de table supprime ce
    contrôle.
  words: [trop d'ennemis, maximum, 8 ennemis vivants, huit, contrôler les ennemis]
  asks:
    - Combien d'ennemis peut-il y avoir au maximum ?
    - Perd-on dès que le huitième ennemi sort ?
    - Quand vérifie-t-on le nombre d'ennemis ?
    - La limite vaut-elle à Rivendell ?
  cases:
    - situation: Neuf ennemis sont en jeu au milieu d'un tour.
      ruling: Rien n'est encore perdu. On les compte à la fin du tour.
    - situation: Un lancer à Rivendell fait sortir un huitième ennemi.
      ruling: La partie continue, car la limite ne s'applique pas aux étapes.

ring.foes.black-gate:
  title: La Porte Noire
  text: >-
    Cette carte facultative complique la victoire militaire. Quand le dernier ennemi du paquet est révélé,
    tous les ennemis vaincus dont le coût est un carré noir, des points noirs ou l'œil forment un nouveau
    paquet mélangé, à battre lui aussi. Ils sont 8 en tout ; ceux qui sont encore en jeu restent en place.
  reading: >-
    Pour le score, nous comptons les ennemis détenus à la fin : aucun ne compte deux fois. Une option de table
    compte chaque victoire.
  words: [Porte Noire, carte promo, variante, symbole noir, second paquet]
  asks:
    - Comment marche la Porte Noire ?
    - Quels ennemis reviennent ?
    - Comment durcir la victoire militaire ?
    - Un ennemi tué deux fois compte-t-il double ?
  cases:
    - situation: Avec la Porte Noire, les Ouargues sont encore en jeu quand le dernier ennemi est révélé.
      ruling: Ils restent. Seuls les ennemis vaincus à symbole noir forment le nouveau paquet.
