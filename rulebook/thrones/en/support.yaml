- id: thrones.support.strength
  title: What support adds
  box: base
  source: summaries
  evidence: reported
  text: >-
    A Support order lends the strength of all the units in its area to one side of an adjacent battle; the starred
    one adds 1 more. The units do not move and the order is not used up, so it can support any number of battles
    in the round. Several areas may support the same battle.
  reading: That an area supports with all its units or none is from memory.
  related: [thrones.support.adjacent, thrones.support.declare, thrones.support.land-and-sea, thrones.westeros.rains-of-autumn]
  words: [help, assist, aid, back up, reinforce, support +1, special support, multiple times, partial]
  asks:
    - How does a support order work?
    - Can one support order be used in several battles?
    - Is the support token removed after use?
    - What does support +1 do?
    - Can I support with only some of my units?
    - Can two areas support the same fight?
    - Do supporting units move into the battle?
    - Does support add the units' strength or just one point?
    - Is the +1 of starred support per unit?
    - Can I support my battle from two of my areas?
  cases:
    - situation: One Support order borders two battles in a round.
      ruling: It may support both.
      evidence: reported

- id: thrones.support.adjacent
  title: Where support comes from
  box: base
  source: summaries
  evidence: reported
  text: >-
    Support comes only from an area that has a Support order and borders the area fought over. Bordering the attacker's
    starting area is not enough. A Support order in the attacked area gives that area no bonus, but its units
    defend as usual.
  reading: That a Support order does nothing for its own area is from memory.
  related: [thrones.support.strength, thrones.transport.limits, thrones.support.land-and-sea]
  words: [neighbouring, next to, range, supporter attacked, cut support, embattled area]
  asks:
    - Does support have to be adjacent to the battle or to the attacker?
    - Can units without a support order help?
    - What happens if my supporting area is attacked?
    - Can an area support itself?
    - Can I still support after my area was attacked and held?
    - Can an area that is under attack support a neighbour?
    - Do units with a support order fight when attacked themselves?
    - The supporting area is attacked first, does that cut its support?

- id: thrones.support.land-and-sea
  title: Support between land and sea
  box: base
  source: summaries
  evidence: reported
  text: >-
    Ships may support a battle in an adjacent sea or on an adjacent coast. Land units may support only battles
    on land, never a battle at sea.
  related: [thrones.support.adjacent, thrones.raid.reach, thrones.port.support]
  words: [boats, fleet, navy, naval support, coast, shore, water, sea battle, help]
  asks:
    - Can ships support a land battle?
    - Can footmen support a sea battle?
    - Can my boats help an army on the coast?
    - Can knights on land help my fleet?
    - Can ships support other ships?
    - Can land units support ships?
    - Can a fleet support a landing?
  cases:
    - situation: Footmen on the coast want to support a battle at sea.
      ruling: They may not. Ships there could support a battle on the coast.
      evidence: reported

- id: thrones.support.declare
  title: Giving support
  box: base
  source: second-edition
  evidence: other-edition
  text: >-
    Before house cards are chosen, each house with an adjacent Support order says, in turn order, whether it backs
    the attacker, the defender or neither. You may support another house as well as yourself, and never have to.
    You may not support your opponent in your own battle.
  reading: The bar on supporting against yourself is from memory.
  related: [thrones.support.decline, thrones.support.strength, thrones.setup.table-talk]
  words: [call for support, ally, third party, other player, announce, pledge, choose side, both sides, withhold]
  asks:
    - Can I support another player?
    - When is support declared, before or after cards?
    - Am I forced to give support?
    - Can I support the enemy against my own units?
    - Who declares support first?
    - Can I support an attack as well as a defense?
    - Can I support in a battle between two other players?
    - Can I change sides after promising support?
    - Can one player support both sides?
    - Can I support my own attack?

- id: thrones.support.decline
  title: Declining support
  box: base
  source: faq
  evidence: reported
  text: >-
    A house in a battle may turn down support that is offered to it. That support then counts for neither side.
  related: [thrones.support.declare]
  words: [refuse, reject, unwanted help, accept, lose on purpose]
  asks:
    - Can I refuse support?
    - Do I have to accept help from another player?
    - Can someone support me against my will?
    - Can I reject support in order to lose deliberately?
  cases:
    - situation: Tyrell offers support that Lannister does not want.
      ruling: Lannister may decline it.
      evidence: reported
