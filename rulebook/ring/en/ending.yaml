- id: ring.ending.overview
  title: How the game ends
  text: >-
    The hobbits win by destroying the Ring. They lose if the bearer is eliminated, if Mordor's last event
    happens, or if nobody survives Mount Doom. Friends & Foes adds a win for defeating every foe, and losses
    for 8 foes and for Isengard's last event. With Sauron, the Black Rider's return loses too. Any of these
    ends the game at once, and nothing more is played.
  box: base
  source: aid
  at: Fin de la partie
  evidence: printed
  related: [ring.ending.ring-destroyed, ring.ending.bearer-eliminated, ring.ending.last-event, ring.score.other]
  words: [game over, victory conditions, losing conditions, win, lose, defeat]
  asks:
    - When does the game end?
    - What are the ways to lose?
    - How can we win?
    - What are the end conditions?
    - Is the game lost when one hobbit is out?

- id: ring.ending.ring-destroyed
  title: 'Victory: the Ring is destroyed'
  text: >-
    The hobbits win as soon as one of them survives his attempt at Mount Doom. The win belongs to all of them,
    including those eliminated on the way.
  box: base
  source: aid
  at: Fin de la partie
  evidence: printed
  related: [ring.mount-doom.attempt, ring.score.ring-destroyed]
  words: [win, won, victory, success]
  asks:
    - Have we won once the Ring is destroyed?
    - Does everybody win together?
    - Must all hobbits survive to win?
    - Is one survivor enough to win?

- id: ring.ending.ring-not-destroyed
  title: 'Defeat: nobody destroys the Ring'
  text: >-
    If the group completes Mordor's main line but every remaining hobbit is eliminated in his attempt, the
    Ring is not destroyed and the game is lost.
  box: base
  source: aid
  at: Fin de la partie
  evidence: printed
  related: [ring.mount-doom.attempt, ring.score.ring-not-destroyed]
  words: [fail, failure, everyone dies, no survivor]
  asks:
    - What if everyone dies at Mount Doom?
    - What if all the final rolls fail?
    - Can we reach 60 and still lose?
    - Do we get another try at destroying the Ring?
    - The Fellowship does not manage to destroy the Ring.

- id: ring.ending.last-event
  title: "Defeat: Mordor's last event"
  text: >-
    If Mordor's sixth event, The Ring Is Mine!, happens, the game is lost at once, with no attempt at Mount
    Doom. It has no cost that could be paid instead.
  box: base
  source: aid
  at: Fin de la partie
  evidence: printed
  related: [ring.events.mordor, ring.events.interrupt, ring.score.other]
  words: [The Ring Is Mine, final event, large eye, big eye, out of time]
  asks:
    - What happens at the last event in Mordor?
    - What does The Ring Is Mine mean?
    - Can we still destroy the Ring after the final event?
    - What does the big eye at the bottom of the events mean?
  cases:
    - situation: The event marker reaches The Ring Is Mine!
      ruling: 'Mordor does not merely end: the game is lost, with no attempt at Mount Doom.'
      evidence: printed

- id: ring.ending.bearer-eliminated
  title: 'Defeat: the Ring-bearer is eliminated'
  text: >-
    If the Ring-bearer meets Sauron or is otherwise eliminated, the game is lost at once for everybody. Nobody
    else can pick up the Ring, and it is too late to heal him.
  box: base
  source: aid
  at: Fin de la partie
  evidence: printed
  related: [ring.corruption.elimination, ring.mount-doom.attempt, ring.score.other]
  words: [ringbearer dies, bearer dead, caught, captured, Sauron gets the Ring]
  asks:
    - What happens if the Ring-bearer dies?
    - Do we lose when Sauron reaches the Ring-bearer?
    - Can someone else take the Ring when the bearer is eliminated?
    - Is it game over if Frodo dies?
    - Does the Ring pass on when its bearer is caught?

- id: ring.ending.all-foes-defeated
  title: 'Victory: all foes are defeated'
  text: >-
    If all 30 foes are defeated, so that none is left in the deck or on display, the hobbits win at once, without
    going on to Mount Doom. This is the military victory. With the Black Gate card, the foes that it brings back
    must be beaten too.
  box: friends-and-foes
  source: aid
  at: Fin de la partie
  evidence: printed
  related: [ring.score.all-foes-defeated, ring.foes.black-gate, ring.foes.defeat]
  words: [military victory, military win, kill all enemies, alternative win]
  asks:
    - What is a military victory?
    - Do we win if we kill all the foes?
    - Can we win without destroying the Ring?
    - What happens when the last enemy is defeated?

- id: ring.ending.eight-foes
  title: 'Defeat: overrun by foes'
  text: >-
    If 8 or more foes are on display when the active player's turn ends, the hobbits are overrun and the game
    is lost. Foes still in the deck do not count.
  box: friends-and-foes
  source: aid
  at: Fin de la partie
  evidence: printed
  related: [ring.foes.limit, ring.score.other]
  words: [overrun, overwhelmed, military defeat, eight enemies]
  asks:
    - Can the foes make us lose?
    - We ended a turn with eight foes, is it over?
    - How many enemies does it take to lose?
    - What happens when we are overrun?

- id: ring.ending.isengard-lost
  title: "Defeat: Isengard's last event"
  text: >-
    If Isengard's last event happens and the group cannot meet its demand, the game is lost. If the group
    meets it, the scenario ends as usual.
  reading: The exact demand is not known to us. Read it on your board.
  box: friends-and-foes
  source: aid
  at: Fin de la partie
  evidence: printed
  related: [ring.events.isengard, ring.score.other]
  words: [Saruman, final Isengard event, large eye]
  asks:
    - What if we fail the last event in Isengard?
    - Can we lose the game in Isengard?
    - What happens if we cannot beat Saruman?
    - What does the Saruman event cost?

- id: ring.ending.black-rider
  title: 'Defeat: the Black Rider returns'
  text: >-
    If the Black Rider has turned round and gets back to 15 before the scenario ends, the hobbits lose at
    once. Standing on 15 before he has turned means nothing.
  box: sauron
  source: aid
  at: Fin de la partie
  evidence: printed
  related: [ring.black-rider.ride, ring.black-rider.push-back, ring.score.other]
  words: [Rider returns, back to Mordor, Barad-dûr, space 15, Dark Rider]
  asks:
    - What happens when the Black Rider gets back to 15?
    - Can the Black Rider make us lose?
    - How does Sauron win with the Rider?
    - Is the game over when the Rider returns to Mordor?
