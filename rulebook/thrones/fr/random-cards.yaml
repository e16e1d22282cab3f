thrones.random-cards.draw:
  title: Offrir trois cartes, en jouer une
  text: >-
    À chaque combat, les deux camps choisissent trois cartes Maison au lieu d'une. L'adversaire en tire une à
    l'aveugle, et c'est elle qui est jouée. Les deux autres retournent aussitôt en main.
  words: [variante de combat, combat alternatif, carte aléatoire, hasard, chance, variante 8]
  asks:
    - Comment marche la variante de combat ?
    - Qui tire parmi mes trois cartes ?
    - Que deviennent les deux cartes non tirées ?
    - Existe-t-il une variante avec des cartes au hasard ?
  cases:
    - situation: Chaque camp a offert trois cartes.
      ruling: L'adversaire en tire une sans la voir. Les deux autres ne sont pas défaussées.

thrones.random-cards.refresh:
  title: La défausse revient après cinq cartes
  text: >-
    Avec les cartes Maison au hasard, vous reprenez votre défausse après votre cinquième carte et non la septième,
    pour en avoir toujours trois à offrir.
  reading: La défausse revient dès qu'une main tomberait sous trois cartes, pour quelque raison que ce soit.
  words: [variante de combat, cinquième carte, moins de trois, taille de la main]
  asks:
    - Quand les cartes reviennent-elles dans la variante de combat ?
    - Et s'il ne me reste que deux cartes à offrir ?
    - Reprend-on après cinq ou sept cartes ?
    - Ma main peut-elle descendre sous trois ?
  cases:
    - situation: Mélisandre ou la Puissance de Hautjardin laisse une main de moins de trois cartes.
      ruling: Aucune règle n'est connue. Nous rendons aussitôt la défausse.
