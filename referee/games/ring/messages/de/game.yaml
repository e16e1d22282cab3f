game.ring: Der Herr der Ringe
game.ring.boxes: Mit „Die Feinde“, „Sauron“ und den dunklen Ereigniskärtchen
game.ring.chart: Die Finsternis und Sauron, Zug um Zug
fact.ring.confirmed: stimmt mit unserem Exemplar überein
fact.ring.tiles: Kärtchen
fact.ring.sauron_cards: Sauronkarten
corrected.ring.options: Tischoptionen geändert
corrected.ring.active: Ein anderer Spieler ist am Zug
corrected.ring.tiles: Aufgedeckte Kärtchen geändert
corrected.ring.ring_used: Einsatz des Rings in diesem Szenario geändert
