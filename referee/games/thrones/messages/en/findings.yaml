# Set-up
finding.thrones.setup.players.twice: "Each house can play only once: {houses}."
finding.thrones.setup.players.no-start: "{house} has no start card in this game. House Martell needs its variant."
finding.thrones.setup.players.too-few: "The game needs at least three houses, not {count}."
finding.thrones.setup.players.absent: "{house} is not in this game."
finding.thrones.setup.players.states: The position must list exactly the houses that play.
finding.thrones.setup.players.track: "The {track} track must hold each house that plays, once."
finding.thrones.setup.fewer-players.houses: "We believe that the rulebook gives {houses} for this number of players. Does yours allow your choice?"
finding.thrones.setup.fewer-players.closed: "{area} is closed in this game."
finding.thrones.setup.start.no-such-area: "This game's board has no area “{area}”."
finding.thrones.setup.piece-limit: "{house} owns only {units}."
finding.thrones.setup.power-limit: "{house} has {tokens} power tokens in play, and owns only {most}."
finding.thrones.variants.combine.six: "House Martell and its map are for six players, not {count}."
finding.thrones.variants.combine.three: "The three-player overlay is for three players, not {count}."
finding.thrones.variants.combine.absent: "This needs the variant “{variant}”, which is not in play."

# The round
finding.thrones.round.step: "This does not belong to the open step: {step}."
finding.thrones.round.step.not-asked: "{house} has no units to give up now."
finding.thrones.round.step.no-such-step: "This game has no step “{step}”."
finding.thrones.round.step.incomplete: "The step “{step}” lacks {fields}."
finding.thrones.round.phases.no-phase: The steps must rest on exactly one phase of the round. Jump to a step to mend this.
finding.thrones.round.phases.round: "The rounds run from 1 to {last}, so there is no round {round}."
finding.thrones.round.turn-order: "{first} has an order to carry out before {house}."
finding.thrones.round.turn-order.port: "{first} comes first. Collect its power in {port} before the new ship blockades it."
finding.thrones.round.turn-order.blockade: "{first} recruits first. If it puts a ship into the sea off {port}, that port earns nothing."
finding.thrones.round.turn-order.muster: "{first} musters first, and may want {area} for a ship."
finding.thrones.round.action.none: "{area} has no order. This needs a {kind} order."
finding.thrones.round.action.other: "The order in {area} is {order}. This needs a {kind} order."
finding.thrones.round.action.unknown: "Say which {kind} order lies in {area}."
finding.thrones.round.action.waiting: "A one-time order has yet to be carried out: {houses}, in {areas}."
finding.thrones.round.action.unused:
  one: "The order in {areas} is used to no effect."
  other: "The orders in {areas} are used to no effect."
finding.thrones.victory.instant.over: The game is over.

# The Westeros phase
finding.thrones.westeros.phase: "A Westeros phase has three cards, one from each deck, not {count}."
finding.thrones.westeros.decks: "Our deck {deck} has no {card}. Does yours?"
finding.thrones.wildlings.track.unread: "We do not know whether {card} has a wildling icon. Say how many icons show."
finding.thrones.wildlings.track.space: "The wildling track has no space {strength}."
finding.thrones.wildlings.reward: "{card} is not among the discards of {house}."
finding.thrones.wildlings.penalty.points:
  one: "{house} must give up units worth {count} point. These are worth {paid}."
  other: "{house} must give up units worth {count} points. These are worth {paid}."
finding.thrones.wildlings.penalty.step-down: At this table a knight cannot become a footman to pay the wildlings.
finding.thrones.wildlings.penalty.no-footman: "{house} has no unused footman to put in the knight's place."
finding.thrones.wildlings.penalty.turn-order: "{first} pays the wildlings first. Here the order matters, because {area} can change hands."
finding.thrones.supply.level.too-high: "The supply of {house} cannot be above {most}."
finding.thrones.supply.reconcile.missing: "{house} does not have {units} in {area}."
finding.thrones.supply.limits.house: "Supply {level} feeds armies of {limits}, so {house} cannot have armies of {armies}."
finding.thrones.supply.reconcile.more:
  zero: "{house} need not remove any unit, and so may not."
  one: "{house} need remove only {count} unit, and may not remove more."
  other: "{house} need remove only {count} units, and may not remove more."
