# The base tiles and the die were read from pictures of the printed pieces. For the other two boxes the effects are the
# player aid's and only the totals are known; a table that fills in `copies` gets exact odds.
tiles_in_box: {base: 23, sauron: 4, dark-tiles: 23}

tiles:
  friendship: {glyph: friendship, activity: friendship, copies: {base: 3}}
  travelling: {glyph: travelling, activity: travelling, copies: {base: 3}}
  hiding: {glyph: hiding, activity: hiding, copies: {base: 3}}
  fighting: {glyph: fighting, activity: fighting, copies: {base: 3}}
  sundial: {glyph: sundial, copies: {base: 6}, perhaps_in: [dark-tiles], effects: [{step: event}]}
  ring-bearer-corruption:
    glyph: ring-bearer-corruption
    copies: {base: 2}
    perhaps_in: [dark-tiles]
    effects: [{step: corrupt, who: bearer}]
  two-corruption-or-sauron:
    glyph: two-corruption-or-sauron
    copies: {base: 1}
    perhaps_in: [dark-tiles]
    effects: [{step: demand, who: one, then: [{step: corrupt, count: 2}], otherwise: [{step: sauron}]}]
  three-cards-or-event:
    glyph: three-cards-or-event
    copies: {base: 1}
    perhaps_in: [dark-tiles]
    effects: [{step: demand, who: group, cost: {cards: 3}, otherwise: [{step: event}]}]
  card-token-shield-or-event:
    glyph: card-token-shield-or-event
    copies: {base: 1}
    perhaps_in: [dark-tiles]
    effects: [{step: demand, who: group, cost: {cards: 1, tokens: {any: 1}, shields: 1}, otherwise: [{step: event}]}]
  activate-sauron:
    glyph: activate-sauron
    perhaps_in: [sauron]
    effects: [{step: tile-activation, who: active}]
  activate-sauron-or-sauron-moves:
    glyph: activate-sauron-or-sauron-moves
    perhaps_in: [sauron]
    effects: [{step: demand, who: active, then: [{step: tile-activation}], otherwise: [{step: sauron}]}]
  symbols-or-event:
    glyph: symbols-or-event
    perhaps_in: [dark-tiles]
    effects: [{step: demand, who: group, cost: {as_shown: true}, otherwise: [{step: event}]}]
  two-cards-or-sauron:
    glyph: two-cards-or-sauron
    perhaps_in: [dark-tiles]
    effects: [{step: offer-cards, count: 2, otherwise: [{step: sauron}]}]
  ring-bearer-penalty:
    glyph: ring-bearer-penalty
    perhaps_in: [dark-tiles]
    effects:
      - step: choose
        who: bearer
        name: as-shown
        options: {dot: [{step: corrupt}], card: [{step: card-symbol}], both: [{step: corrupt}, {step: card-symbol}]}

die:
  blank: {glyph: blank, symbols: 0}
  one-dot: {glyph: one-dot, symbols: 1, effects: [{step: corrupt, count: 1}]}
  two-dots: {glyph: two-dots, symbols: 2, effects: [{step: corrupt, count: 2}]}
  three-dots: {glyph: three-dots, symbols: 3, effects: [{step: corrupt, count: 3}]}
  two-cards: {glyph: two-cards, symbols: 2, effects: [{step: card-symbol, count: 2}]}
  eye: {glyph: eye, symbols: 1, effects: [{step: sauron}]}

# What a table can tap for a Sauron card. Which cards exist, and how far they send the Rider, is unknown.
sauron_symbols:
  one-dot: {glyph: one-dot, effects: [{step: corrupt, count: 1}]}
  two-dots: {glyph: two-dots, effects: [{step: corrupt, count: 2}]}
  three-dots: {glyph: three-dots, effects: [{step: corrupt, count: 3}]}
  one-card: {glyph: one-card, effects: [{step: card-symbol}]}
  life-token: {glyph: life-token, effects: [{step: charge, cost: {tokens: {any: 1}}}]}
  discard-ring: {glyph: discard-ring, effects: [{step: charge, cost: {tokens: {ring: 1}}}]}
  eye: {glyph: eye, effects: [{step: sauron}]}
  rider-1: {glyph: black-rider, effects: [{step: rider, count: 1}]}
  rider-2: {glyph: black-rider, effects: [{step: rider, count: 2}]}
  rider-3: {glyph: black-rider, effects: [{step: rider, count: 3}]}
  rider-4: {glyph: black-rider, effects: [{step: rider, count: 4}]}
  rider-5: {glyph: black-rider, effects: [{step: rider, count: 5}]}
  rider-6: {glyph: black-rider, effects: [{step: rider, count: 6}]}

resources:
  resource-card: {glyph: resource-card, effects: [{step: resource-card}]}
  draw-three: {glyph: draw-three, effects: [{step: draw, count: 3}]}
  three-shields: {glyph: three-shields, effects: [{step: shields, count: 3}]}
  heal-two: {glyph: heal-two, effects: [{step: heal, count: 2}]}
