- id: thrones.combat.steps
  title: A battle, step by step
  box: base
  source: second-edition
  evidence: other-edition
  text: >-
    1. First neighbours declare support.

    2. Both sides add up their strength, each secretly picks a house card, and the cards are shown together.

    3. The blade's holder may then add 1.

    4. The higher total wins.

    5. The loser takes casualties, and its survivors retreat.
  related: [thrones.combat.strength, thrones.support.declare, thrones.house-cards.play, thrones.blade.use, thrones.casualties.swords,
    thrones.retreat.defender]
  words: [combat sequence, fight, procedure, resolve battle, attack, dice, war]
  asks:
    - How does combat work?
    - What are the steps of a battle?
    - Are there dice in a fight?
    - What happens when I attack someone?
    - What comes first in a battle?
    - Who goes first in a battle, and when are cards played?

- id: thrones.combat.units
  title: The strength of units
  box: base
  source: clash-of-kings
  at: Variante Vier
  evidence: printed
  text: A footman has strength 1, a knight 2 and a ship 1, whether attacking, defending or supporting.
  related: [thrones.combat.strength, thrones.routed.strength, thrones.siege-engine.strength]
  words: [combat value, unit values, worth, horse, cavalry, soldier, infantry, boat]
  asks:
    - How strong is a knight?
    - What is each unit worth in battle?
    - What is the combat strength of a ship?
    - Do knights count two on defense as well?

- id: thrones.combat.strength
  title: Adding up a battle
  box: base
  source: clash-of-kings
  at: Variante Vier
  evidence: printed
  text: >-
    The attacker adds its marching units, the number on its March order and its support. The defender adds its units
    in the area, its Defence order and its support. Each then adds its house card, and perhaps the blade. The higher
    total wins. Cities and strongholds give no bonus. A fortification piece does: +1 for the defender.
  example: >-
    Two knights with March -1 and a card of 2 make 5. A footman with Defence +2, a supporting ship and a card
    of 0 makes 4.
  related: [thrones.combat.units, thrones.march.modifier, thrones.orders.defence, thrones.support.strength, thrones.combat.tie]
  words: [total combat strength, calculate, sum, who wins, attack value, defense value, castle bonus]
  asks:
    - How do I calculate combat strength?
    - Who wins a battle?
    - Does a castle give a defense bonus?
    - What counts towards my total in a fight?
    - Do units I left behind add to my attack?
    - Does the defender get an advantage in a stronghold?
    - Do adjacent units count without a support order?

- id: thrones.combat.tie
  title: A tied battle
  box: base
  source: second-edition
  evidence: other-edition
  text: >-
    If the final totals are equal, the house that stands higher on the Fiefdoms track wins, whether it attacks
    or defends. The Iron Throne has no say.
  related: [thrones.tracks.fiefdoms, thrones.combat.strength]
  words: [draw, equal strength, same total, tiebreak, stalemate, even fight, combat tie]
  asks:
    - Who wins a tie in combat?
    - Does the defender win ties?
    - Both sides have the same strength, what happens?
    - Does the Iron Throne decide a drawn battle?
    - Is a tied fight won by the attacker or the defender?

- id: thrones.combat.clean-up
  title: After a battle
  box: base
  source: memory
  evidence: recalled
  text: >-
    The March order leaves the board and both house cards are discarded. If the attacker won, its units stay in
    the area, and the defender's order and power token there are removed. If the defender won, its order stays.
    Support orders stay either way.
  related: [thrones.control.conquest, thrones.house-cards.discard, thrones.retreat.attacker]
  words: [aftermath, cleanup, after combat, successful defense, keep order, advance]
  asks:
    - Do I keep my order if I win as the defender?
    - What is removed after a fight?
    - Does being attacked cancel my march order?
    - Must the winning attacker move into the area?
    - If I am attacked and win, can I still carry out my march or consolidate order?
    - Does the attacker's march order stay in the conquered area?
