thrones.westeros.phase:
  title: La phase Westeros
  text: >-
    Dès le tour 2, retournez la première carte de chacun des trois paquets Westeros. Avancez les sauvageons d'une
    case par icône, puis résolvez les cartes dans l'ordre I, II, III. Une carte utilisée va sous son paquet.
  reading: >-
    Compter les icônes avant de résoudre les cartes suit la seconde édition. Le retour sous le paquet n'est imprimé
    que pour la variante des rangées visibles.
  words: [cartes événement, phase d'événements, trois pioches, piocher, révéler]
  asks:
    - Dans quel ordre résout-on les cartes Westeros ?
    - Comment marche la phase Westeros ?
    - Où vont les cartes événement jouées ?
    - Les sauvageons avancent-ils avant ou après les cartes ?

thrones.westeros.decks:
  title: Le contenu des paquets Westeros
  text: >-
    Le paquet I contient Ravitaillement et Recrutement ; le II, Le Choc des rois et Le Jeu des trônes. Le III
    contient Attaque des sauvageons, Tempête d'épées, Mer des tempêtes, Festin pour les corbeaux et Pluies d'automne.
    Tous trois contiennent aussi L'hiver vient et Derniers jours de l'été. Il y a 30 cartes en tout.
  reading: >-
    Les sources concordent sur le rôle de chaque paquet. La liste complète est reconstituée et le nombre
    d'exemplaires inconnu. Selon une critique, les cartes qui laissent un choix au détenteur du trône, de la lame
    ou du corbeau ne sont venues qu'avec la seconde extension. La carte que vous avez tirée a toujours raison.
  words: [liste des cartes, répartition, composition, pioche, deck, probabilités]
  asks:
    - Quelles cartes y a-t-il dans chaque paquet Westeros ?
    - Combien y a-t-il de cartes recrutement ?
    - Dans quelle pioche est l'attaque des sauvageons ?
    - Quels sont les événements ?

thrones.westeros.supply:
  title: 'Carte Westeros : Ravitaillement'
  text: >-
    Dans l'ordre du tour, chaque maison compte les tonneaux de ses zones et place son marqueur de ravitaillement
    sur ce nombre, 6 au plus. Si ses armées ne tiennent plus, elle retire aussitôt des unités.
  words: [carte approvisionnement, événement, recompter, Supply]
  asks:
    - Que fait la carte Ravitaillement ?
    - Que se passe-t-il quand on tire Approvisionnement ?
    - La carte ravitaillement est sortie, et maintenant ?
    - Qui ajuste son ravitaillement en premier ?

thrones.westeros.mustering:
  title: 'Carte Westeros : Recrutement'
  text: >-
    Dans l'ordre du tour, chaque maison lève des unités dans toutes ses villes (1 point) et forteresses (2 points),
    avant que la suivante commence. Dans le jeu de base, seule cette carte permet de recruter.
  words: [mobilisation, levée, rassemblement, renforts, événement, Mustering]
  asks:
    - Que fait la carte Recrutement ?
    - Quand reçoit-on de nouvelles unités ?
    - Comment avoir plus de troupes ?
    - Qui recrute en premier ?

thrones.westeros.clash-of-kings:
  title: 'Carte Westeros : Le Choc des rois'
  text: >-
    Les trois pistes d'influence sont vidées et mises aux enchères contre des pions Pouvoir : le Trône de Fer,
    puis les Fiefs, puis la Cour royale. Les vainqueurs prennent le trône, la lame et le corbeau.
  words: [bataille des rois, affrontement des rois, événement, Clash of Kings]
  asks:
    - Que fait la carte Choc des rois ?
    - Quand enchérit-on sur les pistes d'influence ?
    - Comment monter sur une piste ?
    - Quand le trône change-t-il de mains ?

thrones.westeros.game-of-thrones:
  title: 'Carte Westeros : Le Jeu des trônes'
  text: >-
    Chaque maison gagne 1 pion Pouvoir par couronne dans les zones qu'elle contrôle. Aucun ordre n'est nécessaire,
    et une zone tenue par un pion compte. Avec les ports, chaque port sans blocus abritant un navire ajoute 1.
  words: [événement, revenu, jetons, couronnes, impôts, Game of Thrones]
  asks:
    - Que fait la carte Jeu des trônes ?
    - Combien de pouvoir rapporte l'événement Jeu des trônes ?
    - Les couronnes rapportent-elles sans ordre ?
    - Une couronne compte-t-elle si je n'y ai qu'un pion ?

thrones.westeros.winter-is-coming:
  title: 'Carte Westeros : L''hiver vient'
  text: >-
    Remélangez cette carte dans son paquet, tirez-en une autre et résolvez-la à la place. Une icône de sauvageons
    sur la nouvelle carte compte. Si L'hiver vient ressort, recommencez.
  words: [l'hiver arrive, l'hiver approche, mélanger, repiocher, événement, Winter is Coming]
  asks:
    - Que fait L'hiver vient ?
    - Mélange-t-on les trois paquets ou un seul ?
    - Et si on tire deux fois la carte hiver ?
    - Remet-on la carte elle-même dans le paquet ?
  cases:
    - situation: La carte qui remplace L'hiver vient porte une icône de sauvageons.
      ruling: Les sauvageons avancent d'une case.

thrones.westeros.last-days-of-summer:
  title: 'Carte Westeros : Derniers jours de l''été'
  text: >-
    Il ne se passe rien. Si la carte porte une icône de sauvageons, leur marqueur avance tout de même d'une case.
  words: [sans effet, carte blanche, événement, Last Days of Summer]
  asks:
    - Que fait Derniers jours de l'été ?
    - La carte de l'été a-t-elle un effet ?
    - Quelle carte Westeros ne fait rien ?
    - Les sauvageons avancent-ils avec la carte été ?

thrones.westeros.wildling-attack:
  title: 'Carte Westeros : Attaque des sauvageons'
  text: >-
    Les sauvageons attaquent maintenant, avec la force qu'indique leur marqueur, même 0. Toutes les maisons misent
    du pouvoir pour les arrêter. Seule cette carte déclenche une attaque.
  words: [invasion, événement, déclencher, Wildling Attack]
  asks:
    - Que fait la carte Attaque des sauvageons ?
    - Quand les sauvageons attaquent-ils ?
    - Qu'est-ce qui déclenche l'invasion ?
    - On a tiré la carte sauvageons, et maintenant ?

thrones.westeros.storm-of-swords:
  title: 'Carte Westeros : Tempête d''épées'
  text: >-
    Personne ne peut poser d'ordre de défense ce tour-ci, étoilé ou non. Les unités se défendent comme d'habitude
    et peuvent être soutenues.
  words: [pas de défense, interdit, événement, Storm of Swords]
  asks:
    - Que fait Tempête d'épées ?
    - Quelle carte interdit les ordres de défense ?
    - Peut-on se défendre pendant la tempête d'épées ?
    - La défense +2 est-elle interdite aussi ?

thrones.westeros.sea-of-storms:
  title: 'Carte Westeros : Mer des tempêtes'
  text: >-
    Personne ne peut poser d'ordre de raid ce tour-ci, étoilé ou non, sur terre comme en mer. Rien d'autre ne
    change pour les navires.
  words: [pas de raid, interdit, événement, Sea of Storms]
  asks:
    - Que fait Mer des tempêtes ?
    - Quelle carte interdit les raids ?
    - Les bateaux bougent-ils pendant la mer des tempêtes ?
    - Pourquoi ne puis-je pas poser de raid ce tour-ci ?

thrones.westeros.feast-for-crows:
  title: 'Carte Westeros : Festin pour les corbeaux'
  text: Personne ne peut poser d'ordre de consolidation de pouvoir ce tour-ci, étoilé ou non.
  words: [pas de consolidation, interdit, événement, ordre couronne, Feast for Crows]
  asks:
    - Que fait Festin pour les corbeaux ?
    - Quelle carte interdit la consolidation ?
    - Puis-je poser une couronne pendant le festin ?
    - Pourquoi ne puis-je pas consolider ce tour-ci ?

thrones.westeros.rains-of-autumn:
  title: 'Carte Westeros : Pluies d''automne'
  text: >-
    Ce tour-ci, les fantassins n'apportent rien en soutien. Ils attaquent et défendent normalement, les autres
    unités soutiennent normalement, et aucun ordre n'est interdit.
  words: [pluie, infanterie, piétons, événement, marche +1, Rains of Autumn]
  asks:
    - Que fait Pluies d'automne ?
    - Les fantassins soutiennent-ils sous la pluie ?
    - Les pluies interdisent-elles la marche +1 ?
    - Pourquoi mon fantassin en soutien vaut-il zéro ?
  cases:
    - situation: Sous les Pluies d'automne, un chevalier et un fantassin soutiennent.
      ruling: 'Ils apportent 2. La marche +1 reste permise : son interdiction est de la seconde édition.'
