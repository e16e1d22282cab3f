- id: ring.journey.route
  title: The route
  text: >-
    The journey runs through Bag End, Rivendell, Moria, Lothlórien, Helm's Deep, Shelob's Lair and Mordor.
    Friends & Foes adds Bree after Bag End and Isengard after Lothlórien, and lets the group skip some boards.
    Bag End, Rivendell and Lothlórien are stops on the master board; every other place is a scenario with
    its own board.
  reading: 'The French aid lists Moria as a stop on the master board. That is a slip: Moria is a scenario.'
  box: base
  source: aid
  at: Parcours de la Communauté
  evidence: printed
  related: [ring.stops.bag-end, ring.journey.skip-moria, ring.journey.skip-helms-deep, ring.journey.skip-shelob]
  words: [order of boards, locations, path, itinerary, sequence of scenarios, next place, safe havens]
  asks:
    - In what order are the boards played?
    - What comes after Moria?
    - Where does Isengard fit in?
    - When is Bree played?
    - How many scenarios are there?
    - Is Moria a scenario or a stop?
    - Which board do we play first?
    - Where do we go next?

- id: ring.journey.skip-moria
  title: Skipping Moria and Lothlórien
  text: >-
    If no foe is on display after Rivendell, the group may skip Moria, and with it Lothlórien. The Ring-bearer
    may then take a roll; if he does, he gives each player 1 Lothlórien card. Then 4 foes are revealed, and
    play goes on in Isengard.
  reading: >-
    The bearer chooses the cards. A skipped scenario has no life-token check, no new bearer and no card draws.
  box: friends-and-foes
  source: aid
  at: Parcours de la Communauté
  evidence: printed
  related: [ring.journey.route, ring.foes.reveal, ring.stops.lothlorien]
  words: [skip, bypass, avoid, shortcut, jump, leave out, Lorien, mines]
  asks:
    - Can we skip Moria?
    - Do we still get Lothlórien cards if we bypass Moria?
    - How many foes appear when we skip Moria?
    - Can we skip Moria but visit Lothlórien?
    - Does the Ring change hands when a board is skipped?

- id: ring.journey.skip-helms-deep
  title: Skipping Helm's Deep
  text: >-
    If no foe is on display after Isengard, the group may skip Helm's Deep. Then 4 foes are revealed, and
    play goes on in Shelob's Lair. The cards of Helm's Deep, Shadowfax among them, cannot be won any more.
  box: friends-and-foes
  source: aid
  at: Parcours de la Communauté
  evidence: printed
  related: [ring.journey.uruk-hai, ring.journey.route, ring.foes.reveal]
  words: [skip, bypass, avoid, shortcut, jump, leave out, Helms Deep]
  asks:
    - Can we skip Helm's Deep?
    - What does it cost to bypass Helm's Deep?
    - May we skip Helm's Deep with a foe still out?
    - How many foes come after skipping Helm's Deep?

- id: ring.journey.skip-shelob
  title: Skipping Shelob's Lair
  text: >-
    The group may skip Shelob's Lair if no foe is on display and a player discards the Book or the Shadowfax
    card. Then 4 foes are revealed, and play goes on in Mordor. Book is won in Moria and Shadowfax in Helm's
    Deep.
  box: friends-and-foes
  source: aid
  at: Parcours de la Communauté
  evidence: printed
  related: [ring.journey.route, ring.foes.reveal, ring.cards.feature]
  words: [skip, bypass, avoid, shortcut, jump, leave out, Shelob, spider, Book, Shadowfax]
  asks:
    - Can we skip Shelob's Lair?
    - Which card do we need to bypass Shelob?
    - Why should we keep the Book or Shadowfax?
    - Can we go straight to Mordor?
    - Can we skip all three boards?
  cases:
    - situation: The group skipped Moria and Helm's Deep, and wants to skip Shelob's Lair too.
      ruling: It cannot, because it has had no chance to win Book or Shadowfax.
      evidence: printed

- id: ring.journey.uruk-hai
  title: "Saruman's Uruk-hai: leaving Isengard early"
  text: >-
    One Isengard event lets the group end Isengard at once and skip Helm's Deep, so that play goes on in Shelob's
    Lair.
  reading: >-
    The details come from a fan's redrawing, so check your board: it is the third event, both side lines must
    be complete, the group discards 12 Fighting symbols, and 4 foes are revealed.
  box: friends-and-foes
  source: aid
  at: Parcours de la Communauté
  evidence: printed
  related: [ring.events.isengard, ring.journey.skip-helms-deep]
  words: [Saruman's Forces, Uruk-hai event, twelve Fighting symbols, end Isengard early]
  asks:
    - How does the Saruman's Uruk-hai event work?
    - Can we end Isengard early?
    - What do 12 Fighting symbols buy in Isengard?
    - Which Isengard event skips Helm's Deep?
