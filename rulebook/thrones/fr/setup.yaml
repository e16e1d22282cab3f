thrones.setup.players:
  title: Joueurs et maisons
  text: >-
    Le jeu de base se joue de trois à cinq, chacun à la tête d'une maison différente. À cinq, on joue Stark, Lannister,
    Baratheon, Greyjoy et Tyrell. Un sixième joueur prend Martell, de A Clash of Kings. Les maisons sont tirées
    au sort avec les cartes de départ.
  example: >-
    Stark est blanc, Lannister rouge, Baratheon jaune, Greyjoy noir, Tyrell vert et Martell orange.
  words: [nombre de joueurs, familles, factions, choisir sa maison, tirage, cinq joueurs]
  asks:
    - À combien peut-on jouer ?
    - Quelles sont les maisons du jeu ?
    - Comment répartir les familles ?
    - Deux joueurs peuvent-ils prendre la même maison ?

thrones.setup.start:
  title: La mise en place
  text: >-
    Posez les forces neutres, mettez les sauvageons sur 0 et le compte-tours sur 1, puis mélangez séparément les
    trois paquets Westeros. Chaque maison place ses unités et ses marqueurs d'influence d'après sa carte de départ,
    et prend 5 pions Pouvoir, ses 15 ordres et ses 7 cartes Maison.
  reading: >-
    Nous n'avons pas vu les cartes de départ. À cinq, deux témoignages donnent la lame à Greyjoy ; son rang à la
    Cour royale est incertain. Si les vôtres diffèrent de la mise en place de l'arbitre, elles ont raison.
  example: >-
    À cinq, chaque maison a un chevalier et un fantassin dans sa zone d'origine, et un autre fantassin non loin.
    Stark, Lannister et Tyrell ont un navire, Baratheon et Greyjoy deux.
  words: [installation, préparation, position de départ, unités de départ, début de partie, commencer, jetons]
  asks:
    - Comment installer le jeu ?
    - Avec combien de pions pouvoir commence-t-on ?
    - Où vont mes unités au départ ?
    - Que reçoit chaque joueur au début ?
  cases:
    - situation: Lannister commence-t-il avec un second navire dans son port ?
      ruling: C'est la seconde édition. Ici, on ne connaît aucun navire qui commence au port.

thrones.setup.fewer-players:
  title: À trois ou à quatre
  text: >-
    À quatre, Greyjoy ne joue pas et des forces neutres occupent ses zones de départ. À trois, on joue Stark,
    Lannister et Baratheon. Sur chaque piste d'influence, les maisons remontent pour combler les vides.
  reading: >-
    Nous n'avons pas vu les règles imprimées pour trois et quatre. Deux témoignages concordent sur les maisons à
    quatre ; à trois il n'y en a qu'un, et combler les vides est de mémoire. Par défaut aucune zone n'est fermée,
    et à trois les maisons absentes ne laissent pas de forces neutres. Suivez votre livret et réglez les options
    de table en conséquence.
  words: [3 joueurs, 4 joueurs, trois joueurs, quatre joueurs, maison absente, zones interdites, infranchissable,
    Pyk]
  asks:
    - Quelle maison retire-t-on à quatre joueurs ?
    - Quelles maisons joue-t-on à 3 ?
    - Que deviennent les terres Greyjoy à 4 ?
    - Y a-t-il des zones fermées à moins de cinq ?

thrones.setup.piece-limit:
  title: Combien d'unités a une maison
  text: >-
    Une maison a 10 fantassins, 4 chevaliers et 6 navires, et ne peut jamais en avoir plus sur le plateau. Les
    unités détruites retournent dans son stock et peuvent être recrutées de nouveau.
  reading: Les nombres sont imprimés. Qu'ils soient une limite stricte, nous le tenons de mémoire.
  words: [figurines, pièces, matériel, limite, maximum, stock épuisé, remplacement, cavaliers, bateaux]
  asks:
    - Que faire si je n'ai plus de chevaliers ?
    - Puis-je construire un septième bateau avec une autre pièce ?
    - Le matériel est-il limitant ?
    - Peut-on recruter de nouveau les unités tuées ?

thrones.setup.power-limit:
  title: Vingt pions Pouvoir au plus
  text: >-
    Une maison possède 20 pions Pouvoir. Chacun est dans la réserve, disponible devant le joueur, ou sur le plateau
    où il tient une zone. Seuls les pions disponibles se misent ou se dépensent ; ils retournent alors à la réserve.
    Quand elle n'a plus de pions à vous, vous ne gagnez plus rien.
  words: [jetons de pouvoir, pouvoir disponible, maximum, plafond, limite, '20', argent, banque]
  asks:
    - Y a-t-il un maximum de jetons pouvoir ?
    - Que se passe-t-il si la réserve est vide ?
    - Les pions sur le plateau comptent-ils dans les 20 ?
    - Où va le pouvoir dépensé ?

thrones.setup.table-talk:
  title: Accords, promesses et secrets
  text: >-
    Discutez et négociez librement, mais aucune promesse n'engage. Pouvoir, unités et cartes ne se donnent ni
    ne s'échangent, et l'on ne montre pas ses ordres avant la révélation. Le pouvoir disponible est visible de
    tous, sauf pendant une enchère.
  words: [alliance, allié, diplomatie, négociation, corrompre, trahir, trahison, mentir, pacte, don, échange]
  asks:
    - Les alliances sont-elles contraignantes ?
    - Puis-je donner des pions pouvoir à un autre joueur ?
    - Puis-je montrer mes ordres à un allié ?
    - Peut-on cacher son pouvoir ?

thrones.setup.edition:
  title: Première édition, pas la seconde
  text: >-
    Ce sont les règles du jeu de 2003. Contrairement à la seconde édition, il n'a ni garnisons, ni cartes Sauvageons,
    ni Aléas de la guerre. Les ports et les engins de siège sont des options de A Clash of Kings. Une zone peut
    rester sans ordre, et la consolidation étoilée ne permet pas de recruter.
  words: [1re édition, 2e édition, deuxième édition, V1, V2, différences, garnison, aléas, version, paravent]
  asks:
    - Quelles différences avec la seconde édition ?
    - Ma capitale a-t-elle une garnison ?
    - Joue-t-on avec les aléas de la guerre ?
    - Pour quelle édition sont ces règles ?
  cases:
    - situation: Une zone d'origine vide est attaquée. Sa garnison combat-elle ?
      ruling: 'C''est la seconde édition. Ici il n''y a pas de garnison : l''attaquant entre librement.'
