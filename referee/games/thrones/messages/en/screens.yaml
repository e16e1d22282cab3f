thrones.ui.cancel: Cancel
thrones.ui.change: Look or change
thrones.ui.yes: "Yes"
thrones.ui.no: "No"
thrones.ui.awaited: Waiting for
thrones.ui.answer-later: Go on if your table does it this way. You answer when it is entered.
thrones.ui.routed: routed
thrones.ui.on-the-tablet: This step is entered on the tablet. Your phone asks you when there is a secret choice to make.
thrones.ui.face-down: entered face down
thrones.ui.handed-in: Your choice is in, face down. The tablet reveals it.
thrones.ui.keep-earlier: "Keep what I sent"
thrones.ui.unsent.change: "This change is not sent yet."
thrones.ui.missed: "The game moved on before you sent your choice, so it did not count."
thrones.ui.missed.counted: "What counted: {revealed}"
thrones.ui.missed.change: "The game moved on before you sent your change, so the change did not count."
thrones.ui.arrived: {one: "A later choice of {houses} has come in face down. It replaces what was tapped here.", other: "Later choices of {houses} have come in face down. They replace what was tapped here."}
thrones.ui.not-entered: "Tapped, and not yet entered: {houses}."
thrones.ui.pass-round: Enter face down
thrones.ui.pass-round.hint: Pass the tablet round. Nothing shows until the reveal.
thrones.ui.barrels: {one: "{count} barrel", other: "{count} barrels"}
thrones.ui.crowns: {one: "{count} crown", other: "{count} crowns"}
thrones.ui.power: "{count} power"
thrones.ui.castle.none: None
thrones.ui.castle.city: City
thrones.ui.castle.stronghold: Stronghold
thrones.ui.token.raid: "Raid"
thrones.ui.token.march: "March"
thrones.ui.token.defence: "Defence"
thrones.ui.token.support: "Support"
thrones.ui.token.consolidate: "Consolidate Power"
thrones.ui.siege-engine: "Siege engine"

thrones.ui.map: Map of Westeros
thrones.ui.map.zoom-in: Zoom in
thrones.ui.map.zoom-out: Show the whole map
thrones.ui.map.as-list: Show the areas as a list
thrones.ui.map.as-map: Show the map
thrones.ui.list.lit: To choose from
thrones.ui.list.held: Held
thrones.ui.list.others: Other areas

thrones.ui.area.label: "{area}: {things}"
thrones.ui.area.things: "{things}"
thrones.ui.area.units: "{units} of {house}"
thrones.ui.area.routed: "{units} of {house}, routed"
thrones.ui.area.token: "a power token of {house}"
thrones.ui.area.fortified: a fortification
thrones.ui.area.neutral: "a neutral force of strength {strength}"
thrones.ui.area.unknown-order: an order not yet known
thrones.ui.area.empty: Nothing stands here.
thrones.ui.area.borders: "Borders on {areas}."
thrones.ui.area.name-order: Which order lies here?
thrones.ui.area.no-order: "With no units here, it takes no order."
thrones.ui.area.differs: "Our board shows something else"

thrones.ui.ledger.wildlings: "Wildlings: strength {strength}"
thrones.ui.ledger.track: "{track}: {houses}. {holder} holds its token."
thrones.ui.ledger.track.spent: "{track}: {houses}. {holder} holds the blade, which has been used this round."
thrones.ui.ledger.house: "{house}: {castles} of {goal} cities and strongholds, power {power}, supply {supply}"
thrones.ui.final.house: "House"
thrones.ui.final.castles: "Castles"
thrones.ui.final.supply: "Supply"
thrones.ui.final.power: "Power"
thrones.ui.house.own: Your cards and armies
thrones.ui.house.castles: "{held} of {goal} cities and strongholds"
thrones.ui.house.stars: {zero: No starred orders, one: "{count} starred order", other: "{count} starred orders"}
thrones.ui.house.place: "{track}: place {place}"
thrones.ui.house.supply: "Supply {level} allows armies of {limits}."
thrones.ui.house.armies: {zero: It has no army., one: "It has an army of {armies}.", other: "It has armies of {armies}."}
thrones.ui.house.stock: "Not on the board: {units}."
thrones.ui.house.hand: In hand
thrones.ui.house.discards: "Discarded: {cards}."
thrones.ui.house.spent: "One-time orders spent: {orders}."
thrones.ui.house.barrels: Barrels held
thrones.ui.house.income: Power from a Game of Thrones card

