- id: ring.scenario-end.trigger
  title: When a scenario ends
  text: >-
    A scenario ends as soon as the main line's marker reaches its last space, or the board's last event has
    been carried out. The side lines need not be complete. Then come the life tokens, the new Ring-bearer
    and the clearing of the board, in that order.
  box: base
  source: aid
  at: Fin d'un scénario
  evidence: printed
  related: [ring.scenario-end.life-tokens, ring.scenario-end.bearer, ring.scenario-end.clean-up, ring.ending.last-event]
  words: [finish a board, complete, leave the board, main track finished, scenario over]
  asks:
    - When is a scenario over?
    - Do we have to finish all the tracks?
    - What happens after the last event on a board?
    - How do we leave Moria?
    - Can I finish my turn after the main line is complete?
    - Do the side tracks have to be completed to move on?
    - Can we keep collecting tokens after the main track is done?
    - The main line is finished but events are left, is the board over?
    - The events ran out before we finished the main line.

- id: ring.scenario-end.sauron
  title: Sauron at the end of a scenario
  text: >-
    When a scenario ends, Sauron draws 1 Nazgûl card and the Black Rider is put back on 15, to hunt the bearer
    afresh. This return does not lose the game.
  box: sauron
  source: aid
  at: Fin d'un scénario
  evidence: printed
  related: [ring.sauron.nazgul-cards, ring.black-rider.ride, ring.scenario-end.trigger]
  words: [reset the Rider, between scenarios, between boards]
  asks:
    - What does Sauron get when a scenario ends?
    - Is the Black Rider reset between boards?
    - Does Sauron draw a Nazgûl card after each scenario?
    - Where does the Rider go after a board?

- id: ring.scenario-end.life-tokens
  title: Missing life tokens
  text: >-
    At the end of a scenario each hobbit needs one Heart, one Sun and one Ring token, and moves 1 step toward
    the dark for each kind that he lacks. Duplicates do not help. Merry needs only two kinds. There is no
    such check after Mordor.
  example: Sam holds 2 Rings and a Sun. He lacks a Heart, and takes 1 step.
  box: base
  source: aid
  at: Fin d'un scénario
  evidence: printed
  related: [ring.hobbits.merry, ring.scenario-end.bearer, ring.yellow-cards.rivendell]
  words: [life token check, full set, penalty, lack, heart sun ring, duplicates]
  asks:
    - What happens if I am missing life tokens?
    - Which tokens do I need at the end of a board?
    - Do two Hearts make up for a missing Sun?
    - Do we need life tokens in Mordor?
    - What are life tokens for?
    - How much corruption do I take at the end of a board?
    - Does every player need all three life tokens?
    - Are extra life tokens of one kind any use?
  cases:
    - situation: A scenario ends. Pippin has only 3 Ring tokens, and Merry only 2 Hearts.
      ruling: Pippin takes 2 steps toward the dark, and Merry 1.
      evidence: printed
    - situation: Missing tokens take the bearer onto Sauron, but someone else has more Ring tokens.
      ruling: The game is lost. The hobbits move before the Ring changes hands.
      evidence: printed

- id: ring.scenario-end.bearer
  title: The new Ring-bearer
  text: >-
    After the hobbits have moved for missing life tokens, the survivor with the most Ring tokens becomes Ring-bearer
    and draws 2 Hobbit cards, even if he bore it before. A tie goes to the tied player nearest the present
    bearer. After Mordor there is no bearer.
  reading: >-
    "Nearest" is the first tied player after the bearer in turn order, so the bearer loses every tie, even
    at zero. A table option lets him keep the Ring on a tie.
  box: base
  source: aid
  at: Fin d'un scénario
  evidence: printed
  related: [ring.scenario-end.life-tokens, ring.the-ring.bearer, ring.turn.first-player]
  words: [tie, tie-break, most rings, Ring changes hands, Ring passes, next ringbearer]
  asks:
    - Who becomes the new Ring-bearer?
    - Who gets the Ring on a tie?
    - What if nobody has a Ring token?
    - Does the new bearer draw cards?
    - Can the same player keep the Ring?
    - When does the Ring pass to another hobbit?
    - Does the old bearer keep the Ring if tokens are equal?
    - Do Ring tokens decide who carries the Ring?
    - Who carries the Ring after this board?
  cases:
    - situation: The bearer ties with another player for the most Ring tokens.
      ruling: The other player gets the Ring; among several, the first to the bearer's left.
      evidence: our-reading

- id: ring.scenario-end.clean-up
  title: Clearing up after a scenario
  text: >-
    All life tokens go back, the next board is set up, and all event tiles are shuffled together again. Players
    keep their cards and shields, and the hobbits and Sauron stay where they are. Feature cards not won on
    the old board leave the game. With a Sauron player, unused resource tokens are discarded and 4 new ones
    placed.
  reading: What players keep, and the loss of unclaimed feature cards, is from memory.
  box: base
  source: aid
  at: Fin d'un scénario
  evidence: printed
  related: [ring.setup.scenario, ring.scenario-end.trigger, ring.sauron.resource-tokens]
  words: [carry over, keep, between boards, return tokens, reshuffle tiles, reset]
  asks:
    - Do we keep life tokens for the next scenario?
    - Do I keep my cards and shields between boards?
    - Are the tiles reshuffled after each scenario?
    - What happens to feature cards we did not collect?
    - Do spare life tokens carry over?
    - Do we discard our hands between scenarios?
