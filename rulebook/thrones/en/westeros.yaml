- id: thrones.westeros.phase
  title: The Westeros phase
  box: base
  source: clash-of-kings
  at: Variante Sieben
  evidence: printed
  text: >-
    From round 2 on, turn up the top card of each of the three Westeros decks. Move the wildling marker one space
    for each wildling icon, then resolve the cards in the order I, II, III. A used card goes under its own deck.
  reading: >-
    Counting the icons before the cards are resolved follows the second edition. That used cards go under the deck
    is printed only for the variant with open rows.
  related: [thrones.westeros.decks, thrones.wildlings.track, thrones.round.phases, thrones.westeros-queue.rows]
  words: [event cards, event phase, three decks, draw, reveal, flip, discard]
  asks:
    - In what order are the Westeros cards resolved?
    - How does the Westeros phase work?
    - Where do used Westeros cards go?
    - Do the wildlings advance before or after the event cards?
    - Do we turn over all three cards at once or one by one?

- id: thrones.westeros.decks
  title: What is in the Westeros decks
  box: base
  source: summaries
  evidence: reported
  text: >-
    Deck I holds Supply and Mustering. Deck II holds Clash of Kings and Game of Thrones. Deck III holds Wildling
    Attack, Storm of Swords, Sea of Storms, Feast for Crows and Rains of Autumn. All three also hold Winter is
    Coming and Last Days of Summer. There are 30 cards in all.
  reading: >-
    Sources agree on what each deck is for. The full list is pieced together, and the number of copies is unknown.
    By one review, cards that give a choice to the holder of the throne, blade or raven came only with the second
    expansion. The card you drew is always right.
  related: [thrones.westeros.phase, thrones.setup.edition]
  words: [card list, distribution, deck contents, how many copies, odds, Throne of Blades, Dark Wings Dark Words,
    Put to the Sword, Web of Lies]
  asks:
    - Which cards are in each Westeros deck?
    - How many mustering cards are there?
    - Which deck has the wildling attack?
    - Is Web of Lies in this edition?

- id: thrones.westeros.supply
  title: 'Westeros card: Supply'
  box: base
  source: summaries
  evidence: reported
  text: >-
    In turn order, each house counts the barrels in the areas it controls and moves its supply marker to that
    number, at most 6. It then removes units at once if its armies no longer fit.
  related: [thrones.supply.level, thrones.supply.reconcile, thrones.supply.limits]
  words: [supply card, event, recount, adjust, update]
  asks:
    - What does the Supply card do?
    - What happens when Supply is drawn?
    - The supply event came up, what now?
    - Who adjusts supply first?

- id: thrones.westeros.mustering
  title: 'Westeros card: Mustering'
  box: base
  source: summaries
  evidence: reported
  text: >-
    In turn order, each house raises new units in every city (1 point) and stronghold (2 points) it controls,
    finishing before the next house starts. In the base game this card is the only way to muster.
  related: [thrones.muster.points, thrones.muster.costs, thrones.muster.supply, thrones.one-time.recruit]
  words: [muster card, event, reinforcements, new troops, recruitment]
  asks:
    - What does the Mustering card do?
    - When do I get new units?
    - How do I get more troops?
    - Who musters first?
    - Can we recruit if no mustering card comes up?
    - Is mustering done every round?
    - Can I build units whenever I want?
    - Do all players muster at the same time?

- id: thrones.westeros.clash-of-kings
  title: 'Westeros card: Clash of Kings'
  box: base
  source: summaries
  evidence: reported
  text: >-
    The three influence tracks are cleared and auctioned for power tokens: first the Iron Throne, then the Fiefdoms,
    then the King's Court. The winners take the throne, the blade and the raven.
  related: [thrones.bidding.tracks, thrones.bidding.bid, thrones.bidding.ties]
  words: [clash card, event, auction, rebid, change positions]
  asks:
    - What does the Clash of Kings card do?
    - When do we bid for the influence tracks?
    - How can I move up on a track?
    - When does the throne change hands?
    - Do we bid on the tracks every round?
    - Is there any other way to change the turn order?

- id: thrones.westeros.game-of-thrones
  title: 'Westeros card: Game of Thrones'
  box: base
  source: second-edition
  evidence: other-edition
  text: >-
    Each house gains 1 power token for every crown in the areas it controls. No order is needed, and an area held
    by a power token counts. With ports in play, each port with a ship and no blockade adds 1.
  related: [thrones.symbol.crown, thrones.port.trade, thrones.setup.power-limit]
  words: [game of thrones card, event, income, collect power, crowns, taxes]
  asks:
    - What does the Game of Thrones card do?
    - How much power do I collect from the Game of Thrones event?
    - Do crowns pay out without a consolidate order?
    - Do I get power for a crown area held only by a token?
    - Do crowns give power automatically each turn?

