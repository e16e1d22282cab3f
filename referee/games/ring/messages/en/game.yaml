game.ring: The Lord of the Rings
game.ring.boxes: With Friends & Foes, Sauron and the dark tiles
game.ring.chart: Corruption and Sauron, turn by turn
fact.ring.confirmed: matches our copy
fact.ring.tiles: Tiles
fact.ring.sauron_cards: Sauron cards
corrected.ring.options: Table options changed
corrected.ring.active: Another player is active
corrected.ring.tiles: Revealed tiles changed
corrected.ring.ring_used: Use of the Ring in this scenario changed
