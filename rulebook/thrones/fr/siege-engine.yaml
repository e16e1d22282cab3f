thrones.siege-engine.unit:
  title: Les engins de siège
  text: >-
    Chaque maison a trois engins de siège. Ce sont des unités terrestres : ils marchent comme les fantassins,
    comptent pour le ravitaillement et peuvent prendre le transport maritime, sans jamais s'arrêter en mer.
  words: [catapulte, trébuchet, tour de siège, machine de siège, arme de siège, bélier, variante 4]
  asks:
    - Combien d'engins de siège puis-je avoir ?
    - Les catapultes peuvent-elles prendre le bateau ?
    - Les machines de siège comptent-elles pour le ravitaillement ?
    - Comment se déplace une tour de siège ?

thrones.siege-engine.muster:
  title: Recruter un engin de siège
  text: >-
    Un engin de siège coûte 2 points de recrutement. Un fantassin de la zone qui recrute peut en devenir un pour
    1 point. Un chevalier, non.
  words: [catapulte, tour de siège, machine de siège, coût, prix, construire, améliorer]
  asks:
    - Combien coûte un engin de siège ?
    - Puis-je transformer un fantassin en catapulte ?
    - Comment construire une machine de siège ?
    - Un chevalier peut-il devenir un engin de siège ?

thrones.siege-engine.strength:
  title: La force d'un engin de siège
  text: >-
    Contre une zone avec ville, forteresse ou fortification, un engin de siège vaut 4, qu'il attaque ou soutienne
    l'attaque. Partout ailleurs il vaut 0 : en défense, en soutien d'un défenseur, et en rase campagne.
  example: >-
    Un chevalier et un engin attaquent Port-Réal, soutenus par un fantassin et un autre engin : 2 + 4 + 1 + 4
    = 11. Trois chevaliers avec la défense +2 et un navire en soutien leur opposent 9.
  words: [catapulte, tour de siège, machine de siège, château, fort, valeur, quatre, zéro]
  asks:
    - Quelle est la force d'un engin de siège ?
    - Que vaut une catapulte en défense ?
    - Une machine de siège peut-elle soutenir l'attaque d'un château ?
    - Une tour de siège compte-t-elle contre une zone sans ville ?
  cases:
    - situation: Un engin de siège défend, ou attaque une zone sans ville, forteresse ni fortification.
      ruling: Il vaut 0.

thrones.siege-engine.retreat:
  title: Un engin de siège ne recule pas
  text: >-
    Un engin de siège qui a attaqué ou défendu dans un combat perdu est détruit au lieu de battre en retraite.
    Celui qui n'a fait que soutenir est indemne.
  words: [catapulte, tour de siège, machine de siège, défaite, fuir, repli]
  asks:
    - Un engin de siège peut-il battre en retraite ?
    - Que devient ma catapulte si je perds ?
    - Une machine de siège en soutien est-elle détruite ?
    - Une tour de siège survit-elle à une attaque ratée ?

thrones.siege-engine.casualties:
  title: Un engin de siège n'est jamais une perte
  text: >-
    Un engin de siège ne peut pas être sacrifié à une épée. Le perdant prend ses pertes parmi ses fantassins et
    ses chevaliers, puis perd ses engins en plus.
  words: [catapulte, tour de siège, machine de siège, absorber, sacrifier]
  asks:
    - Puis-je choisir un engin de siège comme perte ?
    - Ma catapulte peut-elle absorber une épée ?
    - Les épées tuent-elles les machines de siège ?
    - Qui meurt si je perds avec un chevalier et un engin ?
  cases:
    - situation: Un chevalier et un engin de siège perdent contre une épée.
      ruling: Les deux disparaissent. Le chevalier est la perte, et l'engin ne peut pas reculer.
