thrones.area.castle-black: Castle Black
thrones.area.the-stony-shore: The Stony Shore
thrones.area.winterfell: Winterfell
thrones.area.karhold: Karhold
thrones.area.flints-finger: Flint's Finger
thrones.area.greywater-watch: Greywater Watch
thrones.area.moat-cailin: Moat Cailin
thrones.area.white-harbor: White Harbor
thrones.area.widows-watch: Widow's Watch
thrones.area.pyke: Pyke
thrones.area.seagard: Seagard
thrones.area.the-twins: The Twins
thrones.area.the-fingers: The Fingers
thrones.area.lannisport: Lannisport
thrones.area.riverrun: Riverrun
thrones.area.the-mountains-of-the-moon: The Mountains of the Moon
thrones.area.the-eyrie: The Eyrie
thrones.area.stoney-sept: Stoney Sept
thrones.area.harrenhal: Harrenhal
thrones.area.crackclaw-point: Crackclaw Point
thrones.area.dragonstone: Dragonstone
thrones.area.searoad-marches: Searoad Marches
thrones.area.blackwater: Blackwater
thrones.area.kings-landing: King's Landing
thrones.area.highgarden: Highgarden
thrones.area.the-reach: The Reach
thrones.area.kingswood: Kingswood
thrones.area.storms-end: Storm's End
thrones.area.oldtown: Oldtown
thrones.area.dornish-marches: Dornish Marches
thrones.area.the-arbor: The Arbor
thrones.area.starfall: Starfall
thrones.area.yronwood: Yronwood
thrones.area.sunspear: Sunspear
thrones.area.bay-of-ice: Bay of Ice
thrones.area.sunset-sea: Sunset Sea
thrones.area.ironmans-bay: Ironman's Bay
thrones.area.the-golden-sound: The Golden Sound
thrones.area.redwyne-straits: Redwyne Straits
thrones.area.summer-sea: Summer Sea
thrones.area.sea-of-dorne: Sea of Dorne
thrones.area.shipbreaker-bay: Shipbreaker Bay
thrones.area.blackwater-bay: Blackwater Bay
thrones.area.the-narrow-sea: The Narrow Sea
thrones.area.the-shivering-sea: The Shivering Sea
thrones.area.princes-pass: Prince's Pass
thrones.area.salt-shore: Salt Shore
thrones.area.the-boneway: The Boneway
thrones.area.three-towers: Three Towers
thrones.area.east-summer-sea: East Summer Sea
thrones.area.west-summer-sea: West Summer Sea
thrones.area.port-of-winterfell: Port of Winterfell
thrones.area.port-of-white-harbor: Port of White Harbor
thrones.area.port-of-pyke: Port of Pyke
thrones.area.port-of-lannisport: Port of Lannisport
thrones.area.port-of-dragonstone: Port of Dragonstone
thrones.area.port-of-storms-end: Port of Storm's End
thrones.area.port-of-oldtown: Port of Oldtown
thrones.area.port-of-sunspear: Port of Sunspear

thrones.house.stark: Stark
thrones.house.lannister: Lannister
thrones.house.baratheon: Baratheon
thrones.house.greyjoy: Greyjoy
thrones.house.tyrell: Tyrell
thrones.house.martell: Martell

thrones.unit.footman: {one: Footman, other: Footmen}
thrones.unit.knight: {one: Knight, other: Knights}
thrones.unit.siege_engine: {one: Siege engine, other: Siege engines}
thrones.unit.ship: {one: Ship, other: Ships}

thrones.castle.none: no city or stronghold
thrones.castle.city: a city
thrones.castle.stronghold: a stronghold

thrones.track.iron-throne: Iron Throne
thrones.track.fiefdoms: Fiefdoms
thrones.track.kings-court: King's Court
thrones.token.iron-throne: the Iron Throne
thrones.token.fiefdoms: the Valyrian Steel Blade
thrones.token.kings-court: the Messenger Raven

thrones.order-kind.raid: Raid
thrones.order-kind.march: March
thrones.order-kind.defence: Defence
thrones.order-kind.support: Support
thrones.order-kind.consolidate: Consolidate Power

thrones.order.raid: Raid
thrones.order.raid-star: Raid ★
thrones.order.march-minus: March −1
thrones.order.march: March +0
thrones.order.march-star: March +1 ★
thrones.order.defence: Defence +1
thrones.order.defence-star: Defence +2 ★
thrones.order.support: Support
thrones.order.support-star: Support +1 ★
thrones.order.consolidate: Consolidate Power
thrones.order.consolidate-star: Consolidate Power ★
thrones.order.none: No order
thrones.order.unknown: Not yet known

thrones.one-time.face-down: A face-down one-time order
thrones.one-time.recruit: Recruit
thrones.one-time.supply-train: Supply Train
thrones.one-time.forced-march: Forced March
thrones.one-time.iron-fleet: The Iron Fleet
thrones.one-time.young-wolf: The Young Wolf
thrones.one-time.power-of-highgarden: The Power of Highgarden
thrones.one-time.scorpion-sting: The Scorpion's Sting
thrones.one-time.lion-deceit: The Lion's Deceit
thrones.one-time.will-of-rhllor: The Will of R'hllor

thrones.deck.i: I
thrones.deck.ii: II
thrones.deck.iii: III
thrones.westeros.supply: Supply
thrones.westeros.mustering: Mustering
thrones.westeros.clash-of-kings: Clash of Kings
thrones.westeros.game-of-thrones: Game of Thrones
thrones.westeros.winter-is-coming: Winter is Coming
thrones.westeros.last-days-of-summer: Last Days of Summer
thrones.westeros.wildling-attack: Wildling Attack
thrones.westeros.storm-of-swords: Storm of Swords
thrones.westeros.sea-of-storms: Sea of Storms
thrones.westeros.feast-for-crows: Feast for Crows
thrones.westeros.rains-of-autumn: Rains of Autumn

thrones.variant.martell: House Martell
thrones.variant.new-house-cards: New house cards
thrones.variant.fortifications: Fortifications
thrones.variant.siege-engines: Siege engines
thrones.variant.ports: Ports
thrones.variant.one-time-orders: One-time orders
thrones.variant.westeros-queue: Open Westeros cards
thrones.variant.random-cards: Random house cards
thrones.variant.three-players: Revised three-player game
