- id: ring.mount-doom.attempt
  title: Destroying the Ring
  text: >-
    When Mordor's main line is complete, there is no Ring-bearer any more. The active player rolls the die:
    if his hobbit survives the result, the Ring is destroyed and everyone wins. If not, the next player rolls,
    and so on until one survives or none is left.
  reading: >-
    Space 60 has a roll of its own, which comes before the attempt, and the hobbit who succeeds takes a face-down
    shield. Both are our reading of the symbols on the board.
  box: base
  source: aid
  at: Fin d'un scénario
  evidence: printed
  related: [ring.ending.ring-destroyed, ring.ending.ring-not-destroyed, ring.mount-doom.sauron]
  words: [Mount Doom, volcano, Crack of Doom, final roll, last roll, throw the Ring, space 60]
  asks:
    - How do we destroy the Ring?
    - What happens at the end of the Mordor track?
    - Does it have to be the Ring-bearer who destroys the Ring?
    - What if I die on the final roll?
    - Do we roll twice at Mount Doom?
    - We reached space 60, have we won?
    - Who throws the Ring into the volcano?
    - Can another hobbit try if the first one fails?
    - We reached the end of Mordor, what now?
    - My attempt killed me, does the next player try?
  cases:
    - situation: The former bearer is eliminated in the attempt at Mount Doom.
      ruling: The game goes on. There is no bearer now, and the next player tries.
      evidence: printed
    - situation: The bearer is eliminated by the roll for space 60 itself.
      ruling: The game is lost, because the attempt has not begun. The score is 60.
      evidence: recalled

- id: ring.mount-doom.sauron
  title: The Sauron player at Mount Doom
  text: >-
    When Mordor's main line is complete, Sauron refills his hand to 6 cards and may play no more Nazgûl cards.
    Each attempt to destroy the Ring is a full activation in place of the roll. A Black Rider who has not
    yet met the bearer must ride to 0 and turn there.
  box: sauron
  source: aid
  at: Fin d'un scénario
  evidence: printed
  related: [ring.mount-doom.attempt, ring.sauron.activation, ring.ending.black-rider]
  words: [endgame, final activation, volcano, Rider turns at zero]
  asks:
    - How do we destroy the Ring against a Sauron player?
    - Can Sauron play Nazgûl cards at Mount Doom?
    - Where does the Rider turn when there is no bearer?
    - Does Sauron refill his hand at the end of Mordor?