thrones.ui.in-force.storm-of-swords: No Defence orders this round
thrones.ui.in-force.sea-of-storms: No Raid orders this round
thrones.ui.in-force.feast-for-crows: No Consolidate Power orders this round
thrones.ui.in-force.rains-of-autumn: Footmen give no support this round
thrones.ui.in-force.deceit: "{house} may not move against Lannister this round"

thrones.ui.westeros.deck: "Deck {deck}"
thrones.ui.westeros.resolve: Resolve
thrones.ui.westeros.icon: "Does {card} show a wildling icon?"
thrones.ui.westeros.has-icon: "{card} shows a wildling icon"
thrones.ui.westeros.wildling-icon: with a wildling icon
thrones.ui.westeros.icons-differ: Our wildling icons differ
thrones.ui.westeros.other-card: Another card came up
thrones.ui.queue.title: Westeros cards to come
thrones.ui.queue.round: "Round {round}"
thrones.ui.queue.lay-out: These cards lie open

thrones.ui.muster.what: "What does {house} muster?"
thrones.ui.muster.points: {zero: all spent, one: "{count} point left", other: "{count} points left"}
thrones.ui.muster.upgrade: from a footman
thrones.ui.muster.placed: "{unit}: {area}"
thrones.ui.muster.upgraded: "{unit} from a footman: {area}"
thrones.ui.muster.why-not: Why not something else?
thrones.ui.muster.enter: "Muster for {house}"
thrones.ui.muster.pass: "{house} passes"
thrones.ui.muster.no-more: Nobody else musters

thrones.ui.losses.supply:
  one: "{house} has armies of {armies}, and may have {limits}. One unit must go; {chosen} chosen."
  other: "{house} has armies of {armies}, and may have {limits}. {count} units must go; {chosen} chosen."
thrones.ui.losses.wildlings:
  one: "{house} gives up units worth {count} muster point; {chosen} chosen."
  other: "{house} gives up units worth {count} muster points; {chosen} chosen."
thrones.ui.losses.which: "Which units does {house} give up?"
thrones.ui.losses.step-down: Knights that become footmen
thrones.ui.losses.remove: "{house} gives these up"

thrones.ui.bids.of: {one: "The bid of {house}, who has {count} power", other: "The bid of {house}, who has {count} power"}
thrones.ui.bids.more: A higher bid
thrones.ui.bids.clear: "Clear this bid"
thrones.ui.bids.clear.sealed: "Keep the face-down bid"
thrones.ui.bids.replaces: "{house} has a bid face down already. The one tapped here takes its place."
thrones.ui.bids.enter: These are the bids
thrones.ui.bids.reveal: Reveal the bids
thrones.ui.bids.missing: {one: "{count} house has no bid yet: it bids 0", other: "{count} houses have no bid yet: they bid 0"}
thrones.ui.bids.choose: Choose your bid
thrones.ui.bids.yours: "What do you bid for the {track} track?"
thrones.ui.bids.yours.wildlings: "The wildlings attack with strength {strength}. What do you bid?"
thrones.ui.bids.send: "Bid {bid}, face down"
thrones.ui.tie.bid: "Each bid {bid}"
thrones.ui.tie.hint: Tap the houses of each tie from the highest place down. The last one needs no tap.
thrones.ui.reward.none: Take no card

thrones.ui.plan.hint: You can name each order later, when it matters. To enter orders now, tap a house or an area.
thrones.ui.plan.one-time.hint: "One-time orders are entered before you go on: tap the area, then the order."
thrones.ui.plan.reveal: Reveal the orders
thrones.ui.plan.as-you-go:
  one: "{count} house names its orders as it goes"
  other: "{count} houses name their orders as they go"
thrones.ui.plan.which: "{house}: which order in {area}?"
thrones.ui.plan.complete: "Are these the orders of {house}?"
thrones.ui.plan.replaces: "{house} has orders face down already. Those tapped here take their place."
thrones.ui.plan.done: Done
thrones.ui.plan.send: Lay them face down
thrones.ui.plan.clear: "Clear all of these orders"
thrones.ui.plan.one-time.send: "Lay only the one-time order"
thrones.ui.plan.one-time.hide: "Hide it, and give the other orders later"
thrones.ui.plan.one-time.laid: "Your one-time order lies face down."
thrones.ui.plan.as-before: "Start from my old orders"
thrones.ui.plan.astray: "Where you no longer have units, your orders will not count: {areas}."
thrones.ui.plan.go-on: "Give your other orders"
thrones.ui.plan.one-time.withdraw: "Take back the one-time order in {area}"
thrones.ui.plan.bare: {one: "{count} area stays without an order", other: "{count} areas stay without an order"}
thrones.ui.raven.hint: Tap the order that is swapped, or go on.
thrones.ui.raven.which: "Which order goes to {area} instead?"
thrones.ui.raven.keep: No swap

