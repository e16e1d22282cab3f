# The south of the base game's board.
corners:
  off-shields: [0, 506]
  uplands: [200, 586]
  blackmont: [224, 594]
  torentine-east: [216, 624]
  torentine-west: [194, 614]
  skyreach: [312, 590]
  wyl: [372, 578]
  tor: [412, 602]
  brimstone: [308, 668]
  salt-cape: [340, 670]
  off-salt-cape: [338, 690]
  lemonwood: [420, 664]
  broken-arm: [512, 602]
  stepstones: [510, 566]
  arbor-west: [28, 640]
  arbor-north: [70, 612]
  arbor-south: [72, 670]
bends:
  bandallon torentine-west: [[112, 548], [118, 570], [116, 594], [132, 614], [162, 620]]
  horn-hill uplands: [[198, 550]]
  torentine-east brimstone: [[220, 648], [240, 666], [274, 670]]
  stonehelm wyl: [[372, 562]]
  wyl tor: [[388, 594]]
  tor broken-arm: [[446, 604], [478, 600]]
  broken-arm lemonwood: [[514, 618], [500, 632], [502, 652], [476, 664], [448, 662]]
  lemonwood salt-cape: [[392, 670], [366, 666]]
  arbor-west arbor-north: [[32, 620], [50, 613]]
  arbor-north arbor-south: [[92, 616], [108, 630], [110, 654], [94, 668]]
  arbor-south arbor-west: [[48, 668], [32, 658]]
wilds:
  red-mountains:
    {ground: peaks, outline: [uplands, blackmont, torentine-east, torentine-west], marks: [[207, 597], [214, 605], [205, 611]]}
areas:
  oldtown: {at: [157, 570], room: 76, tint: wheat, outline: [bandallon, horn-hill, uplands, torentine-west]}
  dornish-marches:
    {at: [286, 548], room: 130, tint: rock,
     outline: [ashford, nightsong, summerhall, felwood, stonehelm, wyl, skyreach, blackmont, uplands, horn-hill]}
  starfall: {at: [266, 630], room: 82, tint: wheat, outline: [blackmont, skyreach, brimstone, torentine-east]}
  yronwood: {at: [362, 628], room: 92, tint: clay, outline: [skyreach, wyl, tor, lemonwood, salt-cape, brimstone]}
  sunspear: {at: [459, 633], room: 78, tint: sand, outline: [tor, broken-arm, lemonwood]}
  the-arbor: {at: [69, 641], room: 72, tint: grass, within: redwyne-straits, outline: [arbor-west, arbor-north, arbor-south]}
  sunset-sea:
    {at: [42, 466], room: 72,
     outline: [off-flint, flint-cliffs, cape-kraken, off-fair-isle, old-oak, oak-shore, mander-mouth, shields, off-shields]}
  redwyne-straits:
    {at: [48, 556], room: 76, lines: 2,
     outline: [off-shields, shields, bandallon, torentine-west, torentine-east, brimstone, salt-cape, off-salt-cape, south-west]}
  sea-of-dorne:
    {at: [440, 578], room: 72, name_at: [410, 580], lines: 2, pieces_at: [470, 580],
     outline: [stonehelm, weeping-town, stepstones, broken-arm, tor, wyl]}
  shipbreaker-bay:
    {at: [518, 470], room: 74, lines: 2,
     outline: [whispers, off-crackclaw, off-cape-wrath, stepstones, weeping-town, cape-wrath, bronzegate, masseys-hook, claw]}
  summer-sea:
    {at: [524, 668], room: 66, name_at: [452, 681], pieces_at: [524, 673],
     outline: [off-cape-wrath, south-east, off-salt-cape, salt-cape, lemonwood, broken-arm, stepstones]}
ports:
  port-of-oldtown: {at: [108, 558], order_at: [98, 585]}
  port-of-sunspear: {at: [514, 634], order_at: [541, 630]}
