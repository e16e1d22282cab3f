- id: ring.foes.reveal
  title: Revealing foes
  text: >-
    Foes come from a shuffled deck of 30. One appears when a turn's first tile is an activity, one for each
    card symbol on the die or a board (in place of a discard), and 4 when a board is skipped. Each new foe
    goes at the left end of the line. Foes stay from board to board, and once the deck is empty no more appear.
  reading: >-
    Discards written in words, and those on the two sundial tiles with items, remain discards. That foes stay from
    board to board is from memory.
  box: friends-and-foes
  source: expansion-rules
  evidence: reported
  related: [ring.turn.first-tile-foe, ring.foes.defeat, ring.foes.limit, ring.symbol.two-cards]
  words: [enemy, enemies, monsters, foe deck, foe line, row, spawn, appear, display]
  asks:
    - When do new foes appear?
    - On which side is a new foe placed?
    - Do foes carry over to the next board?
    - What if the foe deck runs out?
    - Do we start with any enemies?
    - Do we discard cards or reveal foes with the expansion?
    - Does the card symbol on the die mean foes now?
    - Do foes stay when a scenario ends?
  cases:
    - situation: A foe must be revealed, but the deck is empty.
      ruling: Nothing happens.
      evidence: single-source

- id: ring.foes.defeat
  title: Defeating foes
  text: >-
    During your turn you may defeat the leftmost foe, the newest, by paying the cost on its card, and repeat
    this as often as you can pay. That takes no action. You may also spend your action to defeat the leftmost
    foe for free. Only cards such as Fire Brand and Firestorm reach foes elsewhere in the line.
  reading: >-
    The active player pays alone. This is from memory. With a Sauron player, one fan's summary has fights wait
    until his minor activation is over.
  box: friends-and-foes
  source: aid
  at: Scénario
  evidence: printed
  related: [ring.foes.costs, ring.foes.trophies, ring.turn.actions, ring.gandalf.foes-cards]
  words: [kill, fight, beat, slay, attack, remove, get rid of, enemy, enemies, leftmost]
  asks:
    - How do I kill a foe?
    - How many enemies can I defeat in one turn?
    - Can I choose which foe to fight?
    - Can other players help pay for a foe?
    - Can I defeat a foe without paying?
    - Does killing a foe use my action?
    - Must foes be defeated in order?
    - Can I attack foes on another player's turn?
    - Can I kill a foe and still play cards?
  cases:
    - situation: A player wants to pay for a cheap foe in the middle of the line.
      ruling: He cannot. Only the leftmost can be fought, unless a card says "any".
      evidence: printed

- id: ring.foes.costs
  title: What each foe costs
  text: >-
    • Wilds: Dead Faces 1, Old Man Willow 2, Barrow Wights 3.

    • Two symbols: Lagduf Fighting, Muzgash Travelling, Snaga Friendship, Spiders of Mirkwood Hiding.

    • Cards: Gorbag's Company 1 grey, Grishnákh 1 yellow, Uglúk 2 white, Gothmog all.

    • Life tokens: Southrons 1, Easterlings 2, Corsairs of Umbar 3, Dunlendings a Heart, Crebain a Sun, Haradrim
    a Ring, Variags of Khand 2 Rings.

    • Shields: Hill-Trolls 2, Cave-Trolls 3, Mountain-Trolls all.

    • Steps toward the dark: Wolves 1, Wolf Riders 2, Wargs 3.

    • A roll: Shagrat's Patrol, Morgul Rats, Olag-hai, Uruk-hai.

    • Orcs of the Red Eye: Sauron moves 1.

    • Orcs of the White Hand: an unused Gandalf card leaves the game.
  box: friends-and-foes
  source: components
  evidence: printed
  related: [ring.foes.defeat, ring.events.paying, ring.foes.black-gate]
  words: [foe list, enemy cards, price, troll, orc, warg, Gothmog, Olog-hai]
  asks:
    - What does this foe cost?
    - Can I defeat Gothmog with no cards?
    - Can I beat the Mountain-Trolls without shields?
    - Do Orcs of the White Hand cost shields?
  cases:
    - situation: A player with no cards faces Gothmog, or one with no shields the Mountain-Trolls.
      ruling: The foe is defeated for nothing.
      evidence: printed

- id: ring.foes.trophies
  title: Defeated foes
  text: >-
    Keep each foe that you defeat face down in front of you. Each adds 1 point to the group's final score,
    win or lose. The red shield on its card shows that point, and cannot be spent.
  reading: That the red shield cannot be spent is from memory.
  box: friends-and-foes
  source: aid
  at: Notes générales
  evidence: printed
  related: [ring.foes.defeat, ring.score.other]
  words: [trophy, killed enemies, beaten foes, red shield]
  asks:
    - Where do defeated foes go?
    - Are killed enemies worth points?
    - Can I spend the red shield on a foe card?
    - Who keeps a beaten foe?

- id: ring.foes.limit
  title: The limit of eight foes
  text: >-
    Count the foes on display at the end of each turn: 7 or fewer is safe, 8 or more loses the game. During
    a turn there may be any number. The count is not made at the stops on the master board.
  reading: >-
    The count is also made after the turn that ends a scenario, except in Mordor. A table option waives that
    count.
  box: friends-and-foes
  source: aid
  at: Scénario
  evidence: printed
  related: [ring.ending.eight-foes, ring.foes.defeat, ring.foes.reveal]
  words: [too many enemies, maximum foes, 8 foes, eight, foe check]
  asks:
    - How many foes can be out at once?
    - Do we lose immediately when the eighth foe appears?
    - When is the number of enemies checked?
    - Does the foe limit apply in Rivendell?
    - Can we go above seven foes during a turn and kill some before it ends?
  cases:
    - situation: Nine foes are on display in the middle of a turn.
      ruling: Nothing is lost yet. They are counted when the turn ends.
      evidence: printed
    - situation: A roll at Rivendell brings out an eighth foe.
      ruling: The game goes on, because the limit is not checked at a stop.
      evidence: printed

- id: ring.foes.black-gate
  title: The Black Gate
  text: >-
    This optional card makes the military victory harder. When the last foe of the deck is revealed, all defeated
    foes whose cost is a black square, black dots or the eye are shuffled into a new deck, which must be beaten
    too. There are 8 such foes; any that are still on display stay where they are.
  reading: >-
    For the score we count the foes held at the end, so none counts twice. A table option counts every defeat.
  box: friends-and-foes
  source: components
  evidence: printed
  related: [ring.ending.all-foes-defeated, ring.foes.costs]
  words: [Black Gate, promo card, variant, black symbol, second foe deck]
  asks:
    - How does the Black Gate card work?
    - Which foes come back?
    - How can we make the military victory harder?
    - Do foes beaten twice score twice?
  cases:
    - situation: With the Black Gate, Wargs is still on display when the last foe is revealed.
      ruling: It stays. Only defeated foes with a black symbol form the new deck.
      evidence: printed
