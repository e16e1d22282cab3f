thrones.wildlings.track:
  title: La piste des sauvageons
  text: >-
    Le marqueur part de 0 et avance d'une case par icône de sauvageons sur les cartes Westeros révélées. Les cases
    valent 0, 2, 4, 6, 8, 10 et 12, où il s'arrête. Atteindre 12 ne déclenche rien. Après une attaque, gagnée
    ou perdue, il revient à 0.
  reading: Une case par icône est imprimé. La valeur des cases et le retour à 0 sont de mémoire.
  words: [menace, force des sauvageons, avancer, remise à zéro, douze, maximum]
  asks:
    - Comment monte la menace des sauvageons ?
    - Les sauvageons attaquent-ils automatiquement à 12 ?
    - Où va le marqueur après l'attaque ?
    - Où commence le pion sauvageons ?
  cases:
    - situation: Le marqueur des sauvageons atteint 12.
      ruling: Rien ne se passe avant une carte Attaque des sauvageons.

thrones.wildlings.attack:
  title: Combattre les sauvageons
  text: >-
    Chaque maison mise en secret du pouvoir disponible. Si le total égale ou dépasse la force des sauvageons,
    la Garde de Nuit gagne ; sinon, ce sont eux. Dans les deux cas toutes les mises sont dépensées, et le marqueur
    revient à 0.
  reading: La perte de toutes les mises, et le retour à 0 même après une défaite, sont de mémoire.
  example: Contre une force de 6, des mises de 3, 2, 1, 0 et 0 suffisent tout juste.
  words: [Garde de Nuit, le Mur, barbares, somme, repousser, contribuer]
  asks:
    - Comment se passe une attaque de sauvageons ?
    - Et si les mises égalent exactement leur force ?
    - Comment repousser les sauvageons ?
    - Tout le monde doit-il donner à la Garde de Nuit ?

thrones.wildlings.zero:
  title: Sauvageons de force 0
  text: >-
    Une attaque de force 0 se joue comme les autres. La Garde de Nuit ne peut pas la perdre, mais les mises décident
    quand même qui récupère une carte Maison.
  words: [zéro, aucune menace, personne ne mise, annuler l'attaque]
  asks:
    - Mise-t-on si les sauvageons sont à zéro ?
    - Saute-t-on une attaque de force 0 ?
    - Le marqueur est sur 0 et les sauvageons attaquent, que faire ?
    - Qui est récompensé si personne ne mise ?
  cases:
    - situation: Les sauvageons attaquent à 0 et personne ne mise.
      ruling: La Garde gagne, et le détenteur du Trône de Fer choisit qui reprend une carte.

thrones.wildlings.reward:
  title: Quand la Garde de Nuit gagne
  text: >-
    La plus forte mise reprend en main une carte Maison de sa défausse, au choix. Le détenteur du Trône de Fer
    tranche en cas d'égalité. Une maison sans défausse ne gagne rien.
  words: [récompense, meilleur enchérisseur, plus offrant, sauvageons vaincus, récupérer une carte]
  asks:
    - Que gagne celui qui a le plus misé contre les sauvageons ?
    - Quelle récompense si la Garde de Nuit gagne ?
    - Qui reprend la carte en cas d'égalité ?
    - Récupère-t-on toutes ses cartes après avoir battu les sauvageons ?

thrones.wildlings.penalty:
  title: Quand les sauvageons gagnent
  text: >-
    Dans l'ordre du tour, chaque maison retire n'importe où des unités valant 2 points de recrutement ; la plus
    faible mise en retire 4 à la place. Un fantassin ou un navire vaut 1, un chevalier 2. Le détenteur du Trône
    de Fer tranche une égalité pour la plus faible mise.
  reading: >-
    Aucune règle n'est connue sur ces points : un engin de siège vaut 2 pour nous, et seule une option de table
    permet de rétrograder un chevalier en fantassin pour payer 1. La valeur des autres unités et le départage d'une
    égalité sont de mémoire.
  words: [pénalité, punition, plus petite mise, défaite de la Garde, pertes]
  asks:
    - Que se passe-t-il si les sauvageons gagnent ?
    - Que perd celui qui a le moins misé ?
    - Combien d'unités nous coûtent les sauvageons ?
    - Puis-je sacrifier des bateaux aux sauvageons ?
  cases:
    - situation: Des sauvageons de force 6 rencontrent des mises de 2, 1, 1, 1 et 0.
      ruling: Ils gagnent. La maison à 0 retire 4 points d'unités et chacune des autres 2, dans l'ordre du tour.
    - situation: La plus faible mise subit-elle sa pénalité en premier ?
      ruling: C'est la seconde édition. Ici on suit simplement l'ordre du tour.
    - situation: Que vaut un engin de siège comme perte face aux sauvageons ?
      ruling: Aucune règle n'est connue. Nous comptons 2, son coût de recrutement.
