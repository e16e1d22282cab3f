thrones.muster.points:
  title: Les points de recrutement
  text: >-
    Chacune de vos forteresses donne 2 points de recrutement, chaque ville 1. Les points servent à leur propre
    zone : on ne peut ni les cumuler, ni les déplacer, ni les garder. Le contrôle suffit, sans unité sur place.
    On recrute dans l'ordre du tour, et l'on peut laisser des points.
  reading: Les 2 points de la forteresse sont imprimés. Le reste suit la seconde édition.
  words: [mobilisation, levée, recruter, château, cité, additionner, conserver]
  asks:
    - Combien d'unités recrute-t-on dans une forteresse ?
    - Puis-je cumuler les points de deux villes ?
    - Peut-on garder des points de recrutement ?
    - Puis-je recruter dans un château tenu par un simple pion ?

thrones.muster.costs:
  title: Le coût des unités
  text: >-
    Un fantassin coûte 1 point de recrutement, un navire 1 et un chevalier 2. Une ville lève donc un fantassin
    ou un navire ; une forteresse, un chevalier ou deux choses à 1.
  words: [prix, acheter, construire, recruter, cheval, cavalier, bateau, soldat, piéton]
  asks:
    - Combien coûte un chevalier ?
    - Quel est le prix d'un bateau ?
    - Une ville peut-elle recruter un cavalier ?
    - Que puis-je acheter avec deux points ?

thrones.muster.upgrade:
  title: Promouvoir un fantassin
  text: >-
    Pour 1 point de recrutement, un fantassin de la zone qui recrute devient chevalier. Il retourne dans votre
    stock, et il vous faut un chevalier libre. L'armée garde sa taille : le ravitaillement n'est pas touché.
  words: [améliorer, transformer, convertir, promotion, upgrade, cavalier, cheval, piéton]
  asks:
    - Puis-je transformer un fantassin en chevalier ?
    - Combien coûte une amélioration ?
    - Puis-je promouvoir un fantassin d'une zone voisine ?
    - Peut-on améliorer dans une simple ville ?

thrones.muster.placement:
  title: Où arrivent les unités terrestres
  text: >-
    Les nouveaux fantassins et chevaliers se placent dans la zone de la ville ou forteresse qui les a payés, et
    que vous devez contrôler. Ils n'arrivent pas à côté, et une zone sans ville ni forteresse ne recrute rien.
  words: [déployer, placer, recrues, nouvelles troupes, château]
  asks:
    - Où poser les unités recrutées ?
    - Puis-je recruter dans un territoire adjacent ?
    - Peut-on recruter sans château ?
    - Puis-je mettre toutes mes recrues dans ma capitale ?

thrones.muster.ships:
  title: Recruter des navires
  text: >-
    Un nouveau navire va dans une zone maritime voisine de la ville ou forteresse qui l'a payé. Cette mer doit
    être vide ou ne contenir que vos navires. Une zone sans côte ne construit pas de navire.
  words: [construire un bateau, flotte, chantier, côte, mer occupée]
  asks:
    - Où placer un nouveau navire ?
    - Puis-je construire un bateau dans une mer ennemie ?
    - Peut-on recruter dans une mer vide ?
    - Faut-il un port pour construire des bateaux ?
  cases:
    - situation: Une maison veut recruter un navire dans une mer où sont des navires ennemis.
      ruling: C'est interdit. Recruter ne déclenche jamais de combat.

thrones.muster.supply:
  title: Recruter selon son ravitaillement
  text: >-
    Vous ne pouvez pas recruter une unité qui rendrait une armée trop grande, ou ferait une armée de trop. Promouvez
    plutôt un fantassin, mettez un navire dans une mer vide, ou renoncez au point.
  words: [dépasser la limite, approvisionnement, taille d'armée, mobilisation]
  asks:
    - Puis-je recruter au-delà de mon ravitaillement ?
    - Puis-je recruter puis détruire l'excédent ?
    - Que recruter si mes armées sont pleines ?
    - Le ravitaillement limite-t-il le recrutement ?
