thrones.house-cards.play:
  title: Jouer une carte Maison
  text: >-
    Dans tout combat entre maisons, l'attaquant et le défenseur doivent chacun choisir en secret une carte Maison
    de leur main. On les révèle ensemble, et chacune ajoute sa force à son camp. Une maison qui ne fait que soutenir
    ne joue pas de carte.
  reading: L'obligation de jouer une carte est de mémoire.
  words: [carte personnage, chef, général, héros, carte de combat, obligatoire]
  asks:
    - Suis-je obligé de jouer une carte maison ?
    - Puis-je jouer deux cartes dans un combat ?
    - Celui qui soutient joue-t-il une carte ?
    - Qui révèle sa carte en premier ?
  cases:
    - situation: Loras continue-t-il sa marche, Mace tue-t-il un fantassin, Robb choisit-il la retraite ?
      ruling: 'C''est la seconde édition. Ici les cartes de ces noms font autre chose : lisez la carte.'

thrones.house-cards.discard:
  title: Les cartes Maison jouées
  text: >-
    Après un combat, vainqueur et perdant mettent leur carte Maison dans leur propre défausse. Elle ne se rejoue
    qu'une fois revenue en main. Tout le monde peut consulter une défausse.
  reading: La défausse visible suit la seconde édition.
  words: [défaussées, cartes utilisées, publique, regarder]
  asks:
    - Puis-je regarder la défausse d'un autre joueur ?
    - Puis-je jouer deux fois de suite la même carte ?
    - Le vainqueur défausse-t-il aussi sa carte ?
    - Les cartes jouées sont-elles publiques ?

thrones.house-cards.refresh:
  title: Récupérer ses cartes Maison
  text: >-
    Quand vous avez joué la dernière de vos sept cartes Maison, vous reprenez votre défausse en main. Les cartes
    ne reviennent pas à la fin d'un tour.
  reading: >-
    Le livret parle de toutes les cartes défaussées : nous rendons donc la septième avec les autres. Une option
    de table la laisse de côté, comme la seconde édition.
  words: [dernière carte, septième carte, main vide, refaire sa main, reprendre]
  asks:
    - Quand récupère-t-on ses cartes maison ?
    - Que se passe-t-il quand je joue ma dernière carte ?
    - Et si je n'ai plus de cartes ?
    - Refait-on sa main à chaque tour ?
  cases:
    - situation: La septième carte revient-elle avec les six autres ?
      ruling: Aucune règle n'est connue. Nous rendons les sept, sauf choix contraire de la table.

thrones.house-cards.timing:
  title: L'ordre des capacités
  text: >-
    Une capacité qui annule l'autre carte agit en premier. Viennent ensuite celles qui agissent à la révélation,
    et enfin celles qui dépendent de la victoire ou de la défaite.
  reading: >-
    Quand deux capacités tombent au même moment, nous suivons une source sur la première édition et commençons
    par la maison la plus haute aux Fiefs.
  words: [texte, pouvoir spécial, effet de carte, priorité, conflit, simultané]
  asks:
    - Quelle capacité se résout en premier ?
    - Les deux cartes ont un texte, dans quel ordre ?
    - Quand les effets des cartes se déclenchent-ils ?
    - Et si deux capacités se contredisent ?
  cases:
    - situation: Une capacité d'annulation rencontre une capacité qui agit à la révélation.
      ruling: 'L''annulation passe d''abord : l''autre n''agit jamais.'

thrones.house-cards.plain:
  title: Les cartes sans capacité
  text: >-
    Dans la première série, chaque maison a des cartes de force 3, 2, 2, 1, 1, 0 et 0 ; celles-ci n'ont que des
    icônes.

    • Force 3 : Eddard a deux icônes de fortification, Stannis une et une épée, Tywin, Euron, Mace et la Vipère
    Rouge deux épées.

    • Force 2 : le Lard-Jon, Theon, Garlan et Areo ont une épée, Tyrion et Davos une icône de fortification.

    • Force 1 : Rodrik, Aeron, le capitaine Blacktyde et Margaery ont une icône de fortification ; Kevan, Axell,
    Nymeria et les autres seigneurs et capitaines une épée.
  reading: Davos et les cartes Martell reposent sur une seule transcription. Votre carte a le dernier mot.
  words: [Eddard, Vipère Rouge]
  asks:
    - Quelle est la force des cartes Maison ?
    - Quelle est la carte Maison la plus forte ?

