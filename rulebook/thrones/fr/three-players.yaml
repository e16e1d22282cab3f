thrones.three-players.overlay:
  title: Le cache pour trois joueurs
  text: >-
    Retournez le cache des pistes à six joueurs et posez-le sur les pistes d'influence. Il change le nombre d'ordres
    étoilés que permet chaque rang de la Cour royale, et donne plus de poids à cette piste. Rien d'autre ne change.
  reading: >-
    Nous n'avons pas vu les nombres du cache. Nous proposons les 3, 2 et 1 de la seconde édition : confirmez-les
    à la mise en place.
  words: [3 joueurs, à trois, règles révisées, étoiles, surcouche, variante 9]
  asks:
    - Que change la variante à trois joueurs ?
    - Combien d'étoiles a-t-on à trois ?
    - Où est la piste pour 3 joueurs ?
    - Qu'y a-t-il au dos du cache d'influence ?
