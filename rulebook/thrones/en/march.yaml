- id: thrones.march.move
  title: Marching
  box: base
  source: summaries
  evidence: reported
  text: >-
    A March order moves all, some or none of the units in its area. They may go together or split among several
    adjacent areas. Units move only by a March order in their own area, and the order then leaves the board.
  related: [thrones.march.adjacent, thrones.march.one-battle, thrones.march.supply, thrones.control.power-token]
  words: [move, movement, split army, divide, leave behind, stay, troops, several destinations]
  asks:
    - Can I split my army when I march?
    - Do all units have to move?
    - Can I use a march order and not move at all?
    - Can one march go to several territories?
    - How do I move my troops?
    - Can I leave some units behind when I march?
    - Can units move without a march order?
    - Can I march into an area that I already control?
    - Is the march token removed after moving?
    - Can I attack with only part of my army?

- id: thrones.march.adjacent
  title: Marching to adjacent areas
  box: base
  source: summaries
  evidence: reported
  text: >-
    A march takes each unit one step, into an area that shares a border with the one it leaves. Knights are no
    faster than footmen. Only ship transport carries land units further.
  reading: Our map was not checked against a printed board. If yours shows another border, yours is right.
  related: [thrones.march.move, thrones.transport.chain, thrones.march.terrain]
  words: [neighbouring, border, distance, range, how far, speed, river, bridge, pass through, two spaces]
  asks:
    - How far can units move?
    - Can knights move two spaces?
    - Can I march through my own territory to the one behind it?
    - What counts as adjacent?
    - Can I move across a river?
    - Can I march several steps with one order?
    - Do areas that touch only at a corner border each other?

- id: thrones.march.terrain
  title: Land units on land, ships at sea
  box: base
  source: clash-of-kings
  at: Variante Vier
  evidence: printed
  text: >-
    Footmen, knights and siege engines never enter a sea area, and ships never enter land. So ships attack only
    ships, and land units only land units. A fleet moves from sea to adjacent sea with a March order of its own.
  related: [thrones.march.adjacent, thrones.transport.chain, thrones.port.entry]
  words: [boats, sail, naval movement, water, ocean, coast, embark, sea battle]
  asks:
    - Can ships attack a land area?
    - How do boats move?
    - Can a footman stop in a sea zone?
    - Can land units attack ships?
    - Can a ship capture a castle?
    - Can ships bombard the coast?
    - Can ships sail up a river?
    - Can ships and footmen attack together?

- id: thrones.march.one-battle
  title: One battle for each march
  box: base
  source: summaries
  evidence: reported
  text: >-
    Entering an area that holds another house's units starts a battle; two houses never share an area peacefully.
    One March order may start only one battle. Its other moves must be peaceful, and are made before the battle.
  reading: That the peaceful moves come first is from memory.
  related: [thrones.march.move, thrones.combat.steps, thrones.neutral.attack]
  words: [two attacks, multiple combats, split attack, attack twice, share territory, coexist, start combat]
  asks:
    - Can I attack two areas with one march order?
    - Can I attack with some units and move the rest elsewhere?
    - Can I move through an ally's army?
    - Can two houses be in the same territory?
    - Can I attack from two areas at once?
    - Can I combine two march orders into a single attack?
    - Can allies share an area?
    - Can my ships pass through a sea with enemy ships?
    - Can I merge two armies for one attack?
    - Which comes first in a split march, the moves or the battle?
    - Can I take an empty area and start a battle with the same march?
  cases:
    - situation: One march sends units into two areas held by enemy units.
      ruling: Illegal. One battle and any number of peaceful moves would be legal.
      evidence: reported

- id: thrones.march.modifier
  title: The number on a March order
  box: base
  source: summaries
  evidence: reported
  text: >-
    The -1, +0 or +1 on a March order is added once to the attacker's total in the battle that it starts. It does
    not change how far or how many units move, and does nothing when its area is attacked.
  example: Two footmen marching with the -1 order attack with strength 1.
  related: [thrones.combat.strength, thrones.orders.tokens, thrones.neutral.attack]
  words: [march -1, march +0, march +1, minus one, plus one, attack bonus, penalty, special march]
  asks:
    - What does the -1 on the march token mean?
    - Is the march bonus per unit or for the whole army?
    - Does March +1 let me move further?
    - Does my march modifier count when I am defending?
    - Can the -1 bring my attack strength to zero?

- id: thrones.march.supply
  title: Marching within supply
  box: base
  source: memory
  evidence: recalled
  text: >-
    A march may not leave you with more or larger armies than your supply level allows. You cannot make the move
    and remove the excess afterwards.
  related: [thrones.supply.limits, thrones.march.move, thrones.retreat.supply]
  words: [move over limit, exceed, temporarily, merge armies, join, too big]
  asks:
    - Can I exceed my supply temporarily while marching?
    - Can I move into an area if it makes my army too large?
    - Can I merge two armies beyond the supply limit and lose the extra?
    - Is supply checked after each move?
    - Can I attack with more units than my supply allows?
    - Does the attacking army have to respect supply?
    - Is supply checked during a split march or only at its end?
  cases:
    - situation: A split march fits supply only if the attacking unit never comes back.
      ruling: >-
        One online version of the second edition refuses it. We know of no printed rule against it, so we allow
        it; a retreat may then cost units.
      evidence: other-edition

- id: thrones.march.again
  title: Marching twice in a round
  box: base
  source: clash-of-kings
  at: Variante Sechs
  evidence: printed
  text: >-
    Units that arrive in an area where you still have an unused March order may move on with that order on a later
    turn. In this way a unit can march, and even fight, several times in one round. Routed units cannot.
  related: [thrones.march.move, thrones.routed.march, thrones.round.turn-order]
  words: [chain marches, move twice, double move, leapfrog, consecutive, second march, relay]
  asks:
    - Can the same unit move twice in one round?
    - Can I chain march orders?
    - If I move into an area with another march order, can those troops move again?
    - Can one army attack twice in a turn?
    - Can I pick up units on the way and continue with a second march?
    - Do the orders stay in the area or move with the units?
    - After winning a battle, can the same units march on?
    - Can I gather units with one march and attack with the next?
    - Can the same area be attacked twice in a round?
