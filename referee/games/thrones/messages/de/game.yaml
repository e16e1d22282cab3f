game.thrones: Der Eiserne Thron
game.thrones.boxes: Erste Edition, mit „Die Thronkriege“
game.thrones.chart: Das Rennen um Städte und Festungen, Runde für Runde
fact.thrones.boards.base: Landkarte
fact.thrones.boards.six_player: Landkarte für sechs
fact.thrones.castle: Stadt oder Festung
fact.thrones.castle.none: keine
fact.thrones.castle.city: Stadt
fact.thrones.castle.stronghold: Festung
fact.thrones.barrels: Fässer
fact.thrones.crowns: Kronen
fact.thrones.neighbours: Grenzen
fact.thrones.sea: liegt an
fact.thrones.starts.three: Aufstellung für drei
fact.thrones.starts.four: Aufstellung für vier
fact.thrones.starts.five: Aufstellung für fünf
fact.thrones.starts.six: Aufstellung für sechs
fact.thrones.houses: Häuser
fact.thrones.stars: Sterne auf dem Hofintrigen-Pfad
fact.thrones.neutral: neutrale Armeen
fact.thrones.castles_to_win: Städte und Festungen für den sofortigen Sieg
fact.thrones.three_player_overlay: Überarbeitetes Spiel zu dritt
fact.thrones.decks: Westeroskarten
fact.thrones.wildling_icon: Wildlingssymbol
fact.thrones.name: Name
fact.thrones.strength: Kampfstärke
fact.thrones.swords: Schwerter
fact.thrones.fortifications: Befestigungssymbole
fact.thrones.abilities: Text
corrected.thrones.setup: Tischoptionen geändert
corrected.thrones.drawn: Westeroskarten dieser Runde geändert
corrected.thrones.queue: Offene Westeroskarten geändert
