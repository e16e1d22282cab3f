ring.list: "{items}"
ring.source.mount-doom: "Mount Doom: whoever survives this destroys the Ring"
ring.source.ring-destroyed: The Ring is destroyed. One last shield counts for the score
ring.source.the-ring: Wearing the Ring
ring.source.sauron-card: Sauron's card
ring.source.nazgul-card: Nazgûl card
ring.source.black-rider: The Black Rider has found the Ring-bearer
ring.line.friendship: A space on the Friendship line
ring.line.travelling: A space on the Travelling line
ring.line.hiding: A space on the Hiding line
ring.line.fighting: A space on the Fighting line
ring.skip.moria: Passing Moria by
ring.skip.helms-deep: Passing Helm's Deep by
ring.skip.shelobs-lair: Passing Shelob's Lair by

ring.ask.tile: "Which tile does {hobbit} reveal?"
ring.ask.next-tile: "Which tile does {hobbit} reveal next?"
ring.ask.action: "What does {hobbit} do?"
ring.ask.another-card: "Does {hobbit} play another card?"
ring.ask.line: {one: "Which marker does {hobbit} move 1 space?", other: "Which marker does {hobbit} move {count} spaces?"}
ring.ask.big-shield: "What is {hobbit}'s face-down shield worth?"
ring.ask.roll: "What does {hobbit} roll?"
ring.ask.whom: Which hobbit?
ring.ask.choose: What do you choose?
ring.ask.option: "What does {hobbit} choose?"
ring.ask.as-shown: "What does the tile show for {hobbit}?"
ring.ask.pay.self: "Does {hobbit} give up {what}?"
ring.ask.pay.each: "Who gives up {what}?"
ring.ask.pay.one: "Does one player give up {what}?"
ring.ask.pay.group: "Does the group give up {what}?"
ring.ask.do.self: "Does {hobbit} take this on: {what}?"
ring.ask.do.each: "Who takes this on: {what}?"
ring.ask.do.one: "Does one player take this on: {what}?"
ring.ask.do.group: "Does the group accept this: {what}?"
ring.ask.about.event.preparations: "Does {hobbit} roll, to hand out 4 more cards?"
ring.ask.about.event.barrow-downs: "Does {hobbit} roll, to defeat 2 foes or take Tom Bombadil?"
ring.ask.about.event.fly-you-fools: Who moves 3 steps toward the dark?
ring.ask.about.event.shelob-appears: "Does {hobbit} roll twice?"
ring.ask.about.event.saruman: Does the group meet Saruman's demand, as printed on your board?
ring.ask.about.skip.moria: "Does {hobbit} roll, to give each player a Lothlórien card?"
ring.ask.about.tile.two-corruption-or-sauron: Who moves 2 steps toward the dark?
ring.ask.about.tile.activate-sauron-or-sauron-moves: "Does {hobbit} activate Sauron?"
ring.ask.about.tile.symbols-or-event: Does the group discard the symbols on the tile?
ring.ask.charge: "{hobbit} must give up {what}."
ring.ask.collect: "Still to pay: {what}. Who gives what?"
ring.ask.hand-over: "Who gets shields from {hobbit}?"
ring.ask.doubt: "Does your board say this: {what}?"
ring.ask.read: What does your copy say?
ring.ask.elimination: {one: "{hobbits} is about to be eliminated. Does anyone act?", other: "{hobbits} are about to be eliminated. Does anyone act?"}
ring.ask.fatal: {one: "{hobbits} is about to be eliminated, and the game lost. Does anyone act?", other: "{hobbits} are about to be eliminated, and the game lost. Does anyone act?"}
ring.ask.loss: "The game is about to be lost ({ending}). Does anyone act?"
ring.ask.go-on: Shall play go on?
ring.ask.foe: {one: "Which foe appears?", other: "{count} foes appear. Which comes next?"}
ring.ask.defeat-any: {one: "Which foe is defeated?", other: "{count} foes are defeated. Which is the first?"}
ring.ask.lose-gandalf: Which Gandalf card leaves the game?
ring.ask.skip: "No foe is displayed. Does the group enter {place}, or pass it by?"
ring.ask.minor-activation: "What does Sauron do before {hobbit}'s tile?"
ring.ask.activation: "Sauron is activated against {hobbit}. What does he do?"
ring.ask.pick-symbol: "Which one symbol does {hobbit} suffer?"
ring.ask.resource: "{hobbit} reaches a resource token. What does it show?"
ring.ask.resource-card: "Which resource card does {hobbit} take?"
ring.open-point.discarded_gollum_rolls: Gollum is discarded, not played. Does that still force a roll?
ring.open-point.foe_after_rejection: The first tile was rejected, and the next is an activity. Does that reveal a foe?

