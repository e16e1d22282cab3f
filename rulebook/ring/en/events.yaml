- id: ring.events.order
  title: How events happen
  text: >-
    Each board has 6 events, taken from top to bottom. When a tile calls for the next event, move the event
    marker down one and carry that event out completely. Then the turn goes on with the next tile. The sixth
    event ends the scenario; in Mordor it loses the game.
  box: base
  source: components
  evidence: printed
  related: [ring.symbol.sundial, ring.events.who-pays, ring.scenario-end.trigger]
  words: [event track, event marker, event box, trigger, next event]
  asks:
    - When does an event happen?
    - In what order do events occur?
    - How many events does a board have?
    - Do we have to play the events we did not reach?
    - Are the remaining events skipped when we finish a board?
    - Do events repeat?

- id: ring.events.who-pays
  title: Who pays for an event
  text: >-
    Every event names who pays. "The group" may share the cost in any way. "One player" means that a single
    volunteer pays all of it. "Each player" means that everyone pays or suffers for himself, clockwise from
    the active player. Costs of the active player or the Ring-bearer are theirs alone.
  box: base
  source: memory
  evidence: recalled
  related: [ring.events.paying, ring.events.declining]
  words: [group, one player, each player, together, pool, share the cost, contribute, volunteer]
  asks:
    - Can we split the cost of an event?
    - What does "group" mean in an event?
    - What is the difference between one player and each player?
    - Can I pay for somebody else?
    - Must everyone contribute to a group discard?
    - Can several players chip in cards for an event?
    - Who has to discard when the event says "one player"?

- id: ring.events.paying
  title: Paying with cards and symbols
  text: >-
    A cost must be paid in full, from what you hold. A cost in symbols counts the symbols on the cards, of
    any colour, and gives no change. A wild stands in for any activity, but a demand for a wild needs a wild.
    A cost in cards counts cards of any kind. Discarded cards move no marker.
  example: Five Fighting symbols can be paid with Gimli (2), Aragorn (2 wilds) and one Fighting card.
  box: base
  source: memory
  evidence: recalled
  related: [ring.events.who-pays, ring.hobbits.frodo, ring.corruption.cannot-pay]
  words: [discard, payment, overpay, partial payment, substitute, double symbol]
  asks:
    - Can I discard a joker instead of the required symbol?
    - Does a card with two symbols count as two for an event?
    - Can feature cards be discarded for events?
    - Can I discard yellow cards?
    - Does colour matter when discarding?
    - Can we pay only part of a cost?
    - Do I get change when I overpay with a double card?
    - Do discarded cards move the markers?
    - Does "discard cards" mean cards or symbols?

- id: ring.events.declining
  title: Declining a cost
  text: >-
    Where an event offers a cost or a penalty, the players may take the penalty even if they could pay. Nobody
    can be made to volunteer. If the players cannot agree, the active player decides.
  reading: This is confirmed for Bag End. We apply it to every event.
  box: base
  source: rules
  evidence: reported
  related: [ring.events.who-pays, ring.corruption.cannot-pay, ring.stops.bag-end]
  words: [refuse, voluntary, optional, otherwise, disagree, argument, final say]
  asks:
    - Do we have to pay if we can?
    - Can I choose to roll instead of discarding?
    - Who decides when we disagree?
    - May we take the penalty on purpose?
    - Can we accept the bad outcome to save our cards?
    - Can I take the roll although I hold the card that is asked for?

- id: ring.events.interrupt
  title: Acting before an event
  text: >-
    After a sundial is revealed and before the event marker moves, players may still put on the Ring, call
    Gandalf or play yellow cards. If that completes the main line, the scenario ends without the event.
  reading: A single effect, such as a move of 3 steps, cannot be interrupted halfway.
  box: base
  source: designer
  evidence: reported
  related: [ring.yellow-cards.play, ring.gandalf.call, ring.the-ring.wear]
  words: [timing, interrupt, react, respond, last moment, in response]
  asks:
    - Can we use the Ring after a sundial is drawn?
    - Can we act before the event happens?
    - Can we finish the board to avoid an event?
    - Can a card be played in the middle of an effect?
    - Is it too late to call Gandalf once the event tile is turned over?
  cases:
    - situation: A sundial is revealed, and the next event would be fatal.
      ruling: >-
        Before the event marker moves, players may use the Ring, Gandalf or yellow cards, and may even finish
        the main line.
      evidence: reported

