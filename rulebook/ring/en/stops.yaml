- id: ring.stops.bag-end
  title: Bag End
  text: >-
    Three things happen in order.

    1. Gandalf: every player gets 6 Hobbit cards.

    2. Preparations: the Ring-bearer may roll and suffer the result; if he does, he turns up 4 Hobbit cards and
    hands them out as he likes.

    3. Nazgûl Appears: one player discards 2 Hiding symbols, or Sauron moves 1 step.
  box: base
  source: components
  evidence: printed
  related: [ring.events.declining, ring.events.who-pays, ring.turn.first-player]
  words: [Bag End, Shire, Hobbiton, Preparations, Nazgûl Appears, starting hand, opening hand, first stop]
  asks:
    - What happens at Bag End?
    - How many cards does each player start with?
    - Does Frodo have to roll for Preparations?
    - Who gets the four cards at the start?
    - Can two players share the two Hiding symbols at Bag End?
    - What is the starting hand?
    - Nobody can discard two Hiding cards in the Shire, what happens?
  cases:
    - situation: At Bag End a player could pay the 2 Hiding symbols but would rather not.
      ruling: That is allowed. If nobody pays, Sauron moves 1 step.
      evidence: reported
    - situation: Two players each offer 1 Hiding symbol at Bag End.
      ruling: That does not do. One player must pay both.
      evidence: printed
    - situation: After Preparations the Ring-bearer keeps all 4 cards.
      ruling: He may. The decision is his.
      evidence: reported

- id: ring.stops.rivendell
  title: Rivendell
  text: >-
    Three things happen in order.

    1. Elrond: the 12 Rivendell feature cards are dealt out.

    2. Council: each player in turn passes 1 card face down to the left.

    3. Fellowship: each player discards 1 Friendship symbol or rolls the die.
  box: base
  source: components
  evidence: printed
  related: [ring.stops.deal, ring.yellow-cards.rivendell, ring.events.paying]
  words: [Rivendell, Elrond, Council, Fellowship step, pass a card, left neighbour]
  asks:
    - What happens at Rivendell?
    - How does the Council work?
    - Can I pass on the card I just received?
    - Which way do we pass cards?
    - What if I have no Friendship card at Rivendell?
  cases:
    - situation: At the Council a player passes on the card just received.
      ruling: That is allowed, and so is passing a feature card.
      evidence: reported

- id: ring.stops.lothlorien
  title: Lothlórien
  text: >-
    Three things happen in order.

    1. Galadriel: the 12 Lothlórien feature cards are dealt out.

    2. Recovery: each player may pay 2 shields to draw 2 Hobbit cards or to move 1 step toward the light.

    3. Test of Galadriel: each player discards 1 wild symbol or rolls the die.
  reading: Each player may use Recovery only once. This is from memory.
  box: base
  source: components
  evidence: printed
  related: [ring.stops.deal, ring.yellow-cards.lothlorien, ring.journey.skip-moria]
  words: [Lothlórien, Lorien, Galadriel, Recovery, Test of Galadriel]
  asks:
    - What happens in Lothlórien?
    - Can I pay for Recovery more than once?
    - What is the Test of Galadriel?
    - What do two shields buy in Lothlórien?
    - What if I have no star for Galadriel?
    - Can I heal or buy cards with shields at Galadriel's?

- id: ring.stops.deal
  title: Dealing feature cards at a stop
  text: >-
    At Rivendell and Lothlórien, shuffle the place's 12 feature cards and deal them one at a time, clockwise
    from the Ring-bearer. Three players get 4 each, four players 3 each, and five players 3, 3, 2, 2 and 2.
  reading: >-
    With two players we know of two ways: 6 cards each, or 4 each with the rest leaving the game. Follow your
    rulebook.
  box: base
  source: fan-version
  evidence: single-source
  related: [ring.stops.rivendell, ring.stops.lothlorien, ring.cards.feature]
  words: [deal, distribute, hand out, uneven, share out]
  asks:
    - How are the Rivendell cards distributed?
    - Who gets the extra cards with five players?
    - How many feature cards does each get with two players?
    - Are the Lothlórien cards dealt at random?
