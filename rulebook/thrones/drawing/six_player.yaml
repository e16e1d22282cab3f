# The south as the six-player overlay has it.
corners:
  off-old-oak: [0, 458]
  honeywine: [118, 579]
  uplands: [188, 572]
  marches-south: [214, 567]
  vultures-roost: [288, 563]
  wyl: [306, 567]
  boneway-foot: [378, 571]
  tor: [416, 602]
  godsgrace: [416, 621]
  hellholt: [330, 622]
  skyreach: [304, 617]
  blackmont: [211, 606]
  hermitage: [236, 618]
  torentine-east: [232, 641]
  torentine-west: [207, 631]
  sunhouse: [128, 627]
  starfall-shore: [282, 673]
  off-starfall: [280, 690]
  brimstone: [330, 673]
  lemonwood: [426, 666]
  broken-arm: [512, 602]
  arbor-west: [30, 630]
  arbor-north: [68, 608]
  arbor-east: [106, 640]
  arbor-south: [68, 664]
bends:
  bandallon honeywine: [[108, 544], [112, 564]]
  honeywine sunhouse: [[120, 604]]
  sunhouse torentine-west: [[152, 632], [182, 630]]
  torentine-east starfall-shore: [[238, 662], [258, 671]]
  brimstone lemonwood: [[362, 674], [396, 674]]
  boneway-foot tor: [[390, 592]]
  tor broken-arm: [[446, 604], [478, 600]]
  broken-arm lemonwood: [[514, 618], [502, 632], [503, 652], [478, 664], [450, 662]]
  weeping-town broken-arm: [[508, 560]]
  shields arbor-west: [[40, 500], [18, 530], [16, 600]]
  arbor-west arbor-north: [[36, 613]]
  arbor-north arbor-east: [[92, 611], [104, 622]]
  arbor-east arbor-south: [[100, 658]]
  arbor-south arbor-west: [[46, 663], [31, 652]]
wilds:
  red-mountains:
    {ground: peaks, outline: [blackmont, hermitage, torentine-east, torentine-west], marks: [[217, 617], [227, 624], [218, 629]]}
areas:
  oldtown: {at: [150, 549], room: 68, tint: wheat, outline: [bandallon, horn-hill, uplands, honeywine]}
  dornish-marches:
    {at: [238, 538], room: 94, tint: rock, outline: [ashford, nightsong, vultures-roost, marches-south, uplands, horn-hill]}
  the-boneway:
    {at: [337, 537], room: 86, tint: sand, outline: [nightsong, summerhall, felwood, stonehelm, boneway-foot, wyl, vultures-roost]}
  three-towers:
    {at: [166, 603], room: 82, tint: pine, outline: [honeywine, uplands, marches-south, blackmont, torentine-west, sunhouse]}
  princes-pass:
    {at: [260, 591], room: 84, tint: clay, outline: [marches-south, vultures-roost, wyl, skyreach, hermitage, blackmont]}
  yronwood: {at: [347, 595], room: 76, tint: wheat, outline: [wyl, boneway-foot, tor, godsgrace, hellholt, skyreach]}
  starfall:
    {at: [283, 644], room: 84, tint: sand, outline: [hermitage, skyreach, hellholt, brimstone, starfall-shore, torentine-east]}
  salt-shore: {at: [375, 647], room: 82, tint: clay, outline: [hellholt, godsgrace, lemonwood, brimstone]}
  sunspear: {at: [461, 633], room: 76, tint: sand, outline: [tor, broken-arm, lemonwood, godsgrace]}
  the-arbor: {at: [68, 636], room: 70, tint: grass, outline: [arbor-west, arbor-north, arbor-east, arbor-south]}
  sunset-sea:
    {at: [20, 330], room: 38, name_at: [22, 252], turned: true, pieces_at: [20, 322],
     outline: [off-flint, flint-cliffs, cape-kraken, off-fair-isle, old-oak, oak-shore, off-old-oak]}
  redwyne-straits:
    {at: [54, 548], room: 64, lines: 2,
     outline: [shields, bandallon, honeywine, sunhouse, arbor-east, arbor-north, arbor-west]}
  west-summer-sea:
    {at: [168, 662], room: 104,
     outline: [off-old-oak, oak-shore, mander-mouth, shields, arbor-west, arbor-south, arbor-east, sunhouse, torentine-west,
               torentine-east, starfall-shore, off-starfall, south-west]}
  sea-of-dorne:
    {at: [440, 578], room: 72, name_at: [412, 578], lines: 2, pieces_at: [470, 580],
     outline: [stonehelm, weeping-town, broken-arm, tor, boneway-foot]}
  shipbreaker-bay:
    {at: [518, 470], room: 74, lines: 2,
     outline: [whispers, off-crackclaw, off-cape-wrath, cape-wrath, bronzegate, masseys-hook, claw]}
  east-summer-sea:
    {at: [524, 668], room: 66, name_at: [446, 683], pieces_at: [524, 673],
     outline: [cape-wrath, off-cape-wrath, south-east, off-starfall, starfall-shore, brimstone, lemonwood, broken-arm, weeping-town]}
ports:
  port-of-oldtown: {at: [105, 551], order_at: [96, 581]}
  port-of-sunspear: {at: [514, 634], order_at: [541, 630]}
