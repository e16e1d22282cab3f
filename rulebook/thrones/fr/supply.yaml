thrones.supply.start:
  title: Le ravitaillement de départ
  text: >-
    Avant le premier tour, comptez les tonneaux de vos zones de départ : c'est votre niveau de ravitaillement.
  example: Sur le plateau de base, cela donne Stark 1, Baratheon 1, Lannister 2, Greyjoy 2 et Tyrell 3.
  words: [approvisionnement initial, début de partie, mise en place]
  asks:
    - Quel est mon ravitaillement au début ?
    - Où placer les marqueurs de ravitaillement à la mise en place ?
    - Avec quel ravitaillement commence Stark ?
    - Tout le monde commence-t-il au même niveau ?

thrones.supply.army:
  title: Ce qu'est une armée
  text: >-
    Une armée, c'est au moins deux unités d'une maison dans la même zone, sur terre ou en mer. Chaque unité compte
    pour une, quelle que soit sa force. Une unité seule n'est pas une armée et ne demande aucun ravitaillement.
  words: [unité isolée, flotte, groupe, approvisionnement, bateaux, définition]
  asks:
    - Qu'est-ce qu'une armée ?
    - Une unité seule compte-t-elle pour le ravitaillement ?
    - Les bateaux comptent-ils dans l'approvisionnement ?
    - Un chevalier compte-t-il double dans la taille d'une armée ?

thrones.supply.limits:
  title: Les limites de ravitaillement
  text: >-
    Votre niveau limite le nombre et la taille de vos armées.

    • Niveau 0 : des armées de 2 et 2.

    • Niveau 1 : 3, 2.

    • Niveau 2 : 3, 2, 2.

    • Niveau 3 : 3, 2, 2, 2.

    • Niveau 4 : 3, 3, 2, 2.

    • Niveau 5 : 4, 3, 2, 2.

    • Niveau 6 : 4, 3, 2, 2, 2.

    Des armées plus petites ou moins nombreuses conviennent toujours.
  example: Au niveau 2, des zones de 3, 2, 2, 1 et 1 unités conviennent. Des zones de 3 et 3, non.
  words: [piste de ravitaillement, approvisionnement, tableau, taille des armées, empilement, maximum]
  asks:
    - Combien d'armées puis-je avoir avec 3 tonneaux ?
    - Combien d'unités dans un même territoire ?
    - Quelle est la taille maximale d'une armée ?
    - Comment lire la piste de ravitaillement ?

thrones.supply.level:
  title: Quand le ravitaillement change
  text: >-
    Votre niveau change quand sort une carte Ravitaillement : il devient le nombre de tonneaux de vos zones. Gagner
    ou perdre des tonneaux entre-temps ne change rien. La piste s'arrête à 6.
  reading: Que plus de six tonneaux comptent pour 6, nous le tenons de mémoire.
  words: [approvisionnement, mise à jour, ajuster, immédiatement, barils]
  asks:
    - Mon ravitaillement monte-t-il dès que je prends un tonneau ?
    - Baisse-t-il tout de suite si je perds un territoire ?
    - Quand met-on à jour le ravitaillement ?
    - Et si j'ai plus de six tonneaux ?
  cases:
    - situation: Lannister prend la Néra et ses deux tonneaux.
      ruling: Son niveau ne bouge pas avant la prochaine carte Ravitaillement.

thrones.supply.reconcile:
  title: Revenir dans ses limites
  text: >-
    Si vos armées dépassent votre niveau de ravitaillement, retirez aussitôt des unités jusqu'à ce qu'elles tiennent.
    Vous choisissez lesquelles. Vous ne pouvez ni les déplacer à la place, ni en retirer plus que nécessaire.
  reading: Le libre choix et ses limites sont de mémoire.
  example: >-
    Au niveau 1 (armées de 3 et 2), des armées de 3, 2 et 2 doivent perdre une unité, dans l'une des armées de
    2.
  words: [dissoudre, réduire, dépassement, trop d'unités, excédent, famine, approvisionnement, détruire]
  asks:
    - Que se passe-t-il si je dépasse mon ravitaillement ?
    - Mon ravitaillement a baissé, quelles unités retirer ?
    - Puis-je déplacer des unités au lieu de les détruire ?
    - Puis-je dissoudre des unités volontairement ?
