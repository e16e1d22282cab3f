thrones.one-time.set:
  title: Les cinq ordres uniques
  text: >-
    Chaque maison a cinq ordres uniques carrés : deux Enrôlements, un Convoi de ravitaillement, une Marche forcée
    et un qui lui est propre. Exécuté ou perdu, un tel ordre quitte la partie. Ce ne sont pas des ordres étoilés,
    et ils ne demandent pas d'étoile.
  words: [usage unique, ordre ponctuel, pions carrés, réutiliser, variante 6]
  asks:
    - Que sont les ordres à usage unique ?
    - Récupère-t-on un ordre unique après usage ?
    - Combien de pions carrés a chaque maison ?
    - Les ordres uniques comptent-ils dans mes étoiles ?

thrones.one-time.placement:
  title: Poser un ordre unique
  text: >-
    Avant les ordres normaux, chaque maison peut, dans l'ordre du tour, poser face cachée un ordre unique là où
    elle a une unité, sauf dans un port. Vous pouvez vous abstenir, et jamais en poser plus d'un par tour. Il
    est révélé avec les autres ordres.
  reading: >-
    Tout le monde voit où il est posé. Dès qu'une maison suivante a posé le sien, le vôtre reste dans sa zone.
  words: [usage unique, pion carré, placer, programmation, planification]
  asks:
    - Quand pose-t-on un ordre unique ?
    - Puis-je jouer deux ordres uniques dans le même tour ?
    - Dois-je jouer un ordre unique ?
    - Les pions carrés sont-ils face cachée ?

thrones.one-time.two-orders:
  title: Deux ordres dans une zone
  text: >-
    Un ordre normal peut partager une zone avec un ordre unique. On les exécute un par un. Un seul raid retire les
    deux, pour autant que chacun y soit exposé. Si une marche vide la zone, l'autre ordre est perdu. Deux ordres à
    couronne rapportent chacun 1 pion Pouvoir au pillard.
  words: [double pillage, second ordre, pion carré, usage unique]
  asks:
    - Un ordre unique et un ordre normal peuvent-ils être dans la même zone ?
    - Un raid retire-t-il les deux ordres ?
    - Qu'est-ce qu'un double pillage ?
    - Que devient le second ordre si je pars avec tout ?
  cases:
    - situation: Une zone avec un ordre unique et un ordre normal subit un raid.
      ruling: >-
        Les deux partent s'ils y sont exposés, et deux ordres à couronne paient deux fois. Marche et défense restent.
    - situation: Une marche vide une zone qui contient un second ordre.
      ruling: Cet ordre est perdu ; un ordre unique, pour de bon.

thrones.one-time.symbol:
  title: Le symbole d'un ordre unique
  text: >-
    Chaque ordre unique porte le symbole d'un ordre normal. Il indique à quelle étape l'exécuter, s'il craint
    les raids et où le poser ; il ne donne pas l'effet de cet ordre. Avec la couronne, il ne va pas en mer, et
    un raid sur lui rapporte 1 pion Pouvoir.
  reading: >-
    Les interdictions des cartes Westeros frappent aussi les ordres uniques au symbole interdit. Une option de
    table les en dispense.
  words: [icône dans le coin, moment, pion carré, usage unique]
  asks:
    - Un ordre unique peut-il subir un raid ?
    - Quand résout-on un ordre unique ?
    - Puis-je poser en mer un ordre unique à couronne ?
    - Un raid sur un Enrôlement rapporte-t-il du pouvoir ?
  cases:
    - situation: Un ordre unique à couronne est posé en mer.
      ruling: Interdit.
    - situation: L'interdiction des raids ou des consolidations frappe-t-elle les ordres uniques de ce symbole
        ?
      ruling: Aucune règle n'est connue. Nous disons oui, sauf choix contraire de la table.

thrones.one-time.conquest:
  title: Un ordre unique dans une zone conquise
  text: >-
    Si sa zone tombe avant son exécution, un ordre unique est retiré comme tout autre ordre. Il ne revient pas.
  words: [conquête, capturée, perdu, pion carré, inutilisé]
  asks:
    - Que devient un ordre unique si la zone est prise ?
    - Mon Enrôlement revient-il si je perds le territoire avant ?
    - Un ordre unique inutilisé est-il perdu en cas de défaite ?
    - Le conquérant peut-il utiliser mon ordre unique ?