thrones.house-cards.unit-bonus:
  title: Robb Stark, Vargo Hoat et Victarion Greyjoy
  text: >-
    Ces cartes de la première série ajoutent 1 par unité d'un type dans l'armée attaquante. Avec Robb Stark (force
    2), les chevaliers valent 3. Avec Vargo Hoat (Lannister, 0), les fantassins valent 2. Avec Victarion (Greyjoy,
    0), les navires valent 2. Elles ne font rien en défense, ni pour les unités en soutien.
  words: [carte maison, bonus d'unités, Varshé Hèvre, bateaux doublés]
  asks:
    - Que fait Robb Stark ?
    - Victarion renforce-t-il les bateaux en soutien ?
    - Vargo Hoat marche-t-il en défense ?
    - Combien valent mes chevaliers avec Robb ?

thrones.house-cards.catelyn:
  title: Catelyn Stark
  text: >-
    Carte Stark de la première série, force 0. Si Stark défend une zone avec un ordre de défense, le bonus de
    l'ordre compte double dans ce combat : +1 devient +2, et +2 devient +4.
  words: [carte maison, doubler la défense]
  asks:
    - Que fait Catelyn ?
    - Catelyn double-t-elle la défense +2 ?
    - Catelyn agit-elle sans ordre de défense ?
    - Quelle carte double le bonus de défense ?

thrones.house-cards.luwin:
  title: Mestre Luwin
  text: >-
    Carte Stark de la première série, force 0. Si Stark gagne le combat, il peut reprendre en main une carte de sa
    défausse.
  reading: 'Luwin est encore en jeu à ce moment : il ne peut pas se reprendre lui-même.'
  words: [carte maison, Maester, récupérer]
  asks:
    - Que fait mestre Luwin ?
    - Puis-je reprendre Eddard avec Luwin ?
    - Luwin agit-il si je perds ?
    - Quelle carte Stark récupère une défausse ?
  cases:
    - situation: Mestre Luwin peut-il se reprendre lui-même ?
      ruling: Aucune règle n'est connue. Nous disons non.

thrones.house-cards.jaime:
  title: Ser Jaime Lannister
  text: >-
    Carte Lannister de la première série, force 2. Si Lannister gagne le combat, il prend aussitôt 2 pions Pouvoir
    dans la réserve.
  words: [carte maison, Jamie, Régicide]
  asks:
    - Que fait Jaime ?
    - Le pouvoir de Jaime vient-il de l'adversaire ?
    - Jaime agit-il en défense ?
    - Quelle carte donne deux pions en cas de victoire ?

thrones.house-cards.cersei:
  title: Cersei Lannister
  text: >-
    Carte Lannister de la première série, force 0. Si Lannister gagne le combat, il retire un ordre du perdant, dans
    n'importe quelle zone.
  words: [carte maison, reine, retirer un ordre]
  asks:
    - Que fait Cersei ?
    - Cersei peut-elle retirer une marche ?
    - L'ordre retiré par Cersei doit-il être adjacent ?
    - Cersei peut-elle viser un troisième joueur ?

thrones.house-cards.renly:
  title: Renly Baratheon
  text: >-
    Carte Baratheon de la première série, force 2. Si Baratheon gagne le combat, il peut changer en chevalier un
    fantassin qui a attaqué ou défendu, s'il lui reste un chevalier libre.
  words: [carte maison, promotion, améliorer]
  asks:
    - Que fait Renly ?
    - Renly peut-il promouvoir un fantassin en soutien ?
    - Renly agit-il si tous mes chevaliers sont en jeu ?
    - Quelle carte améliore un fantassin après une victoire ?
  cases:
    - situation: Renly gagne, et le seul fantassin de Baratheon était en soutien.
      ruling: Pas de promotion. Le fantassin doit avoir attaqué ou défendu.

thrones.house-cards.melisandre:
  title: Mélisandre d'Asshaï
  text: >-
    Carte Baratheon de la première série, force 0. Si Baratheon gagne le combat, il peut payer 1 pion Pouvoir pour
    choisir dans la main du perdant une carte, qui est défaussée.
  words: [carte maison, femme rouge, prêtresse rouge, faire défausser]
  asks:
    - Que fait Mélisandre ?
    - Puis-je utiliser Mélisandre sans pouvoir ?
    - Qui choisit la carte défaussée par Mélisandre ?
    - Mélisandre agit-elle si je perds ?

thrones.house-cards.salladhor:
  title: Salladhor Saan
  text: >-
    Carte Baratheon de la première série, force 0. Les navires qui soutiennent l'adversaire valent 0 dans ce combat.
    Ceux qui attaquent ou défendent ne sont pas touchés.
  reading: Les deux transcriptions divergent. Nous n'annulons que les navires qui soutiennent l'adversaire.
  words: [carte maison, pirate, Sladhor, soutien naval, bateaux]
  asks:
    - Que fait Salladhor Saan ?
    - Quelle carte annule les bateaux en soutien ?
    - Salladhor touche-t-il les navires qui défendent ?
    - Mes bateaux soutiennent-ils encore avec Saan ?
  cases:
    - situation: Salladhor Saan annule-t-il aussi les navires qui soutiennent Baratheon ?
      ruling: Les sources divergent. Nous disons non ; votre carte a le dernier mot.

thrones.house-cards.asha:
  title: Asha Greyjoy
  text: >-
    Carte Greyjoy de la première série, force 2. Si Greyjoy gagne le combat, il peut aussitôt retirer un soutien ou
    une consolidation d'une zone terrestre ou maritime voisine du combat.
  words: [carte maison, Yara, retirer un ordre adjacent]
  asks:
    - Que fait Asha ?
    - Asha peut-elle retirer un ordre en mer ?
    - Asha peut-elle retirer une marche ?
    - Asha agit-elle avant ou après le combat ?

thrones.house-cards.balon:
  title: Balon Greyjoy
  text: Carte Greyjoy de la première série, force 0. La force de la carte Maison adverse compte pour 0.
  reading: >-
    Balon n'annule que la force. Les épées, les icônes de fortification et la capacité de la carte agissent toujours.
  words: [carte maison, zéro, annuler la force]
  asks:
    - Que fait Balon ?
    - Balon annule-t-il les épées ?
    - Ma capacité agit-elle contre Balon ?
    - Quelle carte met la carte adverse à zéro ?
  cases:
    - situation: Balon arrête-t-il aussi les épées et la capacité de l'autre carte ?
      ruling: Aucune règle n'est connue. Nous disons non.

thrones.house-cards.loras:
  title: Ser Loras Tyrell
  text: >-
    Carte Tyrell de la première série, force 2. Dès la révélation, un fantassin adverse qui attaque ou défend est
    détruit et ne compte plus dans le total. Les fantassins en soutien ne risquent rien.
  reading: >-
    Si ce fantassin était la dernière unité de son camp, Tyrell gagne quels que soient les totaux. Cela repose sur
    une seule source non officielle.
  words: [carte maison, Chevalier des Fleurs, tuer un fantassin]
  asks:
    - Que fait Loras ?
    - Loras peut-il tuer un chevalier ?
    - Le fantassin tué par Loras compte-t-il encore ?
    - Loras tue-t-il même en cas de défaite ?
  cases:
    - situation: Ser Loras tue la seule unité adverse.
      ruling: >-
        Selon une source non officielle, le combat s'arrête là : le camp qui a encore des unités gagne, quels
        que soient les soutiens et les cartes.

thrones.house-cards.brienne:
  title: Brienne de Torth
  text: >-
    Carte Tyrell de la première série, force 0. Dès la révélation, l'ordre de défense adverse de la zone disputée
    est retiré et n'ajoute plus rien.
  words: [carte maison, Tarth, retirer la défense]
  asks:
    - Que fait Brienne ?
    - Quelle carte Tyrell retire un ordre de défense ?
    - L'ordre revient-il après le combat de Brienne ?
    - Brienne sert-elle en défense ?

thrones.house-cards.queen-of-thorns:
  title: La Reine des Épines
  text: >-
    Carte Tyrell de la première série, force 0. Le texte de la carte adverse est sans effet. Sa force, ses épées et
    ses icônes de fortification comptent toujours.
  words: [carte maison, Olenna, Queen of Thorns, annuler une capacité]
  asks:
    - Que fait la Reine des Épines ?
    - La Reine des Épines annule-t-elle les épées ?
    - Quelle carte annule le texte de l'autre ?
    - Olenna arrête-t-elle Balon ?
  cases:
    - situation: La Reine des Épines rencontre le Tywin du jeu de base, de force 3 avec deux épées.
      ruling: Rien ne change. Elle n'annule qu'un texte, et il n'en a pas.

thrones.house-cards.obara:
  title: Obara Sand
  text: >-
    Carte Martell de la première série, force 2. Elle a une épée quand Martell attaque, et aucune quand il défend.
  words: [carte maison, Aspic des Sables]
  asks:
    - Que fait Obara ?
    - Obara a-t-elle une épée en défense ?
    - Quand Obara Sand tue-t-elle une unité ?
    - Quelle carte Martell gagne une épée en attaque ?

thrones.house-cards.ellaria:
  title: Ellaria Sand
  text: >-
    Carte Martell de la première série, force 1. Quand Martell défend, il peut aussitôt changer un fantassin
    défenseur en chevalier, s'il lui en reste un de libre.
  reading: Ce chevalier prend déjà part au combat.
  words: [carte maison, promotion, améliorer]
  asks:
    - Que fait Ellaria ?
    - Le chevalier d'Ellaria compte-t-il dans le combat ?
    - Ellaria sert-elle en attaque ?
    - Quelle carte Martell améliore un fantassin ?

thrones.house-cards.doran:
  title: Doran Martell
  text: >-
    Carte Martell de la première série, force 0. Si Martell gagne le combat, il peut prendre à l'adversaire le
    trône, la lame ou le corbeau, si celui-ci les détient, et s'en servir jusqu'au prochain Choc des rois.
  reading: 'Seul l''insigne change de main : les rangs sur les pistes restent.'
  words: [carte maison, voler un insigne]
  asks:
    - Que fait Doran ?
    - Doran peut-il voler la lame ?
    - Combien de temps garde-t-on ce que prend Doran ?
    - Doran change-t-il l'ordre du tour ?

thrones.house-cards.arianne:
  title: Arianne Martell
  text: >-
    Carte Martell de la première série, force 0. Si Martell perd le combat, il peut détruire une unité adverse
    engagée. Si c'était la dernière, Martell recule quand même, mais l'adversaire ne gagne pas la zone.
  words: [carte maison, vengeance, tuer en perdant]
  asks:
    - Que fait Arianne ?
    - Et si Arianne tue le seul attaquant ?
    - Martell recule-t-il quand même avec Arianne ?
    - Quelle carte détruit une unité quand je perds ?

thrones.house-cards.new-set:
  title: Les nouvelles cartes Maison
  text: >-
    A Clash of Kings donne à chaque maison une seconde série de sept cartes, au dos marqué d'une couronne. Si vous
    l'utilisez, c'est pour tout le monde, et l'ancienne reste dans la boîte : on ne les mélange jamais. Les cartes
    se jouent comme d'habitude. Martell a des cartes pour les deux séries.
  reading: >-
    Selon une critique, les forces sont réparties autrement dans chaque maison : les cartes de l'une ne disent
    rien de celles d'une autre.
  words: [cartes de l'extension, deck alternatif, couronne au dos, mélanger, anciennes cartes, variante 2]
  asks:
    - Peut-on mélanger les anciennes et les nouvelles cartes ?
    - Un seul joueur peut-il prendre les cartes de l'extension ?
    - Comment distinguer les deux jeux de cartes ?
    - Pourquoi Martell a-t-il deux paquets ?

thrones.house-cards.new-abilities:
  title: Les capacités des nouvelles cartes
  text: >-
    L'arbitre ignore la plupart des nouvelles cartes : lisez la vôtre et saisissez ses valeurs. D'après une liste
    non confirmée, Jaime interdit la lame à l'adversaire, Stannis gagne 2 contre une maison plus haute au Trône de
    Fer, et Mace Tyrell garde son ordre de marche après une victoire. Selon une critique, Mélisandre a une force
    de 4 et annule la capacité de la carte adverse ; ses icônes sont inconnues. La carte imprimée décide toujours.
  words: [Stannis, Mace, Mélisandre, Willas, Tyrion, cartes de l'extension, carte inconnue]
  asks:
    - Que fait le nouveau Stannis ?
    - Que fait le Mace Tyrell de l'extension ?
    - Pourquoi me demande-t-on la force de ma carte ?
    - Que font les cartes de l'extension ?

thrones.house-cards.tywin:
  title: Tywin sans sa capacité
  text: >-
    Le nouveau Tywin Lannister tire toute sa force de sa capacité. Si elle est annulée ou ignorée, il vaut 0.
    Le Tywin du jeu de base n'a pas de capacité et garde sa force de 3.
  reading: >-
    Deux témoignages de joueurs concordent : il vaut autant que Lannister dépense de pions Pouvoir. On ne connaît
    pas de plafond.
  words: [carte maison, annulé, ignoré, force variable]
  asks:
    - Quelle est la force de Tywin si sa capacité est annulée ?
    - Tywin vaut-il zéro sans son texte ?
    - Comment marche le nouveau Tywin ?
    - Tywin garde-t-il de la force s'il est ignoré ?
  cases:
    - situation: La capacité du nouveau Tywin est annulée.
      ruling: Sa force est de 0.
