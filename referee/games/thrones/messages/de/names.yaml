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
thrones.area.port-of-winterfell: {name: Hafen von Winterfell, der: der Hafen von Winterfell}
thrones.area.port-of-white-harbor: {name: Hafen von White Harbor, der: der Hafen von White Harbor}
thrones.area.port-of-pyke: {name: Hafen von Pyke, der: der Hafen von Pyke}
thrones.area.port-of-lannisport: {name: Hafen von Lannisport, der: der Hafen von Lannisport}
thrones.area.port-of-dragonstone: {name: Hafen von Dragonstone, der: der Hafen von Dragonstone}
thrones.area.port-of-storms-end: {name: Hafen von Storm's End, der: der Hafen von Storm's End}
thrones.area.port-of-oldtown: {name: Hafen von Oldtown, der: der Hafen von Oldtown}
thrones.area.port-of-sunspear: {name: Hafen von Sunspear, der: der Hafen von Sunspear}

thrones.house.stark: Stark
thrones.house.lannister: Lannister
thrones.house.baratheon: Baratheon
thrones.house.greyjoy: Greyjoy
thrones.house.tyrell: Tyrell
thrones.house.martell: Martell

thrones.unit.footman: {one: "Infanterie", other: "Infanterie"}
thrones.unit.knight: {one: "Ritter", other: "Ritter"}
thrones.unit.siege_engine: {one: "Belagerungsmaschine", other: "Belagerungsmaschinen"}
thrones.unit.ship: {one: "Schiff", other: "Schiffe"}

thrones.castle.none: weder Stadt noch Festung
thrones.castle.city: eine Stadt
thrones.castle.stronghold: eine Festung

thrones.track.iron-throne: Eiserner Thron
thrones.track.fiefdoms: Lehen
thrones.track.kings-court: Hofintrigen
thrones.token.iron-throne: Eiserner Thron
thrones.token.fiefdoms: Valyrische Klinge
thrones.token.kings-court: Botenrabe

thrones.order-kind.raid: Plündern
thrones.order-kind.march: Marsch
thrones.order-kind.defence: Verteidigung
thrones.order-kind.support: Unterstützung
thrones.order-kind.consolidate: Zusammenziehen der Kräfte

thrones.order.raid: Plündern
thrones.order.raid-star: Plündern ★
thrones.order.march-minus: Marsch −1
thrones.order.march: Marsch +0
thrones.order.march-star: Marsch +1 ★
thrones.order.defence: Verteidigung +1
thrones.order.defence-star: Verteidigung +2 ★
thrones.order.support: Unterstützung
thrones.order.support-star: Unterstützung +1 ★
thrones.order.consolidate: Zusammenziehen der Kräfte
thrones.order.consolidate-star: Zusammenziehen der Kräfte ★
thrones.order.none: Kein Befehl
thrones.order.unknown: Noch unbekannt

thrones.one-time.face-down: Ein verdeckter Spezialbefehl
thrones.one-time.recruit: Rekrutierung
thrones.one-time.supply-train: Nachschubkarawane
thrones.one-time.forced-march: Gewaltmarsch
thrones.one-time.iron-fleet: Die Eiserne Flotte
thrones.one-time.young-wolf: Der junge Wolf
thrones.one-time.power-of-highgarden: Die Macht Highgardens
thrones.one-time.scorpion-sting: Der Stich des Skorpions
thrones.one-time.lion-deceit: Hinterlist des Löwen
thrones.one-time.will-of-rhllor: Der Wille von R'hllor

thrones.deck.i: I
thrones.deck.ii: II
thrones.deck.iii: III
thrones.westeros.supply: Nachschub
thrones.westeros.mustering: Appell
thrones.westeros.clash-of-kings: Streit der Könige
thrones.westeros.game-of-thrones: Spiel der Throne
thrones.westeros.winter-is-coming: Der Winter naht
thrones.westeros.last-days-of-summer: Die letzten Tage des Sommers
thrones.westeros.wildling-attack: Angriff der Wildlinge
thrones.westeros.storm-of-swords: Sturm der Schwerter
thrones.westeros.sea-of-storms: Meer der Stürme
thrones.westeros.feast-for-crows: Festmahl der Krähen
thrones.westeros.rains-of-autumn: Herbstregen

thrones.variant.martell: Haus Martell
thrones.variant.new-house-cards: Neue Hauskarten
thrones.variant.fortifications: Befestigungen
thrones.variant.siege-engines: Belagerungsmaschinen
thrones.variant.ports: Häfen
thrones.variant.one-time-orders: Spezialbefehle
thrones.variant.westeros-queue: Alternative Westerosphase
thrones.variant.random-cards: Alternative Kampfphase
thrones.variant.three-players: Überarbeitetes Spiel zu dritt
