thrones.retreat.attacker:
  title: Un attaquant battu
  text: >-
    Les survivants d'un attaquant battu retournent dans la zone d'où ils sont partis, en déroute. Ils ne peuvent
    pas en choisir une autre.
  reading: >-
    Si cette zone est revenue à une autre maison, comme une zone d'origine conquise puis laissée sans pion Pouvoir,
    ils sont détruits.
  words: [retraite, attaque ratée, échec, repoussé, repli, reculer]
  asks:
    - Que se passe-t-il si je perds en attaque ?
    - Où se replie un attaquant vaincu ?
    - L'attaquant peut-il battre en retraite ailleurs ?
    - Mes unités sont-elles en déroute après une attaque ratée ?
  cases:
    - situation: Un attaquant quitte sans pion Pouvoir une zone d'origine ennemie qu'il avait prise, et perd.
      ruling: 'La zone est revenue à sa maison : les unités ne peuvent pas y retourner et sont détruites.'
    - situation: Un attaquant battu revient dans sa zone de départ.
      ruling: Ses unités y comptent une fois, pas deux, pour le ravitaillement et la limite d'un port.

thrones.retreat.defender:
  title: Un défenseur battu
  text: >-
    Le défenseur mène tous ses survivants ensemble dans une zone adjacente de son choix, à lui ou à personne. Il ne
    peut aller ni d'où venait l'attaque, ni sur des unités ennemies, un pion Pouvoir ennemi ou une force neutre. Les
    troupes restent à terre, par transport maritime si elles veulent, et les navires en mer. Tous sont en déroute.
    Avec les ports, les navires peuvent aussi gagner leur propre port.
  reading: La retraite par mer et l'obstacle des forces neutres sont de mémoire.
  words: [battre en retraite, retraiter, fuir, fuite, repli, se replier, reculer]
  asks:
    - Où puis-je battre en retraite ?
    - Puis-je diviser mes unités en retraite ?
    - Peut-on fuir par bateau ?
    - Qui choisit la zone de retraite ?
  cases:
    - situation: Le défenseur veut se replier dans la zone de départ de l'attaquant, désormais vide.
      ruling: Interdit.
    - situation: Le défenseur veut diviser sa retraite, ou se replier sur un pion Pouvoir ennemi.
      ruling: Les deux sont interdits.
    - situation: Le défenseur veut se replier dans une zone d'origine ennemie vide.
      ruling: 'Interdit : sa maison la contrôle toujours.'

thrones.retreat.supply:
  title: Retraite et ravitaillement
  text: >-
    Vous ne pouvez pas vous replier là où le ravitaillement vous coûterait des unités si une autre zone n'en coûte
    aucune. Si toutes en coûtent, vous devez en choisir une qui en coûte le moins, et l'excédent est détruit.
  words: [dépasser la limite, armée trop grande, approvisionnement, fuir]
  asks:
    - Et si ma retraite dépasse mon ravitaillement ?
    - Puis-je fuir là où mon armée devient trop grande ?
    - Dois-je choisir la retraite qui coûte le moins ?
    - Le ravitaillement s'applique-t-il aux retraites ?
  cases:
    - situation: >-
        Un défenseur battu peut se replier dans une zone vide, ou dans une zone qui dépasse son ravitaillement.
      ruling: Il doit prendre la zone vide.
    - situation: Une retraite dépasse le ravitaillement d'une unité, l'autre de deux.
      ruling: Le défenseur doit prendre la première, et perd une unité.

thrones.retreat.nowhere:
  title: Aucune retraite possible
  text: Les unités battues qui n'ont aucune zone de retraite permise sont toutes détruites.
  words: [encerclé, piégé, coincé, bloqué, sans issue, anéanti]
  asks:
    - Que se passe-t-il si je ne peux pas battre en retraite ?
    - Une armée encerclée meurt-elle ?
    - Et s'il n'y a aucune zone de repli ?
    - Je perds sur une île sans bateau, que faire ?
