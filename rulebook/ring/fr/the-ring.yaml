ring.the-ring.bearer:
  title: Le porteur de l'Anneau
  text: >-
    Le porteur est le Hobbit qui détient l'Anneau : Frodon d'abord, puis celui qui le remporte à la fin de
    chaque scénario. Il ouvre les scénarios, peut mettre l'Anneau et subit certaines tuiles et certains Événements.
    S'il est éliminé, tout le monde perd. Il ne peut pas céder l'Anneau en cours de scénario, sauf avec une
    carte optionnelle de la boîte Sauron.
  words: [porteur, détenteur, Anneau Unique, céder l'Anneau]
  asks:
    - Quel est le rôle du porteur ?
    - Puis-je donner l'Anneau pendant un scénario ?
    - Frodon est-il toujours le porteur ?
    - Quel est l'inconvénient de porter l'Anneau ?

ring.the-ring.wear:
  title: Mettre l'Anneau
  text: >-
    Une fois par scénario, quand il le veut, le porteur peut passer l'Anneau. Il lance le dé et en subit le
    résultat, puis déplace un marqueur de son choix de 4 cases moins une par symbole obtenu : 4 pour la face
    vierge, 3 pour un point ou l'œil, 2 pour deux points ou deux cartes, 1 pour trois points. Les cases franchies
    restent sans effet, bon ou mauvais.
  reading: >-
    Qu'il subisse le lancer, et que la case d'arrivée soit elle aussi sans effet, suit la version informatique
    d'un amateur et nos souvenirs. Avec un joueur Sauron, le résumé d'un amateur fait attendre l'Anneau jusqu'à
    la fin de l'activation mineure.
  words: [utiliser l'Anneau, enfiler, passer l'Anneau au doigt, invisible, invisibilité, pouvoir de l'Anneau]
  asks:
    - Comment utilise-t-on l'Anneau ?
    - Combien de fois peut-on mettre l'Anneau ?
    - De combien avance le marqueur avec l'Anneau ?
    - Gagne-t-on les boucliers avec l'Anneau ?
    - Peut-on mettre l'Anneau hors de son tour ?
  cases:
    - situation: Le marqueur de la Moria est sur 16. Le porteur met l'Anneau et obtient la face vierge.
      ruling: >-
        Le marqueur avance de 4, jusqu'à 20, sans lancer pour 17 et 19 ni bouclier pour 18. Le scénario se
        termine.
    - situation: L'Anneau amène le marqueur sur un grand bouclier, en bout de ligne.
      ruling: On ne prend pas le bouclier. La case d'arrivée est elle aussi sans effet.
    - situation: Sam met l'Anneau et obtient trois points.
      ruling: 'Il ne fait que 1 pas, mais la face montre toujours 3 symboles : le marqueur avance de 1.'
    - situation: On met l'Anneau dans une partie avec un joueur Sauron.
      ruling: On lance le vrai dé. Sauron n'est pas activé.