ring.explain.last-chance: This is the last moment at which a card or the Ring can help.
ring.explain.meeting: "That would put {hobbits}, and Sauron on {sauron}."
ring.explain.on-space: "{hobbit} on {space}"
ring.explain.rolled: "{hobbit} rolled: {face}."
ring.explain.open-point: No ruling is known. We believe that it does. Your answer holds for the rest of this game.
ring.explain.ring: The bearer rolls, then moves a marker by 4 less the symbols rolled
ring.explain.read: We do not know this one. Tap each effect, once for each step, card or shield.
ring.explain.so-far: "So far: {effects}."
ring.explain.one-symbol: "If he plays a card, tap the one symbol that {hobbit} chooses to suffer."
ring.explain.every-symbol: "If he plays a card, tap each of its symbols: they all hit {hobbit}."
ring.explain.push-back: "To space {space}"
ring.explain.first-tile-foe: An activity as the turn's first tile brings a foe.
ring.explain.skip.moria: Passing by misses Lothlórien too, though the Ring-bearer may roll to give each player one of its cards. Then 4 foes appear.
ring.explain.skip.helms-deep: Passing by makes 4 foes appear.
ring.explain.skip.shelobs-lair: Passing by costs the Book or Shadowfax, and 4 foes appear.

ring.choice.accept: Nobody acts
ring.choice.draw: "Draw {count} cards"
ring.choice.heal: Heal 1
ring.choice.end-turn: End the turn
ring.choice.detour: "{tile} tile, moving {line}"
ring.choice.pay.self: "{hobbit} pays"
ring.choice.pay.one: One player pays
ring.choice.pay.group: The group pays
ring.choice.pay-not.self: "{hobbit} does not pay"
ring.choice.pay-not.one: Nobody pays
ring.choice.pay-not.group: The group does not pay
ring.choice.do.self: "{hobbit} does"
ring.choice.do.one: One player does
ring.choice.do.group: "Yes"
ring.choice.do-not.self: "{hobbit} does not"
ring.choice.do-not.one: Nobody does
ring.choice.do-not.group: "No"
ring.choice.all-pay: "{hobbits} pay"
ring.choice.none-pays: None of them pays
ring.choice.cannot-pay: "{hobbit} cannot"
ring.choice.using: "{choice}, using {cards}"
ring.choice.gives: "{hobbit} gives {what}"
ring.choice.gets: "{hobbit} gets {what}"
ring.choice.ring: Put on the Ring
ring.choice.gandalf: "{card} ({hobbit} pays)"
ring.choice.for-cost: "{card}, toward a cost"
ring.explain.for-cost: "Counts as {count} wilds in a payment, and moves no marker"
ring.choice.done: That is all
ring.choice.no-effect: Nothing happens
ring.choice.remember: That is all, and remember it
ring.choice.remember-nothing: Nothing, and remember it
ring.choice.differs.event: That event is different on our board
ring.choice.differs.space: That space is different on our board
ring.choice.fight: "{hobbit} pays to defeat {foe}"
ring.choice.defeat: "Defeat {foe} for free"
ring.choice.enter: "Enter {place}"
ring.choice.skip: "Go straight to {place}"
ring.choice.skip-for: "Discard {card} and go straight to {place}"
ring.choice.sauron-draws: Draw 1 card
ring.choice.sauron-refills: Refill to 6 cards
ring.choice.nazgul: Play a Nazgûl card
ring.choice.whole-card: That is the whole card
ring.choice.push-back: Push the Rider back

ring.choices.answer: Answer
ring.choices.activity-tile: Activity tiles
ring.choices.tile: Other tiles
ring.choices.reject: Reject a tile
ring.choices.white: White Hobbit card
ring.choices.grey: Grey Hobbit card
ring.choices.white-feature: White feature cards
ring.choices.grey-feature: Grey feature cards
ring.choices.action: Or instead
ring.choices.line: Activity lines
ring.choices.face: The die
ring.choices.everyone: All at once
ring.choices.each: One at a time
ring.choices.rescue: What could help
ring.choices.foe: Foes still in the deck
ring.choices.symbol: Symbols on Sauron's card
ring.choices.sauron: Or instead
ring.choices.remembered: Cards that you have seen before
ring.choices.effect-self: The hobbit concerned
ring.choices.effect-one: A hobbit of your choice
ring.choices.effect-each: Every hobbit
ring.choices.effect-bearer: The Ring-bearer
ring.choices.effect-table: The table
ring.choices.ring: The Ring
ring.choices.gandalf: Gandalf
ring.choices.yellow: Yellow cards
ring.choices.ability: Once a game
ring.choices.special: Special cards
ring.choices.resource: Resource cards
ring.choices.fight: Foes
ring.choices.before-event: Before the event that has just happened
ring.choices.before-turn-end: Before the last turn ended
ring.choices.differs: Our board differs
ring.choices.discard: A feature card was discarded

