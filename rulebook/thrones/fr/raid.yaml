thrones.raid.targets:
  title: Ce que retire un raid
  text: >-
    Un raid retire d'une zone adjacente un ordre de raid, de soutien ou de consolidation d'une autre maison, puis
    quitte lui-même le plateau. Les marches et les défenses y échappent. Aucune unité ne bouge ni ne souffre.
  reading: Que la cible doive être à une autre maison suit la seconde édition.
  words: [razzia, piller, annuler un ordre, supprimer, enlever, couper un soutien]
  asks:
    - Quels ordres un raid peut-il annuler ?
    - Peut-on faire un raid sur une marche ?
    - Un raid enlève-t-il une défense ?
    - Comment supprimer un soutien ennemi ?

thrones.raid.reach:
  title: La portée d'un raid
  text: >-
    Un raid n'atteint que les zones adjacentes. Les navires peuvent viser une mer ou une côte voisine. Les unités
    terrestres ne visent que la terre, jamais la mer. Le transport maritime n'allonge pas un raid.
  reading: Que le transport maritime ne porte pas un raid est de mémoire.
  words: [razzia, bateaux, flotte, eau, de la terre vers la mer, piller]
  asks:
    - Les bateaux peuvent-ils faire un raid sur la terre ?
    - Peut-on faire un raid en mer depuis la terre ?
    - Un fantassin peut-il annuler le soutien d'un navire ?
    - La cible d'un raid doit-elle être adjacente ?
  cases:
    - situation: Des fantassins sur la côte veulent lancer un raid sur une mer.
      ruling: C'est interdit. Des navires, eux, pourraient viser la côte.

thrones.raid.pillage:
  title: Le pillage
  text: >-
    Quand votre raid retire une consolidation de pouvoir, vous prenez 1 pion Pouvoir dans la réserve, quel que
    soit le nombre de couronnes. La victime perd l'ordre et son gain, mais aucun pion qu'elle possède déjà.
  reading: Que la victime ne perde pas de pion est de mémoire ; les sources ne parlent que du gain.
  words: [piller, butin, voler du pouvoir, razzia, ordre couronne, jeton]
  asks:
    - Que rapporte un raid sur une consolidation ?
    - Vole-t-on un pion pouvoir avec un raid ?
    - Le joueur pillé perd-il du pouvoir ?
    - Les couronnes augmentent-elles le pillage ?
  cases:
    - situation: Une maison pillée perd-elle un pion Pouvoir ?
      ruling: C'est la seconde édition. Ici elle ne perd que l'ordre.

thrones.raid.starred:
  title: Le raid étoilé
  text: >-
    Le raid étoilé retire jusqu'à deux ordres, dans deux zones adjacentes différentes, là où un raid simple en
    retire un. Ses cibles sont les mêmes : raid, soutien et consolidation, jamais défense ni marche.
  reading: 'Aucune règle n''est connue pour deux consolidations : nous donnons 1 pion Pouvoir pour chacune.'
  words: [raid spécial, raid étoile, double raid, deux cibles]
  asks:
    - Que fait le raid avec une étoile ?
    - Le raid spécial enlève-t-il une défense ?
    - Un raid peut-il retirer deux ordres ?
    - Le raid étoilé peut-il viser deux joueurs ?
  cases:
    - situation: Un raid étoilé touche un soutien et une consolidation.
      ruling: Il peut retirer les deux, et gagne 1 pion Pouvoir.
    - situation: Un raid étoilé retire deux consolidations.
      ruling: Aucune règle n'est connue. Nous lui donnons 2 pions Pouvoir.

thrones.raid.no-target:
  title: Un raid sans cible
  text: >-
    Vous pouvez exécuter un raid sans effet, qu'il ait une cible ou non. L'ordre est dépensé et quitte le plateau
    quand même.
  words: [raid perdu, renoncer, facultatif, obligé, aucune cible]
  asks:
    - Suis-je obligé de faire le raid s'il y a une cible ?
    - Que devient un raid sans cible ?
    - Puis-je épargner mon allié ?
    - Puis-je garder mon raid pour plus tard ?
