- id: thrones.siege-engine.unit
  title: Siege engines
  box: siege-engines
  source: clash-of-kings
  at: Variante Vier
  evidence: printed
  text: >-
    Each house has three siege engines. They are land units: they march like footmen, count for supply, and may
    use ship transport but never stand at sea.
  related: [thrones.siege-engine.muster, thrones.siege-engine.strength, thrones.siege-engine.retreat, thrones.transport.chain]
  words: [catapult, trebuchet, siege tower, siege weapon, ram, war machine, variant 4]
  asks:
    - How many siege engines can I have?
    - Can catapults be carried by ships?
    - Do siege engines count for supply?
    - How does a siege tower move?
    - Can a siege engine hold an area or march on its own?

- id: thrones.siege-engine.muster
  title: Mustering a siege engine
  box: siege-engines
  source: clash-of-kings
  at: Variante Vier
  evidence: printed
  text: >-
    A siege engine costs 2 muster points. A footman in the mustering area can be turned into one for 1 point.
    A knight cannot.
  related: [thrones.siege-engine.unit, thrones.muster.costs, thrones.muster.upgrade]
  words: [catapult, trebuchet, siege tower, cost, price, build, buy, upgrade, recruit]
  asks:
    - How much does a siege engine cost?
    - Can I upgrade a footman to a catapult?
    - How do I build a siege tower?
    - Can I turn a knight into a siege engine?

- id: thrones.siege-engine.strength
  title: The strength of a siege engine
  box: siege-engines
  source: clash-of-kings
  at: Variante Vier
  evidence: printed
  text: >-
    A siege engine counts 4 when it attacks an area with a city, a stronghold or a fortification, or supports
    such an attack. Everywhere else it counts 0: in defence, in support of a defender, and against open country.
  example: >-
    A knight and a siege engine attack King's Landing, supported by a footman and another engine: 2 + 4 + 1 +
    4 = 11. Three knights with Defence +2 and a supporting ship hold it with 9.
  related: [thrones.siege-engine.unit, thrones.siege-engine.retreat, thrones.combat.strength, thrones.fortification.defence]
  words: [catapult, trebuchet, siege tower, castle, fort, combat value, four, zero]
  asks:
    - How strong is a siege engine?
    - What is a catapult worth when defending?
    - Can siege engines support an attack on a castle?
    - Does a siege tower count against an area without a city?
    - Do catapults work against a fort?
    - Do siege engines have any strength in open field?
    - Does a supporting siege engine give 4?
    - Can a siege engine help defend a neighbouring castle?
  cases:
    - situation: A siege engine defends, or attacks an area with no city, stronghold or fortification.
      ruling: It counts 0.
      evidence: printed

- id: thrones.siege-engine.retreat
  title: Siege engines cannot retreat
  box: siege-engines
  source: clash-of-kings
  at: Variante Vier
  evidence: printed
  text: >-
    A siege engine that attacked or defended in a lost battle is destroyed instead of retreating. One that only
    gave support is unharmed.
  related: [thrones.siege-engine.casualties, thrones.retreat.attacker, thrones.retreat.defender]
  words: [catapult, trebuchet, siege tower, lose battle, flee, withdraw, routed]
  asks:
    - Can a siege engine retreat?
    - What happens to my catapult if I lose the battle?
    - Is a supporting siege engine destroyed when the attack fails?
    - Does a siege tower survive a failed attack?
    - Are siege engines routed or destroyed after a defeat?

- id: thrones.siege-engine.casualties
  title: Siege engines are never casualties
  box: siege-engines
  source: clash-of-kings
  at: Variante Vier
  evidence: printed
  text: >-
    A siege engine cannot be given up to a sword. The loser must take casualties from its footmen and knights,
    and then loses its siege engines as well.
  related: [thrones.siege-engine.retreat, thrones.casualties.choice]
  words: [catapult, trebuchet, siege tower, absorb, soak, sacrifice, losses]
  asks:
    - Can I take a siege engine as a casualty?
    - Can my catapult absorb a sword since it dies anyway?
    - Do swords kill siege towers?
    - Which unit dies if I lose with a knight and a siege engine?
  cases:
    - situation: A knight and a siege engine lose to one sword.
      ruling: Both are lost. The knight is the casualty, and the engine cannot retreat.
      evidence: printed
