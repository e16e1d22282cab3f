ring.turn.sequence:
  title: Le déroulement d'un tour
  text: >-
    Révélez et résolvez d'abord des tuiles Événement, jusqu'à en trouver une d'Activité. Faites ensuite une action,
    puis défaussez les cartes et les tuiles du tour. Chaque phase se termine avant la suivante ; seuls les cartes
    jaunes, Gandalf, l'Anneau, les pouvoirs à usage unique et le paiement d'ennemis peuvent s'intercaler. Un joueur
    Sauron agit avant la première tuile et, avec Les forces des Ténèbres, on compte les ennemis tout à la fin.
  words: [tour de jeu, phases, séquence, résumé du tour, étapes du tour]
  asks:
    - Comment se déroule un tour ?
    - Que fais-je à mon tour ?
    - Tire-t-on les tuiles avant de jouer ses cartes ?
    - Quel est l'ordre des phases ?

ring.turn.order:
  title: À qui le tour
  text: >-
    On joue dans le sens horaire, en sautant les Hobbits éliminés. Celui dont c'est le tour, le joueur actif,
    révèle les tuiles, fait l'action et reçoit ce que donnent les cases. Les autres n'agissent qu'à la demande
    d'un Événement, ou avec les cartes jaunes, Gandalf et l'Anneau.
  reading: Le sens vient de l'aide de jeu d'un amateur. Le reste est donné de mémoire.
  words: [joueur actif, sens horaire, joueur suivant, ordre du tour]
  asks:
    - Qui est le joueur actif ?
    - Qui joue ensuite ?
    - Dans quel sens joue-t-on ?
    - Puis-je jouer une carte blanche pendant le tour d'un autre ?

ring.turn.first-player:
  title: Le porteur de l'Anneau commence
  text: >-
    Le premier tour de chaque scénario revient au porteur de l'Anneau, peu importe qui a terminé le précédent.
    C'est aussi lui qui mène le jeu à Cul-de-Sac, à Rivendell et en Lothlórien.
  words: [premier joueur, commencer, débuter, premier tour]
  asks:
    - Qui commence ?
    - Qui joue en premier au scénario suivant ?
    - Qui est le joueur actif sur le plateau principal ?
    - Qui ouvre un nouveau plateau ?

ring.turn.reveal:
  title: Révéler les tuiles Événement
  text: >-
    Commencez votre tour en retournant la première tuile et en la résolvant. Continuez, une tuile à la fois,
    tant que vous ne tombez pas sur une Activité : Amitié, Voyager, Se cacher ou Combattre. Il n'y a pas de
    limite, et un même tour peut donc amener plusieurs Événements.
  words: [tuile Histoire, piocher des tuiles, tirer, retourner, pile, sac]
  asks:
    - Combien de tuiles dois-je tirer ?
    - Quand arrête-t-on de retourner des tuiles ?
    - Retire-t-on une tuile après un Événement ?
    - Peut-il y avoir plusieurs Événements dans un tour ?

ring.turn.tile-mix:
  title: La répartition des tuiles
  text: >-
    Le jeu de base compte 23 tuiles : 3 de chacune des quatre Activités, 6 cadrans solaires simples, 2 qui
    corrompent le porteur, et un exemplaire de « 3 cartes ou l'Événement », de « carte, jeton et bouclier
    ou l'Événement » et de « 2 pas ou Sauron ». Une tuile révélée reste de côté jusqu'au scénario suivant.
    Un joueur Sauron ajoute 4 tuiles, et les Ténèbres 23.
  words: [composition, probabilité, chances, nombre de tuiles, bonnes tuiles, mauvaises tuiles]
  asks:
    - Combien y a-t-il de tuiles Événement ?
    - Combien de cadrans solaires dans la pile ?
    - Quel risque de tirer une mauvaise tuile ?
    - Combien existe-t-il de tuiles d'Activité ?

ring.turn.activity-tile:
  title: Les tuiles d'Activité
  text: >-
    Une tuile d'Activité avance de 1 case le marqueur correspondant, et le joueur actif reçoit ce que donne
    la case. On ne révèle plus de tuile ce tour-ci. Si le plateau n'a pas cette ligne, ou si elle est terminée,
    avancez à la place n'importe quelle ligne inachevée.
  reading: Le libre choix d'une autre ligne suit la version informatique d'un amateur et nos souvenirs.
  words: [ligne absente, piste terminée, ligne finie, bonne tuile]
  asks:
    - Et si l'Activité de la tuile n'est pas sur le plateau ?
    - Que faire si la piste de la tuile est déjà finie ?
    - Gagne-t-on la case quand une tuile avance le marqueur ?
    - Est-on obligé d'avancer avec une tuile d'Activité ?
  cases:
    - situation: Une tuile Amitié sort dans la Moria, qui n'a pas de ligne Amitié.
      ruling: Avancez de 1 case une ligne inachevée au choix. On ne révèle plus de tuile.

