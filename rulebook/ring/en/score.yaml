- id: ring.score.ring-destroyed
  title: Score when the Ring is destroyed
  text: >-
    The group scores 60, plus its shields, plus 1 for each defeated foe with Friends & Foes. All the hobbits
    share this one score.
  reading: Shields are the points still held at the end, at face value. Spent ones do not count.
  example: With 9 shield points left and 12 foes defeated, the score is 60 + 9 + 12 = 81.
  box: base
  source: aid
  at: Score final
  evidence: printed
  related: [ring.ending.ring-destroyed, ring.cards.shields, ring.score.other]
  words: [scoring, points, final score, winning score, high score, Hall of Fame]
  asks:
    - How do we score a win?
    - How many points for destroying the Ring?
    - Do leftover shields add to the score?
    - Do spent shields count?
    - How is the final score calculated?
    - What is a good score, and what do shields add?

- id: ring.score.ring-not-destroyed
  title: Score when the attempt at Mount Doom fails
  text: >-
    If the group reaches Mount Doom but does not destroy the Ring, it scores 60, plus 1 for each defeated
    foe with Friends & Foes. Shields do not count.
  reading: This needs space 60 to have been reached. An earlier loss scores the number at the marker.
  box: base
  source: aid
  at: Score final
  evidence: printed
  related: [ring.ending.ring-not-destroyed, ring.score.other]
  words: [scoring, points, sixty, failed attempt]
  asks:
    - What do we score if we reach Mount Doom but fail?
    - How many points if the Ring is not destroyed?
    - Do shields count if the final rolls fail?
    - When is the score exactly 60?

- id: ring.score.all-foes-defeated
  title: Score for a military victory
  text: >-
    When every foe is defeated, the group scores the number at the main line's marker, plus its shields, plus
    30. The 30 stands for the foes, which are not added again.
  example: With the marker on 47 and 9 shield points, the score is 47 + 9 + 30 = 86.
  box: friends-and-foes
  source: aid
  at: Score final
  evidence: printed
  related: [ring.ending.all-foes-defeated, ring.score.other]
  words: [scoring, points, military victory score, bonus of 30]
  asks:
    - How is a military victory scored?
    - How many points for killing all the foes?
    - Do we add the foes on top of the 30?
    - Do shields count in a military win?

- id: ring.score.other
  title: Score after a defeat on the way
  text: >-
    After a loss before Mount Doom, the group scores the number printed at the main line's marker, plus 1
    for each defeated foe with Friends & Foes. Shields do not count. The numbers run to 10 in Bree, 10 to
    20 in Moria, 20 to 30 in Isengard, 30 to 40 in Helm's Deep, 40 to 50 in Shelob's Lair and 50 to 60 in
    Mordor.
  reading: >-
    A loss at a stop scores the last number reached on a main line, or 0 if there is none. The numbers of Bree and
    Isengard come from a fan's redrawing.
  box: base
  source: aid
  at: Score final
  evidence: printed
  related: [ring.score.ring-not-destroyed, ring.ending.overview, ring.foes.trophies]
  words: [scoring, points, losing score, numbers on the track]
  asks:
    - What is our score if we lose?
    - What do the numbers on the main track mean?
    - Do shields count when we lose?
    - How many points if the bearer dies in Helm's Deep?
    - Why do the numbers jump from 20 to 30?
    - How many points do we get for dying in Shelob's Lair or Moria?
    - We lost, what is the final score?
  cases:
    - situation: The group loses in Mordor, 3 steps along the main line.
      ruling: The score is 51, the number printed there. Shields do not count.
      evidence: printed
