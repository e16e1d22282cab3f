- id: thrones.wildlings.track
  title: The wildling track
  box: base
  source: summaries
  evidence: reported
  text: >-
    The marker starts on 0 and moves one space for each wildling icon on the Westeros cards turned up. The spaces
    read 0, 2, 4, 6, 8, 10 and 12, and it stops at 12. Reaching 12 starts no attack. After an attack, won or lost,
    the marker returns to 0.
  reading: One space an icon is printed. The numbers on the spaces and the return to 0 are from memory.
  related: [thrones.wildlings.attack, thrones.westeros.wildling-attack, thrones.symbol.wildling]
  words: [threat, wildling marker, wildling strength, advance, reset, maximum, twelve, mammoth]
  asks:
    - How does the wildling threat go up?
    - Do wildlings attack automatically at 12?
    - Where does the wildling marker go after an attack?
    - Where does the wildling token start?
    - Can the wildling strength go above 12?
    - Is the wildling threat reset when we lose?
  cases:
    - situation: The wildling marker reaches 12.
      ruling: Nothing happens until a Wildling Attack card comes up.
      evidence: reported

- id: thrones.wildlings.attack
  title: Fighting the wildlings
  box: base
  source: second-edition
  evidence: other-edition
  text: >-
    Every house secretly bids available power. If the bids together equal or beat the wildling strength, the Night's
    Watch wins; otherwise the wildlings do. All bids are spent either way, and the marker returns to 0.
  reading: That all bids are spent, and that the marker returns to 0 after a defeat too, is from memory.
  example: Against strength 6, bids of 3, 2, 1, 0 and 0 are just enough.
  related: [thrones.wildlings.reward, thrones.wildlings.penalty, thrones.wildlings.zero, thrones.bidding.bid]
  words: [Night's Watch, barbarians, free folk, total bid, sum, contribute, defend the realm]
  asks:
    - How does a wildling attack work?
    - What if our bids exactly equal the wildling strength?
    - How do we beat the wildlings?
    - Do we lose the power we bid against the wildlings?
    - Does everyone have to contribute to the Night's Watch?
    - Are the bids against the wildlings added together?

- id: thrones.wildlings.zero
  title: Wildlings of strength 0
  box: base
  source: clash-of-kings
  at: FAQ, Wildlinge
  evidence: printed
  text: >-
    An attack of strength 0 is played like any other. The Night's Watch cannot lose it, but the bids still decide
    who takes a house card back.
  related: [thrones.wildlings.attack, thrones.wildlings.reward]
  words: [zero strength, no threat, nobody bids, skip attack]
  asks:
    - Do we still bid if the wildlings are at zero?
    - Is a wildling attack with strength 0 skipped?
    - The wildling card came up with the marker on 0, what happens?
    - Who gets the reward if nobody bids?
  cases:
    - situation: The wildlings attack at 0 and nobody bids.
      ruling: The Watch wins, and the holder of the Iron Throne picks who takes a card back.
      evidence: printed

- id: thrones.wildlings.reward
  title: When the Night's Watch wins
  box: base
  source: clash-of-kings
  at: FAQ, Wildlinge
  evidence: printed
  text: >-
    The highest bidder takes one house card of its choice from its discard pile back into its hand. The holder
    of the Iron Throne settles a tie for the highest bid. A house with no discards gains nothing.
  related: [thrones.wildlings.attack, thrones.wildlings.zero, thrones.bidding.ties]
  words: [reward, prize, bonus, top bidder, highest bid, recover card, wildlings defeated, beaten]
  asks:
    - What does the highest bidder get for beating the wildlings?
    - What is the reward when the Night's Watch wins?
    - Who gets the card back if the top wildling bids are tied?
    - Do I get all my cards back after defeating the wildlings?
    - The highest bidder has no discarded card, what does he get?

- id: thrones.wildlings.penalty
  title: When the wildlings win
  box: base
  source: summaries
  evidence: single-source
  text: >-
    In turn order, each house removes units worth 2 muster points from anywhere on the board; the lowest bidder
    removes 4 instead. A footman or ship is worth 1, a knight 2. The holder of the Iron Throne settles a tie for
    the lowest bid.
  reading: >-
    No ruling is known on these points: we count a siege engine as 2, and a knight cannot be turned into a footman
    to pay 1 unless a table option allows it. The worth of the other units, and who settles a tie, are from memory.
  related: [thrones.wildlings.attack, thrones.bidding.ties, thrones.muster.costs]
  words: [penalty, punishment, lowest bidder, Night's Watch loses, wildling victory, losses, kill units, fail]
  asks:
    - What happens if the wildlings win?
    - What does the lowest bidder lose?
    - How many units do we remove when we fail against the wildlings?
    - Can I remove ships for the wildling losses?
    - Who is punished if two players tie for the lowest bid?
    - We did not bid enough against the wildlings, what do we lose?
    - The Night's Watch lost, who removes troops?
    - The wildlings won.
    - Does a knight count double for wildling losses?
  cases:
    - situation: Wildlings of strength 6 meet bids of 2, 1, 1, 1 and 0.
      ruling: They win. The house that bid 0 removes 4 points of units and each other house 2, in turn order.
      evidence: single-source
    - situation: Does the lowest bidder take its penalty first?
      ruling: That is the second edition. Here losses are taken in plain turn order.
      evidence: single-source
    - situation: What is a siege engine worth as a wildling loss?
      ruling: No ruling is known. We count 2, its muster cost.
      evidence: our-reading
