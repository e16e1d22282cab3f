thrones.raven.swap:
  title: Le corbeau messager
  text: >-
    Une fois par tour, juste après la révélation des ordres, le détenteur du corbeau peut remplacer un de ses
    ordres posés par un pion inutilisé. Le nouvel ordre doit respecter la limite d'étoiles, les interdictions
    et les règles de pose.
  reading: >-
    Aucune règle n'est connue pour les cas limites : chez nous, le corbeau n'échange qu'un ordre normal déjà posé.
    Que les étoiles et les interdictions lient le nouvel ordre est de mémoire.
  words: [oiseau, corneille, changer un ordre, échanger, modifier, permuter]
  asks:
    - Que fait le corbeau ?
    - Quand puis-je échanger un ordre ?
    - Puis-je mettre un ordre étoilé avec le corbeau ?
    - Peut-on changer un ordre après la révélation ?
  cases:
    - situation: Le corbeau peut-il plutôt regarder la première carte Sauvageons ?
      ruling: C'est la seconde édition. Ici il n'y a pas de paquet Sauvageons.
    - situation: Le corbeau peut-il échanger un ordre unique, ou ajouter un ordre à une zone qui n'en a pas ?
      ruling: Aucune règle n'est connue. Nous ne permettons ni l'un ni l'autre.
