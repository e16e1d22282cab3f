thrones.martell.setup:
  title: La mise en place à six
  text: >-
    La maison Martell, en orange, est la sixième et n'est prévue que pour six joueurs. Posez le cache du sud sur
    le tiers inférieur de la carte, et le cache à six rangs sur les pistes d'influence. Distribuez les six nouvelles
    cartes de départ, car les positions diffèrent de celles du jeu de base.
  words: [six joueurs, 6 joueurs, sixième joueur, Dorne, surcouche, plateau additionnel, variante 1]
  asks:
    - Comment installer une partie à six ?
    - Peut-on jouer Martell à cinq ?
    - Où poser le morceau de plateau ?
    - Quelles cartes de départ utiliser à 6 ?

thrones.martell.sunspear:
  title: Pas de force neutre à Lancehélion
  text: >-
    À six joueurs, Lancehélion appartient à Martell : son pion de force neutre reste dans la boîte. Port-Réal
    et les Eyrié gardent le leur.
  words: [six joueurs, Sunspear, armée neutre, Dorne]
  asks:
    - Utilise-t-on le pion neutre de Lancehélion à six ?
    - Y a-t-il une armée neutre à Sunspear avec Martell ?
    - Quelles forces neutres à 6 joueurs ?
    - Pourquoi reste-t-il un pion neutre ?

thrones.martell.victory:
  title: Gagner à six joueurs
  text: 'À six, la partie s''arrête dès qu''une maison tient six zones avec ville ou forteresse : elle a gagné.'
  words: [6 joueurs, six châteaux, condition de victoire]
  asks:
    - Combien de châteaux faut-il à six joueurs ?
    - Faut-il six ou sept villes à 6 ?
    - La condition de victoire change-t-elle avec Martell ?
    - Comment gagner une partie à six ?
