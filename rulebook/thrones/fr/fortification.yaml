thrones.fortification.build:
  title: Bâtir une fortification
  text: >-
    En exécutant une consolidation de pouvoir, vous pouvez placer une fortification dans sa zone au lieu de prendre
    des pions. Vous renoncez à tout le gain de l'ordre, couronnes comprises, et ne payez rien d'autre.
  words: [fort, mur, muraille, rempart, construire, fortifier, coût, variante 3]
  asks:
    - Comment construire un fort ?
    - Combien coûte une fortification ?
    - Gagne-t-on les couronnes en fortifiant ?
    - Quand bâtit-on les fortifications ?
  cases:
    - situation: Baratheon bâtit une fortification à Port-Réal.
      ruling: 'Il renonce à tout le gain de l''ordre : les 3 pions.'

thrones.fortification.defence:
  title: Une fortification défend à +1
  text: >-
    Une fortification ajoute 1 au total du défenseur dans chaque combat pour sa zone, avec ou sans ordre de défense.
    Elle n'évite aucune perte : c'est le rôle de l'icône de fortification des cartes Maison.
  words: [fort, mur, muraille, rempart, bonus défensif, effet, fortifiée]
  asks:
    - Que fait une fortification ?
    - Quel bonus de défense donne un fort ?
    - La fortification se cumule-t-elle avec un ordre de défense ?
    - La pièce fortification bloque-t-elle les épées ?

thrones.fortification.knights:
  title: Les chevaliers contre une fortification
  text: >-
    Quand une zone fortifiée est attaquée, chaque chevalier du camp attaquant vaut 1 au lieu de 2, qu'il marche
    ou qu'il soutienne. Ceux du camp défenseur gardent leur 2. Rien ne change pour les fantassins et les navires.
  words: [fort, mur, muraille, cavaliers, cavalerie, chevaux, malus, affaiblis]
  asks:
    - Que valent les chevaliers contre un fort ?
    - Les chevaliers en soutien sont-ils affaiblis aussi ?
    - Les chevaliers du défenseur perdent-ils de la force ?
    - Pourquoi mes cavaliers ne valent-ils qu'un ?
  cases:
    - situation: Trois chevaliers attaquent deux fantassins dans une fortification.
      ruling: 'C''est 3 contre 3 : chaque chevalier vaut 1, et le défenseur ajoute 1.'

thrones.fortification.card-bonus:
  title: Les bonus de carte contre une fortification
  text: >-
    Le bonus qu'une carte Maison donne aux chevaliers est perdu quand ils attaquent une fortification. La force
    de la carte elle-même compte toujours.
  reading: Un tel chevalier vaut exactement 1, quoi que la carte ajoute.
  example: >-
    Avec Robb Stark, deux chevaliers contre une fortification valent 2 en tout, et la carte ajoute ses propres
    2.
  words: [fort, mur, muraille, Robb Stark, bonus de chevaliers]
  asks:
    - Le bonus de Robb marche-t-il contre un fort ?
    - Les bonus de carte des chevaliers valent-ils contre une fortification ?
    - Que vaut un chevalier renforcé contre un mur ?
    - Une fortification annule-t-elle ma capacité ?

thrones.fortification.loss:
  title: Perdre une fortification
  text: >-
    Une fortification est retirée à l'instant où la dernière unité de son propriétaire quitte la zone, en marche
    ou en retraite. Un pion Pouvoir ne la sauve pas, et l'ennemi ne peut jamais la capturer.
  reading: >-
    Elle disparaît aussitôt : un attaquant sorti avec toutes ses unités, puis battu, ne la retrouve pas. Elle
    disparaît aussi quand la dernière unité de la zone est détruite ou sacrifiée.
  words: [fort, mur, muraille, abandonner, détruite, récupérer, quitter]
  asks:
    - Puis-je capturer un fort ennemi ?
    - Ma fortification reste-t-elle si je laisse un pion pouvoir ?
    - Que devient le fort quand je pars ?
    - Quand retire-t-on une fortification ?
  cases:
    - situation: La dernière unité quitte une zone fortifiée, et un pion Pouvoir est posé.
      ruling: La fortification est retirée quand même.

thrones.fortification.where:
  title: Où bâtir une fortification
  text: >-
    Toute zone terrestre, avec ou sans ville ni forteresse, peut avoir une fortification, mais jamais deux. On
    n'en bâtit ni en mer ni dans un port.
  words: [fort, mur, muraille, empiler, second fort, emplacement]
  asks:
    - Puis-je bâtir deux forts dans une zone ?
    - Peut-on fortifier un port ?
    - Peut-on bâtir une fortification en mer ?
    - Puis-je fortifier un territoire avec un château ?

thrones.fortification.limit:
  title: Neuf fortifications en tout
  text: >-
    Toutes les maisons se partagent neuf fortifications. Tant que les neuf sont en jeu, personne n'en bâtit d'autre.
    Si deux maisons veulent la dernière, elle va à celle dont l'ordre vient en premier dans l'ordre du tour.
  words: [fort, mur, maximum, épuisées, '9', dernière pièce]
  asks:
    - Combien de forts peut-il y avoir en jeu ?
    - Et si toutes les fortifications sont utilisées ?
    - Qui reçoit la dernière fortification ?
    - Y a-t-il une limite par joueur ?
