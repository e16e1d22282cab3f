- id: thrones.three-players.overlay
  title: The three-player overlay
  box: three-players
  source: clash-of-kings
  at: Variante Neun
  evidence: printed
  text: >-
    Turn the six-player track overlay over and lay it on the influence tracks. It changes how many starred orders
    each place at the King's Court allows, so that this track matters more. Nothing else changes.
  reading: >-
    The numbers on the overlay were not seen. We suggest the second edition's 3, 2 and 1: confirm them at set-up.
  related: [thrones.tracks.kings-court, thrones.setup.fewer-players]
  words: [3 players, revised three-player game, three player variant, stars, variant 9]
  asks:
    - What does the three player variant change?
    - How many stars do we get with three players?
    - Where is the 3 player overlay?
    - What is on the back of the influence overlay?
