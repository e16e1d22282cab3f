ring.stops.bag-end:
  title: Cul-de-Sac
  text: >-
    Trois choses se suivent.

    1. Gandalf : chaque joueur reçoit 6 cartes Hobbit.

    2. Préparatifs : le porteur de l'Anneau peut lancer le dé et en subir le résultat ; il retourne alors 4
    cartes Hobbit et les répartit à sa guise.

    3. Un Nazgûl apparaît : un joueur défausse 2 symboles Se cacher, sinon Sauron avance de 1 case.
  words: [Cul-de-Sac, Comté, Hobbitebourg, Préparatifs, main de départ, première étape]
  asks:
    - Que se passe-t-il à Cul-de-Sac ?
    - Avec combien de cartes commence-t-on ?
    - Frodon doit-il lancer le dé pour les Préparatifs ?
    - Qui reçoit les quatre cartes du début ?
  cases:
    - situation: À Cul-de-Sac, un joueur pourrait payer les 2 symboles Se cacher mais préfère s'abstenir.
      ruling: C'est permis. Si personne ne paie, Sauron avance de 1 case.
    - situation: Deux joueurs proposent chacun 1 symbole Se cacher à Cul-de-Sac.
      ruling: Cela ne suffit pas. Un même joueur doit payer les deux.
    - situation: Après les Préparatifs, le porteur garde les 4 cartes.
      ruling: Il en a le droit. La décision lui appartient.

ring.stops.rivendell:
  title: Rivendell
  text: >-
    Trois choses se suivent.

    1. Elrond : les 12 cartes spéciales de Rivendell sont distribuées.

    2. Conseil : chacun à son tour passe 1 carte face cachée à son voisin de gauche.

    3. Communauté : chaque joueur défausse 1 symbole Amitié ou lance le dé.
  words: [Rivendell, Fondcombe, Fendeval, Elrond, Conseil, passer une carte, voisin de gauche]
  asks:
    - Que se passe-t-il à Fondcombe ?
    - Comment marche le Conseil d'Elrond ?
    - Puis-je repasser la carte que je viens de recevoir ?
    - Et si je n'ai pas d'Amitié à Rivendell ?
  cases:
    - situation: Au Conseil, un joueur passe la carte qu'il vient de recevoir.
      ruling: C'est permis, tout comme passer une carte spéciale.

ring.stops.lothlorien:
  title: La Lothlórien
  text: >-
    Trois choses se suivent.

    1. Galadriel : les 12 cartes spéciales de la Lothlórien sont distribuées.

    2. Repos : chaque joueur peut payer 2 boucliers pour piocher 2 cartes Hobbit ou faire 1 pas vers la lumière.

    3. Épreuve de Galadriel : chaque joueur défausse 1 Joker ou lance le dé.
  reading: Chaque joueur ne profite du Repos qu'une fois. Ce point est donné de mémoire.
  words: [Lothlórien, Lorien, Galadriel, Repos, récupération, Épreuve de Galadriel]
  asks:
    - Que se passe-t-il en Lothlórien ?
    - Peut-on payer le Repos plusieurs fois ?
    - Qu'est-ce que l'épreuve de Galadriel ?
    - Qu'obtient-on pour deux boucliers en Lorien ?

ring.stops.deal:
  title: Distribuer les cartes spéciales d'une étape
  text: >-
    À Rivendell et en Lothlórien, mélangez les 12 cartes spéciales du lieu et distribuez-les une à une, dans
    le sens horaire à partir du porteur. À trois, chacun en reçoit 4 ; à quatre, 3 ; à cinq, on en reçoit
    3, 3, 2, 2 et 2.
  reading: >-
    À deux, nous connaissons deux usages : 6 cartes chacun, ou 4 chacun, le reste quittant le jeu. Suivez
    votre règle.
  words: [distribution, répartir, partage, donne]
  asks:
    - Comment distribue-t-on les cartes de Rivendell ?
    - Qui a les cartes en plus à cinq ?
    - Combien de cartes spéciales chacun à deux joueurs ?
    - Les cartes Lothlórien sont-elles données au hasard ?
