- id: thrones.transport.chain
  title: Ship transport
  box: base
  source: summaries
  evidence: reported
  text: >-
    Land units may march from one coast to another in a single move if an unbroken chain of sea areas, each holding
    at least one of your ships, joins the two. The chain may be of any length, one ship carries any number of
    units, and the move may be an attack. The ships stay where they are.
  example: >-
    With Baratheon ships in Shipbreaker Bay and Blackwater Bay, a knight marches from Dragonstone to King's Landing
    in one move.
  related: [thrones.transport.limits, thrones.march.adjacent, thrones.retreat.defender]
  words: [convoy, ferry, carry, boats, bridge of ships, cross the sea, water, island, amphibious, naval transport,
    capacity]
  asks:
    - How do I move troops across the sea?
    - How many units can a boat carry?
    - Can I attack over water using my ships?
    - Can I convoy through several sea zones?
    - How do I get my army off an island?
    - Do units have to board the ships, or do ships act as a bridge?
    - Does moving by ship count as one move?
    - Can an army sail from one end of the map to the other?
    - Do transporting ships add strength to the landing?
    - Is there a limit to how far ships carry an army?
    - Does an enemy fleet break my chain of ships?

- id: thrones.transport.limits
  title: What ship transport can and cannot do
  box: base
  source: memory
  evidence: recalled
  text: >-
    Only your own ships carry your units. They need no order, may hold any order, may be routed, and can be used
    any number of times in a round. Transport serves marches and retreats, but never carries a raid or support.
  related: [thrones.transport.chain, thrones.raid.reach, thrones.support.adjacent]
  words: [convoy, ferry, allied ships, friendly boats, borrow, reuse, routed ships]
  asks:
    - Can I use an ally's ships for transport?
    - Do ships need a march order to carry troops?
    - Can I support or raid through ship transport?
    - Can routed ships still transport?
    - Can the same boat ferry twice in a round?
    - Can a ship with a support or raid order still carry units?
    - Can another player give me permission to use his fleet?
    - Can ships that have already moved this round transport?
    - My ship lost a battle, does it still carry troops?
