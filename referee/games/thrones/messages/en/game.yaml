game.thrones: A Game of Thrones
game.thrones.boxes: First edition, with A Clash of Kings
game.thrones.chart: The race for castles, round by round
fact.thrones.boards.base: Map
fact.thrones.boards.six_player: Map for six
fact.thrones.castle: castle
fact.thrones.castle.none: none
fact.thrones.castle.city: city
fact.thrones.castle.stronghold: stronghold
fact.thrones.barrels: barrels
fact.thrones.crowns: crowns
fact.thrones.neighbours: borders
fact.thrones.sea: lies on
fact.thrones.starts.three: Set-up for three
fact.thrones.starts.four: Set-up for four
fact.thrones.starts.five: Set-up for five
fact.thrones.starts.six: Set-up for six
fact.thrones.houses: houses
fact.thrones.stars: stars at the King's Court
fact.thrones.neutral: neutral forces
fact.thrones.castles_to_win: cities and strongholds that win at once
fact.thrones.three_player_overlay: Revised three-player game
fact.thrones.decks: Westeros cards
fact.thrones.wildling_icon: wildling icon
fact.thrones.name: name
fact.thrones.strength: strength
fact.thrones.swords: swords
fact.thrones.fortifications: fortification icons
fact.thrones.abilities: text
corrected.thrones.setup: Table options changed
corrected.thrones.drawn: This round's Westeros cards changed
corrected.thrones.queue: Open Westeros cards changed
