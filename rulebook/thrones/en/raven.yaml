- id: thrones.raven.swap
  title: The Messenger Raven
  box: base
  source: summaries
  evidence: reported
  text: >-
    Once a round, just after the orders are revealed, the raven's holder may replace one of its own placed orders
    with one of its unused tokens. The new order must respect the star limit, any ban and the usual rules of placement.
  reading: >-
    No ruling is known on the edges: we let the raven swap only a normal order that is already placed. That stars
    and bans bind the new order is from memory.
  related: [thrones.tracks.kings-court, thrones.orders.stars, thrones.orders.bans, thrones.symbol.raven]
  words: [crow, bird, change order, switch, exchange, replace, substitute]
  asks:
    - What does the raven do?
    - When can I swap an order?
    - Can I use the raven to put in a star order?
    - Can I change an order after seeing everyone else's?
    - Can the raven switch two orders on the board?
    - Can the raven change another player's order?
    - Can the raven be used in the middle of the action phase?
    - Does the raven ignore my star limit or a ban?
    - Must the raven be used?
  cases:
    - situation: May the raven look at the top wildling card instead?
      ruling: That is the second edition. Here there is no wildling deck.
      evidence: reported
    - situation: May the raven swap a one-time order, or add an order to an area that has none?
      ruling: No ruling is known. We allow neither.
      evidence: our-reading
