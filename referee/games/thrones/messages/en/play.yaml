thrones.chapter: "Round {round}"

thrones.step.westeros: Westeros cards
thrones.step.winter: Winter is Coming
thrones.step.supply: Supply
thrones.step.reconcile: Reconciling armies
thrones.step.mustering: Mustering
thrones.step.muster: Mustering
thrones.step.auction: Bidding for a track
thrones.step.tie: Breaking a tie
thrones.step.crowns: Game of Thrones
thrones.step.wildlings: Wildling attack
thrones.step.wildling-reward: Reward of the Night's Watch
thrones.step.wildling-losses: Losses to the wildlings
thrones.step.fill-queue: Filling the Westeros rows
thrones.step.planning: Planning
thrones.step.raven: The raven
thrones.step.raids: Raids
thrones.step.marches: Marches
thrones.step.port-capture: Capture of a port
thrones.step.consolidate: Consolidating power
thrones.step.round-end: End of the round
thrones.step.game-over: End of the game

thrones.jump.westeros: Westeros cards
thrones.jump.supply: Supply
thrones.jump.mustering: Mustering
thrones.jump.auction-iron-throne: Bids for the Iron Throne
thrones.jump.auction-fiefdoms: Bids for the Fiefdoms
thrones.jump.auction-kings-court: Bids for the King's Court
thrones.jump.crowns: Game of Thrones
thrones.jump.wildlings: Wildling attack
thrones.jump.planning: Planning
thrones.jump.raids: Raids
thrones.jump.marches: Marches
thrones.jump.consolidate: Consolidating power
thrones.jump.game-over: End of the game

thrones.ask.westeros: Which three Westeros cards came up?
thrones.ask.westeros.foretold: Resolve the first card of each row.
thrones.ask.winter: "Winter is Coming: shuffle it into deck {deck} and draw from that deck. Which card came up?"
thrones.ask.fill-queue:
  one: Which card fills the gap in the Westeros rows?
  other: "Which {count} cards fill the Westeros rows?"
thrones.ask.reconcile:
  one: "Which units does {houses} remove to fit its supply?"
  other: "Which units do {houses} remove to fit their supply?"
thrones.ask.muster: {one: "What does {houses} muster?", other: "What do {houses} muster?"}
thrones.ask.auction: "What does each house bid for the {track} track?"
thrones.ask.wildlings: "The wildlings attack with strength {strength}. What does each house bid?"
thrones.ask.tie: "How does {holder} order the equal bids for the {track} track?"
thrones.ask.tie.highest: "Which of the highest bidders does {holder} reward?"
thrones.ask.tie.lowest: "Which of the lowest bidders does {holder} pick to lose 4 points?"
thrones.ask.wildling-reward: "Which house card does {house} take back?"
thrones.ask.wildling-losses:
  one: "Which units does {houses} lose to the wildlings?"
  other: "Which units do {houses} lose to the wildlings?"
thrones.ask.planning: Place your orders face down. Is everyone ready to reveal?
thrones.ask.raven: "Does {house} swap an order with the raven?"
thrones.ask.raid: "Where does {house} raid?"
thrones.ask.raids: Who raids next?
thrones.ask.march: "Where does {house} march?"
thrones.ask.marches: Who marches next?
thrones.ask.port-capture: "How many ships in {port} does {house} take over?"
thrones.ask.consolidate: Which areas consolidate power?
thrones.ask.consolidate.waiting: "Which one-time order is carried out next?"

thrones.story.westeros: "Westeros cards: {cards}"
thrones.story.redraw: "Winter is Coming brings {card}"
thrones.story.fill-queue: {zero: "No card joins the rows", one: "The rows gain {cards}", other: "The rows gain {cards}"}
thrones.story.disband: "{house} disbands {units}"
thrones.story.wildling-losses: "{house} loses {units} to the wildlings"
thrones.story.step-down: {one: "{house} turns {knights} into a footman for the wildlings", other: "{house} turns {knights} into footmen for the wildlings"}
thrones.story.step-down.and-lose:
  one: "{house} loses {units} to the wildlings, and turns {knights} into a footman"
  other: "{house} loses {units} to the wildlings, and turns {knights} into footmen"
