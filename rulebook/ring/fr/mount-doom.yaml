ring.mount-doom.attempt:
  title: Détruire l'Anneau
  text: >-
    Une fois la ligne principale du Mordor terminée, plus personne n'est porteur. Le joueur actif lance le
    dé : que son Hobbit y survive, et tous gagnent, l'Anneau détruit. Dans le cas contraire, le suivant tente
    sa chance, jusqu'à ce que l'un survive ou qu'il ne reste personne.
  reading: >-
    La case 60 impose son propre lancer, avant la tentative, et le Hobbit qui réussit prend un bouclier face
    cachée. C'est notre lecture des symboles du plateau.
  words: [Montagne du Destin, Mont du Destin, volcan, dernier lancer, jet final, jeter l'Anneau, case 60]
  asks:
    - Comment détruire l'Anneau ?
    - Que se passe-t-il au bout de la piste du Mordor ?
    - Est-ce forcément le porteur qui détruit l'Anneau ?
    - Et si je meurs au dernier lancer ?
  cases:
    - situation: L'ancien porteur est éliminé dans sa tentative à la Montagne du Destin.
      ruling: La partie continue. Plus personne n'est porteur, et le joueur suivant essaie.
    - situation: Le porteur est éliminé par le lancer de la case 60 elle-même.
      ruling: La partie est perdue, car la tentative n'a pas commencé. Le score est de 60.

ring.mount-doom.sauron:
  title: Le joueur Sauron à la Montagne du Destin
  text: >-
    Quand la ligne principale du Mordor est terminée, Sauron remonte à 6 cartes, et ses cartes Nazgûl lui
    sont désormais interdites. Chaque tentative de détruire l'Anneau est une activation complète, à la place
    du dé. Un Cavalier Noir qui n'a pas encore trouvé le porteur doit aller jusqu'à la case 0 pour se retourner.
  words: [final, dernière activation, volcan, demi-tour à zéro]
  asks:
    - Comment détruire l'Anneau face à un joueur Sauron ?
    - Sauron peut-il jouer des Nazgûl à la Montagne du Destin ?
    - Où le Cavalier fait-il demi-tour sans porteur ?
    - Sauron complète-t-il sa main à la fin du Mordor ?
