- id: ring.hobbits.frodo
  title: 'Frodo: white cards are wild'
  text: >-
    Frodo may use any white Hobbit card as a wild, both when he plays it and when he discards it to pay a
    cost. Grey cards and feature cards keep their printed symbols. The power is his for the whole game, whoever
    bears the Ring.
  box: base
  source: components
  evidence: printed
  related: [ring.cards.wild, ring.events.paying, ring.powers.abilities]
  words: [Frodo, Baggins, special ability, character power, white joker]
  asks:
    - What is Frodo's special ability?
    - Can Frodo use white cards as jokers for events?
    - Does Frodo's power work on feature cards?
    - Can Frodo discard a white card as a star?
    - Does Frodo keep his power without the Ring?
    - Are all of Frodo's white cards jokers?
  cases:
    - situation: 'Frodo owes 2 Hiding symbols. He holds two Hobbit cards: a white Friendship and a grey Hiding.'
      ruling: He can pay, because the white card counts as a wild.
      evidence: reported
    - situation: Frodo wants to use Gimli, a white feature card, as 2 wilds.
      ruling: He cannot. His power covers only Hobbit cards.
      evidence: printed

- id: ring.hobbits.sam
  title: 'Sam: at most 1 damage a roll'
  text: >-
    Sam never takes more than 1 damage from a roll of the die. Two or three dots move him only 1 step, and
    the two-card face costs him only 1 card. The eye moves Sauron as usual, and steps that do not come from
    a roll are taken in full.
  reading: >-
    How the power applies to each face follows a fan's computer version. Two reports agree that Sam suffers only
    one symbol of a Sauron card.
  box: base
  source: components
  evidence: printed
  related: [ring.corruption.die, ring.the-ring.wear, ring.sauron.activation]
  words: [Sam, Samwise, Gamgee, special ability, character power, reduced damage, resistance]
  asks:
    - What is Sam's special ability?
    - Sam rolled three dots, how far does he move?
    - Does Sam discard one card or two?
    - Does Sam's power protect him from events?
    - How does Sam's ability work against Sauron cards?
    - Does Sam take less corruption from the die?
    - Does Sam's ability stop Sauron moving?
  cases:
    - situation: Sam rolls the eye, or volunteers in Fly You Fools!
      ruling: >-
        Sauron moves as usual, and the event's 3 steps are taken in full. His power only softens damage from
        a roll.
      evidence: single-source
    - situation: With Friends & Foes, Sam rolls the two-card face.
      ruling: Only 1 foe appears.
      evidence: recalled
    - situation: Sauron plays a card on Sam in a full activation.
      ruling: Sam suffers one symbol, which he chooses.
      evidence: reported

- id: ring.hobbits.pippin
  title: 'Pippin: any two cards'
  text: >-
    On his turn Pippin may play two cards of the same colour: two white or two grey. He is still limited to
    two cards.
  box: base
  source: components
  evidence: printed
  related: [ring.turn.play-cards, ring.powers.abilities]
  words: [Pippin, Peregrin, Took, special ability, character power]
  asks:
    - What is Pippin's special ability?
    - Can Pippin play two white cards?
    - Can Pippin play two grey cards?
    - May Pippin play three cards?
    - Which hobbit ignores the colours of the cards?

- id: ring.hobbits.merry
  title: 'Merry: two kinds of life token'
  text: >-
    At the end of a scenario Merry needs only 2 different life tokens, not 3. With two kinds he stays where
    he is, with one kind he takes 1 step toward the dark, and with none 2 steps.
  box: base
  source: components
  evidence: printed
  related: [ring.scenario-end.life-tokens, ring.powers.abilities]
  words: [Merry, Meriadoc, Brandybuck, special ability, character power]
  asks:
    - What is Merry's special ability?
    - How many life tokens does Merry need?
    - Do two Hearts count as two tokens for Merry?
    - How far does Merry move with no tokens?
    - Which hobbit needs fewer life tokens?

- id: ring.hobbits.fatty
  title: 'Fatty: two cards after each scenario'
  text: >-
    Fatty draws 2 Hobbit cards at the end of every scenario. If he also becomes Ring-bearer, he draws those
    2 cards as well. He joins only in a game of five hobbits.
  box: base
  source: components
  evidence: printed
  related: [ring.scenario-end.bearer, ring.setup.players]
  words: [Fatty, Fredegar, Bolger, fifth hobbit, special ability, character power]
  asks:
    - What is Fatty's special ability?
    - When does Fatty draw his cards?
    - Does Fatty get four cards as the new Ring-bearer?
    - Does Fatty draw after Rivendell?