- id: ring.events.bree
  title: The events of Bree
  text: >-
    1. Barrow-Downs: reveal 3 foes; the active player may roll to defeat any 2 foes or take Tom Bombadil.

    2. Prancing Pony Inn: the bearer may give up a Ring token for Gandalf's Letter.

    3. Nazgûl Strike at Bree: with Hiding complete, the active player takes Bill the Pony; otherwise Sauron
    moves 1 for each Hiding space still to go.

    4. Nazgûl Attack at Weathertop: each player gives up 1 Fighting symbol and 1 shield, or rolls.

    5. Knife in the Dark: the bearer gives up a Ring token and rolls, or Sauron moves 2.

    6. Flight to the Ford: the group discards 7 Travelling symbols, or Sauron moves 3.
  reading: Events 2 and 3 are doubtful. Where your board differs, it is right.
  box: friends-and-foes
  source: redrawing
  evidence: single-source
  related: [ring.events.who-pays, ring.foes.reveal, ring.yellow-cards.friends-and-foes]
  words: [Bree, Barrow-Downs, Prancing Pony, Weathertop, Knife in the Dark, Flight to the Ford, Tom Bombadil]
  asks:
    - What are the events in Bree?
    - How do we get Tom Bombadil?
    - What happens at Weathertop?
    - How does Barrow-Downs work?

- id: ring.events.moria
  title: The events of Moria
  text: >-
    1. Speak Friend and Enter: the group discards 1 Friendship and 1 wild, or Sauron moves 1.

    2. Watcher in the Water: each player discards 1 Hiding or rolls.

    3. Stone in the Well: turn up a Hobbit card; the active player discards 2 symbols of that kind and takes
    Pipe, or Sauron moves 1 and the next event follows.

    4. Trapped!: unless Travelling and Hiding are complete, Sauron moves 2 and the bearer rolls.

    5. Orcs Attack: the group discards 5 Fighting, or Sauron moves 2.

    6. Fly You Fools!: one player takes 3 steps toward the dark, or everyone rolls.
  box: base
  source: components
  evidence: printed
  related: [ring.events.who-pays, ring.events.paying, ring.journey.skip-moria]
  words: [Moria, mines, Balrog, Speak Friend and Enter, Watcher in the Water, Stone in the Well, Trapped,
    Fly You Fools, Pipe]
  asks:
    - What are the events in Moria?
    - How does Stone in the Well work?
    - What happens in Fly You Fools?
    - How do we get the Pipe?
    - What happens with the Balrog?
  cases:
    - situation: Nobody pays for Stone in the Well.
      ruling: Sauron moves 1 step, and Trapped! happens at once.
      evidence: printed

- id: ring.events.isengard
  title: The events of Isengard
  text: >-
    1. Escape from the Orcs: the active player discards 2 Fighting and rolls to take Treebeard, or Sauron moves
    1.

    2. White Figures in Fangorn Forest: the active player may turn up Hobbit cards to win Gandalf the White,
    paying 2 matching symbols for each miss.

    3. Saruman's Forces: with Travelling complete, the active player takes Pipe-weed; with neither side line
    complete, the next event follows.

    4. Voice of Saruman: each player pays 2 shields or rolls.

    5. Battle of the Spells: players roll in turn until a blank comes; a wild cancels a result.

    6. Saruman: the group meets the printed cost or loses the game.
  reading: Events 2, 3 and 6 are not fully known to us. Read them on your board.
  box: friends-and-foes
  source: redrawing
  evidence: single-source
  related: [ring.journey.uruk-hai, ring.ending.isengard-lost, ring.events.who-pays]
  words: [Isengard, Fangorn, Escape from the Orcs, White Figures, Voice of Saruman, Battle of the Spells,
    Treebeard, Gandalf the White, Ents]
  asks:
    - What are the events in Isengard?
    - How does Battle of the Spells work?
    - How do we get Gandalf the White?
    - What does Voice of Saruman cost?

