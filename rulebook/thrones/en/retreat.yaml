- id: thrones.retreat.attacker
  title: A beaten attacker
  box: base
  source: second-edition
  evidence: other-edition
  text: >-
    A beaten attacker's surviving units go back to the area they marched from, and are routed. They cannot choose
    another area.
  reading: >-
    If that area has gone back to another house, as a captured home left without a power token does, they are
    destroyed.
  related: [thrones.retreat.defender, thrones.routed.strength, thrones.control.power-token]
  words: [failed attack, attacker loses, repelled, fall back, return, withdraw, origin]
  asks:
    - What happens if I lose as the attacker?
    - Where does a defeated attacker retreat to?
    - Can the attacker retreat to a different area?
    - Are my units routed after a failed attack?
    - Does an attacker who came by ship retreat back over the sea?
    - Can a beaten attacker lose units to supply on the way back?
  cases:
    - situation: An attacker leaves a captured enemy home area without a power token, and loses.
      ruling: The area has gone back to its owner, so the units cannot return and are destroyed.
      evidence: other-edition
    - situation: A beaten attacker returns to its starting area.
      ruling: Its units count there once, not twice, for supply and for a port's limit.
      evidence: other-edition

- id: thrones.retreat.defender
  title: A beaten defender
  box: base
  source: second-edition
  evidence: other-edition
  text: >-
    The defender moves all survivors together to one adjacent area of its choice that it controls or that nobody
    holds. It may not go where the attack came from, nor to enemy units, an enemy power token or a neutral force.
    Land units stay on land, using ship transport if they like, and ships stay at sea. All are routed. With ports in
    play, ships may also flee into their own port.
  reading: Retreat by ship transport, and the bar on neutral forces, are from memory.
  related: [thrones.retreat.supply, thrones.retreat.nowhere, thrones.retreat.attacker, thrones.routed.strength,
    thrones.transport.limits]
  words: [flee, withdraw, fall back, escape, run away, legal retreat, defender loses, destination]
  asks:
    - Where can I retreat to?
    - Can I split my units when retreating?
    - Can I retreat using ships?
    - Who chooses where the loser retreats?
    - Can I retreat into an empty territory?
    - Can I retreat to the area the attacker came from?
    - Can ships retreat to another sea?
    - Can I retreat into an enemy area or start a new battle?
    - Can I retreat into an area with my own units and orders?
    - Does the winner pick where I retreat?
    - Can I retreat over my own ships?
    - Can I retreat into an empty enemy capital?
    - Can I retreat into a neutral force's area?
  cases:
    - situation: The defender wants to retreat to the attacker's starting area, now empty.
      ruling: Illegal.
      evidence: other-edition
    - situation: The defender wants to split its retreat, or to retreat onto an enemy power token.
      ruling: Both are illegal.
      evidence: other-edition
    - situation: The defender wants to retreat into an empty enemy home area.
      ruling: 'Illegal: its house still controls it.'
      evidence: other-edition

- id: thrones.retreat.supply
  title: Retreating and supply
  box: base
  source: faq
  evidence: reported
  text: >-
    You may not retreat where supply would cost you units if another area would cost none. If every area costs
    units, you must choose one that costs the fewest, and the excess is destroyed.
  related: [thrones.retreat.defender, thrones.supply.limits]
  words: [retreat over limit, exceed, army too large, overstack, flee]
  asks:
    - What if retreating would break my supply limit?
    - Can I retreat into an area that makes my army too big?
    - Must I pick the retreat that loses the fewest units?
    - Does supply apply to retreats?
    - Which units are destroyed when a retreat exceeds supply?
  cases:
    - situation: A beaten defender can retreat to an empty area, or to one that breaks supply.
      ruling: It must take the empty one.
      evidence: reported
    - situation: One retreat breaks supply by one unit, the other by two.
      ruling: The defender must take the first, and loses one unit.
      evidence: reported

- id: thrones.retreat.nowhere
  title: Nowhere to retreat
  box: base
  source: second-edition
  evidence: other-edition
  text: Beaten units with no legal area to retreat to are all destroyed.
  related: [thrones.retreat.defender, thrones.routed.retreat]
  words: [surrounded, trapped, cut off, encircled, cornered, no escape, wiped out, blocked]
  asks:
    - What happens if I cannot retreat?
    - My army is surrounded and loses, does it die?
    - What if there is no legal retreat?
    - I lost on an island with no ships, what now?
    - Are ships sunk if every adjacent sea is occupied?
