thrones.control.area:
  title: Contrôler une zone
  text: >-
    Vous contrôlez une zone terrestre si vos unités s'y tiennent ou si votre pion Pouvoir y est posé. Ses tonneaux,
    ses couronnes et sa ville ou forteresse ne comptent pour vous que pendant ce temps. Une mer n'est à vous que
    tant que vos navires y sont.
  words: [contrôle, posséder, appartenir, tenir, occuper, territoire, région, province]
  asks:
    - Quand est-ce que je contrôle un territoire ?
    - À qui appartient une zone vide ?
    - Peut-on contrôler une mer ?
    - Que rapporte une province ?

thrones.control.power-token:
  title: Laisser un pion Pouvoir
  text: >-
    Quand votre dernière unité quitte une zone terrestre par une marche, vous pouvez y poser un pion Pouvoir disponible
    pour en garder le contrôle ; sinon vous l'abandonnez. Un seul pion par zone, aucun en mer. Il reste si vos
    unités reviennent, et ne se reprend pas pour être dépensé.
  reading: Les détails suivent la seconde édition.
  words: [établir le contrôle, jeton, quitter, évacuer, marqueur de contrôle, conserver un territoire]
  asks:
    - Est-ce que je garde une zone si toutes mes unités partent ?
    - Comment tenir un territoire sans troupes ?
    - Puis-je laisser un pion pouvoir en mer ?
    - Puis-je reprendre mon jeton sur le plateau ?
  cases:
    - situation: Une marche vide sa zone et déclenche aussi un combat.
      ruling: On pose le pion Pouvoir, ou non, avant le combat.

thrones.control.enemy-token:
  title: Entrer dans une zone tenue par un pion
  text: >-
    Un pion Pouvoir ne se défend pas. S'il est seul, l'ennemi entre sans combat et le pion retourne à la réserve.
    Là où des unités défendent, il n'ajoute aucune force.
  words: [jeton, marqueur de contrôle, sans défense, sans combat]
  asks:
    - Y a-t-il combat s'il n'y a qu'un pion pouvoir ?
    - Un pion pouvoir compte-t-il en défense ?
    - Que devient mon jeton quand l'ennemi entre ?
    - Prendre une zone avec un pion compte-t-il comme mon attaque ?
  cases:
    - situation: Une marche entre dans une zone qui n'a qu'un pion Pouvoir ennemi.
      ruling: Pas de combat. Le pion va à la réserve.

thrones.control.home:
  title: Les zones d'origine
  text: >-
    Vous contrôlez votre zone d'origine même vide, sans pion Pouvoir. Une autre maison ne la tient que tant qu'elle
    y a des unités ou un pion ; dès qu'il n'y en a plus, elle vous revient. La perdre ne vous élimine pas.
  words: [capitale, fief d'origine, zone de départ, blason, éliminé]
  asks:
    - Faut-il un pion pouvoir pour garder ma capitale ?
    - Que se passe-t-il si je perds ma zone d'origine ?
    - Ma capitale me revient-elle quand l'ennemi part ?
    - Suis-je éliminé sans capitale ?

thrones.control.conquest:
  title: Conquérir une zone
  text: >-
    Quand un attaquant prend une zone, les ordres du défenseur y sont retirés sans être exécutés, et son pion
    Pouvoir va à la réserve. Le vainqueur n'hérite de rien.
  reading: La perte des ordres est imprimée. Celle du pion Pouvoir suit la seconde édition.
  words: [conquête, capturée, zone perdue, ordre non résolu]
  asks:
    - Que devient mon ordre si je perds la zone ?
    - Puis-je encore jouer ma marche après y avoir été battu ?
    - Ma consolidation rapporte-t-elle si la zone est prise avant ?
    - Le vainqueur récupère-t-il l'ordre du perdant ?
  cases:
    - situation: Une maison reprend sa zone d'origine, où le perdant avait un ordre de marche.
      ruling: L'ordre est retiré. Le vainqueur ne peut pas s'en servir.
