- id: thrones.supply.start
  title: Supply at the start
  box: base
  source: clash-of-kings
  at: FAQ, Nachschub
  evidence: printed
  text: >-
    Each house begins at the supply level given by the barrels in the areas that it controls at the start.
  example: On the base board that makes Stark 1, Baratheon 1, Lannister 2, Greyjoy 2 and Tyrell 3.
  related: [thrones.supply.level, thrones.supply.limits, thrones.setup.start]
  words: [starting supply, initial supply, beginning, setup, first round]
  asks:
    - What is my supply at the start of the game?
    - Where do the supply markers go during setup?
    - What supply does Stark begin with?
    - Does everyone start with the same supply?

- id: thrones.supply.army
  title: What counts as an army
  box: base
  source: second-edition
  evidence: other-edition
  text: >-
    An army is two or more units of one house in the same area, on land or at sea. Every unit counts as one, whatever
    its strength. A unit standing alone is no army and needs no supply.
  related: [thrones.supply.limits, thrones.routed.strength, thrones.port.capacity]
  words: [army definition, single unit, lone unit, fleet, navy, stack, group, boats]
  asks:
    - What is an army?
    - Does a single unit count against supply?
    - Do ships count towards supply?
    - Does a knight count as two for army size?
    - How many lone footmen can I have?
    - Do fleets count as armies?
    - Do power tokens count for supply?
    - Are units in two neighbouring areas one army?

- id: thrones.supply.limits
  title: Supply limits
  box: base
  source: summaries
  evidence: reported
  text: >-
    Your supply level limits how many armies you have and how large they are.

    • Level 0: armies of 2 and 2.

    • Level 1: 3, 2.

    • Level 2: 3, 2, 2.

    • Level 3: 3, 2, 2, 2.

    • Level 4: 3, 3, 2, 2.

    • Level 5: 4, 3, 2, 2.

    • Level 6: 4, 3, 2, 2, 2.

    Smaller or fewer armies are always fine.
  example: At level 2, areas holding 3, 2, 2, 1 and 1 units fit. Areas holding 3 and 3 do not.
  related: [thrones.supply.army, thrones.supply.level, thrones.supply.reconcile, thrones.march.supply, thrones.muster.supply]
  words: [supply track, supply table, chart, army size, stacking limit, maximum units in an area, biggest army,
    flags, food]
  asks:
    - How many armies can I have with 3 barrels?
    - How many units can be in one territory?
    - What is the largest army allowed?
    - How do I read the supply track?
    - What supply do I need for an army of four?
    - What can I have at zero supply?
    - What do the flags and numbers on the supply track mean?
    - Can I have five units in one area?
    - Can I have a smaller army than the track shows?
    - What is the maximum size of an army?
    - How many units fit in an area?

- id: thrones.supply.level
  title: When supply changes
  box: base
  source: clash-of-kings
  at: Variante Sechs
  evidence: printed
  text: >-
    Your supply level changes when a Supply card comes up: it becomes the number of barrels in the areas you control.
    Winning or losing barrels in between changes nothing. The track ends at 6.
  reading: That more than six barrels count as 6 is from memory.
  related: [thrones.supply.limits, thrones.westeros.supply, thrones.one-time.supply-train, thrones.symbol.barrel]
  words: [supply marker, update, adjust, immediately, gain barrels, lose barrels, maximum supply, recalculate]
  asks:
    - Does my supply go up as soon as I capture a barrel?
    - I lost a territory with barrels, do I lose supply right away?
    - When is the supply track updated?
    - What if I have more than six barrels?
    - Do barrels count in an area held by a power token?
    - Do I adjust supply every turn or only with the card?
    - Do I need a unit in an area to count its barrels?
    - I lost barrels, must I remove units before the next Supply card?
  cases:
    - situation: Lannister takes Blackwater, with its two barrels.
      ruling: Its supply level stays where it is until the next Supply card.
      evidence: printed

- id: thrones.supply.reconcile
  title: Getting back within supply
  box: base
  source: second-edition
  evidence: other-edition
  text: >-
    If your armies no longer fit your supply level, remove units at once until they do. You choose which. You
    may not move units instead, nor remove more than is needed.
  reading: The free choice and its limits are from memory.
  example: At level 1 (armies of 3 and 2), armies of 3, 2 and 2 must lose one unit, from either army of 2.
  related: [thrones.supply.limits, thrones.westeros.supply, thrones.retreat.supply]
  words: [reconcile, disband, over supply, exceed, too many units, starve, shrink, destroy, excess, supply drops]
  asks:
    - What happens if I am over my supply limit?
    - My supply dropped, which units do I remove?
    - Can I move units away instead of disbanding them?
    - Who chooses the units lost to supply?
    - Can I disband units voluntarily?
    - Do my units starve when supply goes down?
    - When do excess units have to be removed?
    - I have too many armies after the Supply card.