finding.thrones.bidding.bid: "{house} has only {count} power available, and cannot bid {bid}."
finding.thrones.bidding.ties: "{holder} holds the Iron Throne and must decide between {houses}."
finding.thrones.westeros-queue.rows: "The first cards of the rows are {cards}."
finding.thrones.westeros-queue.rows.full:
  zero: "Row {deck} already holds three cards."
  one: "Row {deck} has room for only {count} more card."
  other: "Row {deck} has room for only {count} more cards."

# Mustering
finding.thrones.muster.points.control: "{house} does not control {area}."
finding.thrones.muster.points.done: "{house} has already mustered, or has nothing to muster."
finding.thrones.muster.points.spent:
  zero: "{area} has {castle}, so it musters nothing."
  one: "{area} has {castle}, which gives {count} point. These units cost {spent}."
  other: "{area} has {castle}, which gives {count} points. These units cost {spent}."
finding.thrones.muster.points.unconfirmed: "On our map {area} has {castle}. Does it have {needed} on yours?"
finding.thrones.muster.costs.not-in-game: "This kind of unit is not in the game: {units}."
finding.thrones.muster.upgrade.kind: "A footman cannot be upgraded to {units}."
finding.thrones.muster.upgrade.no-footman:
  zero: "There is no footman to upgrade in {area}."
  one: "There is only {count} footman to upgrade in {area}."
  other: "There are only {count} footmen to upgrade in {area}."
finding.thrones.muster.placement.enemy: "{area} is held by another force. Overruling takes that force off the board."
finding.thrones.muster.placement.elsewhere: "Land units mustered by {area} must stand there."
finding.thrones.muster.ships.enemy: "{area} is held by another force, and mustering never starts a battle. Overruling takes that force off the board."
finding.thrones.muster.ships.ashore: "A ship cannot stand in {area}. Say which sea it goes to."
finding.thrones.muster.ships.apart: "A ship from {one} must go to a sea that it borders, and {other} is none."

# Orders
finding.thrones.orders.needs-unit: "{house} has no unit in {area}, so it cannot have an order there. Overruling leaves that order out."
finding.thrones.orders.needs-unit.left-out: "There is no unit in {area}, so there can be no order. Overruling leaves it out."
finding.thrones.orders.needs-unit.empty: "There is no unit in {area}, so there can be no order."
finding.thrones.orders.one-per-area.none: "{area} has no order, or it has been used already."
finding.thrones.orders.one-per-area.other: "{area} already has an order: {order}."
finding.thrones.orders.tokens:
  one: "{house} owns only {count} token of this kind: {order}."
  other: "{house} owns only {count} tokens of this kind: {order}."
finding.thrones.orders.bans.banned: "{card} bans {kind} orders this round."
finding.thrones.orders.tokens.deduced: "By the tokens that {house} owns, the order in {area} now counts as {order}. If it is another, name that one."
finding.thrones.orders.stars:
  zero: "{house} is in place {place} at the King's Court, and may place no starred order."
  one: "{house} is in place {place} at the King's Court, and may place only {count} starred order, not {used}."
  other: "{house} is in place {place} at the King's Court, and may place only {count} starred orders, not {used}."
finding.thrones.orders.stars.unconfirmed:
  zero: "{house} is in place {place} at the King's Court, where our track has no star. Does yours have {used}?"
  one: "{house} is in place {place} at the King's Court, where our track has {count} star. Does yours have {used}?"
  other: "{house} is in place {place} at the King's Court, where our track has {count} stars. Does yours have {used}?"
