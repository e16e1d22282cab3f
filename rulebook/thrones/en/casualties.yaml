- id: thrones.casualties.swords
  title: Swords and casualties
  box: base
  source: memory
  evidence: recalled
  text: >-
    The loser of a battle loses one unit for each sword on the winner's house card, less one for each fortification
    icon on its own card. With no swords left over, nobody dies, however wide the margin. The loser's swords and
    the winner's fortification icons do nothing.
  example: Two swords against one fortification icon kill one unit.
  related: [thrones.casualties.choice, thrones.symbol.sword, thrones.symbol.fortification-icon]
  words: [losses, kills, die, dead, damage, towers, sword icons, block, prevent, wounds]
  asks:
    - How many units die in a battle?
    - Does the loser always lose units?
    - Do towers cancel swords?
    - Do my swords count if I lose?
    - Does the difference in strength cause casualties?
    - Is the losing army destroyed or does it just retreat?
    - Do units die if no swords are played?
    - More swords than units, what happens?

- id: thrones.casualties.choice
  title: Choosing casualties
  box: base
  source: clash-of-kings
  at: Variante Vier
  evidence: printed
  text: >-
    The loser chooses which of its units in the battle die. A knight is one casualty, like any other unit. The
    winner loses nothing, and supporting units are never casualties.
  reading: That the loser chooses is printed. The rest is from memory.
  related: [thrones.casualties.swords, thrones.routed.casualties, thrones.siege-engine.casualties]
  words: [pick losses, remove, killed, which unit dies, downgrade, supporters, winner's losses]
  asks:
    - Who chooses which units die?
    - Does a knight count as two casualties?
    - Can supporting units be killed?
    - Does the winner take any losses?
    - Can I downgrade a knight instead of losing it?
    - Are supporting units routed or lost when the battle is lost?
    - Does a knight take two hits to kill?
    - Do swords kill supporting units?
    - Does a knight that is hit become a footman?
