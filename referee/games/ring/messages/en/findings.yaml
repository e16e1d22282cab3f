finding.ring.setup.players.few: "The game needs at least 2 hobbits, not {count}."
finding.ring.setup.players.which: "With {count} players the hobbits are {hobbits}."
finding.ring.setup.players.stranger: "{hobbit} must be both among the players and on the board, or neither."
finding.ring.setup.difficulty: "Sauron starts on 15, 12 or 10, not on {space}."
finding.ring.setup.boxes: "This needs the box {box}, which is not in this game."
finding.ring.setup.scenario: "The hobbits hold {tokens}, but the game has only {supply}."
finding.ring.journey.route.unknown: "There is no place called {place} on the route."
finding.ring.journey.route.no-skip: Only Moria, Helm's Deep and Shelob's Lair can be skipped, and only just before they begin.
finding.ring.journey.skip-moria: {one: "Moria cannot be skipped while 1 foe is displayed.", other: "Moria cannot be skipped while {count} foes are displayed."}
finding.ring.journey.skip-helms-deep: {one: "Helm's Deep cannot be skipped while 1 foe is displayed.", other: "Helm's Deep cannot be skipped while {count} foes are displayed."}
finding.ring.journey.skip-shelob: {one: "Shelob's Lair cannot be skipped while 1 foe is displayed.", other: "Shelob's Lair cannot be skipped while {count} foes are displayed."}
finding.ring.journey.skip-shelob.card: "Of {cards}, the group must hold one and discard it."
finding.ring.turn.sequence: "That does not answer the open question: {question}"
finding.ring.turn.sequence.option: "“{option}” is not possible here. The choices are {options}."
finding.ring.turn.sequence.unknown-step: "The game has no step called {step}."
finding.ring.turn.sequence.no-scenario: "{card} can be used only while a scenario is under way."
finding.ring.turn.order: "This is for {due}, not for {hobbit}."
finding.ring.turn.reveal.stop: "{place} is a stop: it has no tiles and no activity lines."
finding.ring.turn.tile-mix: "No “{tile}” tile is left: {count} came out in this scenario already."
finding.ring.turn.activity-tile.own-line: "The {line} line is not complete, so this tile moves that marker and no other."
finding.ring.turn.tile-mix.box: "The “{tile}” tile belongs to a box that is not in this game."
finding.ring.turn.tile-mix.unknown: "There is no tile called {tile}."
finding.ring.turn.tile-mix.too-many: "The game does not have {count} “{tile}” tiles."
finding.ring.turn.reject-tile: The last tile was rejected, so this one must be taken.
finding.ring.turn.reject-tile.box: A tile may be rejected only in a game with the dark tiles.
finding.ring.turn.actions: "{hobbit} has played a card, which is his one action for this turn."
finding.ring.turn.actions.none: "{hobbit} has not taken his action yet."
finding.ring.turn.play-cards.white: "{hobbit} has played a white card, so a second card must be grey. Only Pippin may play two of a colour."
finding.ring.turn.play-cards.grey: "{hobbit} has played a grey card, so a second card must be white. Only Pippin may play two of a colour."
finding.ring.turn.play-cards.colour: "{card} is neither white nor grey, so it is not one of the turn's cards."
finding.ring.turn.advance.complete: "The {line} line is complete, so its marker cannot move."
finding.ring.turn.advance.missing: "{place} has no {line} line, so no marker moves."
finding.ring.turn.advance.complete-here: "On our copy of {place} the {line} line ends here. Is yours longer?"
finding.ring.turn.advance.missing-here: "Our copy of {place} has no {line} line. Does yours?"
finding.ring.turn.advance.beyond: "There is no step {steps} on a {line} line here."
finding.ring.hobbits.frodo: "Frodo's power covers only white Hobbit cards. {card} moves the {line} marker."
finding.ring.cards.wild: "{card} is not wild. It moves the {line} marker."
finding.ring.cards.feature.unknown: "There is no card called {card}."
finding.ring.cards.feature.gone: "{card} has left the game."
finding.ring.cards.feature.not-in-play: "Nobody has {card}: it has not come into this game."
finding.ring.cards.feature.holder: "{card} is with {hobbit}."
finding.ring.cards.feature.twice: "There is only one {card} card."
finding.ring.cards.special.moment: "{card} is played {moment}."
finding.ring.corruption.heal: "{hobbit} is on 0 already, so healing does nothing."
finding.ring.corruption.die: "The die has no face called {face}. Its faces are {faces}."
finding.ring.corruption.eliminated-player: "{hobbit} is not in the game."
finding.ring.symbol.big-shield: "A face-down shield is worth 1, 2 or 3, not {value}."
finding.ring.events.order: "{count} events cannot have happened here."
finding.ring.events.order.nothing-differs: No event or space has just taken effect. Use “Match the board” for anything earlier.
finding.ring.events.who-pays: "This cost falls on {due}, not on {hobbit}."
finding.ring.events.who-pays.alone: One player must pay this alone. It cannot be shared.
finding.ring.events.who-pays.name: More than one hobbit could pay this. Say which one does.
finding.ring.events.paying.short: "This takes {due}, and only {held} can be had from {hobbits}."
finding.ring.events.paying.cards: "The cost is {cost}, which is not met by {cards}."
finding.ring.events.paying.stand-in: "{card} cannot stand in for this cost."
finding.ring.events.paying.not-due: "What is still due is {due}."
finding.ring.events.paying.unconfirmed: "On our copy of this board the cost is {cost}, and this does not meet it. Does yours differ?"
finding.ring.events.interrupt: "This was meant for the moment {moment}, but play is not there."
finding.ring.the-ring.wear: "The Ring has been worn in {place} already. It can be worn once a scenario."
finding.ring.the-ring.wear.no-scenario: The Ring can be worn only while a scenario is under way.
finding.ring.the-ring.wear.bearer: "Only the bearer, {hobbit}, can put on the Ring."
finding.ring.the-ring.wear.belt: Without a roll, the Ring moves no marker.
finding.ring.gandalf.call.gone: "{card} has been used. Each Gandalf card works once a game."
finding.ring.gandalf.call.unknown: "{card} is not a Gandalf card."
finding.ring.gandalf.call.alone: One player pays all 5 shields for Gandalf. They cannot be pooled.
finding.ring.gandalf.call.short: "Gandalf costs one player {due}, and only {held} can be had from {hobbits}."
finding.ring.gandalf.call.moment: "{card} is called {moment}."
finding.ring.yellow-cards.play: "{card} is not a card that can simply be played at any time."
finding.ring.yellow-cards.play.stand-in: "{card} is used while paying a cost, in place of shields."
finding.ring.yellow-cards.play.moment: "{card} is played {moment}."
finding.ring.yellow-cards.rivendell.staff: The Staff works only on a tile that shows a sundial with three items.
finding.ring.gandalf.cards.no-symbols: "{card} gives no symbols to pay with."
finding.ring.yellow-cards.lothlorien.phial: No more tiles are due in this turn, so the Phial has nothing to stop.
finding.ring.yellow-cards.friends-and-foes.shields-only: Ent Draught hands over shields, and nothing else.
finding.ring.powers.once.gone: "{card} has been used. It works once a game."
finding.ring.powers.abilities.moment: "{card} is used {moment}."
finding.ring.powers.abilities.own-turn: "{card} can be used only in {hobbit}'s own turn."
finding.ring.powers.abilities.action-over: This turn's action is over, so no more cards can be played.
finding.ring.powers.abilities.no-token-foe: No displayed foe costs life tokens.
finding.ring.foes.reveal.unknown: "There is no foe called {foe}."
finding.ring.foes.reveal.displayed: "{foe} is displayed already."
finding.ring.foes.reveal.defeated: "{foe} has been defeated, and is no longer in the deck."
finding.ring.foes.reveal.twice: "There is only one {foe} card, and it is in two places."
finding.ring.foes.defeat: "The leftmost foe, {leftmost}, must be defeated before {foe}."
finding.ring.foes.defeat.none: No foe is displayed.
finding.ring.foes.defeat.absent: "{foe} is not displayed."
finding.ring.foes.defeat.no-turn: Foes are fought only by the active player, in his turn in a scenario.
finding.ring.foes.defeat.busy: First finish revealing or defeating the foes that are due.
finding.ring.foes.costs.gandalf: This foe costs an unused Gandalf card, and none is left.
finding.ring.foes.black-gate: The Black Gate needs Friends & Foes.
finding.ring.sauron.activation.nazgul: At a black square Sauron refills his hand or plays a Sauron card. Nazgûl cards are for the start of a turn.
finding.ring.sauron.minor-activation.first: By one fan's summary, the Ring and fights wait until Sauron has made his opening move.
finding.ring.sauron.cards.symbols: "A Sauron card has at most 3 symbols, not {count}."
finding.ring.sauron.cards.empty-hand: Sauron has no card in his hand.
finding.ring.sauron.cards.deck-empty: "Sauron holds all {count} of his cards, so none is left to draw."
finding.ring.sauron.cards.too-many: "Sauron would hold {count} cards, but the box has only {supply}."
finding.ring.sauron.nazgul-cards: Sauron has no Nazgûl card.
finding.ring.sauron.nazgul-cards.used: "{card} has been played, and does not come back."
finding.ring.sauron.nazgul-cards.too-many: "There are 9 Nazgûl cards, not {count}."
finding.ring.sauron.resource-tokens.moment: "{card} is played {moment}."
finding.ring.black-rider.push-back: "The Black Rider cannot be pushed any further than {space}."
finding.ring.black-rider.push-back.turned: By this table's reading, the Black Rider cannot be pushed once he has turned.
finding.ring.black-rider.ride: "The Black Rider stays where he is: he starts each scenario on 15."
finding.ring.mount-doom.sauron: At Mount Doom, Sauron may play no more Nazgûl cards.
finding.ring.ending.overview: The game is over.
finding.ring.ending.last-event: Mordor's last event cannot be ignored. The game is lost when the marker reaches it.
