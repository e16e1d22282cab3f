- id: thrones.westeros-queue.rows
  title: Westeros cards in open rows
  box: westeros-queue
  source: clash-of-kings
  at: Variante Sieben
  evidence: printed
  text: >-
    At set-up, deal three cards face up in a row from each Westeros deck. In each Westeros phase resolve the front
    card of rows I, II and III, put those cards under their decks, move the rows up and add a new card at the
    back of each. So everyone sees three rounds ahead.
  reading: Wildling icons count when a card is resolved, not when it joins a row.
  related: [thrones.westeros-queue.winter, thrones.westeros.phase]
  words: [Westeros phase variant, alternative Westeros phase, queue, preview, forecast, upcoming events, face
      up, variant 7]
  asks:
    - How does the Westeros phase variant work?
    - Can we see the upcoming Westeros cards?
    - How many event cards lie face up?
    - When do we refill the rows?

- id: thrones.westeros-queue.winter
  title: Winter is Coming in an open row
  box: westeros-queue
  source: clash-of-kings
  at: Variante Sieben
  evidence: printed
  text: >-
    When Winter is Coming is at the front of a row, shuffle it into its deck and resolve a new card drawn from
    that deck. The two other cards in the row stay where they are and are not shuffled.
  related: [thrones.westeros-queue.rows, thrones.westeros.winter-is-coming]
  words: [Westeros phase variant, queue, face up, replacement]
  asks:
    - How does Winter is Coming work with face-up Westeros cards?
    - Do we take the next card in the row after Winter is Coming?
    - Are the visible cards reshuffled too?
    - Where does the replacement come from in the Westeros variant?