thrones.one-time.recruit:
  title: Enrôlement
  look: 'Notre signe : un soldat et un plus vert sur un pion carré.'
  text: >-
    Ordre unique de l'étape de consolidation. Sa zone recrute aussitôt, selon les règles habituelles et le ravitaillement
    : 2 points dans une forteresse, 1 dans une ville. Il ne rapporte pas de pouvoir, et ne fait rien sans ville
    ni forteresse.
  words: [ordre de recrutement, recruter, Recruit]
  asks:
    - Que fait l'ordre de recrutement ?
    - Peut-on recruter sans carte avec l'extension ?
    - Et si je joue Enrôlement dans une zone sans château ?
    - L'Enrôlement rapporte-t-il aussi du pouvoir ?

thrones.one-time.supply-train:
  title: Convoi de ravitaillement
  look: 'Notre signe : un tonneau sur un chariot, sur un pion carré.'
  text: >-
    Ordre unique de l'étape de consolidation. Chaque tonneau de sa zone élève aussitôt votre ravitaillement d'un
    niveau. Le gain dure jusqu'à la prochaine carte Ravitaillement, qui fixe votre niveau d'après vos tonneaux
    comme d'habitude.
  reading: Le ravitaillement s'arrête à 6.
  words: [caravane, train de ravitaillement, chariot, approvisionnement temporaire]
  asks:
    - Que fait le convoi de ravitaillement ?
    - Combien de temps dure le bonus de la caravane ?
    - Le convoi peut-il me faire dépasser six ?
    - Puis-je augmenter mon ravitaillement sans carte ?
  cases:
    - situation: Lannister, au niveau 3, exécute le Convoi dans la Néra.
      ruling: Deux tonneaux le portent à 5 jusqu'à la prochaine carte Ravitaillement.

thrones.one-time.forced-march:
  title: Marche forcée
  look: 'Notre signe : deux chevrons rouges sur un pion carré.'
  text: >-
    Ordre unique exécuté comme l'une de vos marches, sur terre ou en mer. Il attire dans sa zone autant de vos
    unités des zones adjacentes que vous voulez, selon votre ravitaillement. Les zones reliées par votre transport
    maritime sont adjacentes. Il ne déclenche aucun combat.
  reading: Les unités en déroute ne peuvent pas être attirées.
  example: >-
    Rassemblez une armée avec la Marche forcée, puis attaquez à votre passage suivant avec une marche normale
    de la même zone.
  words: [rassembler, regrouper, rallier, concentrer]
  asks:
    - Comment fonctionne la marche forcée ?
    - Puis-je attaquer avec une marche forcée ?
    - La marche forcée peut-elle passer par bateau ?
    - Puis-je faire venir des unités de plusieurs zones ?

thrones.one-time.iron-fleet:
  title: La Flotte de Fer (Greyjoy)
  look: 'Notre signe : un navire gris à voile d''or, sur un pion carré sombre.'
  text: >-
    Ordre unique de Greyjoy, à l'étape des raids. Jusqu'à deux zones adjacentes perdent leur ordre normal, quel
    qu'il soit, marche et défense comprises. Les ordres uniques y échappent. Elle se pose sur terre comme en mer.
  reading: >-
    Depuis la terre elle n'atteint pas la mer, sauf option de table. Retirer une consolidation rapporte 1 pion
    Pouvoir, comme un raid.
  words: [ordre spécial Greyjoy, Fer-nés, Iron Fleet]
  asks:
    - Que fait la Flotte de Fer ?
    - La Flotte de Fer peut-elle retirer une marche ?
    - Peut-on poser la Flotte de Fer à terre ?
    - Quel est l'ordre propre à Greyjoy ?
  cases:
    - situation: La Flotte de Fer subit un raid avant d'agir.
      ruling: Elle est perdue, comme tout ordre unique au symbole de raid.

thrones.one-time.young-wolf:
  title: Le Jeune Loup (Stark)
  look: 'Notre signe : une tête de loup blanche sur un pion carré gris.'
  text: >-
    Ordre unique de Stark, à l'étape des raids : une marche depuis sa zone, avant toutes les autres. Elle doit
    rester pacifique, et ne peut donc pas entrer là où sont des unités ennemies.
  reading: Il ne peut pas non plus entrer chez une force neutre. Un pion Pouvoir seul n'est pas un obstacle.
  words: [ordre spécial Stark, marche anticipée, Young Wolf]
  asks:
    - Que fait le Jeune Loup ?
    - Puis-je attaquer avec le Jeune Loup ?
    - Stark peut-il bouger pendant les raids ?
    - Quel est l'ordre propre à Stark ?
  cases:
    - situation: Le Jeune Loup entre dans une zone occupée par des unités ennemies.
      ruling: Interdit. Il ne peut pas déclencher de combat.
    - situation: Le Jeune Loup peut-il entrer chez une force neutre, ou sur un simple pion Pouvoir ennemi ?
      ruling: Aucune règle n'est connue. Nous interdisons le premier cas et permettons le second.

