thrones.blade.use:
  title: La lame d'acier valyrien
  text: >-
    Une fois par tour, son détenteur peut ajouter 1 à son total dans un combat où il attaque ou défend. Il décide
    une fois les deux cartes Maison révélées. La lame est de nouveau prête au tour suivant.
  words: [épée valyrienne, épée en acier valyrien, pion épée, '+1', retourner]
  asks:
    - Que fait l'épée valyrienne ?
    - Puis-je utiliser la lame après avoir vu les cartes ?
    - Combien de fois peut-on utiliser l'épée ?
    - Puis-je utiliser la lame en soutien ?
