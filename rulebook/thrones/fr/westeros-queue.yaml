thrones.westeros-queue.rows:
  title: Les cartes Westeros en rangées visibles
  text: >-
    À la mise en place, alignez trois cartes face visible de chaque paquet Westeros. À chaque phase Westeros,
    résolvez la première carte des rangées I, II et III, mettez-la sous son paquet, décalez la rangée et complétez-la
    par l'arrière. Chacun voit ainsi trois tours à l'avance.
  reading: Les icônes de sauvageons comptent quand une carte est résolue, pas quand elle rejoint une rangée.
  words: [variante de la phase Westeros, phase alternative, file, prévision, événements à venir, variante 7]
  asks:
    - Comment marche la variante de la phase Westeros ?
    - Voit-on les prochaines cartes Westeros ?
    - Combien de cartes événement sont visibles ?
    - Quand complète-t-on les rangées ?

thrones.westeros-queue.winter:
  title: L'hiver vient dans une rangée visible
  text: >-
    Quand L'hiver vient est en tête d'une rangée, mélangez-la dans son paquet et résolvez une carte tirée de ce
    paquet. Les deux autres cartes de la rangée restent en place et ne sont pas mélangées.
  words: [variante de la phase Westeros, file, face visible, remplacement]
  asks:
    - Comment marche L'hiver vient avec les cartes visibles ?
    - Prend-on la carte suivante de la rangée après l'hiver ?
    - Mélange-t-on aussi les cartes visibles ?
    - D'où vient la carte de remplacement dans la variante ?