ring.option.draw: Draw
ring.option.heal: Heal
ring.option.foes: The foes
ring.option.card: The card
ring.option.dot: The dot
ring.option.both: Both
ring.option.first: The first
ring.option.second: The second
ring.option.third: The third
ring.option.found: The right colour turned up
ring.option.not-tried: He did not try, or gave up
ring.option.unpaid: He could not pay for a miss
ring.option.it-does: It does
ring.option.it-does-not: It does not
ring.option.same: "Yes"
ring.option.differs: No, ours differs
ring.option.no-token: There is no token here
ring.option.another: Another one

ring.palette.corrupt: Step toward the dark
ring.palette.heal: Heal
ring.palette.roll: Roll
ring.palette.draw: Draw a card
ring.palette.discard: Discard a card
ring.palette.take-shield: Take a shield
ring.palette.pay-shield: Pay a shield
ring.palette.pay-token: Lose a life token
ring.palette.pay-ring: Lose a Ring token
ring.palette.sauron: Sauron advances
ring.palette.sauron-back: Sauron goes back
ring.palette.advance: Move a marker
ring.palette.event: Next event
ring.palette.take-heart: Take a Heart
ring.palette.take-sun: Take a Sun
ring.palette.take-ring-token: Take a Ring token
ring.palette.group-shield: The group pays a shield
ring.palette.foes: Reveal a foe
ring.palette.defeat-any: Defeat a foe
ring.palette.rider: The Rider rides on
ring.palette.rider-back: The Rider goes back
ring.palette.sauron-hand: Sauron draws a card

ring.step.turn: The start of a turn
ring.step.tile: The turn's first tile
ring.step.next-tile: A further tile
ring.step.event: The next event
ring.step.action: Playing cards
ring.step.scenario-end: The end of the scenario
ring.step.mount-doom: Destroying the Ring

ring.moment.event: when an event is about to happen
ring.moment.result: straight after a roll
ring.moment.die: when a roll is due, before the die is cast
ring.moment.sauron: when Sauron is about to move
ring.moment.life-tokens: when life tokens are counted at the end of a scenario
ring.moment.tile-effect: when a tile has just been revealed
ring.moment.turn-end: when a turn is about to end
ring.moment.crossroads: when the group is about to enter a scenario

ring.amount.shield: {one: 1 shield, other: "{count} shields"}
ring.amount.heart: {one: 1 Heart token, other: "{count} Heart tokens"}
ring.amount.sun: {one: 1 Sun token, other: "{count} Sun tokens"}
ring.amount.ring: {one: 1 Ring token, other: "{count} Ring tokens"}
ring.amount.any: {one: 1 life token, other: "{count} life tokens"}
ring.cost.nothing: nothing
ring.cost.symbols: {one: "1 {symbol} symbol", other: "{count} {symbol} symbols"}
ring.cost.cards.any: {one: 1 card, other: "{count} cards"}
ring.cost.cards.white: {one: 1 white card, other: "{count} white cards"}
ring.cost.cards.grey: {one: 1 grey card, other: "{count} grey cards"}
ring.cost.cards.yellow: {one: 1 yellow card, other: "{count} yellow cards"}
ring.cost.matching: {one: 1 symbol like the card turned up, other: "{count} symbols like the card turned up"}
ring.cost.card: "the {card} card"
ring.cost.whole-hand: the whole hand
ring.cost.all-shields: every shield held
ring.cost.as-shown: what is printed there

