# Our own drawing of the part of Westeros that both boards share. It is bent to give every area room for a finger.
# An outline runs clockwise through named corners. Two areas border where they share two corners in a row.
size: [560, 690]
corners:
  north-west: [0, 0]
  north-east: [560, 0]
  south-west: [0, 690]
  south-east: [560, 690]
  off-flint: [0, 172]
  off-widows-watch: [560, 164]
  off-crackclaw: [560, 328]
  frozen-shore: [150, 0]
  hardhome: [420, 0]
  wall-west: [216, 13]
  wall-east: [378, 13]
  gift: [210, 58]
  last-hearth: [338, 63]
  bay-of-seals: [388, 42]
  weeping-water: [368, 103]
  hornwood: [352, 116]
  broken-branch: [388, 123]
  ramsgate: [388, 176]
  widows-point: [488, 150]
  white-knife: [290, 158]
  bite-north: [312, 182]
  bite-south: [316, 220]
  sea-dragon: [164, 76]
  stony-point: [72, 116]
  rills: [170, 152]
  saltspear-north: [204, 157]
  barrows: [232, 160]
  fever: [232, 180]
  saltspear-south: [203, 176]
  blazewater: [142, 177]
  flint-cliffs: [56, 186]
  cape-kraken: [58, 226]
  eagles: [143, 232]
  neck-west: [186, 238]
  neck: [235, 231]
  crossing: [268, 226]
  sisters: [354, 213]
  snakewood: [352, 258]
  coldwater: [428, 257]
  hearts-home: [410, 272]
  vale-point: [490, 294]
  gulltown: [412, 325]
  crabs: [388, 334]
  green-fork: [268, 276]
  high-road: [294, 278]
  saltpans: [322, 327]
  darry: [326, 342]
  red-fork: [276, 328]
  blue-fork: [265, 292]
  oldstones: [188, 294]
  banefort: [172, 334]
  crag: [152, 352]
  off-fair-isle: [42, 338]
  golden-tooth: [192, 355]
  pinkmaiden: [260, 352]
  gods-eye: [266, 400]
  antlers: [322, 396]
  rosby: [344, 398]
  duskendale: [402, 392]
  claw: [458, 376]
  whispers: [466, 340]
  crakehall: [114, 416]
  silverhill: [188, 415]
  goldroad: [222, 416]
  old-oak: [84, 432]
  oak-shore: [82, 452]
  bitterbridge: [218, 457]
  tumbleton: [318, 455]
  wendwater: [404, 448]
  grassy-vale: [346, 462]
  masseys-hook: [478, 436]
  mander-mouth: [100, 469]
  goldengrove: [192, 467]
  ashford: [198, 512]
  horn-hill: [182, 523]
  bandallon: [110, 525]
  shields: [90, 498]
  bronzegate: [456, 498]
  felwood: [384, 505]
  summerhall: [342, 507]
  nightsong: [290, 511]
  stonehelm: [388, 555]
  cape-wrath: [484, 532]
  weeping-town: [466, 556]
  off-cape-wrath: [560, 530]
  pyke-west: [50, 270]
  pyke-north: [92, 243]
  pyke-south: [94, 298]
  dragonstone-west: [473, 378]
  dragonstone-north: [516, 344]
  dragonstone-south: [514, 404]

