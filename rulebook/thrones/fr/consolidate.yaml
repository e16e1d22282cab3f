thrones.consolidate.power:
  title: La consolidation de pouvoir
  text: >-
    Après les marches, dans l'ordre du tour, chaque consolidation encore en place rapporte 1 pion Pouvoir, plus
    1 par couronne de sa zone. Le nombre d'unités n'y change rien.
  example: À Port-Réal, avec deux couronnes, l'ordre rapporte 3 pions.
  words: [consolider, ordre couronne, gagner du pouvoir, jetons, revenu, argent, récolter]
  asks:
    - Combien rapporte une consolidation ?
    - Comment gagner des pions pouvoir ?
    - Que fait l'ordre couronne ?
    - Peut-on consolider dans une zone sans couronne ?

thrones.consolidate.sea:
  title: Pas de consolidation en mer
  text: >-
    Une consolidation de pouvoir ne peut pas être posée en mer, même pour bluffer. Les quatre autres types d'ordre
    vont sur terre comme en mer. Un port n'est pas une mer : ses navires peuvent consolider.
  words: [consolider, ordre couronne, bateaux, navires, flotte, eau, zone maritime]
  asks:
    - Les bateaux peuvent-ils consolider ?
    - Puis-je poser un ordre couronne en mer ?
    - Quels ordres une flotte peut-elle recevoir ?
    - Gagne-t-on du pouvoir sur l'eau ?
  cases:
    - situation: Une maison pose une consolidation sur une flotte en mer, pour bluffer.
      ruling: Interdit.

thrones.consolidate.starred:
  title: La consolidation étoilée
  text: >-
    Dans cette édition, la consolidation étoilée fait exactement comme une simple, et consomme une de vos étoiles.
    Ce n'est qu'un troisième pion. Recruter avec elle est une règle de la seconde édition.
  words: [consolidation spéciale, couronne étoile, consolider]
  asks:
    - Puis-je recruter avec la consolidation étoilée ?
    - Que fait la consolidation spéciale ?
    - La couronne étoilée rapporte-t-elle plus ?
    - Peut-on lever des troupes avec la couronne étoile ?
  cases:
    - situation: Une consolidation étoilée est posée à Winterfell.
      ruling: Elle rapporte 2 pions, 1 pour l'ordre et 1 pour la couronne. Elle ne recrute pas.
