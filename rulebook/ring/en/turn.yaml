- id: ring.turn.sequence
  title: The steps of a turn
  text: >-
    First reveal and resolve event tiles until one shows an activity. Then take one action. Last, discard the turn's
    cards and tiles. Each step is finished before the next begins; only yellow cards, Gandalf, the Ring, one-use
    powers and paying for foes can come in between. A Sauron player acts before the first tile, and with Friends &
    Foes the foes are counted at the very end.
  box: base
  source: aid
  at: Scénario
  evidence: printed
  related: [ring.turn.reveal, ring.turn.actions, ring.turn.discard, ring.turn.order]
  words: [turn structure, turn summary, phases, sequence of play, round, steps]
  asks:
    - How does a turn work?
    - What do I do on my turn?
    - Do I draw tiles before playing cards?
    - What is the order of the phases?
    - Can I play cards before revealing a tile?
    - Is the tile drawn before or after my action?

- id: ring.turn.order
  title: Whose turn it is
  text: >-
    Turns go clockwise, passing over eliminated hobbits. The player whose turn it is, the active player, reveals
    the tiles, takes the action and gets what the spaces give. The others can act only when an event asks
    them to, or with yellow cards, Gandalf and the Ring.
  reading: The direction comes from one fan's aid. The rest is from memory.
  box: base
  source: reviews
  evidence: single-source
  related: [ring.turn.first-player, ring.corruption.eliminated-player]
  words: [active player, current player, clockwise, next player, turn order, seating]
  asks:
    - Who is the active player?
    - Who plays next?
    - Does play go clockwise?
    - Can I play white or grey cards on someone else's turn?

- id: ring.turn.first-player
  title: The Ring-bearer goes first
  text: >-
    The Ring-bearer takes the first turn of every scenario, no matter who ended the last one. He is also the
    active player at Bag End, Rivendell and Lothlórien.
  box: base
  source: aid
  at: Notes générales
  evidence: printed
  related: [ring.turn.order, ring.scenario-end.bearer, ring.the-ring.bearer]
  words: [start player, starting player, first turn, begins, opens]
  asks:
    - Who goes first?
    - Who starts the next scenario?
    - Who is the active player on the master board?
    - Who takes the first turn on a new board?

- id: ring.turn.reveal
  title: Revealing event tiles
  text: >-
    Begin your turn by turning up the top event tile and resolving it. Keep going, one tile at a time, until
    a tile shows an activity: Friendship, Travelling, Hiding or Fighting. There is no limit, so one turn can
    bring several events.
  box: base
  source: aid
  at: Scénario
  evidence: printed
  related: [ring.turn.activity-tile, ring.turn.tile-mix, ring.events.interrupt, ring.turn.reject-tile]
  words: [story tile, draw tiles, flip, turn over, tile stack, bag, keep drawing]
  asks:
    - How many tiles do I draw?
    - When do I stop flipping tiles?
    - Do I draw another tile after an event?
    - Must I reveal a tile every turn?
    - Can several events happen in one turn?
    - Do I keep drawing tiles after a bad one?
    - Do I still get my action after an event?

- id: ring.turn.tile-mix
  title: The mix of event tiles
  text: >-
    The base game has 23 tiles: 3 of each of the four activities, 6 plain sundials, 2 that corrupt the Ring-bearer,
    and one each of "3 cards or the event", "card, token and shield or the event" and "2 steps or Sauron".
    A revealed tile stays out until the next scenario. A Sauron player adds 4 tiles, and the dark tiles add
    23.
  box: base
  source: components
  evidence: printed
  related: [ring.turn.reveal, ring.symbol.sundial, ring.turn.reject-tile]
  words: [story tiles, distribution, breakdown, odds, probability, count, good tiles, bad tiles]
  asks:
    - How many event tiles are there?
    - How many sundials are in the stack?
    - What are the odds of a bad tile?
    - How many activity tiles are there?
    - Can the event tiles run out?

- id: ring.turn.activity-tile
  title: Activity tiles
  text: >-
    An activity tile moves the marker of that activity 1 space, and the active player gets what the space
    gives. No more tiles are revealed this turn. If the board has no such line, or that line is complete,
    move the marker of any unfinished line instead.
  reading: The free choice of another line follows a fan's computer version and memory.
  box: base
  source: reviews
  evidence: single-source
  related: [ring.turn.reveal, ring.turn.advance, ring.turn.first-tile-foe]
  words: [missing line, finished track, completed line, no matching track, good tile]
  asks:
    - What if the tile shows an activity that is not on this board?
    - What if the tile's track is already finished?
    - Do I get the reward when a tile moves the marker?
    - Must I move the marker for an activity tile?
    - We drew an activity that has no track on this board, is the tile wasted?
    - Does the tile move the marker in addition to my cards?
  cases:
    - situation: A Friendship tile is revealed in Moria, which has no Friendship line.
      ruling: Move any unfinished line 1 space. No more tiles are revealed.
      evidence: single-source

