- id: ring.black-rider.ride
  title: The Black Rider's ride
  text: >-
    The Black Rider starts each scenario on 15 of the corruption line. Sauron's cards move him toward the
    Ring-bearer; other hobbits do not stop him. When he meets the bearer he turns and rides back, and if he
    reaches 15 before the scenario ends, the hobbits lose.
  box: sauron
  source: reviews
  evidence: reported
  related: [ring.black-rider.meeting, ring.black-rider.push-back, ring.ending.black-rider, ring.symbol.black-rider]
  words: [Dark Rider, horseman, horse, Ringwraith, Nazgûl figure, movement]
  asks:
    - How does the Black Rider move?
    - Where does the Black Rider start?
    - Does the Rider affect the other hobbits?
    - What is the horseman figure for?
    - Does the Black Rider stop at hobbits without the Ring?

- id: ring.black-rider.meeting
  title: The Black Rider meets the bearer
  text: >-
    When the Black Rider and the Ring-bearer meet, three things happen: the Rider turns round, Sauron draws
    a Nazgûl card, and Sauron is fully activated against the bearer. The Rider stops on that space. The meeting
    itself eliminates nobody.
  box: sauron
  source: aid
  at: Scénario
  evidence: printed
  related: [ring.black-rider.ride, ring.sauron.activation, ring.sauron.nazgul-cards]
  words: [reaches, catches, finds, encounter, turn around, U-turn, same space, Dark Rider]
  asks:
    - What happens when the Black Rider reaches the Ring-bearer?
    - Does the Rider kill the bearer?
    - When does the Rider turn around?
    - What if the bearer moves onto the Rider?
    - Does the Rider use his leftover movement?
    - The Nazgûl caught Frodo, is the game over?

- id: ring.black-rider.push-back
  title: Pushing the Black Rider back
  text: >-
    As your action, in place of playing cards, drawing or healing, you may move the Black Rider back 3 spaces.
  reading: >-
    "Back" is against the way he faces: toward 15 while he hunts the bearer, and away from 15 once he has
    turned. He is never pushed beyond 15 or past the bearer. A table option forbids pushing him once he has
    turned.
  box: sauron
  source: aid
  at: Scénario
  evidence: printed
  related: [ring.black-rider.ride, ring.turn.actions, ring.ending.black-rider]
  words: [repel, delay, slow down, drive back, stop the Rider, three spaces, Dark Rider]
  asks:
    - How can we stop the Black Rider?
    - How far can I push the Rider back?
    - Which way does the Rider go when pushed?
    - Does moving the Rider back take my action?
  cases:
    - situation: The Rider is pushed back to 15 before he has met the bearer.
      ruling: Nothing is lost. Only his return after the meeting ends the game.
      evidence: reported
