- id: thrones.fortification.build
  title: Building a fortification
  box: fortifications
  source: clash-of-kings
  at: Variante Drei
  evidence: printed
  text: >-
    When you carry out a Consolidate Power order, you may put a fortification in its area instead of taking power.
    You give up everything the order would have earned, crowns included, and pay nothing else.
  related: [thrones.fortification.where, thrones.fortification.limit, thrones.fortification.defence, thrones.consolidate.power]
  words: [fort, wall, construct, erect, cost, fortify, grey piece, variant 3]
  asks:
    - How do I build a fort?
    - What does a fortification cost?
    - Do I still get power from crowns if I fortify?
    - When are fortifications built?
    - Can I buy a fortification with muster points?
    - Can I fortify and take power with the same order?
    - How do I get a fortification?
  cases:
    - situation: Baratheon builds a fortification in King's Landing.
      ruling: 'It gives up the order''s whole yield: all 3 power.'
      evidence: printed

- id: thrones.fortification.defence
  title: A fortification defends with +1
  box: fortifications
  source: clash-of-kings
  at: Variante Drei
  evidence: printed
  text: >-
    A fortification adds 1 to the defender's total in every battle for its area, with or without a Defence order.
    It prevents no casualties: that is the job of the fortification icon on house cards.
  related: [thrones.fortification.knights, thrones.siege-engine.strength, thrones.symbol.fortification-icon]
  words: [fort, wall, defense bonus, effect, fortified]
  asks:
    - What does a fortification do?
    - How much defense does a fort give?
    - Does the fort bonus stack with a defense order?
    - Does a fortification piece block swords?
    - What is a fortification good for?

- id: thrones.fortification.knights
  title: Knights against a fortification
  box: fortifications
  source: clash-of-kings
  at: Variante Drei
  evidence: printed
  text: >-
    When a fortified area is attacked, every knight on the attacking side counts 1 instead of 2, whether it marches
    in or supports. Knights that defend, or support the defender, keep their 2. Footmen and ships are not affected.
  related: [thrones.fortification.defence, thrones.fortification.card-bonus]
  words: [fort, wall, cavalry, horses, penalty, weakened, reduced, fortified]
  asks:
    - How strong are knights attacking a fort?
    - Are supporting knights also weakened by a fortification?
    - Do the defender's knights lose strength in a fort?
    - Why does my cavalry only count one?
    - Are footmen or siege engines weakened by a fort?
  cases:
    - situation: Three knights attack two footmen in a fortification.
      ruling: 'It is 3 against 3: each knight counts 1, and the defender adds 1.'
      evidence: printed

- id: thrones.fortification.card-bonus
  title: Card bonuses against a fortification
  box: fortifications
  source: clash-of-kings
  at: Variante Drei
  evidence: printed
  text: >-
    A house card's bonus for knights is lost when those knights attack a fortification. The card's own strength
    still counts.
  reading: Such a knight counts exactly 1, whatever the card would add.
  example: With Robb Stark, two knights attacking a fortification count 2 in all, and the card adds its own 2.
  related: [thrones.fortification.knights, thrones.house-cards.unit-bonus]
  words: [fort, wall, Robb Stark, knight bonus, fortified]
  asks:
    - Does Robb's knight bonus work against a fort?
    - Do house card bonuses for knights apply against fortifications?
    - What is a boosted knight worth against a wall?
    - Does a fortification cancel my card's ability?

- id: thrones.fortification.loss
  title: Losing a fortification
  box: fortifications
  source: clash-of-kings
  at: Variante Drei
  evidence: printed
  text: >-
    A fortification is removed the moment its owner's last unit leaves the area, by marching or by retreating.
    A power token does not save it, and an enemy can never capture it.
  reading: >-
    It goes at once, so an attacker that marched out with everything and is beaten comes back to no fortification.
    It also goes when the last unit there is destroyed or given up.
  related: [thrones.fortification.build, thrones.control.power-token]
  words: [fort, wall, abandon, destroyed, capture, take over, vacate, demolish]
  asks:
    - Can I capture an enemy fort?
    - Does my fortification stay if I leave a power token?
    - What happens to a fort when I move out?
    - When is a fortification removed?
    - The defender of a fort was beaten, does the winner keep it?
    - Does a fort remain in an empty area?
  cases:
    - situation: The last unit leaves a fortified area, and a power token is placed.
      ruling: The fortification is removed all the same.
      evidence: printed

- id: thrones.fortification.where
  title: Where fortifications may stand
  box: fortifications
  source: clash-of-kings
  at: Variante Drei
  evidence: printed
  text: >-
    Any land area may hold a fortification, with or without a city or stronghold, but never more than one. None
    can be built at sea or in a port.
  related: [thrones.fortification.build, thrones.fortification.limit]
  words: [fort, wall, stack, second fort, harbour, location]
  asks:
    - Can I build two forts in one area?
    - Can I fortify a port?
    - Can a fortification be built at sea?
    - Can I build a fort in a territory with a castle?

- id: thrones.fortification.limit
  title: Nine fortifications in all
  box: fortifications
  source: clash-of-kings
  at: Variante Drei
  evidence: printed
  text: >-
    All houses share nine fortifications. While all nine are on the board, nobody can build another. If two houses
    want the last one, the one whose order comes first in turn order gets it.
  related: [thrones.fortification.build, thrones.fortification.loss]
  words: [fort, wall, maximum, run out, '9', last piece]
  asks:
    - How many forts can be in play?
    - What if all the fortification pieces are used?
    - Who gets the last fortification?
    - Is there a limit on forts per player?
