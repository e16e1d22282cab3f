# The board of 2003, from a fan's transcription compared with the second edition and with logs of games.
# `unconfirmed` lists what rests on that transcription alone; `evidence` is that of the weakest field.
areas:
  castle-black:
    kind: land
    crowns: 1
    evidence: reported
    neighbours: [bay-of-ice, karhold, the-shivering-sea, winterfell]
  the-stony-shore:
    kind: land
    barrels: 1
    evidence: reported
    neighbours: [bay-of-ice, winterfell]
  winterfell:
    kind: land
    castle: stronghold
    barrels: 1
    crowns: 1
    home: stark
    evidence: reported
    neighbours: [bay-of-ice, castle-black, karhold, moat-cailin, the-shivering-sea, the-stony-shore, white-harbor]
  karhold:
    kind: land
    crowns: 1
    evidence: reported
    neighbours: [castle-black, the-shivering-sea, winterfell]
  flints-finger:
    kind: land
    castle: city
    evidence: reported
    neighbours: [bay-of-ice, greywater-watch, ironmans-bay, sunset-sea]
  greywater-watch:
    kind: land
    barrels: 1
    evidence: reported
    neighbours: [bay-of-ice, flints-finger, ironmans-bay, moat-cailin, seagard]
  moat-cailin:
    kind: land
    castle: city
    evidence: reported
    neighbours: [greywater-watch, seagard, the-narrow-sea, the-twins, white-harbor, winterfell]
  white-harbor:
    kind: land
    castle: city
    evidence: reported
    neighbours: [moat-cailin, the-narrow-sea, the-shivering-sea, widows-watch, winterfell]
  widows-watch:
    kind: land
    barrels: 1
    evidence: reported
    neighbours: [the-narrow-sea, the-shivering-sea, white-harbor]
  pyke:
    kind: land
    castle: stronghold
    barrels: 1
    crowns: 1
    home: greyjoy
    evidence: reported
    neighbours: [ironmans-bay]
  seagard:
    kind: land
    castle: stronghold
    barrels: 1
    crowns: 1
    evidence: reported
    neighbours: [greywater-watch, ironmans-bay, moat-cailin, riverrun, the-twins]
  the-twins:
    kind: land
    crowns: 1
    evidence: reported
    neighbours: [moat-cailin, seagard, the-fingers, the-mountains-of-the-moon, the-narrow-sea]
  the-fingers:
    kind: land
    barrels: 1
    evidence: reported
    neighbours: [the-mountains-of-the-moon, the-narrow-sea, the-twins]
  lannisport:
    kind: land
    castle: stronghold
    barrels: 2
    home: lannister
    evidence: reported
    neighbours: [riverrun, searoad-marches, stoney-sept, the-golden-sound]
  riverrun:
    kind: land
    castle: stronghold
    barrels: 1
    crowns: 1
    evidence: reported
    neighbours: [harrenhal, ironmans-bay, lannisport, seagard, stoney-sept, the-golden-sound]
  the-mountains-of-the-moon:
    kind: land
    barrels: 1
    evidence: reported
    neighbours: [crackclaw-point, the-eyrie, the-fingers, the-narrow-sea, the-twins]
  the-eyrie:
    kind: land
    castle: city
    barrels: 1
    crowns: 1
    evidence: reported
    neighbours: [the-mountains-of-the-moon, the-narrow-sea]
  stoney-sept:
    kind: land
    crowns: 1
    evidence: reported
    neighbours: [blackwater, harrenhal, lannisport, riverrun, searoad-marches]
  harrenhal:
    kind: land
    castle: city
    crowns: 1
    evidence: reported
    neighbours: [blackwater, crackclaw-point, riverrun, stoney-sept]
  crackclaw-point:
    kind: land
    castle: city
    evidence: reported
    neighbours: [blackwater, blackwater-bay, harrenhal, kings-landing, shipbreaker-bay, the-mountains-of-the-moon, the-narrow-sea]
  dragonstone:
    kind: land
    castle: stronghold
    barrels: 1
    crowns: 1
    home: baratheon
    evidence: reported
    neighbours: [shipbreaker-bay]
  searoad-marches:
    kind: land
    barrels: 1
    evidence: single-source
    unconfirmed: [neighbours]
    neighbours: [blackwater, highgarden, lannisport, stoney-sept, sunset-sea, the-golden-sound, the-reach]
  blackwater:
    kind: land
    barrels: 2
    evidence: reported
    neighbours: [crackclaw-point, harrenhal, kings-landing, searoad-marches, stoney-sept, the-reach]
  kings-landing:
    kind: land
    castle: stronghold
    crowns: 2
    evidence: reported
    neighbours: [blackwater, blackwater-bay, crackclaw-point, kingswood, the-reach]
  highgarden:
    kind: land
    castle: stronghold
    barrels: 2
    home: tyrell
    evidence: single-source
    unconfirmed: [neighbours]
    neighbours: [dornish-marches, oldtown, redwyne-straits, searoad-marches, sunset-sea, the-reach]
  the-reach:
    kind: land
    castle: city
    evidence: single-source
    unconfirmed: [neighbours]
    neighbours: [blackwater, dornish-marches, highgarden, kings-landing, kingswood, searoad-marches]
  kingswood:
    kind: land
    crowns: 1
    evidence: single-source
    unconfirmed: [neighbours]
    neighbours: [blackwater-bay, dornish-marches, kings-landing, shipbreaker-bay, storms-end, the-reach]
  storms-end:
    kind: land
    castle: city
    evidence: single-source
    unconfirmed: [neighbours]
    neighbours: [dornish-marches, kingswood, sea-of-dorne, shipbreaker-bay]
  oldtown:
    kind: land
    castle: city
    evidence: single-source
    unconfirmed: [castle, neighbours]
    neighbours: [dornish-marches, highgarden, redwyne-straits]
  dornish-marches:
    kind: land
    barrels: 1
    evidence: single-source
    unconfirmed: [crowns, neighbours]
    neighbours: [highgarden, kingswood, oldtown, sea-of-dorne, starfall, storms-end, the-reach, yronwood]
  the-arbor:
    kind: land
    crowns: 1
    evidence: single-source
    unconfirmed: [neighbours]
    neighbours: [redwyne-straits]
  starfall:
    kind: land
    barrels: 1
    evidence: single-source
    unconfirmed: [castle, neighbours]
    neighbours: [dornish-marches, redwyne-straits, yronwood]
  yronwood:
    kind: land
    crowns: 1
    evidence: single-source
    unconfirmed: [castle, crowns, neighbours]
    neighbours: [dornish-marches, redwyne-straits, sea-of-dorne, starfall, summer-sea, sunspear]
  sunspear:
    kind: land
    castle: city
    barrels: 1
    crowns: 1
    evidence: single-source
    unconfirmed: [castle, neighbours]
    neighbours: [sea-of-dorne, summer-sea, yronwood]
  bay-of-ice:
    kind: sea
    evidence: reported
    neighbours: [castle-black, flints-finger, greywater-watch, sunset-sea, the-stony-shore, winterfell]
  sunset-sea:
    kind: sea
    evidence: single-source
    unconfirmed: [neighbours]
    neighbours: [bay-of-ice, flints-finger, highgarden, ironmans-bay, redwyne-straits, searoad-marches, the-golden-sound]
  ironmans-bay:
    kind: sea
    evidence: reported
    neighbours: [flints-finger, greywater-watch, pyke, riverrun, seagard, sunset-sea, the-golden-sound]
  the-golden-sound:
    kind: sea
    evidence: reported
    neighbours: [ironmans-bay, lannisport, riverrun, searoad-marches, sunset-sea]
  redwyne-straits:
    kind: sea
    evidence: single-source
    unconfirmed: [neighbours]
    neighbours: [highgarden, oldtown, starfall, summer-sea, sunset-sea, the-arbor, yronwood]
  summer-sea:
    kind: sea
    evidence: single-source
    unconfirmed: [neighbours]
    neighbours: [redwyne-straits, sea-of-dorne, shipbreaker-bay, sunspear, yronwood]
  sea-of-dorne:
    kind: sea
    evidence: single-source
    unconfirmed: [neighbours]
    neighbours: [dornish-marches, shipbreaker-bay, storms-end, summer-sea, sunspear, yronwood]
  shipbreaker-bay:
    kind: sea
    evidence: reported
    neighbours: [blackwater-bay, crackclaw-point, dragonstone, kingswood, sea-of-dorne, storms-end, summer-sea, the-narrow-sea]
  blackwater-bay:
    kind: sea
    evidence: reported
    neighbours: [crackclaw-point, kings-landing, kingswood, shipbreaker-bay]
  the-narrow-sea:
    kind: sea
    evidence: reported
    neighbours: [crackclaw-point, moat-cailin, shipbreaker-bay, the-eyrie, the-fingers, the-mountains-of-the-moon, the-shivering-sea, the-twins, white-harbor, widows-watch]
  the-shivering-sea:
    kind: sea
    evidence: reported
    neighbours: [castle-black, karhold, the-narrow-sea, white-harbor, widows-watch, winterfell]

ports:
  port-of-winterfell: {land: winterfell, sea: bay-of-ice, evidence: other-edition}
  port-of-white-harbor: {land: white-harbor, sea: the-narrow-sea, evidence: other-edition}
  port-of-pyke: {land: pyke, sea: ironmans-bay, evidence: other-edition}
  port-of-lannisport: {land: lannisport, sea: the-golden-sound, evidence: other-edition}
  port-of-dragonstone: {land: dragonstone, sea: shipbreaker-bay, evidence: other-edition}
  port-of-storms-end: {land: storms-end, sea: shipbreaker-bay, evidence: other-edition}
  port-of-oldtown: {land: oldtown, sea: redwyne-straits, evidence: other-edition}
  port-of-sunspear: {land: sunspear, sea: summer-sea, evidence: printed}