- id: thrones.westeros.winter-is-coming
  title: 'Westeros card: Winter is Coming'
  box: base
  source: clash-of-kings
  at: Variante Sieben
  evidence: printed
  text: >-
    Shuffle this card back into its deck, then draw a new card from that deck and resolve it instead. A wildling
    icon on the new card counts. If Winter is Coming turns up again, repeat.
  related: [thrones.westeros.phase, thrones.westeros-queue.winter, thrones.wildlings.track]
  words: [reshuffle, shuffle, redraw, replacement, event]
  asks:
    - What does Winter is Coming do?
    - Do we shuffle all three decks or only one?
    - What if we draw Winter is Coming twice in a row?
    - Is the Winter card itself shuffled back in?
  cases:
    - situation: The card that replaces Winter is Coming shows a wildling icon.
      ruling: The wildling marker moves one space.
      evidence: printed

- id: thrones.westeros.last-days-of-summer
  title: 'Westeros card: Last Days of Summer'
  box: base
  source: clash-of-kings
  at: Variante Sieben
  evidence: printed
  text: Nothing happens. If the card shows a wildling icon, the wildling marker still moves one space.
  related: [thrones.westeros.phase, thrones.wildlings.track]
  words: [no effect, blank card, event]
  asks:
    - What does Last Days of Summer do?
    - Does the summer card have any effect?
    - Which Westeros card does nothing?
    - Do wildlings advance on Last Days of Summer?

- id: thrones.westeros.wildling-attack
  title: 'Westeros card: Wildling Attack'
  box: base
  source: summaries
  evidence: reported
  text: >-
    The wildlings attack now, with the strength that their marker shows, even if that is 0. All houses bid power
    to stop them. Only this card starts an attack.
  related: [thrones.wildlings.attack, thrones.wildlings.zero, thrones.wildlings.track]
  words: [wildlings card, event, invasion, trigger]
  asks:
    - What does the Wildling Attack card do?
    - When do the wildlings attack?
    - What triggers a wildling invasion?
    - We drew the wildling card, what now?

- id: thrones.westeros.storm-of-swords
  title: 'Westeros card: Storm of Swords'
  box: base
  source: summaries
  evidence: reported
  text: >-
    Nobody may place a Defence order this round, starred or not. Units still defend themselves as usual, and can
    be supported.
  related: [thrones.orders.bans, thrones.orders.defence]
  words: [no defense orders, ban, forbidden, event]
  asks:
    - What does Storm of Swords do?
    - Which card forbids defense orders?
    - Can I still defend during Storm of Swords?
    - Is the +2 defence banned too?

- id: thrones.westeros.sea-of-storms
  title: 'Westeros card: Sea of Storms'
  box: base
  source: summaries
  evidence: reported
  text: >-
    Nobody may place a Raid order this round, starred or not, on land or at sea. Ships are not otherwise affected.
  related: [thrones.orders.bans, thrones.raid.targets, thrones.one-time.symbol]
  words: [no raid orders, ban, forbidden, event]
  asks:
    - What does Sea of Storms do?
    - Which card forbids raids?
    - Can ships still move during Sea of Storms?
    - Why can't I place a raid this round?

- id: thrones.westeros.feast-for-crows
  title: 'Westeros card: Feast for Crows'
  box: base
  source: summaries
  evidence: reported
  text: Nobody may place a Consolidate Power order this round, starred or not.
  related: [thrones.orders.bans, thrones.consolidate.power, thrones.one-time.symbol]
  words: [no consolidate power orders, ban, forbidden, event, no crown orders, CP]
  asks:
    - What does Feast for Crows do?
    - Which card forbids consolidate power?
    - Can I play a crown order during Feast for Crows?
    - Why can't I consolidate this round?

- id: thrones.westeros.rains-of-autumn
  title: 'Westeros card: Rains of Autumn'
  box: base
  source: summaries
  evidence: single-source
  text: >-
    This round, footmen add nothing when they support. They attack and defend as usual, other units support as
    usual, and no order is banned.
  related: [thrones.support.strength, thrones.setup.edition]
  words: [rain, footman support, infantry, event, march +1]
  asks:
    - What does Rains of Autumn do?
    - Can footmen support during the rains?
    - Does Rains of Autumn ban March +1?
    - Why does my supporting infantry count zero?
  cases:
    - situation: Under Rains of Autumn, a knight and a footman give support.
      ruling: 'They add 2. March +1 stays legal: its ban belongs to the second edition.'
      evidence: single-source
