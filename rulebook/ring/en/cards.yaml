- id: ring.cards.hobbit-deck
  title: The Hobbit cards
  text: >-
    The deck has 60 cards with one symbol each: 7 white and 5 grey of each of the four activities, and 12
    white wilds. Whenever a rule lets you draw cards, they come from this deck. When it runs out, shuffle
    its discards into a new deck.
  reading: The reshuffle follows a fan's computer version and memory.
  box: base
  source: components
  evidence: printed
  related: [ring.turn.play-cards, ring.turn.actions, ring.cards.feature]
  words: [Quest cards, draw pile, draw deck, reshuffle, empty deck, exhausted, composition]
  asks:
    - What happens when the Hobbit deck runs out?
    - Do we reshuffle the discard pile?
    - How many wild cards are in the deck?
    - What are Quest cards?
    - Are there grey jokers in the deck?
    - The draw pile is empty, what now?

- id: ring.cards.feature
  title: Feature cards
  text: >-
    Feature cards are the named people and things dealt at Rivendell and Lothlórien or won on the boards.
    They go into your hand. White and grey ones are played and discarded like Hobbit cards, and often show
    2 or 3 symbols; yellow ones have a text. Each is used once and then leaves the game.
  reading: That they are never shuffled back follows a fan's computer version and memory.
  box: base
  source: components
  evidence: printed
  related: [ring.stops.deal, ring.symbol.feature-card, ring.yellow-cards.play, ring.cards.gollum]
  words: [Legendary cards, special cards, allies, items, Aragorn, Gimli, Legolas, Boromir, Sting, Glamdring,
    Andúril, Arwen, Théoden, Éomer, Faramir, Ghân, Strider, Treebeard, Glorfindel, Barliman Butterbur, Farmer
    Maggot, Box of Earth, Bow, Elven Rope, Elven Cloak, Brooch, Ents, Army of the Dead]
  asks:
    - How do feature cards work?
    - Are used feature cards shuffled into the deck?
    - What are Legendary cards?
    - Can I keep a feature card for a later board?
    - Do feature cards count as white or grey?
    - Do special cards count against the white and grey limit?
    - Can I play a feature card on the turn that I get it?

- id: ring.cards.wild
  title: Playing a wild card
  text: >-
    A wild card moves any one activity line of your choice, by 1 space for each star. All the stars of one
    card go on the same line.
  box: base
  source: fan-version
  evidence: single-source
  related: [ring.symbol.wild, ring.hobbits.frodo, ring.events.paying]
  words: [joker, wildcard, split, divide, two stars, double joker]
  asks:
    - Can I split a double joker between two tracks?
    - Which line does a wild card move?
    - Can the two stars be used for different activities?
    - Can I play a wild on the main line?
    - Can a two-star card advance two different markers?
  cases:
    - situation: A player wants to split Aragorn's 2 wilds between two lines.
      ruling: That is not allowed. Both go on one line.
      evidence: single-source

- id: ring.cards.gollum
  title: The Gollum card
  text: >-
    Gollum is a white card with 3 wilds and a black square: whoever plays it must also roll the die. It is
    won in the first event of Shelob's Lair.
  reading: >-
    Whether discarding Gollum to pay a cost also forces the roll is not confirmed. It probably does, but the
    table decides.
  box: base
  source: components
  evidence: printed
  related: [ring.events.shelobs-lair, ring.cards.wild, ring.corruption.die]
  words: [Gollum, Sméagol, three stars]
  asks:
    - What does the Gollum card do?
    - Do I roll when I play Gollum?
    - Must I roll if I discard Gollum?
    - Why is there a black square on Gollum?
  cases:
    - situation: Gollum is discarded to pay a cost, not played.
      ruling: He probably still forces a roll. Agree at your table.
      evidence: recalled

- id: ring.cards.shields
  title: Shields
  text: >-
    Shields are won on the activity lines, in tokens worth 1, 2 or 3. They pay for Gandalf, for some events
    and for some foes, and those left over add to the score of a win. Each player keeps his own, from board
    to board; they are pooled only when a cost is asked of the group.
  reading: >-
    Costs count points, not tokens, so you may make change. That shields are kept between boards, and pooled only
    for the group, is from memory.
  box: base
  source: components
  evidence: printed
  related: [ring.gandalf.call, ring.score.ring-destroyed, ring.symbol.shield, ring.symbol.big-shield]
  words: [runes, rune tokens, shield points, currency, money, change, spend]
  asks:
    - What are shields for?
    - Can I give my shields to another player?
    - Can I make change for a 3 shield?
    - What are runes?
    - Are shields shared by the group?
    - Do shields carry over to the next board?
    - Are shields kept secret?

- id: ring.cards.special
  title: The One Ring and Watchful Peace cards
  text: >-
    These two optional cards from the Sauron box help the hobbits. Each is free and can be used once. One
    passes the Ring to another player during a scenario; the other moves Sauron back.
  reading: >-
    We take The One Ring to be the first and Watchful Peace the second. The distance and any conditions are not
    known to us: read the cards. One fan's summary allows them at any time. Sources differ on whether only the
    Ring-bearer plays them, so anybody may.
  box: sauron
  source: expansion-rules
  evidence: reported
  related: [ring.the-ring.bearer, ring.corruption.line]
  words: [special cards, optional cards, Watchful Peace, The One Ring card, handicap]
  asks:
    - What does Watchful Peace do?
    - What does The One Ring card do?
    - What are the two special cards in the Sauron box?
    - Is there a card that moves Sauron back?
