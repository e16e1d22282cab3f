- id: thrones.raid.targets
  title: What a raid removes
  box: base
  source: clash-of-kings
  at: Variante Sechs
  evidence: printed
  text: >-
    A Raid order removes one Raid, Support or Consolidate Power order of another house from an adjacent area,
    and then leaves the board itself. March and Defence orders cannot be raided. No unit moves or is harmed.
  reading: That the target must belong to another house follows the second edition.
  related: [thrones.raid.reach, thrones.raid.pillage, thrones.raid.starred, thrones.raid.no-target]
  words: [raiding, cancel order, remove order, cut support, disrupt, counter-raid, burn]
  asks:
    - Which orders can a raid remove?
    - Can I raid a march order?
    - Can I raid a defense order?
    - Can a raid cancel another raid?
    - How do I get rid of an enemy support order?
    - Can I raid my own order?
    - Can a raid kill units or take an area?
    - Two raids face each other, which one is removed?
    - Can I raid a raid?
    - Can I raid my own Consolidate Power or Support order?
    - Does the raid token stay on the board after raiding?

- id: thrones.raid.reach
  title: How far a raid reaches
  box: base
  source: summaries
  evidence: reported
  text: >-
    A raid reaches only adjacent areas. Ships may raid a neighbouring sea or coast. Land units may raid only land,
    never the sea. Ship transport does not extend a raid.
  reading: That ship transport carries no raid is from memory.
  related: [thrones.raid.targets, thrones.transport.limits, thrones.port.raid]
  words: [range, boats, fleet, coast, shore, water, land to sea, sea to land, neighbouring]
  asks:
    - Can ships raid land areas?
    - Can I raid a sea zone from land?
    - Can footmen raid a boat's support order?
    - Can a fleet raid another fleet?
    - Does a raid have to be adjacent?
    - Can I raid across the water?
    - Can troops on the shore burn a fleet's order?
    - Can a ship raid a Consolidate Power order on the coast?
  cases:
    - situation: Footmen on the coast want to raid a sea area.
      ruling: They may not. Ships there could raid the coast.
      evidence: reported

- id: thrones.raid.pillage
  title: Pillaging
  box: base
  source: clash-of-kings
  at: FAQ, Spezialbefehle
  evidence: printed
  text: >-
    When your raid removes a Consolidate Power order, you take 1 power token from the pool, however many crowns
    the area has. The victim loses the order and its yield, but none of the power it already holds.
  reading: That the victim loses no power is from memory; the sources mention only the gain.
  related: [thrones.raid.targets, thrones.raid.starred, thrones.consolidate.power]
  words: [pillage, plunder, loot, steal power, raid crown order, raid consolidate, CP]
  asks:
    - What do I get for raiding a consolidate power order?
    - Do I steal a power token when I raid?
    - Does the raided player lose power?
    - Do I get extra for crowns when pillaging?
    - Do I gain power for raiding a support order?
    - Does pillaged power come from the bank or from the other player?
    - What if the player I pillage has no power?
  cases:
    - situation: Does a pillaged house lose a power token?
      ruling: That is the second edition. Here it loses only the order.
      evidence: recalled

- id: thrones.raid.starred
  title: The starred raid
  box: base
  source: summaries
  evidence: single-source
  text: >-
    The starred Raid order removes up to two orders, in two different adjacent areas, where a plain raid removes
    one. Its targets are the same: Raid, Support and Consolidate Power, never Defence or March.
  reading: 'No ruling is known on two Consolidate Power orders: we pay 1 power for each.'
  related: [thrones.raid.targets, thrones.raid.pillage, thrones.orders.stars]
  words: [special raid, raid star, double raid, two targets, raid*]
  asks:
    - What does the raid with a star do?
    - Can the special raid remove a defense order?
    - Can one raid remove two orders?
    - Can the star raid hit two different players?
  cases:
    - situation: A starred raid borders a Support order and a Consolidate Power order.
      ruling: It may remove both, and gains 1 power.
      evidence: single-source
    - situation: A starred raid removes two Consolidate Power orders.
      ruling: No ruling is known. We give it 2 power.
      evidence: our-reading

- id: thrones.raid.no-target
  title: A raid without a target
  box: base
  source: memory
  evidence: recalled
  text: >-
    You may carry out a raid to no effect, whether or not it has a target. The Raid order is used up and leaves
    the board all the same.
  related: [thrones.raid.targets, thrones.round.turn-order]
  words: [wasted raid, nothing to raid, decline, optional, fizzle, forced]
  asks:
    - Do I have to raid if there is a target?
    - What happens to a raid with nothing next to it?
    - Can I choose not to raid my ally?
    - Can I keep my raid order for later?
    - My raid has nothing to remove.
    - There is no enemy order next to my raid.
