- id: ring.corruption.line
  title: The corruption line
  text: >-
    The line on the master board runs from 0, the light, to 15, the dark. The hobbits start on 0 and are pushed
    toward the dark; Sauron comes toward them from the other end. Several hobbits can share a space. Nobody
    is reset between scenarios, and in the base game Sauron never moves back.
  box: base
  source: components
  evidence: printed
  reading: That Sauron never moves back is from memory; no component that we saw moves him back.
  related: [ring.corruption.elimination, ring.corruption.heal, ring.setup.difficulty, ring.symbol.eye]
  words: [corruption track, darkness track, light, dark, Sauron figure, Sauron marker, damage]
  asks:
    - How does the corruption track work?
    - Can Sauron ever move backwards?
    - Can two hobbits stand on the same space?
    - Which way does Sauron move?
    - Does Sauron go back after a scenario?
    - Do hobbits go back to the start of the corruption track on a new board?

- id: ring.corruption.heal
  title: Moving back toward the light
  text: >-
    You may spend your action to move your own hobbit 1 step toward the light, in place of playing or drawing
    cards. White circles on the boards, Recovery in Lothlórien and cards such as Healing and Elessar also
    move hobbits back. Nobody goes below 0.
  box: base
  source: aid
  at: Scénario
  evidence: printed
  related: [ring.turn.actions, ring.symbol.heal, ring.gandalf.cards]
  words: [heal, healing, recover, cure, move back, step back, reduce corruption, retreat]
  asks:
    - How do I heal?
    - How can I get away from Sauron?
    - Can I heal another player with my action?
    - Can I go below zero?
    - How do I remove corruption?
    - Can I step back toward the light instead of playing cards?

- id: ring.corruption.die
  title: Rolling the die
  text: >-
    Whoever rolls suffers the result. The six faces are:

    • 1, 2 or 3 dots, for that many steps toward the dark.

    • Two cards, to discard 2 cards (with Friends & Foes, to reveal 2 foes).

    • The eye, to move Sauron 1 step.

    • A blank, for nothing.
  box: base
  source: aid
  at: Faces du dé
  evidence: printed
  related: [ring.symbol.roll, ring.hobbits.sam, ring.yellow-cards.rivendell, ring.sauron.activation]
  words: [dice, threat die, die faces, sides, results, throw]
  asks:
    - What are the faces of the die?
    - What can happen when I roll?
    - Who suffers the result of a roll?
    - What do the symbols on the dice mean?
    - What does each side of the threat die do?

- id: ring.corruption.elimination
  title: Meeting Sauron
  text: >-
    A hobbit is eliminated as soon as he stands on Sauron's space or beyond it, whichever of the two moved.
    If he is the Ring-bearer the game is lost; otherwise the others play on. Healing has to come before the
    move, not after it.
  box: base
  source: reviews
  evidence: reported
  reading: That passing Sauron, or being passed, counts as meeting him follows a fan's computer version and memory.
  related: [ring.ending.bearer-eliminated, ring.corruption.eliminated-player, ring.events.interrupt]
  words: [eliminated, elimination, die, death, killed, caught, captured, corrupted, same space, knocked out]
  asks:
    - What happens when a hobbit meets Sauron?
    - Am I out if Sauron lands on my space?
    - What if I move past Sauron?
    - Can I heal after reaching Sauron?
    - Does the game go on when a hobbit dies?
    - Is a hobbit dead when he shares a space with Sauron?
    - Can Gandalf save a hobbit who has reached Sauron?
    - A hobbit who is not the bearer dies, does the game continue?
    - Sauron jumps past a hobbit.
  cases:
    - situation: The Ring-bearer on 9 rolls three dots with Sauron on 12, and wants Healing to save him.
      ruling: >-
        It must come before he moves: back to 7, then on to 10. The move cannot be split, and once he meets
        Sauron the game is over.
      evidence: single-source

- id: ring.corruption.cannot-pay
  title: A cost that you cannot pay
  text: >-
    If you must give something up, have no alternative and cannot pay in full, your hobbit is eliminated.
    This applies to the die's two-card face, and to events whose last option is itself a cost. Where an event
    names a penalty for not paying, you simply take the penalty.
  box: base
  source: fan-version
  evidence: single-source
  related: [ring.events.declining, ring.corruption.elimination, ring.events.shelobs-lair]
  words: [compulsory discard, mandatory, forced, not enough cards, empty hand, unable, cannot afford]
  asks:
    - What if I cannot discard two cards?
    - What happens if I don't have enough cards to discard?
    - Am I eliminated if I can't pay?
    - I have no cards and rolled the discard, what now?
    - Do I die if the die makes me discard cards that I do not have?
  cases:
    - situation: A player with one card rolls the two-card face.
      ruling: He is eliminated, unless a card such as Mithril saves him.
      evidence: single-source
    - situation: In Faces of the Dead a player has no wild and only 2 shields.
      ruling: He can pay neither cost and is eliminated.
      evidence: single-source

- id: ring.corruption.eliminated-player
  title: After a hobbit is eliminated
  text: >-
    An eliminated player takes no more turns, has no part in events, and loses his cards and life tokens.
    He cannot come back, but may still advise, and he shares the group's win or loss. His shields can no longer
    be spent.
  reading: His shields still count for the score.
  box: base
  source: memory
  evidence: recalled
  related: [ring.corruption.elimination, ring.score.ring-destroyed]
  words: [dead player, dead hobbit, out of the game, revive, resurrect, inherit]
  asks:
    - What happens to an eliminated player's cards?
    - Can a dead hobbit come back?
    - Do I still win if I was eliminated?
    - Do a dead player's shields count?
    - Can an eliminated player give advice?
    - Can an eliminated hobbit be revived?
    - Does a dead player hand his cards and shields to the others?
    - Do eliminated players count for "each player" events?
    - Do a dead hobbit's shields add to the final score?