# Points that the line between two corners passes on its way.
bends:
  frozen-shore wall-west: [[168, 9], [196, 6]]
  hardhome wall-east: [[404, 9]]
  wall-west gift: [[226, 26], [222, 44]]
  gift sea-dragon: [[196, 56], [186, 70]]
  sea-dragon stony-point: [[146, 72], [124, 60], [112, 66], [118, 82], [94, 84], [80, 96]]
  stony-point rills: [[78, 134], [96, 142], [104, 156], [128, 150], [150, 158]]
  sea-dragon rills: [[176, 100], [168, 126]]
  wall-east bay-of-seals: [[372, 28]]
  bay-of-seals weeping-water: [[412, 44], [436, 34], [458, 44], [472, 64], [462, 86], [444, 102], [420, 98], [396, 106]]
  gift last-hearth: [[250, 66], [296, 68]]
  goldengrove bitterbridge: [[204, 466]]
  bitterbridge tumbleton: [[250, 461], [284, 458]]
  crakehall silverhill: [[150, 412]]
  gods-eye antlers: [[284, 402], [304, 399]]
  summerhall grassy-vale: [[352, 484]]
  goldengrove ashford: [[202, 488]]
  blazewater eagles: [[139, 204]]
  pinkmaiden gods-eye: [[262, 378]]
  last-hearth weeping-water: [[352, 80]]
  hornwood white-knife: [[318, 116], [298, 130]]
  broken-branch widows-point: [[414, 120], [442, 122], [462, 130], [470, 142]]
  widows-point ramsgate: [[474, 160], [462, 174], [436, 180], [410, 175]]
  ramsgate bite-north: [[364, 180], [338, 176]]
  bite-north bite-south: [[310, 200]]
  bite-south sisters: [[336, 220]]
  sisters coldwater: [[376, 206], [398, 203], [420, 196], [420, 209], [448, 199], [442, 215], [470, 209], [456, 228], [480, 230], [458, 244], [454, 254]]
  hearts-home vale-point: [[438, 270], [464, 266], [482, 276]]
  vale-point gulltown: [[480, 306], [484, 320], [460, 326], [436, 324]]
  hearts-home gulltown: [[400, 288], [402, 310]]
  snakewood high-road: [[346, 268], [322, 275]]
  high-road saltpans: [[296, 304], [304, 320]]
  crabs whispers: [[412, 340], [440, 339]]
  whispers claw: [[462, 356]]
  claw duskendale: [[440, 386], [420, 386]]
  darry antlers: [[338, 360], [336, 382]]
  rosby tumbleton: [[324, 414], [316, 434]]
  duskendale wendwater: [[398, 410], [402, 430]]
  wendwater masseys-hook: [[430, 450], [454, 446]]
  masseys-hook bronzegate: [[478, 456], [464, 474]]
  bronzegate cape-wrath: [[466, 510]]
  cape-wrath weeping-town: [[482, 548]]
  weeping-town stonehelm: [[440, 556], [414, 553]]
  saltspear-south blazewater: [[174, 178]]
  blazewater flint-cliffs: [[118, 180], [96, 172], [74, 174]]
  flint-cliffs cape-kraken: [[48, 204]]
  cape-kraken eagles: [[84, 230], [114, 228]]
  eagles neck-west: [[164, 236]]
  neck-west oldstones: [[182, 256], [188, 274]]
  oldstones banefort: [[178, 312]]
  crag crakehall: [[130, 352], [114, 362], [112, 386]]
  crakehall old-oak: [[98, 422]]
  mander-mouth shields: [[90, 480]]
  shields bandallon: [[96, 514]]
  cape-kraken off-fair-isle: [[38, 246], [40, 300]]
  off-fair-isle banefort: [[96, 344], [140, 336]]
  banefort crag: [[164, 348]]
  off-fair-isle old-oak: [[34, 400], [44, 428]]
  claw masseys-hook: [[470, 404]]
  whispers off-crackclaw: [[506, 330]]
  pyke-west pyke-north: [[54, 250], [72, 243]]
  pyke-north pyke-south: [[114, 243], [130, 256], [128, 282], [116, 296]]
  pyke-south pyke-west: [[72, 297], [54, 290]]
  dragonstone-west dragonstone-north: [[474, 354], [490, 345]]
  dragonstone-north dragonstone-south: [[542, 344], [555, 356], [552, 386], [540, 402]]
  dragonstone-south dragonstone-west: [[494, 403], [479, 394]]

# Ground that belongs to no area. It lies where areas would otherwise touch although they do not border.
wilds:
  beyond-the-wall: {ground: ice, outline: [frozen-shore, hardhome, wall-east, wall-west]}
  fever-marsh: {ground: marsh, outline: [saltspear-north, barrows, fever, saltspear-south], marks: [[212, 167], [223, 172]]}
  trident:
    ground: peaks
    outline: [green-fork, high-road, saltpans, darry, red-fork, blue-fork]
    marks: [[280, 287], [276, 300], [287, 306], [283, 319], [297, 326], [313, 333]]

