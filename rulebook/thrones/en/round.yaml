- id: thrones.round.phases
  title: The three phases of a round
  box: base
  source: summaries
  evidence: reported
  text: >-
    A round is the Westeros phase, the Planning phase and the Action phase, in that order. The first round skips
    the Westeros phase. The game lasts ten rounds at most.
  related: [thrones.round.action, thrones.westeros.phase, thrones.orders.placement, thrones.victory.final]
  words: [sequence of play, turn structure, overview, first turn, round one, game length, ten turns, skip]
  asks:
    - What are the phases of a turn?
    - Do we draw Westeros cards in the first round?
    - How many rounds does the game last?
    - How does a round go?
    - Is there an event phase on turn 1?
    - What is the sequence of play?
    - Is there mustering or supply in the first turn?
    - How long is the game?

- id: thrones.round.action
  title: The Action phase
  box: base
  source: summaries
  evidence: reported
  text: >-
    First all Raid orders are carried out, then all March orders, then all Consolidate Power orders. Support and
    Defence orders are never carried out by themselves: they stay on the board and count in battles.
  related: [thrones.round.turn-order, thrones.raid.targets, thrones.march.move, thrones.consolidate.power]
  words: [resolve orders, order of resolution, sequence, execute, which first, before, after]
  asks:
    - In what order are orders resolved?
    - Do raids happen before marches?
    - When is consolidate power resolved?
    - Which order type goes first?
    - When do support and defense orders resolve?
    - Can I raid a support order before the battle happens?
    - Is power collected before or after the attacks?

- id: thrones.round.step
  title: One step at a time
  box: base
  source: summaries
  evidence: reported
  text: >-
    Each thing has its moment in the round, and the open step must be finished before the next begins. A battle,
    a bid or a Westeros card is settled completely before play goes on. If the table is already further on, match
    the referee to the board.
  related: [thrones.round.phases, thrones.round.action, thrones.round.turn-order]
  words: [wrong step, too early, too late, not now, out of sequence, interrupt]
  asks:
    - Why can't I do this now?
    - Can I march before the raids are finished?
    - Can we start the next march while a battle is open?
    - Why does the referee say it is the wrong step?

- id: thrones.round.turn-order
  title: Taking turns
  box: base
  source: summaries
  evidence: reported
  text: >-
    Houses act in the order of the Iron Throne track. In each step a house carries out one of its orders of that
    kind, whichever it likes, and then the next house does; play goes round until none is left. A house that still
    has such an order cannot pass, though it may use the order to no effect.
  reading: That a house cannot pass is from memory.
  related: [thrones.tracks.iron-throne, thrones.round.action, thrones.raid.no-target]
  words: [out of turn, whose turn, player order, one at a time, alternate, pass, skip, wait, delay, next player]
  asks:
    - Do I resolve all my marches at once or one at a time?
    - Can I pass and march later?
    - Can I choose which of my march orders goes first?
    - Whose turn is it?
    - Who raids first?
    - Do players alternate when resolving orders?
    - Does the first player do all his raids before anyone else?

- id: thrones.round.end
  title: End of the round
  box: base
  source: second-edition
  evidence: other-edition
  text: >-
    When the last Consolidate Power order is done, every order left comes off the board and returns to its owner.
    Routed units stand up again, and the blade and the raven can be used again. Bans from Westeros cards end.
  related: [thrones.round.phases, thrones.routed.strength, thrones.blade.use]
  words: [clean up, cleanup, reset, refresh, stand up, recover, end of turn, leftover orders]
  asks:
    - What happens at the end of a round?
    - When do routed units stand back up?
    - Do unused orders stay on the board for next turn?
    - When do I get my order tokens back?
    - Do routed units ever recover?
    - When are the blade and the raven refreshed?