thrones.story.upgraded: {one: "{units} in place of a footman", other: "{units} in place of footmen"}
thrones.story.muster:
  zero: "{house} musters nothing"
  other: "{house} musters {units}"
thrones.story.no-more-mustering: Nobody else musters
thrones.story.bid: "{house} has chosen its bid"
thrones.story.one-bid: "{house}\u00a0{bid}"
thrones.story.bids: "Bids: {bids}"
thrones.story.auction: "Bids for the {track} track: {bids}"
thrones.story.watch-wins: "The Night's Watch holds with {total} against {strength}: {bids}"
thrones.story.wildlings-win: "The wildlings break through with {strength} against {total}: {bids}"
thrones.story.tie: "{holder} settles the {track} track: {houses}"
thrones.story.wildling-tie: "{holder} picks {house} among the equal bids"
thrones.story.take-back: "{house} takes back {card}"
thrones.story.take-nothing: "{house} takes no card back"
thrones.story.plan: "{house} has placed its orders"
thrones.story.lay-one-time: "{house} lays a one-time order face down in {area}"
thrones.story.plan-one-time: "{house} lays no one-time order"
thrones.story.reveal-orders: The orders are revealed
thrones.story.one-order: "{order} in {area}"
thrones.story.name-orders: {zero: "No order is named", one: "The order is named: {orders}", other: "Orders are named: {orders}"}
thrones.story.raven: "{house} sends the raven: {order} in {area}"
thrones.story.no-raven: "{house} does not use the raven"
thrones.story.raid: "{house} raids {targets} from {origin}"
thrones.story.raid.pillage: "{house} pillages {targets} from {origin}"
thrones.story.raid.idle: "{house} lets the raid in {origin} go unused"
thrones.story.no-more-raids: No more raids
thrones.story.column: "{units} to {area}"
thrones.story.march: "{house} marches from {origin}: {columns}"
thrones.story.march.attack: "{house} attacks {enemy} from {origin}: {columns}."
thrones.story.march.neutral: "{house} attacks a neutral force from {origin}: {columns}."
thrones.story.march.idle: "{house} stays in {origin}"
thrones.story.no-more-marches: No more marches
thrones.story.one-gain: "{house} {power}"
thrones.story.consolidate:
  zero: Nobody consolidates power
  one: "Power is consolidated: {gains}"
  other: "Power is consolidated: {gains}"
thrones.story.capture-port:
  zero: "{house} destroys the ships in {port}"
  one: "{house} takes over {count} ship in {port}"
  other: "{house} takes over {count} ships in {port}"
thrones.story.forgo: "{house} lets a one-time order in {area} go unused: {order}"
thrones.story.recruit: "{house} recruits {units} in {area}"
thrones.story.supply-train: "A supply train in {area} brings {house} to supply {level}"
thrones.story.forced-march: "{house} gathers {units} in {area} by a forced march"
thrones.story.iron-fleet:
  zero: "The Iron Fleet of {house} stays in {area}"
  one: "The Iron Fleet of {house} strikes from {area} at the order in {targets}"
  other: "The Iron Fleet of {house} strikes from {area} at the orders in {targets}"
thrones.story.young-wolf:
  zero: "The Young Wolf of {house} stays in {area}"
  one: "The Young Wolf of {house} moves from {area}: {columns}"
  other: "The Young Wolf of {house} moves from {area}: {columns}"
thrones.story.lion-deceit: "{house} binds {victim} with the Lion's Deceit in {area}"
thrones.story.power-of-highgarden: "{house} discards {card} in {area} for the Power of Highgarden, and takes {count} power"
thrones.story.scorpion-sting:
  zero: "The Scorpion's Sting of {house} in {area} takes no card"
  one: "The Scorpion's Sting of {house} in {area} takes {cards}"
  other: "The Scorpion's Sting of {house} in {area} takes {cards}"
