- id: ring.setup.overview
  title: The aim and the set-up
  text: >-
    The hobbits win or lose together: they carry the Ring to Mordor and destroy it before Sauron catches its
    bearer. To set up, put every hobbit on 0 of the corruption line and Sauron on 12 (or 15 or 10), shuffle
    the Hobbit cards, sort the feature cards by place, and lay out the Gandalf cards and the shields. Frodo
    takes the Ring, and play begins at Bag End.
  box: base
  source: rules
  evidence: reported
  related: [ring.journey.route, ring.turn.sequence, ring.ending.overview, ring.setup.players]
  words: [setup, goal, objective, cooperative, co-op, team, preparation, components, contents, master board]
  asks:
    - How do we set up the game?
    - What is the goal of the game?
    - Where do the hobbits start?
    - Is the game cooperative?
    - How do we begin?
    - Do we play against each other or against the game?

- id: ring.setup.players
  title: Players and their hobbits
  text: >-
    Two to five players each take one hobbit. Two players use Frodo and Sam; a third adds Pippin, a fourth
    Merry and a fifth Fatty. Frodo is the first Ring-bearer. The number of players changes nothing about the
    life tokens.
  reading: Choose your hobbits or deal them at random, as you like. The rule on life tokens is from memory.
  box: base
  source: rules
  evidence: reported
  related: [ring.setup.difficulty, ring.the-ring.bearer, ring.sauron.player]
  words: [player count, number of players, characters, character cards, two-player, solo, five players, starting
      Ring-bearer]
  asks:
    - How many people can play?
    - Which hobbits are used with three players?
    - Who starts with the Ring?
    - Can we choose our characters?
    - What changes in a two player game?
    - Can we play solo?
    - Does the game scale with more players?

- id: ring.setup.difficulty
  title: 'Difficulty: where Sauron starts'
  text: >-
    Sauron starts on 12 of the corruption line in the standard game, on 15 in the easy game and on 10 in the
    hard one. The choice does not depend on the number of players. For a first game with Friends & Foes, 15
    is advised.
  box: base
  source: reviews
  evidence: reported
  related: [ring.corruption.line, ring.setup.overview]
  words: [difficulty level, beginner, introductory, expert, easier, harder, starting position, start space]
  asks:
    - Where does Sauron start?
    - How do we make the game easier?
    - Does Sauron begin on 10, 12 or 15?
    - What is the hard mode?
    - Which level suits beginners?
    - The game is too hard, where should Sauron stand?
    - Does Sauron's start depend on the number of players?

- id: ring.setup.boxes
  title: The expansions, and mixing them
  text: >-
    Friends & Foes adds Bree, Isengard, 30 foes, 13 feature cards, 3 Gandalf cards and an ability card for
    each hobbit. Sauron adds an opposing player, the Black Rider and resource tokens. Its box also holds 23
    dark tiles, which need no Sauron player. The three can be used in any mix.
  box: base
  source: expansion-rules
  evidence: reported
  related: [ring.foes.reveal, ring.sauron.player, ring.turn.reject-tile]
  words: [expansion, add-on, module, variant, combine, Friends and Foes, F&F, compatible, Battlefields]
  asks:
    - Can we combine both expansions?
    - What does Friends & Foes add?
    - Can we use the dark tiles without a Sauron player?
    - What comes in the Sauron expansion?

- id: ring.setup.scenario
  title: Setting up a scenario board
  text: >-
    Put a marker on the start space of every activity line and the event marker above the first event. Shuffle
    all the event tiles face down, and lay out the life tokens and the board's feature cards. The line with
    the score numbers is the main line; the others are side lines. Every board offers 3 Hearts and 3 Suns,
    and all but Mordor 5 Ring tokens.
  box: base
  source: reviews
  evidence: reported
  related: [ring.turn.first-player, ring.scenario-end.clean-up, ring.turn.advance]
  words: [conflict board, activity track, main track, main activity line, side track, secondary line, cones,
    markers, new board]
  asks:
    - How do we set up a new scenario?
    - Which line is the main line?
    - Where does the event marker start?
    - How many life tokens are on a board?
    - Are there enough life tokens for everyone?

- id: ring.setup.table-talk
  title: Talking, showing and trading
  text: >-
    Players may say anything about their cards, but may not show them. There is no hand limit. Cards, life
    tokens and shields change hands only when a card or a rule says so, as Miruvor and the Council do.
  box: base
  source: memory
  evidence: recalled
  related: [ring.yellow-cards.rivendell, ring.cards.shields]
  words: [communication, discuss, open hands, secret, trade, swap, give, share, exchange, hand size, maximum
      hand, hand limit]
  asks:
    - Can we show each other our cards?
    - May I tell the others what I hold?
    - Is there a hand limit?
    - Can I give a card to another player?
    - Can we trade life tokens?
    - How many cards may I hold?
    - Can we play with open hands?
    - Are we allowed to discuss our cards?
    - Can I pass shields or tokens to a friend?
    - Can I give a spare Heart or Sun to another hobbit?
    - Can I give a card to another hobbit?

- id: ring.setup.editions
  title: Names in later editions
  text: >-
    The editions of 2010 and 2020 are essentially the same game under other names: Quest cards are Hobbit
    cards, Legendary cards are feature cards, Story tiles are event tiles, Conflict boards are scenario boards,
    and runes are shields. The cards were recoloured too. The expansions were made for the edition of 2000.
    Our names for cards, foes and events follow its English printing.
  box: base
  source: later-edition
  evidence: reported
  related: [ring.cards.hobbit-deck, ring.cards.feature, ring.cards.shields]
  words: [Fantasy Flight, FFG, Silver Line, anniversary edition, Kosmos, Hasbro, reprint, version, terminology,
    brown cards]
  asks:
    - What is different in the anniversary edition?
    - My edition uses other names, is it the same game?
    - Do the expansions fit the new edition?
    - Why are my cards brown?
