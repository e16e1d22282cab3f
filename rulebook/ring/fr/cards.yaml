ring.cards.hobbit-deck:
  title: Les cartes Hobbit
  text: >-
    Le paquet compte 60 cartes à un symbole : 7 blanches et 5 grises pour chacune des quatre Activités, et
    12 Jokers blancs. Toute pioche de cartes se fait dans ce paquet. Quand il est épuisé, mélangez sa défausse
    pour en former un nouveau.
  reading: Le remélange suit la version informatique d'un amateur et nos souvenirs.
  words: [cartes Quête, pioche, paquet, talon, remélanger, pioche vide, composition]
  asks:
    - Que faire quand la pioche est vide ?
    - Remélange-t-on la défausse ?
    - Combien de jokers dans le paquet ?
    - Que sont les cartes Quête ?

ring.cards.feature:
  title: Les cartes spéciales
  text: >-
    Ce sont les personnages et les objets distribués à Rivendell et en Lothlórien, ou gagnés sur les plateaux.
    Elles rejoignent votre main. Les blanches et les grises se jouent et se défaussent comme des cartes Hobbit,
    souvent avec 2 ou 3 symboles ; les jaunes portent un texte. Chacune sert une fois, puis quitte le jeu.
  reading: >-
    Qu'elles ne soient jamais remélangées suit la version informatique d'un amateur et nos souvenirs.
  words: [cartes Légendaires, alliés, objets, Aragorn, Gimli, Legolas, Boromir, Dard, Glamdring, Andúril,
    Arwen, Théoden, Éomer, Faramir, Grands-Pas, Sylvebarbe]
  asks:
    - Comment marchent les cartes spéciales ?
    - Les cartes spéciales jouées retournent-elles dans la pioche ?
    - Que sont les cartes Légendaires ?
    - Peut-on garder une carte spéciale pour plus tard ?

ring.cards.wild:
  title: Jouer un Joker
  text: >-
    Un Joker avance la ligne d'Activité de votre choix de 1 case par étoile. Toutes les étoiles d'une même
    carte vont sur la même ligne.
  words: [joker, double joker, deux étoiles, répartir, diviser]
  asks:
    - Peut-on répartir un double joker sur deux lignes ?
    - Quelle ligne avance avec un joker ?
    - Les deux étoiles peuvent-elles servir à deux Activités ?
    - Puis-je jouer un joker sur la ligne principale ?
  cases:
    - situation: Un joueur veut répartir les 2 Jokers d'Aragorn sur deux lignes.
      ruling: C'est interdit. Les deux vont sur une seule ligne.

ring.cards.gollum:
  title: La carte Gollum
  text: >-
    Gollum est une carte blanche portant 3 Jokers et un carré noir : qui la joue doit aussi lancer le dé.
    Elle se gagne au premier Événement de l'antre d'Arachné.
  reading: >-
    Rien ne confirme que défausser Gollum pour payer un coût impose aussi le lancer. C'est probable, mais
    la table décide.
  words: [Gollum, Sméagol, trois étoiles]
  asks:
    - Que fait la carte Gollum ?
    - Lance-t-on le dé en jouant Gollum ?
    - Faut-il lancer le dé si on défausse Gollum ?
    - Pourquoi un carré noir sur Gollum ?
  cases:
    - situation: Gollum est défaussé pour payer un coût, et non joué.
      ruling: Il impose sans doute quand même un lancer. Mettez-vous d'accord.

ring.cards.shields:
  title: Les boucliers
  text: >-
    Les boucliers se gagnent sur les lignes d'Activité, en jetons de 1, 2 ou 3 points. Ils paient Gandalf,
    certains Événements et certains ennemis, et ceux qui restent s'ajoutent au score d'une victoire. Chacun
    garde les siens d'un plateau à l'autre ; on ne les réunit que pour un coût demandé à la Communauté.
  reading: >-
    Les coûts se comptent en points, non en jetons : vous pouvez faire la monnaie. Qu'on les garde d'un plateau à
    l'autre, et ne les réunisse que pour la Communauté, est donné de mémoire.
  words: [runes, points bouclier, écus, monnaie, dépenser]
  asks:
    - À quoi servent les boucliers ?
    - Puis-je donner mes boucliers à un autre joueur ?
    - Peut-on faire la monnaie ?
    - Que sont les runes ?

ring.cards.special:
  title: Les cartes L'Anneau Unique et Paix vigilante
  text: >-
    Ces deux cartes facultatives de la boîte Sauron aident les Hobbits. Chacune est gratuite et sert une fois.
    L'une transmet l'Anneau à un autre joueur en cours de scénario ; l'autre fait reculer Sauron.
  reading: >-
    Nous pensons que L'Anneau Unique est la première et Paix vigilante la seconde. La distance et les conditions
    nous sont inconnues : lisez les cartes. Le résumé d'un amateur les autorise à tout moment. Les sources ne
    s'accordent pas pour les réserver au porteur : chacun peut donc les jouer.
  words: [cartes optionnelles, Paix vigilante, carte Anneau Unique, handicap]
  asks:
    - Que fait Paix vigilante ?
    - Que fait la carte L'Anneau Unique ?
    - Quelles sont les deux cartes optionnelles de la boîte Sauron ?
    - Une carte fait-elle reculer Sauron ?
