thrones.transport.chain:
  title: Le transport maritime
  text: >-
    Des unités terrestres peuvent aller d'une côte à une autre en un seul déplacement si une chaîne continue de
    mers, chacune avec au moins un de vos navires, les relie. La chaîne a la longueur qu'on veut, un navire porte
    autant d'unités qu'on veut, et ce peut être une attaque. Les navires ne bougent pas.
  example: >-
    Avec des navires Baratheon dans la baie des Naufrageurs et la baie de la Néra, un chevalier va de Peyredragon
    à Port-Réal en un déplacement.
  words: [convoi, transporter, bateaux, pont de navires, traverser la mer, eau, île, débarquement, transport naval]
  asks:
    - Comment faire traverser la mer à mes troupes ?
    - Combien d'unités un bateau peut-il transporter ?
    - Puis-je attaquer par la mer ?
    - Comment quitter une île ?

thrones.transport.limits:
  title: Ce que permet le transport maritime
  text: >-
    Seuls vos propres navires portent vos unités. Ils n'ont pas besoin d'ordre, peuvent avoir n'importe lequel,
    peuvent être en déroute et servent autant de fois qu'on veut dans un tour. Le transport sert aux marches et
    aux retraites, jamais à un raid ni à un soutien.
  words: [convoi, bateaux alliés, emprunter, réutiliser, transport naval]
  asks:
    - Puis-je utiliser les bateaux d'un allié ?
    - Faut-il un ordre de marche aux navires pour transporter ?
    - Peut-on soutenir par transport maritime ?
    - Des navires en déroute transportent-ils encore ?
