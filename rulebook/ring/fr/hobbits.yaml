ring.hobbits.frodo:
  title: 'Frodon : les cartes blanches sont des Jokers'
  text: >-
    Frodon peut utiliser toute carte Hobbit blanche comme Joker, qu'il la joue ou qu'il la défausse pour payer
    un coût. Les cartes grises et les cartes spéciales gardent leurs symboles. Ce pouvoir lui reste toute
    la partie, même sans l'Anneau.
  words: [Frodon, Frodo, Sacquet, capacité, pouvoir du personnage, joker blanc]
  asks:
    - Quel est le pouvoir de Frodon ?
    - Frodon peut-il défausser une carte blanche comme joker ?
    - Le pouvoir de Frodon marche-t-il sur les cartes spéciales ?
    - Frodon garde-t-il sa capacité sans l'Anneau ?
  cases:
    - situation: >-
        Frodon doit 2 symboles Se cacher. Il a deux cartes Hobbit : une Amitié blanche et un Se cacher gris.
      ruling: Il peut payer, car la carte blanche vaut un Joker.
    - situation: Frodon veut utiliser Gimli, une carte spéciale blanche, comme 2 Jokers.
      ruling: C'est impossible. Son pouvoir ne concerne que les cartes Hobbit.

ring.hobbits.sam:
  title: 'Sam : 1 dégât au plus par lancer'
  text: >-
    Sam ne subit jamais plus de 1 dégât par lancer de dé. Deux ou trois points ne le déplacent que de 1 case,
    et la face aux deux cartes ne lui coûte que 1 carte. L'œil déplace Sauron normalement, et les pas qui
    ne viennent pas du dé sont subis en entier.
  reading: >-
    Le détail par face suit la version informatique d'un amateur. Deux comptes rendus concordent : Sam ne subit
    qu'un symbole d'une carte Sauron.
  words: [Sam, Samsagace, Gamegie, capacité, pouvoir du personnage, dégâts réduits, résistance]
  asks:
    - Quel est le pouvoir de Sam ?
    - Sam fait trois points au dé, de combien avance-t-il ?
    - Sam défausse-t-il une ou deux cartes ?
    - Sam est-il protégé contre les cartes Sauron ?
  cases:
    - situation: Sam obtient l'œil, ou se dévoue pour « Fuyez, pauvres fous ! ».
      ruling: >-
        Sauron avance normalement, et les 3 pas de l'Événement sont subis en entier. Son pouvoir n'atténue
        que les dégâts du dé.
    - situation: Avec Les forces des Ténèbres, Sam obtient la face aux deux cartes.
      ruling: Il n'apparaît que 1 ennemi.
    - situation: Sauron joue une carte contre Sam lors d'une activation complète.
      ruling: Sam subit un seul symbole, qu'il choisit.

ring.hobbits.pippin:
  title: 'Pippin : deux cartes au choix'
  text: >-
    À son tour, Pippin peut jouer deux cartes de la même couleur : deux blanches ou deux grises. Il reste
    limité à deux cartes.
  words: [Pippin, Peregrin, Touque, capacité, pouvoir du personnage]
  asks:
    - Quel est le pouvoir de Pippin ?
    - Pippin peut-il jouer deux cartes blanches ?
    - Pippin peut-il poser deux grises ?
    - Pippin a-t-il droit à trois cartes ?

ring.hobbits.merry:
  title: 'Merry : deux sortes de jetons Vie'
  text: >-
    À la fin d'un scénario, Merry n'a besoin que de 2 jetons Vie différents au lieu de 3. Avec deux sortes
    il ne bouge pas, avec une seule il fait 1 pas vers les ténèbres, et sans aucune 2 pas.
  words: [Merry, Meriadoc, Brandebouc, capacité, pouvoir du personnage]
  asks:
    - Quel est le pouvoir de Merry ?
    - Combien de jetons Vie faut-il à Merry ?
    - Deux Cœurs suffisent-ils à Merry ?
    - De combien avance Merry sans jeton ?

ring.hobbits.fatty:
  title: 'Fatty : deux cartes après chaque scénario'
  text: >-
    Fatty pioche 2 cartes Hobbit à la fin de chaque scénario. S'il devient aussi porteur de l'Anneau, il pioche
    ces 2 cartes-là en plus. Il ne joue que dans une partie à cinq Hobbits.
  words: [Fatty, Gros Bolger, Fredegar, cinquième Hobbit, capacité, pouvoir du personnage]
  asks:
    - Quel est le pouvoir de Fatty ?
    - Quand Fatty pioche-t-il ses cartes ?
    - Fatty pioche-t-il quatre cartes s'il devient porteur ?
    - Que fait Gros Bolger ?
