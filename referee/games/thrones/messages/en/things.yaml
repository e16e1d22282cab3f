thrones.things.area: Areas
thrones.things.card: House cards
thrones.things.westeros: Westeros cards
thrones.things.order: Orders
thrones.things.one-time: One-time orders
thrones.things.house: Houses
thrones.things.track: Influence tracks
thrones.thing.area.land: Land area
thrones.thing.area.sea: Sea area
thrones.thing.area.port: Port
thrones.thing.map: "{area} on the map"
thrones.thing.borders: Borders on
thrones.thing.borders.unconfirmed: "Borders on (unconfirmed: check your board)"
thrones.thing.castle.none: No city or stronghold
thrones.thing.castle.city: City
thrones.thing.castle.stronghold: Stronghold
thrones.thing.home: "Home of {house}"
thrones.thing.held: "Held by {house}."
thrones.thing.unheld: Held by no house.
thrones.thing.units: "Units: {units}."
thrones.thing.routed: "Routed: {units}."
thrones.thing.power-token: A power token lies here.
thrones.thing.fortified: It has a fortification.
thrones.thing.neutral: "A neutral force of strength {strength} stands here."
thrones.thing.closed: Closed in this game.
thrones.thing.order-here: "Order: {order}."
thrones.thing.port-of: "It belongs to {land}, and opens on {sea}."
thrones.thing.has-port: "With ports in play, it has one on {sea}."
thrones.thing.overlay.only: It is only on the overlay for six houses.
thrones.thing.overlay.differs: This is the base board. The overlay for six houses changes this area.
thrones.thing.card.base: "House card of {house}"
thrones.thing.card.new: "House card of {house}, new set"
thrones.thing.no-ability: It has no text ability.
thrones.thing.in-battle: "Played in the battle for {area}."
thrones.thing.discarded: "Spent: it is among the discards of {house}."
thrones.thing.in-hand: "Not spent: {house} has it in hand."
thrones.thing.westeros: Westeros card
thrones.thing.deck.icon: "Deck {deck}, with a wildling icon"
thrones.thing.deck.no-icon: "Deck {deck}, no wildling icon"
thrones.thing.deck.icon-unknown: "Deck {deck}, wildling icon not known"
thrones.thing.in-force: In force this round.
thrones.thing.drawn: Drawn this round.
thrones.thing.not-drawn: Not drawn this round.
thrones.thing.queued: "It lies open in row {deck}, for round {round}."
thrones.thing.order: Order
thrones.thing.each-house: "{count} for each house"
thrones.thing.bonus: "Strength {bonus}"
thrones.thing.starred: Needs a star
thrones.thing.banned: "Banned this round by {card}."
thrones.thing.lies-in: "Known to lie in {areas}."
thrones.thing.one-time: One-time order
thrones.thing.symbol: "Symbol: {kind}"
thrones.thing.unspent: "Not yet spent by {houses}."
thrones.thing.spent: Spent.
thrones.thing.house: House
thrones.thing.home-area: Home
thrones.thing.cards: House cards
thrones.thing.discards: Discards
thrones.thing.areas: Areas held
thrones.thing.place: "{track} {place}"
thrones.thing.places: "Places: {places}."
thrones.thing.track: "Influence track. Its token: {token}"
thrones.thing.token-held: "{house} has the token."
thrones.thing.blade-used: The blade has been used this round.
thrones.thing.ranks: "From first place down: {houses}."
thrones.ui.area.card: Its card and neighbours
thrones.ui.westeros.does.supply: Each house counts its barrels again, and its armies must fit.
thrones.ui.westeros.does.mustering: Each house raises units in its cities and strongholds.
thrones.ui.westeros.does.clash-of-kings: The three influence tracks are auctioned.
thrones.ui.westeros.does.game-of-thrones: Each house gains 1 power for every crown it controls.
thrones.ui.westeros.does.winter-is-coming: It is shuffled back, and a new card is drawn from its deck.
thrones.ui.westeros.does.last-days-of-summer: Nothing happens.
thrones.ui.westeros.does.wildling-attack: All houses bid power against the wildlings.
thrones.ui.westeros.does.lasting: "{effect}."
thrones.fight.enter-now: "Enter {card} now"
