- id: thrones.neutral.forces
  title: Neutral forces
  box: base
  source: summaries
  evidence: reported
  text: >-
    Neutral forces hold King's Landing with strength 5, the Eyrie with 6 and Sunspear with 5. They never move or
    attack. Once beaten, a neutral force is gone for good. With six players there is none in Sunspear. With four,
    more stand in Greyjoy's start areas.
  reading: That a beaten force never returns is from memory.
  related: [thrones.neutral.attack, thrones.neutral.no-cards, thrones.martell.sunspear, thrones.setup.fewer-players]
  words: [neutral army, neutral lords, neutral token, independent, non-player, Kings Landing, Eyrie]
  asks:
    - Where do the neutral tokens go?
    - How strong is the neutral army in King's Landing?
    - What is the strength of the Eyrie?
    - Does a neutral force come back after I leave?
    - What are the numbers on the tokens in the Eyrie and Sunspear?
    - Do neutral lords regenerate?
    - Can a neutral force be raided, or attack me?

- id: thrones.neutral.attack
  title: Attacking a neutral force
  box: base
  source: second-edition
  evidence: other-edition
  text: >-
    To enter a neutral force's area, your marching units, the number on your March order and any support must
    together equal or beat its strength. The token is then removed. With less, the march may not be made. It counts
    as the march's one battle.
  reading: What counts toward the total, and that this is the march's one battle, is from memory.
  related: [thrones.neutral.forces, thrones.neutral.no-cards, thrones.march.one-battle]
  words: [neutral army, neutral lord, conquer, take King's Landing, capture the Eyrie, match, exceed]
  asks:
    - How do I defeat a neutral force?
    - Do I need to beat or just equal the neutral strength?
    - How do I take King's Landing?
    - Does support count against a neutral army?
    - What if my attack on a neutral token is too weak?
    - Does the march bonus count against a neutral force?
    - Can I attack a neutral force with too little strength, or wear it down?
    - Can another player support my attack on a neutral force?
  cases:
    - situation: Strength 5 marches on the neutral 5 in King's Landing.
      ruling: It succeeds. With 4, the march may not be made.
      evidence: other-edition
    - situation: Another house supports an attack on a neutral force.
      ruling: Allowed.
      evidence: other-edition

- id: thrones.neutral.no-cards
  title: No cards against a neutral force
  box: base
  source: memory
  evidence: recalled
  text: >-
    Against a neutral force nobody plays a house card, the blade cannot be used, and there are no casualties.
    Nobody can support the neutral force.
  related: [thrones.neutral.attack, thrones.blade.use]
  words: [neutral army, neutral lord, leader, valyrian sword, losses, defend neutral]
  asks:
    - Do I play a house card against a neutral force?
    - Can I use the Valyrian blade against neutrals?
    - Can another player support the neutral army?
    - Do I lose units attacking a neutral token?
