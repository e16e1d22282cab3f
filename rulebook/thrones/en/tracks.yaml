- id: thrones.tracks.iron-throne
  title: The Iron Throne track
  box: base
  source: summaries
  evidence: reported
  text: >-
    This track is the turn order. The house in first place holds the Iron Throne and decides every tie outside
    battle as it pleases, including ties in which it is involved.
  related: [thrones.round.turn-order, thrones.bidding.ties, thrones.combat.tie, thrones.symbol.throne]
  words: [influence track, first player, king, initiative, dominance token, start player]
  asks:
    - What does the Iron Throne do?
    - Who goes first?
    - What determines turn order?
    - What is the benefit of being king?
    - Which ties does the throne holder decide?
    - Does the throne holder have to be fair when breaking ties?

- id: thrones.tracks.fiefdoms
  title: The Fiefdoms track
  box: base
  source: summaries
  evidence: reported
  text: >-
    The house in first place holds the Valyrian Steel Blade. Every place matters, because a tied battle goes to
    whichever of the two houses stands higher on this track.
  reading: The battle tie-break follows the second edition.
  related: [thrones.combat.tie, thrones.blade.use]
  words: [influence track, fiefs, sword track, second track, dominance token]
  asks:
    - What is the Fiefdoms track for?
    - Who gets the Valyrian blade?
    - Why should I bid on fiefdoms?
    - What does the sword track do?

- id: thrones.tracks.kings-court
  title: The King's Court track
  box: base
  source: summaries
  evidence: reported
  text: >-
    The stars beside your place show how many starred orders you may use in a round. From first place down they
    are 3, 3, 2, 1 and 0. The house in first place also holds the Messenger Raven.
  reading: >-
    These numbers are confirmed for five players. With three or four we use the same printed track, and a sixth
    place has no star.
  related: [thrones.orders.stars, thrones.raven.swap, thrones.three-players.overlay]
  words: [influence track, raven track, star track, third track, court, dominance token]
  asks:
    - What is the King's Court track for?
    - Who gets the raven?
    - How many stars does fourth place get?
    - What do the stars on the influence track mean?
    - Can I use starred orders without holding the raven?
