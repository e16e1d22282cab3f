# The southern overlay for six players. No copy was seen: this is the south of the second edition's board,
# which is believed to descend from it. Each area replaces the board's own, and null covers one up.
areas:
  summer-sea: null
  searoad-marches:
    kind: land
    barrels: 1
    evidence: other-edition
    unconfirmed: [castle, barrels, crowns, neighbours]
    neighbours: [blackwater, highgarden, lannisport, stoney-sept, sunset-sea, the-golden-sound, the-reach, west-summer-sea]
  highgarden:
    kind: land
    castle: stronghold
    barrels: 2
    home: tyrell
    evidence: other-edition
    unconfirmed: [castle, barrels, crowns, neighbours]
    neighbours: [dornish-marches, oldtown, redwyne-straits, searoad-marches, the-reach, west-summer-sea]
  the-reach:
    kind: land
    castle: city
    evidence: other-edition
    unconfirmed: [castle, barrels, crowns, neighbours]
    neighbours: [blackwater, dornish-marches, highgarden, kings-landing, kingswood, searoad-marches, the-boneway]
  kingswood:
    kind: land
    barrels: 1
    crowns: 1
    evidence: other-edition
    unconfirmed: [castle, barrels, crowns, neighbours]
    neighbours: [blackwater-bay, kings-landing, shipbreaker-bay, storms-end, the-boneway, the-reach]
  storms-end:
    kind: land
    castle: city
    evidence: other-edition
    unconfirmed: [castle, barrels, crowns, neighbours]
    neighbours: [east-summer-sea, kingswood, sea-of-dorne, shipbreaker-bay, the-boneway]
  oldtown:
    kind: land
    castle: stronghold
    evidence: other-edition
    unconfirmed: [castle, barrels, crowns, neighbours]
    neighbours: [dornish-marches, highgarden, redwyne-straits, three-towers]
  dornish-marches:
    kind: land
    crowns: 1
    evidence: other-edition
    unconfirmed: [castle, barrels, crowns, neighbours]
    neighbours: [highgarden, oldtown, princes-pass, the-boneway, the-reach, three-towers]
  the-arbor:
    kind: land
    crowns: 1
    evidence: other-edition
    unconfirmed: [castle, barrels, crowns, neighbours]
    neighbours: [redwyne-straits, west-summer-sea]
  starfall:
    kind: land
    castle: city
    barrels: 1
    evidence: other-edition
    unconfirmed: [castle, barrels, crowns, neighbours]
    neighbours: [east-summer-sea, princes-pass, salt-shore, west-summer-sea, yronwood]
  yronwood:
    kind: land
    castle: city
    evidence: other-edition
    unconfirmed: [castle, barrels, crowns, neighbours]
    neighbours: [princes-pass, salt-shore, sea-of-dorne, starfall, sunspear, the-boneway]
  sunspear:
    kind: land
    castle: stronghold
    barrels: 1
    crowns: 1
    home: martell
    evidence: other-edition
    unconfirmed: [barrels, crowns, neighbours]
    neighbours: [east-summer-sea, salt-shore, sea-of-dorne, yronwood]
  princes-pass:
    kind: land
    barrels: 1
    crowns: 1
    evidence: other-edition
    unconfirmed: [castle, barrels, crowns, neighbours]
    neighbours: [dornish-marches, starfall, the-boneway, three-towers, yronwood]
  salt-shore:
    kind: land
    barrels: 1
    evidence: other-edition
    unconfirmed: [castle, barrels, crowns, neighbours]
    neighbours: [east-summer-sea, starfall, sunspear, yronwood]
  the-boneway:
    kind: land
    crowns: 1
    evidence: other-edition
    unconfirmed: [castle, barrels, crowns, neighbours]
    neighbours: [dornish-marches, kingswood, princes-pass, sea-of-dorne, storms-end, the-reach, yronwood]
  three-towers:
    kind: land
    barrels: 1
    evidence: other-edition
    unconfirmed: [castle, barrels, crowns, neighbours]
    neighbours: [dornish-marches, oldtown, princes-pass, redwyne-straits, west-summer-sea]
  sunset-sea:
    kind: sea
    evidence: other-edition
    unconfirmed: [neighbours]
    neighbours: [bay-of-ice, flints-finger, ironmans-bay, searoad-marches, the-golden-sound, west-summer-sea]
  redwyne-straits:
    kind: sea
    evidence: other-edition
    unconfirmed: [neighbours]
    neighbours: [highgarden, oldtown, the-arbor, three-towers, west-summer-sea]
  sea-of-dorne:
    kind: sea
    evidence: other-edition
    unconfirmed: [neighbours]
    neighbours: [east-summer-sea, storms-end, sunspear, the-boneway, yronwood]
  shipbreaker-bay:
    kind: sea
    evidence: other-edition
    unconfirmed: [neighbours]
    neighbours: [blackwater-bay, crackclaw-point, dragonstone, east-summer-sea, kingswood, storms-end, the-narrow-sea]
  east-summer-sea:
    kind: sea
    evidence: other-edition
    unconfirmed: [neighbours]
    neighbours: [salt-shore, sea-of-dorne, shipbreaker-bay, starfall, storms-end, sunspear, west-summer-sea]
  west-summer-sea:
    kind: sea
    evidence: other-edition
    unconfirmed: [neighbours]
    neighbours: [east-summer-sea, highgarden, redwyne-straits, searoad-marches, starfall, sunset-sea, the-arbor, three-towers]

ports:
  port-of-sunspear: {land: sunspear, sea: east-summer-sea, evidence: printed}
