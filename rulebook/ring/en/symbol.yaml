- id: ring.symbol.friendship
  title: Friendship
  text: >-
    One of the four activities. On a card or a tile it moves the marker on the Friendship line; in an event
    it is a symbol to discard.
  look: Two pale hands in a handshake.
  box: base
  source: aid
  at: Symboles d'Activité
  evidence: printed
  related: [ring.turn.play-cards, ring.turn.activity-tile]
  glyph: friendship
  words: [handshake, two hands, shaking hands, clasped hands, friend, icon]
  asks:
    - What does the handshake mean?
    - What is the symbol with two hands?
    - What does Friendship look like?
    - What is the card with hands for?

- id: ring.symbol.travelling
  title: Travelling
  text: >-
    One of the four activities. On a card or a tile it moves the marker on the Travelling line; in an event
    it is a symbol to discard.
  look: Two bare legs striding, in green knee breeches.
  box: base
  source: aid
  at: Symboles d'Activité
  evidence: printed
  related: [ring.turn.play-cards, ring.turn.activity-tile]
  glyph: travelling
  words: [traveling, travel, walking, feet, foot, legs, boots, trousers, running, icon]
  asks:
    - What do the feet mean?
    - What is the symbol with walking legs?
    - What does Travelling look like?
    - What is the card with legs for?

- id: ring.symbol.hiding
  title: Hiding
  text: >-
    One of the four activities. On a card or a tile it moves the marker on the Hiding line; in an event it
    is a symbol to discard.
  look: A broad, leafy green tree with a short brown trunk.
  box: base
  source: aid
  at: Symboles d'Activité
  evidence: printed
  related: [ring.turn.play-cards, ring.turn.activity-tile]
  glyph: hiding
  words: [tree, bush, forest, hide, sneaking, stealth, icon]
  asks:
    - What does the tree mean?
    - What is the green bush symbol?
    - What does Hiding look like?
    - What is the card with a tree for?

- id: ring.symbol.fighting
  title: Fighting
  text: >-
    One of the four activities. On a card or a tile it moves the marker on the Fighting line; in an event
    it is a symbol to discard.
  look: A sword and an axe, crossed.
  box: base
  source: aid
  at: Symboles d'Activité
  evidence: printed
  related: [ring.turn.play-cards, ring.turn.activity-tile]
  glyph: fighting
  words: [crossed swords, weapons, axe, blades, combat, battle, icon]
  asks:
    - What do the crossed weapons mean?
    - What is the sword and axe symbol?
    - What does Fighting look like?
    - What is the card with swords for?

- id: ring.symbol.wild
  title: Wild
  text: >-
    A star counts as any one activity, whether it is played or discarded. When a cost shows the star itself,
    only a wild pays it.
  look: A yellow star with four long and four short points on a black diamond, like a compass rose.
  box: base
  source: aid
  at: Symboles d'Activité
  evidence: printed
  related: [ring.cards.wild, ring.events.paying, ring.hobbits.frodo]
  glyph: wild
  words: [joker, star, compass, wildcard, diamond, icon]
  asks:
    - What does the star mean?
    - What is the compass symbol?
    - What is a joker?
    - Can any card pay for a star?
    - What is the star on a card?

- id: ring.symbol.shield
  title: Shield
  text: The player who moves the marker onto this space takes 1 shield point.
  look: A small pointed shield, light blue on the left and darker blue on the right.
  box: base
  source: aid
  at: Symboles sur les scénarios
  evidence: printed
  related: [ring.cards.shields, ring.symbol.big-shield]
  glyph: shield
  words: [small shield, blue shield, rune, crest, coat of arms, icon]
  asks:
    - What does the small shield mean?
    - What is the blue symbol on the track?
    - What do I get on a shield space?
    - How much is a little shield worth?

- id: ring.symbol.big-shield
  title: Large shield
  text: >-
    The player who moves the marker onto this space takes one of the face-down shields at random. It is worth 1,
    2 or 3 points. There are 6, two of each value.
  look: The blue shield, much larger, filling its space.
  box: base
  source: aid
  at: Symboles sur les scénarios
  evidence: printed
  related: [ring.cards.shields, ring.symbol.shield]
  glyph: big-shield
  words: [big shield, face-down shield, hidden shield, random shield, large rune, icon]
  asks:
    - What does the big shield mean?
    - What is the large shield at the end of the track?
    - What are the face-down shields for?
    - How much is a hidden shield worth?

