thrones.symbol.raid:
  title: Ordre de raid
  look: 'Notre signe : une torche allumée.'
  text: >-
    Retire un raid, un soutien ou une consolidation ennemis adjacents. Les raids ouvrent la phase d'action.
  words: [torche, flambeau, flamme, feu, symbole, icône]
  asks:
    - Que signifie la torche ?
    - Quel pion est le raid ?
    - Quel est l'ordre avec la flamme ?

thrones.symbol.march:
  title: Ordre de marche
  look: 'Notre signe : une flèche rouge. Le pion imprimé indique -1, +0 ou +1.'
  text: >-
    Déplace des unités vers des zones adjacentes et peut déclencher un combat. Son chiffre s'ajoute à l'attaque.
  words: [flèche, symbole, icône, pion d'attaque]
  asks:
    - Que signifie la flèche ?
    - Quel pion est la marche ?
    - À quoi ressemble l'ordre de marche ?

thrones.symbol.defence:
  title: Ordre de défense
  look: 'Notre signe : un bouclier bleu à croix blanche. Le pion imprimé indique +1 ou +2.'
  text: Ajoute son chiffre au total du défenseur chaque fois que sa zone est attaquée.
  words: [bouclier, casque, heaume, symbole, icône]
  asks:
    - Que signifie le bouclier ?
    - Quel pion est la défense ?
    - À quoi ressemble l'ordre de défense ?

thrones.symbol.support:
  title: Ordre de soutien
  look: 'Notre signe : une bannière verte avec un plus blanc.'
  text: Prête la force des unités de la zone aux combats des zones adjacentes.
  words: [bannière, drapeau vert, poing, symbole, icône]
  asks:
    - Que signifie la bannière ?
    - Quel pion est le soutien ?
    - À quoi ressemble l'ordre de soutien ?

thrones.symbol.consolidate:
  title: Ordre de consolidation de pouvoir
  look: Un pion d'ordre portant une couronne. Nous la dessinons sur un disque violet.
  text: Rapporte après les marches 1 pion Pouvoir, plus 1 par couronne de la zone.
  words: [pion couronne, symbole, icône]
  asks:
    - Quel est le pion d'ordre avec une couronne ?
    - Quel pion est la consolidation ?
    - Que signifie la couronne sur fond violet ?

thrones.symbol.star:
  title: Étoile
  look: Une petite étoile, sur cinq de vos ordres et à côté des rangs de la Cour royale.
  text: >-
    Signale un ordre étoilé. Vous pouvez en poser autant que votre rang à la Cour royale montre d'étoiles.
  words: [astérisque, symbole, icône]
  asks:
    - Que signifie l'étoile ?
    - Pourquoi certains pions ont-ils une petite étoile ?
    - C'est quoi le symbole étoile ?

thrones.symbol.one-time:
  title: Pion d'ordre unique
  look: >-
    Un pion carré aux armes de la maison, avec le symbole d'un ordre normal dans un coin. Notre signe est un sablier
    sur un carré.
  text: Un ordre supplémentaire, utilisable une fois dans la partie, qui peut côtoyer un ordre normal.
  words: [carré, sablier, symbole, icône]
  asks:
    - Que sont les pions carrés ?
    - Que signifie le sablier ?
    - À quoi ressemble un ordre unique ?

thrones.symbol.footman:
  title: Fantassin
  look: Une pièce en bois à la couleur de la maison. Notre signe est un soldat avec lance et bouclier.
  text: Une unité terrestre de force 1 qui coûte 1 point de recrutement. Chaque maison en a dix.
  words: [infanterie, soldat, piéton, bonhomme, figurine]
  asks:
    - Quelle pièce est le fantassin ?
    - C'est quoi le petit soldat ?
    - Qu'est-ce qu'un fantassin ?

thrones.symbol.knight:
  title: Chevalier
  look: Une pièce en bois à la couleur de la maison. Notre signe est une tête de cheval.
  text: >-
    Une unité terrestre de force 2 qui coûte 2 points de recrutement, ou 1 en promouvant un fantassin. Chaque
    maison en a quatre.
  words: [cheval, cavalier, cavalerie, figurine]
  asks:
    - Quelle pièce est le chevalier ?
    - C'est quoi le cheval ?
    - Qu'est-ce qu'un chevalier ?

thrones.symbol.ship:
  title: Navire
  look: Une pièce en bois à la couleur de la maison. Notre signe est un bateau à voile rayée.
  text: >-
    Une unité maritime de force 1 qui coûte 1 point de recrutement et peut faire traverser sa mer aux troupes.
    Chaque maison en a six.
  words: [bateau, flotte, galère, vaisseau, voile, figurine]
  asks:
    - Quelle pièce est le navire ?
    - C'est quoi le bateau ?
    - À quoi servent les navires ?

thrones.symbol.siege-engine:
  title: Pièce d'engin de siège
  look: Une pièce en bois à la couleur de la maison. Notre signe est une catapulte sur roues.
  text: Une unité terrestre qui vaut 4 contre une ville, une forteresse ou une fortification, et 0 sinon.
  words: [catapulte, trébuchet, roues, figurine, symbole]
  asks:
    - Quelle pièce est l'engin de siège ?
    - C'est quoi la catapulte ?
    - Quel est l'objet sur roues ?

thrones.symbol.city:
  title: Ville
  look: 'Notre signe : une tour à toit rouge, derrière un muret.'
  text: Donne 1 point de recrutement, et compte pour une zone vers la victoire.
  words: [petit château, cité, symbole, icône]
  asks:
    - Que signifie le petit château sur le plateau ?
    - Qu'est-ce qu'une ville ?
    - Quelle différence entre ville et forteresse ?

thrones.symbol.stronghold:
  title: Forteresse
  look: 'Notre signe : un large château à trois tours.'
  text: Donne 2 points de recrutement, et compte comme une ville pour une zone vers la victoire.
  words: [grand château, gros château, citadelle, place forte, symbole, icône]
  asks:
    - Que signifie le grand château sur le plateau ?
    - Qu'est-ce qu'une forteresse ?
    - Quel est le château à trois tours ?

thrones.symbol.barrel:
  title: Tonneau
  look: Un tonneau imprimé dans une zone terrestre.
  text: Chaque tonneau que vous contrôlez vaut un niveau quand sort une carte Ravitaillement.
  words: [baril, fût, barrique, icône de ravitaillement, symbole]
  asks:
    - Que signifient les tonneaux sur le plateau ?
    - C'est quoi le baril ?
    - À quoi servent les tonneaux ?

thrones.symbol.crown:
  title: Couronne
  look: Une couronne imprimée dans une zone terrestre.
  text: >-
    Chaque couronne ajoute 1 pion Pouvoir à une consolidation dans sa zone, et en verse 1 à son maître avec la
    carte Le Jeu des trônes.
  words: [icône de pouvoir, symbole]
  asks:
    - Que signifient les couronnes sur le plateau ?
    - C'est quoi la couronne dans un territoire ?
    - À quoi servent les couronnes ?

thrones.symbol.sword:
  title: Icône d'épée
  look: Une épée sur une carte Maison.
  text: >-
    Si vous gagnez le combat, chaque épée de votre carte tue une unité ennemie, sauf si une icône de fortification
    l'annule. Elle n'ajoute pas de force.
  words: [glaive, dague, symbole de carte]
  asks:
    - Que signifie l'épée sur une carte maison ?
    - C'est quoi le symbole épée ?
    - Les épées ajoutent-elles de la force ?

thrones.symbol.fortification-icon:
  title: Icône de fortification
  look: Une icône sur une carte Maison. Notre signe est une tour claire.
  text: >-
    Si vous perdez le combat, chacune sur votre carte annule une épée du vainqueur. Elle n'ajoute pas de force,
    et n'a rien à voir avec la pièce de fortification.
  words: [tour, tourelle, donjon, symbole de carte]
  asks:
    - Que signifie la tour sur une carte maison ?
    - C'est quoi le petit château sur ma carte ?
    - L'icône de fortification est-elle la même chose que la pièce ?

thrones.symbol.fortification:
  title: Pièce de fortification
  look: Une pièce en bois grise. Notre signe est un mur gris crénelé.
  text: Donne +1 au défenseur de sa zone, et affaiblit les chevaliers du camp attaquant.
  words: [mur gris, muraille, créneaux, fort, symbole]
  asks:
    - Que sont les pièces grises en bois ?
    - Que signifie le mur ?
    - Quelle pièce est le fort ?

thrones.symbol.port:
  title: Pion de port
  look: Un pion rond posé à moitié sur terre et à moitié en mer. Notre signe est une ancre.
  text: Un abri pour trois navires au plus de la maison qui contrôle la zone terrestre.
  words: [ancre, symbole, icône]
  asks:
    - Que signifie l'ancre ?
    - Que sont les pions ronds sur la côte ?
    - Qu'est-ce qu'un port ?

thrones.symbol.power:
  title: Pion Pouvoir
  look: 'Notre signe : une pièce d''or à écu rouge.'
  text: >-
    La monnaie du jeu. Vous la misez pour les pistes d'influence et contre les sauvageons, et la laissez dans
    une zone pour en garder le contrôle.
  words: [jeton de pouvoir, monnaie, argent, or, symbole, icône]
  asks:
    - À quoi servent les pions pouvoir ?
    - Que signifie la pièce d'or ?
    - Comment dépenser son pouvoir ?

thrones.symbol.neutral:
  title: Pion de force neutre
  look: Un pion portant un nom de zone et une force. Notre signe est un écu gris sur des lances croisées.
  text: Garde une zone jusqu'à ce qu'une marche au moins aussi forte la prenne.
  words: [lances croisées, bouclier gris, pion chiffré, symbole]
  asks:
    - Quel est le pion chiffré sur Port-Réal ?
    - Que signifient les lances croisées ?
    - À quoi ressemble une force neutre ?

thrones.symbol.wildling:
  title: Icône de sauvageons
  look: >-
    Une icône sur certaines cartes Westeros, un mammouth selon un témoignage. Notre signe est une tête de
    mammouth.
  text: Avance le marqueur des sauvageons d'une case quand sa carte sort.
  words: [mammouth, éléphant, cornes, crâne, symbole]
  asks:
    - Que signifie le mammouth ?
    - Quelle est l'icône sur la carte Westeros ?
    - À quoi sert l'éléphant ?

thrones.symbol.throne:
  title: Pion Trône de Fer
  look: 'Notre signe : un siège fait d''épées.'
  text: Détenu par la première maison de la piste du Trône de Fer, qui tranche les égalités hors combat.
  words: [chaise, fauteuil, pointes, symbole, icône]
  asks:
    - C'est quoi le pion trône ?
    - Que signifie la chaise à pointes ?
    - Qui détient le pion du trône ?

thrones.symbol.blade:
  title: Pion Lame
  look: 'Notre signe : une épée dressée sur un disque bleu.'
  text: 'La lame d''acier valyrien, détenue par la première maison aux Fiefs : +1 dans un combat par tour.'
  words: [grande épée, symbole, icône]
  asks:
    - C'est quoi la grande épée ?
    - Que signifie l'épée sur fond bleu ?
    - À quoi ressemble la lame ?

thrones.symbol.raven:
  title: Pion Corbeau
  look: 'Notre signe : un oiseau noir.'
  text: >-
    Le corbeau messager, détenu par la première maison à la Cour royale : il échange un ordre après la révélation.
  words: [corneille, oiseau noir, symbole, icône]
  asks:
    - C'est quoi le pion oiseau ?
    - Que signifie l'oiseau noir ?
    - À quoi ressemble le corbeau ?

thrones.symbol.routed:
  title: Marque de déroute
  look: 'Notre signe : un drapeau blanc déchiré. Sur le plateau, couchez la pièce.'
  text: Signale les unités qui ont battu en retraite ce tour-ci. Elles valent 0 et ne peuvent pas marcher.
  words: [drapeau blanc, symbole, icône]
  asks:
    - Que signifie le drapeau blanc ?
    - Comment marquer une unité en déroute ?
    - Quel est le drapeau déchiré près de mes unités ?