thrones.ui.turn.pick: Tap the area whose order is carried out, here or on the map.
thrones.ui.turn.another-order: "{area} has another order"
thrones.ui.raid.no-more: No more raids
thrones.ui.raid.where: "What does {house} raid from {area}?"
thrones.ui.raid.what: "Which order lies in {area}?"
thrones.ui.raid.hint: {one: Tap the area that is raided., other: "Tap up to {count} areas that are raided."}
thrones.ui.raid.no-prey: There is nothing in reach to raid.
thrones.ui.raid.starred: "The Raid from {area} has a star"
thrones.ui.raid.only: "Raid only {areas}"
thrones.ui.raid.idle: Raid nothing
thrones.ui.march.no-more: No more marches
thrones.ui.march.where: "Where does {house} march from {area}?"
thrones.ui.march.who: "Who marches from {area} for {house}?"
thrones.ui.march.hint: "A red outline means a fight. Tap an unlit area on the map to see why not."
thrones.ui.march.to: "To {area}"
thrones.ui.march.staying: "Staying in {area}"
thrones.ui.march.hold-back: Tap a unit to leave it behind, or to send it elsewhere.
thrones.ui.march.split: Tap another area to send these there, or a chosen area to take it back.
thrones.ui.march.leave-token: "Leave a power token in {area}"
thrones.ui.march.which: March with this order
thrones.ui.march.which.stay: Or use this order and stay put
thrones.ui.march.go: March
thrones.ui.march.attack: Attack
thrones.ui.march.stay: Stay put
thrones.ui.consolidate.hint: Tap each area that has a Consolidate Power order.
thrones.ui.consolidate.collect: Collect the power
thrones.ui.consolidate.nobody: Nobody consolidates
thrones.ui.consolidate.fortify: Fortify instead
thrones.ui.port.take: {zero: Destroy them all, one: "Take over {count} ship", other: "Take over {count} ships"}

thrones.ui.one-time: One-time order
thrones.ui.one-time.for: "One-time order in {area}"
thrones.ui.one-time.where: "{house}, in {area}"
thrones.ui.one-time.title: "{order} in {area}"
thrones.ui.one-time.carry-out: Carry out
thrones.ui.one-time.forgo: No effect
thrones.ui.one-time.no-castle: "{area} has no city or stronghold, so nothing can be mustered there."
thrones.ui.one-time.supply-train: "The supply of {house} goes from {before} to {after}."
thrones.ui.one-time.supply-train.same: "The supply of {house} stays at {before}."
thrones.ui.one-time.forced-march:
  zero: There are no units in reach.
  one: Tap the units that are drawn in, or their area for all of them.
  other: Tap the units that are drawn in, or an area for all of its units.
thrones.ui.one-time.iron-fleet: Tap up to two neighbouring areas whose orders are removed.
thrones.ui.one-time.will-of-rhllor: Melisandre is discarded. Tap any area whose Defence or Support order is removed.
thrones.ui.one-time.lion-deceit:
  zero: No other house has units next to this area.
  one: "Which house is named? Only {houses} has units next to this area."
  other: "Which house is named? {houses} have units next to this area."
thrones.ui.one-time.scorpion-sting:
  zero: No neighbouring house has a card that can be taken.
  one: Pick the card that is discarded.
  other: Pick one card of each house to be discarded.
thrones.ui.one-time.highgarden.card: Which house card is discarded?
thrones.ui.one-time.highgarden.take:
  zero: No other house has units next to this area, so there is no power to take.
  one: How much power is taken, up to the card's strength?
  other: How much power is taken from each house, up to the card's strength in all?

thrones.ui.setup.houses: Who plays?
thrones.ui.setup.players: Players
thrones.ui.setup.variants: A Clash of Kings
thrones.ui.setup.options: Table options
thrones.ui.setup.variant.martell: A sixth house, and a larger south
thrones.ui.setup.variant.new-house-cards: The set with a crown on its back
thrones.ui.setup.variant.fortifications: Built instead of collecting power
thrones.ui.setup.variant.siege-engines: Strong against walls, helpless elsewhere
thrones.ui.setup.variant.ports: Eight harbours for ships and trade
thrones.ui.setup.variant.one-time-orders: Five square orders for each house
thrones.ui.setup.variant.westeros-queue: The cards lie open three rounds ahead
thrones.ui.setup.variant.random-cards: Offer three house cards; the opponent draws one
thrones.ui.setup.variant.three-players: Other stars on the King's Court track
thrones.ui.option.outlook: Players may ask for the outlook of a battle
thrones.ui.option.seventh_card_returns: The last house card played returns with the others
thrones.ui.option.knight_may_step_down: A knight may become a footman to pay the wildlings 1 point
thrones.ui.option.bans_bind_one_time_orders: Westeros bans also bind one-time orders
thrones.ui.option.iron_fleet_reaches_sea: The Iron Fleet reaches the sea from land
thrones.ui.option.tie: A final tie on castles, supply and power
thrones.ui.option.tie.throne: Iron Throne decides
thrones.ui.option.tie.shared: Shared win
thrones.ui.option.absent: The units of absent houses stand as neutral forces
thrones.ui.option.closed: {zero: Closed areas, one: "{count} closed area", other: "{count} closed areas"}