- id: ring.symbol.heal
  title: White circle
  text: Move your hobbit 1 step toward the light, away from Sauron.
  look: An empty circle with a thin black outline.
  box: base
  source: aid
  at: Symboles sur les scénarios
  evidence: printed
  related: [ring.corruption.heal, ring.symbol.heal-two]
  glyph: heal
  words: [white dot, empty circle, hollow circle, open circle, round, icon]
  asks:
    - What does the white circle mean?
    - What is the empty circle on the track?
    - What does a white dot do?
    - Which symbol heals?

- id: ring.symbol.heart
  title: Heart
  text: Take a Heart life token. It is one of the three kinds that you need at the end of a scenario.
  look: A tall red heart with a black outline.
  box: base
  source: aid
  at: Symboles sur les scénarios
  evidence: printed
  related: [ring.scenario-end.life-tokens, ring.symbol.life-token]
  glyph: heart
  words: [red heart, heart token, love, icon]
  asks:
    - What does the heart mean?
    - What is the red token for?
    - What do I get on a heart space?
    - How do I get a Heart?

- id: ring.symbol.sun
  title: Sun
  text: Take a Sun life token. It is one of the three kinds that you need at the end of a scenario.
  look: A yellow sun with a face and wavy rays.
  box: base
  source: aid
  at: Symboles sur les scénarios
  evidence: printed
  related: [ring.scenario-end.life-tokens, ring.symbol.life-token]
  glyph: sun
  words: [yellow sun, sun token, smiling face, sunshine, icon]
  asks:
    - What does the sun mean?
    - What is the yellow face with rays?
    - What do I get on a sun space?
    - How do I get a Sun?

- id: ring.symbol.ring
  title: Ring token
  text: >-
    Take a Ring life token, not the Ring itself. You need one at the end of a scenario, and whoever has the
    most becomes Ring-bearer.
  look: A plain gold ring seen at a slant.
  box: base
  source: aid
  at: Symboles sur les scénarios
  evidence: printed
  related: [ring.scenario-end.life-tokens, ring.scenario-end.bearer]
  glyph: ring
  words: [gold ring, golden band, ring space, yellow oval, icon]
  asks:
    - What does the ring symbol on the track mean?
    - Is a Ring token the same as the Ring?
    - What do I get on a ring space?
    - Why collect more than one Ring token?

- id: ring.symbol.feature-card
  title: Card space
  text: >-
    The player who moves the marker onto this space takes the feature card named there into his hand, if it
    is still available.
  look: A small arched picture, with the card's name underneath.
  box: base
  source: aid
  at: Symboles sur les scénarios
  evidence: printed
  related: [ring.cards.feature, ring.turn.advance]
  glyph: feature-card
  words: [picture, portrait, arch, named space, illustration, icon]
  asks:
    - What does the little picture on the track mean?
    - What happens on a space with a name?
    - Who gets the card shown on the board?
    - How do I get Shadowfax or Faramir?

- id: ring.symbol.roll
  title: Black square
  text: Roll the die and suffer the result. With a Sauron player, Sauron is activated instead.
  look: A solid black square.
  box: base
  source: aid
  at: Symboles sur les scénarios
  evidence: printed
  related: [ring.corruption.die, ring.sauron.activation]
  glyph: roll
  words: [black box, dark square, black cube, die symbol, dice space, ■, icon]
  asks:
    - What does the black square mean?
    - What is the black box on the track?
    - Which symbol means roll the die?
    - What happens on a die space?

- id: ring.symbol.eye
  title: The eye
  text: >-
    Sauron moves 1 step toward the light, and so toward the hobbits, for each eye shown. A very large eye
    on a board means that the game is lost.
  look: 'A black eye: a heavy lid with flicked ends over a round iris with a slit pupil.'
  box: base
  source: aid
  at: Faces du dé
  evidence: printed
  related: [ring.corruption.line, ring.corruption.elimination, ring.ending.last-event]
  glyph: eye
  words: [Eye of Sauron, eyeball, Sauron symbol, Sauron advances, die face, icon]
  asks:
    - What does the eye mean?
    - I rolled the eye, what happens?
    - What do two eyes in an event mean?
    - Which symbol moves Sauron?

