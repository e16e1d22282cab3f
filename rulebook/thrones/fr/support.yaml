thrones.support.strength:
  title: Ce qu'apporte un soutien
  text: >-
    Un ordre de soutien prête la force de toutes les unités de sa zone à un camp d'un combat adjacent ; l'étoilé
    ajoute 1. Les unités ne bougent pas et l'ordre n'est pas dépensé : il peut soutenir autant de combats qu'on
    veut dans le tour. Plusieurs zones peuvent soutenir le même combat.
  reading: Qu'une zone soutienne avec tout ou rien est de mémoire.
  words: [soutenir, aider, appui, renfort, support, soutien +1, plusieurs fois, partiel]
  asks:
    - Comment marche le soutien ?
    - Un soutien peut-il servir dans plusieurs batailles ?
    - Retire-t-on le soutien après usage ?
    - Puis-je soutenir avec une partie de mes unités ?
  cases:
    - situation: Un ordre de soutien touche deux combats dans un tour.
      ruling: Il peut soutenir les deux.

thrones.support.adjacent:
  title: D'où vient un soutien
  text: >-
    Le soutien ne vient que d'une zone qui a un ordre de soutien et touche la zone disputée. Toucher la zone de
    départ de l'attaquant ne suffit pas. Un ordre de soutien dans la zone attaquée ne lui donne aucun bonus, mais
    ses unités se défendent normalement.
  reading: Qu'un soutien n'apporte rien à sa propre zone est de mémoire.
  words: [adjacent, voisin, portée, soutien attaqué, soutenir]
  asks:
    - Le soutien doit-il toucher le combat ou l'attaquant ?
    - Des unités sans ordre de soutien peuvent-elles aider ?
    - Et si ma zone en soutien est attaquée ?
    - Une zone peut-elle se soutenir elle-même ?

thrones.support.land-and-sea:
  title: Le soutien entre terre et mer
  text: >-
    Les navires peuvent soutenir un combat dans une mer ou sur une côte adjacente. Les unités terrestres ne soutiennent
    que des combats à terre, jamais en mer.
  words: [bateaux, flotte, eau, bataille navale, combat terrestre, aider]
  asks:
    - Les bateaux peuvent-ils soutenir un combat terrestre ?
    - Des fantassins peuvent-ils soutenir une bataille navale ?
    - Mes navires aident-ils une armée sur la côte ?
    - Des chevaliers peuvent-ils aider ma flotte ?
  cases:
    - situation: Des fantassins sur la côte veulent soutenir un combat en mer.
      ruling: C'est interdit. Des navires, eux, pourraient soutenir un combat sur la côte.

thrones.support.declare:
  title: Accorder son soutien
  text: >-
    Avant le choix des cartes Maison, chaque maison qui a un soutien adjacent dit, dans l'ordre du tour, si elle
    aide l'attaquant, le défenseur ou personne. Vous pouvez soutenir une autre maison comme la vôtre, sans jamais
    y être tenu. Vous ne pouvez pas soutenir votre adversaire dans votre propre combat.
  reading: L'interdiction de soutenir contre soi-même est de mémoire.
  words: [annoncer, déclarer, allié, tiers, autre joueur, choisir son camp]
  asks:
    - Puis-je soutenir un autre joueur ?
    - Annonce-t-on le soutien avant ou après les cartes ?
    - Suis-je obligé de soutenir ?
    - Puis-je soutenir contre mes propres unités ?

thrones.support.decline:
  title: Refuser un soutien
  text: Une maison qui combat peut refuser le soutien qu'on lui offre. Il ne compte alors pour aucun camp.
  words: [décliner, rejeter, aide non voulue, accepter, perdre exprès]
  asks:
    - Puis-je refuser un soutien ?
    - Dois-je accepter l'aide d'un autre joueur ?
    - Peut-on me soutenir contre mon gré ?
    - Puis-je refuser de l'aide pour perdre exprès ?
  cases:
    - situation: Tyrell offre un soutien dont Lannister ne veut pas.
      ruling: Lannister peut le refuser.