# `at` is the middle of an area's name, icons and pieces, and `room` the width that they may take.
areas:
  castle-black: {at: [290, 40], room: 120, tint: snow, outline: [wall-west, wall-east, bay-of-seals, last-hearth, gift]}
  karhold: {at: [412, 72], room: 88, tint: snow, outline: [bay-of-seals, weeping-water, last-hearth]}
  winterfell:
    {at: [240, 108], room: 110, tint: pine,
     outline: [gift, last-hearth, weeping-water, hornwood, white-knife, barrows, saltspear-north, rills, sea-dragon]}
  the-stony-shore: {at: [126, 118], room: 86, tint: rock, outline: [sea-dragon, rills, stony-point]}
  white-harbor: {at: [342, 146], room: 82, tint: snow, outline: [hornwood, broken-branch, ramsgate, bite-north, white-knife]}
  widows-watch: {at: [428, 150], room: 78, tint: pine, outline: [broken-branch, widows-point, ramsgate]}
  moat-cailin:
    {at: [273, 193], room: 72, tint: rock, outline: [barrows, white-knife, bite-north, bite-south, crossing, neck, fever]}
  greywater-watch:
    {at: [187, 206], room: 84, tint: pine, outline: [blazewater, saltspear-south, fever, neck, neck-west, eagles]}
  flints-finger: {at: [98, 203], room: 82, tint: rock, outline: [flint-cliffs, blazewater, eagles, cape-kraken]}
  seagard: {at: [227, 263], room: 76, tint: wheat, outline: [neck-west, neck, crossing, green-fork, blue-fork, oldstones]}
  the-twins: {at: [309, 247], room: 78, tint: grass, outline: [crossing, bite-south, sisters, snakewood, high-road, green-fork]}
  the-fingers: {at: [402, 233], room: 86, tint: pine, outline: [sisters, coldwater, snakewood]}
  the-mountains-of-the-moon:
    {at: [356, 307], room: 84, tint: rock, lines: 2,
     outline: [snakewood, coldwater, hearts-home, gulltown, crabs, saltpans, high-road]}
  the-eyrie: {at: [443, 297], room: 76, tint: snow, outline: [hearts-home, vale-point, gulltown]}
  pyke: {at: [90, 270], room: 72, tint: rock, within: ironmans-bay, outline: [pyke-west, pyke-north, pyke-south]}
  riverrun:
    {at: [225, 323], room: 84, tint: grass, outline: [oldstones, blue-fork, red-fork, pinkmaiden, golden-tooth, crag, banefort]}
  lannisport: {at: [153, 385], room: 72, tint: wheat, outline: [crag, golden-tooth, silverhill, crakehall]}
  stoney-sept: {at: [226, 383], room: 68, tint: rock, outline: [golden-tooth, pinkmaiden, gods-eye, goldroad, silverhill]}
  harrenhal: {at: [299, 367], room: 68, tint: wheat, outline: [red-fork, darry, antlers, gods-eye, pinkmaiden]}
  crackclaw-point:
    {at: [390, 364], room: 96, tint: pine, outline: [saltpans, crabs, whispers, claw, duskendale, rosby, antlers, darry]}
  dragonstone:
    {at: [514, 375], room: 72, tint: rock, within: shipbreaker-bay, outline: [dragonstone-west, dragonstone-north, dragonstone-south]}
  searoad-marches:
    {at: [152, 444], room: 104, tint: pine,
     outline: [crakehall, silverhill, goldroad, bitterbridge, goldengrove, mander-mouth, oak-shore, old-oak]}
  blackwater: {at: [270, 434], room: 86, tint: grass, outline: [gods-eye, antlers, rosby, tumbleton, bitterbridge, goldroad]}
  kings-landing: {at: [361, 428], room: 78, tint: sand, outline: [rosby, duskendale, wendwater, grassy-vale, tumbleton]}
  highgarden:
    {at: [147, 497], room: 90, tint: grass, outline: [mander-mouth, goldengrove, ashford, horn-hill, bandallon, shields]}
  the-reach:
    {at: [268, 484], room: 110, tint: wheat,
     outline: [bitterbridge, tumbleton, grassy-vale, summerhall, nightsong, ashford, goldengrove]}
  kingswood:
    {at: [408, 477], room: 96, tint: pine, outline: [grassy-vale, wendwater, masseys-hook, bronzegate, felwood, summerhall]}
  storms-end: {at: [427, 529], room: 78, tint: grass, outline: [felwood, bronzegate, cape-wrath, weeping-town, stonehelm]}
  bay-of-ice:
    {at: [62, 44], room: 96,
     outline: [north-west, frozen-shore, wall-west, gift, sea-dragon, stony-point, rills, saltspear-north, saltspear-south,
               blazewater, flint-cliffs, off-flint]}
  the-shivering-sea:
    {at: [514, 92], room: 80, lines: 2,
     outline: [hardhome, north-east, off-widows-watch, widows-point, broken-branch, hornwood, weeping-water, bay-of-seals, wall-east]}
  the-narrow-sea:
    {at: [520, 226], room: 72, lines: 2,
     outline: [widows-point, off-widows-watch, off-crackclaw, whispers, crabs, gulltown, vale-point, hearts-home, coldwater,
               sisters, bite-south, bite-north, ramsgate]}
  ironmans-bay:
    {at: [136, 319], room: 72, name_at: [73, 324], lines: 2, pieces_at: [141, 316],
     outline: [cape-kraken, eagles, neck-west, oldstones, banefort, off-fair-isle]}
  the-golden-sound: {at: [78, 397], room: 62, lines: 2, outline: [off-fair-isle, banefort, crag, crakehall, old-oak]}
  blackwater-bay: {at: [436, 421], room: 64, lines: 2, outline: [duskendale, claw, masseys-hook, wendwater]}

# A port lies astride its coast. `order_at` is where its order goes.
ports:
  port-of-winterfell: {at: [182, 64], order_at: [163, 45]}
  port-of-white-harbor: {at: [340, 183], order_at: [366, 193]}
  port-of-pyke: {at: [136, 264], order_at: [162, 260]}
  port-of-lannisport: {at: [106, 360], order_at: [79, 356]}
  port-of-dragonstone: {at: [536, 413], order_at: [509, 418]}
  port-of-storms-end: {at: [477, 509], order_at: [504, 513]}