- id: ring.turn.reject-tile
  title: Rejecting a tile
  text: >-
    With the 23 dark tiles mixed in, the active player may reject a revealed tile and turn up another, unless
    the tile before was rejected too. So the replacement must be resolved; the tile after it may be rejected
    again. Without the dark tiles no tile can be rejected.
  box: dark-tiles
  source: aid
  at: Scénario
  evidence: printed
  related: [ring.turn.reveal, ring.turn.first-tile-foe, ring.setup.boxes]
  words: [dark event tiles, dark tiles, black tiles, refuse, redraw, decline a tile, discard a tile, mulligan,
    veto]
  asks:
    - Can I refuse a tile and draw another?
    - How do the dark tiles work?
    - Can I reject two tiles in a row?
    - How often may I redraw in one turn?
    - Must I take the second tile?
  cases:
    - situation: A player rejects a tile and dislikes the next one too.
      ruling: It must be resolved. The one after it may be rejected again.
      evidence: printed

- id: ring.turn.first-tile-foe
  title: A foe for an activity on the first tile
  text: >-
    If the very first tile of your turn shows an activity, reveal 1 foe. An activity tile that follows any
    other tile brings no foe.
  reading: >-
    No ruling is known for a first tile that is rejected. The table decides whether its replacement counts
    as the first.
  box: friends-and-foes
  source: aid
  at: Scénario
  evidence: printed
  related: [ring.foes.reveal, ring.turn.reveal, ring.turn.reject-tile]
  words: [first tile, new foe, enemy, lucky draw]
  asks:
    - Does a foe appear if my first tile is an activity?
    - Do we reveal a foe every turn?
    - My second tile was the activity, does an enemy come?
    - Does a rejected tile count as the first tile?
  cases:
    - situation: The first tile is a sundial and the second an activity.
      ruling: No foe appears.
      evidence: printed
    - situation: The first tile is rejected, and its replacement is an activity.
      ruling: No ruling is known. The table decides whether a foe appears.
      evidence: our-reading

- id: ring.turn.actions
  title: One action a turn
  text: >-
    After the tiles, do exactly one of these: play 1 or 2 cards, draw 2 Hobbit cards, or move your hobbit
    1 step toward the light. With Friends & Foes you may instead defeat the leftmost foe for free, and with
    a Sauron player push the Black Rider back 3 spaces.
  box: base
  source: aid
  at: Scénario
  evidence: printed
  related: [ring.turn.play-cards, ring.corruption.heal, ring.foes.defeat, ring.black-rider.push-back]
  words: [options, choices, pass, rest, draw two cards, do nothing, instead of playing]
  asks:
    - What are my options after the tiles?
    - Can I play cards and draw in the same turn?
    - Do I have to play a card?
    - Can I pass?
    - How do I get more cards?
    - What can I do with an empty hand?
    - Can I do nothing on my turn?
    - Can I move back and also draw cards?
    - Can I draw one card and play one?
    - Can I draw two Hobbit cards instead of playing?

- id: ring.turn.play-cards
  title: Playing one or two cards
  text: >-
    As your action you may play 1 card, or 2 cards of which one is white and the other grey. Each moves the
    marker of its activity, and the two may move different lines. Feature cards count by their colour like
    Hobbit cards; yellow cards do not count at all. Only Pippin may play two of one colour.
  box: base
  source: aid
  at: Scénario
  evidence: printed
  related: [ring.turn.advance, ring.hobbits.pippin, ring.cards.wild, ring.yellow-cards.play]
  words: [white, grey, gray, same colour, same color, card limit, two whites, two greys]
  asks:
    - Can I play two cards of the same colour?
    - How many cards can I play per turn?
    - What is the difference between white and grey cards?
    - Can I play two white cards?
    - Must both cards go on the same track?
    - Can I play a single card?
    - Do the two cards have to be different colours?
    - Can I play a joker together with a white card?
    - Which of my two cards do I play first?
  cases:
    - situation: Merry plays two white cards.
      ruling: 'He may not: one must be white and one grey. Only Pippin is free of this.'
      evidence: printed

- id: ring.turn.advance
  title: Moving along an activity line
  text: >-
    A card moves its line's marker 1 space for each symbol on it. Every space entered takes effect, in order,
    for the active player: rewards and rolls alike. Steps beyond the end of a line are lost, and a card for
    a missing or complete line moves nothing.
  example: >-
    In Moria the marker is on 16 and you play a card with 2 Fighting symbols. You roll for 17, then take the
    shield on 18.
  box: base
  source: fan-version
  evidence: single-source
  related: [ring.turn.play-cards, ring.cards.wild, ring.the-ring.wear, ring.scenario-end.trigger]
  words: [activity track, advance, marker, double symbol, pass over, intermediate spaces, collect, overshoot,
    excess movement]
  asks:
    - Do I collect every space I move over?
    - How far does a card with two symbols move the marker?
    - Who gets the reward of a space?
    - Do I have to roll when passing a die space?
    - Can I move fewer spaces than the card shows?
    - Can I play a card on a finished track?
    - Do I get the tokens on spaces that I jump over or only where I land?
    - Does a double card trigger both spaces?
    - What happens when a side track reaches its end?
    - Do I pick up everything along the way?
    - A card with two symbols moves two spaces, do I get both?

- id: ring.turn.discard
  title: The end of a turn
  text: >-
    When your action is done, the cards that you played and the tiles that you revealed are discarded. You
    do not refill your hand. The tiles come back only with the next scenario.
  box: base
  source: aid
  at: Scénario
  evidence: printed
  related: [ring.cards.hobbit-deck, ring.foes.limit, ring.turn.sequence]
  words: [clean up, discard pile, used tiles, refill, replenish]
  asks:
    - Do I draw back up at the end of my turn?
    - Where do played cards go?
    - What happens to used tiles?
    - Do I refill my hand?
    - Do tiles go back into the stack after each turn?
