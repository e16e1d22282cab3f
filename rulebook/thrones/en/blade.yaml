- id: thrones.blade.use
  title: The Valyrian Steel Blade
  box: base
  source: second-edition
  evidence: other-edition
  text: >-
    Once a round, the blade's holder may add 1 to its own total in a battle in which it is the attacker or the
    defender. It decides after both house cards are shown. The blade is ready again in the next round.
  related: [thrones.tracks.fiefdoms, thrones.combat.steps, thrones.symbol.blade]
  words: [valyrian sword, steel, sword token, '+1', flip, once per turn]
  asks:
    - What does the Valyrian Steel Blade do?
    - Can I use the blade after seeing the cards?
    - How often can I use the Valyrian sword?
    - Can I use the blade when I am only supporting?
    - Can I use the blade on defense?
    - Can the blade be used in every battle?
    - Can I lend the blade to an ally?
