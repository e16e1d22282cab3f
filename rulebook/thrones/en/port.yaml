- id: thrones.port.location
  title: Where the ports are
  box: ports
  source: clash-of-kings
  at: Variante Fünf
  evidence: printed
  text: >-
    There are eight ports, each a small area of its own between one land area and one sea. Lay each token across
    that coast before the game. A port touches only the sea named on its token: Sunspear's opens on the Summer
    Sea, not the Sea of Dorne.
  reading: >-
    Only Sunspear's is confirmed. From the second edition we take Winterfell, White Harbor, Pyke, Lannisport,
    Dragonstone, Storm's End and Oldtown. Check your tokens.
  related: [thrones.port.owner, thrones.port.entry, thrones.symbol.port]
  words: [harbour, harbor, dock, port tokens, setup, variant 5]
  asks:
    - Which areas have ports?
    - How do we place the port tokens?
    - Which sea does Sunspear's harbor connect to?
    - Is a port a separate area?
    - Is a port a land area or a sea area?

- id: thrones.port.owner
  title: Who owns a port
  box: ports
  source: clash-of-kings
  at: Variante Fünf
  evidence: printed
  text: >-
    A port belongs to the house that controls its land area, and only that house may keep ships in it. Holding
    the sea outside gives no claim to it.
  reading: >-
    Ships in a port whose land nobody controls any more are destroyed. They go at once, so an army that leaves for a
    battle without a power token does not get them back by losing it.
  related: [thrones.port.entry, thrones.port.capture, thrones.control.area]
  words: [harbour, harbor, dock, control, ownership]
  asks:
    - Who controls a port?
    - Do I own the harbor if I hold the sea next to it?
    - Can I use a port if I hold the land with only a power token?
    - Can an ally dock in my port?
    - Does an empty port need a power token?
    - Do I lose the port when I leave its land area?
    - What happens to ships in a port whose land is abandoned?

- id: thrones.port.entry
  title: Entering and leaving a port
  box: ports
  source: clash-of-kings
  at: Variante Fünf
  evidence: printed
  text: >-
    With a March order, the owner's ships sail between a port and its own sea, in either direction. No other house's
    ships may enter, and land units never do. So a port can never be attacked, though its ships may sail out to
    attack.
  related: [thrones.port.owner, thrones.port.capacity, thrones.port.retreat, thrones.port.capture]
  words: [harbour, harbor, dock, boats, sail in, sail out, safe, break blockade]
  asks:
    - Can I attack ships in a port?
    - How do I move ships into a harbor?
    - Can I enter an enemy port?
    - Can ships in a port attack the sea outside?
    - Can footmen stand in a port?
    - Are ships safe in a port?
    - Can ships break out of a blockade?
    - Does it take a march order to leave a port?
    - Can I move directly from one port to another?
    - Can my ships sail from the sea into my own port again?
    - Can I enter an empty port of another house?

- id: thrones.port.orders
  title: Orders in a port
  box: ports
  source: clash-of-kings
  at: Variante Fünf
  evidence: printed
  text: >-
    Ships in a port may be given a normal order of their own, separate from the land area's. A Defence order is
    allowed but useless, since a port is never attacked. One-time orders may not be placed in a port.
  related: [thrones.port.consolidate, thrones.port.support, thrones.port.raid, thrones.one-time.placement]
  words: [harbour, harbor, dock, docked ships, order token]
  asks:
    - Can ships in a port get orders?
    - Does a defense order in a harbor do anything?
    - Can I put a one-time order in a port?
    - Does the port share the order of its land area?
    - Can I put a march or raid order on ships in port?
  cases:
    - situation: A house places a one-time order in a port.
      ruling: Illegal.
      evidence: printed

- id: thrones.port.consolidate
  title: Consolidate Power in a port
  box: ports
  source: clash-of-kings
  at: Variante Fünf
  evidence: printed
  text: >-
    A port with at least one ship may take a Consolidate Power order. It earns 1 power, or nothing if enemy ships
    are in the port's sea when the order is carried out. The land area's crowns do not count.
  reading: The rulebook names only the 1 power, so we add no crowns.
  related: [thrones.port.trade, thrones.port.orders, thrones.consolidate.sea]
  words: [harbour, harbor, dock, blockade, CP, crown order, trade]
  asks:
    - Can I consolidate power in a port?
    - Do I get power from my harbor if an enemy fleet is outside?
    - How much power does a port order give?
    - What does a blockade do to my port?

- id: thrones.port.trade
  title: Ports and the Game of Thrones card
  box: ports
  source: clash-of-kings
  at: Variante Fünf
  evidence: printed
  text: >-
    When a Game of Thrones card is resolved, each of your ports with at least one ship in it earns 1 power, unless
    enemy ships are in its sea. More ships earn no more.
  related: [thrones.port.consolidate, thrones.westeros.game-of-thrones]
  words: [harbour, harbor, dock, trade, income, blockade, free cities]
  asks:
    - Do ports give power on the Game of Thrones card?
    - Does an empty harbor earn trade income?
    - Do I get one power per ship in port?
    - Does a blockaded port pay out in the Westeros phase?

