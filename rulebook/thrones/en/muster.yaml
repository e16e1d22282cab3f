- id: thrones.muster.points
  title: Muster points
  box: base
  source: clash-of-kings
  at: Variante Sechs
  evidence: printed
  text: >-
    Each stronghold you control gives 2 muster points and each city 1. Points are spent for their own area: they
    cannot be pooled, moved or saved. Control is enough, so no unit need stand there. Houses muster in turn order,
    and need not use every point.
  reading: The stronghold's 2 points are printed. The rest follows the second edition.
  related: [thrones.muster.costs, thrones.muster.placement, thrones.westeros.mustering]
  words: [mustering points, recruit, build points, castle, combine, carry over, unused, production]
  asks:
    - How many units can I muster in a stronghold?
    - Can I combine points from two cities to buy a knight?
    - Can I save mustering points for later?
    - Can I muster in a castle held only by a power token?
    - Do I have to muster?
    - Can I muster in my home area when no units are there?
    - Can I muster in a castle that I have just conquered?
    - Do I muster in every castle or just one?
    - Can I leave a muster point unused?

- id: thrones.muster.costs
  title: What units cost
  box: base
  source: clash-of-kings
  at: Variante Vier
  evidence: printed
  text: >-
    A footman costs 1 muster point, a ship 1 and a knight 2. So a city raises one footman or one ship, while a
    stronghold raises a knight or any two things that cost 1.
  related: [thrones.muster.points, thrones.muster.upgrade, thrones.setup.piece-limit, thrones.siege-engine.muster]
  words: [price, cost, buy, build, recruit, purchase, horse, cavalry, boat, infantry, soldier]
  asks:
    - How much does a knight cost?
    - What does it cost to build a ship?
    - Can a city muster a knight?
    - What can I buy with two mustering points?
    - Do I pay power tokens to recruit?
    - Can a stronghold build two footmen, or a footman and a ship?

- id: thrones.muster.upgrade
  title: Upgrading a footman
  box: base
  source: clash-of-kings
  at: Variante Sechs
  evidence: printed
  text: >-
    For 1 muster point, a footman standing in the mustering area becomes a knight. The footman returns to your
    stock, and you need a spare knight. The army keeps its size, so supply is not affected.
  related: [thrones.muster.costs, thrones.siege-engine.muster, thrones.setup.piece-limit]
  words: [promote, convert, turn into, replace, exchange, horse, cavalry, infantry]
  asks:
    - Can I upgrade a footman to a knight?
    - How much does it cost to promote a soldier?
    - Can I upgrade a footman in a neighbouring area?
    - Can I upgrade in a city with only one point?
    - Can I upgrade two footmen in a stronghold?
    - Can I upgrade a footman when my armies are at the supply limit?

- id: thrones.muster.placement
  title: Where new land units appear
  box: base
  source: clash-of-kings
  at: Variante Sechs
  evidence: printed
  text: >-
    New footmen and knights are placed in the area of the city or stronghold that paid for them, which you must
    control. They cannot appear next door, and an area with neither a city nor a stronghold musters nothing.
  related: [thrones.muster.points, thrones.muster.ships, thrones.muster.supply]
  words: [deploy, spawn, place recruits, new troops, location, castle]
  asks:
    - Where do I put newly mustered units?
    - Can I muster into an adjacent territory?
    - Can I recruit in an area without a castle?
    - Can I place all my new troops in my capital?

- id: thrones.muster.ships
  title: Mustering ships
  box: base
  source: clash-of-kings
  at: Variante Fünf
  evidence: printed
  text: >-
    A new ship goes into a sea area next to the city or stronghold that paid for it. That sea must be empty or
    hold only your own ships. An inland area cannot muster ships.
  related: [thrones.muster.costs, thrones.muster.supply, thrones.port.muster]
  words: [build boats, launch, fleet, navy, shipyard, coast, occupied sea, recruit ship]
  asks:
    - Where do I place a new ship?
    - Can I build a boat in a sea with enemy ships?
    - Can I muster ships into an empty sea zone?
    - Can two new ships go to different seas?
    - Do I need a port to build ships?
    - Can mustering a ship start a battle?
    - Can a landlocked castle build ships?
    - Where do ships go when they are built?
  cases:
    - situation: A house wants to muster a ship into a sea that holds enemy ships.
      ruling: It may not. Mustering never starts a battle.
      evidence: printed

- id: thrones.muster.supply
  title: Mustering within supply
  box: base
  source: clash-of-kings
  at: Variante Sechs
  evidence: printed
  text: >-
    You may not muster a unit that would make an army too large, or make one army too many, for your supply level.
    Upgrade a footman instead, put a ship into an empty sea, or let the point go.
  related: [thrones.supply.limits, thrones.muster.upgrade]
  words: [recruit over limit, exceed, army size, full]
  asks:
    - Can I muster above my supply limit?
    - Can I recruit and then disband to fit supply?
    - What can I muster if my armies are already full?
    - Does supply limit building units?
