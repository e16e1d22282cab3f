- id: thrones.routed.strength
  title: Routed units
  box: base
  source: rulebook
  at: p. 14
  evidence: reported
  text: >-
    Every unit that retreats is routed until the end of the round: lay it on its side. A routed unit has strength
    0, in defence and in support, but it still counts for supply and still holds its area.
  reading: That every retreating unit is routed, a beaten attacker's too, is from memory.
  related: [thrones.routed.march, thrones.routed.casualties, thrones.routed.retreat, thrones.round.end]
  words: [lying down, knocked over, tipped, on its side, defeated units, exhausted, retreated]
  asks:
    - What does routed mean?
    - Do routed units add strength if attacked again?
    - Can units that retreated give support?
    - Why are some pieces lying on their side?
    - How long do units stay routed?
    - Can ships be routed?
    - Can routed units defend?
    - Do routed units still control the area?
    - What is the use of a routed unit?
    - Is a beaten fleet routed like a land army?
  cases:
    - situation: Do routed units count for supply?
      ruling: Yes.
      evidence: reported
    - situation: A house card raises the strength of knights, and one of them is routed.
      ruling: That knight still counts 0.
      evidence: other-edition

- id: thrones.routed.march
  title: Routed units cannot march
  box: base
  source: rulebook
  at: p. 14
  evidence: reported
  text: >-
    Routed units cannot move again this round, even if they retreated into an area with an unused March order.
    The other units there may use that order as usual.
  related: [thrones.routed.strength, thrones.march.again]
  words: [retreated units move, counterattack, lying down]
  asks:
    - Can routed units march?
    - I retreated into an area with a march order, can those units move?
    - Can I counterattack with units that just retreated?
    - Can a routed ship sail?
    - Can routed units carry out an order in their new area?
  cases:
    - situation: Units retreat into an area with an unused March order of their house.
      ruling: The routed units cannot use it. The others there can.
      evidence: reported

- id: thrones.routed.casualties
  title: Routed units are never casualties
  box: base
  source: rulebook
  at: p. 14
  evidence: reported
  text: >-
    A routed unit cannot be given up to a sword. Casualties must come from the units that are still standing.
  related: [thrones.routed.retreat, thrones.casualties.choice]
  words: [absorb, soak, sacrifice, losses, lying down]
  asks:
    - Can I take a routed unit as a casualty?
    - Can routed units absorb swords?
    - Which unit dies if one is routed and one is fresh?
    - Can I sacrifice a unit that already retreated?
  cases:
    - situation: A routed knight and a fresh footman are attacked, and lose to one sword.
      ruling: >-
        They defend with 1. The footman is the casualty, and the knight is destroyed because it cannot retreat
        again.
      evidence: reported

- id: thrones.routed.retreat
  title: No second retreat
  box: base
  source: rulebook
  at: p. 14
  evidence: reported
  text: >-
    A routed unit that would have to retreat again in the same round is destroyed instead, on top of any casualties.
  related: [thrones.routed.strength, thrones.routed.casualties]
  words: [retreat twice, beaten again, lose twice, second defeat, lying down]
  asks:
    - Can a unit retreat twice in one round?
    - What happens if routed units lose another battle?
    - Are routed units destroyed when attacked again?
    - My retreated army was beaten a second time, does it die?
