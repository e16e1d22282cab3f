thrones.sheet.game: The game
thrones.sheet.round: Round
thrones.sheet.wildlings: Wildlings
thrones.sheet.now: Now
thrones.sheet.then: Then
thrones.sheet.acted-last: '{house} acted last'
thrones.sheet.lowest-bid: '{house} bid least'
thrones.sheet.for: for {house}
thrones.sheet.to-come: 'still to come: {houses}'
thrones.sheet.deck: Deck {deck}
thrones.sheet.bid: '{house} bid {power}'
thrones.sheet.collected: '{house} has collected {power}'
thrones.sheet.drawn: This round's cards
thrones.sheet.deceived: Bound by the Lion's Deceit
thrones.sheet.options: Table options
thrones.sheet.option.on: '{option}: yes'
thrones.sheet.option.off: '{option}: no'
thrones.sheet.option.goal: '{castles} castles win'
thrones.sheet.tracks: Influence tracks
thrones.sheet.place: "{place}.\u00a0{house}"
thrones.sheet.borrowed: its token is with {house}
thrones.sheet.blade-used: the blade has been used
thrones.sheet.power: Available power
thrones.sheet.supply: Supply
thrones.sheet.discards: Discarded house cards
thrones.sheet.spent: One-time orders used
thrones.sheet.carried-out: Orders off the board
thrones.sheet.token: power token
thrones.sheet.fortification: fortification
thrones.sheet.unknown-order: order not known
thrones.sheet.star-unknown: star not stated
thrones.sheet.face-down: Face down in the referee
thrones.sheet.secret.orders: Orders
thrones.sheet.secret.one-time: One-time order in {area}
thrones.sheet.secret.no-one-time: No one-time order
thrones.sheet.secret.bid: Bid
thrones.sheet.secret.cards: House card
thrones.sheet.neutral: Neutral forces
thrones.sheet.strength: strength {strength}
thrones.sheet.closed: Closed areas
thrones.sheet.ports: Ports
thrones.sheet.gone: Westeros cards that have gone
thrones.sheet.rows: Open Westeros cards, the next first
thrones.sheet.battle: The battle
thrones.sheet.battle.area: Fought over
thrones.sheet.battle.origin: March from
thrones.sheet.battle.units: Attacking units
thrones.sheet.battle.later: Attacks next
thrones.sheet.battle.support.attacker: Support for the attacker
thrones.sheet.battle.support.defender: Support for the defender
thrones.sheet.battle.spent: '{power} power spent'
thrones.sheet.battle.by-hand: '{strength} by hand'
thrones.sheet.battle.blade: with the blade
thrones.sheet.battle.slain: '{units} slain by a card'
thrones.sheet.battle.ability: Ability to come
thrones.sheet.battle.winner: Winner
thrones.sheet.battle.marches-again: may march again
thrones.sheet.battle.casualties: Casualties owed
thrones.pack.unknown: Orders that the referee does not know
thrones.pack.unknown.hint: They lie face up, so they go on the sheet. Which order lies here?
thrones.pack.orders: Tap the order that lies in each area.
thrones.pack.bid: How much power is in your fist?
thrones.pack.cards: Tap what you have chosen for this battle.
thrones.phase.westeros: Westeros
thrones.phase.planning: Orders
thrones.phase.raids: Raids
thrones.phase.marches: Marches
thrones.phase.consolidate: Power
thrones.phase.progress: 'Step {place} of {steps} in the round: {phase}'
thrones.label.iron-throne: Throne
thrones.label.fiefdoms: Fiefs
thrones.label.kings-court: Court
thrones.label.castles: Castles
thrones.label.power: Power
thrones.label.supply: Supply
thrones.aid.winning: How to win
thrones.aid.at-once: 'At once: control {castles} areas with a city or stronghold.'
thrones.aid.with-players: '{castles} (for {players} players)'
thrones.aid.at-once.any: 'At once, by controlling enough areas with a city or stronghold: {goals}.'
thrones.aid.final: 'Otherwise, after round {rounds}: the most such areas.'
thrones.aid.tie: A tie goes to the higher supply, then to more available power.
thrones.aid.armies: Armies
thrones.aid.supply: An army is two or more units in one area. Each level allows armies of these sizes.
thrones.aid.level: Level
