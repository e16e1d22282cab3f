ring.sauron.player:
  title: Jouer Sauron
  text: >-
    Un joueur incarne Sauron contre 2 à 5 Hobbits, et gagne s'ils perdent. Il commence avec 2 cartes Sauron
    secrètes et 2 cartes Nazgûl visibles. Le Cavalier Noir part de la case 15, et les 4 tuiles Sauron rejoignent
    les autres dans le sac. Sauron n'a pas de tour à lui : il agit quand il est activé.
  words: [Seigneur des Ténèbres, méchant, joueur adverse, sixième joueur, un contre tous]
  asks:
    - Comment gagne le joueur Sauron ?
    - Avec combien de cartes Sauron commence-t-il ?
    - Peut-on jouer à six ?
    - Sauron a-t-il son propre tour ?

ring.sauron.minor-activation:
  title: L'activation mineure de Sauron
  text: >-
    Au début du tour de chaque Hobbit, avant toute tuile, Sauron a trois possibilités : attaquer le joueur actif
    avec une carte Sauron, dont un seul symbole comptera ; tirer 1 carte Sauron ; ou poser une carte Nazgûl.
    C'est le Hobbit qui choisit le symbole.
  reading: >-
    Selon le résumé d'un amateur, le Hobbit doit choisir un symbole qu'il peut subir en entier, et l'Anneau
    comme les ennemis attendent que Sauron ait agi. L'arbitre ne refuse rien pour autant.
  words: [petite activation, activation partielle, début du tour, un seul symbole]
  asks:
    - Que fait Sauron au début de chaque tour ?
    - Qui choisit le symbole de la carte Sauron ?
    - Qu'est-ce qu'une activation mineure ?
    - Sauron joue-t-il avant les tuiles ?
  cases:
    - situation: Sauron joue une carte à trois symboles au début d'un tour.
      ruling: Un seul s'applique, et le Hobbit le choisit.

ring.sauron.activation:
  title: Activer Sauron
  text: >-
    Avec un joueur Sauron, un carré noir l'active au lieu de faire lancer le dé. Il a alors le choix : remonter
    à 6 cartes en main, ou poser une carte Sauron dont chaque symbole compte. Le dé sert toujours pour mettre
    l'Anneau.
  reading: >-
    La carte frappe le Hobbit qui aurait lancé le dé : deux comptes rendus concordent, bien que l'aide de jeu
    parle du joueur actif. Que Sauron puisse défausser avant de compléter sa main vient d'un seul compte rendu.
  words: [activation complète, activation majeure, à la place du dé, compléter sa main, tous les symboles]
  asks:
    - Que se passe-t-il quand Sauron est activé ?
    - Lance-t-on encore le dé avec un joueur Sauron ?
    - Tous les symboles de la carte s'appliquent-ils ?
    - Quand Sauron complète-t-il sa main à six ?
  cases:
    - situation: Sauron veut jouer une carte Nazgûl sur un carré noir.
      ruling: C'est interdit. Il remonte à 6 cartes ou joue une carte Sauron.
    - situation: Un Événement fait lancer le dé à un autre Hobbit que le joueur actif.
      ruling: La carte de Sauron frappe ce Hobbit.

ring.sauron.cards:
  title: Les cartes Sauron
  text: >-
    Les 30 cartes Sauron se tiennent secrètes et portent de 1 à 3 symboles : pas vers les ténèbres, perte
    d'une carte ou d'un jeton Vie, avance de Sauron ou du Cavalier Noir. Un seul symbole compte lors d'une
    activation mineure, et tous lors d'une activation complète. Sauron ne peut jouer qu'une carte qu'il a
    en main.
  reading: >-
    Un Hobbit incapable de payer un symbole n'est pas éliminé pour autant, et la Ceinture, Mithril et Intégrité
    valent contre une activation complète comme contre le dé ; des options de table changent ces deux points.
    Nous ne connaissons pas de limite de main pour Sauron. Selon une critique, un symbole vaut jusqu'à 3 pas. Le
    résumé d'un amateur permet aussi de jouer des cartes contre une activation mineure, sans dire lesquelles.
  words: [paquet de Sauron, main de Sauron, cartes cachées]
  asks:
    - Qu'y a-t-il sur les cartes Sauron ?
    - Sauron a-t-il une limite de main ?
    - Et si je ne peux pas payer un symbole d'une carte Sauron ?
    - Mithril marche-t-il contre une carte Sauron ?

ring.sauron.nazgul-cards:
  title: Les cartes Nazgûl
  text: >-
    Sauron ne joue une carte Nazgûl que lors d'une activation mineure, et jamais à la Montagne du Destin.
    Le joueur actif subit son symbole du haut, et la Communauté son texte. Sauron en a d'abord 2 sur 9, visibles,
    puis en pioche une après chaque scénario et à chaque rencontre du Cavalier Noir avec le porteur. Une carte
    jouée ne revient pas.
  reading: >-
    Selon le résumé d'un amateur, le symbole et le texte s'appliquent tous les deux. D'après une critique,
    certaines de ces cartes déplacent le Cavalier Noir.
  words: [Nazgul, Spectres de l'Anneau]
  asks:
    - Quand Sauron peut-il jouer une carte Nazgûl ?
    - Comment Sauron gagne-t-il des cartes Nazgûl ?
    - Les cartes Nazgûl sont-elles visibles ?
    - Qui subit une carte Nazgûl ?

ring.sauron.resource-tokens:
  title: Les jetons Ressource
  text: >-
    Chaque ligne secondaire reçoit un jeton Ressource sur sa case 4 et un autre sur sa dernière case, soit 4
    jetons neufs par scénario. Le joueur qui atteint un jeton en reçoit le bénéfice. Ceux qui restent à la fin
    du scénario sont défaussés. Les 12 jetons suffisent à trois plateaux ; le Mordor n'en a pas. Un jeton donne
    une carte Ressource, 3 cartes Hobbit, 3 boucliers ou 2 pas vers la lumière.
  reading: >-
    Le jeton s'ajoute au gain de la case, et Bree et Isengard en reçoivent aussi tant qu'il en reste ; des
    options de table changent ces deux points.
  words: [pions Ressource, jetons bonus, ressources]
  asks:
    - Où place-t-on les jetons Ressource ?
    - Comment gagner un jeton Ressource ?
    - Y a-t-il des jetons Ressource en Mordor ?
    - Que deviennent les jetons Ressource non utilisés ?
