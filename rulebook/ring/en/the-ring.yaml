- id: ring.the-ring.bearer
  title: The Ring-bearer
  text: >-
    The Ring-bearer is the hobbit who holds the Ring: Frodo at first, then whoever wins it at the end of each
    scenario. He starts each scenario, may put on the Ring, and is the target of some tiles and events. If
    he is eliminated, everyone loses. He cannot hand the Ring over during a scenario, except with a special
    card from the Sauron box.
  box: base
  source: aid
  at: Notes générales
  evidence: printed
  related: [ring.the-ring.wear, ring.scenario-end.bearer, ring.turn.first-player, ring.ending.bearer-eliminated]
  words: [ringbearer, carrier, holder, One Ring, hand over]
  asks:
    - What does the Ring-bearer do?
    - Can I give the Ring to someone else during a scenario?
    - Is Frodo always the Ring-bearer?
    - What is the drawback of carrying the Ring?
    - Can the Ring be passed in the middle of a board?

- id: ring.the-ring.wear
  title: Putting on the Ring
  text: >-
    Once in each scenario, at any time, the Ring-bearer may put on the Ring. He rolls the die and suffers
    the result, then moves one marker of his choice by 4 minus the number of symbols rolled: 4 for the blank,
    3 for one dot or the eye, 2 for two dots or two cards, 1 for three dots. The spaces crossed have no effect,
    good or bad.
  reading: >-
    That he suffers the roll, and that the space where the marker stops does nothing either, follows a fan's
    computer version and memory. With a Sauron player, one fan's summary has the Ring wait until his minor
    activation is over.
  box: base
  source: aid
  at: A n'importe quel moment
  evidence: printed
  related: [ring.the-ring.bearer, ring.events.interrupt, ring.hobbits.sam, ring.corruption.die]
  words: [wear the Ring, use the Ring, invisible, invisibility, power of the Ring, slip on, One Ring]
  asks:
    - How does using the Ring work?
    - How often can we put on the Ring?
    - How far does the marker move with the Ring?
    - Do I collect shields when wearing the Ring?
    - Can the Ring be used on another player's turn?
    - Can the Ring skip die spaces?
    - Does the Ring work once per game or once per board?
    - Do I take the damage of the die when I put on the Ring?
    - Do I get the space where the marker lands after using the Ring?
    - Can the Ring finish the main track?
    - Does wearing the Ring replace my action?
    - Can the Ring be put on at a stop such as Rivendell or Lothlórien?
  cases:
    - situation: Moria's marker is on 16. The bearer puts on the Ring and rolls the blank.
      ruling: The marker moves 4, to 20, with no rolls for 17 and 19 and no shield for 18. The scenario ends.
      evidence: printed
    - situation: The Ring carries the marker onto a large shield at the end of the line.
      ruling: The shield is not taken. The last space has no effect either.
      evidence: single-source
    - situation: Sam wears the Ring and rolls three dots.
      ruling: He takes only 1 step, but the face still shows 3 symbols, so the marker moves 1.
      evidence: our-reading
    - situation: The Ring is put on in a game with a Sauron player.
      ruling: Roll the real die. Sauron is not activated.
      evidence: printed
