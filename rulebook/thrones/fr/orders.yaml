thrones.orders.placement:
  title: Poser les ordres
  text: >-
    En phase de programmation, toutes les maisons posent leurs ordres en même temps, face cachée. Quand tout le
    monde a fini, on les retourne tous ensemble. Jusque-là, vous pouvez changer les vôtres.
  reading: Nous ne connaissons aucune règle qui interdise de changer un ordre avant la révélation.
  words: [planification, placer, assigner, simultané, secret, révéler, pions d'ordre]
  asks:
    - Comment marche la phase de planification ?
    - Pose-t-on les ordres à tour de rôle ou en même temps ?
    - Les ordres sont-ils face cachée ?
    - Quand retourne-t-on les ordres ?

thrones.orders.needs-unit:
  title: Un ordre demande une unité
  text: >-
    Vous ne pouvez poser un ordre que là où se tient au moins une de vos unités. Un pion Pouvoir ou une zone d'origine
    vide ne suffit pas.
  words: [zone vide, sans troupes, inoccupée, territoire, région, province]
  asks:
    - Puis-je poser un ordre dans une zone sans unité ?
    - Puis-je consolider là où je n'ai qu'un pion pouvoir ?
    - Ma capitale vide peut-elle recevoir un ordre ?
    - Où peut-on poser des ordres ?
  cases:
    - situation: Une maison pose un ordre sur une zone qu'elle ne tient que par un pion Pouvoir.
      ruling: Interdit. Un ordre demande une unité.

thrones.orders.one-per-area:
  title: Un ordre par zone
  text: >-
    Une zone reçoit un seul ordre, qui vaut pour toutes ses unités. La seule exception est un ordre unique de
    A Clash of Kings, qui peut côtoyer un ordre normal.
  words: [plusieurs ordres, empiler, même territoire, région, province]
  asks:
    - Puis-je poser deux ordres dans la même zone ?
    - Combien d'ordres par territoire ?
    - Les unités d'une région peuvent-elles avoir des ordres différents ?
    - Puis-je marcher et défendre au même endroit ?

thrones.orders.optional:
  title: Une zone peut rester sans ordre
  text: >-
    Rien ne vous oblige à donner un ordre à chaque zone où vous avez des unités, même s'il vous en reste. Des
    unités sans ordre se défendent quand même.
  words: [obligatoire, obligé, facultatif, oubli, pas assez de pions, aucun ordre]
  asks:
    - Dois-je poser un ordre dans chaque zone ?
    - Puis-je laisser des unités sans ordre ?
    - Et si j'ai plus de zones que de pions d'ordre ?
    - J'ai oublié un ordre, que se passe-t-il ?
  cases:
    - situation: Stark laisse sans ordre une zone occupée, alors qu'il lui en reste.
      ruling: Permis.
    - situation: Faut-il un ordre dans chaque zone occupée, posé dans l'ordre du tour si les pions manquent ?
      ruling: C'est la seconde édition. Ici toute zone peut s'en passer.

thrones.orders.tokens:
  title: Les quinze pions d'ordre
  text: >-
    Une maison a trois pions de chaque type, dont un étoilé.

    • Marche : -1, +0 et +1 étoilé.

    • Défense : +1, +1 et +2 étoilé.

    • Soutien : deux simples et un +1 étoilé.

    • Raid et consolidation : deux simples et un étoilé chacun.

    Chaque pion se pose une fois par tour.
  words: [types d'ordres, jetons d'ordre, liste, '15']
  asks:
    - Combien ai-je d'ordres de marche ?
    - Quels sont les différents ordres ?
    - Puis-je utiliser deux fois le même pion d'ordre ?
    - Puis-je poser trois soutiens ?

thrones.orders.stars:
  title: Les ordres étoilés
  text: >-
    Vous ne pouvez poser qu'autant d'ordres étoilés que votre rang à la Cour royale montre d'étoiles. Sans étoile,
    il vous reste les dix ordres simples. Sont étoilés la marche +1, la défense +2, le soutien +1, le double raid
    et une troisième consolidation.
  words: [ordres spéciaux, ordre spécial, limite d'étoiles, trop d'étoiles, cour du roi]
  asks:
    - Combien d'ordres spéciaux puis-je poser ?
    - Puis-je jouer une étoile si je suis dernier à la cour ?
    - Pourquoi ne puis-je pas utiliser ma marche +1 ?
    - Quels ordres ont une étoile ?

thrones.orders.bans:
  title: Les ordres interdits
  text: >-
    Trois cartes Westeros interdisent chacune un type d'ordre à toutes les maisons jusqu'à la fin du tour : Tempête
    d'épées la défense, Mer des tempêtes le raid, Festin pour les corbeaux la consolidation. L'interdiction vaut
    pour le pion étoilé, et le corbeau ne la contourne pas.
  reading: Que le corbeau y soit tenu aussi est de mémoire.
  words: [restriction, interdiction, bloqué, durée]
  asks:
    - Combien de temps dure une interdiction d'ordre ?
    - L'interdiction vaut-elle pour l'ordre étoilé ?
    - Quelles cartes Westeros restreignent les ordres ?
    - Puis-je poser un ordre interdit pour bluffer ?

thrones.orders.defence:
  title: L'ordre de défense
  text: >-
    Un ordre de défense ajoute son bonus quand sa propre zone est attaquée : +1, ou +2 pour l'étoilé. Il compte
    une fois pour la zone, dans chaque combat du tour à cet endroit, sur terre comme en mer. Un raid ne peut pas
    l'ôter ; il est perdu si la zone tombe.
  words: [défendre, bonus défensif, '+1', '+2', attaqué deux fois]
  asks:
    - Que fait un ordre de défense ?
    - Le bonus de défense vaut-il contre plusieurs attaques ?
    - Le bonus est-il par unité ?
    - Les bateaux peuvent-ils avoir un ordre de défense ?
