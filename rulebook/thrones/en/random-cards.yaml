- id: thrones.random-cards.draw
  title: Offer three cards, play one
  box: random-cards
  source: clash-of-kings
  at: Variante Acht
  evidence: printed
  text: >-
    In each battle, both sides choose three house cards instead of one. The opponent draws one of the three blind,
    and that card is played. The other two go straight back to the hand.
  related: [thrones.random-cards.refresh, thrones.house-cards.play]
  words: [battle variant, combat variant, alternative combat, random house card, luck, blind draw, variant 8]
  asks:
    - How does the battle variant work?
    - Who draws from my three cards?
    - What happens to the two cards that were not drawn?
    - Is there a variant with random house cards?
  cases:
    - situation: Each side has offered three cards.
      ruling: The opponent draws one unseen. The other two are not discarded.
      evidence: printed

- id: thrones.random-cards.refresh
  title: Discards return after five cards
  box: random-cards
  source: clash-of-kings
  at: Variante Acht
  evidence: printed
  text: >-
    With random house cards, you take your discards back after playing your fifth card rather than your seventh,
    so that you always have three to offer.
  reading: Discards return whenever a hand would fall below three, for any reason.
  related: [thrones.random-cards.draw, thrones.house-cards.refresh, thrones.one-time.scorpion-sting]
  words: [battle variant, combat variant, fifth card, fewer than three, hand size]
  asks:
    - When do cards come back in the battle variant?
    - What if I have only two cards left to offer?
    - Do I refresh after five or seven cards with the combat variant?
    - Can my hand drop below three?
  cases:
    - situation: Melisandre or the Power of Highgarden leaves a hand of fewer than three cards.
      ruling: No ruling is known. We return the discards at once.
      evidence: our-reading