- id: ring.events.helms-deep
  title: The events of Helm's Deep
  text: >-
    1. Wormtongue Unmasked: one player discards 1 Friendship and 1 Fighting, or the board's remaining feature
    cards are lost.

    2. Riders of Rohan: with Friendship complete, the active player takes that card; otherwise Sauron moves 1
    and the bearer rolls.

    3. Orcs Attack the Gate: with the first half of Travelling complete, everyone draws 1 card; otherwise Sauron
    moves 2.

    4. Fire of Orthanc: turn up a Hobbit card; the active player discards 2 symbols of that kind, or everyone
    rolls.

    5. Orcs Storm Forward: the group gives up a Heart, a Sun and a Ring token, or Sauron moves 2.

    6. Orcs Conquer Helm's Deep: Sauron moves 2, and unless Travelling is complete the bearer rolls twice.
  box: base
  source: components
  evidence: printed
  related: [ring.events.who-pays, ring.events.paying, ring.journey.skip-helms-deep]
  words: [Helms Deep, Wormtongue, Riders of Rohan, Orcs Attack the Gate, Fire of Orthanc, Orcs Storm Forward,
    Orcs Conquer]
  asks:
    - What are the events in Helm's Deep?
    - What happens if we fail Wormtongue?
    - How does Fire of Orthanc work?
    - What is the first part of the Travelling line?
  cases:
    - situation: The last event of Helm's Deep comes with the Travelling line complete.
      ruling: Sauron still moves 2 steps. Only the two rolls are avoided.
      evidence: printed

- id: ring.events.shelobs-lair
  title: The events of Shelob's Lair
  text: >-
    1. Gollum: the group may pay 7 shields; then the active player takes Gollum and the others draw 2 cards
    each.

    2. Faces of the Dead: each player discards 1 wild or pays 3 shields.

    3. The Forbidden Pool: one player pays 5 shields and everyone draws 1 card, or Sauron moves 2.

    4. The Lord of the Nazgûl Searches for the Ring: turn up a Hobbit card; the bearer discards 3 symbols of
    that kind and steps 1 toward the light, or everyone rolls.

    5. Shelob Appears: the active player rolls twice, or Sauron moves 2.

    6. Shelob Attacks: the group discards 7 Fighting, or Sauron moves 3.
  box: base
  source: components
  evidence: printed
  related: [ring.cards.gollum, ring.corruption.cannot-pay, ring.journey.skip-shelob]
  words: [Shelob, spider, Faces of the Dead, Dead Marshes, Forbidden Pool, Shelob Appears, Shelob Attacks]
  asks:
    - What are the events in Shelob's Lair?
    - How do we get Gollum?
    - How does Faces of the Dead work?
    - What does the Forbidden Pool cost?

- id: ring.events.mordor
  title: The events of Mordor
  text: >-
    1. Sam Saves Frodo: each player may pay 3 shields to draw 2 cards or step 1 toward the light.

    2. Lord of the Nazgûl Attacks: a player discards Éowyn and everyone draws 1 card, or everyone rolls.

    3. Battle of the Pelennor Fields: each player gives up a Heart, or rolls and discards 2 cards.

    4. Mouth of Sauron: each player gives up a Sun, or rolls and discards 2 cards.

    5. Surrounded by Dark Forces: the group discards 7 cards, or Sauron moves 3.

    6. The Ring Is Mine!: the game is lost.
  box: base
  source: components
  evidence: printed
  related: [ring.ending.last-event, ring.mount-doom.attempt, ring.events.who-pays]
  words: [Mordor, Sam Saves Frodo, Witch-king, Éowyn, Pelennor Fields, Mouth of Sauron, Surrounded by Dark
      Forces]
  asks:
    - What are the events in Mordor?
    - What is Éowyn needed for?
    - What are Hearts and Suns good for in Mordor?
    - How does Mouth of Sauron work?
