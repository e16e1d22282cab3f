- id: thrones.orders.placement
  title: Placing orders
  box: base
  source: summaries
  evidence: reported
  text: >-
    In the Planning phase all houses place their orders face down at the same time. When everyone has finished,
    all orders are turned up together. Until then you may change your own.
  reading: We know of no rule against changing an order before the reveal.
  related: [thrones.orders.needs-unit, thrones.orders.one-per-area, thrones.orders.stars, thrones.raven.swap]
  words: [planning phase, assign, simultaneous, secret, hidden, reveal, flip, commands]
  asks:
    - How does the planning phase work?
    - Do we place orders in turn or all at once?
    - Are orders placed face down?
    - Can I change my mind before orders are revealed?
    - When are the orders flipped?
    - Can I wait to see where the others put their orders?

- id: thrones.orders.needs-unit
  title: An order needs a unit
  box: base
  source: clash-of-kings
  at: Variante Sechs
  evidence: printed
  text: >-
    You may place an order only in an area where at least one of your own units stands. A power token or an empty
    home area is not enough.
  related: [thrones.orders.placement, thrones.control.power-token]
  words: [empty area, no troops, unoccupied, territory, province, token only]
  asks:
    - Can I put an order in an area with no units?
    - Can I consolidate where I only have a power token?
    - Can I give an order to my empty capital?
    - Where may I place orders?
    - Can I defend an area that has only a power token with a defense order?
    - Can an area with only routed units keep an order?
  cases:
    - situation: A house puts an order on an area that it holds only with a power token.
      ruling: Illegal. An order needs a unit.
      evidence: printed

- id: thrones.orders.one-per-area
  title: One order in an area
  box: base
  source: clash-of-kings
  at: Variante Sechs
  evidence: printed
  text: >-
    An area takes one order, which covers all the units in it. The only exception is a one-time order from A Clash
    of Kings, which may lie beside a normal one.
  related: [thrones.orders.placement, thrones.one-time.two-orders]
  words: [multiple orders, stack orders, same territory, same province, per unit]
  asks:
    - Can I place two orders in the same area?
    - How many orders per territory?
    - Can different units in one region get different orders?
    - Can I both march and defend in one province?
    - Can I stack two march orders on one army?
    - Does each unit get its own order?

- id: thrones.orders.optional
  title: Areas may go without orders
  box: base
  source: faq
  evidence: reported
  text: >-
    You need not give an order to every area where you have units, even if you have tokens to spare. Units without
    an order still defend themselves.
  related: [thrones.orders.placement, thrones.orders.tokens]
  words: [mandatory, compulsory, required, unordered, leave empty, forgot, not enough tokens, no order]
  asks:
    - Do I have to place an order in every area?
    - Can I leave units without an order?
    - What if I have more areas than order tokens?
    - I forgot to give an area an order, what happens?
    - Do ships at sea need an order every round?
    - I ran out of order tokens, what about my other areas?
    - Can units with no order be attacked, and do they defend?
  cases:
    - situation: Stark leaves an area with units unordered, with tokens to spare.
      ruling: Legal.
      evidence: reported
    - situation: Must every area with units be ordered, in turn order if tokens run short?
      ruling: That is the second edition. Here any area may go without.
      evidence: reported

- id: thrones.orders.tokens
  title: The fifteen order tokens
  box: base
  source: summaries
  evidence: reported
  text: >-
    A house has three tokens of each kind, one of them starred.

    • March: -1, +0 and starred +1.

    • Defence: +1, +1 and starred +2.

    • Support: two plain and a starred +1.

    • Raid and Consolidate Power: two plain and one starred each.

    Each token can be placed once a round.
  related: [thrones.orders.stars, thrones.orders.placement, thrones.march.modifier, thrones.orders.defence]
  words: [order types, kinds of order, list, '15', commands, chits, fourth march]
  asks:
    - How many march orders do I have?
    - What orders are there?
    - Can I use the same order token twice in a round?
    - How many of each order can I place?
    - Can I play three support orders?
    - Do I get all my order tokens again each round?

- id: thrones.orders.stars
  title: Starred orders
  box: base
  source: summaries
  evidence: reported
  text: >-
    You may place only as many starred orders as there are stars at your place on the King's Court track. With
    no star you have only your ten plain orders. The starred ones are March +1, Defence +2, Support +1, the double
    Raid and a third Consolidate Power.
  related: [thrones.tracks.kings-court, thrones.orders.tokens, thrones.symbol.star]
  words: [special orders, star orders, star limit, too many stars, asterisk, advanced orders]
  asks:
    - How many special orders can I use?
    - Can I play a star order if I am last on the King's Court?
    - Why can't I use my March +1?
    - I placed too many starred orders, is that allowed?
    - What are the orders with a star?
    - Does the raven holder get more special orders?
    - Who may use the tokens with stars?

- id: thrones.orders.bans
  title: Banned orders
  box: base
  source: summaries
  evidence: reported
  text: >-
    Three Westeros cards each ban one kind of order for all houses until the round ends: Storm of Swords bans
    Defence, Sea of Storms bans Raid, and Feast for Crows bans Consolidate Power. The ban covers the starred token,
    and the raven cannot get round it.
  reading: That the raven is bound too is from memory.
  related: [thrones.westeros.storm-of-swords, thrones.westeros.sea-of-storms, thrones.westeros.feast-for-crows,
    thrones.one-time.symbol]
  words: [restriction, prohibited, forbidden, not allowed, blocked order, duration]
  asks:
    - How long does an order restriction last?
    - Does a ban also cover the starred version?
    - Which Westeros cards restrict orders?
    - Can I place a forbidden order as a bluff?

- id: thrones.orders.defence
  title: The Defence order
  box: base
  source: summaries
  evidence: reported
  text: >-
    A Defence order adds its bonus when its own area is attacked: +1, or +2 for the starred one. It counts once
    for the area, in every battle there during the round, on land or at sea. It cannot be raided, and is lost
    if the area falls.
  related: [thrones.combat.strength, thrones.raid.targets, thrones.house-cards.catelyn, thrones.symbol.defence]
  words: [defense order, defend, defensive bonus, '+1', '+2', hold, dig in, attacked twice]
  asks:
    - What does a defense order do?
    - Does my defence bonus apply to more than one attack?
    - Is the defense bonus per unit?
    - Can ships use a defend order?
    - Does a defence order help a neighbouring area?
    - Do I need a defense order to defend myself?
    - Is the defense token removed after a battle that I win?
    - Does the defense bonus count when I attack?
