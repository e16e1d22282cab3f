- id: ring.powers.once
  title: Expansion powers work once
  text: >-
    The special powers that hobbits get from Friends & Foes and from Sauron can each be used once in the whole
    game, not once a scenario. The power on a hobbit's own character card is permanent.
  box: base
  source: aid
  at: Notes générales
  evidence: printed
  related: [ring.powers.abilities, ring.powers.fellowship-cards]
  words: [once per game, one-shot, single use, reuse, refresh, used up]
  asks:
    - How often can I use my special power?
    - Do ability cards come back after a scenario?
    - Is my character's power permanent?
    - Can I use my one-time ability again?
    - Can I use my hobbit's ability on every board?

- id: ring.powers.abilities
  title: The ability cards
  text: >-
    Each is used once.

    • Frodo's Determination: in anyone's turn, move a marker 1 space and get what it gives.

    • Sam's Valour: after the event marker moves, roll at full damage to have the event ignored.

    • Pippin's Impetuosity: play up to 4 white or grey cards in his turn.

    • Merry's Bravery: in his turn, defeat every displayed foe that costs life tokens.

    • Fatty's Resourcefulness: stands in for up to 3 shields.
  box: friends-and-foes
  source: components
  evidence: printed
  related: [ring.powers.once, ring.foes.costs]
  words: [Determination, Valour, Valor, Impetuosity, Bravery, Resourcefulness, ability card]
  asks:
    - What do the ability cards in Friends & Foes do?
    - How does Sam's Valour work?
    - Which foes does Merry's Bravery defeat?
    - When can Frodo use Determination?
    - Can Resourcefulness help pay for Gandalf?
  cases:
    - situation: Sam uses Valour and rolls three dots.
      ruling: He takes all 3 steps, and the event is ignored.
      evidence: printed

- id: ring.powers.fellowship-cards
  title: The Fellowship cards
  text: >-
    With a Sauron player each hobbit gets a Fellowship card: a power for one use in the game, on top of any
    ability card from Friends & Foes. Their texts are not known to us, so follow what is printed on them.
  box: sauron
  source: expansion-rules
  evidence: reported
  related: [ring.powers.once, ring.sauron.player]
  words: [Fellowship card, companion card]
  asks:
    - What are the Fellowship cards?
    - Do hobbits get extra powers against a Sauron player?
    - Can I have both an ability card and a Fellowship card?
    - When can I use my Fellowship card?
