ring.powers.once:
  title: Les pouvoirs des extensions ne servent qu'une fois
  text: >-
    Chaque pouvoir spécial reçu avec Les forces des Ténèbres ou avec Sauron s'utilise une seule fois dans
    toute la partie, et non une fois par scénario. Le pouvoir inscrit sur la carte du personnage, lui, est
    permanent.
  words: [une fois par partie, usage unique, réutiliser, pouvoirs spéciaux, épuisé]
  asks:
    - Combien de fois puis-je utiliser mon pouvoir spécial ?
    - Récupère-t-on son pouvoir après un scénario ?
    - Le pouvoir de mon personnage est-il permanent ?
    - Puis-je réutiliser ma capacité ?

ring.powers.abilities:
  title: Les pouvoirs spéciaux des forces des Ténèbres
  text: >-
    Chacun sert une fois.

    • Détermination de Frodon : pendant le tour de n'importe qui, il avance un marqueur de 1 case et en reçoit
    l'effet.

    • Vaillance de Sam : le marqueur d'Événement déplacé, il subit un lancer en entier et l'Événement est
    ignoré.

    • Impétuosité de Pippin : à son tour, il joue jusqu'à 4 cartes blanches ou grises.

    • Bravoure de Merry : à son tour, il vainc tous les ennemis en jeu qui coûtent des jetons Vie.

    • Ingéniosité de Fatty : elle remplace jusqu'à 3 boucliers.
  words: [Détermination, Vaillance, Impétuosité, Bravoure, Ingéniosité, carte de capacité]
  asks:
    - Que font les cartes de pouvoir des forces des Ténèbres ?
    - Comment marche la Vaillance de Sam ?
    - Quels ennemis tue la Bravoure de Merry ?
    - Quand Frodon joue-t-il Détermination ?
  cases:
    - situation: Sam utilise Vaillance et obtient trois points.
      ruling: Il fait les 3 pas, et l'Événement est ignoré.

ring.powers.fellowship-cards:
  title: Les cartes Communauté
  text: >-
    Face à un joueur Sauron, chaque Hobbit reçoit une carte Communauté : un pouvoir à usage unique, qui s'ajoute
    à celui des forces des Ténèbres. Nous n'en connaissons pas le texte : suivez ce qui y est imprimé.
  words: [carte Communauté, carte Compagnon]
  asks:
    - Que sont les cartes Communauté ?
    - Les Hobbits ont-ils des pouvoirs en plus contre Sauron ?
    - Peut-on cumuler les pouvoirs des deux extensions ?
    - Quand utiliser ma carte Communauté ?