thrones.one-time.power-of-highgarden:
  title: La Puissance de Hautjardin (Tyrell)
  look: 'Notre signe : une rose d''or sur un pion carré vert.'
  text: >-
    Ordre unique de Tyrell, à l'étape de consolidation. Il coûte obligatoirement une carte Maison de la main.
    Tyrell peut alors prendre, jusqu'à la force de cette carte, des pions Pouvoir aux maisons qui ont des unités à
    côté de la zone, répartis à sa guise. Le butin est changé en pions Tyrell. Si c'était sa dernière carte,
    Tyrell reprend aussitôt sa défausse.
  reading: >-
    Le pouvoir qu'une maison encaisse avant le tour de cet ordre peut être pris ; celui qu'elle encaisse après,
    non.
  words: [ordre spécial Tyrell, pouvoir de Hautjardin, Highgarden, voler du pouvoir]
  asks:
    - Que fait la Puissance de Hautjardin ?
    - Combien de pions Tyrell peut-il voler ?
    - Tyrell peut-il prendre à plusieurs voisins ?
    - Quel est l'ordre propre à Tyrell ?
  cases:
    - situation: Tyrell défausse sa dernière carte pour la Puissance de Hautjardin.
      ruling: Il reprend aussitôt sa défausse.

thrones.one-time.scorpion-sting:
  title: Le Dard du scorpion (Martell)
  look: 'Notre signe : un scorpion noir sur un pion carré orange.'
  text: >-
    Ordre unique de Martell, à l'étape des raids. À chaque maison qui a des unités à côté de la zone, Martell
    peut faire défausser une carte qu'il choisit. Mélisandre et la dernière carte d'une maison sont à l'abri.
    Avec les cartes Maison au hasard, seules les mains de plus de trois cartes sont touchées.
  words: [piqûre du scorpion, aiguillon, ordre spécial Martell]
  asks:
    - Que fait le Dard du scorpion ?
    - Le scorpion peut-il prendre ma dernière carte ?
    - Martell peut-il faire défausser Mélisandre ?
    - Quel est l'ordre propre à Martell ?
  cases:
    - situation: Le Dard vise une maison qui n'a plus qu'une carte.
      ruling: Cette maison est épargnée.

thrones.one-time.lion-deceit:
  title: La Ruse du lion (Lannister)
  look: 'Notre signe : une tête de lion d''or sur un pion carré rouge.'
  text: >-
    Ordre unique de Lannister, à l'étape des raids. Lannister désigne une maison qui a des unités à côté de la
    zone. Jusqu'à la fin du tour, elle ne peut ni marcher ni lancer de raid sur une zone de Lannister, ni soutenir
    une attaque contre lui. Elle peut toujours se défendre, et soutenir un défenseur contre Lannister.
  reading: Cela lie aussi le Jeune Loup, la Flotte de Fer et la Volonté de R'hllor de la maison désignée.
  words: [fourberie du lion, perfidie, tromperie, ordre spécial Lannister, trêve]
  asks:
    - Que fait la Ruse du lion ?
    - La maison désignée peut-elle soutenir contre Lannister ?
    - Lannister peut-il attaquer la maison désignée ?
    - Quel est l'ordre propre à Lannister ?
  cases:
    - situation: Lannister désigne Stark, puis attaque.
      ruling: >-
        Stark peut toujours soutenir en défense. Il ne peut ni marcher sur Lannister, ni le piller, ni soutenir
        une attaque contre lui.

thrones.one-time.will-of-rhllor:
  title: La Volonté de R'hllor (Baratheon)
  look: 'Notre signe : un cœur ardent sur un pion carré jaune.'
  text: >-
    Ordre unique de Baratheon, à l'étape des raids. Au prix de Mélisandre, défaussée de la main, il retire un
    ordre de défense ou de soutien n'importe où sur le plateau. Si ce prix n'est pas payé, l'ordre est perdu sans
    effet.
  words: [Rhllor, Maître de la Lumière, dieu rouge, ordre spécial Baratheon]
  asks:
    - Que fait la Volonté de R'hllor ?
    - Faut-il Mélisandre en main pour R'hllor ?
    - La cible de R'hllor doit-elle être adjacente ?
    - Quel est l'ordre propre à Baratheon ?
  cases:
    - situation: Mélisandre est déjà dans la défausse.
      ruling: L'ordre est perdu sans effet.
