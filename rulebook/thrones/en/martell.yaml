- id: thrones.martell.setup
  title: Setting up for six
  box: martell
  source: clash-of-kings
  at: Variante Eins
  evidence: printed
  text: >-
    House Martell, in orange, is the sixth house and is meant only for games of six. Lay the southern overlay
    on the bottom third of the map and the six-place overlay on the influence tracks. Deal the six new start cards,
    because the starting positions differ from the base game's.
  related: [thrones.martell.sunspear, thrones.martell.victory, thrones.variants.combine]
  words: [six players, 6 players, sixth player, Dorne, overlay, orange, start cards, variant 1]
  asks:
    - How do we set up a six player game?
    - Can I play Martell with five players?
    - Where does the map overlay go?
    - Which start cards do we use with 6?
    - What changes when Martell is in the game?

- id: thrones.martell.sunspear
  title: No neutral force in Sunspear
  box: martell
  source: clash-of-kings
  at: Variante Eins
  evidence: printed
  text: >-
    With six players Sunspear belongs to Martell, so its neutral force token stays in the box. King's Landing
    and the Eyrie keep theirs.
  related: [thrones.martell.setup, thrones.neutral.forces]
  words: [six players, neutral army, neutral token, Dorne]
  asks:
    - Do we use the Sunspear neutral token with six players?
    - Is there a neutral army in Sunspear when Martell plays?
    - Which neutral forces are used in a 6 player game?
    - Why is one neutral token left over?

- id: thrones.martell.victory
  title: Winning with six players
  box: martell
  source: clash-of-kings
  at: Variante Eins
  evidence: printed
  text: With six players, the first house to control six areas with a city or stronghold wins at once.
  related: [thrones.victory.instant, thrones.victory.final]
  words: [6 players, six castles, 6 castles, victory condition, win]
  asks:
    - How many castles do I need to win with six players?
    - Is it six or seven cities in a 6 player game?
    - Does the victory condition change with Martell?
    - How do you win a six-player game?