finding.thrones.consolidate.sea: "Consolidate Power cannot be placed at sea, as in {area}."
finding.thrones.raven.swap.half: A swap needs both the area and the new order.
finding.thrones.raven.swap.no-order: "{house} holds the raven, and has no order in {area} to swap."

# Raids and marches
finding.thrones.raid.targets.own: "A raid takes only another house's orders, and {area} is the raider's own."
finding.thrones.raid.targets.unknown: "Say which order lies in {area}."
finding.thrones.raid.targets.none: "{area} has no order that a raid can remove."
finding.thrones.raid.targets.kind: "The order in {area} is {order}. A raid removes only Raid, Support and Consolidate Power."
finding.thrones.raid.reach.sea: "Land units cannot raid a sea such as {area}."
finding.thrones.raid.reach.apart: "{one} does not border {other}, and ships do not carry raids."
finding.thrones.raid.starred:
  one: "{order} can raid only {count} area."
  other: "{order} can raid only {count} areas."
finding.thrones.march.move.missing: "{area} holds {there}, so {units} cannot march from there."
finding.thrones.march.move.same: "Units that stay in {area} need not be entered."
finding.thrones.march.adjacent.apart: "{one} does not border {other}, and no chain of the house's own ships joins them."
finding.thrones.march.adjacent.unconfirmed: "Our map has no border between {one} and {other}. Does yours?"
finding.thrones.march.terrain.ships: "Ships cannot be on land, as in {area}."
finding.thrones.march.terrain.land-units: "Only ships can be in {area}."
finding.thrones.march.one-battle: "One march can start only one battle, and this one enters {areas}."
finding.thrones.march.one-battle.under-way: Another battle is still being fought.
finding.thrones.march.supply.way-back: "If the attack fails, the units that come back to {area} will be more than supply feeds."
finding.thrones.routed.march: "Routed units cannot march: {units} in {area}."
finding.thrones.control.power-token.water: "A power token can lie only on land, not in {area}."
finding.thrones.control.power-token.second: "{area} already has a power token."
finding.thrones.control.power-token.manned: "A power token can be left only when the last unit leaves {area}."
finding.thrones.control.power-token.no-power: "{house} has no power token available."
finding.thrones.neutral.forces.shared: "{area} holds both a neutral force and pieces of {house}."
finding.thrones.house-cards.discard.stranger: "{card} cannot be among the discards of {house}."
finding.thrones.house-cards.refresh.empty-hand: "{house} has no house card in hand. Its discards would have come back."

# Ports
finding.thrones.port.location: "On our map {port} lies on {sea}. Does your token name {other}?"
finding.thrones.port.entry: "{house} does not control {land}, so its ships cannot enter {port}. A port is never attacked."
finding.thrones.port.entry.apart: "{port} can be entered and left only by ships, by way of {sea}."
finding.thrones.port.raid.apart: "{port} can raid only {sea}, and be raided only from there."
finding.thrones.port.support.apart: "Ships in {port} can support only a battle in {sea}."
finding.thrones.port.muster.apart: "{port} takes only ships that its own land area musters."
finding.thrones.port.capacity: "{port} holds at most {most} ships, not {ships}."
finding.thrones.port.orders: "A one-time order cannot be placed in {port}."
finding.thrones.port.owner.leaving: "Without a power token in {land}, the ships in {port} are lost."
finding.thrones.port.capture.too-many:
  one: "There is only {count} ship to replace in {port}."
  other: "There are only {count} ships to replace in {port}."
finding.thrones.port.capture.no-ships:
  zero: "{house} has no unused ship."
  one: "{house} has only {count} unused ship."
  other: "{house} has only {count} unused ships."