- id: ring.symbol.one-dot
  title: One black dot
  text: Move your hobbit 1 step toward the dark. Wherever black dots appear, each is one step.
  look: One solid black dot.
  box: base
  source: aid
  at: Faces du dé
  evidence: printed
  related: [ring.corruption.die, ring.corruption.line]
  glyph: one-dot
  words: [black circle, black spot, pip, 1 dot, corruption symbol, die face, icon]
  asks:
    - What does a black dot mean?
    - I rolled one dot, what happens?
    - What are the black circles?
    - Which symbol is corruption?

- id: ring.symbol.two-dots
  title: Two black dots
  text: Move your hobbit 2 steps toward the dark. If Sam rolls this, he moves only 1.
  look: Two solid black dots.
  box: base
  source: aid
  at: Faces du dé
  evidence: printed
  related: [ring.corruption.die, ring.hobbits.sam]
  glyph: two-dots
  words: [2 dots, two spots, two pips, two black circles, die face]
  asks:
    - What do two dots mean?
    - I rolled two dots, what happens?
    - How far do I move for two spots?
    - What is the face with 2 pips?

- id: ring.symbol.three-dots
  title: Three black dots
  text: Move your hobbit 3 steps toward the dark. If Sam rolls this, he moves only 1.
  look: Three solid black dots.
  box: base
  source: aid
  at: Faces du dé
  evidence: printed
  related: [ring.corruption.die, ring.hobbits.sam]
  glyph: three-dots
  words: [3 dots, three spots, three pips, three black circles, die face]
  asks:
    - What do three dots mean?
    - I rolled three dots, what happens?
    - How far do I move for three spots?
    - What is the face with 3 pips?

- id: ring.symbol.two-cards
  title: Two cards
  text: >-
    Discard 2 cards of your choice. With Friends & Foes, reveal 2 foes instead, on the die and on the boards
    alike. The box in play decides which; it is never a choice.
  look: Two outlined rectangles, like playing cards.
  box: base
  source: aid
  at: Faces du dé
  evidence: printed
  related: [ring.corruption.cannot-pay, ring.foes.reveal, ring.hobbits.sam]
  glyph: two-cards
  words: [two rectangles, white boxes, 2 cards, two foes, foe space, die face, icon]
  asks:
    - What do the two rectangles mean?
    - I rolled the two cards, what happens?
    - Can I choose between discarding and revealing foes?
    - Do we still discard for the die with Friends & Foes?

- id: ring.symbol.blank
  title: Blank face
  text: Nothing happens. When the Ring is put on, this face moves the marker the full 4 spaces.
  look: A side of the die with nothing on it.
  box: base
  source: aid
  at: Faces du dé
  evidence: printed
  related: [ring.corruption.die, ring.the-ring.wear]
  glyph: blank
  words: [white side, empty side, plain, no symbol, die face]
  asks:
    - What does the blank side mean?
    - I rolled the empty face, what happens?
    - Is the white side of the die good?
    - Is there a safe roll?

- id: ring.symbol.resource-card
  title: Take a resource card
  text: >-
    Take the matching card into your hand. The 6 resource cards are used like feature cards. This is a face of
    the resource tokens.
  reading: The cards' texts are not known to us.
  look: Our sign is a card with a gem.
  box: sauron
  source: aid
  at: Autres symboles
  evidence: printed
  related: [ring.sauron.resource-tokens, ring.cards.feature]
  glyph: resource-card
  own_sign: true
  words: [resource card, matching card, token with a picture]
  asks:
    - What are resource cards?
    - How do I get a resource card?
    - What does a token showing a card give?
    - How is a resource card played?