thrones.story.will-of-rhllor: "The Will of R'hllor, placed by {house} in {area}, removes the order in {target}"

thrones.outcome.outright: "{house} wins at once with {count} cities and strongholds."
thrones.outcome.castles: "{house} wins with the most cities and strongholds: {count}."
thrones.outcome.supply: "{house} wins on supply, after a tie at {count} in cities and strongholds."
thrones.outcome.power: "{house} wins on power, after a tie in supply and at {count} in cities and strongholds."
thrones.outcome.iron-throne: "{house} wins by the Iron Throne track, after a tie in supply, in power and at {count} in cities and strongholds."
thrones.outcome.shared: "{houses} share the win, level in supply, in power and at {count} in cities and strongholds."

thrones.ui.final.iron-throne: Iron Throne
thrones.ui.final.place: "#{place}"
thrones.ui.final.rule.instant: Winning at once
thrones.ui.final.rule.final: Winning after round ten
thrones.ui.final.rule.tie: The tie-break

thrones.do.reveal-orders: Turn all orders face up
thrones.do.hide-orders: Turn all orders face down again
thrones.do.clear-orders: Take all orders off the board
thrones.do.clear-normal-orders: Take all normal orders off the board
thrones.do.restore-orders: Put the round's remaining orders back on the board
thrones.do.remove-orders: {one: "Remove the order from {areas}", other: "Remove the orders from {areas}"}
thrones.do.return-orders: {one: "Put the order back in {areas}", other: "Put the orders back in {areas}"}
thrones.do.no-order: "No order lies in {area}"
thrones.do.maybe-order: "An order may lie in {area}"
thrones.do.place-order: "Put this order in {area}: {order}"
thrones.do.box-one-time: "Put the one-time order in {area} back in the box: {order}"
thrones.do.remove-neutral: "Remove the neutral force from {area}"
thrones.do.place-neutral: "Put a neutral force of {strength} in {area}"
thrones.do.remove-token: "Remove the power token of {house} from {area}"
thrones.do.place-token: "Put a power token of {house} in {area}"
thrones.do.remove-fortification: "Remove the fortification from {area}"
thrones.do.place-fortification: "Put a fortification in {area}"
thrones.do.move: "{house}: move {units} from {origin} to {target}"
thrones.do.replace: "{house}: replace {old} with {new} in {area}"
thrones.do.remove: "{house}: remove {units} from {area}"
thrones.do.place: "{house}: put {units} in {area}"
thrones.do.rout: "{house}: lay {units} down as routed in {area}"
thrones.do.stand-up: "{house}: stand {units} up in {area}"
thrones.do.gain-power: "{house}: take {count} power, which makes {power}"
thrones.do.lose-power: "{house}: give up {count} power, which leaves {power}"
thrones.do.supply: "{house}: move the supply marker to {level}"
thrones.do.discard: "{house}: discard {cards}"
thrones.do.recover: "{house}: take {cards} back into hand"
thrones.do.track: "Set the {track} track to {houses}"
thrones.do.hand-over: "Hand {token} to {house}"
thrones.do.blade-used: Turn the Valyrian Steel Blade over
thrones.do.blade-ready: Turn the Valyrian Steel Blade face up
thrones.do.wildlings: "Move the wildling marker to {strength}"
thrones.do.round: "Move the round marker to {round}"

thrones.check.houses: "The houses that play are {houses}."
thrones.check.units: "{house} starts with {units} in {area}."
thrones.check.track: "{track}, from first place: {houses}."
thrones.check.stars: "Stars at the King's Court, from first place: {stars}."
thrones.check.neutral: "A neutral force of {strength} stands in {area}."
thrones.check.castles: "A house wins at once with {count} cities and strongholds."