ring.turn.reject-tile:
  title: Rejeter une tuile
  text: >-
    Quand les 23 tuiles des Ténèbres sont en jeu, le joueur actif peut écarter une tuile révélée et en retourner
    une autre, mais jamais deux fois de suite. La remplaçante doit donc être résolue ; la suivante peut de
    nouveau être rejetée. Sans les tuiles des Ténèbres, aucun rejet n'est permis.
  words: [tuiles des Ténèbres, tuiles sombres, tuiles noires, refuser, rejet, repiocher, écarter]
  asks:
    - Puis-je refuser une tuile et en tirer une autre ?
    - Comment marchent les tuiles des Ténèbres ?
    - Peut-on rejeter deux tuiles de suite ?
    - Doit-on garder la deuxième tuile ?
  cases:
    - situation: Un joueur rejette une tuile, et la suivante ne lui plaît pas davantage.
      ruling: Il doit la résoudre. Celle d'après pourra de nouveau être rejetée.

ring.turn.first-tile-foe:
  title: Un ennemi pour une Activité en première tuile
  text: >-
    Quand votre tour s'ouvre sur une tuile d'Activité, révélez 1 ennemi. Une tuile d'Activité précédée d'une
    autre tuile n'amène aucun ennemi.
  reading: >-
    Aucune règle ne nous est connue pour une première tuile rejetée. La table décide si sa remplaçante compte
    comme la première.
  words: [première tuile, nouvel ennemi]
  asks:
    - Un ennemi arrive-t-il si ma première tuile est une Activité ?
    - Révèle-t-on un ennemi à chaque tour ?
    - L'Activité sort en deuxième, y a-t-il un ennemi ?
    - Une tuile rejetée compte-t-elle comme première ?
  cases:
    - situation: La première tuile est un cadran solaire, la deuxième une Activité.
      ruling: Aucun ennemi n'apparaît.
    - situation: La première tuile est rejetée, et sa remplaçante est une Activité.
      ruling: Aucune règle n'est connue. La table décide si un ennemi apparaît.

ring.turn.actions:
  title: Une action par tour
  text: >-
    Après les tuiles, choisissez une seule action : jouer 1 ou 2 cartes, prendre 2 cartes Hobbit dans la pioche,
    ou faire 1 pas vers la lumière. Avec Les forces des Ténèbres, vous pouvez à la place vaincre gratuitement
    l'ennemi de gauche ; avec un joueur Sauron, repousser le Cavalier Noir de 3 cases.
  words: [actions possibles, options, choix, passer son tour, piocher deux cartes, ne rien faire]
  asks:
    - Quelles actions puis-je faire après les tuiles ?
    - Peut-on jouer et piocher dans le même tour ?
    - Suis-je obligé de jouer une carte ?
    - Puis-je passer ?
    - Comment avoir plus de cartes ?

ring.turn.play-cards:
  title: Jouer une ou deux cartes
  text: >-
    Votre action peut être de jouer 1 carte, ou 2 cartes de couleurs différentes : une blanche et une grise.
    Chacune avance le marqueur de son Activité, pas forcément sur la même ligne. Les cartes spéciales comptent
    selon leur couleur, comme les cartes Hobbit ; les jaunes ne comptent pas. Seul Pippin peut en jouer deux
    de même couleur.
  words: [blanche, grise, même couleur, poser des cartes, deux blanches, deux grises]
  asks:
    - Puis-je jouer deux cartes de la même couleur ?
    - Combien de cartes peut-on jouer par tour ?
    - Quelle différence entre cartes blanches et grises ?
    - Les deux cartes doivent-elles aller sur la même ligne ?
  cases:
    - situation: Merry joue deux cartes blanches.
      ruling: "C'est interdit : il faut une blanche et une grise. Seul Pippin y échappe."

ring.turn.advance:
  title: Avancer sur une ligne d'Activité
  text: >-
    Une carte avance le marqueur de 1 case par symbole. Chaque case atteinte produit son effet, dans l'ordre,
    pour le joueur actif : les gains comme les lancers de dé. Les pas au-delà de la fin d'une ligne sont perdus,
    et une carte dont la ligne manque ou est terminée n'avance rien.
  example: >-
    Dans la Moria, le marqueur est sur 16 et vous jouez une carte à 2 symboles Combattre. Vous lancez le dé
    pour la case 17, puis prenez le bouclier de la case 18.
  words: [piste d'activité, marqueur, double symbole, cases traversées, ramasser, dépasser, déplacement en
      trop]
  asks:
    - Gagne-t-on toutes les cases traversées ?
    - De combien avance une carte à deux symboles ?
    - Qui reçoit le gain de la case ?
    - Faut-il lancer le dé en passant sur une case dé ?

ring.turn.discard:
  title: La fin d'un tour
  text: >-
    Votre action faite, les cartes que vous avez jouées et les tuiles que vous avez révélées vont à la défausse.
    Vous ne complétez pas votre main. Les tuiles ne reviennent qu'au scénario suivant.
  words: [défausse, tuiles utilisées, refaire sa main, compléter sa main]
  asks:
    - Repioche-t-on à la fin de son tour ?
    - Où vont les cartes jouées ?
    - Que deviennent les tuiles utilisées ?
    - Est-ce que je refais ma main ?