- id: ring.symbol.draw-three
  title: Draw three cards
  text: Draw 3 Hobbit cards from the deck. This is a face of the resource tokens.
  look: Our sign is a fan of three cards with a green plus.
  box: sauron
  source: aid
  at: Autres symboles
  evidence: printed
  related: [ring.sauron.resource-tokens, ring.cards.hobbit-deck]
  glyph: draw-three
  own_sign: true
  words: [draw 3, three Hobbit cards, token with cards]
  asks:
    - What does the token with three cards give?
    - Which token lets me draw?
    - How many cards does the resource token give?
    - What does the fan of cards mean?

- id: ring.symbol.three-shields
  title: Three shields
  text: Take 3 shield points from the supply. This is a face of the resource tokens.
  look: Our sign is three blue shields.
  box: sauron
  source: aid
  at: Autres symboles
  evidence: printed
  related: [ring.sauron.resource-tokens, ring.cards.shields]
  glyph: three-shields
  own_sign: true
  words: [3 shields, shield with a 3, token with shields]
  asks:
    - What does the token with shields give?
    - What does a shield with a 3 mean?
    - How many shields does the resource token give?
    - What do three shields mean?

- id: ring.symbol.heal-two
  title: Two white circles
  text: >-
    Move your hobbit 2 steps toward the light. The symbol is on Gandalf's Healing card. It is also a face of the
    Sauron box's resource tokens.
  look: Two empty circles side by side.
  box: base
  source: aid
  at: Autres symboles
  evidence: printed
  related: [ring.corruption.heal, ring.gandalf.cards, ring.sauron.resource-tokens]
  glyph: heal-two
  words: [two white dots, 2 circles, double circle, heal two]
  asks:
    - What do two white circles mean?
    - What does the token with two circles give?
    - Which symbol heals two steps?
    - What are the circles on the Healing card?

- id: ring.symbol.black-rider
  title: Black Rider symbol
  text: The Black Rider moves as many spaces as the symbol shows, in the direction that he faces.
  look: Our sign is a hooded rider on a black horse.
  box: sauron
  source: aid
  at: Autres symboles
  evidence: printed
  related: [ring.black-rider.ride, ring.black-rider.meeting]
  glyph: black-rider
  own_sign: true
  words: [horse symbol, horseman icon, rider with a number]
  asks:
    - What does the horse symbol mean?
    - What is the number beside the rider?
    - How far does this card move the Rider?
    - What is the rider icon on a Sauron card?

- id: ring.symbol.life-token
  title: Any life token
  text: 'Give up 1 life token of your choice: a Heart, a Sun or a Ring.'
  reading: This is its look on a tile of the base game. On Sauron's cards it may differ.
  look: A plain green disc.
  box: base
  source: aid
  at: Autres symboles
  evidence: printed
  related: [ring.scenario-end.life-tokens, ring.symbol.card-token-shield-or-event, ring.sauron.cards]
  glyph: life-token
  words: [green circle, green dot, green disk, discard a life token, icon]
  asks:
    - What does the green circle mean?
    - Which token do I discard for the green disc?
    - What is the green dot?
    - Can I choose which life token to lose?

- id: ring.symbol.discard-ring
  title: Give up a Ring token
  text: Give up 1 Ring life token. The Ring itself stays with its bearer.
  reading: We take this to be a symbol of Sauron's cards.
  look: Our sign is a gold ring with a red minus.
  box: sauron
  source: aid
  at: Autres symboles
  evidence: printed
  related: [ring.sauron.cards, ring.symbol.ring]
  glyph: discard-ring
  own_sign: true
  words: [lose a Ring token, discard a Ring token, crossed-out ring]
  asks:
    - What does the ring on a Sauron card mean?
    - Can Sauron take my Ring token?
    - Does this symbol cost me the Ring?
    - Which symbol discards a Ring token?

- id: ring.symbol.one-card
  title: One card
  text: >-
    Discard 1 card. With Friends & Foes, reveal 1 foe instead. The box in play decides which; it is never
    a choice.
  reading: The look comes from a review of Friends & Foes. On Sauron's cards it may differ.
  look: One card-shaped rectangle.
  box: sauron
  source: aid
  at: Autres symboles
  evidence: printed
  related: [ring.sauron.cards, ring.foes.reveal, ring.symbol.two-cards]
  glyph: one-card
  words: [single rectangle, white box, 1 card, one foe, card symbol, icon]
  asks:
    - What does a single rectangle mean?
    - What is the card symbol on a Sauron card?
    - Does one card symbol reveal a foe?
    - What does the white rectangle do?