# One-time orders
finding.thrones.one-time.set.spent: "{house} has already used this one-time order: {order}."
finding.thrones.one-time.set.foreign: "{house} does not own this one-time order: {order}."
finding.thrones.one-time.placement: "{house} may place only one one-time order a round, not {count}."
finding.thrones.one-time.placement.moved: "{house} has had its turn to place a one-time order. Placed since: {houses}."
finding.thrones.one-time.placement.early: "One-time orders are placed in turn order. Still to decide before {house}: {houses}."
finding.thrones.one-time.placement.late: "One-time orders come before the normal orders, so those who have handed theirs in may change them: {houses}."
finding.thrones.one-time.placement.half: A one-time order needs both the area and the order.
finding.thrones.one-time.placement.absent: "This one-time order does not lie in {area}: {order}."
finding.thrones.one-time.placement.none: "{area} has no one-time order."
finding.thrones.one-time.symbol.sea: "{order} shows a crown, so {house} cannot place it at sea, as in {area}."
finding.thrones.one-time.symbol.banned: "{card} bans {kind} orders this round, and one-time orders with that symbol too."
finding.thrones.one-time.symbol.timing: "{order} takes its turn among the {kind} orders."
finding.thrones.one-time.symbol.not-around: "{house} is not another house with units next to {area}."
finding.thrones.one-time.recruit: "This order musters only with the points of {area}."
finding.thrones.one-time.forced-march: "A Forced March draws only units of {house} from other areas, so none from {areas}."
finding.thrones.one-time.iron-fleet.too-many: "The Iron Fleet removes at most two orders, not {count}."
finding.thrones.one-time.iron-fleet.no-order: "{area} has no normal order, and the Iron Fleet cannot remove a one-time order."
finding.thrones.one-time.young-wolf: "The Young Wolf cannot start a battle, so it cannot enter {area}."
finding.thrones.one-time.lion-deceit.march: "The Lion's Deceit keeps {house} from marching into Lannister's areas this round."
finding.thrones.one-time.lion-deceit.raid: "The Lion's Deceit keeps {house} from raiding Lannister's areas this round."
finding.thrones.one-time.lion-deceit.support: "The Lion's Deceit keeps {house} from supporting an attack on Lannister this round."
finding.thrones.one-time.power-of-highgarden: "{card} has strength {strength}, so it cannot take {taken} power."
finding.thrones.one-time.power-of-highgarden.unconfirmed: "We have {card} at strength {strength}. Does your card show {taken}?"
finding.thrones.one-time.power-of-highgarden.unread: "The strength of {card} is not known yet. Enter the card first."
finding.thrones.one-time.power-of-highgarden.poor: "{house} has only {count} power available."
finding.thrones.one-time.power-of-highgarden.must: The Power of Highgarden always costs a house card, even if it takes no power.
finding.thrones.one-time.power-of-highgarden.later: "{house} collects after Tyrell, and had only {count} power at Tyrell's first turn in this step."
finding.thrones.one-time.power-of-highgarden.earlier: "There may be more to take once power has been collected by those who come before Tyrell: {houses}."
finding.thrones.one-time.scorpion-sting.melisandre: The Scorpion's Sting cannot take Melisandre.
finding.thrones.one-time.scorpion-sting.last:
  one: "The Scorpion's Sting cannot take the last card of {house}."
  other: "{house} holds only {count} cards, too few for the Scorpion's Sting."
finding.thrones.one-time.will-of-rhllor: "The Will of R'hllor removes only Defence or Support, and {area} has this: {order}."
finding.thrones.one-time.will-of-rhllor.no-melisandre: "{house} does not have Melisandre in hand, so the order is lost with no effect."

term.thrones.supply.level: "Barrels in {area}"
term.thrones.westeros.game-of-thrones: "Crowns in {area}"
term.thrones.consolidate.power.order: The Consolidate Power order
term.thrones.consolidate.power.crowns: {one: "{count} crown", other: "{count} crowns"}
term.thrones.port.consolidate: "Trade in {port}"
term.thrones.port.consolidate.blockaded: "{port} is blockaded"
term.thrones.port.trade: "Trade in {port}"
