- id: thrones.bidding.bid
  title: How to bid
  box: base
  source: memory
  evidence: recalled
  text: >-
    Each house hides any number of its available power tokens in a fist, from none to all, and everyone shows
    at once. Every token bid goes to the pool, whether the bid wins or loses. Tokens on the board cannot be bid.
  related: [thrones.bidding.tracks, thrones.bidding.ties, thrones.wildlings.attack, thrones.setup.power-limit]
  words: [auction, blind bid, secret, closed hand, wager, bet, pay, refund, zero bid, losing bid]
  asks:
    - Do I get my power back if I lose the bid?
    - Can I bid zero?
    - Is bidding secret?
    - Can I bid tokens that are on the map?
    - Does everybody pay or only the winner?
    - What if I have no power to bid?
    - Are bids made openly or blind?
    - Can I raise my bid after seeing the others?

- id: thrones.bidding.tracks
  title: Bidding for the tracks
  box: base
  source: memory
  evidence: recalled
  text: >-
    Take all markers off the three tracks. Bid for the Iron Throne, then the Fiefdoms, then the King's Court,
    settling each before the next begins. The highest bid takes first place and the track's token, the next bid
    second place, and so on down.
  related: [thrones.bidding.bid, thrones.bidding.ties, thrones.westeros.clash-of-kings]
  words: [auction order, influence, positions, ranking, three bids]
  asks:
    - In what order do we bid on the tracks?
    - Do we bid for all three tracks at once?
    - How are positions assigned after bidding?
    - Do I keep my place on a track if I bid nothing?
    - Must I divide my power among the three tracks beforehand?
    - When does the winner take the throne, the blade or the raven?

- id: thrones.bidding.ties
  title: Tied bids
  box: base
  source: memory
  evidence: recalled
  text: >-
    The holder of the Iron Throne puts tied houses in any order, its own included. In the auction for the Iron
    Throne the old holder still decides. The new holder decides for the Fiefdoms and the King's Court.
  related: [thrones.bidding.tracks, thrones.tracks.iron-throne, thrones.wildlings.reward, thrones.wildlings.penalty]
  words: [same bid, equal bids, draw, auction tie, tiebreak, old king, new king]
  asks:
    - Two players bid the same amount, who goes higher?
    - Who breaks ties when bidding for the Iron Throne itself?
    - Can the throne holder favour himself in a tied bid?
    - What if everyone bids zero for a track?
    - The throne changes hands during the auction, who breaks the later ties?
