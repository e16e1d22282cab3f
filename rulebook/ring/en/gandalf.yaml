- id: ring.gandalf.call
  title: Calling Gandalf
  text: >-
    At any time, one player may pay 5 shields to call Gandalf. The shields cannot be pooled. The active player
    chooses one of the Gandalf cards still available, and it takes effect at once. Each card can be used once
    in a game.
  reading: That each card works only once is from memory.
  box: base
  source: aid
  at: A n'importe quel moment
  evidence: printed
  related: [ring.gandalf.cards, ring.cards.shields, ring.events.interrupt]
  words: [wizard, summon, buy, five shields, runes, help, Gandalf deck]
  asks:
    - How do we call Gandalf?
    - How much does a Gandalf card cost?
    - Can we pool shields for Gandalf?
    - Can I buy Gandalf when it is not my turn?
    - Can a Gandalf card be used twice?
    - Who chooses the Gandalf card?
    - Can several players combine shields to pay for Gandalf?
    - Do Gandalf cards come back on the next board?
    - When can Gandalf be summoned?
    - Who pays for Gandalf?
    - Can we call the same Gandalf card a second time?
  cases:
    - situation: Two players want to put 3 and 2 shields together for Gandalf.
      ruling: They cannot. One player pays all 5.
      evidence: printed

- id: ring.gandalf.cards
  title: The five Gandalf cards
  text: >-
    • Foresight: one player looks at the top 3 event tiles and puts them back in any order.

    • Magic: once the event marker has moved, that event is ignored.

    • Healing: one hobbit moves 2 steps toward the light.

    • Guidance: the active player gets 2 wild symbols.

    • Persistence: one player draws 4 Hobbit cards.
  reading: >-
    We take Guidance's 2 wilds to work like any others: they move one marker, or go toward a cost in symbols.
  box: base
  source: components
  evidence: printed
  related: [ring.gandalf.call, ring.gandalf.foes-cards]
  words: [Foresight, Magic, Healing, Guidance, Persistence, cancel an event, rearrange tiles, peek]
  asks:
    - What do the Gandalf cards do?
    - How does Foresight work?
    - Does Magic cancel an event?
    - What does Guidance give?
    - Is there a way to ignore an event?
    - Can Gandalf heal a hobbit?
    - Can we look at the next tiles?
    - Can Magic stop the last event?

- id: ring.gandalf.foes-cards
  title: Defiance, Integrity and Firestorm
  text: >-
    Friends & Foes adds three Gandalf cards, at 5 shields each.

    • Defiance: Sauron does not make a move that he was due.

    • Integrity: in place of a roll, the die is set to its blank side.

    • Firestorm: defeat any 2 foes, wherever they are in the line.
  box: friends-and-foes
  source: components
  evidence: printed
  related: [ring.gandalf.call, ring.foes.defeat]
  words: [Defiance, Integrity, Firestorm, new Gandalf cards, stop Sauron]
  asks:
    - What does Defiance do?
    - Can Firestorm hit any foe?
    - When is Integrity played?
    - Which Gandalf cards come with Friends & Foes?
    - Can we stop Sauron from moving?

- id: ring.gandalf.sauron-cards
  title: The Gandalf cards of the Sauron box
  text: >-
    The Sauron box holds two Gandalf cards: a new one, and an improved version of an earlier one. Their texts
    are not known to us, so follow what is printed on them.
  box: sauron
  source: reviews
  evidence: single-source
  related: [ring.gandalf.call, ring.sauron.player]
  words: [replacement Gandalf card, improved card, extra Gandalf cards]
  asks:
    - Which Gandalf cards come with the Sauron expansion?
    - Why do we have a Gandalf card twice?
    - Does the Sauron box replace a Gandalf card?
    - What do the two extra Gandalf cards do?
