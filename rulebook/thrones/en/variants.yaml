- id: thrones.variants.combine
  title: Choosing variants
  box: base
  source: clash-of-kings
  at: Gebrauch der Erweiterung
  evidence: printed
  text: >-
    A Clash of Kings is a set of nine options: House Martell, new house cards, fortifications, siege engines,
    ports, one-time orders, open Westeros cards, random house cards and a revised three-player game. Use any of
    them, in any mix. Martell is meant for six players, and the revised three-player game for three.
  related: [thrones.martell.setup, thrones.three-players.overlay, thrones.house-cards.new-set]
  words: [expansion, modules, optional rules, mix and match, compatible, together]
  asks:
    - Can we combine the expansion's variants?
    - Do we have to use everything in A Clash of Kings?
    - Can we play with ports but without siege engines?
    - What does the expansion add?
    - Can the expansion be used with fewer than six players?
