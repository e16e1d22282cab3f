fact.within: "{outer} · {inner}"
fact.is: "{what}: {value}"
fact.was: "{what}: {value} instead of {old}"
fact.gains: "{what}: {value} added"
fact.loses: "{what}: {value} removed"
fact.added: "{what}: added"
fact.removed: "{what}: removed"
fact.read: "{what}: as on our copy"
fact.checked: "{what}: checked against our copy"
fact.yes: "yes"
fact.no: "no"
fact.none: none
fact.step: Where play goes on
fact.position: The game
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
fact.ring.confirmed: matches our copy
fact.ring.tiles: Tiles
fact.ring.sauron_cards: Sauron cards
corrected.thrones.setup: Table options changed
corrected.thrones.drawn: This round's Westeros cards changed
corrected.thrones.queue: Open Westeros cards changed
corrected.ring.options: Table options changed
corrected.ring.active: Another player is active
corrected.ring.tiles: Revealed tiles changed
corrected.ring.ring_used: Use of the Ring in this scenario changed