- id: ring.symbol.sundial
  title: Sundial tile
  text: >-
    The next event on the board happens. Afterwards, reveal another tile. The base game has 6 of these tiles.
  look: 'A sundial: a yellow fin over a curved scale with radiating lines.'
  box: base
  source: aid
  at: Tuiles Événement
  evidence: printed
  related: [ring.events.order, ring.events.interrupt, ring.turn.reveal]
  glyph: sundial
  words: [sun dial, clock, event symbol, sail, shark fin, yellow triangle, hourglass, icon]
  asks:
    - What does the sundial mean?
    - What is the tile that looks like a clock?
    - I drew a sundial, what happens?
    - Which tile triggers an event?

- id: ring.symbol.ring-bearer-corruption
  title: 'Tile: ring with a dot'
  text: >-
    The Ring-bearer moves 1 step toward the dark, whoever revealed the tile. Then reveal another tile. The
    base game has 2 of these.
  look: A gold ring with a black dot over its upper left.
  box: base
  source: aid
  at: Tuiles Événement
  evidence: printed
  related: [ring.the-ring.bearer, ring.turn.reveal]
  glyph: ring-bearer-corruption
  words: [Ring-bearer tile, ring and black circle, ring tile, Ring's influence]
  asks:
    - What does the tile with a ring and a black dot mean?
    - Who moves for the ring tile?
    - I drew the ring tile, what happens?
    - Which tile corrupts the Ring-bearer?

- id: ring.symbol.two-corruption-or-sauron
  title: 'Tile: the eye or two dots'
  text: >-
    Either one player volunteers to move 2 steps toward the dark, or Sauron moves 1 step. The steps cannot
    be shared. Then reveal another tile.
  look: A diagonal line, with the eye above it and two black dots below.
  box: base
  source: aid
  at: Tuiles Événement
  evidence: printed
  related: [ring.events.declining, ring.corruption.line]
  glyph: two-corruption-or-sauron
  words: [split tile, slash, eye and dots, volunteer]
  asks:
    - What does the tile with an eye and two dots mean?
    - Who takes the two steps on the eye tile?
    - Can two hobbits take one step each?
    - What is the tile with the diagonal line?

- id: ring.symbol.three-cards-or-event
  title: 'Tile: three cards or the event'
  text: >-
    The group discards any 3 cards, shared as it likes, or the next event happens. Then reveal another tile.
    This stays a discard with Friends & Foes.
  look: Three grey cards in a row above a sundial.
  box: base
  source: aid
  at: Tuiles Événement
  evidence: printed
  related: [ring.events.who-pays, ring.yellow-cards.rivendell, ring.symbol.sundial]
  glyph: three-cards-or-event
  words: [sundial with cards, three rectangles, 3 cards, clock with cards]
  asks:
    - What does the sundial with three cards mean?
    - Can we share the three cards for the tile?
    - Can we discard cards to prevent the event?
    - Does the three-card tile reveal foes?

- id: ring.symbol.card-token-shield-or-event
  title: 'Tile: card, token and shield or the event'
  text: >-
    The group gives up 1 card, 1 life token and 1 shield point, or the next event happens. The three may come
    from different players. Then reveal another tile.
  look: A grey card, a green disc and a blue shield above a sundial.
  box: base
  source: aid
  at: Tuiles Événement
  evidence: printed
  related: [ring.events.who-pays, ring.yellow-cards.rivendell, ring.symbol.sundial]
  glyph: card-token-shield-or-event
  words: [sundial with three items, clock with a shield, card circle shield]
  asks:
    - What does the sundial with a card, a circle and a shield mean?
    - Must one player pay the card, token and shield?
    - What if we have no life token for the tile?
    - What is the tile with three different things?

- id: ring.symbol.activate-sauron
  title: 'Tile: activate Sauron'
  text: Sauron is activated against the active player. Then reveal another tile.
  reading: >-
    We take this to be one of the 4 Sauron tiles, and the activation to be the full one. A table option makes it
    a minor one. One review says that these tiles are red.
  look: Our sign is a fiery eye on a black square.
  box: sauron
  source: aid
  at: Tuiles Événement
  evidence: printed
  related: [ring.sauron.activation, ring.turn.reveal]
  glyph: activate-sauron
  own_sign: true
  words: [Sauron tile, activation tile]
  asks:
    - What does the Sauron tile do?
    - Which tile activates Sauron?
    - Is the tile a full or a minor activation?
    - What are the four new tiles?

- id: ring.symbol.activate-sauron-or-sauron-moves
  title: 'Tile: activate Sauron or he moves'
  text: >-
    Either Sauron is activated against the active player, or Sauron moves 1 step toward the light. Then reveal
    another tile.
  reading: >-
    We take this to be one of the 4 Sauron tiles, the activation to be the full one, and the choice to be
    the hobbits'. A table option makes the activation a minor one.
  look: Our sign is a diagonal line, with the eye above it and a black square below.
  box: sauron
  source: aid
  at: Tuiles Événement
  evidence: printed
  related: [ring.sauron.activation, ring.symbol.eye]
  glyph: activate-sauron-or-sauron-moves
  own_sign: true
  words: [Sauron tile with a choice, eye or square]
  asks:
    - What does the Sauron tile with a choice do?
    - Who chooses between activation and moving Sauron?
    - What is the tile with an eye and a black square?
    - Can we move Sauron instead of activating him?

- id: ring.symbol.symbols-or-event
  title: 'Tile: symbols or the event'
  text: >-
    The group discards the activity symbols shown on the tile, or the next event happens. It is no activity
    tile, so reveal another afterwards.
  reading: We take this to be a dark tile. Read the symbols and their number on the tile.
  look: Our sign is three activity symbols above a sundial.
  box: dark-tiles
  source: aid
  at: Tuiles Événement
  evidence: printed
  related: [ring.events.paying, ring.turn.reject-tile]
  glyph: symbols-or-event
  own_sign: true
  words: [dark tile with activities, sundial with symbols]
  asks:
    - What does the sundial with activity symbols mean?
    - Does a dark tile with activity symbols move a marker?
    - Who discards the symbols on the dark tile?
    - Can jokers pay for the dark tile?

- id: ring.symbol.two-cards-or-sauron
  title: 'Tile: two cards or the eye'
  text: >-
    Either one player discards 2 cards, or Sauron moves 1 step. With Friends & Foes, revealing 2 foes takes
    the place of the discard. Then reveal another tile.
  reading: We take this to be a dark tile.
  look: Our sign is a diagonal line, with the eye above it and two cards below.
  box: dark-tiles
  source: aid
  at: Tuiles Événement
  evidence: printed
  related: [ring.symbol.two-cards, ring.turn.reject-tile]
  glyph: two-cards-or-sauron
  own_sign: true
  words: [dark tile with cards, eye and rectangles]
  asks:
    - What does the tile with an eye and two cards mean?
    - Who discards for the dark tile with two cards?
    - Can we reveal two foes instead of moving Sauron?
    - Can two players discard one card each for the eye tile?

- id: ring.symbol.ring-bearer-penalty
  title: 'Tile: a penalty for the Ring-bearer'
  text: >-
    The Ring-bearer suffers what the tile shows: a dot is 1 step toward the dark, and a card symbol is 1 card
    discarded (with Friends & Foes, 1 foe revealed). Then reveal another tile.
  reading: >-
    We take this to be a dark tile. Whether one tile shows both penalties is not known to us: apply what yours
    shows.
  look: Our sign is a gold ring above a black dot and a card.
  box: dark-tiles
  source: aid
  at: Tuiles Événement
  evidence: printed
  related: [ring.the-ring.bearer, ring.turn.reject-tile]
  glyph: ring-bearer-penalty
  own_sign: true
  words: [dark tile with a ring, ring and card, ring and rectangle]
  asks:
    - What does the dark tile with a ring mean?
    - What is the tile with a ring and a card?
    - Does the bearer discard for the dark ring tile?
    - Does the ring tile reveal a foe?