ring.effect.nothing: nothing happens
ring.effect.other: more follows
ring.effect.eliminated: he is eliminated
ring.effect.for.active: "{effect} (active player)"
ring.effect.for.bearer: "{effect} (Ring-bearer)"
ring.effect.for.each: "{effect} (everyone)"
ring.effect.for.others: "{effect} (everyone else)"
ring.effect.for.one: "{effect} (one hobbit)"
ring.effect.corrupt: {one: 1 step toward the dark, other: "{count} steps toward the dark"}
ring.effect.heal: "heal {count}"
ring.effect.roll: {one: roll, other: "roll {count} times"}
ring.effect.result: suffer the roll
ring.effect.draw: {one: draw 1 card, other: "draw {count} cards"}
ring.effect.sauron: "Sauron moves {count}"
ring.effect.sauron-back: "Sauron goes back {count}"
ring.effect.sauron-per-space: "Sauron moves 1 for each space left on {name}"
ring.effect.event: the next event
ring.effect.take: "take {name}"
ring.effect.charge: "give up {cost}"
ring.effect.card-symbol: {one: 1 card or foe, other: "{count} cards or foes"}
ring.effect.choose: a choice
ring.effect.either: "{first} or {second}"
ring.effect.believed: "we believe: {effect}"
ring.effect.option: "“{option}”: {effect}"
ring.effect.nested: "[{effect}]"
ring.effect.if: "If {conditions}: {then}. If not: {otherwise}"
ring.effect.if-complete: "{name} is complete"
ring.effect.if-reached: "{name} has reached space {count}"
ring.effect.demand.cost: "{who} may give up {cost}. If so: {then}. If not: {otherwise}"
ring.effect.demand.free: "{who} may take this on: {then}. If not: {otherwise}"
ring.who.self: The hobbit concerned
ring.who.active: The active player
ring.who.bearer: The Ring-bearer
ring.who.each: Each player
ring.who.others: Each other player
ring.who.one: One player
ring.who.group: The group
ring.effect.remove-cards: "the unclaimed {name} cards leave the game"
ring.effect.end: the game is lost
ring.effect.end-early: Isengard ends and Helm's Deep is skipped
ring.effect.spells: "the players roll in turn until the blank, and may give up {cost} to ignore a result"
ring.effect.chore.preparations: hand out 4 cards
ring.effect.chore.lothlorien-gifts: a Lothlórien card for each player
ring.effect.ask: read it from your copy
ring.effect.read: read it from your copy
ring.effect.advance: "move a marker {count}"
ring.effect.shields: {one: take 1 shield, other: "take {count} shields"}
ring.effect.group-shield: {one: the group pays 1 shield, other: "the group pays {count} shields"}
ring.effect.token.heart: {one: take 1 Heart token, other: "take {count} Heart tokens"}
ring.effect.token.sun: {one: take 1 Sun token, other: "take {count} Sun tokens"}
ring.effect.token.ring: {one: take 1 Ring token, other: "take {count} Ring tokens"}
ring.effect.spare: no harm from missing life tokens
ring.effect.lend-token: one missing life token is made up
ring.effect.hand-over: hand shields to another
ring.effect.take-ring: take the Ring
ring.effect.open-point: discarded Gollum
ring.effect.foes: {one: 1 foe appears, other: "{count} foes appear"}
ring.effect.defeat-any: {one: defeat any foe, other: "defeat any {count} foes"}
ring.effect.lose-gandalf: a Gandalf card leaves the game
ring.effect.tile-activation: activate Sauron
ring.effect.rider: "the Rider moves {count}"
ring.effect.rider-back: "the Rider goes back {count}"
ring.effect.sauron-hand: {one: Sauron draws 1 card, other: "Sauron draws {count} cards"}

ring.warning.foes: "{count} foes. With 8 at the end of a turn, the game is lost."
ring.warning.overrun: "{count} foes! If a turn ends like this, the game is lost."
ring.warning.rider: "The Rider is on {space}. If he reaches 15, the game is lost."
ring.warning.last-event: The next event loses the game.
ring.warning.fatal-event: The next event can lose the game.

ring.risk.roll: "A roll eliminates {hobbit}"
ring.risk.event: An event comes before the next activity tile
ring.risk.mount-doom: The Ring is destroyed
ring.risk.mount-doom-now: The Ring is destroyed, if the attempts began now
ring.risk.sauron-decides: Sauron's cards take the place of the die, so there are no odds.
ring.risk.unknown-mix: We do not know the mix of the dark tiles. Enter yours in My copy to get the odds.
ring.risk.no-cards-played: This assumes that nobody plays a card to help.
ring.risk.holds-cards: "This assumes that he can discard for the two-card face, and that no card helps. If he cannot, it is {odds} ({percent}%)."
ring.risk.all-hold-cards: "This assumes that everyone can discard for the two-card face, and that no card helps. If nobody can, it is {odds} ({percent}%)."
ring.risk.shuffled: This assumes that the tiles are in random order and that none is rejected.
ring.risk.pays-tiles: "This assumes a random order, no rejected tile, and that the group pays whenever a tile lets it. If it never does, it is {odds} ({percent}%)."
