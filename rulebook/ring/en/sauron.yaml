- id: ring.sauron.player
  title: Playing as Sauron
  text: >-
    One player is Sauron, against 2 to 5 hobbits, and wins if they lose. He starts with 2 hidden Sauron cards
    and 2 face-up Nazgûl cards. The Black Rider starts on 15, and the 4 Sauron tiles join the others in the
    bag. Sauron has no turn of his own: he acts when he is activated.
  box: sauron
  source: expansion-rules
  evidence: reported
  related: [ring.sauron.minor-activation, ring.sauron.activation, ring.black-rider.ride]
  words: [Dark Lord, evil player, opponent, villain, sixth player, one against all, Sauron set-up]
  asks:
    - How does the Sauron player win?
    - How many cards does Sauron start with?
    - Can we play with six?
    - Does Sauron get his own turn?
    - How do we set up the Sauron expansion?
    - Can someone play as the bad guy?

- id: ring.sauron.minor-activation
  title: Sauron's minor activation
  text: >-
    At the start of every hobbit's turn, before any tile, Sauron does one of three things: he plays a Sauron
    card on the active player, of which only one symbol applies; he draws 1 Sauron card; or he plays a Nazgûl
    card. The hobbit chooses the symbol.
  reading: >-
    One fan's summary adds that the hobbit must choose a symbol that he can meet in full, and that the Ring and
    the foes wait until Sauron has acted. The referee refuses none of these.
  box: sauron
  source: aid
  at: Scénario
  evidence: printed
  related: [ring.sauron.activation, ring.sauron.cards, ring.sauron.nazgul-cards]
  words: [small activation, partial activation, start of turn, one symbol]
  asks:
    - What does Sauron do at the start of each turn?
    - Who picks the symbol on the Sauron card?
    - What is a minor activation?
    - Does Sauron act before the tiles?
    - Can Sauron play a card on every hobbit's turn?
    - How many symbols count when Sauron plays at the start of a turn?
  cases:
    - situation: Sauron plays a card with three symbols at the start of a turn.
      ruling: Only one applies, and the hobbit chooses it.
      evidence: reported

- id: ring.sauron.activation
  title: Activating Sauron
  text: >-
    With a Sauron player, a black square activates Sauron in place of the roll. He does one of two things:
    he refills his hand to 6 cards, or he plays one Sauron card, of which every symbol applies. The die is
    still rolled for putting on the Ring.
  reading: >-
    The card hits the hobbit who would have rolled: two reports agree, though the French aid names the active
    player. That Sauron may discard before he refills comes from one play report.
  box: sauron
  source: aid
  at: Précision
  evidence: printed
  related: [ring.sauron.minor-activation, ring.sauron.cards, ring.symbol.roll, ring.hobbits.sam]
  words: [full activation, major activation, activate, instead of the die, refill to six, all symbols]
  asks:
    - What happens when Sauron is activated?
    - Do we still roll the die with a Sauron player?
    - Do all the symbols on the card apply?
    - When can Sauron draw up to six cards?
    - What replaces the die in the Sauron expansion?
    - How does Sauron get more cards?
    - Is the die used at all with the Sauron expansion?
  cases:
    - situation: Sauron wants to play a Nazgûl card at a black square.
      ruling: He may not. There he refills to 6 or plays a Sauron card.
      evidence: printed
    - situation: An event makes a hobbit other than the active player roll.
      ruling: Sauron's card hits that hobbit.
      evidence: reported

- id: ring.sauron.cards
  title: Sauron cards
  text: >-
    The 30 Sauron cards are held in secret, and each shows 1 to 3 symbols: steps toward the dark, giving up
    a card or a life token, moving Sauron, or moving the Black Rider. One symbol applies in a minor activation,
    and all of them in a full one. Sauron can play only a card that he holds.
  reading: >-
    A hobbit who cannot pay a symbol is not eliminated by it, and Belt, Mithril and Integrity work against a
    full activation as against a roll; table options change both. We know of no hand limit for Sauron. One
    review says that a symbol is worth up to 3 steps. One fan's summary lets hobbits play cards against a minor
    activation too, without saying which.
  box: sauron
  source: reviews
  evidence: reported
  related: [ring.sauron.activation, ring.sauron.minor-activation, ring.black-rider.ride]
  words: [Sauron deck, Sauron's hand, hidden cards]
  asks:
    - What is on the Sauron cards?
    - Does Sauron have a hand limit?
    - What if I cannot pay a symbol on a Sauron card?
    - Does Mithril work against a Sauron card?
    - Is Sauron's hand secret?
    - What is the size of Sauron's hand?

- id: ring.sauron.nazgul-cards
  title: Nazgûl cards
  text: >-
    Sauron may play a Nazgûl card only as his minor activation, and never at Mount Doom. Its top symbol hits
    the active player and its text the Fellowship. He starts with 2 of the 9, face up, and draws one more
    after each scenario and whenever the Black Rider meets the bearer. A played one does not come back.
  reading: >-
    Symbol and text both apply, says one fan's summary. One review says that some of the cards move the Black
    Rider.
  box: sauron
  source: aid
  at: Scénario
  evidence: printed
  related: [ring.sauron.minor-activation, ring.black-rider.meeting, ring.mount-doom.sauron]
  words: [Nazgul, Ringwraith cards, wraith]
  asks:
    - When can Sauron play a Nazgûl card?
    - How does Sauron get more Nazgûl cards?
    - Are Nazgûl cards face up?
    - Who is affected by a Nazgûl card?
    - Are Nazgûl cards reshuffled?

- id: ring.sauron.resource-tokens
  title: Resource tokens
  text: >-
    At the start of a scenario, put 4 new resource tokens on the side lines: one on the 4th space and one on the
    last space of each. The player who reaches a token gets its benefit. Tokens not reached are discarded when
    the scenario ends. The 12 tokens serve three boards; Mordor gets none. A token gives a resource card, 3
    Hobbit cards, 3 shields or 2 steps toward the light.
  reading: >-
    A token comes on top of the space's own reward, and Bree and Isengard get tokens too while any are left;
    table options change both.
  box: sauron
  source: aid
  at: Fin d'un scénario
  evidence: printed
  related: [ring.symbol.resource-card, ring.symbol.draw-three, ring.symbol.three-shields, ring.symbol.heal-two]
  words: [resource chips, resource markers, bonus tokens, light tokens]
  asks:
    - Where do the resource tokens go?
    - How do I get a resource token?
    - Are there resource tokens in Mordor?
    - What happens to unused resource tokens?