- id: thrones.port.retreat
  title: Retreating into a port
  box: ports
  source: clash-of-kings
  at: Variante Fünf
  evidence: printed
  text: >-
    Ships beaten at sea may retreat into a port of their own house that opens on that sea. The limit of three
    ships and the supply limits still apply.
  related: [thrones.port.capacity, thrones.retreat.defender]
  words: [harbour, harbor, dock, flee, withdraw, shelter, boats]
  asks:
    - Can ships retreat into a port?
    - Can my beaten fleet flee to my harbor?
    - Can I retreat into an enemy's empty port?
    - What if the port is full when I retreat?
  cases:
    - situation: Beaten ships retreat into their own port.
      ruling: Allowed.
      evidence: printed

- id: thrones.port.capacity
  title: Three ships in a port
  box: ports
  source: clash-of-kings
  at: Variante Fünf
  evidence: printed
  text: >-
    A port never holds more than three ships. Ships in a port count for supply like any others, so two or three
    of them are an army.
  related: [thrones.port.entry, thrones.port.muster, thrones.supply.army]
  words: [harbour, harbor, dock, maximum, limit, boats, full, fourth ship]
  asks:
    - How many ships fit in a port?
    - Can I have four boats in a harbor?
    - Do ships in port count against supply?
    - Are ships in a port part of the land army?
    - Can ships in a port and in the sea outside form one army?

- id: thrones.port.muster
  title: Mustering into a port
  box: ports
  source: clash-of-kings
  at: Variante Fünf
  evidence: printed
  text: >-
    An area with a port may put its new ships in the port or in an adjacent sea, as you choose. The port is open
    for this even when enemy ships hold the sea outside.
  related: [thrones.port.capacity, thrones.muster.ships]
  words: [harbour, harbor, dock, build boats, recruit, blockade]
  asks:
    - Can I build ships in a blockaded port?
    - Can I muster directly into a harbor?
    - Do new ships have to go in the port?
    - How do I get ships when the enemy holds my sea?
    - Can I muster into a port that already has ships?
  cases:
    - situation: Enemy ships hold the sea outside a port.
      ruling: >-
        Ships may still be mustered into it, up to three and within supply. The port earns no power meanwhile.
      evidence: printed

- id: thrones.port.support
  title: Support from a port
  box: ports
  source: clash-of-kings
  at: Variante Fünf
  evidence: printed
  text: >-
    Ships in a port with a Support order may support a battle in the port's sea, and nowhere else. They never
    support a battle on land, and add nothing to the defence of their own land area.
  related: [thrones.port.raid, thrones.support.land-and-sea]
  words: [harbour, harbor, dock, docked ships, help, boats]
  asks:
    - Can ships in a port support a land battle?
    - Do docked ships help defend the city?
    - Can a harbor support the adjacent sea?
    - Where can boats in port give support?
    - Do ships in the harbour fight when the castle is attacked?
  cases:
    - situation: Ships in a port want to support the defence of its land area.
      ruling: They may not. They support only a battle in the port's sea.
      evidence: printed

- id: thrones.port.raid
  title: Raids and ports
  box: ports
  source: clash-of-kings
  at: Variante Fünf
  evidence: printed
  text: >-
    A Raid order in a port reaches only the port's sea. Enemy ships in that sea may raid a Raid, Support or Consolidate
    Power order in the port. No raid passes between a port and the land.
  related: [thrones.port.support, thrones.raid.targets, thrones.raid.reach]
  words: [harbour, harbor, dock, docked ships, pillage]
  asks:
    - Can a port be raided?
    - Can ships in a harbor raid the sea?
    - Can I raid a port from land?
    - Can docked ships raid a land area?

- id: thrones.port.capture
  title: Capturing a port
  box: ports
  source: clash-of-kings
  at: Variante Fünf
  evidence: printed
  text: >-
    When you conquer a port's land area, the enemy ships in the port are removed. You may at once replace them
    with unused ships of your own, as far as your stock and your supply allow, or simply let them be destroyed.
    Ships you take cannot be scrapped later.
  reading: You may replace fewer ships than you could.
  related: [thrones.port.owner, thrones.supply.limits, thrones.setup.piece-limit]
  words: [harbour, harbor, dock, take over, steal ships, seize, convert, conquer, boats]
  asks:
    - What happens to ships in a port when the land is conquered?
    - Do I get the enemy's boats when I take a harbor?
    - What if I have no spare ships to replace captured ones?
    - Can ships escape from a captured port?
    - Must I take over the ships?
    - The castle fell, are the docked ships sunk or captured?
    - Do I have to fight the ships in a port that I take?
    - Can the ships in a conquered port retreat?
    - Can the ships that I take in a port break my supply?
  cases:
    - situation: The land area of a port is conquered.
      ruling: 'The conqueror decides at once: replace the ships within supply, or destroy them.'
      evidence: printed
    - situation: Wildling losses empty an occupied enemy home area, with the occupier's ships in its port.
      ruling: The area returns to its owner, who deals with the port as if capturing it.
      evidence: other-edition