thrones.ui.start.title: The start position
thrones.ui.start.show: See or correct the start position
thrones.ui.start.check: Check these against your start cards
thrones.ui.start.check.hint: We could not confirm them from a printed copy. Once you agree, you are not asked again.
thrones.ui.start.agree: Ours are the same
thrones.ui.start.correct: Ours differ
thrones.ui.start.houses: Houses
thrones.ui.start.units: Units
thrones.ui.start.tracks: Tracks
thrones.ui.start.stars: Stars on the King's Court track
thrones.ui.start.neutral: Neutral forces
thrones.ui.start.castles_to_win: Cities and strongholds that win at once
thrones.ui.start.numbers: Stars and victory
thrones.ui.start.place: "Place {place}"
thrones.ui.start.tap-area: Tap an area to set its start units or its neutral force.

thrones.ui.edit.empty: Clear
thrones.ui.edit.token: Power token
thrones.ui.edit.fortification: Fortification
thrones.ui.edit.neutral: Neutral force
thrones.ui.edit.routed: Routed units
thrones.ui.edit.order: Order
thrones.ui.edit.power: Available power
thrones.ui.edit.supply: Supply level
thrones.ui.edit.tracks.hint: "Tap the houses from first to last; the others keep their order. A second tap takes one back."

thrones.ui.match.area: Areas
thrones.ui.match.houses: Houses
thrones.ui.match.tracks: Tracks
thrones.ui.match.round: Round
thrones.ui.match.tap-area: Tap an area that differs from your board, drag an army, or take a piece and tap where it stands.
thrones.ui.match.barrels: {one: "It holds {count} barrel.", other: "It holds {count} barrels."}
thrones.ui.match.discards: Discarded house cards
thrones.ui.match.spent: One-time orders spent
thrones.ui.match.placed: "Order tokens used this round: {orders}."
thrones.ui.match.placed.forget: Count only those on the board
thrones.ui.match.blade-used: The blade has been used this round
thrones.ui.match.borrowed: A house card has taken a token
thrones.ui.match.number: Round
thrones.ui.match.wildlings: Wildlings
thrones.ui.match.step: Go on from
thrones.ui.match.stay: "As it stands: {step}"
thrones.ui.match.called-off: "The battle is called off. The attackers go back, and their order stays used."
thrones.ui.match.attackers: "Attackers: {house}, from {area}"
thrones.ui.match.defenders: "Defenders"
thrones.ui.match.no-defenders: "With no defender there is no battle: the attackers move in, and no card is used."
thrones.ui.match.no-attackers: "With no attacker there is no battle, and no card is used."
thrones.ui.match.marched-off: "These units stayed behind. The attackers are corrected in {area}."
thrones.ui.match.supports: "In the battle for {area}, it supports"
thrones.ui.match.supports.nobody: "Nobody"
thrones.ui.match.to-come: Westeros cards still to be resolved after that
thrones.ui.match.in-force: Westeros cards in force
thrones.ui.match.deceived: Bound by the Lion's Deceit

thrones.ui.copy.map: Map
thrones.ui.copy.setups: Set-ups
thrones.ui.copy.cards: House cards
thrones.ui.copy.westeros: Westeros cards
thrones.ui.copy.board: Board
thrones.ui.copy.board.base: Base game
thrones.ui.copy.board.six: Six players
thrones.ui.copy.tap-area: Tap an area whose icons or borders differ on your board.
thrones.ui.copy.castle: Castle
thrones.ui.copy.barrels: Barrels
thrones.ui.copy.crowns: Crowns
thrones.ui.copy.borders: Correct its borders
thrones.ui.copy.borders.hint: Then tap an area to add or remove that border.
thrones.ui.copy.port: Its port lies on
thrones.ui.copy.agree: This area now matches our board
thrones.ui.copy.wildling-icons: Cards with a wildling icon
