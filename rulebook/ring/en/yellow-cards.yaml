- id: ring.yellow-cards.play
  title: Playing yellow cards
  text: >-
    A yellow card can be played at any time by whoever holds it, even in another player's turn. It is not
    an action and does not count among the turn's 1 or 2 cards. Do what it says; then it leaves the game.
  reading: That anyone may play them, on top of the turn's cards, is from memory.
  box: base
  source: aid
  at: A n'importe quel moment
  evidence: printed
  related: [ring.yellow-cards.rivendell, ring.yellow-cards.lothlorien, ring.events.interrupt]
  words: [yellow, gold cards, instant, out of turn, text cards, free action]
  asks:
    - When can I play a yellow card?
    - Can yellow cards be played out of turn?
    - Do yellow cards count toward the two-card limit?
    - Can I use a yellow card to help someone else?
    - How many yellow cards can I play?
    - Does a yellow card use up my action?
    - Are yellow cards discarded after use?

- id: ring.yellow-cards.rivendell
  title: Mithril, Athelas, Staff and Miruvor
  text: >-
    These are Rivendell's yellow cards.

    • Mithril: after a roll, one player ignores its result.

    • Athelas: one player suffers nothing for missing life tokens, once.

    • Staff: ignore one tile that shows a sundial together with three items.

    • Miruvor: one player may hand 1 card to another.
  box: base
  source: components
  evidence: printed
  related: [ring.yellow-cards.play, ring.yellow-cards.lothlorien, ring.scenario-end.life-tokens]
  words: [Mithril, mail, Athelas, kingsfoil, Staff, Miruvor, cancel a roll]
  asks:
    - What does Mithril do?
    - Can I cancel a die roll after seeing it?
    - When do I play Athelas?
    - Which tiles does the Staff work on?
    - What does Miruvor do?
    - Which card protects me from missing life tokens?
    - Which card lets me give a card away?
  cases:
    - situation: Staff is played on a plain sundial.
      ruling: It does not work. It covers only the tiles with a sundial and three items.
      evidence: printed

- id: ring.yellow-cards.lothlorien
  title: Elessar, Phial, Lembas and Belt
  text: >-
    These are Lothlórien's yellow cards.

    • Elessar: one hobbit moves 1 step toward the light.

    • Phial: the active player does not turn up the next tile.

    • Lembas: one player draws Hobbit cards until he holds 6 cards.

    • Belt: one player skips one roll of the die, before it is made.
  box: base
  source: components
  evidence: printed
  related: [ring.yellow-cards.play, ring.yellow-cards.rivendell]
  words: [Elessar, Phial, vial, Lembas, waybread, Belt, avoid a roll]
  asks:
    - What does the Phial do?
    - How many cards does Lembas give?
    - Can the Belt be played after rolling?
    - What is the difference between Belt and Mithril?
    - What does Elessar do?
    - Which card avoids a die roll?
    - Which card refills my hand to six?
  cases:
    - situation: Belt is played after a bad roll.
      ruling: That is too late. Belt avoids a roll; Mithril cancels one already made.
      evidence: printed

- id: ring.yellow-cards.friends-and-foes
  title: The yellow cards of Bree and Isengard
  text: >-
    • Bill the Pony: stands in for 1 shield or 1 life token.

    • Fire Brand: defeat any 1 foe.

    • Gandalf's Letter: call one Gandalf card without paying.

    • Ent Draught: one player may hand shields to one other player.

    • Pipe-weed: share out 3 steps toward the light among the hobbits.
  box: friends-and-foes
  source: components
  evidence: printed
  related: [ring.yellow-cards.play, ring.events.bree, ring.events.isengard]
  words: [Bill the Pony, Fire Brand, firebrand, torch, Gandalf's Letter, Ent Draught, Pipe-weed, pipeweed]
  asks:
    - What does Bill the Pony do?
    - Can Fire Brand defeat any foe?
    - How does Gandalf's Letter work?
    - What does Ent Draught do?
    - Can Pipe-weed be split between players?
